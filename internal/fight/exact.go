package fight

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"

	"alea/internal/odds"
	"alea/internal/report"
)

// What solving takes, in nanoseconds.
const (
	edgeCost  = 130
	flowCost  = 1.5
	weighCost = 1_000_000
	// exactShare is the part of a request's work that exact odds may take.
	exactShare = 10
	// negligible is the chance that is not followed any further.
	negligible = 1e-13
)

// chain is all the points that a fight can come to, and the chances between them.
type chain struct {
	*corner
	budget *odds.Budget
	nodes  []node
	edges  []edge
	index  map[string]int32
	// queued are the nodes that are still to be opened, in order.
	queued []pending
	fallen map[fallen]*body
	// phased says that the round's place in the cycle makes a difference.
	phased bool

	key  []byte
	next bout
}

// node is a step that rolls, the start of a round, or an end.
type node struct {
	from, to int32 // its edges
	depth    int32 // in its round; every edge but those to the next round goes deeper
	lost     float64
	bodies   []*body // only where the fight may end
	over     bool
}

type edge struct {
	to     int32
	chance float64
}

type pending struct {
	bout
	rolls *step
	node  int32
}

// fallen is all that matters of someone who is out.
type fallen struct {
	kind *kind
	hp   int
}

var errPhased = errors.New("the rounds differ")

// solve returns the exact odds, or an odds.CostError.
func (a *arena) solve(parts int) (*tally, error) {
	budget := odds.NewBudget(parts * exactShare)
	if err := budget.Afford(a.leastEdges()*edgeCost, 0); err != nil {
		return nil, err
	}
	for phased := false; ; phased = true {
		c := &chain{corner: a.newCorner(), budget: budget, index: map[string]int32{}, fallen: map[fallen]*body{}, phased: phased}
		switch err := c.explore(); {
		case errors.Is(err, errPhased):
		case err != nil:
			return nil, err
		default:
			return c.flow()
		}
	}
}

// leastEdges is a low guess, which spares a large fight the attempt.
func (a *arena) leastEdges() float64 {
	states := [2]float64{1, 1}
	for _, f := range a.fighters {
		hp := float64(f.start.HP)
		if a.focus[1-f.side] == Random {
			states[f.side] *= hp + 1
		} else {
			states[f.side] += hp
		}
	}
	return states[0] * states[1] * float64(len(a.fighters))
}

func (c *chain) explore() error {
	var b bout
	c.begin(&b)
	c.reach(&b)
	for len(c.queued) > 0 && c.err == nil {
		at, before := c.queued[0], c.rulesWork()
		c.queued = c.queued[1:]
		from := len(c.edges)
		lost := c.expand(&at)
		n := &c.nodes[at.node]
		n.from, n.to, n.lost = int32(from), int32(len(c.edges)), lost
		work := c.rulesWork() - before + (len(c.edges)-from)*edgeCost
		c.fail(c.budget.Spend(float64(max(work, 0))))
	}
	return c.err
}

// rulesWork is what binding and weighing the moves has cost so far, in nanoseconds.
func (a *arena) rulesWork() int { return len(a.strikes)*bindCost + a.weighings*weighCost }

// from returns a copy of a bout, which lasts until the next.
func (c *chain) from(b *bout) *bout {
	room := c.next.bodies[:0]
	room = append(room, b.bodies...)
	c.next = *b
	c.next.bodies = room
	return &c.next
}

func (c *chain) link(b *bout, chance float64) { c.edges = append(c.edges, edge{c.reach(b), chance}) }

func (c *chain) expand(at *pending) (lost float64) {
	if at.stage == opening {
		b := c.from(&at.bout)
		c.checkPhases(b)
		c.open(b)
		c.link(b, 1)
		return 0
	}
	if at.rolls != nil {
		return c.branch(at.rolls, &at.bout, 1, func(b *bout, out outcome) { c.set(b, b.who, out.by) })
	}
	targets := c.targets(&at.bout, nil)
	share := 1 / float64(len(targets))
	for _, target := range targets {
		aimed := at.bout
		if s := c.aim(&aimed, target); s == nil {
			c.link(c.from(&aimed), share)
		} else {
			lost += c.branch(&s.step, &aimed, share, func(b *bout, out outcome) { c.land(b, s, target, out) })
		}
	}
	return lost
}

func (c *chain) branch(s *step, from *bout, share float64, apply func(*bout, outcome)) (lost float64) {
	walked, err := c.walk(s, c.budget)
	if err != nil {
		c.fail(err)
		return 0
	}
	for _, way := range walked.Values {
		b := c.from(from)
		apply(b, way.Value)
		c.link(b, share*way.Chance.Float())
	}
	return share * walked.Lost
}

// checkPhases has the search start again, once someone is met for whom the rounds differ.
func (c *chain) checkPhases(b *bout) {
	for _, one := range b.bodies {
		if c.phased || one.Out != nil {
			continue
		}
		first, _ := c.do(&one.closings[0], one)
		for i := range one.closings {
			if after, rolls := c.do(&one.closings[i], one); after != first || rolls != nil && c.cycle > 1 {
				c.fail(errPhased)
			}
		}
	}
}

// reach returns the node that a bout comes to with no more dice.
func (c *chain) reach(b *bout) int32 {
	rolls := c.advance(b)
	if !c.phased {
		b.phase = 0
	}
	c.spell(b, rolls)
	if known, found := c.index[string(c.key)]; found {
		return known
	}
	id, kept := int32(len(c.nodes)), *b
	kept.bodies = slices.Clone(b.bodies)
	n := node{depth: depth(b, rolls), over: b.stage == over}
	if n.over || b.stage == opening {
		n.bodies = kept.bodies
	}
	c.index[string(c.key)] = id
	c.nodes = append(c.nodes, n)
	if !n.over {
		c.queued = append(c.queued, pending{kept, rolls, id})
	}
	return id
}

// spell writes all that tells a bout from others.
func (c *chain) spell(b *bout, rolls *step) {
	key := c.key[:0]
	key = append(key, byte(b.stage))
	for i, one := range b.bodies {
		if one.Out != nil {
			alike := fallen{one.kind, one.HP}
			if c.fallen[alike] == nil {
				c.fallen[alike] = one
			}
			b.bodies[i] = c.fallen[alike]
		}
		key = binary.LittleEndian.AppendUint32(key, uint32(b.bodies[i].id))
	}
	if b.stage != over {
		key = append(key, byte(b.phase))
		key = binary.AppendUvarint(key, uint64(len(b.grips)))
		for _, g := range b.grips {
			key = append(key, g.victim, g.holder)
			key = append(key, g.state...)
			key = append(key, 0)
		}
	}
	if b.stage != over && b.stage != opening {
		key = append(key, byte(b.who), byte(b.attacks), byte(b.move), byte(b.move>>8), byte(report.BoolOf(rolls != nil).Int))
		for _, who := range b.queue {
			if b.bodies[who].Out == nil {
				key = append(key, who)
			}
		}
	}
	c.key = key
}

// depth grows with each step of a round.
func depth(b *bout, rolls *step) int32 {
	const mostAttacks, mostActions = 1 << 8, MostFighters << 8
	waiting := 0
	for _, who := range b.queue {
		if one := b.bodies[who]; one.Out == nil {
			waiting += 1 + one.again
		}
	}
	if b.stage == aiming {
		waiting += b.bodies[b.who].again
	}
	part, inTurn := b.stage, 0
	switch {
	case b.stage == opening:
		return 0
	case b.stage == picking: // the end of a turn is rolling
		inTurn = mostAttacks + 2
	case b.stage == aiming && rolls != nil:
		part = picking
	case b.stage == aiming && b.move == anyMove:
		part, inTurn = picking, 1
	case b.stage == aiming:
		part, inTurn = picking, mostAttacks+1-b.attacks
	}
	return int32((int(part)*(mostActions+1)+mostActions-waiting)*2*mostAttacks + inTurn)
}

// flow pours the chance through the chain, a round at a time.
func (c *chain) flow() (*tally, error) {
	var order, openings, ends []int32
	for i, n := range c.nodes {
		switch {
		case n.over:
			ends = append(ends, int32(i))
		case n.depth == 0:
			openings = append(openings, int32(i))
		default:
			order = append(order, int32(i))
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(c.nodes[a].depth, c.nodes[b].depth) })
	t, mass := c.newTally(), make([]float64, len(c.nodes))
	pour := func(nodes []int32) (visits int) {
		for _, i := range nodes {
			if n, m := &c.nodes[i], mass[i]; m > negligible*negligible {
				mass[i] = 0
				t.remainder += m * n.lost
				visits += int(n.to - n.from)
				for _, e := range c.edges[n.from:n.to] {
					mass[e.to] += m * e.chance
				}
			}
		}
		return visits + len(nodes)
	}
	count := func(nodes []int32, rounds int) {
		for _, i := range nodes {
			if mass[i] > 0 {
				t.add(c.figuresOf(c.nodes[i].bodies, rounds), c.nodes[i].bodies, mass[i])
				mass[i] = 0
			}
		}
	}
	mass[0] = 1
	for round := 0; ; round++ {
		going := 0.0
		for _, i := range openings {
			going += mass[i]
		}
		count(ends, round)
		if going < negligible {
			t.remainder += going
			return t, nil
		}
		if round == c.rounds {
			count(openings, round)
			return t, nil
		}
		visits := pour(openings)
		count(ends, round) // those that nobody can win
		visits += pour(order)
		if err := c.budget.Spend(float64(visits+len(ends)*len(c.fighters)) * flowCost); err != nil {
			return nil, err
		}
	}
}
