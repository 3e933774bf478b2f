package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
)

// Card is a character as it now stands.
type Card struct {
	NPC, Dead bool
	Facts     []Fact
	// Vars are what @NAME and a pack's parameters stand for, by folded name.
	Vars map[string]int
	// Usable is what --use takes.
	Usable []string
	// Warnings, if set, names the rules of creation that the sheet breaks.
	Warnings func() []i18n.Phrase
	// Unspent, if set, gives what the sheet has left to spend, which no roll needs.
	Unspent func() []Fact
}

// All returns every fact, with those that are worked out only to be shown.
func (c *Card) All() []Fact {
	if c.Unspent == nil {
		return slices.Clone(c.Facts)
	}
	return slices.Concat(c.Facts, c.Unspent())
}

// Fact is one line of a card.
type Fact struct {
	Key   string // as JSON and game set have it; empty for a line of text alone
	Title i18n.Text
	Value report.Value
	Shown i18n.Phrase // the value in words; nil for a yes or no
	Why   i18n.Phrase // where it comes from, or nil
	Brief i18n.Phrase // what the party's list says of it, or nil
	Cells []string    // each of its scores, for a table, or nil
	// Moved, if set, words a change better than both values would.
	Moved func(before, after report.Value) i18n.Phrase
	// Quiet leaves it off the card's text, and Plain keeps it there even if untouched.
	Quiet, Plain bool
	// Secret keeps its changes out of a roll's text.
	Secret bool
	// Least and Most bound a counter.
	Least, Most int
	// Set changes it by hand. It is nil for a figure of the sheet.
	Set func(Edit) error
}

// Edit is a change by hand: a sign of 0 for =, 1 for += or -1 for -=.
type Edit struct {
	Sign int
	Text string
}

var (
	titled   = i18n.Text{EN: "%s %s", FR: "%s %s"}
	outOf    = i18n.Text{EN: "%s %d/%d", FR: "%s %d/%d"}
	setOrAdd = i18n.Text{
		EN: "write +=%[1]s to add, or =%[1]s to set",
		FR: "écrivez +=%[1]s pour ajouter, ou =%[1]s pour fixer la valeur",
	}
	notAMark = i18n.Text{EN: "write =true or =false", FR: "écrivez =oui ou =non"}
)

// amount reads the number of an edit, from lo to hi. It refuses =+2, which could mean either way.
func (e Edit) amount(lo, hi int) (int, error) {
	if e.Sign == 0 && strings.HasPrefix(e.Text, "+") {
		return 0, setOrAdd.With(e.Text[1:])
	}
	return args.ParseNumber(e.Text, lo, hi)
}

// Fixed is a number that only the sheet changes.
func Fixed(key string, title i18n.Text, n int, why i18n.Phrase) Fact {
	return Fact{Key: key, Title: title, Value: report.IntOf(n), Shown: report.Say(n), Why: why}
}

// Worded is a fact that is text.
func Worded(key string, title i18n.Text, id string, shown i18n.Phrase) Fact {
	return Fact{Key: key, Title: title, Value: report.TextOf(id), Shown: shown}
}

// Counter is a number from lo to hi that play changes. A relative edit stops at
// the ends. The party's list has it unless it is 0.
func Counter(key string, title i18n.Text, n, lo, hi int, set func(int)) Fact {
	f := Fixed(key, title, n, nil)
	f.Least, f.Most = lo, hi
	if n != 0 {
		f = f.Listed()
	}
	f.Set = func(e Edit) error {
		from, to := lo, hi
		if e.Sign != 0 {
			from, to = 0, args.Largest
		}
		value, err := e.amount(from, to)
		if err != nil {
			return err
		}
		if e.Sign != 0 {
			value = max(lo, min(n+e.Sign*value, hi))
		}
		set(value)
		return nil
	}
	return f
}

// Gauge is a counter that is always listed, beside the figure that it starts from.
func Gauge(key string, title i18n.Text, n, full, most int, set func(int)) Fact {
	f := Counter(key, title, n, 0, most, set)
	f.Brief = outOf.With(title, n, full)
	return f
}

// Tally is a counter that is recorded as it is.
func Tally(r Record, key Key, title i18n.Text) Fact {
	return Counter(string(key), title, r.Int(key), 0, args.Largest, func(n int) { r.SetInt(key, n) })
}

// Marked is a yes or no that is recorded.
func Marked(r Record, key Key, title i18n.Text) Fact {
	f := Derived(string(key), title, r.Is(key))
	f.Set = func(e Edit) error {
		answer := i18n.Fold(e.Text)
		isYes := slices.Contains([]string{"true", "yes", "oui", "vrai", "1"}, answer)
		isNo := slices.Contains([]string{"false", "no", "non", "faux", "0"}, answer)
		if !isYes && !isNo || e.Sign != 0 {
			return notAMark.With()
		}
		r.Mark(key, isYes)
		return nil
	}
	return f
}

// Derived is a yes or no that follows from other facts.
func Derived(key string, title i18n.Text, so bool) Fact {
	f := Fact{Key: key, Title: title, Value: report.BoolOf(so)}
	if so {
		f.Brief = title
	}
	return f
}

// Listed puts the fact in the party's list.
func (f Fact) Listed() Fact {
	f.Brief = titled.With(f.Title, f.Shown)
	return f
}

// Fact returns the fact that a name stands for, in either language, or nil.
func (c *Card) Fact(name string) *Fact {
	if i := slices.IndexFunc(c.Facts, func(f Fact) bool { return i18n.Same(f.Key, name) }); i >= 0 {
		return &c.Facts[i]
	}
	var plural *Fact
	folded, many := i18n.Fold(name), i18n.Fold(name+"s")
	for i := range c.Facts {
		f := &c.Facts[i]
		french := i18n.Fold(f.Title.FR)
		if french == folded || i18n.Fold(f.Title.EN) == folded {
			return f
		}
		if plural == nil && (french == many || i18n.Fold(f.Key) == many) {
			plural = f
		}
	}
	return plural
}

// Tabulated fills Vars with every number of the card, in both languages.
func (c *Card) Tabulated() *Card {
	c.Vars = map[string]int{}
	for _, fact := range c.Facts {
		if fact.Value.Kind == report.Integer && fact.Key != "" {
			c.Vars[i18n.Fold(fact.Key)], c.Vars[i18n.Fold(fact.Title.FR)] = fact.Value.Int, fact.Value.Int
		}
		for _, score := range fact.Value.Fields {
			c.Vars[i18n.Fold(score.Name)] = score.Value.Int
		}
	}
	return c
}

// VarNames returns those of Vars, in order.
func (c *Card) VarNames() []string { return slices.Sorted(maps.Keys(c.Vars)) }

// Editable returns the names of what can be set by hand.
func (c *Card) Editable(lang i18n.Lang) (keys []string) {
	for _, fact := range c.Facts {
		if fact.Set != nil {
			keys = append(keys, i18n.Text{EN: fact.Key, FR: i18n.Fold(fact.Title.FR)}.In(lang))
		}
	}
	return keys
}

// Scores is a fact that holds several named numbers.
func Scores(key string, title i18n.Text, names []string, values []int, show func(i int) string) Fact {
	f, shown := Fact{Key: key, Title: title, Value: report.Value{Kind: report.Record}}, make([]string, len(names))
	for i, name := range names {
		cell := strconv.Itoa(values[i])
		if show != nil {
			cell = show(i)
		}
		f.Value = f.Value.With(name, report.IntOf(values[i]))
		f.Cells = append(f.Cells, cell)
		shown[i] = name + " " + cell
	}
	f.Shown = i18n.Raw(cmp.Or(strings.Join(shown, ", "), "-"))
	return f
}
