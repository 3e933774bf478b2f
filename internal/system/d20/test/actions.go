package test

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
)

// mostWins keeps a series well within contest.MaxRounds.
const mostWins = 10

var (
	testSummary    = i18n.Text{EN: "Test against a difficulty", FR: "Test contre une difficulté"}
	opposedSummary = i18n.Text{EN: "Test against an opponent", FR: "Test en opposition"}
	seriesSummary  = i18n.Text{
		EN: "Opposed tests until one side wins several in a row",
		FR: "Série de tests en opposition, jusqu'à plusieurs victoires de suite",
	}
	dcHelp    = i18n.Text{EN: "the difficulty, as a number or a name", FR: "la difficulté, en nombre ou par son nom"}
	fastHelp  = i18n.Text{EN: "with --take: on the faster time scale", FR: "avec --take : sur l'échelle de temps accélérée"}
	timedHelp = i18n.Text{EN: "with --take: roll the time that it costs", FR: "avec --take : lance la durée nécessaire"}
	winsHelp  = i18n.Text{EN: "the wins in a row that end the series", FR: "le nombre de victoires de suite qui clôt la série"}
)

type testInput struct {
	Test
	form sideForm
	fast bool
}

func (r *Rules) testAction() action.Action {
	return &action.Spec[testInput, Result]{
		Info: action.Info{Name: "test", Summary: testSummary, Examples: []string{
			"--mod 3 --dc difficile", "-m 1 -d 20 --best --luck needed", "--score 14 --helper 2 --helper 0 --odds",
		}},
		Flags: func(in *testInput) []action.Flag {
			in.Difficulty = r.Test.DefaultDifficulty
			return append(slices.Insert(in.form.ourFlags(&in.Side), 1, r.scale.Flag("dc", &in.Difficulty, dcHelp).Short('d').Also("difficulte")),
				helperFlag(&in.Side), luckFlag(&in.Luck), r.takeFlag(&in.Take),
				action.Switch("fast", &in.fast, fastHelp), action.Switch("timed", &in.Timed, timedHelp),
			)
		},
		Prepare: func(in *testInput, _ []string) error {
			switch {
			case in.fast && in.Take == 0:
				return action.Needs("fast", "--take")
			case in.Timed && in.Take == 0:
				return action.Needs("timed", "--take")
			}
			return cmp.Or(r.complete(&in.Side, &in.form, "mod", ""), r.checkLuck(in.Luck))
		},
		Resolve: func(in *testInput, roll dice.Roller) Result { return r.Resolve(&in.Test, roll) },
		Keys:    r.testKeys,
		Tell:    r.tellTest,
	}
}

func (r *Rules) testKeys(in *testInput) []action.Key[Result] {
	keys := []action.Key[Result]{
		action.IntKey("natural", func(out *Result) int { return out.Throw.Natural }).InFrench("dé naturel"),
		action.IntKey("total", func(out *Result) int { return out.Total }),
		action.IntKey("dc", func(*Result) int { return in.Difficulty }).InFrench("difficulté"),
		action.IntKey("margin", func(out *Result) int { return out.Margin }).InFrench("marge"),
		action.OutcomeKey(outcomes, func(out *Result) Outcome { return out.Outcome }),
		action.BoolKey("luck_spent", func(out *Result) bool { return out.LuckSpent }).InFrench("chance dépensée"),
	}
	if len(in.Helpers) > 0 {
		keys = append(keys, action.IntKey("help", func(out *Result) int { return out.Help.Bonus }).InFrench("coopération"))
	}
	if in.Timed {
		keys = append(keys,
			action.IntKey("time", func(out *Result) int { return out.Time.Value }).InFrench("durée"),
			action.WordKey("time_unit", units, func(*Result) Unit { return r.unit(in) }).InFrench("unité de durée"),
		)
	}
	return keys
}

func (r *Rules) unit(in *testInput) Unit {
	if in.fast {
		return r.Take[in.Take].FastUnit
	}
	return r.Take[in.Take].Unit
}

type opposedInput struct {
	Series
	ours, theirs sideForm
}

func (in *opposedInput) flags() []action.Flag {
	return append(in.ours.ourFlags(&in.Ours), in.theirs.flags(&in.Theirs, "vs", "vs-", &theirHelp)...)
}

func (r *Rules) prepareOpposed(in *opposedInput, _ []string) error {
	return cmp.Or(r.complete(&in.Ours, &in.ours, "mod", ""), r.complete(&in.Theirs, &in.theirs, "vs", "vs-"), r.checkLuck(in.Luck))
}

func (r *Rules) opposedAction() action.Action {
	return &action.Spec[opposedInput, Duel]{
		Info: action.Info{
			Name: "opposed", Aliases: []string{"opposition"}, Summary: opposedSummary,
			Examples: []string{"--mod 4 --vs 1", "-m 2 --vs 3 --vs-weakened --odds"},
		},
		Flags: func(in *opposedInput) []action.Flag {
			return append(in.flags(), helperFlag(&in.Ours), luckFlag(&in.Luck))
		},
		Prepare: r.prepareOpposed,
		Resolve: func(in *opposedInput, roll dice.Roller) Duel { return r.Oppose(&in.Opposed, roll) },
		Keys: func(*opposedInput) []action.Key[Duel] {
			return []action.Key[Duel]{
				action.IntKey("natural", func(out *Duel) int { return out.Ours.Natural }).InFrench("dé naturel"),
				action.IntKey("total", func(out *Duel) int { return out.Total }),
				action.IntKey("vs_natural", func(out *Duel) int { return out.Theirs.Natural }).InFrench("dé naturel adverse"),
				action.IntKey("vs_total", func(out *Duel) int { return out.VsTotal }).InFrench("total adverse"),
				action.OutcomeKey(standings, func(out *Duel) Standing { return out.Outcome }),
				action.BoolKey("critical", func(out *Duel) bool { return out.Critical }).InFrench("critique"),
				action.BoolKey("luck_spent", func(out *Duel) bool { return out.LuckSpent }).InFrench("chance dépensée"),
			}
		},
		Tell: r.tellOpposed,
	}
}

type seriesResult = contest.Run[Streak, Duel]

func seriesOutcome(out *seriesResult) Standing {
	if out.End > 0 {
		return Win
	}
	return Loss
}

func (r *Rules) seriesAction() action.Action {
	return &action.Spec[opposedInput, seriesResult]{
		Info: action.Info{
			Name: "series", Aliases: []string{"serie"}, Summary: seriesSummary,
			Examples: []string{"--mod 3 --vs 1", "-m 3 --vs 1 --wins 2 --odds --of rounds"},
		},
		Flags: func(in *opposedInput) []action.Flag {
			in.Wins, in.Luck = r.Series.Wins, Never
			return append(in.flags(), action.Between("wins", &in.Wins, 1, mostWins, winsHelp))
		},
		Prepare: r.prepareOpposed,
		Resolve: func(in *opposedInput, roll dice.Roller) seriesResult { return r.PlaySeries(&in.Series, roll) },
		Keys: func(*opposedInput) []action.Key[seriesResult] {
			return []action.Key[seriesResult]{
				action.OutcomeKey(standings, seriesOutcome),
				action.IntKey("rounds", (*seriesResult).Rounds).InFrench("tours"),
			}
		},
		Tell: r.tellSeries,
	}
}
