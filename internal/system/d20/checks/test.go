package checks

import (
	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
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
	// Resister, if set, rolls the difficulty once the test's dice have fallen.
	Resister *Side
	// Duel has it met as in an opposed test, where a tie is no success and its naturals count.
	Duel         bool
	Luck, VsLuck Luck
	Take         int // the face taken in place of a roll, or 0
	// Naturals from CritFrom up, or from FailUpTo down, act as a 20 or a 1.
	// Neither applies if it is 0.
	CritFrom, FailUpTo int
	// PassFrom is the least natural that succeeds whatever the total, or 0.
	PassFrom int
	// Sure makes it a plain success, whatever the die.
	Sure bool
	// MissUpTo is the highest natural that fails whatever the total, or 0. It is no fumble.
	MissUpTo int
	// Redo is an ability that may roll the die again or replace it, or nil.
	Redo *ability.Bound
	// Foil is an opponent's that may replace it, or nil.
	Foil *ability.Bound
	// Waived is set where no test is called for, and Given is then its outcome.
	Waived bool
	Given  Outcome
	// Open is set where the difficulty is not known. Any total then passes, by no margin.
	Open bool
	// Words, if set, name the outcomes in place of Outcomes.
	Words []report.Word

	reactions *reactions // or nil
	theirs    reading    // the resister's, in a duel that is being resolved
}

// Result is a resolved test.
type Result struct {
	Help Help
	Throw
	Resisted    Throw // the resister's
	Total       int
	Margin      int
	Outcome     Outcome
	LuckSpent   bool
	VsLuckSpent bool // by the resister

	luck, vsLuck dice.Sum
	reading      reading
	lowest       bool   // the die failed of itself, and not through a wider range
	replaced     *Throw // the first, if an ability has redone it
	foiled       *Throw // the one that an opponent has replaced
	reacted      *dice.Later[reacted]
}

// Passed reports whether the test is a success of either kind.
func (out *Result) Passed() bool { return out.Outcome >= Success }

// Fumbled reports whether the die itself failed the test.
func (out *Result) Fumbled() bool { return out.reading == sureFailure }

// grade reads a test, natural faces before the margin (COC pp. 35-36).
func (r *Rules) grade(face reading, margin int) Outcome {
	switch {
	case face == sureFailure:
		return CriticalFailure
	case face == sureSuccess, r.Wide(margin):
		return CriticalSuccess
	case margin >= 0:
		return Success
	case r.Wide(-margin):
		return CriticalFailure
	}
	return Failure
}

// readFor widens the natural faces. A wider critical range needs the full die.
func (r *Rules) readFor(in *Test, t *Throw) reading {
	natural := t.Natural
	fullDie := !in.Weakened || natural > r.Test.WeakenedDie.Highest()
	switch face := r.read(t); {
	case natural == 0, in.Sure:
		return byTheTotal
	case face == sureFailure, t.UpTo(in.FailUpTo):
		return sureFailure
	case in.CritFrom > 0 && natural >= in.CritFrom && fullDie:
		return sureSuccess
	default:
		return face
	}
}

// judge is grade for one test's own ranges of naturals.
func (r *Rules) judge(in *Test, t *Throw, margin int) Outcome {
	if in.Open || in.Sure {
		margin = 0
	}
	if in.PassFrom > 0 && t.Natural >= in.PassFrom {
		margin = max(margin, 0)
	}
	if t.UpTo(in.MissUpTo) {
		margin = min(margin, -1)
	}
	return r.gradeFor(in, r.readFor(in, t), margin)
}

func (r *Rules) gradeFor(in *Test, face reading, margin int) Outcome {
	if !in.Duel {
		return r.grade(face, margin)
	}
	switch end, critical := r.settle(face, in.theirs, margin); {
	case end == Win && critical:
		return CriticalSuccess
	case end == Win:
		return Success
	case critical:
		return CriticalFailure
	}
	return Failure
}

// worth is what a taken face counts for: no more than several dice can give.
func (r *Rules) worth(take int) int {
	if r.Test.Die.several == nil {
		return take
	}
	return min(take, r.Test.Die.Highest())
}

// Resolve makes a test (COC pp. 34-37).
func (r *Rules) Resolve(in *Test, roll dice.Roller) Result {
	if in.Waived {
		return Result{Outcome: in.Given}
	}
	defer dice.HandTo(roll, in.Who).Back()
	out := Result{Help: r.Helped(in.Helpers, in.HelpTimes, roll)}
	if in.Take == 0 {
		out.Throw = r.Throw(&in.Side, &forTest, roll)
	} else {
		out.boost(&in.Side, &forTest, roll)
	}
	difficulty := in.Difficulty
	if in.Resister != nil {
		out.Resisted = r.Throw(in.Resister, &forRival, roll)
		difficulty = out.Resisted.Rolled() + in.Resister.Terms.Sum()
	}
	if in.Duel {
		in = new(*in)
		in.theirs = r.read(&out.Resisted)
	}
	if in.Redo != nil && in.Take == 0 {
		out.replaced = r.redo(in.Redo, &in.Side, &out.Throw, r.versus(in, in.Terms.Sum()+out.Help.Bonus-difficulty), roll)
	}
	if in.Foil != nil && in.Take == 0 {
		out.foiled = r.foil(in.Foil, &in.Side, &out.Throw, r.versus(in, in.Terms.Sum()+out.Help.Bonus-difficulty), roll)
	}
	face, total := r.readFor(in, &out.Throw), out.Rolled()+r.worth(in.Take)+in.Terms.Sum()+out.Help.Bonus
	plain, lucky := r.judge(in, &out.Throw, total-difficulty), r.judge(in, &out.Throw, total+r.bestLuck(&in.Side)-difficulty)

	out.reading, out.Total, out.Outcome, out.lowest = face, total, plain, r.NaturalFailure(&out.Throw)
	out.LuckSpent = r.spendsLuck(in.Luck, face, luckEffect{
		saves:   plain < Success && lucky >= Success,
		changes: lucky != plain || in.Open && face == byTheTotal,
		offer: func() i18n.Phrase {
			if in.Open {
				return openOffer.With(total)
			}
			return r.offerLuck(&in.Side, total, difficulty, in.word(plain), in.word(lucky))
		},
	}, roll)
	if out.LuckSpent {
		out.luck = r.RollLuck(in.LuckFaces, roll)
		out.Total += out.luck.Value
		out.Outcome = r.judge(in, &out.Throw, out.Total-difficulty)
	}
	out.Margin = out.Total - difficulty
	if in.Resister != nil && in.VsLuck > Never {
		r.resistWithLuck(in, &out, roll)
	}
	if rescues(in.Redo) && !out.Passed() {
		out.replaced = r.rescue(in.Redo, &in.Side, out.Throw, in.word(out.Outcome), roll)
		if out.replaced != nil {
			out.Outcome++
			out.reading, out.lowest = byTheTotal, false
		}
	}
	out.reacted = in.reactions.to(Tested{out.Passed(), out.Natural, out.Total, out.Margin}, roll)
	return out
}

// resistWithLuck has the resister decide on a point, once the tester has.
func (r *Rules) resistWithLuck(in *Test, out *Result, roll dice.Roller) {
	defer dice.HandTo(roll, in.Resister.Who).Back()
	plain, lucky := out.Outcome, r.gradeFor(in, out.reading, out.Margin-r.bestLuck(in.Resister))
	ours, theirs := out.Total, out.Total-out.Margin
	out.VsLuckSpent = r.spendsLuck(in.VsLuck, r.read(&out.Resisted), luckEffect{
		saves:   plain >= Success && lucky < Success,
		changes: lucky != plain,
		offer: func() i18n.Phrase {
			return r.offerLuck(in.Resister, theirs, ours, in.word(plain), in.word(lucky))
		},
	}, roll)
	if out.VsLuckSpent {
		out.vsLuck = r.RollLuck(in.Resister.LuckFaces, roll)
		out.Margin -= out.vsLuck.Value
		out.Outcome = r.gradeFor(in, out.reading, out.Margin)
	}
}

func (in *Test) word(outcome Outcome) report.Word {
	if in.Words != nil {
		return in.Words[outcome]
	}
	return Outcomes[outcome]
}

// Against returns what a test that has been made comes to, for another difficulty.
func (r *Rules) Against(in *Test, out *Result, difficulty int) Outcome {
	outcome := r.judge(in, &out.Throw, out.Total-difficulty)
	if rescues(in.Redo) && out.replaced != nil && outcome < Success {
		outcome++
	}
	return outcome
}

// Reuse returns what the dice of a test that has been made come to in another.
func (r *Rules) Reuse(in, made *Test, out Result) Result {
	out.Total += in.Terms.Sum() - made.Terms.Sum()
	out.Margin = out.Total - in.Difficulty
	out.reading, out.Outcome = r.readFor(in, &out.Throw), r.judge(in, &out.Throw, out.Margin)
	out.replaced, out.foiled, out.VsLuckSpent = nil, nil, false
	return out
}
