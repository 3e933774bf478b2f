package creation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/dice"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// offer is something that experience buys.
type offer struct {
	cost       int
	take, undo func()
}

// step is the offer of one more of something.
func step(cost int, add func(n int)) offer {
	return offer{cost, func() { add(1) }, func() { add(-1) }}
}

func (d *draft) affords(cost int) bool { return d.spent+cost <= d.order.xp }

// buy draws a kind of purchase, then one of its kind, and reports whether any was left.
func (d *draft) buy() bool {
	var kinds [][]offer
	// Paths and talents weigh more, or the dear attributes would eat a career.
	paths, talents := d.pathOffers(), d.talentOffers()
	all := [][]offer{d.attributeOffers(), d.aptitudeOffers(), paths, paths, talents, talents, talents, talents, d.techniqueOffers()}
	for _, offers := range all {
		offers = slices.DeleteFunc(slices.Clone(offers), func(o offer) bool { return !d.affords(o.cost) })
		if len(offers) > 0 {
			kinds = append(kinds, offers)
		}
	}
	if kinds == nil {
		return false
	}
	d.accept(dice.Pick(kinds, &forExperience, d.roll))
	return true
}

// accept buys one of the offers, at random.
func (d *draft) accept(offers []offer) {
	chosen := dice.Pick(offers, &forExperience, d.roll)
	chosen.take()
	d.spent += chosen.cost
	d.taken = append(d.taken, chosen)
}

// spend buys until nothing is left that the experience pays for.
func (d *draft) spend(priced func() audit) {
	for d.buy() {
		for d.buy() {
		}
		// A sheet is priced as if its first points went where they save most, which may leave more to spend.
		d.spent = priced().spent
	}
}

// firstSpells returns those that someone with magic and no spell yet could learn.
func (d *draft) firstSpells() []offer {
	if slices.ContainsFunc(d.TechniqueIDs(), func(id string) bool { return d.Techniques[id].Spell }) {
		return nil
	}
	return d.offersOf(func(t *character.Technique) bool { return t.Spell })
}

// ensureSpell takes back the last purchases of someone with magic and no spell, until one is paid for.
func (d *draft) ensureSpell(priced func() audit) {
	if d.firstSpells() == nil {
		return
	}
	for !d.affords(d.Creation.TechniqueCost) && len(d.taken) > 0 {
		last := len(d.taken) - 1
		d.taken[last].undo()
		d.taken = d.taken[:last]
		d.spent = priced().spent
	}
	spells := d.firstSpells()
	if spells != nil && d.affords(d.Creation.TechniqueCost) {
		d.accept(spells)
	}
	d.noNewMagic = true
	d.spend(priced)
}

func (d *draft) attributeOffers() (offers []offer) {
	rules := d.Creation.Attributes
	if d.bought >= rules.Bought {
		return nil
	}
	for attribute := range trait.AttributeCount {
		offers = append(offers, step(climb(rules.Cost, d.bought, d.bought+1), func(n int) {
			d.Attributes[attribute] += n
			d.bought += n
		}))
	}
	return offers
}

func (d *draft) aptitudeOffers() (offers []offer) {
	for aptitude := range trait.AptitudeCount {
		if score := d.Aptitudes[aptitude]; score < d.highest {
			cost := climb(d.Creation.Aptitudes.Cost, score, score+1)
			offers = append(offers, step(cost, func(n int) { d.Aptitudes[aptitude] += n }))
		}
	}
	return offers
}

// pathOffers never lets another path pass the first.
func (d *draft) pathOffers() (offers []offer) {
	for path := range trait.PathCount {
		if rank := d.Paths[path]; rank < d.highest && (path == d.first || rank < d.Paths[d.first]) {
			offers = append(offers, step(climb(d.Creation.Paths.Cost, rank, rank+1), func(n int) { d.Paths[path] += n }))
		}
	}
	return offers
}

// serves reports whether the character has what a knack works on.
func (d *draft) serves(knack talent.Knack) bool {
	if knack == talent.OverTheTop {
		return slices.ContainsFunc(d.talents, func(t talent.Ranked) bool { return t.Value.Does == talent.Ultimate })
	}
	if knack == talent.Harming || knack == talent.Warding || knack == talent.Healing {
		return slices.ContainsFunc(d.TechniqueIDs(), func(id string) bool { return d.Techniques[id].Effect.Enhancer() == knack })
	}
	return true
}

func (d *draft) talentOffers() (offers []offer) {
	for _, t := range d.order.talents {
		rank := d.Talents[t.ID] + 1
		next := talent.Ranked{Item: t, Rank: rank}
		inReach := next.Needs() <= min(d.highest, d.reach(t.Value.Path))
		wanted := d.serves(t.Value.Does) && (!t.Value.Magic || !d.noNewMagic)
		if (rank == 1 || t.Value.Single == 0) && inReach && wanted {
			offers = append(offers, step(d.Creation.talentCost(t.Value, rank-1, rank), func(n int) {
				d.train(talent.Ranked{Item: t, Rank: d.Talents[t.ID] + n})
			}))
		}
	}
	return offers
}

// techniqueOffers has each path's standard effects at its present rank, since the
// book leaves techniques to the players. There is one of each for a character.
func (d *draft) techniqueOffers() []offer {
	return d.offersOf(func(*character.Technique) bool { return true })
}

func (d *draft) offersOf(wanted func(*character.Technique) bool) (offers []offer) {
	best := trait.BAT
	for aptitude := range trait.AptitudeCount {
		if d.Aptitudes[aptitude] > d.Aptitudes[best] {
			best = aptitude
		}
	}
	add := func(kind string, t character.Technique, attribute trait.Attribute, aptitude trait.Aptitude) {
		t.Rank = min(d.highest, d.reach(t.Path))
		id := kind + "-" + strconv.Itoa(t.Rank)
		learnt := d.Techniques[id] != nil || d.knows(&t)
		if t.Rank == 0 || learnt || !wanted(&t) || d.lacks(id, &t) != nil {
			return
		}
		t.Stat = attribute.With(aptitude).String()
		offers = append(offers, offer{
			cost: d.Creation.TechniqueCost,
			take: func() { d.Techniques[id] = &t },
			undo: func() { delete(d.Techniques, id) },
		})
	}
	add("cancel", character.Technique{Spell: true, Effect: talent.Cancel}, trait.AST, trait.MAN)
	for path := range trait.PathCount {
		attribute := trait.Active(gauge.Kind(path))
		add("boost", character.Technique{Path: &path, Effect: talent.Boost}, attribute, best)
		add("harm", character.Technique{Path: &path, Spell: true, Effect: talent.Harm}, attribute, trait.BAT)
		add("ward", character.Technique{Path: &path, Spell: true, Effect: talent.Ward}, attribute, best)
		add("heal", character.Technique{Path: &path, Spell: true, Effect: talent.Heal}, attribute, best)
		add("epic", character.Technique{Path: &path, Epic: true, Effect: talent.Harm}, attribute, trait.BAT)
	}
	return offers
}

// nameTechniques gives each the pack's name for its kind and path, with its rank if
// the character has another of that name.
func (d *draft) nameTechniques() {
	ids := slices.DeleteFunc(d.TechniqueIDs(), func(id string) bool { return d.known[id] != nil })
	names, count := make([]string, len(ids)), map[string]int{}
	for i, id := range ids {
		kind, _, _ := strings.Cut(id, "-")
		names[i] = kind
		if known := d.Creation.Techniques[kind]; len(known) > 0 {
			path := *cmp.Or(d.Techniques[id].Path, new(trait.Path))
			names[i] = known[int(path)%len(known)]
		}
		count[names[i]]++
	}
	named := copied(d.known)
	for i, id := range ids {
		name := names[i]
		if count[name] > 1 || d.known[name] != nil {
			name += "-" + strconv.Itoa(d.Techniques[id].Rank)
		}
		if named[name] != nil {
			name = id // a pack gives two kinds one name
		}
		named[name] = d.Techniques[id]
	}
	d.Techniques = named
}
