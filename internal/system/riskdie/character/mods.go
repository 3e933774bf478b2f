package character

import (
	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

// Mods is all that a character's abilities, gear and states bring to one roll.
type Mods struct {
	Score int          // attribute + aptitude
	Terms report.Terms // to the total
	Ease  report.Terms // off the difficulty

	Specialty, Flaw bool
	Assured         bool
	Lucky           bool
	Destiny         int // the advantage points that a blunder cannot take

	// For an intervention.
	Free          bool // it costs no PO
	Interventions int  // how many fit between two actions

	// For the harm or the effect that the character brings about.
	Brutality, Wounds    int
	Damage               report.Terms
	Finesse, Negotiation int
	Talent               int // Décharge, Barrière or Guérisseur

	Enchantment int // of the weapon, by a spell

	Cover      Cover
	Robustness int // what boosts add to ROB, against a blunt weapon

	// Techniques are the ordinary ones that have counted, and Called the states that --use may name.
	Techniques, Called []string
	// Reminders name what is left to the GM.
	Reminders []i18n.Phrase

	// Effects are those that have counted, and Unseen those that show as no term.
	Effects, Unseen []*ability.Bound
	// Knacks have counted too, and show as no term.
	Knacks []talent.Knack
}

// The talents' names are the same in both languages.
const (
	FromProtector i18n.Raw = "Protecteur"
	FromEvasion   i18n.Raw = "Raté !"
)

// What terms are called.
var (
	FromShield = i18n.Text{EN: "shield", FR: "bouclier"}
	FromWounds = i18n.Text{EN: "wounds", FR: "blessures"}

	fromGauge       = i18n.Text{EN: "gauge", FR: "jauge"}
	fromStrain      = i18n.Text{EN: "accumulation", FR: "accumulation"}
	fromCarry       = i18n.Text{EN: "carried", FR: "report"}
	fromEncumbrance = i18n.Text{EN: "encumbrance", FR: "encombrement"}
)

// Mods is the one reader of abilities, gear and states. Every roll asks it, of
// whoever acts and of whoever is acted on.
func (a *Actor) Mods(q *Query) Mods {
	m := Mods{Lucky: a.Lucky, Destiny: a.Ranks[talent.Destiny]}
	a.addSkill(&m, q)
	a.addAbilities(&m, q)
	if q.Defence == nil {
		a.addMeans(&m, q)
	} else {
		m.Cover = a.cover()
	}
	a.addSequence(&m, q)
	if q.rolls() {
		a.addStates(&m, q)
	}
	a.addForce(&m, q)
	a.addTechniques(&m, q)
	a.addReminders(&m, q)
	return m
}

// add keeps a term that changes the total.
func (m *Mods) add(value int, source i18n.Phrase) {
	if value != 0 {
		m.Terms = append(m.Terms, report.Term{Value: value, Source: source})
	}
}

// credit notes a knack that counts in the roll, unless a flag has replaced the sheet's rank.
func (a *Actor) credit(m *Mods, knack talent.Knack, counts bool) {
	rank := a.Ranks[knack]
	if counts && rank != 0 && rank == a.sources[knack].Sum() {
		m.Knacks = append(m.Knacks, knack)
	}
}

func (a *Actor) addSkill(m *Mods, q *Query) {
	m.Score = a.Difficulty
	if pair := q.Tested(); pair.Given() {
		m.Score += a.Attributes[pair.Attribute] + a.Aptitudes[pair.Aptitude]
	}
	acts := q.Defence == nil
	switch {
	case acts && q.Action == talent.Attack:
		m.Terms = append(m.Terms, a.sources[talent.Precision]...)
	case acts && q.uncanny(), !acts && q.Defence.Counters:
		m.Terms = append(m.Terms, a.sources[talent.Deftness]...)
	}
}

func (a *Actor) addAbilities(m *Mods, q *Query) {
	acts, rolls := q.Defence == nil, q.rolls()
	tests := acts && rolls
	for _, b := range a.effects(q, ability.TheDie|ability.Dealt|ability.Declared) {
		values, seen := b.Values(a.Profile), false
		if rolls && b.Bonus != "" {
			m.add(values.Bonus, b.Source())
			seen = true
		}
		if q.strikes() && b.Damage != "" {
			m.Damage = m.Damage.Plus(values.Damage, b.Source())
			seen = true
		}
		if level, set := values.Sets[talent.Expertise]; set && tests {
			m.Ease = m.Ease.Plus(level, b.Source())
			seen = true
		}
		unseen := false
		mark := func(on *bool, name ability.Mark, counts bool) {
			if counts && talent.Is(b.Effect, name) {
				*on, unseen = true, true
			}
		}
		mark(&m.Specialty, talent.Specialty, rolls && (acts || q.Defence.Reacts))
		mark(&m.Flaw, talent.Flaw, rolls)
		mark(&m.Assured, talent.Assured, rolls)
		mark(&m.Free, talent.Tactics, tests)
		if unseen {
			m.Unseen = append(m.Unseen, b)
		}
		if seen || unseen {
			m.Effects = append(m.Effects, b)
		}
	}
}

// addMeans gives what makes a blow or an effect greater.
func (a *Actor) addMeans(m *Mods, q *Query) {
	m.Finesse = a.Ranks[talent.Finesse]
	meetsArmour := q.Action.Strikes() || q.harms() && (q.Physical || !q.uncanny())
	a.credit(m, talent.Finesse, meetsArmour && q.Other != nil && q.Other.Armour > 0)
	if q.Action.Strikes() {
		m.Brutality, m.Negotiation = a.Ranks[talent.Brutality], a.Ranks[talent.Negotiation]
		m.Wounds = a.wounds(q)
		a.credit(m, talent.Negotiation, q.Other != nil && q.Other.Size != a.Size)
	}
	enhancer := q.Kind().Enhancer()
	if q.uncanny() && enhancer != talent.ByHand {
		m.Talent = a.Ranks[enhancer]
		a.credit(m, enhancer, true)
	}
}

func (a *Actor) wounds(q *Query) int {
	if q.Wounds != nil {
		return *q.Wounds
	}
	return a.Penalty(gauge.Health)
}

// addSequence gives what bears on acting out of turn (LSS, "Intervention").
func (a *Actor) addSequence(m *Mods, q *Query) {
	m.Free = m.Free || a.Tactics
	if q.intervenes() {
		usual := a.rules.Sequence.Interventions
		m.Interventions = usual + a.Ranks[talent.Initiative]
		a.credit(m, talent.Initiative, a.Interventions >= usual)
	}
}

// addStates gives what the character wears, and what play has done to it.
func (a *Actor) addStates(m *Mods, q *Query) {
	if q.Defence == nil {
		a.credit(m, talent.Destiny, a.Advantage > 0 && !q.Stakes)
	}
	if q.encumbered() {
		m.add(a.Encumbrance(), fromEncumbrance)
		a.credit(m, talent.Turtle, a.Armour+a.Shield > 0)
	}
	borne, burden := a.burden(q)
	if pair := q.Tested(); pair.Given() {
		kind := pair.Attribute.Gauge()
		if burden.Source == nil || kind != borne {
			m.add(a.Penalty(kind), i18n.Raw(kind.String()))
		}
		a.credit(m, talent.Relief(kind), a.Gauge(kind).Full() > 0)
	}
	m.add(a.Carried, fromCarry)
	a.addStrain(m, q)
	if q.guards() {
		a.addGuard(m, q)
	}
	m.add(burden.Value, burden.Source)
}

// addStrain makes the character's own actions harder, and those against it easier (LSS, "Accumulation").
func (a *Actor) addStrain(m *Mods, q *Query) {
	if a.Strain == 0 {
		return
	}
	penalty := -a.Strain * a.rules.Sequence.Penalty
	if q.Defence != nil {
		m.add(penalty, fromStrain)
	} else if penalty != 0 {
		m.Ease = m.Ease.Plus(penalty, fromStrain)
	}
}

// burden returns the gauge whose penalty counts whatever is tested, and that penalty.
// The term has no source if there is no such gauge.
func (a *Actor) burden(q *Query) (gauge.Kind, report.Term) {
	switch {
	case q.Defence == nil && q.Action == talent.Rally:
		return q.Gauge, report.Term{Value: a.Penalty(q.Gauge), Source: &fromGauge}
	case q.strikes(), q.guards():
		return gauge.Health, report.Term{Value: a.wounds(q), Source: &FromWounds}
	}
	return gauge.Health, report.Term{}
}

// addGuard gives a defence against harm (LSS, "Les chiffres clés du combat de mêlée").
func (a *Actor) addGuard(m *Mods, q *Query) {
	if q.parries() {
		m.add(a.Shield, &FromShield)
	}
	if q.Defence.Reacts {
		m.add(a.Ranks[talent.Evasion], FromEvasion)
	} else {
		m.add(a.Ranks[talent.Protector], FromProtector)
	}
}
