package harm

import (
	"alea/internal/ability"
	"alea/internal/i18n"
)

// stop is an ability that ignores a blow or puts it off, if any does.
type stop struct {
	stoppedBy *ability.Bound
	stopped   int
	// absorber is a state that took some of the blow off its rank.
	absorber *ability.Bound
	absorbed int
}

// limit has the victim's abilities bound what its damage reduction leaves.
func (t *Taken) limit(s *Strike, v *Victim) {
	lower := func(to int, why i18n.Phrase) {
		if to < t.Damage {
			t.Damage, t.Reduction = to, t.Reduction.Plus(to-t.Damage, why)
		}
	}
	for _, e := range v.Guard.Late {
		if e.Softens {
			lower(t.Damage/2, e.Source())
		}
	}
	for _, e := range v.Guard.Late {
		values := e.Values(v)
		if e.Shrugs != "" && t.Damage <= values.Shrugs {
			lower(0, e.Source())
		}
		if e.Cap != "" {
			lower(max(values.Cap, 0), e.Source())
		}
		if e.Absorbs && t.absorber == nil && t.Damage > 0 {
			t.absorber, t.absorbed = e, min(t.Damage, max(v.StateRank(e.By.ID), 0))
			if e.DR != "" {
				t.absorbed = max(0, min(t.absorbed, values.DR))
			}
			lower(t.Damage-t.absorbed, e.Source())
		}
	}
	for _, e := range v.Guard.Late {
		fatal := e.Spares && v.HasHP && t.Damage >= v.HP && v.HP > 0 && new(*v.Actor).Fires(e)
		if t.Damage > 0 && !s.Temporary && (fatal || e.Defers) {
			t.stoppedBy, t.stopped = e, t.Damage
			lower(0, e.Source())
		}
	}
}

// settle takes the price of the ability that stopped the blow, and keeps what it put off.
func (t stop) settle(v *Victim) {
	if e := t.stoppedBy; e != nil && v.Fires(e) && e.Defers {
		v.Deferred += t.stopped
	}
	if t.absorber != nil {
		v.WearDown(t.absorber.By.ID, t.absorbed)
	}
}

// Idle reports whether an effect of the victim's waited for a blow that it did not get.
func (s *Suffering) Idle(e *ability.Bound) bool {
	if e.Defers || e.Spares {
		return e != s.stoppedBy
	}
	parts := e.Parts() &^ ability.Said
	if e.Gives(ability.Taken) {
		parts &^= ability.Declared // its marks go with its guard
	}
	return !s.dealt && parts&^ability.Taken == 0
}

// Enough returns a total past which more damage leaves a victim just the same, or 0 if none is known.
func (r *Rules) Enough(v *Victim, s Strike) int {
	const farthest = 1000
	if !v.HasHP || s.Temporary || r.Severe.Enabled || r.nature(v) != nil || r.sequelsOf(v) != nil || r.scars(v, &s) || s.Dodge > 0 ||
		s.Resist.PlusDamage {
		return 0
	}
	for total := max(v.HP, 1); total < farthest; total++ {
		if r.Take(Rolled{Total: total, dealt: true}, &s, v).Damage >= max(v.HP, 1) {
			return total
		}
	}
	return 0
}
