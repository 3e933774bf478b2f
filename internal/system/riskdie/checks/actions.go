package checks

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/risk"
	"alea/internal/system/riskdie/talent"
)

var (
	testSummary = i18n.Text{
		EN: "Test against a difficulty, with a risk die",
		FR: "Jet contre une difficulté, avec un dé à risque",
	}
	opposedSummary = i18n.Text{
		EN: "Test against a defender, who rolls first",
		FR: "Opposition : le défenseur lance en premier",
	}

	adviceColumns = []action.Column{
		{Key: "any_success", Title: i18n.Text{EN: "any success", FR: "réussite"}, Includes: isSuccess},
		{Key: "significant", Title: i18n.Text{EN: "significant", FR: "significative"}, Includes: isSignificant},
		{Key: "mishap", Title: i18n.Text{EN: "mishap", FR: "échec grave"}, Includes: isMishap},
	}
)

func isSuccess(outcome int) bool     { return risk.Outcome(outcome) >= risk.Success }
func isSignificant(outcome int) bool { return risk.Outcome(outcome) == risk.Significant }
func isMishap(outcome int) bool      { return risk.Outcome(outcome) < risk.Failure }

// Advice compares the risk dice.
func (r *Rules) Advice() *action.Advice {
	advice := &action.Advice{Flag: "die", Columns: adviceColumns}
	for _, die := range r.Sizes {
		advice.Choices = append(advice.Choices, die.String())
	}
	return advice
}

func boonList(t *Throw) report.Value {
	return report.ListOf(t.earned(), func(b risk.Boon) report.Value { return report.TextOf(risk.Boons[b].ID) })
}

// verdict returns the keys of a roll's meeting with one difficulty.
func verdict() (dc, outcome, multiplier report.Key[Result]) {
	return report.IntKey("dc", func(out *Result) int { return out.Difficulty }).InFrench("difficulté"),
		report.OutcomeKey(risk.Outcomes, func(out *Result) risk.Outcome { return out.Outcome }),
		report.IntKey("multiplier", func(out *Result) int { return out.Multiplier }).InFrench("multiplicateur")
}

// VerdictKeys are the keys of a roll's meeting with one of several difficulties.
func VerdictKeys[Out any](result func(*Out) *Result) []report.Key[Out] {
	dc, outcome, multiplier := verdict()
	return report.Within(result, dc, outcome, multiplier)
}

// Keys are the keys of a test, in any result that holds one.
func Keys[Out any](result func(*Out) *Result) []report.Key[Out] {
	dc, outcome, multiplier := verdict()
	return report.Within(result,
		report.IntKey("total", func(out *Result) int { return out.Total }),
		dc, outcome, multiplier,
		report.IntKey("advantage", func(out *Result) int { return out.Advantage }).InFrench("avantage"),
		report.ListKey("boons", func(out *Result) report.Value { return boonList(&out.Throw) }),
	)
}

// DefenceKeys are the keys of a defender's roll.
func DefenceKeys[Out any](defence func(*Out) *Defence) []report.Key[Out] {
	return report.Within(defence,
		report.IntKey("vs_total", func(d *Defence) int { return d.Total }).InFrench("total adverse"),
		report.WordKey("vs_mishap", risk.Mishaps.Get(), func(d *Defence) risk.Mishap { return d.Suffered }).InFrench("échec du défenseur"),
		report.ListKey("vs_boons", func(d *Defence) report.Value { return boonList(&d.Throw) }),
	)
}

// ClashKeys are the keys of an opposition.
func ClashKeys[Out any](clash func(*Out) *Clash) []report.Key[Out] {
	own := Keys(func(out *Out) *Result { return &clash(out).Result })
	return append(own, DefenceKeys(func(out *Out) *Defence { return &clash(out).Defence })...)
}

type testInput struct {
	Input
	difficulty int
}

func (r *Rules) testAction() action.Action {
	keys := Keys(func(out *Result) *Result { return out })
	return &action.Spec[testInput, Result]{
		Info: action.Info{Name: string(talent.Test), Summary: testSummary, Advice: r.Advice(), Examples: []string{
			"--score 4 --die d8 --dc 5", "-m 2 -d difficile --die d8 --extra-die d6 --stakes", "-m 3 -d 7 --advise",
		}},
		Flags: func(in *testInput) []args.Flag {
			in.difficulty = r.Test.DefaultDifficulty
			return r.Flags(&in.Input, r.DCFlag(&in.difficulty))
		},
		SheetFlags: (*testInput).SheetFlags,
		Join:       func(in *testInput, with *action.Participants) error { return r.Join(&in.Input, with) },
		Prepare: func(in *testInput, _ []string) error {
			if err := r.Declare(&in.Input, character.Act{Action: talent.Test}); err != nil {
				return err
			}
			return r.Prepare(&in.Input, nil)
		},
		Resolve: func(in *testInput, roll dice.Roller) Result { return r.Resolve(&in.Attempt, in.difficulty, roll) },
		Keys:    func(*testInput) []report.Key[Result] { return keys },
		Tell:    func(in *testInput, out *Result) []report.Block { return r.Tell(&in.Input, out, r.Say(in.difficulty)) },
		Changes: func(in *testInput, out *Result) (action.Changes, error) {
			var ledger character.Ledger
			r.Record(&ledger, &in.Input, out)
			return ledger.Changes()
		},
	}
}

type opposedInput struct {
	Input
	defender Defender
}

func (r *Rules) opposedAction() action.Action {
	return &action.Spec[opposedInput, Clash]{
		Info: action.Info{
			Name: string(talent.Opposed), Aliases: []string{"opposition"}, Summary: opposedSummary, Advice: r.Advice(),
			Takes:    action.Takes{Target: true},
			Examples: []string{"--score 3 --die d8 --vs 4 --vs-die d4", "-m 3 --vs 6 --advise"},
		},
		Flags:      func(in *opposedInput) []args.Flag { return r.Flags(&in.Input, r.DefenderFlags(&in.defender)...) },
		SheetFlags: func(in *opposedInput) []args.Flag { return append(in.SheetFlags(), in.defender.SheetFlags()...) },
		Join: func(in *opposedInput, with *action.Participants) error {
			if err := r.Join(&in.Input, with); err != nil {
				return err
			}
			return r.JoinDefender(&in.defender, with.Target(), with)
		},
		Prepare: r.prepareOpposed,
		Resolve: func(in *opposedInput, roll dice.Roller) Clash { return r.Oppose(&in.Input, &in.defender, roll) },
		Keys:    func(*opposedInput) []report.Key[Clash] { return ClashKeys(func(out *Clash) *Clash { return out }) },
		Tell:    func(in *opposedInput, out *Clash) []report.Block { return r.TellClash(&in.Input, &in.defender, out) },
		Changes: func(in *opposedInput, out *Clash) (action.Changes, error) {
			var ledger character.Ledger
			r.RecordDefence(&ledger, &in.defender, &out.Defence)
			r.Record(&ledger, &in.Input, &out.Result)
			return ledger.Changes()
		},
	}
}

// prepareOpposed has both sides test the same pair, unless the defender's is given.
func (r *Rules) prepareOpposed(in *opposedInput, _ []string) error {
	in.defender.Usual = cmp.Or(in.pair, in.Who.UsualPair())
	if err := r.Declare(&in.Input, character.Act{Action: talent.Opposed}, &in.defender); err != nil {
		return err
	}
	if err := r.PrepareDefender(&in.defender, nil); err != nil {
		return err
	}
	return r.Prepare(&in.Input, nil)
}
