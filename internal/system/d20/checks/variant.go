package checks

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/people"
)

// Variant declares an action that is one test, with a difficulty of its own
// and perhaps consequences. In is what it takes besides the test's flags, and
// Then what follows the test.
type Variant[In, Then any] struct {
	action.Info
	// Difficulty is the default of --dc.
	Difficulty int
	// Skill is what is tested, unless --stat says otherwise.
	Skill character.Skill
	// Needs is what it asks of whoever takes it.
	Needs people.Need
	// Hampers, if set, is what a condition adds in place of its usual figure.
	Hampers func(*condition.Condition) int
	// Sheets says what else the characters bring, and what is recorded of them.
	Sheets people.Sheets[In, Then]

	// Flags take the place of any of the test's that they share a name with.
	Flags func(in *In, test *Input) []args.Flag
	// Prepare comes before the actor is asked, and Finish after.
	Prepare, Finish func(in *In, test *Input) error
	Resolve         func(in *In, result *Result, roll dice.Roller) Then
	// Keys may hold an outcome of their own. The test's is then called test.
	Keys func(in *In) []report.Key[Then]
	// Tell returns what follows the test's text, and may give a verdict that
	// replaces its own.
	Tell func(in *In, result *Result, then *Then) (verdict *report.Word, notes []report.Block)
	// Mentions, if set, is as an action's.
	Mentions func(in *In) action.Mentions
}

// On returns the variant as an action under the given rules.
func (v Variant[In, Then]) On(r *Rules) action.Action {
	run := variant[*In, *Then]{
		Info: v.Info, Difficulty: v.Difficulty, Skill: v.Skill, Needs: v.Needs, Hampers: v.Hampers, Sheets: v.Sheets,
		Flags: v.Flags, Prepare: v.Prepare, Finish: v.Finish, Keys: v.Keys, Tell: v.Tell, Mentions: v.Mentions,
		newInput: action.New[In], copyInput: action.Copy[In], newThen: action.New[Then],
	}
	if resolve := v.Resolve; resolve != nil {
		run.Resolve = func(in *In, result *Result, roll dice.Roller) *Then { return new(resolve(in, result, roll)) }
	}
	return run.on(r)
}

// Graded completes a variant whose only consequence is an outcome of its own:
// the word at the index that grade gives.
func Graded[In any](words []report.Word, grade func(*Result) int, v Variant[In, int]) Variant[In, int] {
	v.Resolve = func(_ *In, result *Result, _ dice.Roller) int { return grade(result) }
	v.Keys = func(*In) []report.Key[int] {
		return []report.Key[int]{report.OutcomeKey(words, func(index *int) int { return *index })}
	}
	v.Tell = func(_ *In, _ *Result, index *int) (*report.Word, []report.Block) { return &words[*index], nil }
	return v
}

// Passes grades a test as 0 for a failure and 1 for a success.
func Passes(result *Result) int { return report.BoolOf(result.Passed()).Int }

// UpToSuccess grades a test as 0 for a critical failure, 1 for a failure and 2
// for any success.
func UpToSuccess(result *Result) int { return int(min(result.Outcome, Success)) }
