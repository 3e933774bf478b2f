package notation

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/odds"
)

// stage is the working out of one name, for the odds.
type stage struct {
	slot  int
	asked []*Expr // the readings of a pool that some wanted value needs
	whole bool    // their numbers are not known beforehand, so the pool keeps its dice
	reads []int   // the slots that it depends on
	ends  []int   // those that nothing reads afterwards
}

// planner orders the names so that each comes just before it is needed. Dice are
// independent, so any order gives the same odds, and this one keeps few values alive.
type planner struct {
	*Scope
	needed, begun, done []bool
	stages              []stage
}

// slotsRead calls use with each slot that e reads. It passes over a branch that is never taken.
func (e *Expr) slotsRead(use func(slot int)) {
	switch e.kind {
	case named:
		use(e.value)
	case reading:
		use(e.reader.slot)
	case choice:
		if taken, known := e.taken(); known {
			taken.slotsRead(use)
			return
		}
	}
	for _, arg := range e.args {
		arg.slotsRead(use)
	}
}

func slotsOf(all ...*Expr) (slots []int) {
	for _, e := range all {
		e.slotsRead(func(slot int) { slots = append(slots, slot) })
	}
	return slots
}

// source returns the name whose working out fills a slot.
func (s *Scope) source(at int) int {
	if reading := s.slots[at].reading; reading != nil {
		return reading.reader.pool
	}
	return at
}

func (s *Scope) plan(wanted []*Expr) []stage {
	n := len(s.slots)
	p := planner{Scope: s, needed: make([]bool, n), begun: make([]bool, n), done: make([]bool, n)}
	goal := slotsOf(wanted...)
	p.mark(goal, make([]bool, n))
	for _, at := range goal {
		p.schedule(s.source(at))
	}
	alive := make([]bool, n)
	keep := func(slots []int) {
		for _, at := range slots {
			alive[at] = true
			if pool := s.source(at); pool != at {
				alive[s.slots[pool].hand] = true
			}
		}
	}
	keep(goal)
	for i := len(p.stages) - 1; i >= 0; i-- {
		for at, slot := range s.slots {
			if given := slot.expr == nil && slot.reading == nil && !p.isHand(at); !alive[at] && !given {
				p.stages[i].ends = append(p.stages[i].ends, at)
			}
		}
		keep(p.stages[i].reads)
	}
	return p.stages
}

func (s *Scope) isHand(at int) bool { return at > 0 && s.slots[at-1].hand == at }

// mark notes that some slots are needed, and so is every slot that they are worked out from.
func (p *planner) mark(slots []int, seen []bool) {
	for _, at := range slots {
		p.needed[at] = true
		if name := p.source(at); !seen[name] && p.slots[name].expr != nil {
			seen[name] = true
			p.mark(slotsOf(p.slots[name].expr), seen)
		}
	}
}

func (p *planner) schedule(at int) {
	s := &p.slots[at]
	if s.expr == nil || p.done[at] {
		return
	}
	p.begun[at] = true
	next := stage{slot: at, reads: slotsOf(s.expr)}
	var numbers []*Expr
	for _, reading := range s.asked {
		number := reading.args[0]
		if p.needed[reading.reader.slot] {
			next.asked = append(next.asked, reading)
			numbers = append(numbers, number)
			next.whole = next.whole || number.Random() || p.waits(slotsOf(number), at, make([]bool, len(p.slots)))
		}
	}
	if !next.whole {
		next.reads = append(next.reads, slotsOf(numbers...)...)
	}
	for _, read := range next.reads {
		p.schedule(p.source(read))
	}
	p.done[at] = true
	p.stages = append(p.stages, next)
}

// waits reports whether any of the slots cannot be known before a pool is rolled.
func (p *planner) waits(slots []int, pool int, seen []bool) bool {
	return slices.ContainsFunc(slots, func(at int) bool {
		name := p.source(at)
		if seen[name] || p.done[name] {
			return false
		}
		seen[name] = true
		if e := p.slots[name].expr; e != nil {
			return p.begun[name] || p.waits(slotsOf(e), pool, seen)
		}
		return name > pool // the rule gives it later
	})
}

// solver carries the chance of each set of values from one stage to the next.
type solver struct {
	Frame
	mode   odds.Mode
	budget *odds.Budget
	lost   float64
}

// solve returns each way that the frame can be filled, as far as the wanted expressions can tell.
func (f *Frame) solve(wanted []*Expr, mode odds.Mode, budget *odds.Budget) ([]odds.Weighted[*Frame], float64, error) {
	s := solver{Frame: Frame{scope: f.scope}, mode: mode, budget: budget}
	now := []odds.Weighted[[]int]{{Value: slices.Clone(f.values), Chance: mode.Ratio(1, 1)}}
	for _, stage := range f.scope.plan(wanted) {
		var err error
		if now, err = s.advance(now, &stage); err != nil {
			return nil, 0, err
		}
	}
	ends := make([]odds.Weighted[*Frame], len(now))
	for i, end := range now {
		ends[i] = odds.Weighted[*Frame]{Value: &Frame{values: end.Value, piles: s.piles}, Chance: end.Chance}
	}
	return ends, s.lost, nil
}

// outcomes is the ways that a stage can go: the values of some slots, with their chances.
type outcomes struct {
	slots []int
	ways  []odds.Weighted[[]int]
	lost  float64
}

func (s *solver) advance(now []odds.Weighted[[]int], st *stage) ([]odds.Weighted[[]int], error) {
	next, known, pace := odds.NewStates(s.budget), map[string]outcomes{}, s.budget.Pace()
	values := make([]int, len(s.scope.slots))
	var key []byte
	for i, before := range now {
		s.values, key = before.Value, key[:0]
		for _, at := range st.reads {
			key = odds.Pack(key, s.values[at])
			if pool := &s.scope.slots[s.scope.source(at)]; pool.isPool() {
				key = odds.Pack(key, s.values[pool.hand])
			}
		}
		out, seen := known[string(key)]
		if !seen {
			var err error
			if out, err = s.outcomes(st); err != nil {
				return nil, err
			}
			known[string(key)] = out
		}
		s.lost += before.Chance.Approx() * out.lost
		for _, way := range out.ways {
			copy(values, before.Value)
			for j, at := range out.slots {
				values[at] = way.Value[j]
			}
			for _, at := range st.ends {
				values[at] = 0
			}
			if err := next.Add(values, before.Chance.Times(way.Chance)); err != nil {
				return nil, err
			}
		}
		if err := pace.Step(len(now) - i - 1); err != nil {
			return nil, err
		}
	}
	return next.All, nil
}

func (s *solver) outcomes(st *stage) (outcomes, error) {
	e := s.scope.slots[st.slot].expr
	if st.asked != nil {
		return s.poolOutcomes(st)
	}
	out := outcomes{slots: []int{st.slot}}
	if !e.Random() {
		value, err := s.evaluate(e)
		out.ways = []odds.Weighted[[]int]{{Value: []int{value}, Chance: s.mode.Ratio(1, 1)}}
		return out, err
	}
	d, err := s.Bind(e).Distribution(s.mode, s.budget)
	for i, value := range d.Values() {
		out.ways = append(out.ways, odds.Weighted[[]int]{Value: []int{value}, Chance: d.Chance(i)})
	}
	out.lost = d.Lost()
	return out, err
}

// perNode is the cost of working out one part of an expression, in nanoseconds.
const perNode = 40

// evaluate works out an expression that has no dice.
func (s *solver) evaluate(e *Expr) (int, error) {
	if err := s.budget.Spend(float64(e.Size() * perNode)); err != nil {
		return 0, err
	}
	var none dice.Seeded
	sum := framed{e, &s.Frame, nil}.Roll(&none, nil, false)
	return sum.Value, none.Err()
}
