// Package contest plays and solves procedures that repeat without bound, such
// as a tie-break, a chase or a duel of bids. It knows no game.
package contest

import (
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
)

// MaxRounds is how long a contest is played before it is called endless.
const MaxRounds = 100_000

var undecided = i18n.Text{
	EN: "the contest is still undecided after %d rounds; make it shorter or easier to win",
	FR: "l'épreuve reste indécise après %d tours ; rendez-la plus courte ou plus facile à gagner",
}

// Contest is a step function over a small state S. All that steers the next
// round is in the state; L is only what a round has to tell.
type Contest[S comparable, L any] struct {
	Start S
	Step  func(state S, roll dice.Roller) (S, L)
	Over  func(state S) bool
}

// Run is a contest played to its end.
type Run[S comparable, L any] struct {
	End S
	// Log has one entry a round. A walker solves the contest instead of
	// playing it, so it leaves Log empty: no result key may depend on it.
	Log []L

	rounds func() int
}

// Rounds returns how many rounds were played. A walker branches on that number
// only when it is asked for, which keeps the odds of the end exact.
func (r Run[S, L]) Rounds() int {
	if r.rounds != nil {
		return r.rounds()
	}
	return len(r.Log)
}

// Play loops the step until the contest is over. Under a walker, it walks the
// step once for each state and branches on the ends.
func (c Contest[S, L]) Play(roll dice.Roller) Run[S, L] {
	if walker, ok := roll.(*odds.Walker); ok {
		return c.walk(walker)
	}
	run := Run[S, L]{End: c.Start}
	for !c.Over(run.End) {
		if len(run.Log) == MaxRounds/roll.Haste() {
			roll.Fail(undecided.With(len(run.Log)))
			break
		}
		var round L
		run.End, round = c.Step(run.End, roll)
		run.Log = append(run.Log, round)
	}
	return run
}

// ending is one end of a solved chain.
type ending[S comparable] struct {
	chain  *chain[S]
	state  int
	chance odds.Chance
}

func (c Contest[S, L]) walk(w *odds.Walker) Run[S, L] {
	if c.Over(c.Start) {
		return Run[S, L]{End: c.Start}
	}
	end, ok := odds.Branch(w, func() ([]odds.Weighted[ending[S]], float64, error) {
		chain, err := c.explore(w.Mode, w.Budget)
		if err != nil {
			return nil, 0, err
		}
		edges, err := chain.solve()
		ends := make([]odds.Weighted[ending[S]], len(edges))
		for i, edge := range edges {
			ends[i] = odds.Weighted[ending[S]]{Value: ending[S]{chain, edge.Value, edge.Chance}, Chance: edge.Chance}
		}
		return ends, chain.lost, err
	})
	if !ok {
		return Run[S, L]{End: c.Start}
	}
	rounds, known := 0, false
	return Run[S, L]{End: end.chain.states[end.state], rounds: func() int {
		if !known {
			rounds, known = odds.Branch(w, func() ([]odds.Weighted[int], float64, error) {
				return end.chain.lengths(end.state, end.chance)
			})
		}
		return rounds
	}}
}
