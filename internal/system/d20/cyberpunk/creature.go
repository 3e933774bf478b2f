package cyberpunk

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
)

// creaturePaths add to rolls and not to the sheet, since a stat block may give its DEF and its initiative outright (COC p. 261).
var creaturePaths = []string{"cybercreatures", "meta-creatures"}

// showEnhancements counts those paths in the keys def and init, as part of the sheet.
func showEnhancements(e character.Editor, facts []sheet.Fact) []sheet.Fact {
	defence := e.Against(character.Query{Tags: []ability.Tag{combat.AttackTag}, Reads: ability.TheDEF})
	speed := e.Mods(character.Query{Tags: []ability.Tag{"roll-initiative"}, Reads: ability.TheDie})
	added := map[string]report.Terms{
		"def":  enhancements(&e.Actor, &defence, func(v *ability.Values) int { return v.DEF }),
		"init": enhancements(&e.Actor, &speed, func(v *ability.Values) int { return v.Bonus }),
	}
	for i, fact := range facts {
		if terms := added[fact.Key]; terms != nil {
			facts[i].Value = report.IntOf(fact.Value.Int + terms.Sum())
		}
	}
	return facts
}

func enhancements(a *character.Actor, m *character.Mods, figure func(*ability.Values) int) (terms report.Terms) {
	for _, e := range m.Counted {
		n := figure(e.Values(a))
		terms = terms.If(n != 0 && slices.Contains(creaturePaths, e.By.Path), n, e.Source())
	}
	return terms
}
