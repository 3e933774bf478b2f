package character

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Cover is what stops harm once it has landed.
type Cover struct {
	Armour, Enchantment int
	Protector, Evasion  int // against magic

	Ward        int // the rows of magic that an instant ward absorbs
	LastingWard int // the points of a lasting or area ward, which acts as an enchantment
	Guard       int // the points that an ordinary technique absorbs
}

// Worn is the armour that finesse leaves. An enchantment is beyond its reach.
func (c Cover) Worn(finesse int) int { return max(0, c.Armour-finesse) }

// Stops returns the points of a spell or a technique that do not get through.
func (c Cover) Stops(physical bool, finesse int) int {
	points := c.Enchantment + c.LastingWard + c.Guard
	if physical {
		points += c.Worn(finesse)
	}
	return points
}

func (a *Actor) cover() Cover {
	ward := func(fits func(State) bool) int {
		return a.States.best(func(s State) bool { return s.Effect == talent.Ward && fits(s) }).Amount
	}
	c := Cover{
		Armour:      a.Armour,
		Enchantment: a.Enchantment + a.States.best(func(s State) bool { return s.On == OnArmour }).Amount,
		Ward:        ward(func(s State) bool { return s.Rows }),
		LastingWard: ward(func(s State) bool { return !s.Rows && s.Source != ByTechnique }),
		Guard:       ward(func(s State) bool { return s.Source == ByTechnique }),
	}
	// Both talents take a conscious effort (LSS, "Changelog V4.2").
	if a.Helpless() == nil {
		c.Protector, c.Evasion = a.Ranks[talent.Protector], a.Ranks[talent.Evasion]
	}
	return c
}

func (a *Actor) boostOn(aim Aim) State {
	return a.States.best(func(s State) bool { return s.Effect == talent.Boost && s.On == aim })
}

// Raised returns what boosts add to an attribute.
func (a *Actor) Raised(attribute trait.Attribute) int { return a.boostOn(Aim(attribute.ID())).Amount }

var (
	mayBoost = i18n.Text{
		EN: "for the GM: if %[1]s raises this score, add --%[2]s %[1]s",
		FR: "pour le MJ : si %[1]s renforce ce score, ajoutez --%[2]s %[1]s",
	}
	isUnder = i18n.Text{
		EN: "for the GM: %s is under %s",
		FR: "pour le MJ : %s est sous l'effet de %s",
	}
	narrated = i18n.Text{
		EN: "for the GM: what %s does with no figure",
		FR: "pour le MJ : ce que %s fait de non chiffré",
	}
)

// addForce gives what the states in force bring.
func (a *Actor) addForce(m *Mods, q *Query) {
	borne := a.States.Borne()
	if borne == nil {
		return
	}
	if q.Defence != nil {
		m.Robustness = a.Raised(trait.ROB)
	} else if q.strikes() {
		if might := a.boostOn(Aim(trait.PHY.ID())); might.Amount > 0 {
			m.Damage = m.Damage.Plus(might.Amount, might.Label())
		}
		m.Enchantment = borne.best(func(s State) bool { return s.Effect == talent.Enchant && s.On.coversWeapon(q.WeaponID) }).Amount
	}
	if q.rolls() {
		a.addBoosts(m, q)
	}
	for _, s := range borne {
		if s.Source == ByGM && q.rolls() {
			m.add(s.Amount, s.Label())
		}
		if s.Told {
			m.remind(isUnder.With(a.Name, s.Label()))
		}
		// --use may name a state that counts anyway.
		if s.Effect != talent.Boost && q.calls(s) {
			m.Called = append(m.Called, s.id())
		}
	}
}

func (q *Query) calls(s State) bool { return q.Use.Any(wishOf(s.id())) }

// addBoosts adds the best boost on each score that is tested. A boost that is on no single
// score also counts when --use names it.
func (a *Actor) addBoosts(m *Mods, q *Query) {
	var counted States
	for _, s := range a.States.Borne().Where(func(s State) bool { return s.Effect == talent.Boost }) {
		// When --use names the very working that is being cast, it does not call on the earlier one.
		recast := q.Defence == nil && q.Learned != nil && s.Called(q.LearnedID)
		open := s.On == "" || s.On.isPair()
		switch {
		case s.On.covers(q.Tested()), open && q.calls(s) && !recast:
			counted = append(counted, s)
			m.Called = append(m.Called, s.id())
		case s.On == "":
			m.remind(mayBoost.With(s.id(), q.flag("use")))
		}
	}
	var aims []Aim
	for _, s := range counted {
		if !slices.Contains(aims, s.On) {
			aims = append(aims, s.On)
			best := counted.best(func(other State) bool { return other.On == s.On })
			m.add(best.Amount, best.Label())
		}
	}
}

// flag returns the name that a flag has for this side.
func (q *Query) flag(name string) string {
	if q.Defence != nil {
		return "vs-" + name
	}
	return name
}

// addTechniques gives what the ordinary techniques named for the roll bring. Each needs no
// roll of its own (LSS, "Les techniques par défaut").
func (a *Actor) addTechniques(m *Mods, q *Query) {
	if a.Sheet == nil || q.Use == nil || q.casts() {
		return
	}
	for _, id := range a.Sheet.TechniqueIDs() {
		t := a.Sheet.Techniques[id]
		inForce := slices.ContainsFunc(a.States.Borne(), func(s State) bool { return s.Called(id) })
		if !t.ordinary() || inForce || !q.Use.Any(wishOf(id)) {
			continue
		}
		counts := m.addTechnique(q, i18n.Raw(id), t)
		if counts {
			m.Techniques = append(m.Techniques, id)
		}
	}
}

// addTechnique reports whether the technique bears on the roll.
func (m *Mods) addTechnique(q *Query, name i18n.Phrase, t *Technique) (counts bool) {
	amount := t.Rank - t.Subjective
	suffers := q.Defence != nil && q.harms()
	onWeapon := t.Effect == talent.Enchant && t.aim.coversWeapon(q.WeaponID)
	onArmour := t.Effect == talent.Enchant && t.aim == OnArmour
	switch {
	case t.Effect == talent.Boost:
		counts = m.addBoost(q, name, t)
	case q.strikes() && (t.Effect == talent.Harm || onWeapon):
		m.Damage, counts = m.Damage.Plus(amount, name), true
	case suffers && (t.Effect == talent.Ward || onArmour):
		m.Cover.Guard, counts = max(m.Cover.Guard, amount), true
	case t.Effect == talent.Narrated:
		counts = true
	}
	if counts && (t.Effect == talent.Narrated || t.Subjective > 0) {
		m.remind(narrated.With(name))
	}
	return counts
}

func (m *Mods) addBoost(q *Query, name i18n.Phrase, t *Technique) (counts bool) {
	amount := t.Rank - t.Subjective
	if q.rolls() && (t.aim == "" || t.aim.covers(q.Tested())) {
		m.add(amount, name)
		counts = true
	}
	switch {
	case q.strikes() && t.aim == Aim(trait.PHY.ID()):
		m.Damage, counts = m.Damage.Plus(amount, name), true
	case q.Defence != nil && q.Weapon.Blunt && t.aim == Aim(trait.ROB.ID()):
		m.Robustness, counts = m.Robustness+amount, true
	}
	return counts
}

var (
	gmsPart   = i18n.Text{EN: "for the GM: %s (%s, %s)", FR: "pour le MJ : %s (%s, %s)"}
	mayHinder = i18n.Text{
		EN: "for the GM: if armour and shield hinder %s here (%d), add --%s",
		FR: "pour le MJ : si l'armure et le bouclier gênent ici %s (%d), ajoutez --%s",
	}
)

func (m *Mods) remind(what i18n.Phrase) { m.Reminders = append(m.Reminders, what) }

// addReminders names each part of an ability that has no figure, and bears on the roll.
func (a *Actor) addReminders(m *Mods, q *Query) {
	if len(a.reminders) > 0 && q.rolls() {
		tags := q.tags(a)
		for _, r := range a.reminders {
			if r.Fits(tags) && (!r.Used || q.Use.Any(r.names)) {
				m.remind(gmsPart.With(r.Say.Text(""), a.Name, r.of))
			}
		}
	}
	pair := q.Tested()
	moves := pair.Given() && pair.Aptitude == trait.MOU || q.Defence != nil && q.Defence.Dodges
	if q.rolls() && moves && !q.encumbered() && a.Encumbrance() < 0 {
		m.remind(mayHinder.With(a.Name, a.Encumbrance(), q.flag("encumbered")))
	}
}
