package superhuman

import (
	"alea/internal/action"
	"alea/internal/system/d20/character"
)

// holyGround is the state in which a demon does not regenerate.
const holyGround = "lieu-saint"

// owes calls for the test of a vampire who has not drunk (COC p. 190).
func owes(a *character.Actor) []action.FollowUp {
	if a.Counts.Get(sated) >= 0 {
		return nil
	}
	return []action.FollowUp{{As: a.ID, Words: []string{"blood-thirst"}}}
}

// pass lets each kind heal as far as a period is long enough for (COC pp. 164, 179-180, 191).
func pass(a *character.Actor, period action.Period) {
	if period < action.WholeScene || a.Dead {
		return
	}
	a.Counts = a.Counts.With(bloodied, 0)
	forget(a, paidFor, comboBy, comboOn, comboSeen)
	if period != action.Day {
		return
	}
	if a.Rank(vampirePath) > 0 {
		a.Counts = a.Counts.With(sated, max(a.Counts.Get(sated), 0)-1)
	}
	regenerates := a.Rank(werewolfPath) > 0 || a.Rank(demonPath) > 0 && !a.Has(holyGround)
	if regenerates && a.HP > 0 {
		a.Regain(a.HPMax)
		a.Cure()
	}
}
