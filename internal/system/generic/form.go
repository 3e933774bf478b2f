package generic

import (
	"fmt"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// Form is what a pack with no system says of its sheets.
type Form struct {
	Stats    yamldoc.Words      `yaml:"stats,omitempty"`
	Counters map[string]Counter `yaml:"counters,omitempty"`
	States   yamldoc.Words      `yaml:"states,omitempty"`
}

// Counter is a number that play changes. Its figures are formulas over the stats.
type Counter struct {
	Max   string `yaml:"max,omitempty" alone:"true"`
	Min   string `yaml:"min,omitempty"`
	Start string `yaml:"start,omitempty"` // it may read @max
}

var (
	notFixed = i18n.Text{
		EN: "a counter's bounds take no dice; write a number or a formula",
		FR: "les bornes d'un compteur ne prennent pas de dés ; écrivez un nombre ou une formule",
	}
	systemHasSheet = i18n.Text{
		EN: "sheet is for a pack with no system, as a system has its own sheets; remove it",
		FR: "sheet vaut pour un pack sans système, car un système a ses propres fiches ; retirez-le",
	}
	notAStat = i18n.Text{
		EN: "@%s is none of sheet.stats; list it there, or write a number",
		FR: "@%s ne figure pas dans sheet.stats ; ajoutez-le à cette liste, ou écrivez un nombre",
	}
	misplacedMax = i18n.Text{
		EN: "@max is for the start of a counter that has a max; write a number",
		FR: "@max vaut pour le start d'un compteur qui a un max ; écrivez un nombre",
	}
)

// ReadCharacters returns the characters of a pack that has no system.
func ReadCharacters(p *pack.Pack) (*Characters, error) {
	return pack.Memo(p, func() (*Characters, error) {
		c := &Characters{names: p.Names}
		if p.Sheet == nil {
			return c, nil
		}
		if p.System != nil {
			return nil, p.Sheet.Fault(systemHasSheet)
		}
		if err := yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, p.Sheet, &c.form); err != nil {
			return nil, err
		}
		return c, c.complete(p.Sheet)
	})
}

func (c *Characters) complete(doc *yamldoc.Node) error {
	counters := yamldoc.Words(doc.Get("counters").Keys())
	var seen []string
	for _, names := range []yamldoc.Words{c.form.Stats, counters, c.form.States} {
		for i, name := range names {
			names[i] = i18n.Fold(name)
			if slices.Contains(seen, names[i]) || slices.Contains(cardKeys, names[i]) {
				return doc.Fault(sameName.With(name))
			}
			seen = append(seen, names[i])
		}
	}
	c.counters = counters
	for _, e := range doc.Get("counters").All() {
		if err := c.checkCounter(i18n.Fold(e.Key)); err != nil {
			return e.Fault(i18n.Cause(err))
		}
	}
	return nil
}

// cardKeys are those that every card has in JSON.
var cardKeys = []string{"id", "name", "npc", "warnings"}

// checkCounter reads a counter's formulas. If no stat bears on them, it also works them out.
func (c *Characters) checkCounter(name string) error {
	counter := c.form.Counters[name]
	scope := notation.Scope{Offered: c.figures, Known: func(string) *notation.Expr { return notation.Unknown() }}
	for _, part := range []struct {
		text   string
		hasMax bool
	}{{counter.Max, false}, {counter.Min, false}, {counter.Start, counter.Max != ""}} {
		if err := c.checkFormula(&scope, part.text, part.hasMax); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(scope.Used, func(used string) bool { return slices.Contains(c.form.Stats, used) }) {
		return nil
	}
	_, _, _, err := c.limits(name, &Sheet{})
	return err
}

func (c *Characters) checkFormula(scope *notation.Scope, text string, hasMax bool) error {
	if text == "" {
		return nil
	}
	for _, name := range notation.Mentioned(text) {
		switch {
		case slices.Contains(c.form.Stats, name), name == "max" && hasMax:
		case name == "max":
			return misplacedMax.With()
		default:
			return notAStat.With(written(name))
		}
	}
	e, err := scope.Formula(text)
	if err != nil {
		return err
	}
	return args.If(e.Random(), notFixed.With())
}

// model is the card of someone who has all that the pack lists.
func (c *Characters) model() *sheet.Card {
	card, keep := &sheet.Card{Vars: map[string]int{}}, sheet.State{}.Of("")
	for _, name := range c.counters {
		card.Facts = append(card.Facts, sheet.Tally(keep, sheet.Key(name), c.title(name)))
	}
	for _, name := range c.form.States {
		card.Facts = append(card.Facts, sheet.Marked(keep, sheet.Key(name), c.title(name)))
	}
	for _, name := range c.figures() {
		card.Vars[name] = 0
	}
	return card
}

// figures lists the names that a sheet may have.
func (c *Characters) figures() []string {
	return slices.Concat(c.form.Stats, c.counters, c.form.States)
}

// Example returns the lines of a sheet that has every stat, and each counter where it starts.
func (c *Characters) Example() string {
	s := &Sheet{Stats: map[string]int{}}
	names := c.form.Stats
	if names == nil {
		names = []string{"stat"}
	}
	var text strings.Builder
	text.WriteString("stats:\n")
	for _, name := range names {
		s.Stats[name] = 1
		fmt.Fprintf(&text, "  %s: %d\n", yamldoc.Quote(written(name)), s.Stats[name])
	}
	heading := "counters:\n"
	for _, name := range c.counters {
		if _, _, start, err := c.limits(name, s); err == nil {
			fmt.Fprintf(&text, "%s  %s: %d\n", heading, yamldoc.Quote(written(name)), start)
			heading = ""
		}
	}
	return strings.TrimSuffix(text.String(), "\n")
}
