package contest

import (
	"math"
	"slices"
	"sync"

	"alea/internal/dice"
	"alea/internal/odds"
)

const (
	// converged is the largest change in a value at which a solver stops.
	converged = 1e-12
	// sameChoice is how close two bids must be for the meeker to be advised. It
	// is well above the solver's own error, which thus cannot change the advice.
	sameChoice = 1e-10
	// hasty is how many sweeps are followed by a valuation of their bids. That
	// is fast but can cycle, whereas sweeps alone always converge.
	hasty = 20
)

// Solver finds the equilibrium of a Bidding contest, in any state. It keeps
// what it has solved, and is safe for concurrent use.
type Solver[S, M, K, C comparable] struct {
	mu sync.Mutex
	graph[S, M, K, C]
	solved     int         // how many nodes the values cover
	forever    []float64   // each node's value with no time limit
	timed      [][]float64 // the same, by the rounds left
	strategies map[moment]*Strategy
}

type moment struct {
	node int32
	left int
}

// Strategy is the equilibrium of one round.
type Strategy struct {
	Value  float64 // the first side's chance
	Plans  [2][]Plan
	Shares [2][]float64
}

// Share is one bid of a mix.
type Share struct {
	Bid int
	P   float64
}

// Draw picks a side's plan.
func (s *Strategy) Draw(side Side, roll dice.Roller) Plan {
	return s.Plans[side][roll.Draw(s.Shares[side])]
}

// NewSolver returns a solver of rules. fold maps states onto a finite number.
func NewSolver[S, M, K, C comparable](rules Bidding[S, M, K, C], fold func(S) S) *Solver[S, M, K, C] {
	return &Solver[S, M, K, C]{strategies: map[moment]*Strategy{}, graph: newGraph(rules, fold)}
}

// At returns the equilibrium in a state, with a number of rounds left before
// the second side wins, or 0 for no limit. haste is as a roller's.
func (s *Solver[S, M, K, C]) At(state S, left, haste int) (*Strategy, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := moment{s.nodeAt(state), left}
	if strategy := s.strategies[at]; strategy != nil || s.err != nil {
		return strategy, s.err
	}
	s.budget = odds.NewBudget(haste)
	if s.solved < len(s.nodes) {
		s.explore(max(s.solved, wins), left)
		s.solved, s.forever, s.timed = len(s.nodes), nil, nil
	}
	values := s.values(left)
	if s.err != nil {
		return nil, s.err
	}
	n := s.nodes[at.node]
	value, mixes, err := s.matrix(n, values).solve(sameChoice)
	strategy := &Strategy{Value: max(0, min(value, 1))}
	for side, mix := range mixes {
		for _, choice := range mix {
			strategy.Plans[side] = append(strategy.Plans[side], n.plans[side][choice.index])
			strategy.Shares[side] = append(strategy.Shares[side], choice.p)
		}
	}
	s.fail(err)
	s.strategies[at] = strategy
	return strategy, err
}

// Mixes returns the bids that a strategy comes to, with their chances.
func (s *Solver[S, M, K, C]) Mixes(state S, strategy *Strategy) (mixes [2][]Share) {
	for i, first := range strategy.Plans[0] {
		for j, second := range strategy.Plans[1] {
			for side, bid := range s.rules.Bids(state, [2]Plan{first, second}) {
				at, found := slices.BinarySearchFunc(mixes[side], bid, func(s Share, bid int) int { return s.Bid - bid })
				if !found {
					mixes[side] = slices.Insert(mixes[side], at, Share{Bid: bid})
				}
				mixes[side][at].P = min(1, mixes[side][at].P+strategy.Shares[0][i]*strategy.Shares[1][j])
			}
		}
	}
	return mixes
}

// outOfTime is each node's value once no round is left.
func (s *Solver[S, M, K, C]) outOfTime() []float64 {
	values := make([]float64, len(s.nodes))
	values[0] = 1
	return values
}

// values returns each node's value after a round that starts with left rounds.
func (s *Solver[S, M, K, C]) values(left int) []float64 {
	if left == 0 {
		if s.forever == nil {
			s.forever = s.converge()
		}
		return s.forever
	}
	if s.timed == nil {
		s.timed = [][]float64{s.outOfTime()}
	}
	hasConverged := func(n int) bool { return n >= 2 && distance(s.timed[n-1], s.timed[n-2]) <= converged }
	for n := len(s.timed); n < left && s.err == nil && !hasConverged(n); n++ {
		before := s.budget.Left()
		values, _ := s.sweep(s.timed[n-1])
		s.timed = append(s.timed, values)
		toCome := min(float64(left-n-1), roundsLeft(n, distance(values, s.timed[n-1]), converged))
		s.fail(s.budget.Afford((before-s.budget.Left())*toCome, 0))
	}
	return s.timed[min(left, len(s.timed))-1]
}

func distance(a, b []float64) (largest float64) {
	for i := range a {
		largest = max(largest, math.Abs(a[i]-b[i]))
	}
	return largest
}

func (s *Solver[S, M, K, C]) converge() []float64 {
	values := s.outOfTime()
	for sweeps := 0; s.err == nil; sweeps++ {
		next, policy := s.sweep(values)
		done := distance(next, values) <= converged
		values = next
		if s.err != nil || !done && sweeps >= hasty {
			continue
		}
		links := s.links(policy)
		if !done {
			evaluate(links, values)
			continue
		}
		isWon := func(i int) bool { return i < wins }
		anyNext := func(i int, test func(int) bool) bool {
			return slices.ContainsFunc(links[i], func(l pick) bool { return test(l.index) })
		}
		if trapped(len(links), isWon, anyNext) {
			s.fail(endless.With())
		}
		break
	}
	return values
}

func (s *Solver[S, M, K, C]) matrix(n *node[S, M], values []float64) matrix {
	m := matrix{len(n.plans[0]), len(n.plans[1]), make([]float64, len(n.cells))}
	visits, sum := 0, 0.0
	add := func(weight float64, chances []float64, next []int32) {
		part := 0.0
		for i, to := range next {
			part += chances[i] * values[to]
		}
		sum += weight * part
		visits++
	}
	for cell := range m.cells {
		sum = 0
		s.follow(n, cell, add)
		m.cells[cell] = sum
	}
	s.fail(s.budget.Spend(float64(visits) * visitCost))
	return m
}

// sweep solves each node's round, given what the next is worth.
func (s *Solver[S, M, K, C]) sweep(values []float64) (next []float64, policy [][2][]pick) {
	next, policy = s.outOfTime(), make([][2][]pick, len(s.nodes))
	for i := wins; i < len(s.nodes) && s.err == nil; i++ {
		var err error
		next[i], policy[i], err = s.matrix(s.nodes[i], values).solve(converged / 10)
		s.fail(err)
	}
	return next, policy
}

// links returns where each node leads when both sides keep to a policy.
func (s *Solver[S, M, K, C]) links(policy [][2][]pick) [][]pick {
	links, sums := make([][]pick, len(s.nodes)), make([]float64, len(s.nodes))
	var reached []int
	for i := wins; i < len(s.nodes); i++ {
		n := s.nodes[i]
		for _, row := range policy[i][0] {
			for _, column := range policy[i][1] {
				s.follow(n, row.index*len(n.plans[1])+column.index, func(weight float64, chances []float64, next []int32) {
					for k, to := range next {
						if sums[to] == 0 && chances[k] > 0 {
							reached = append(reached, int(to))
						}
						sums[to] += row.p * column.p * weight * chances[k]
					}
				})
			}
		}
		links[i] = make([]pick, len(reached))
		for k, to := range reached {
			links[i][k], sums[to] = pick{to, sums[to]}, 0
		}
		reached = reached[:0]
	}
	return links
}

// evaluate brings values towards those of a chain. The nodes found last go
// first, since lasting effects only ever lead towards them.
func evaluate(links [][]pick, values []float64) {
	const mostPasses = 200
	for pass, change := 0, 1.0; pass < mostPasses && change > converged/100; pass++ {
		change = 0
		for i := len(links) - 1; i >= wins; i-- {
			sum := 0.0
			for _, l := range links[i] {
				sum += l.p * values[l.index]
			}
			change = max(change, math.Abs(sum-values[i]))
			values[i] = sum
		}
	}
}
