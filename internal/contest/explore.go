package contest

import (
	"math/rand/v2"

	"alea/internal/odds"
)

// What a solver's steps cost, in nanoseconds.
const (
	visitCost  = 35      // one visit of follow
	settleCost = 800     // settling one lead
	nodeCost   = 110_000 // all the leads and reactions that a node brings, on average
)

const (
	// usualSweeps is how many sweeps find the values with no time limit, and
	// timedSweeps how many a long time limit usually takes.
	usualSweeps, timedSweeps = 5, 60
	// sample is how many nodes must be open before they stand for the rest.
	sample = 32
	// A graph is scouted if its first early nodes lead to bushy times as many.
	// The scout may spend one part in scouting of the budget.
	early, bushy, scouting = 256, 3, 25
	// steepest bounds what is inferred from a scout that has not yet slowed down.
	steepest = 0.9
	// longTail is how many nodes lie unfound for each that its slowing suggests,
	// for each unit of bushiness past bushy. It is fitted to measured graphs: the
	// more things a round can change, the more a scout misses.
	longTail = 1.8
)

// explore opens the nodes from first on, and all that they can reach. It refuses
// as soon as there are too many to solve with left rounds to play.
func (g *graph[S, M, K, C]) explore(first, left int) {
	sweeps := usualSweeps
	if left > 0 {
		sweeps = min(left, timedSweeps)
	}
	allowed, visits, scouted := g.budget.Left(), 0, 0
	for i := first; i < len(g.nodes) && g.err == nil; i++ {
		visits += g.expand(g.nodes[i])
		opened := i + 1 - first
		if opened < sample {
			continue
		}
		oneSweep := visitCost * float64(visits) / float64(opened)
		if excess := float64(len(g.nodes)-first)/early - bushy; opened == early && excess > 0 {
			scouted = g.scout(g.nodes[first].state, allowed/scouting, longTail*excess)
		}
		nodes := max(len(g.nodes), scouted)
		g.fail(g.budget.Afford(float64(nodes-i-1)*(nodeCost+oneSweep)+float64(nodes*sweeps)*oneSweep, 0))
	}
}

// expand opens a node and finds those that it leads to. It returns the number
// of visits, which each sweep will make again.
func (g *graph[S, M, K, C]) expand(n *node[S, M]) (visits int) {
	g.open(n)
	for cell := range n.cells {
		g.follow(n, cell, func(float64, []float64, []int32) { visits++ })
	}
	g.fail(g.budget.Spend(float64(visits) * visitCost))
	return visits
}

// scout estimates, with a little work, how many nodes start leads to. Neighbours
// lead to the same nodes, so opening them in a scattered order finds many more
// than explore has by then. It does so in a graph of its own, as solving is
// quickest in explore's order.
func (g *graph[S, M, K, C]) scout(start S, work, tail float64) int {
	ahead := newGraph(g.rules, g.fold)
	ahead.budget = odds.NewBudget(int(float64(odds.MaxWork) / work))
	ahead.nodeAt(start)
	scatter, halfway := rand.New(rand.NewPCG(0, 0)), 0
	for i := wins; i < len(ahead.nodes) && ahead.err == nil; i++ {
		// The indexes are only counted, so the nodes may change places.
		j := i + scatter.IntN(len(ahead.nodes)-i)
		ahead.nodes[i], ahead.nodes[j] = ahead.nodes[j], ahead.nodes[i]
		ahead.expand(ahead.nodes[i])
		if ahead.budget.Left() > work/2 {
			halfway = len(ahead.nodes)
		}
	}
	found := len(ahead.nodes)
	if ahead.err == nil || halfway == 0 {
		return found
	}
	// Each further half of the work would find fewer, in about the same ratio.
	ratio := min(float64(found-halfway)/float64(halfway), steepest)
	return found + int(tail*float64(found-halfway)*ratio/(1-ratio))
}
