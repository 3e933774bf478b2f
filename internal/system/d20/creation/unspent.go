package creation

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

var (
	toSpend       = i18n.Text{EN: "to spend", FR: "à dépenser"}
	stillToSpend  = i18n.Text{EN: "%s to spend", FR: "%s à dépenser"}
	abilityPoints = i18n.Plural{
		One:   i18n.Text{EN: "%d ability point", FR: "%d point de capacité"},
		Other: i18n.Text{EN: "%d ability points", FR: "%d points de capacité"},
	}
	attackPoints = i18n.Plural{
		One:   i18n.Text{EN: "%d attack point", FR: "%d point d'attaque"},
		Other: i18n.Text{EN: "%d attack points", FR: "%d points d'attaque"},
	}
)

// resume returns a sheet's career with every path, those that only a genre judges included.
func (r *Rules) resume(written *character.Sheet) (career, error) {
	brackets, err := r.brackets()
	if err != nil {
		return career{}, err
	}
	c, err := r.read(written, bracket(brackets, written.Age))
	if err != nil {
		return c, err
	}
	for _, name := range sortedKeys(written.Paths) {
		s, err := r.outlined(name, written.Paths[name])
		if err != nil {
			return c, err
		}
		c = c.with(s)
	}
	return c, nil
}

// baseAttacks returns a sheet's base attacks, and the points that it has yet to add to them
// (COC pp. 17, 57). A sheet that gives none has no points left, as they are placed by default.
func (c career) baseAttacks(written map[character.Style]int) (bases [styles]int, left int) {
	bases, left = c.stock().Bases(), c.characters.AttackPoints(c.level)
	if written == nil {
		return bases, 0
	}
	if c.profile.Entry == nil {
		left += *cmp.Or(c.kin().Attack, new(0))
	}
	room := 0
	for style, base := range bases {
		if n, given := written[character.Style(style)]; given {
			bases[style] = n
			left -= n - base
		}
		room += max(0, c.mostAttack(base)-bases[style])
	}
	return bases, max(0, min(left, room))
}

// unspent tells of the points that a sheet has left. The party's list says so too, unless
// the sheet has no paths at all, as one for a single evening may not.
func unspent(p *pack.Pack, written *character.Sheet) (facts []sheet.Fact) {
	r, err := action.Load[Rules](p)
	if err != nil {
		return nil // judge tells why
	}
	c, err := r.resume(written)
	if err != nil || c.family == "" {
		return nil
	}
	_, attacks := c.baseAttacks(written.BaseAttack)
	left := func(key string, n int, points i18n.Plural) sheet.Fact {
		f := sheet.Fact{Key: key, Title: toSpend, Value: report.IntOf(n), Shown: points.Of(n), Quiet: n == 0}
		if n > 0 && written.Paths != nil {
			f.Brief = stillToSpend.With(f.Shown)
		}
		return f
	}
	return []sheet.Fact{
		left("points_left", max(0, c.points()-c.spent()), abilityPoints),
		left("attack_points_left", attacks, attackPoints),
	}
}
