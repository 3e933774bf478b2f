package engine

import (
	"cmp"
	"math"
	"slices"

	"alea/internal/action"
	"alea/internal/odds"
	"alea/internal/report"
)

// Odds is the distribution of one key: computed, or tallied from real rolls.
type Odds struct {
	Header
	Key       report.KeyInfo
	OtherKeys []string // those that --of could name in its place
	Entries   []Entry  // from worst to best, or ascending
	Remainder float64
	Mode      odds.Mode

	// For a summary.
	Times int
	Seed  string

	// For a forecast. Sampled is the rolls that it is estimated from, or 0.
	Sampled  int
	Briefing *action.Briefing
}

// Entry is one value of a key.
type Entry struct {
	Value  int
	P      float64
	Chance odds.Chance
	Count  int
}

func (r *Request) odds(progress func(done int)) (*Odds, error) {
	p, err := r.prepare()
	if err != nil {
		return nil, err
	}
	var out *Odds
	if p.Forecast != nil {
		late, stop := r.deadline()
		defer stop()
		out, err = r.forecast(p, late, progress)
	} else {
		out, err = p.walk(odds.Mode(r.Fractions), r.budget(r.size(), 1))
	}
	if err != nil {
		return nil, err
	}
	out.OtherKeys = slices.DeleteFunc(scalarNames(p.Keys), func(name string) bool { return name == out.Key.Name })
	return out, nil
}

func (p *prepared) walk(mode odds.Mode, budget *odds.Budget) (*Odds, error) {
	walked, err := odds.Walk(mode, budget, p.Probe(p.key))
	if err != nil {
		return nil, err
	}
	out := &Odds{Header: p.Header, Key: p.Keys[p.key], Remainder: walked.Lost, Mode: mode, Entries: make([]Entry, len(walked.Values))}
	for i, v := range walked.Values {
		out.Entries[i] = Entry{Value: v.Value, P: min(1, v.Chance.Float()), Chance: v.Chance}
	}
	out.sort()
	return out, nil
}

func (o *Odds) sort() {
	slices.SortFunc(o.Entries, func(a, b Entry) int { return cmp.Compare(a.Value, b.Value) })
}

// ChanceOf returns the chance of the values that match.
func (o *Odds) ChanceOf(match func(value int) bool) odds.Chance {
	var sum odds.Chance
	for _, entry := range o.Entries {
		if match(entry.Value) {
			sum = sum.Plus(entry.Chance)
		}
	}
	return sum
}

// Success returns the chance of any success, for a key that marks some.
func (o *Odds) Success() odds.Chance { return o.ChanceOf(o.Key.Headlines) }

// Stats are the usual figures of a number's distribution.
type Stats struct {
	Mean   float64
	Spread float64 // the standard deviation
	Median int     // the least value that half the rolls do not pass
}

// Stats returns the figures of a numeric key.
func (o *Odds) Stats() Stats {
	const slack = 1e-12 // so that rounding cannot move an exact half
	var s Stats
	below := 0.0
	for _, entry := range o.Entries {
		if s.Median, below = entry.Value, below+entry.P; below >= 0.5-slack {
			break
		}
	}
	// Measuring from the median keeps the sums small, and so precise. The gaps are
	// taken first, as a float cannot tell two very large values apart.
	var first, second float64
	for _, entry := range o.Entries {
		gap := float64(uint(max(entry.Value, s.Median) - min(entry.Value, s.Median)))
		if entry.Value < s.Median {
			gap = -gap
		}
		first, second = first+entry.P*gap, second+entry.P*gap*gap
	}
	s.Mean, s.Spread = float64(s.Median)+first, math.Sqrt(max(0, second-first*first))
	if math.Abs(s.Mean) < s.Spread*1e-14 {
		s.Mean = 0
	}
	return s
}

// Headline returns the one figure that stands for the odds: the mean of a
// number, the chance of true or of any success, or else that of the key's
// leading word.
func (o *Odds) Headline() float64 {
	if o.Key.Kind == report.Integer {
		return o.Stats().Mean
	}
	return o.ChanceOf(o.Key.Headlines).Float()
}
