package combat

import (
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/system/d20/checks"
)

// abridge spares the odds of an attack, when little of it is read, the differences that come to nothing.
func (r *Rules) abridge(a *Attack, reading action.Reading) {
	if reading == action.Everything || a.Mods.Late != nil || a.Mods.Guard.Late != nil {
		return
	}
	a.gist = !slices.ContainsFunc(a.twists, func(twist Twist) bool { return twist.Minds(a) })
	if a.gist && reading == action.OnlyChanges {
		a.Blow.Enough = r.Harm.Enough(&a.Target, a.Strike)
	}
}

// gist is what the rest of an attack reads of its test, where no effect waits for the die.
type gist struct {
	outcome            Outcome
	luck, vsLuck       bool
	falters, vsFalters bool
}

func (r *Rules) test(a *Attack, roll dice.Roller) checks.Result {
	if first := a.sweep.first; first != nil && !a.Test.Waived {
		return r.tests.Reuse(&a.Test, &first.attack.Test, first.Result)
	}
	if !a.gist {
		return r.tests.Resolve(&a.Test, roll)
	}
	return odds.Alike(roll, func(roll dice.Roller) (gist, checks.Result) {
		out := r.tests.Resolve(&a.Test, roll)
		return gist{outcomeOf(&a.Test, &out), out.LuckSpent, out.VsLuckSpent, out.Falters, out.Resisted.Falters}, out
	})
}
