package checks

import (
	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
)

// foil has an opponent's ability replace a side's die, and returns the throw that is gone, or nil.
// Unasked, it does so where that lessens a success.
func (r *Rules) foil(by *ability.Bound, side *Side, throw *Throw, judge func(Throw) prospect, roll dice.Roller) *Throw {
	defer dice.HandTo(roll, "").Back() // the choice is not the side's
	first, plain := *throw, judge(*throw)
	next := first.showing(min(by.Face(), r.Test.Die.Highest()), side)
	wanted := plain.outcome >= Success && judge(next).outcome < plain.outcome
	offer := func() i18n.Phrase {
		return redoOffer.With(shownThrow{r, first}, plain.word.Name.Lower(), by.Source())
	}
	if !dice.Confirm(roll, offer, wanted) {
		return nil
	}
	*throw = next
	return &first
}

// threatening is facing as the other side sees it, for whom a tie is better than a loss and worse than a win.
func (r *Rules) threatening(other Throw, lead int) func(Throw) prospect {
	return func(t Throw) prospect {
		end, critical := r.settle(r.read(&t), r.read(&other), t.Rolled()+lead-other.Rolled())
		return prospect{[...]Outcome{Loss: Failure, Tie: Success, Win: CriticalSuccess}[end], standing(end, critical)}
	}
}

// unfoiled tells the effect that would have replaced a die, if that die is not gone.
func unfoiled(gone *Throw) func(*ability.Bound) bool {
	return func(e *ability.Bound) bool { return gone == nil && e.Against && e.Face() > 0 }
}

// Unfoiled reports whether an opponent's effect would have replaced the die, and has not.
func (out *Result) Unfoiled(e *ability.Bound) bool { return unfoiled(out.foiled)(e) }
