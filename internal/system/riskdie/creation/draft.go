package creation

import (
	"cmp"
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	forName       = dice.Purpose{ID: "name", Name: i18n.Text{EN: "name", FR: "nom"}}
	forRace       = dice.Purpose{ID: "race", Name: i18n.Text{EN: "race", FR: "race"}}
	forPath       = dice.Purpose{ID: "path", Name: i18n.Text{EN: "path", FR: "voie"}}
	forAttributes = dice.Purpose{ID: "attributes", Name: i18n.Text{EN: "attributes", FR: "attributs"}}
	forAptitudes  = dice.Purpose{ID: "aptitudes", Name: i18n.Text{EN: "aptitudes", FR: "aptitudes"}}
	forBackground = dice.Purpose{ID: "background", Name: i18n.Text{EN: "background", FR: "vécu"}}
	forExperience = dice.Purpose{ID: "experience", Name: i18n.Text{EN: "experience", FR: "expérience"}}
)

// draft is a character in the making.
type draft struct {
	*subject
	order         *order
	roll          dice.Roller
	first         trait.Path
	highest       int
	spent, bought int // XP, and attribute points
	taken         []offer
	noNewMagic    bool

	// For a character who already has a sheet: its techniques, and its new text.
	known   map[string]*character.Technique
	revised i18n.Text
}

// below draws a number from 0 to n-1. It rolls no die if there is no choice.
func below(roll dice.Roller, n int, why *dice.Purpose) int {
	if n <= 1 {
		return 0
	}
	return roll.Die(n, why) - 1
}

// takeOne draws an item out of a list.
func takeOne[T any](roll dice.Roller, all *[]T, why *dice.Purpose) T {
	i := below(roll, len(*all), why)
	item := (*all)[i]
	*all = slices.Delete(*all, i, i+1)
	return item
}

// newDraft starts in a path, and buys the talents asked for with the ranks that they need.
func (r *Rules) newDraft(in *order, first trait.Path) draft {
	d := draft{order: in, first: first, subject: &subject{Rules: r, Sheet: &character.Sheet{
		Attributes: map[trait.Attribute]int{}, Aptitudes: map[trait.Aptitude]int{},
		Paths:   map[trait.Path]int{first: r.Creation.Paths.Start},
		Talents: map[string]int{}, Techniques: map[string]*character.Technique{}, Expertise: map[string]int{},
	}}}
	d.learnWanted()
	return d
}

// bestPath returns the path of the highest rank, or the given one if none passes it.
func (d *draft) bestPath(path trait.Path) trait.Path {
	for other := range trait.PathCount {
		if d.Paths[other] > d.Paths[path] {
			path = other
		}
	}
	return path
}

func (d *draft) learnWanted() {
	// Generic talents come last, to lean on the best path that the others leave.
	generic := func(t talent.Ranked) int { return report.BoolOf(t.Value.Path == nil).Int }
	byGeneric := func(a, b talent.Ranked) int { return generic(a) - generic(b) }
	for _, t := range slices.SortedStableFunc(slices.Values(d.order.wanted), byGeneric) {
		path := *cmp.Or(t.Value.Path, new(d.bestPath(d.first)))
		need := max(t.Needs(), d.Paths[path])
		d.spent += climb(d.Creation.Paths.Cost, d.Paths[path], need) + d.Creation.talentCost(t.Value, 0, t.Rank)
		d.Paths[path] = need
		d.train(t)
	}
}

func (d *draft) train(t talent.Ranked) {
	delete(d.Talents, t.ID)
	d.talents = slices.DeleteFunc(d.talents, func(other talent.Ranked) bool { return other.ID == t.ID })
	if t.Rank > 0 {
		d.Talents[t.ID] = t.Rank
		d.talents = append(d.talents, t)
	}
}

// draw makes a character (LSS, "Les personnages").
func (r *Rules) draw(in *order, roll dice.Roller) draft {
	if in.veteran != nil {
		return r.advance(in, roll)
	}
	race := dice.Pick(in.races, &forRace, roll)
	d := r.newDraft(in, dice.Pick(in.paths, &forPath, roll))
	d.roll, d.Race, d.Name = roll, race.ID, in.name
	d.highest = r.Creation.highest(race.Value)
	if in.name == "" && len(r.Creation.Names) > 0 {
		d.Name = dice.Pick(r.Creation.Names, &forName, roll)
	}
	b, _ := race.Value.Birth() // the order has been checked
	d.drawAttributes(&b)
	d.drawAptitudes(&b)
	d.drawBackground()
	priced := func() audit { return d.auditAs(&b) }
	d.spend(priced)
	d.ensureSpell(priced)
	d.nameTechniques()
	return d
}

// drawAttributes puts weaknesses outside the first path, and favours its two attributes.
func (d *draft) drawAttributes(b *trait.Birth) {
	var own, others []trait.Attribute
	for attribute := range trait.AttributeCount {
		if trait.Path(attribute.Gauge()) == d.first {
			own = append(own, attribute)
		} else {
			others = append(others, attribute)
		}
	}
	rules := d.Creation.Attributes
	negative := below(d.roll, rules.Negative+1, &forAttributes)
	for range negative {
		d.Attributes[dice.Pick(others, &forAttributes, d.roll)]--
	}
	strong := slices.Concat(own, own, slices.DeleteFunc(others, func(a trait.Attribute) bool { return d.Attributes[a] < 0 }))
	for range rules.Points + negative {
		d.Attributes[dice.Pick(strong, &forAttributes, d.roll)]++
	}
	for i, modifier := range b.Attributes {
		d.Attributes[trait.Attribute(i)] += modifier
	}
}

func (d *draft) drawAptitudes(b *trait.Birth) {
	start := dice.Pick(d.Creation.Aptitudes.Starts, &forAptitudes, d.roll)
	racial := slices.Repeat([]int{1}, b.Free)
	for _, points := range [][]int{start, racial} {
		left := []trait.Aptitude{trait.BAT, trait.COM, trait.MOU, trait.MAN, trait.PER, trait.RAI}
		for _, n := range points {
			d.Aptitudes[takeOne(d.roll, &left, &forAptitudes)] += n
		}
	}
	for i, modifier := range b.Aptitudes {
		d.Aptitudes[trait.Aptitude(i)] = max(0, min(d.Aptitudes[trait.Aptitude(i)]+modifier, d.highest))
	}
}

// drawBackground completes the specialties, then adds one field known and one not.
func (d *draft) drawBackground() {
	c := d.Creation
	d.Specialties, d.Flaws = slices.Clone(d.order.specialties), d.order.flaws
	var left []string
	for _, domain := range d.order.domains {
		same := func(name string) bool { return talent.Field(d.pack, name).ID == domain.ID }
		if !slices.ContainsFunc(slices.Concat(d.Specialties, d.Flaws), same) {
			left = append(left, domain.ID)
		}
	}
	unasked := d.order.specialties == nil && d.Flaws == nil
	if unasked && len(left) > 0 && dice.Pick([]bool{false, true}, &forBackground, d.roll) {
		d.Flaws = []string{takeOne(d.roll, &left, &forBackground)}
	}
	for len(d.Specialties) < c.Specialties+c.ForAFlaw*len(d.Flaws) && len(left) > 0 {
		d.Specialties = append(d.Specialties, takeOne(d.roll, &left, &forBackground))
	}
	for _, sign := range []int{1, -1}[:min(2, len(left))] {
		name := takeOne(d.roll, &left, &forBackground)
		d.Expertise[name] = sign * (1 + below(d.roll, c.Expertise, &forBackground))
	}
}
