package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	defNowTitle  = i18n.Text{EN: "DEF in force", FR: "DEF actuelle"}
	initNowTitle = i18n.Text{EN: "init in force", FR: "init actuelle"}
)

// Guarding is what the character's present state adds to its DEF against any attack.
func (a *Actor) Guarding() report.Terms {
	return a.Against(Query{Tags: []ability.Tag{Attacking}, Reads: ability.TheDEF}).Guard.DEF
}

// Hastening is what abilities add to initiative in the character's present state, by any of some tags.
func (a *Actor) Hastening(tags ...ability.Tag) report.Terms {
	m := a.Mods(Query{Tags: tags, Reads: ability.TheDie})
	terms, _ := m.Bonuses(a, func(e *ability.Bound) bool { return slices.ContainsFunc(tags, e.Names) })
	return terms
}

func (e Editor) defFacts() []sheet.Fact {
	return inForce(e.worked.def, e.Guarding(), "def", defTitle, defNowTitle)
}

func (e Editor) initFacts() []sheet.Fact {
	tags := []ability.Tag{Initiative}
	if e.rules.Characters.Initiative != "" {
		tags = append(tags, initiative.Name)
	}
	return inForce(e.worked.init, append(e.Slowing(), e.Hastening(tags...)...), "init", initTitle, initNowTitle)
}

// inForce words a figure as it now stands. Its key keeps the sheet's value, and a second key has the present one.
func inForce(f figure, changes report.Terms, key string, title, nowTitle i18n.Text) []sheet.Fact {
	own := f.fact(key, title)
	now := sheet.Fixed(key+"_now", nowTitle, f.value()+changes.Sum(), nil)
	now.Quiet = true
	if slices.ContainsFunc(changes, func(t report.Term) bool { return t.Value != 0 }) {
		base := f.Itemised()
		if base == nil || f.Sum() != f.value() {
			base = report.Say(f.value())
		}
		own.Shown, own.Why = now.Shown, i18n.Join[i18n.Phrase]("", base, changes)
	}
	own.Brief = sheet.Fixed(key, title, now.Value.Int, nil).Listed().Brief
	return []sheet.Fact{own, now}
}
