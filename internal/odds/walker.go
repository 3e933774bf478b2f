package odds

import (
	"errors"

	"alea/internal/dice"
	"alea/internal/i18n"
)

// What one run of a rule costs, in nanoseconds.
const (
	runInFloats    = 200
	runInFractions = 600
)

const (
	// ValueBytes is the memory that one value of a result takes until it is written.
	ValueBytes = 400
	// manyValues is how often a walk projects the size of its result.
	manyValues = 1 << 19
	// manyRuns is the size from which two forks in a row show a large tree,
	// wherever in the walk they are met.
	manyRuns = 100_000
)

var mixed = i18n.Text{
	EN: "a choice is drawn from a computed mix",
	FR: "un choix est tiré selon des proportions calculées",
}

var errImpure = errors.New("a rule took different turns on the same dice, so its odds cannot be computed")

// Walker is the roller that gives odds. Walk reruns a rule, and each time the
// walker answers as it did before up to the last fork with a branch not yet
// taken.
type Walker struct {
	Mode   Mode
	Budget *Budget

	path  []fork
	depth int
	dists map[dice.Expression]Dist
	dry   rehearsal
	lost  float64
	err   error
}

type fork struct {
	taken, width int
	chance       func(branch int) Chance // nil when the branches are even
	before       Chance                  // of coming to the fork
	after        Chance                  // of coming to it and taking the branch
	runs         float64                 // the product of the branches left, from the root to here
	pace         Pace
	kept         any // what Branch computed here
}

// Walked is the outcome of a walk.
type Walked[V comparable] struct {
	Values []Weighted[V] // in the order first met
	Lost   float64       // the chance that was not followed
	Runs   int
}

// Walk returns the chance of each value of rule, which must draw only from
// the roller that it is given.
func Walk[V comparable](mode Mode, budget *Budget, rule func(dice.Roller) V) (Walked[V], error) {
	w := &Walker{Mode: mode, Budget: budget}
	var values tally[V]
	for runs := 1; ; runs++ {
		w.depth = 0
		value := rule(w)
		if w.depth != len(w.path) {
			w.Fail(errImpure)
		}
		w.Fail(budget.Spend(w.runCost()))
		if w.err != nil {
			return Walked[V]{}, w.err
		}
		if w.dry.on {
			w.dry.on, w.path, w.lost = false, w.path[:w.dry.depth], w.dry.lost
			runs--
			continue
		}
		if runs == 1 && len(w.path) == 1 {
			values.expected = w.path[0].width
		}
		known := len(values.entries)
		values.add(value, w.reach())
		if isNew := len(values.entries) > known; isNew && known%manyValues == manyValues-1 {
			toCome := w.path[w.depth-1].runs * float64(known) / float64(runs)
			w.Fail(budget.Afford(0, toCome*ValueBytes))
		}
		if !w.advance() {
			return Walked[V]{values.entries, w.lost, runs}, nil
		}
	}
}

// RunCost is the estimated cost of one run of a rule, in nanoseconds.
func (m Mode) RunCost() float64 {
	if m == Fractions {
		return runInFractions
	}
	return runInFloats
}

func (w *Walker) runCost() float64 { return w.Mode.RunCost() + w.Budget.Surcharge }

func (w *Walker) reach() Chance {
	if w.depth == 0 {
		return w.Mode.Ratio(1, 1)
	}
	return w.path[w.depth-1].after
}

func (w *Walker) advance() bool {
	for last := len(w.path) - 1; last >= 0; last-- {
		f := &w.path[last]
		f.taken++
		if f.taken < f.width {
			if f.chance != nil {
				f.after = f.before.Times(f.chance(f.taken))
			}
			w.path = w.path[:last+1]
			w.Fail(f.pace.Step(f.width - f.taken))
			return true
		}
	}
	return false
}

// fresh reports whether the rule has gone past the forks already on the path.
func (w *Walker) fresh() bool { return w.depth == len(w.path) }

// open adds a fork to the path, unless the tree that it suggests is too large.
func (w *Walker) open(width int, chance func(int) Chance, lost float64) {
	f := fork{width: width, chance: chance, before: w.reach(), runs: float64(width), pace: w.Budget.Pace()}
	// A narrow fork that is met late may be a rare turn, and says little of the rest.
	telling := w.depth == 0 || w.path[0].taken == 0
	if w.depth > 0 {
		above := &w.path[w.depth-1]
		f.runs *= above.runs / float64(above.width) * float64(above.width-above.taken)
		telling = telling || width*above.width >= manyRuns
	}
	if chance != nil {
		f.after = f.before.Times(chance(0))
	} else {
		f.after = f.before.Times(w.Mode.Ratio(1, width))
	}
	w.lost += f.before.p * lost
	w.path = append(w.path, f)
	if telling {
		w.Fail(w.Budget.Afford(f.runs*w.runCost(), 0))
	}
}

func (w *Walker) take(width int) int {
	f := &w.path[w.depth]
	w.depth++
	if f.width != width {
		w.Fail(errImpure)
		return 0
	}
	return f.taken
}

// Die branches on each face.
func (w *Walker) Die(sides int, _ *dice.Purpose) int {
	if w.fresh() {
		w.open(sides, nil, 0)
	}
	return w.take(sides) + 1
}

// Band branches on each band, and answers with its lowest face.
func (w *Walker) Band(sides int, cuts []int, _ *dice.Purpose) int {
	if w.fresh() {
		edges := []int{1}
		for _, cut := range cuts {
			if cut > edges[len(edges)-1] && cut <= sides {
				edges = append(edges, cut)
			}
		}
		edges = append(edges, sides+1)
		w.open(len(edges)-1, func(i int) Chance { return w.Mode.Ratio(edges[i+1]-edges[i], sides) }, 0)
		w.path[w.depth].kept = edges
	}
	edges, ok := w.path[w.depth].kept.([]int)
	if !ok {
		w.Fail(errImpure)
		return 1
	}
	return edges[w.take(len(edges)-1)]
}

// Custom branches on each face.
func (w *Walker) Custom(faces []int, why *dice.Purpose) int { return faces[w.Die(len(faces), why)-1] }

// Draw branches on each share.
func (w *Walker) Draw(shares []float64) int {
	if len(shares) == 1 {
		return 0
	}
	if w.Mode == Fractions {
		w.Fail(Inexact(mixed))
		return 0
	}
	if w.fresh() {
		w.open(len(shares), func(i int) Chance { return Approx(shares[i]) }, 0)
	}
	return w.take(len(shares))
}

// Choose returns fallback, without branching.
func (w *Walker) Choose(_ dice.Question, fallback dice.Option) dice.Option { return fallback }

// Haste follows the walker's share of the work.
func (w *Walker) Haste() int { return w.Budget.parts }

// Fail ends the walk with its first error.
func (w *Walker) Fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

// Branch forks the walk on values that solve works out, once for each visit
// to this point. It reports false if the walk has failed.
func Branch[V any](w *Walker, solve func() (values []Weighted[V], lost float64, err error)) (V, bool) {
	var none V
	if w.err != nil {
		return none, false
	}
	if w.fresh() {
		values, lost, err := solve()
		w.Fail(err)
		if err != nil {
			return none, false
		}
		w.open(len(values), func(i int) Chance { return values[i].Chance }, lost)
		w.path[w.depth].kept = values
	}
	values, ok := w.path[w.depth].kept.([]Weighted[V])
	if !ok {
		w.Fail(errImpure)
		return none, false
	}
	return values[w.take(len(values))].Value, true
}
