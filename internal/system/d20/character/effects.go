package character

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/condition"
)

// pathBonuses adds up what paths give to a test, which distraction halves (COC p. 133).
type pathBonuses struct {
	halved      bool
	total, best int
}

// add returns what one more bonus counts for. It is the sum that is rounded up.
func (p *pathBonuses) add(bonus int) int {
	before := p.total
	p.total += bonus
	if p.halved {
		return (p.total+1)/2 - (before+1)/2
	}
	return bonus
}

// gather counts the character's abilities: those for its own roll, or against another's.
func (a *Actor) gather(m *Mods, q *Query, other *Actor, against bool, conditions condition.Set) {
	if a.Kit.Effects == nil && q.Rank == 0 && q.Use == nil && !slices.ContainsFunc(conditions, hasEffects) {
		return
	}
	var room [24]ability.Tag
	roll := ability.Roll{
		Tags:    a.tagged(q, other, conditions, room[:0]),
		Reads:   q.Reads,
		Moot:    q.Moot,
		Against: against,
		Use:     q.Use,
		Typed:   q.Typed,
	}
	if against {
		roll.Tags = appendTheirs(roll.Tags, m.marks)
	}
	isTest := slices.Contains(roll.Tags, Test) && !against
	paths := pathBonuses{halved: conditions.Find(func(c *condition.Condition) bool { return c.HalfRank }) != nil}
	superior, favoured := m.Best, 0
	var stacks ability.Stacks
	before := len(m.Counted)
	m.Counted = a.counting(&roll, conditions, m.Counted)
	for i, e := range m.Counted[before:] {
		e = e.WithFace(a)
		m.Counted[before+i] = e
		values := stacks.Beyond(e, e.Values(a))
		if q.Reads&ability.TheDie != 0 {
			bonus, fromPath := values.Bonus, isTest && e.By.Path != ""
			// An option for short campaigns (COC p. 57).
			if fromPath && e.Bonus == "@rank" {
				bonus = cmp.Or(a.rules.Characters.FlatBonus, bonus)
			}
			if fromPath && bonus > 0 && !e.Marks(Swap) {
				paths.best, bonus = max(paths.best, bonus), paths.add(bonus)
			}
			m.Terms = m.Terms.If(bonus != 0, bonus, e.Source())
			if values.Boost != nil {
				m.Boosts = append(m.Boosts, ability.Boost{Dice: values.Boost, Source: e.Source()})
			}
			m.takeDie(e, superior && !against)
		}
		risk := values.Risk
		// Several paths that favour a défi give one bonus.
		if risk > 0 && e.By.Situations() != nil {
			risk, favoured = max(0, risk-favoured), max(risk, favoured)
		}
		m.Risk += risk
		m.takeBlow(e, m.share(e, values, q), against)
	}
	if !against && (q.Reads|q.Moot)&ability.TheDie != 0 {
		m.Rank = paths.add(max(q.Rank, a.wishedRank(m, q, isTest)-paths.best))
	}
}

// wishedRank returns the best rank among the paths that --use names (COC p. 35).
func (a *Actor) wishedRank(m *Mods, q *Query, isTest bool) (rank int) {
	core := false
	for i := 0; isTest && i < len(a.paths); i++ {
		if path := &a.paths[i]; q.Use.Any(path.names) {
			m.Paths, rank = append(m.Paths, path.names...), max(rank, path.rank)
			core = core || path.rank > 0 && i18n.Same(path.Value.Kind, a.rules.Characters.CorePaths)
		}
	}
	// Core paths give one risk bonus, beside that of espionage paths (COC p. 135).
	m.Risk += report.BoolOf(core).Int
	return rank
}

// takeDie counts what an effect does to the die. Having the best of two twice over is
// heroic (COC p. 85).
func (m *Mods) takeDie(e *ability.Bound, superior bool) {
	m.Best, m.Worst, m.Heroic = m.Best || e.Best, m.Worst || e.Worst, m.Heroic || e.Best && superior
	if e.Die != 0 && (m.Die == 0 || e.Die < m.Die) {
		m.Die = e.Die
	}
	for _, cause := range e.Ignores {
		m.Ignored |= causes.Get()[ability.Cause(cause)]
	}
	if e.Weakens && e.Chosen() && !e.Against {
		m.Hindrances.add(ByAbility, m.Trade != nil && m.Trade.By != e.By)
		m.Trade = e
	} else if e.Weakens {
		m.Hindrances |= ByAbility
	}
}

func (m *Mods) takeBlow(e *ability.Bound, values *ability.Values, against bool) {
	source, guard := e.Source(), &m.Guard
	if !against && (e.Natural != 0 || e.Gives(ability.OwnTrigger|ability.Redo|ability.Strikes)) {
		m.Late = append(m.Late, e)
	}
	if e.Gives(ability.Reaction) || against && e.Gives(ability.Redo) || e.Softens || e.Defers || e.Spares || e.Absorbs || e.Shrugs != "" ||
		e.Cap != "" {
		guard.Late = append(guard.Late, e)
	}
	if e.Natural != 0 || e.Parries() || e.Absorbs {
		return
	}
	m.Crit, m.Deals, m.Twice = m.Crit+values.Crit, larger(m.Deals, values.Deals), m.Twice || e.Twice
	m.Damage = m.Damage.If(values.Damage != 0, values.Damage, source)
	m.Penetration = m.Penetration.If(values.Penetration != 0, values.Penetration, source)
	m.Dice, m.Extra, m.CritDice = Plus(m.Dice, values.Dice), Plus(m.Extra, values.Extra), Plus(m.CritDice, values.CritDice)
	if !against && e.Marks(RerollsDie) {
		m.RedoDie = &ability.DieRedo{By: e}
	}
	if !against {
		m.take(e, values)
		return
	}
	guard.DEF = guard.DEF.If(values.DEF != 0, values.DEF, source)
	if e.Marks(Pierced) {
		guard.Plating = guard.Plating.If(values.DR != 0, values.DR, source)
	} else {
		guard.DR = guard.DR.If(values.DR != 0, values.DR, source)
	}
	guard.Halvings += report.BoolOf(e.Halves).Int
	if e.Negates {
		guard.Negated = source
	}
	guard.take(e, values)
}

// Plus adds two sets of dice, of which either may be nil.
func Plus(a, b *notation.Expr) *notation.Expr {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return a.Plus(b)
}

// larger returns the dice that can show more. Either may be nil.
func larger(a, b *notation.Expr) *notation.Expr {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	first, _ := a.DiceMaximum() // dice with no maximum lose
	if second, _ := b.DiceMaximum(); second > first {
		return b
	}
	return a
}
