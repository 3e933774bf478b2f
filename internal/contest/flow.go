package contest

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/odds"
)

const (
	// spare is the most chance that is dropped in all.
	spare = 1e-10
	// A state is not walked while its chance is below this part of what may still be dropped.
	faint = 1e-3
	// settled is the chance still in play at which a flow stops.
	settled = 1e-11
	// edgeCost is what one edge costs in one round, as a part of a run.
	edgeCost = 0.03
	// roundCost is what a run of a whole round adds to that of a plain rule.
	roundCost = 3
)

// flow follows a match's chance from round to round. It walks a state only once
// enough chance reaches it, so the states need not be finite in number.
type flow[S comparable, L any] struct {
	Match[S, L]
	mode   odds.Mode
	budget *odds.Budget

	stops  []stop[S]
	index  map[S]int
	ending map[S]int // into ends

	ends    []odds.Weighted[S]
	lengths []odds.Weighted[int]
	lost    float64
}

// stop is a state in which a round starts.
type stop[S comparable] struct {
	state   S
	walked  bool
	onward  []edge // to stops
	outward []edge // to ends
	leaving odds.Chance
	lost    float64
	visits  odds.Chance // over all rounds but a last
}

func (f *flow[S, L]) stopAt(state S) int {
	i, known := f.index[state]
	if !known {
		i = len(f.stops)
		f.index[state] = i
		f.stops = append(f.stops, stop[S]{state: state})
	}
	return i
}

func (f *flow[S, L]) endAt(state S) int {
	i, known := f.ending[state]
	if !known {
		i = len(f.ends)
		f.ending[state] = i
		f.ends = append(f.ends, odds.Weighted[S]{Value: state})
	}
	return i
}

// walk finds where one round leads. From the last round, everything is an end.
func (f *flow[S, L]) walk(state S, last bool) (stop[S], error) {
	walked, err := odds.Walk(f.mode, f.budget, func(roll dice.Roller) S {
		next := state
		if f.Most == 0 && f.Open != nil {
			next, _ = odds.Merge(roll, func(roll dice.Roller) (S, bool) { return f.open(state, 0, roll), true })
			if next == *new(S) { // the walk has failed
				return state
			}
		}
		next, _ = f.Step(next, roll)
		if !last && f.Forget != nil && !f.Over(next) {
			return f.Forget(next)
		}
		return next
	})
	if err != nil {
		return stop[S]{}, err
	}
	s := stop[S]{state: state, walked: true, lost: walked.Lost}
	for _, next := range walked.Values {
		if last || f.Over(next.Value) {
			s.outward = append(s.outward, edge{Value: f.endAt(next.Value), Chance: next.Chance})
			s.leaving = s.leaving.Plus(next.Chance)
		} else {
			s.onward = append(s.onward, edge{Value: f.stopAt(next.Value), Chance: next.Chance})
		}
	}
	return s, f.budget.Spend(float64(walked.Runs) * roundCost * f.mode.RunCost())
}

// run follows the chance until none is left in play.
func (f *flow[S, L]) run() (err error) {
	if f.mode == odds.Fractions && f.Most == 0 {
		return odds.Inexact(unbounded)
	}
	f.index, f.ending = map[S]int{}, map[S]int{}
	f.stopAt(f.Start)
	here := []odds.Chance{f.mode.Ratio(1, 1)}
	for round := 1; here != nil; round++ {
		// The search costs as much as a round, so it is made less and less often.
		isPowerOfTwo := round&(round-1) == 0
		if f.Most == 0 && isPowerOfTwo && f.trapped() {
			return endless.With()
		}
		if f.Most > 0 && f.Open != nil {
			if here, err = f.openAll(here, round); err != nil {
				return err
			}
		}
		if here, err = f.advance(here, round); err != nil {
			return err
		}
	}
	for i := range f.stops {
		f.finish(&f.stops[i], f.stops[i].visits)
	}
	f.ends = slices.DeleteFunc(f.ends, func(end odds.Weighted[S]) bool { return end.Chance == odds.Chance{} })
	return nil
}

// openAll moves the chance at each stop to the ways in which a timed round opens
// there. What follows is then walked once, however many rounds come to it.
func (f *flow[S, L]) openAll(here []odds.Chance, round int) (opened []odds.Chance, err error) {
	for i, chance := range here {
		if chance == (odds.Chance{}) || f.drops(chance) {
			continue
		}
		walked, err := odds.Walk(f.mode, f.budget, func(roll dice.Roller) S { return f.open(f.stops[i].state, round-1, roll) })
		if err != nil {
			return nil, err
		}
		for _, way := range walked.Values {
			to := f.stopAt(way.Value)
			opened = append(opened, make([]odds.Chance, len(f.stops)-len(opened))...)
			opened[to] = opened[to].Plus(chance.Times(way.Chance))
		}
	}
	return opened, nil
}

func (f *flow[S, L]) tooFaint(chance odds.Chance) bool {
	return f.mode == odds.Floats && chance.Float() < (spare-f.lost)*faint
}

// drops gives up on a chance that is too faint to follow.
func (f *flow[S, L]) drops(chance odds.Chance) bool {
	if !f.tooFaint(chance) {
		return false
	}
	f.lost += chance.Float()
	return true
}

func (f *flow[S, L]) finish(s *stop[S], chance odds.Chance) {
	for _, e := range s.outward {
		f.ends[e.Value].Chance = f.ends[e.Value].Chance.Plus(chance.Times(e.Chance))
	}
}

// advance moves the chance of being at each stop on by a round. It returns nil
// once nothing is left to follow.
func (f *flow[S, L]) advance(here []odds.Chance, round int) (next []odds.Chance, err error) {
	var ended odds.Chance
	last, cost := round == f.Most, float64(len(here))*f.mode.RunCost()
	pace, waiting, ahead := f.budget.Pace(), f.waiting(here, last), 1
	if !last {
		ahead = 2 // later rounds will find at least as many new stops
	}
	for i, chance := range here {
		if chance == (odds.Chance{}) {
			continue
		}
		s := f.stops[i]
		if last || !s.walked {
			if f.drops(chance) {
				continue
			}
			if s, err = f.walk(s.state, last); err != nil {
				return nil, err
			}
			waiting--
			if err := pace.Step(waiting * ahead); err != nil {
				return nil, err
			}
		}
		if last {
			f.finish(&s, chance)
		} else {
			s.visits = s.visits.Plus(chance)
			f.stops[i] = s
		}
		next = append(next, make([]odds.Chance, len(f.stops)-len(next))...)
		if s.outward != nil {
			ended = ended.Plus(chance.Times(s.leaving))
		}
		f.lost += chance.Float() * s.lost
		cost += carry(next, chance, s.onward)
	}
	if ended != (odds.Chance{}) {
		f.lengths = append(f.lengths, odds.Weighted[int]{Value: round, Chance: ended})
	}
	left := 0.0
	for _, chance := range next {
		left += chance.Float()
	}
	if f.mode == odds.Floats {
		cost *= edgeCost
	}
	if left == 0 || f.mode == odds.Floats && left < settled {
		f.lost += left
		return nil, f.budget.Spend(cost)
	}
	if err := f.budget.Spend(cost); err != nil {
		return nil, err
	}
	return next, f.budget.Afford(cost*f.toCome(round, left), 0)
}

// toCome estimates how many rounds follow one that leaves a chance in play.
func (f *flow[S, L]) toCome(round int, left float64) float64 {
	switch fading, limit := roundsLeft(round, left, settled), float64(f.Most-round); {
	case f.mode == odds.Fractions: // nothing is too faint to follow
		return limit
	case f.Most > 0:
		return min(fading, limit)
	default:
		return fading
	}
}

// waiting returns how many stops a round will have to walk.
func (f *flow[S, L]) waiting(here []odds.Chance, last bool) (count int) {
	for i, chance := range here {
		if chance != (odds.Chance{}) && (last || !f.stops[i].walked) && !f.tooFaint(chance) {
			count++
		}
	}
	return count
}

func (f *flow[S, L]) trapped() bool {
	return trapped(len(f.stops),
		func(i int) bool { return !f.stops[i].walked || f.stops[i].outward != nil },
		func(i int, leads func(int) bool) bool {
			return slices.ContainsFunc(f.stops[i].onward, func(e edge) bool { return leads(e.Value) })
		})
}

// trapped reports whether one of n states has no way to an exit. anyNext tests
// the states that follow one.
func trapped(n int, exit func(state int) bool, anyNext func(state int, test func(int) bool) bool) bool {
	free := make([]bool, n)
	isFree := func(state int) bool { return free[state] }
	for changed := true; changed; {
		changed = false
		for state := n - 1; state >= 0; state-- {
			if !free[state] && (exit(state) || anyNext(state, isFree)) {
				free[state], changed = true, true
			}
		}
	}
	return slices.Contains(free, false)
}
