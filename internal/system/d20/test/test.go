package test

import (
	"alea/internal/dice"
	"alea/internal/i18n"
)

// Outcome is how a test ends, from worst to best.
type Outcome int

// The outcomes of a test.
const (
	CriticalFailure Outcome = iota
	Failure
	Success
	CriticalSuccess
)

// Test is a test against a difficulty.
type Test struct {
	Side
	Difficulty int
	Luck       Luck
	Take       int  // the face taken in place of a roll, or 0
	Timed      bool // roll the time that taking it costs
}

// Result is a resolved test.
type Result struct {
	Help      Help
	Throw     Throw
	Total     int
	Margin    int
	Outcome   Outcome
	LuckSpent bool
	Time      dice.Sum
}

// grade reads a test, natural faces before the margin (COC pp. 35-36).
func (r *Rules) grade(natural, margin int) Outcome {
	switch {
	case r.naturalFailure(natural):
		return CriticalFailure
	case r.naturalSuccess(natural), r.wide(margin):
		return CriticalSuccess
	case margin >= 0:
		return Success
	case r.wide(-margin):
		return CriticalFailure
	}
	return Failure
}

// Resolve makes a test (COC pp. 34-37).
func (r *Rules) Resolve(in *Test, roll dice.Roller) Result {
	out := Result{Help: r.help(in.Helpers, roll)}
	face := in.Take
	if in.Take == 0 {
		out.Throw = r.throw(&in.Side, &forTest, roll)
		face = out.Throw.Natural
	} else if in.Timed {
		out.Time = roll.Total(r.Take[in.Take].Time.Expr, &forTime)
	}
	natural, total := out.Throw.Natural, face+in.Terms.Sum()+out.Help.Bonus
	plain, lucky := r.grade(natural, total-in.Difficulty), r.grade(natural, total+r.Luck.Bonus-in.Difficulty)

	out.Total, out.Outcome = total, plain
	out.LuckSpent = r.spendsLuck(in.Luck, natural, luckEffect{
		saves:   plain < Success && lucky >= Success,
		changes: lucky != plain,
		offer:   func() i18n.Phrase { return offerLuck(total, in.Difficulty, outcomes[plain], outcomes[lucky]) },
	}, roll)
	if out.LuckSpent {
		out.Total, out.Outcome = total+r.Luck.Bonus, lucky
	}
	out.Margin = out.Total - in.Difficulty
	return out
}
