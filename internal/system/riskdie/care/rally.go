package care

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/checks"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	nothingBegun = i18n.Text{
		EN: "a rally wins back a row that is begun and not full, and there is none",
		FR: "se reprendre rend un palier entamé et non rempli, et il n'y en a pas",
	}
	checkLost = i18n.Text{
		EN: "%s; give the points lost with --lost",
		FR: "%s ; donnez les points perdus avec --lost",
	}
	endTheSpell = i18n.Text{
		EN: "%s; if it has ended, see game set",
		FR: "%s ; s'il a pris fin, voir game set",
	}
	cannotRally = i18n.Text{
		EN: "%s; remove --sustaining once it ends",
		FR: "%s ; retirez --sustaining quand il prend fin",
	}
)

// rallying is a rally's input, and rallied its result.
type (
	rallying struct {
		input
		test                      checks.Input
		difficulty                int
		sustaining, hasSustaining bool
	}
	rallied struct {
		checks.Result
		after gauge.Gauge
	}
)

// rallyAction spends a point to win back the current row (LSS, "Récupération
// en situation de combat").
func (r *Rules) rallyAction() action.Action {
	return &action.Spec[rallying, rallied]{
		Info: action.Info{
			Name: string(talent.Rally), Aliases: []string{"se-reprendre"}, Advice: r.tests.Advice(),
			Summary: i18n.Text{
				EN: "Test to win back a gauge's current row in a fight",
				FR: "Jet pour récupérer le palier entamé en plein combat",
			},
			Examples: []string{"--base 4/4/3/3/3/3 --lost 6 --score 3 --die d6 --dc 6"},
		},
		Flags: func(in *rallying) []args.Flag {
			in.difficulty = r.tests.Test.DefaultDifficulty
			own := append(r.flags(&in.input, &in.test.Who),
				r.tests.DCFlag(&in.difficulty),
				args.Switch("sustaining", &in.sustaining, sustainingHelp).Noting(&in.hasSustaining))
			return r.tests.Flags(&in.test, own...)
		},
		SheetFlags: func(in *rallying) []args.Flag { return in.test.SheetFlags() },
		Join:       func(in *rallying, with *action.Participants) error { return r.tests.Join(&in.test, with) },
		Prepare:    r.prepareRally,
		Resolve: func(in *rallying, roll dice.Roller) rallied {
			out := rallied{r.tests.Resolve(&in.test.Attempt, in.difficulty, roll), in.Lose(r.gauges.Recovery.RallyCost)}
			if out.Passed() {
				out.after = in.Mend(0)
			}
			return out
		},
		Keys: func(in *rallying) []report.Key[rallied] {
			after := r.keys(&in.input)
			for i := range after {
				after[i].Main = false
			}
			return append(checks.Keys(func(out *rallied) *checks.Result { return &out.Result }),
				report.Within(func(out *rallied) *gauge.Gauge { return &out.after }, after...)...)
		},
		Tell: func(in *rallying, out *rallied) []report.Block {
			return slices.Concat(
				r.tests.Tell(&in.test, &out.Result, r.tests.Say(in.difficulty)),
				[]report.Block{report.Note(gauge.SayLeft(out.after, in.kind))},
				r.gauges.TellEffects(out.after, in.kind, in.relief))
		},
		Changes: func(in *rallying, out *rallied) (action.Changes, error) {
			var ledger character.Ledger
			ledger.Change(&in.test.Who, func(a *character.Actor) { a.SetLost(in.kind, out.after.Lost) })
			r.tests.Record(&ledger, &in.test, &out.Result)
			return ledger.Changes()
		},
	}
}

// prepareRally tests the gauge's resisting attribute, as it is once the point is spent.
func (r *Rules) prepareRally(in *rallying, _ []string) error {
	who := &in.test.Who
	act := character.Act{Action: talent.Rally, Pair: trait.Resistant(in.kind).With(trait.BAT), Gauge: in.kind}
	if err := r.tests.Declare(&in.test, act); err != nil {
		return err
	}
	if err := r.prepare(&in.input, who); err != nil {
		return err
	}
	if !in.hasSustaining {
		in.sustaining = who.Sustains()
	}
	begun := in.Mend(0).Lost != in.Lost
	switch {
	case !begun && who.Named:
		return nothingBegun.With()
	case !begun:
		return checkLost.With(nothingBegun)
	case in.kind == gauge.Energy && in.sustaining && in.hasSustaining:
		return cannotRally.With(spellHolds)
	case in.kind == gauge.Energy && in.sustaining:
		return endTheSpell.With(spellHolds)
	}
	who.Lost[in.kind] = in.Lose(r.gauges.Recovery.RallyCost).Lost
	return r.tests.Prepare(&in.test, nil)
}
