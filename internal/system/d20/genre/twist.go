package genre

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/people"
)

// PlainTwist is the part of a combat.Twist that leaves an attack as it is.
type PlainTwist struct{}

// Flags declares none.
func (PlainTwist) Flags(*combat.Attack, *people.Person) []args.Flag { return nil }

// Tags adds none.
func (PlainTwist) Tags(_ *combat.Attack, q character.Query) []ability.Tag { return q.Tags }

// Check refuses nothing.
func (PlainTwist) Check(*combat.Attack) error { return nil }

// Land leaves a hit to the usual rule.
func (PlainTwist) Land(*combat.Attack, combat.Impact, dice.Roller) combat.Landing { return nil }

// Keys adds none.
func (PlainTwist) Keys(*combat.Attack) []report.Key[combat.Result] { return nil }

// Tell says nothing.
func (PlainTwist) Tell(*combat.Attack, *combat.Result) []report.Block { return nil }

// Minds is true, which is always right. A twist that never reads the die or the damage
// can return false, and so speed a fight's odds up.
func (PlainTwist) Minds(*combat.Attack) bool { return true }
