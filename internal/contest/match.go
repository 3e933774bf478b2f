package contest

import (
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
)

// Match is a contest that is a request of its own, and may be played a round at
// a time.
type Match[S comparable, L any] struct {
	Contest[S, L]
	Played int // the rounds before Start
	Left   int // the rounds before the time limit, or 0
	Most   int // how many more to play; 0 for no limit
	// Open, if set, is the part of a round before Step, and alone may depend on
	// the rounds left, which are 0 for no limit.
	Open func(state S, left int, roll dice.Roller) S
	// Forget, if set, clears what a state says of the round that led to it, so
	// that states with the same future are walked once.
	Forget func(S) S
	// Small says that few states can be reached. Their odds are then solved
	// outright, which allows fractions.
	Small bool
	// Tell words a round, for players who are about to be asked about the next.
	Tell func(number int, round L) []i18n.Phrase
	// Names, if set, gives who is on each side, by the name that the side's dice bear.
	Names func() map[i18n.Text]string
	// Stop, if set, is called when the players break off. The rounds that they finished stand.
	Stop func()
}

// Outcome is where a match was left. A walker branches on its end and on its
// length apart, so no result key may read both.
type Outcome[S comparable, L any] struct {
	// Log has one entry for each round that was played now. A walker leaves it
	// empty.
	Log    []L
	End    func() S
	Rounds func() int // those before Start included
}

// Play plays the match until it is over, or for Most rounds.
func (m Match[S, L]) Play(roll dice.Roller) Outcome[S, L] {
	if walker, ok := roll.(*odds.Walker); ok {
		return m.walk(walker)
	}
	state, rounds := m.Start, roll.(dice.InRounds)
	if m.Names != nil {
		rounds.Seat(m.Names())
	}
	var log []L
	for !m.Over(state) && (m.Most == 0 || len(log) < m.Most) && rounds.Err() == nil {
		if len(log) == MaxRounds/roll.Haste() {
			roll.Fail(undecided.With(len(log)))
			break
		}
		if len(log) > 0 {
			rounds.Announce(func() []i18n.Phrase { return m.Tell(m.Played+len(log), log[len(log)-1]) })
		}
		rounds.Round(m.Played + len(log) + 1)
		next, round := m.Step(m.open(state, len(log), roll), roll)
		if len(log) > 0 && m.Stop != nil && rounds.TakeBack() {
			m.Stop()
			break
		}
		state = next
		log = append(log, round)
	}
	return Outcome[S, L]{Log: log, End: func() S { return state }, Rounds: func() int { return m.Played + len(log) }}
}

// open starts the round that follows done rounds of this call.
func (m Match[S, L]) open(state S, done int, roll dice.Roller) S {
	if m.Open == nil {
		return state
	}
	return m.Open(state, max(0, m.Left-done), roll)
}

func (m Match[S, L]) walk(w *odds.Walker) Outcome[S, L] {
	if m.Small && m.Most == 0 && m.Open == nil {
		run := m.Contest.walk(w)
		return Outcome[S, L]{End: func() S { return run.End }, Rounds: func() int { return m.Played + run.Rounds() }}
	}
	f, ok := odds.Branch(w, func() ([]odds.Weighted[*flow[S, L]], float64, error) {
		f := &flow[S, L]{Match: m, mode: w.Mode, budget: w.Budget}
		return []odds.Weighted[*flow[S, L]]{{Value: f, Chance: w.Mode.Ratio(1, 1)}}, 0, f.run()
	})
	if !ok {
		f = &flow[S, L]{}
	}
	end, rounds := once(w, f.ends, f.lost), once(w, f.lengths, f.lost)
	return Outcome[S, L]{End: end, Rounds: func() int { return m.Played + rounds() }}
}

// once branches on values when it is first called.
func once[V any](w *odds.Walker, values []odds.Weighted[V], lost float64) func() V {
	later := dice.Then(w, func() V {
		value, _ := odds.Branch(w, func() ([]odds.Weighted[V], float64, error) { return values, lost, nil })
		return value
	})
	return func() V { return *later.Get() }
}
