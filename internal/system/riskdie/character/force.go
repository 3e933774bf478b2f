package character

import (
	"slices"

	"alea/internal/action"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

// Hold notes a new working on its caster, and returns the state that its bearers take.
func (a *Actor) Hold(s State) State {
	s.Cast = 1
	for _, other := range a.States.Held() {
		s.Cast = max(s.Cast, other.Cast+1)
	}
	held := s
	held.Held = true
	a.States = append(slices.Clip(a.States), held)
	s.Caster, s.Afar = a.ID, false
	return s
}

// Put lays a state on a character. It replaces the same one from the same hand, but for a
// stronger boost or ward, which counts for as long as it lasts.
func (l *Ledger) Put(bearer *Actor, s State) {
	l.lift(bearer, func(old State) bool {
		stronger := old.Amount > s.Amount && s.Source != ByGM && !s.works()
		return !stronger && old.id() == s.id() && old.Caster == s.Caster && old.On == s.On && old.Rows == s.Rows
	})
	bearer.States = append(slices.Clip(bearer.States), s)
}

// lift ends the states borne that fit, and each working that is then on nobody.
func (l *Ledger) lift(bearer *Actor, fits func(State) bool) {
	borne := func(s State) bool { return !s.Held && fits(s) }
	lifted := bearer.States.Where(borne)
	bearer.States = bearer.States.without(borne)
	for _, s := range lifted {
		caster := l.other(bearer, s.Caster)
		if caster != nil && l.bearers(caster, s.Cast) == nil {
			caster.States = caster.States.without(func(own State) bool { return own.Held && own.Cast == s.Cast && !own.Afar })
		}
	}
}

// Dispel ends the whole of a working that a character holds or bears, on all its bearers.
func (l *Ledger) Dispel(a *Actor, s State) {
	caster := a
	if !s.Held {
		a.States = a.States.without(s.is)
		caster = l.other(a, s.Caster)
	}
	if caster == nil {
		return
	}
	for _, bearer := range l.bearers(caster, s.Cast) {
		bearer.States = bearer.States.without(partOf(caster.ID, s.Cast))
	}
	caster.States = caster.States.without(func(own State) bool { return own.Held && own.Cast == s.Cast })
}

func (s State) is(other State) bool { return s == other }

func partOf(caster string, cast int) func(State) bool {
	return func(s State) bool { return !s.Held && s.Caster == caster && s.Cast == cast }
}

// bearers returns those in the game who are under one of a caster's workings.
func (l *Ledger) bearers(caster *Actor, cast int) (all []*Actor) {
	for _, id := range caster.party.IDs() {
		states := statesOf(caster.party.Of(id))
		if open := l.opened(id); open != nil {
			states = open.States
		}
		if !slices.ContainsFunc(states, partOf(caster.ID, cast)) {
			continue
		}
		if bearer := l.other(caster, id); bearer != nil {
			all = append(all, bearer)
		}
	}
	return all
}

// EndAction clears all that lasts from one of the character's own actions to the next.
func (l *Ledger) EndAction(a *Actor) {
	a.Strain, a.Interventions, a.HasCast = 0, 0, false
	for _, s := range a.States.Held() {
		if s.Until == NextAction {
			l.Dispel(a, s)
		}
	}
}

// StartTurn applies each lasting harm and cure once more. It also marks the states that
// last for rounds, so that the end of this turn counts against them.
func (l *Ledger) StartTurn(a *Actor) {
	for _, s := range a.States.Borne().Where(State.works) {
		l.undergo(a, s, false)
	}
	a.States = slices.Clone(a.States)
	for i := range a.States {
		a.States[i].Counting = a.States[i].Rounds > 0
	}
}

// EndTurn counts a round off the character's states. If it has acted in this turn, the PO
// that it spent afterwards go on counting until its next action.
func (l *Ledger) EndTurn(a *Actor, round int) {
	if a.ActedIn != round+1 {
		l.EndAction(a)
	}
	a.ActedIn = 0
	a.Passed = a.Surprise != Alert
	var kept States
	for _, s := range a.States {
		if s.Counting {
			s.Rounds, s.Counting = s.Rounds-1, false
			if s.Rounds == 0 {
				continue
			}
		}
		kept = append(kept, s)
	}
	a.States = kept
}

// undergo applies a lasting harm or cure, and lifts it once it is spent.
func (l *Ledger) undergo(a *Actor, s State, toTheEnd bool) {
	spent := a.undergo(s, toTheEnd)
	if spent {
		l.lift(a, s.is)
	}
}

// undergo applies a lasting harm or cure, for one round or for as long as it takes. The
// effect is spent when it reaches the end of the row (LSS, "Effet des sorts").
func (a *Actor) undergo(s State, toTheEnd bool) (spent bool) {
	health := a.Gauge(gauge.Health)
	points, room := s.Amount, health.RowLost()
	if s.Effect == talent.Harm {
		points, room = s.Amount-a.cover().Stops(s.Physical, s.Finesse), health.RowLeft()
	}
	switch {
	case a.Dead:
		return true
	case points <= 0:
		return false
	case a.Foe == Minion && (s.Effect == talent.Harm || a.Felled):
		room = 1
	case s.Effect == talent.Heal && room == 0:
		return false // it waits for a wound
	}
	if toTheEnd || points > room {
		points = room
	}
	if s.Effect == talent.Harm {
		a.Hurt(Wound{Points: points})
	} else {
		a.Heal(Cure{Points: points})
	}
	return points == room
}

// EndScene ends all that lasts no longer than a scene. Lasting harm and healing first get
// all the rounds that they need.
func (l *Ledger) EndScene(a *Actor) {
	for _, held := range a.States.Held().Where(State.works) {
		for _, bearer := range l.bearers(a, held.Cast) {
			for _, s := range bearer.States.Where(State.works).Where(partOf(a.ID, held.Cast)) {
				l.undergo(bearer, s, true)
			}
		}
	}
	for _, s := range a.States.Borne().Where(State.works) {
		l.undergo(a, s, true)
	}
	l.EndAction(a)
	l.Elapse(a, 0)
	a.Surprise, a.Passed, a.ActedIn = Alert, false, 0
	a.Lucky, a.Tactics = false, false
	a.Uses = a.Kit.Renew(a.Uses, action.WholeScene)
}

// Elapse lets minutes go by for a character, once a scene is over.
func (l *Ledger) Elapse(a *Actor, minutes int) {
	over := func(s State) bool { return !s.endless() && s.pastScene() <= minutes }
	for _, s := range a.States.Held().Where(over) {
		l.Dispel(a, s)
	}
	// A borne state ends here alone, because its caster counts the time separately.
	a.States = a.States.without(over)
	for i := range a.States {
		a.States[i].Minutes = max(0, a.States[i].Minutes-minutes)
	}
}

// Sustains reports whether a lasting spell of the character's is in force.
func (b *Body) Sustains() bool {
	return b.Sustaining != 0 || slices.ContainsFunc(b.States, State.sustained)
}

// SustainsFor returns the hours, each counted whole, until the last of its timed spells ends.
func (b *Body) SustainsFor() (hours int) {
	for _, s := range b.States.Where(State.sustained) {
		hours = max(hours, (s.Minutes+MinutesInHour-1)/MinutesInHour)
	}
	return hours
}
