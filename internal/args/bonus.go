package args

import (
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	bonus     = i18n.Text{EN: "bonus", FR: "bonus"}
	malus     = i18n.Text{EN: "penalty", FR: "malus"}
	bonusHelp = i18n.Text{EN: "add this to the total; may be repeated", FR: "ajoute ce bonus ou malus au total ; répétable"}
)

// Bonus declares --bonus, which every test takes, and which always adds.
func Bonus(terms *report.Terms) Flag { return Bonuses("bonus", terms, bonusHelp).Short('b') }

// Bonuses declares a flag that adds a term each time that it is given.
func Bonuses(name string, terms *report.Terms, help i18n.Text) Flag {
	return Numbers(name, help, func(n int) {
		source := bonus
		if n < 0 {
			source = malus
		}
		*terms = append(*terms, report.Term{Value: n, Source: source})
	})
}
