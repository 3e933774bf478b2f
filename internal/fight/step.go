package fight

import (
	"slices"
	"sync/atomic"

	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/report"
)

// step is a rule that takes one or two bodies to others.
type step struct {
	// rule runs under the arena's lock. told is nil unless the step is to be put into words.
	rule func(roll dice.Roller, told *[]report.Block) (outcome, error)

	first  atomic.Pointer[fork]
	walked *odds.Walked[outcome]
}

// outcome is whoever acted, and any target, once a step is over.
type outcome struct{ by, at *body }

// fork is a point that the rule has come to with real dice: what it then rolled, or else how it ended.
// A rule depends on nothing but its dice, so it is run only when they fall in a new way.
type fork struct {
	sides int
	total dice.Expression
	why   *dice.Purpose
	next  atomic.Pointer[[]atomic.Pointer[fork]] // by what was rolled
	outcome
}

const (
	// mostForks bounds the memory that they take, and widest the results that each keeps.
	mostForks = 500_000
	widest    = 512
	// mostAdded is how many one run leaves, so that a long way is kept only if it is often taken.
	mostAdded = 2
)

func (f *fork) after(rolled int) *fork {
	if next := f.next.Load(); next != nil && uint(rolled) < uint(len(*next)) {
		return (*next)[rolled].Load()
	}
	return nil
}

// slot returns where the fork that follows a result is kept, or nil.
func (f *fork) slot(rolled int) *atomic.Pointer[fork] {
	if uint(rolled) >= widest {
		return nil
	}
	old := f.next.Load()
	if old != nil && rolled < len(*old) {
		return &(*old)[rolled]
	}
	next := make([]atomic.Pointer[fork], min(max(2*rolled, f.sides)+1, widest))
	for i := range next {
		next[i].Store(f.after(i))
	}
	f.next.Store(&next)
	return &next[rolled]
}

// sample rolls the very dice that the rule would.
func (a *arena) sample(s *step, roll *dice.Seeded) outcome {
	var room [8]int
	rolled := room[:0]
	for f := s.first.Load(); f != nil; f = f.after(rolled[len(rolled)-1]) {
		switch {
		case f.by != nil:
			return f.outcome
		case f.total != nil:
			rolled = append(rolled, roll.Total(f.total, f.why).Value)
		default:
			rolled = append(rolled, roll.Die(f.sides, f.why))
		}
	}
	return a.learn(s, &tracer{Roller: roll, given: slices.Clone(rolled)})
}

// learn runs the rule for dice that have fallen in a new way.
func (a *arena) learn(s *step, t *tracer) outcome {
	a.lock.Lock()
	defer a.lock.Unlock()
	t.arena = a
	if a.forks < mostForks {
		t.slot = &s.first
	}
	out, err := s.rule(t, nil)
	if err != nil {
		t.Fail(err)
		return outcome{}
	}
	t.pass(&fork{outcome: out})
	return out
}

// tracer gives a rule the results that are already rolled, then new ones, and leaves forks along its way.
type tracer struct {
	dice.Roller
	arena *arena
	given []int
	added int
	slot  *atomic.Pointer[fork] // nil once the way is no longer kept
}

// pass returns the fork at this point of the way, which is f if it is new. It returns nil if the way is not kept.
func (t *tracer) pass(f *fork) *fork {
	if t.slot == nil {
		return nil
	}
	if known := t.slot.Load(); known != nil {
		return known
	}
	if t.added == mostAdded {
		t.slot = nil
		return nil
	}
	t.slot.Store(f)
	t.added++
	t.arena.forks++
	return f
}

func (t *tracer) roll(at *fork, anew func() int) (rolled int) {
	if len(t.given) > 0 {
		rolled, t.given = t.given[0], t.given[1:]
	} else {
		rolled = anew()
	}
	if f := t.pass(at); f != nil {
		t.slot = f.slot(rolled)
	}
	return rolled
}

func (t *tracer) Die(sides int, why *dice.Purpose) int {
	return t.roll(&fork{sides: sides, why: why}, func() int { return t.Roller.Die(sides, why) })
}

func (t *tracer) Band(sides int, _ []int, why *dice.Purpose) int { return t.Die(sides, why) }

func (t *tracer) Custom(faces []int, why *dice.Purpose) int { return faces[t.Die(len(faces), why)-1] }

func (t *tracer) Total(e dice.Expression, why *dice.Purpose) dice.Sum {
	return dice.Sum{Value: t.roll(&fork{total: e, why: why}, func() int { return t.Roller.Total(e, why).Value })}
}

func (t *tracer) Draw(shares []float64) int {
	t.slot = nil
	return t.Roller.Draw(shares)
}

// Fail keeps no outcome of a roll that is void.
func (t *tracer) Fail(err error) {
	t.slot = nil
	t.Roller.Fail(err)
}

// run makes a step with any other dice, and words it.
func (a *arena) run(s *step, roll dice.Roller) (out outcome, told []report.Block) {
	a.lock.Lock()
	defer a.lock.Unlock()
	out, err := s.rule(roll, &told)
	if err != nil {
		roll.Fail(err)
	}
	return out, told
}

// walk returns the chance of each of a step's outcomes.
func (a *arena) walk(s *step, budget *odds.Budget) (*odds.Walked[outcome], error) {
	if s.walked != nil {
		return s.walked, nil
	}
	a.lock.Lock()
	defer a.lock.Unlock()
	walked, err := odds.Walk(odds.Floats, budget, func(roll dice.Roller) outcome {
		out, err := s.rule(roll, nil)
		roll.Fail(err)
		roll.Fail(budget.Spend(ruleCost))
		return out
	})
	if err == nil {
		s.walked = &walked
	}
	return s.walked, err
}
