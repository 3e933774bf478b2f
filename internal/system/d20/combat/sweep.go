package combat

import (
	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var beyondSweep = i18n.Text{
	EN: "--then: %s does not reach %s; name another target, or remove it",
	FR: "--then : %s n'atteint pas %s ; nommez une autre cible, ou retirez l'option",
}

// sweep is one die that serves against two targets (COC pp. 125, 300).
type sweep struct {
	first *Result // the attack whose die this one keeps, or nil
	// def, if not 0, is the DEF that both must reach, because of an ability.
	def int
	by  *ability.Bound
}

// planSweep settles the DEF that an attack shares with the next, which has been counted.
func (a *Attack) planSweep(next *Attack) error {
	by := a.Mods.Granting(character.SameRoll)
	if by == nil {
		return nil
	}
	if !next.Mods.Is(character.SameRoll) {
		return beyondSweep.With(by.Source(), next.Target.Name)
	}
	if more := a.Mods.Setting(character.SharedDEF, -1); more >= 0 {
		a.sweep = sweep{def: max(a.Test.Difficulty, next.Test.Difficulty) + more, by: by}
		a.raiseDEF()
	}
	return nil
}

func (a *Attack) raiseDEF() {
	if short := a.sweep.def - a.Test.Difficulty; a.sweep.by != nil && short > 0 {
		a.defence.terms = a.defence.terms.Plus(short, a.sweep.by.Source())
		a.Test.Difficulty = a.sweep.def
	}
}

// sweptAfter has an attack keep the die of the first, if that rolled one.
func (a *Attack) sweptAfter(first *Result) {
	a.sweep = first.attack.sweep
	if !first.attack.Test.Waived {
		a.sweep.first = first
	}
}
