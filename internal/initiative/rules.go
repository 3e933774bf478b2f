// Package initiative orders any pack's turns by dice that its author writes. It knows no system.
package initiative

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

const rollKey = pack.Turns + ".initiative"

var (
	notARoll = i18n.Text{
		EN: "write dice such as 1d20 + @dex, or the name of one of the pack's rolls (%s)",
		FR: "écrivez des dés comme 1d20 + @dex, ou le nom d'un des jets (rolls) du pack (%s)",
	}
	withSteps = i18n.Text{
		EN: "the roll %s has steps, and a roll for the order of turns changes nobody; name another",
		FR: "le jet %s a des étapes, or un jet pour l'ordre des tours ne modifie personne ; nommez-en un autre",
	}
	needsRoll = i18n.Text{
		EN: "means nothing without turns.initiative; add it, as in 1d20 + @dex",
		FR: "n'a pas de sens sans turns.initiative ; ajoutez cette règle, comme 1d20 + @dex",
	}
)

// Rules are how a pack rolls for the order of turns.
type Rules struct {
	Turns struct {
		// Initiative is dice over a sheet's figures, or the name of one of the pack's rolls.
		Initiative  string `yaml:"initiative,omitempty"`
		EachRound   bool   `yaml:"each_round,omitempty"` // or else once in a scene
		LowestFirst bool   `yaml:"lowest_first,omitempty"`
	} `yaml:"turns,omitempty"`

	pack   *pack.Pack
	system System
}

// System is the hook by which a system adds its own rules to the roll.
type System struct {
	// EachRound is what a rule of its own rolls in each round. It stands for Initiative if it can.
	EachRound string
	// Adds, if set, returns what a character adds to the roll. It may correct the card's figures.
	Adds func(c *sheet.Character, figures map[string]int) (report.Terms, ability.Boosts, error)
}

// Module declares the roll, which every pack may have.
func Module() action.Module {
	return action.NewModule(pack.Turns, func(r *Rules) []action.Action {
		if !r.Rolled() || r.pack.Rolls().Get(Name) != nil {
			return nil
		}
		return []action.Action{r.rollAction()}
	})
}

// Complete checks the dice. Their variables wait for a sheet.
func (r *Rules) Complete(p *pack.Pack) error {
	systems, err := action.Hooks[System](p)
	if err != nil {
		return err
	}
	r.pack = p
	if systems != nil {
		r.system = systems[0]
	}
	if own := r.system.EachRound; !r.Rolled() && own != "" && r.check(own) == nil {
		r.Turns.Initiative = own
		r.Turns.EachRound = r.Turns.EachRound || !p.Has(pack.Turns+".each_round")
	}
	switch {
	case r.Rolled():
		return r.check(r.Turns.Initiative)
	case r.Turns.EachRound:
		return p.Fault(pack.Turns+".each_round", needsRoll)
	case r.Turns.LowestFirst:
		return p.Fault(pack.Turns+".lowest_first", needsRoll)
	}
	return nil
}

func (r *Rules) check(written string) error {
	if roll := r.pack.Rolls().Get(written); roll != nil {
		return args.If(hasSteps(roll), r.pack.Fault(rollKey, withSteps.With(written)))
	}
	if _, err := parse(written, func(string) *notation.Expr { return notation.Unknown() }); err != nil {
		return r.pack.Fault(rollKey, notARoll.With(i18n.Cause(err)))
	}
	return nil
}

func parse(written string, figure func(name string) *notation.Expr) (*notation.Expr, error) {
	return (&notation.Scope{Known: figure}).Total(written)
}

func hasSteps(doc *yamldoc.Node) bool {
	within := func(e yamldoc.Entry) bool { return hasSteps(e.Value) }
	return doc.Get("steps") != nil || slices.ContainsFunc(doc.Items, hasSteps) || slices.ContainsFunc(doc.Entries, within)
}

// Rolled reports whether the pack has such dice.
func (r *Rules) Rolled() bool { return r.Turns.Initiative != "" }

// Compare orders two totals, with whoever acts first ahead.
func (r *Rules) Compare(a, b int) int {
	if r.Turns.LowestFirst {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}
