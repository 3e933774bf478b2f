package fight

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"alea/internal/action"
	"alea/internal/dice"
)

// samples is how many fights an estimate plays.
const samples = 100_000

// seed is that of every estimate, so that the same question gets the same answer.
const seed = "fight"

// tally adds up fights that are over, each with its weight.
type tally struct {
	figures   [figures]map[int]float64
	down      []float64 // by fighter
	remainder float64
	times     int // 0 if it is exact
}

func (a *arena) newTally() *tally {
	t := &tally{down: make([]float64, len(a.fighters))}
	for i := range t.figures {
		t.figures[i] = map[int]float64{}
	}
	return t
}

func (t *tally) add(all [figures]int, bodies []*body, weight float64) {
	for i, n := range all {
		t.figures[i][n] += weight
	}
	for i, one := range bodies {
		if one.Out != nil {
			t.down[i] += weight
		}
	}
}

// merge adds another tally. Counts add up exactly, so the order of the merges makes no difference.
func (t *tally) merge(other *tally) {
	for i := range t.figures {
		for n, weight := range other.figures[i] {
			t.figures[i][n] += weight
		}
	}
	for i, weight := range other.down {
		t.down[i] += weight
	}
}

func (t *tally) chance(weight float64) float64 { return min(1, weight/float64(max(t.times, 1))) }

// estimate gives each fight its own seed, so that it is the same on any number of cores.
func (a *arena) estimate(effort action.Effort) (*tally, error) {
	const chunk = 250
	total, first := a.newTally(), dice.NewSeed(seed)
	total.times = samples / effort.Haste
	var taken atomic.Int64
	var workers sync.WaitGroup
	parts, faults := make([]*tally, runtime.GOMAXPROCS(0)), make([]error, runtime.GOMAXPROCS(0))
	for i := range parts {
		workers.Go(func() {
			c, b, roll := a.newCorner(), new(bout), &dice.Seeded{Hurry: effort.Haste}
			parts[i] = a.newTally()
			for from := int(taken.Add(chunk)) - chunk; from < total.times; from = int(taken.Add(chunk)) - chunk {
				for n := from + 1; n <= min(from+chunk, total.times); n++ {
					roll.Reset(first.Nth(uint64(n)))
					rounds, _ := c.play(b, roll)
					faults[i] = roll.Err()
					if faults[i] == nil {
						faults[i] = effort.Late()
					}
					if faults[i] != nil {
						taken.Store(samples)
						return
					}
					parts[i].add(a.figuresOf(b.bodies, rounds), b.bodies, 1)
				}
				effort.Progress(min(int(taken.Load()), total.times))
			}
		})
	}
	workers.Wait()
	for _, part := range parts {
		total.merge(part)
	}
	return total, cmp.Or(faults...)
}
