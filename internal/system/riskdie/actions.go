package riskdie

import (
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	testSummary    = i18n.Text{EN: "Test against a difficulty, with a risk die", FR: "Jet contre une difficulté, avec un dé à risque"}
	opposedSummary = i18n.Text{EN: "Test against a defender, who rolls first", FR: "Opposition : le défenseur lance en premier"}
	dcHelp         = i18n.Text{EN: "the difficulty, as a number or a name", FR: "la difficulté, en nombre ou par son nom"}

	adviceColumns = []action.Column{
		{Key: "any_success", Title: i18n.Text{EN: "any success", FR: "réussite"}, Includes: func(o int) bool { return Outcome(o) >= Success }},
		{Key: "significant", Title: i18n.Text{EN: "significant", FR: "significative"}, Includes: func(o int) bool { return Outcome(o) == Significant }},
		{Key: "mishap", Title: i18n.Text{EN: "mishap", FR: "retentissant"}, Includes: func(o int) bool { return Outcome(o) < Failure }},
	}
)

func (r *Rules) advice() *action.Advice {
	advice := &action.Advice{Flag: "die", Columns: adviceColumns}
	for _, die := range r.sizes {
		advice.Choices = append(advice.Choices, die.String())
	}
	return advice
}

func boonList(t *Throw) action.Value {
	return action.ListOf(t.earned(), func(b Boon) action.Value { return action.TextOf(boons[b].ID) })
}

// resultKeys are the keys of a test, in any result that holds one.
func resultKeys[Out any](result func(*Out) *Result) []action.Key[Out] {
	return []action.Key[Out]{
		action.IntKey("total", func(out *Out) int { return result(out).Total }),
		action.OutcomeKey(outcomes, func(out *Out) Outcome { return result(out).Outcome }),
		action.IntKey("multiplier", func(out *Out) int { return result(out).Multiplier }).InFrench("multiplicateur"),
		action.IntKey("advantage", func(out *Out) int { return result(out).Advantage }).InFrench("avantage"),
		action.ListKey("boons", func(out *Out) action.Value { return boonList(&result(out).Throw) }),
	}
}

type testInput struct {
	Attempt
	form       attemptForm
	difficulty int
}

func (r *Rules) testAction() action.Action {
	return &action.Spec[testInput, Result]{
		Info: action.Info{Name: "test", Summary: testSummary, Advice: r.advice(), Examples: []string{
			"--score 4 --die d8 --dc 5", "-m 2 -d difficile --die d8 --extra-die d6 --stakes", "-m 3 -d 7 --advise",
		}},
		Flags: func(in *testInput) []action.Flag {
			in.difficulty = r.Test.DefaultDifficulty
			return slices.Insert(r.attemptFlags(&in.Attempt, &in.form), 1, r.scale.Flag("dc", &in.difficulty, dcHelp).Short('d').Also("difficulte"))
		},
		Prepare: func(in *testInput, _ []string) error { return r.complete(&in.Attempt, &in.form) },
		Resolve: func(in *testInput, roll dice.Roller) Result { return r.Resolve(&in.Attempt, in.difficulty, roll) },
		Keys: func(in *testInput) []action.Key[Result] {
			keys := resultKeys(func(out *Result) *Result { return out })
			return slices.Insert(keys, 1, action.IntKey("dc", func(*Result) int { return in.difficulty }).InFrench("difficulté"))
		},
		Tell: func(in *testInput, out *Result) []action.Block {
			return r.tell(&in.Attempt, in.form.held, out, r.scale.Say(in.difficulty))
		},
	}
}

type opposedInput struct {
	Opposed
	form attemptForm
	vs   int
}

func (r *Rules) opposedAction() action.Action {
	return &action.Spec[opposedInput, Clash]{
		Info: action.Info{
			Name: "opposed", Aliases: []string{"opposition"}, Summary: opposedSummary, Advice: r.advice(),
			Examples: []string{"--score 3 --die d8 --vs 4 --vs-die d4", "-m 3 --vs 6 --advise"},
		},
		Flags: func(in *opposedInput) []action.Flag {
			return slices.Insert(r.attemptFlags(&in.Attempt, &in.form), 3,
				action.Number("vs", &in.vs, vsHelp),
				r.dieFlag("vs-die", &in.Defender.Dice[0], vsDieHelp),
				r.dieFlag("vs-extra-die", &in.Defender.Dice[1], vsExtraHelp),
				action.Switch("vs-lucky", &in.Defender.Lucky, vsLuckyHelp),
			)
		},
		Prepare: r.prepareOpposed,
		Resolve: func(in *opposedInput, roll dice.Roller) Clash { return r.Oppose(&in.Opposed, roll) },
		Keys: func(*opposedInput) []action.Key[Clash] {
			return append(resultKeys(func(out *Clash) *Result { return &out.Result }),
				action.IntKey("vs_total", func(out *Clash) int { return out.Defence.Total }).InFrench("total adverse"),
				action.WordKey("vs_mishap", mishaps, func(out *Clash) Mishap { return out.VsMishap }).InFrench("échec du défenseur"),
				action.ListKey("vs_boons", func(out *Clash) action.Value { return boonList(&out.Defence) }),
			)
		},
		Tell: r.tellOpposed,
	}
}

func (r *Rules) prepareOpposed(in *opposedInput, _ []string) error {
	if in.Defender.Dice[0] == NoDie && in.Defender.Dice[1] != NoDie {
		return loneExtra.With("vs-")
	}
	in.Defender.Terms = action.Terms{{Value: in.vs}}
	if !in.form.hasDie && !in.Flaw {
		if in.Picks = in.form.allowed; in.Picks == nil {
			in.Picks = r.sizes
		}
	}
	return r.complete(&in.Attempt, &in.form)
}
