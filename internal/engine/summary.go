package engine

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
)

const (
	// chunk is how many rolls a worker takes at a time.
	chunk = 1024
	// mostValues bounds a summary's memory.
	mostValues = 1 << 20
	// window is how many values around the first are counted without a map.
	window = 4096
)

var tooVaried = i18n.Text{
	EN: "the rolls give more than %d different values, too many to tally; divide the total, or stream it with -q",
	FR: "les jets donnent plus de %d valeurs différentes, trop pour un décompte ; divisez le total, ou listez-le avec -q",
}

// counter tallies values.
type counter struct {
	first int
	near  [window]int
	far   map[int]int
}

func (c *counter) add(value int) {
	if c.far == nil {
		c.first, c.far = value-window/2, map[int]int{}
	}
	if i := uint(value - c.first); i < window {
		c.near[i]++
	} else {
		c.far[value]++
	}
}

func (c *counter) addTo(counts map[int]int) {
	for i, count := range c.near {
		if count > 0 {
			counts[c.first+i] += count
		}
	}
	for value, count := range c.far {
		counts[value] += count
	}
}

// tallying shares the rolls of a summary among workers. Each roll has its own
// seed, so the tally is the same however they are shared.
type tallying struct {
	rule         *prepared
	seed         dice.Seed
	times, haste int
	taken        atomic.Int64
	late         *atomic.Bool

	mu     sync.Mutex
	counts map[int]int
	err    error
}

func (t *tallying) work() {
	roller := dice.Seeded{Hurry: t.haste}
	var c counter
	var err error
	probe := t.rule.Probe(t.rule.key)
	for err == nil {
		from := int(t.taken.Add(chunk)) - chunk
		if from >= t.times {
			break
		}
		for n := from + 1; n <= min(from+chunk, t.times) && err == nil; n++ {
			roller.Reset(t.seed.Nth(uint64(n)))
			c.add(probe(&roller))
			err = roller.Err()
			if t.late.Load() {
				err = errTooSlow
			}
		}
		if len(c.far) > mostValues/t.haste {
			err = tooVaried.With(mostValues / t.haste)
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil {
		c.addTo(t.counts)
		err = args.If(len(t.counts) > mostValues, tooVaried.With(mostValues))
	}
	if err != nil {
		t.err = err
		t.taken.Store(int64(t.times))
	}
}

func (r *Request) summarise(progress func(done int)) (*Odds, error) {
	p, err := r.prepare()
	if err != nil {
		return nil, err
	}
	late, stop := r.deadline()
	defer stop()
	return r.tally(p, late, progress)
}

// deadline says when a hurried summary has had its time. What a roll costs is not
// known beforehand, so the clock decides.
func (r *Request) deadline() (late *atomic.Bool, stop func() bool) {
	late = new(atomic.Bool)
	if r.haste <= 1 || !r.Summary && !r.untrusted {
		return late, late.Load
	}
	return late, time.AfterFunc(odds.MaxWork/time.Duration(r.parts()), func() { late.Store(true) }).Stop
}

func (r *Request) tally(p *prepared, late *atomic.Bool, progress func(done int)) (*Odds, error) {
	out := &Odds{Header: p.Header, Key: p.Keys[p.key], Times: r.Times, Seed: r.seed()}
	t := &tallying{rule: p, seed: dice.NewSeed(out.Seed), times: r.Times, haste: r.haste, late: late, counts: map[int]int{}}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), r.Times/chunk+1) {
		workers.Go(t.work)
	}
	done := make(chan struct{})
	go func() {
		workers.Wait()
		close(done)
	}()
	t.watch(done, progress)
	if t.err != nil {
		return nil, t.err
	}
	for value, count := range t.counts {
		share := float64(count) / float64(r.Times)
		out.Entries = append(out.Entries, Entry{Value: value, P: share, Chance: odds.Approx(share), Count: count})
	}
	out.sort()
	return out, nil
}

func (t *tallying) watch(done <-chan struct{}, progress func(int)) {
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return
		case <-ticker.C:
			progress(min(int(t.taken.Load()), t.times))
		}
	}
}
