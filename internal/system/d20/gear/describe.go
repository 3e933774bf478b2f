package gear

import (
	"cmp"
	"slices"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
)

var (
	dodgeRemark      = i18n.Text{EN: "DEX %d halves", FR: "DEX %d pour moitié"}
	resistRemark     = i18n.Text{EN: "CON %d or %s", FR: "CON %d ou %s"}
	resistPlusRemark = i18n.Text{EN: "CON %d + damage or %s", FR: "CON %d + DM ou %s"}
	deathRemark      = i18n.Text{EN: "dead", FR: "mort"}
	woundRemark      = i18n.Text{EN: "serious wound", FR: "blessure grave"}
	passedRemark     = i18n.Text{EN: "on a pass, %s", FR: "sur une réussite, %s"}
)

// Describer words effects before they are rolled, with each condition under
// the name that a pack gives it.
type Describer struct {
	Pack *pack.Pack

	err error // for the first condition that the pack lacks
}

// Effect returns a remark for each part of an effect.
func (d *Describer) Effect(e Effect) []i18n.Phrase {
	resist, passed := resistRemark, d.Fate(e.Resist.Passed)
	if e.Resist.PlusDamage {
		resist = resistPlusRemark
	}
	return slices.Concat(
		i18n.If(e.Dodge > 0, dodgeRemark.With(e.Dodge)),
		d.Fate(Fate{Inflicts: e.Inflicts}),
		i18n.If(e.Resist.Difficulty > 0, resist.With(e.Resist.Difficulty, i18n.Join(", ", d.Fate(e.Resist.Failed)...))),
		i18n.If(len(passed) > 0, passedRemark.With(i18n.Join(", ", passed...))),
	)
}

// Fate returns a remark for each part of a fate.
func (d *Describer) Fate(f Fate) []i18n.Phrase {
	remarks := append(i18n.If(f.Kills, deathRemark), i18n.If(f.Wounds, woundRemark)...)
	for _, a := range f.Inflicts {
		item, err := condition.List.Find(d.Pack, a.Condition)
		d.err = cmp.Or(d.err, err)
		words := slices.Concat(
			[]i18n.Phrase{item.Name},
			i18n.If(a.Lasts.Time.Expr != nil, a.Lasts),
			i18n.If(a.Until != clock.PutRight, clock.Untils[a.Until].Name),
		)
		remarks = append(remarks, i18n.Join(" ", words...))
	}
	return remarks
}

// Catalogue is a catalogue whose rows need the pack, for example to name the conditions
// that its entries inflict.
type Catalogue[T any] struct {
	catalogue.Of[T]
	Row func(*T, *Describer) (figures, remarks []i18n.Phrase)
}

// Table returns the catalogue as a GM reads it. It refuses an entry that names
// a condition which the pack lacks.
func (c *Catalogue[T]) Table(p *pack.Pack) (catalogue.Table, error) {
	plain, d := c.Of, &Describer{Pack: p}
	plain.Row = func(entry *T) (figures, remarks []i18n.Phrase) { return c.Row(entry, d) }
	table, err := plain.Table(p)
	return table, cmp.Or(err, d.err)
}
