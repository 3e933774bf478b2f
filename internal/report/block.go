package report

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
	AsFile                // lines that are to be saved, and so are never wrapped
)

// Block is a piece of a result's text. Rules say what there is to tell, and
// the renderer lays it out.
type Block struct {
	Role Role
	Tone Tone
	Head i18n.Phrase
	Body i18n.Phrase
	// Sequel is true for the verdict of a roll that follows the first, which a summary must not drop.
	Sequel bool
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

var (
	// Glossed shows a number with its name.
	Glossed = i18n.Text{EN: "%d (%s)", FR: "%d (%s)"}
	// NotAllowed refuses a word, with a hint.
	NotAllowed = i18n.Text{EN: "%q is not allowed; %s", FR: "« %s » ne convient pas ; %s"}
	// Semicolon stands between remarks.
	Semicolon = i18n.Text{EN: "; ", FR: " ; "}
	// Owned says whose something is.
	Owned = i18n.Text{EN: "%s: %s", FR: "%s : %s"}
	// Versus sets a sum against a difficulty or another sum.
	Versus = i18n.Text{EN: "%s vs %s", FR: "%s contre %s"}
)

// RowIf is NoteIf for a remark too long to share its line.
func RowIf(condition bool, body i18n.Phrase) []Block {
	if condition {
		return []Block{Row(body)}
	}
	return nil
}
