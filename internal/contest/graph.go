package contest

import (
	"cmp"
	"slices"

	"alea/internal/dice"
	"alea/internal/odds"
)

// wins is how many nodes stand for a finished contest. Each has its winner's
// number.
const wins = 2

// graph is the parts of a Bidding round, each walked once, and the states that
// they lead to.
type graph[S, M, K, C comparable] struct {
	rules  Bidding[S, M, K, C]
	fold   func(S) S
	budget *odds.Budget
	err    error
	idle   dice.Seeded // for dice that steer nothing

	nodes  []*node[S, M]
	index  map[S]int32
	mids   map[M]*mid[M]
	throws map[throwKey[K]][]spread
	causes []C
}

type throwKey[K comparable] struct {
	stance K
	bids   Bids
}

// node is a state between rounds.
type node[S, M comparable] struct {
	state S
	start *mid[M]
	lead  int
	plans [2][]Plan
	cells [][]spread // for each pair of plans, row by row
}

// spread is the chance of each lead, from low up, with one pair of causes.
type spread struct {
	causes  [2]int
	low     int
	chances []float64
	sum     float64
}

// mid is a state within a round.
type mid[M comparable] struct {
	state     M
	winner    int32 // -1 while the contest goes on
	reactions [2][][]reaction[M]
	low       int
	next      []int32 // the node for each lead, from low up
}

type reaction[M comparable] struct {
	mid    *mid[M]
	shift  int
	chance float64
}

func newGraph[S, M, K, C comparable](rules Bidding[S, M, K, C], fold func(S) S) graph[S, M, K, C] {
	return graph[S, M, K, C]{
		rules: rules, fold: fold, nodes: make([]*node[S, M], wins),
		index: map[S]int32{}, mids: map[M]*mid[M]{}, throws: map[throwKey[K]][]spread{},
	}
}

func (g *graph[S, M, K, C]) nodeAt(state S) int32 {
	state = g.fold(state)
	i, known := g.index[state]
	if !known {
		i = int32(len(g.nodes))
		g.index[state] = i
		g.nodes = append(g.nodes, &node[S, M]{state: state})
	}
	return i
}

func (g *graph[S, M, K, C]) midAt(state M) *mid[M] {
	m := g.mids[state]
	if m == nil {
		m = &mid[M]{state: state, winner: -1}
		if winner, over := g.rules.Decided(state); over {
			m.winner = int32(winner)
		}
		g.mids[state] = m
	}
	return m
}

func (g *graph[S, M, K, C]) cause(c C) int {
	if !slices.Contains(g.causes, c) {
		g.causes = append(g.causes, c)
	}
	return slices.Index(g.causes, c)
}

func (g *graph[S, M, K, C]) fail(err error) { g.err = cmp.Or(g.err, err) }

// open lists a node's plans, and the throw of each pair.
func (g *graph[S, M, K, C]) open(n *node[S, M]) {
	stance, start, lead := g.rules.Open(n.state)
	n.start, n.lead = g.midAt(start), lead
	n.plans = [2][]Plan{g.rules.Plans(n.state, 0), g.rules.Plans(n.state, 1)}
	n.cells = make([][]spread, 0, len(n.plans[0])*len(n.plans[1]))
	for _, first := range n.plans[0] {
		for _, second := range n.plans[1] {
			n.cells = append(n.cells, g.throw(stance, g.rules.Bids(n.state, [2]Plan{first, second})))
		}
	}
}

func (g *graph[S, M, K, C]) throw(stance K, bids Bids) []spread {
	spreads, known := g.throws[throwKey[K]{stance, bids}]
	if known {
		return spreads
	}
	walked, err := odds.Walk(odds.Floats, g.budget, func(roll dice.Roller) Thrown[C] { return g.rules.Throw(stance, bids, roll) })
	g.fail(err)
	slices.SortStableFunc(walked.Values, func(a, b odds.Weighted[Thrown[C]]) int { return cmp.Compare(a.Value.Lead, b.Value.Lead) })
	for _, t := range walked.Values {
		causes := [2]int{g.cause(t.Value.Causes[0]), g.cause(t.Value.Causes[1])}
		i := slices.IndexFunc(spreads, func(s spread) bool { return s.causes == causes })
		if i < 0 {
			i = len(spreads)
			spreads = append(spreads, spread{causes: causes, low: t.Value.Lead})
		}
		s := &spreads[i]
		skipped := make([]float64, t.Value.Lead-s.low-len(s.chances))
		s.chances = append(s.chances, skipped...)
		s.chances = append(s.chances, t.Chance.Float())
		s.sum += t.Chance.Float()
	}
	g.throws[throwKey[K]{stance, bids}] = spreads
	return spreads
}

func (g *graph[S, M, K, C]) react(m *mid[M], side Side, cause int) []reaction[M] {
	if known := m.reactions[side]; cause < len(known) && known[cause] != nil {
		return known[cause]
	}
	type reacted struct {
		state M
		shift int
	}
	walked, err := odds.Walk(odds.Floats, g.budget, func(roll dice.Roller) (r reacted) {
		r.state, r.shift = g.rules.React(m.state, side, g.causes[cause], roll)
		return r
	})
	g.fail(err)
	reactions := make([]reaction[M], len(walked.Values))
	for i, r := range walked.Values {
		reactions[i] = reaction[M]{g.midAt(r.Value.state), r.Value.shift, r.Chance.Float()}
	}
	m.reactions[side] = append(m.reactions[side], make([][]reaction[M], len(g.causes)-len(m.reactions[side]))...)
	m.reactions[side][cause] = reactions
	return reactions
}

// settle returns the node that follows each of count leads, from low up.
func (g *graph[S, M, K, C]) settle(m *mid[M], low, count int) []int32 {
	if m.next == nil {
		m.low = low
	}
	for m.low > low {
		m.low--
		m.next = slices.Insert(m.next, 0, g.after(m, m.low))
	}
	for m.low+len(m.next) < low+count {
		m.next = append(m.next, g.after(m, m.low+len(m.next)))
	}
	return m.next[low-m.low:][:count]
}

func (g *graph[S, M, K, C]) after(m *mid[M], lead int) int32 {
	g.fail(g.budget.Spend(settleCost))
	end := g.rules.Settle(m.state, lead, &g.idle)
	if winner, over := g.rules.Decided(end); over {
		return int32(winner)
	}
	return g.nodeAt(g.rules.Close(end))
}

// follow gives visit every way in which a cell's round goes, as nodes and their
// chances, each still to be multiplied by weight.
func (g *graph[S, M, K, C]) follow(n *node[S, M], cell int, visit func(weight float64, chances []float64, next []int32)) {
	for i := range n.cells[cell] {
		s := &n.cells[cell][i]
		for _, first := range g.react(n.start, 0, s.causes[0]) {
			if first.mid.winner >= 0 {
				visit(first.chance*s.sum, certain, won[first.mid.winner:][:1])
				continue
			}
			for _, second := range g.react(first.mid, 1, s.causes[1]) {
				weight := first.chance * second.chance
				if second.mid.winner >= 0 {
					visit(weight*s.sum, certain, won[second.mid.winner:][:1])
				} else {
					visit(weight, s.chances, g.settle(second.mid, n.lead+s.low+first.shift+second.shift, len(s.chances)))
				}
			}
		}
	}
}

// These are the chances and the nodes of a round that ends the contest.
var (
	certain = []float64{1}
	won     = []int32{0, 1}
)
