package action

import (
	"slices"
	"strconv"

	"alea/internal/i18n"
)

// Role is the part that a block plays in a result's text.
type Role uint8

// The roles of a block.
const (
	AsVerdict Role = iota // stands out, with its arithmetic beside it
	AsRow                 // a line of its own: one round, or one person
	AsNote                // a remark; neighbouring notes share a line
	AsNewNote             // a note that starts a line
	AsTitle               // heads the rows that follow
	AsState               // a row that a game leaves out, since it keeps the state
)

// Block is a piece of a result's text. Rules say what there is to tell, and
// the renderer lays it out.
type Block struct {
	Role Role
	Tone Tone
	Head i18n.Phrase
	Body i18n.Phrase
}

// Verdict returns the first line of a result.
func Verdict(word Word, sum i18n.Phrase) Block {
	return Block{Role: AsVerdict, Tone: word.Tone, Head: word.Name, Body: sum}
}

// Row returns a line under the verdict.
func Row(body i18n.Phrase) Block { return Block{Role: AsRow, Body: body} }

// Note returns a remark under the verdict.
func Note(body i18n.Phrase) Block { return Block{Role: AsNote, Body: body} }

// Headed returns a line under the verdict that has a verdict of its own.
func Headed(head i18n.Phrase, tone Tone, body i18n.Phrase) Block {
	return Block{Role: AsRow, Tone: tone, Head: head, Body: body}
}

// Semicolons joins remarks into one phrase.
func Semicolons(remarks ...[]i18n.Phrase) i18n.Phrase {
	return separated{slices.Concat(remarks...)}
}

type separated struct{ remarks []i18n.Phrase }

func (s separated) In(lang i18n.Lang) string {
	return i18n.Join(Semicolon.In(lang), s.remarks...).In(lang)
}

// NoteIf returns a remark if the condition holds, for appending.
func NoteIf(condition bool, body i18n.Phrase) []Block {
	if condition {
		return []Block{Note(body)}
	}
	return nil
}

// Say returns a number as a phrase.
func Say(n int) i18n.Phrase { return i18n.Raw(strconv.Itoa(n)) }

// Signed writes a modifier with its sign, as in +0.
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// Term is one part of a modifier, with where it comes from.
type Term struct {
	Value  int
	Source i18n.Phrase // nil for the base figure
}

// Terms is a modifier.
type Terms []Term

// Plus returns the terms with one more.
func (ts Terms) Plus(value int, source i18n.Phrase) Terms {
	return append(slices.Clip(ts), Term{value, source})
}

// If is Plus when the condition holds.
func (ts Terms) If(condition bool, value int, source i18n.Phrase) Terms {
	if condition {
		return ts.Plus(value, source)
	}
	return ts
}

// Sum adds the terms up.
func (ts Terms) Sum() int {
	sum := 0
	for _, t := range ts {
		sum += t.Value
	}
	return sum
}

// In writes the terms to follow a die, as in " + 3 - 2 (bonus)".
func (ts Terms) In(lang i18n.Lang) string {
	text := ""
	for _, t := range ts {
		switch {
		case t.Value == 0:
			continue
		case t.Value < 0:
			text += " - " + strconv.Itoa(-t.Value)
		default:
			text += " + " + strconv.Itoa(t.Value)
		}
		if t.Source != nil {
			text += " (" + t.Source.In(lang) + ")"
		}
	}
	return text
}

// Itemised writes the terms on their own, as in "10 (base) + 2 (DEX)", or returns
// nil if all are 0.
func (ts Terms) Itemised() i18n.Phrase {
	first := slices.IndexFunc(ts, func(t Term) bool { return t.Value != 0 })
	if first < 0 {
		return nil
	}
	return i18n.Join[i18n.Phrase]("", named.With(ts[first].Value, ts[first].Source), ts[first+1:])
}

var (
	// Semicolon stands between remarks.
	Semicolon = i18n.Text{EN: "; ", FR: " ; "}
	// Owned says whose something is.
	Owned = i18n.Text{EN: "%s: %s", FR: "%s : %s"}
	// Versus sets a sum against a difficulty or another sum.
	Versus = i18n.Text{EN: "%s vs %s", FR: "%s contre %s"}

	equals    = i18n.Text{EN: "%s%s = %d", FR: "%s%s = %d"}
	bonus     = i18n.Text{EN: "bonus", FR: "bonus"}
	malus     = i18n.Text{EN: "penalty", FR: "malus"}
	bonusHelp = i18n.Text{EN: "add this to the total; may be repeated", FR: "ajoute ce bonus ou malus au total ; répétable"}
)

// Sum shows dice, their terms and the total: "d20[13] + 5 = 18".
func Sum(dice i18n.Phrase, terms Terms, total int) i18n.Phrase {
	return equals.With(dice, terms, total)
}

// Worked shows a figure, and how its terms change it if any does.
func Worked(base int, terms Terms) i18n.Phrase {
	if !slices.ContainsFunc(terms, func(t Term) bool { return t.Value != 0 }) {
		return Say(base)
	}
	return Sum(Say(base), terms, base+terms.Sum())
}

// Bonus declares --bonus, which every test takes, and which always adds.
func Bonus(terms *Terms) Flag { return Bonuses("bonus", terms, bonusHelp).Short('b') }

// Bonuses declares a flag that adds a term each time that it is given.
func Bonuses(name string, terms *Terms, help i18n.Text) Flag {
	f := Numbers(name, help, func(n int) {
		source := bonus
		if n < 0 {
			source = malus
		}
		*terms = append(*terms, Term{Value: n, Source: source})
	})
	f.Term = func(t Term) { *terms = append(*terms, t) }
	return f
}
