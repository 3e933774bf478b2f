package contest

import (
	"maps"
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
)

const (
	// unfollowed is the chance still in play at which counting rounds stops.
	unfollowed = 1e-14
	// A fraction is long once a step on it costs longFraction runs of a rule.
	longFraction = 4
	// gcdsInALink is how many such steps it takes to link two states.
	gcdsInALink = 3
)

var (
	endless = i18n.Text{
		EN: "this contest can reach a state that it never leaves; change the rules or the request so that someone can win",
		FR: "cette épreuve peut atteindre un état dont elle ne sort jamais ; " +
			"modifiez les règles ou la demande pour que quelqu'un puisse gagner",
	}
	unbounded = i18n.Text{
		EN: "the number of rounds has no limit",
		FR: "le nombre de tours est sans limite",
	}
)

// edge leads to a state, by its index.
type edge = odds.Weighted[int]

// chain is a contest as a Markov chain. State 0 is the start.
type chain[S comparable] struct {
	mode   odds.Mode
	budget *odds.Budget
	states []S
	edges  [][]edge // nil for a state that ends the contest
	lost   float64
	loops  bool // it can come back to a state; known once it is solved

	// Known once the rounds are counted.
	arrivals map[int][]odds.Weighted[int] // the chance of each end in each round
	longest  int                          // the last round with any
	beyond   float64                      // the chance still in play after it
}

// explore walks the step once from every state that can be reached.
func (c Contest[S, L]) explore(mode odds.Mode, budget *odds.Budget) (*chain[S], error) {
	ch := &chain[S]{mode: mode, budget: budget, states: []S{c.Start}}
	index, pace := map[S]int{c.Start: 0}, budget.Pace()
	for i := 0; i < len(ch.states); i++ {
		state := ch.states[i]
		ch.edges = append(ch.edges, nil)
		if c.Over(state) {
			continue
		}
		// A step that is costly by itself leads to too many like it.
		release := budget.Ration(glimpse * float64(odds.MaxWork))
		walked, err := odds.Walk(mode, budget, func(roll dice.Roller) S {
			next, _ := c.Step(state, roll)
			return next
		})
		release()
		if err != nil {
			return nil, err
		}
		for _, next := range walked.Values {
			to, seen := index[next.Value]
			if !seen {
				to = len(ch.states)
				index[next.Value] = to
				ch.states = append(ch.states, next.Value)
			}
			ch.edges[i] = append(ch.edges[i], edge{Value: to, Chance: next.Chance})
		}
		ch.lost += walked.Lost
		// The states in waiting show early that a chain is too large.
		waiting := len(ch.states) - i
		if err := budget.Afford(float64(waiting*walked.Runs)*mode.RunCost(), 0); err != nil {
			return nil, err
		}
		if err := pace.Step(toWalk(waiting, i+1)); err != nil {
			return nil, err
		}
	}
	return ch, nil
}

// toWalk estimates how many states are still to be walked. The more each that was
// walked has led to, the more those in waiting will lead to in turn.
func toWalk(waiting, walked int) int {
	const mostEach = 4
	return waiting + min(waiting*waiting/walked, mostEach*waiting)
}

// solve returns the chance of each end. It removes the states one by one, last
// found first, and leads whatever entered each to where it would have gone.
// Nothing is subtracted, so floats keep their precision.
func (ch *chain[S]) solve() ([]edge, error) {
	out := make([]map[int]odds.Chance, len(ch.states))
	into := make([][]int, len(ch.states))
	link := func(from, to int, chance odds.Chance) {
		sum, linked := out[from][to]
		out[from][to] = sum.Plus(chance).Reduced()
		if !linked {
			into[to] = append(into[to], from)
		}
	}
	for from, edges := range ch.edges {
		out[from] = make(map[int]odds.Chance, len(edges))
		for _, e := range edges {
			link(from, e.Value, e.Chance)
		}
	}
	var exits []edge
	pace := ch.budget.Pace()
	for state := len(ch.states) - 1; state >= 0; state-- {
		if ch.edges[state] == nil {
			continue
		}
		_, back := out[state][state]
		ch.loops = ch.loops || back
		exits = leaving(state, out[state])
		if exits == nil {
			return nil, endless.With()
		}
		each, more := exits[0].Chance.Cost(), state
		if each > longFraction*ch.mode.RunCost() {
			// Each link takes several GCDs, and the fractions grow with every state.
			each, more = each*gcdsInALink, more*len(ch.states)/(len(ch.states)-state)
		}
		if err := ch.budget.Spend(float64(len(into[state])*len(exits)) * each); err != nil {
			return nil, err
		}
		if err := pace.Step(more); err != nil {
			return nil, err
		}
		for _, from := range into[state] {
			if from >= state {
				continue
			}
			for _, exit := range exits {
				link(from, exit.Value, out[from][state].Times(exit.Chance))
			}
			delete(out[from], state)
		}
		out[state] = nil
	}
	return exits, nil
}

// leaving returns where a state leads once it stops leading back to itself.
func leaving(state int, out map[int]odds.Chance) []edge {
	var exits []edge
	var sum odds.Chance
	for _, to := range slices.Sorted(maps.Keys(out)) {
		if to != state {
			exits = append(exits, edge{Value: to, Chance: out[to]})
			sum = sum.Plus(out[to])
		}
	}
	for i := range exits {
		exits[i].Chance = exits[i].Chance.Given(sum)
	}
	return exits
}

// lengths returns the distribution of the number of rounds, given that the
// contest stops at end, whose chance is known.
func (ch *chain[S]) lengths(end int, chance odds.Chance) ([]odds.Weighted[int], float64, error) {
	if ch.arrivals == nil {
		if err := ch.count(); err != nil {
			return nil, 0, err
		}
	}
	lengths := slices.Clone(ch.arrivals[end])
	if lengths == nil || ch.mode == odds.Floats && chance.Float() == 0 {
		// All its chance is in what was not followed.
		return []odds.Weighted[int]{{Value: ch.longest}}, ch.beyond, nil
	}
	for i := range lengths {
		lengths[i].Chance = lengths[i].Chance.Given(chance)
	}
	return lengths, ch.beyond, nil
}

// count carries the chance of each state from round to round.
func (ch *chain[S]) count() error {
	if ch.loops && ch.mode == odds.Fractions {
		return odds.Inexact(unbounded)
	}
	ch.arrivals = map[int][]odds.Weighted[int]{}
	here, next := make([]odds.Chance, len(ch.states)), make([]odds.Chance, len(ch.states))
	here[0] = ch.mode.Ratio(1, 1)
	for round := 1; ; round++ {
		cost := float64(len(here)) * ch.mode.RunCost()
		for from, chance := range here {
			if chance != (odds.Chance{}) {
				cost += carry(next, chance, ch.edges[from])
			}
		}
		live, left := false, 0.0
		for state, chance := range next {
			switch {
			case chance == odds.Chance{}:
			case ch.edges[state] == nil:
				ch.arrivals[state] = append(ch.arrivals[state], odds.Weighted[int]{Value: round, Chance: chance})
				ch.longest = round
			default:
				live, left = true, left+chance.Float()
			}
		}
		ch.beyond = left
		if !live || ch.mode == odds.Floats && left < unfollowed {
			return nil
		}
		if ch.mode == odds.Floats {
			cost *= edgeCost
		}
		if err := ch.budget.Spend(cost); err != nil {
			return err
		}
		if err := ch.budget.Afford(cost*roundsLeft(round, left, unfollowed), 0); err != nil {
			return err
		}
		here, next = next, here
		clear(next)
	}
}

// carry adds a chance to where its edges lead, and returns the cost of that.
func carry(to []odds.Chance, chance odds.Chance, edges []edge) float64 {
	for _, e := range edges {
		to[e.Value] = to[e.Value].Plus(chance.Times(e.Chance))
	}
	return float64(len(edges)) * chance.Cost()
}
