package pool

import "alea/internal/dice"

// Strain is what a madness roll does, from worst to best.
type Strain int

// The outcomes of a madness roll.
const (
	Lost Strain = iota
	Shaken
	Steady
	Eased
)

// MadnessRoll is one roll of the madness die alone.
type MadnessRoll struct {
	Face          int // 0 if there was no roll
	Before, After int
	Outcome       Strain
}

// rollMadness raises madness on a face above it (Cthulhu Dark, "Folie",
// "Devenir fou").
func (r *Rules) rollMadness(madness int, why *dice.Purpose, roll dice.Roller) MadnessRoll {
	face := roll.Band(r.Pool.Die, []int{madness + 1}, why)
	out := MadnessRoll{Face: face, Before: madness, After: madness, Outcome: Steady}
	if out.Face > madness {
		out.After, out.Outcome = min(madness+r.Madness.Step, r.Madness.Limit), Shaken
	}
	if out.After == r.Madness.Limit {
		out.Outcome = Lost
	}
	return out
}

// suppress lowers madness on a face below it, and never raises it (Cthulhu
// Dark, "Supprimer le savoir").
func (r *Rules) suppress(madness int, why *dice.Purpose, roll dice.Roller) MadnessRoll {
	out := MadnessRoll{Face: roll.Die(r.Pool.Die, why), Before: madness, After: madness, Outcome: Steady}
	if out.Face < madness {
		out.After, out.Outcome = max(madness-r.Madness.Step, 1), Eased
	}
	return out
}
