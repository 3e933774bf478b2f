package cyberpunk

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

var (
	backToLife  = i18n.Text{EN: "Rebuilt", FR: "Reconstruit"}
	rebuildToll = i18n.Text{EN: "%d NY, and CON -%d for good", FR: "%d NY, et CON -%d pour de bon"}
	notRebuilt  = i18n.Text{
		EN: "only a dead character who has the ability terminator is rebuilt; if that is wrong, see game set",
		FR: "seul un personnage mort qui a la capacité terminator est reconstruit ; si c'est une erreur, voir game set",
	}
)

type wreck struct {
	funds     genre.Stock
	destroyed int // the value of the implants that must be replaced
	unfit     bool
}

// rebuildAction brings back a dead character whose implants have kept the brain alive (COC p. 278).
func (r *Rules) rebuildAction() action.Action {
	rules := &r.Rebuilding
	sheets := people.Sheets[wreck, int]{
		FromActor: func(in *wreck, a *character.Actor) {
			in.funds.Hold(a.Left(wealth))
			in.unfit = !a.Dead || !a.Is(rebuilt)
		},
		Record: func(_ *wreck, cost *int, after *people.After) {
			after.Gain(wealth, -*cost)
			after.Gain(lostCON, rules.CON)
			a := after.Actor
			a.Dead, a.Unconscious = false, false
			a.Regain(a.HPMax)
			a.Cure()
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[wreck, int]{
		Info: action.Info{
			Name: "rebuild", Aliases: []string{"reconstruire"}, Yields: true, Examples: []string{"--value 10000"},
			Summary: i18n.Text{EN: "Pay to rebuild a dead Terminator", FR: "Paye la reconstruction d'un Terminator mort"},
		},
		Flags: func(in *wreck) []args.Flag {
			return []args.Flag{
				args.Count("value", &in.destroyed, i18n.Text{
					EN: "the value of the implants destroyed",
					FR: "la valeur des implants détruits",
				}),
				in.funds.Flag("funds", nyuansTitle, fundsHelp),
			}
		},
		Prepare: func(in *wreck, _ []string) error {
			if in.unfit {
				return notRebuilt.With()
			}
			return in.funds.Afford(rules.Price + in.destroyed)
		},
		Resolve: func(in *wreck, _ dice.Roller) int { return rules.Price + in.destroyed },
		Keys: func(*wreck) []report.Key[int] {
			return []report.Key[int]{report.IntKey("cost", func(cost *int) int { return *cost }).InFrench("coût").AsMain()}
		},
		Tell: func(_ *wreck, cost *int) []report.Block {
			return []report.Block{
				genre.Headline(backToLife, rebuildToll.With(*cost, rules.CON)),
				report.Note(clock.Takes.With(rules.Takes)),
			}
		},
	})
}
