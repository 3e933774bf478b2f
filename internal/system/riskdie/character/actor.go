// Package character holds an LSS character: what its sheet implies, what play
// changes, and what both bring to a roll. It imports no rule.
package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/risk"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Actor is a character as it now stands. One that only flags describe has no ID.
type Actor struct {
	ID, Name string
	*Profile
	Body

	party *sheet.Party // nil outside a game
}

// Profile is all that a sheet implies, which play leaves alone.
type Profile struct {
	Sheet *Sheet
	NPC   bool
	Foe   Foe
	Race  catalogue.Item[trait.Race]
	Size  int

	// A simple NPC has its difficulty for a score in everything (LSS, "PNJ et système").
	Simple     bool
	Difficulty int
	Dice       []risk.Die // nil for any

	Attributes [trait.AttributeCount]int
	Aptitudes  [trait.AptitudeCount]int
	Paths      [trait.PathCount]int
	Rows       [gauge.KindCount]gauge.Rows

	Talents []talent.Ranked
	Kit     ability.Kit
	Ranks   [talent.KnackCount]int

	Weapons                     []catalogue.Item[gear.Weapon]
	Armour, Enchantment, Shield int

	// Gauges is nil only for someone who has no rows.
	Gauges *gauge.Rules

	rules   *Rules                        // nil without a sheet
	sources map[talent.Knack]report.Terms // of each rank

	reminders []reminder
}

// Figure gives a variable of an ability's formula.
func (p *Profile) Figure(name string) int {
	if i := slices.Index(trait.Attributes.IDs(), name); i >= 0 {
		return p.Attributes[i]
	}
	if i := slices.Index(trait.Aptitudes.IDs(), name); i >= 0 {
		return p.Aptitudes[i]
	}
	return p.Paths[slices.Index(trait.Paths.IDs(), name)]
}

// Encumbrance is the penalty of armour and shield (LSS, "Armures", "Bouclier").
// The GM judges which actions suffer it.
func (p *Profile) Encumbrance() int { return min(0, p.Ranks[talent.Turtle]-p.Armour-p.Shield) }

// WeaponIDs returns the id of each weapon.
func (p *Profile) WeaponIDs() (ids []string) {
	for _, weapon := range p.Weapons {
		ids = append(ids, weapon.ID)
	}
	return ids
}

// Unarmed returns what the character strikes with for want of a weapon.
func (p *Profile) Unarmed() (catalogue.Item[gear.Weapon], error) {
	return gear.Weapons.Find(p.rules.pack, p.rules.Sequence.Unarmed)
}

// Limit is the highest rank that the sheet or its race allows, or 0 if neither says.
func (p *Profile) Limit() int {
	switch {
	case p.Sheet == nil:
		return 0
	case p.Sheet.PowerLimit == 0 && p.Race.Entry != nil:
		return p.Race.Value.PowerLimit
	}
	return p.Sheet.PowerLimit
}

// Casting judges a spell by the character's talents. Its path may be unknown.
func (p *Profile) Casting(path *trait.Path, effect talent.Effect) talent.Casting {
	if p.rules == nil {
		return talent.Casting{}
	}
	return talent.Cast(p.rules.pack, p.Talents, path, effect)
}

// Gauge returns one of the three gauges, with its losses.
func (a *Actor) Gauge(kind gauge.Kind) gauge.Gauge {
	return gauge.Gauge{Rows: a.Rows[kind]}.Lose(a.Lost[kind])
}

// Penalty is what a gauge's full rows take from its attributes.
func (a *Actor) Penalty(kind gauge.Kind) int {
	if a.Lost[kind] == 0 || a.Rows[kind] == nil {
		return 0
	}
	return a.Gauges.Penalty(a.Gauge(kind), a.Ranks[talent.Relief(kind)])
}

// Power returns the gauge of epic techniques, which is empty without an ultimate talent.
func (a *Actor) Power() gauge.Gauge {
	ultimates := min(a.Ranks[talent.Ultimate], a.Gauges.Power.Talents)
	return a.Gauges.PowerGauge(ultimates, a.Ranks[talent.OverTheTop]).Lose(a.PowerLost)
}

// Left returns what a store still holds. PO are below 0 for someone who has reacted
// with none (LSS, "Réaction").
func (a *Actor) Left(store talent.Store) int {
	if store == talent.Power {
		return a.Power().Left()
	}
	kind := gauge.Kind(store)
	if kind == gauge.Opportunity {
		return a.Gauge(kind).Max() - a.Lost[kind]
	}
	return a.Gauge(kind).Left()
}

var isDead = i18n.Text{EN: "dead", FR: "mort"}

// spent reports whether a gauge is known to be used up.
func (a *Actor) spent(kind gauge.Kind) bool { return a.Rows[kind] != nil && a.Gauge(kind).Out() }

// Down says why the character can do nothing at all, or nil.
func (a *Actor) Down() i18n.Phrase {
	switch {
	case a.Dead:
		return isDead
	case a.Felled, a.spent(gauge.Health):
		return gauge.Ends[gauge.Health]
	case a.spent(gauge.Energy):
		return gauge.Ends[gauge.Energy]
	}
	return nil
}

// Unable says why the character has no action and loses its turn, or nil.
func (a *Actor) Unable() i18n.Phrase {
	if a.Down() == nil && a.Surprise != Alert {
		return a.Surprise.phrase()
	}
	return a.Down()
}

// Helpless says why the character cannot even react, or nil (LSS, "La surprise").
func (a *Actor) Helpless() i18n.Phrase {
	if a.Surprise == Total {
		return a.Unable()
	}
	return a.Down()
}
