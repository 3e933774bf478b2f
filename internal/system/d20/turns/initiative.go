package turns

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/initiative"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

// inInitiative has conditions count in a house rule's @init, and abilities add to its roll.
func inInitiative(p *pack.Pack) (initiative.System, error) {
	adds := func(c *sheet.Character, figures map[string]int) (report.Terms, ability.Boosts, error) {
		rules, err := action.Load[character.Rules](p)
		if err != nil {
			return nil, nil, err
		}
		a, err := rules.Read(c)
		if err != nil {
			return nil, nil, err
		}
		figures["init"] = a.Init + a.Slowing().Sum()
		m := a.Mods(character.Query{Tags: []ability.Tag{initiative.Name, character.Initiative}, Reads: ability.TheDie})
		return m.Terms, m.Boosts, nil
	}
	return initiative.System{EachRound: p.RuleText("characters.initiative_roll"), Adds: adds}, nil
}

// unrolled is what abilities add to initiative in the character's present state. A pack's
// own dice count that for themselves.
func (r Rules) unrolled(a *character.Actor) report.Terms {
	if house, err := action.Load[initiative.Rules](r.pack); err != nil || house.Rolled() {
		return nil
	}
	return a.Hastening(character.Initiative)
}
