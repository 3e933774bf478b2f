package combat

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Light is how well the attacker sees.
type Light int

// The lights.
const (
	Daylight Light = iota
	Dim
	Dark
	gloom // darkness, to eyes that see in it as others do in dim light
)

var lights = []report.Word{
	Daylight: {ID: "day", Name: i18n.Text{EN: "day", FR: "jour"}},
	Dim:      {ID: "dim", Name: i18n.Text{EN: "dim light", FR: "pénombre"}},
	Dark:     {ID: "dark", Name: i18n.Text{EN: "darkness", FR: "noir"}},
}

// look settles what the attacker sees, and blinds one who sees nothing (COC pp. 41, 171).
// A target at no given distance is within any sight.
func (r *Rules) look(a *Attack) error {
	a.seen = a.Light
	if a.Light == Daylight {
		return nil
	}
	light := character.Unlit
	if a.Light == Dim {
		light = character.Dim
	}
	eyes := a.Attacker.Mods(character.Query{
		Skill: a.skill(), Tags: []ability.Tag{AttackTag, light}, Reads: ability.TheDie | ability.Declared, Use: a.Query.Use,
	})
	within := func(sight ability.Setting) bool { return eyes.Farthest(a.Attacker, sight) >= max(a.Shot.Distance, 1) }
	switch {
	case within(character.DaySight):
		a.seen = Daylight
	case a.Light == Dim || a.Shot.Scope:
	case (within(character.DarkSight) || eyes.Ignores(character.ByDark)) && !a.Attacker.Has(inTheDark):
		a.seen = gloom
	default:
		blinded, err := r.tests.Basics.Condition(inTheDark)
		if err != nil {
			return err
		}
		a.Attacker = new(*a.Attacker)
		a.Attacker.Given.Conditions = slices.Clone(a.Attacker.Given.Conditions)
		a.Attacker.Given.Conditions.Add(blinded)
	}
	return nil
}
