package defi

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
)

func (r *Rules) defiAction() action.Action {
	return bout.Declare(r.tests.Basics, &action.Spec[input, result]{
		Info: action.Info{
			Name: "defi", Bidding: true,
			Summary: i18n.Text{
				EN: "Play a défi, by round or to its end",
				FR: "Joue un défi, tour par tour ou jusqu'au bout",
			},
			Examples: []string{
				"--kind chase --gauge 10 --attacker-bid 4 --defender-bid 2",
				"--kind seduction --attacker-bid 3 --defender-bid 1 --rounds 2",
				"--kind interrogation --attacker-bid 4 --defender-bid 2 --play",
			},
		},
		Flags: r.flags,
		SheetFlags: func(in *input) []args.Flag {
			return []args.Flag{checks.StatFlag(&in.Skills[attacker]), checks.VsStatFlag(&in.Skills[defender])}
		},
		Prepare: prepare,
		Resolve: play,
		Keys:    keys,
		Tell:    tell,
		Bids:    advise,
	}, func(in *input) *bout.Bout { return &in.Bout }, (*input).record)
}

// sideKey is a key for each side.
func sideKey(name, french string, key func(side contest.Side) report.Key[result]) (keys []report.Key[result]) {
	for side := range sides {
		keys = append(keys, key(side).Renamed(sideWords[side].ID+"_"+name, french+" ("+sideWords[side].Name.FR+")"))
	}
	return keys
}

func keys(in *input) []report.Key[result] {
	keys := slices.Concat(
		[]report.Key[result]{
			report.OutcomeKey(outcomes, func(out *result) Outcome { return in.outcome(out.End().Position) }),
			report.IntKey("rounds", func(out *result) int { return out.Rounds() }).InFrench("tours"),
			report.IntKey("gauge", func(out *result) int { return out.End().Gauge }).InFrench("jauge"),
		},
		sideKey("bid", "mise", func(side contest.Side) report.Key[result] {
			return report.IntKey("", func(out *result) int { return out.End().bids[side] })
		}),
		sideKey("mishap", "incident", func(side contest.Side) report.Key[result] {
			return report.WordKey("", mishapWords, func(out *result) Mishap { return out.End().mishaps[side] }).Leading(int(Accident))
		}),
		sideKey("die", "dé", func(side contest.Side) report.Key[result] {
			return report.IntKey("", func(out *result) int {
				p := out.End().Position
				return in.now(&p).die(&p, side)
			})
		}),
	)
	luck := sideKey("luck", "chance", func(side contest.Side) report.Key[result] {
		return report.IntKey("", func(out *result) int { return out.End().Camps[side].Luck })
	})
	for side, key := range luck {
		if in.players[side].hasLuck {
			keys = append(keys, key)
		}
	}
	if in.torture {
		keys = append(keys, report.BoolKey("unreliable", func(out *result) bool { return out.End().Cracked }).InFrench("aveux douteux"))
	}
	if in.kind.Value.pries() {
		keys = append(keys, report.BoolKey("learned", func(out *result) bool { return out.End().Learned }).InFrench("information obtenue"))
	}
	return append(keys, report.ListKey("tables", in.tables), report.TextKey("state", in.state))
}

func (in *input) state(out *result) string { return in.State(in.ending(out)) }

func (in *input) ending(out *result) bout.Ending {
	p := out.End().Position
	return bout.Ending{Rounds: out.Rounds(), Over: in.outcome(p) != Ongoing, Position: in.marks(&p)}
}

// tables lists every row that was drawn, with its harm.
func (in *input) tables(out *result) report.Value {
	var rows []report.Value
	for i, round := range out.Log {
		for _, l := range round.Lookups {
			if l.Row == nil {
				continue
			}
			row := report.Value{}.
				With("round", report.IntOf(in.Played+i+1)).
				With("side", report.TextOf(sideWords[l.Side].ID)).
				With("table", report.TextOf(mishapWords[l.Table].ID)).
				With("total", report.IntOf(l.total())).
				With("row", report.TextOf(i18n.Fold(named(l.Row.Name).EN))).
				With("damage", report.IntOf(l.damage())).
				With("vehicle_damage", report.IntOf(l.dents())).
				With("stunned", report.IntOf(l.Stunned.Value)).
				With("wrecked", report.BoolOf(l.Wrecked))
			if l.Felled {
				row = row.With("hp", report.IntOf(in.hpLeft(&l.Harm)))
			}
			rows = append(rows, row)
		}
	}
	return report.ListOf(rows, func(row report.Value) report.Value { return row })
}
