package character

import (
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

// Wound is the harm that gets through every defence, of a blow or of a spell.
type Wound struct {
	Rows, Points int
	Kills        bool
}

// On returns a gauge of health after the wound. Rows are lost before points.
func (w Wound) On(health gauge.Gauge) gauge.Gauge {
	if w.Kills {
		return health.Lose(health.Max())
	}
	if w.Rows > 0 {
		health = health.Strike(w.Rows)
	}
	return health.Lose(w.Points)
}

// Hurt is the one way to hurt. Any wound fells a minion (LSS, "To kill or not to kill").
func (a *Actor) Hurt(w Wound) {
	a.Dead = a.Dead || w.Kills
	if a.Foe == Minion {
		a.Felled = a.Felled || w != Wound{}
		return
	}
	a.SetLost(gauge.Health, w.On(a.Gauge(gauge.Health)).Lost)
}

// Cure is what healing gives back.
type Cure struct{ Rows, Points int }

// On returns a gauge of health after the cure.
func (c Cure) On(health gauge.Gauge) gauge.Gauge {
	if c.Rows > 0 {
		health = health.Mend(c.Rows)
	}
	return health.Lose(-c.Points)
}

// Heal is the one way to heal. Any cure puts a minion back on its feet.
func (a *Actor) Heal(c Cure) {
	if a.Foe == Minion {
		a.Felled = a.Felled && c == Cure{}
		return
	}
	a.SetLost(gauge.Health, c.On(a.Gauge(gauge.Health)).Lost)
}

// SetLost moves a gauge. The time spent healing a row is lost with a change of row.
func (a *Actor) SetLost(kind gauge.Kind, points int) {
	before := a.Gauge(kind)
	if points == before.Lost {
		return
	}
	a.Lost[kind] = points
	if a.Gauge(kind).Full() != before.Full() {
		a.Mending[kind] = 0
	}
}

// Restore is SetLost, except that it also ends any debt of PO.
func (a *Actor) Restore(kind gauge.Kind, points int) {
	a.SetLost(kind, points)
	a.Lost[kind] = points
}

// spend takes points from a store, as far as it goes.
func (a *Actor) spend(store talent.Store, points int) {
	if store == talent.Power {
		a.PowerLost = a.Power().Lose(points).Lost
		return
	}
	kind := gauge.Kind(store)
	a.SetLost(kind, a.Gauge(kind).Lose(points).Lost)
}

// ShiftPO gains or loses PO, which may go below 0.
func (b *Body) ShiftPO(points int) {
	b.Lost[gauge.Opportunity] = max(0, b.Lost[gauge.Opportunity]-points)
}

// React pays for a reaction. The penalty that it builds counts from the next roll on
// (LSS, "Réaction", "Accumulation").
func (a *Actor) React() {
	a.ShiftPO(-a.rules.Sequence.Cost)
	a.Strain += a.rules.Sequence.Cost
}

// Intervene counts an intervention. It costs as much as a reaction, unless Tactique has
// made it free (LSS, "Intervention").
func (a *Actor) Intervene() {
	a.Interventions++
	if !a.Tactics {
		a.React()
	}
}
