package chase

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/vehicle"
)

func (r *Rules) chaseAction() action.Action {
	return bout.Declare(r.tests.Basics, &action.Spec[input, result]{
		Info: action.Info{
			Name: "chase", Aliases: []string{"poursuite"},
			Summary: i18n.Text{
				EN: "Play a chase, by round or to its end",
				FR: "Joue une poursuite, par tour ou jusqu'au bout",
			},
			Examples: []string{
				"--pursuer 2 --quarry 1 --distance 30 --limit 50 --play",
				"--mode simple --distance 40 --limit 200 --pursuer-dc 15",
				"--mode vehicle --band near --pursuer-vehicle berline --quarry 5",
			},
		},
		Flags:   r.flags,
		Prepare: prepare,
		Resolve: play,
		Keys:    keys,
		Tell:    tell,
	}, func(in *input) *bout.Bout { return &in.Bout }, (*input).record)
}

func keys(in *input) []report.Key[result] {
	gap := report.IntKey("distance", func(out *result) int { return out.End().Distance })
	if in.mode == Vehicle {
		gap = report.WordKey("band", vehicle.Bands, func(out *result) vehicle.Band { return out.End().Band }).InFrench("catégorie")
	}
	keys := []report.Key[result]{
		report.OutcomeKey(outcomes, func(out *result) Outcome { return in.outcome(out.End()) }),
		report.IntKey("rounds", func(out *result) int { return out.Rounds() }).InFrench("tours"),
		gap,
	}
	for side, word := range vehicle.Sides {
		if in.runners[side].hp > 0 {
			hp := report.IntKey(word.ID+"_hp", func(out *result) int { return out.End().HP[side] })
			keys = append(keys, hp.InFrench("PV ("+word.Name.FR+")"))
		}
	}
	return append(keys, report.ListKey("events", in.events), report.TextKey("state", in.state))
}

func (in *input) state(out *result) string { return in.State(in.ending(out)) }

func (in *input) ending(out *result) bout.Ending {
	p := out.End()
	return bout.Ending{Rounds: out.Rounds(), Over: in.outcome(p) != Ongoing, Position: p.marks()}
}

func (in *input) events(out *result) report.Value {
	var events []report.Value
	for i, round := range out.Log {
		for _, e := range round.Events {
			events = append(events, report.Value{}.
				With("round", report.IntOf(in.Played+i+1)).
				With("side", report.TextOf(vehicle.Sides[e.Side].ID)).
				With("event", report.TextOf(happenings.Get()[e.What].ID)).
				With("value", report.IntOf(e.Value)))
		}
	}
	return report.ListOf(events, func(event report.Value) report.Value { return event })
}
