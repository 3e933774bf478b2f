package odds

import "alea/internal/dice"

// rehearsedFrom is the work, in nanoseconds, from which an expression is rehearsed.
const rehearsedFrom = 200e6

// Distributed is an expression that knows its own distribution. The walker
// branches once on that, instead of on each die.
type Distributed interface {
	// Estimate returns the work that the distribution takes, and how many
	// values it has at most. It refuses what Distribution would refuse at once.
	Estimate(mode Mode, budget *Budget) (work float64, size int, err error)
	Distribution(mode Mode, budget *Budget) (Dist, error)
}

// rehearsal is a run that is thrown away. Costly expressions fork in it on their
// estimated sizes, so that a tree that is too large is refused before their work.
type rehearsal struct {
	on    bool
	depth int     // of the path, where it began
	lost  float64 // the chance that had been cut off by then
	work  float64
	met   map[Distributed]bool
}

// Total branches on each value of e.
func (w *Walker) Total(e dice.Expression, why *dice.Purpose) dice.Sum {
	known, ok := e.(Distributed)
	if !ok {
		return e.Roll(w, why, false)
	}
	d, ok := w.dists[e]
	if !ok {
		if w.err != nil || w.rehearses(known) {
			return e.Roll(new(dice.Seeded), why, false) // any of its values will do
		}
		var err error
		if d, err = known.Distribution(w.Mode, w.Budget); err != nil {
			w.Fail(err)
			return dice.Sum{}
		}
		if w.dists == nil {
			w.dists = map[dice.Expression]Dist{}
		}
		w.dists[e] = d
	}
	if w.fresh() {
		w.open(len(d.values), d.Chance, d.lost)
	}
	return dice.Sum{Value: d.values[w.take(len(d.values))]}
}

// rehearses forks on e's estimate, if e is costly and its rehearsal is not over.
func (w *Walker) rehearses(e Distributed) bool {
	rehearsed := w.dry.met[e] && !w.dry.on
	if rehearsed || !w.fresh() {
		return false
	}
	work, size, err := e.Estimate(w.Mode, w.Budget)
	if err != nil || work < rehearsedFrom {
		return false
	}
	if w.dry.met == nil {
		w.dry.met = map[Distributed]bool{}
	}
	if !w.dry.on {
		w.dry = rehearsal{on: true, depth: w.depth, lost: w.lost, met: w.dry.met}
	}
	w.dry.met[e] = true
	w.dry.work += work
	w.Fail(w.Budget.Afford(w.dry.work, 0))
	w.Die(size, nil)
	return true
}
