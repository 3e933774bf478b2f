package engine

import (
	"math"
	"sync/atomic"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/odds"
)

var mayEstimate = i18n.Text{EN: "these odds may be an estimate", FR: "ces chances peuvent être une estimation"}

// Work is what a request's progress counts up to, or 0.
func (r *Request) Work() int {
	if r.Odds {
		return r.Action.About().Samples
	}
	return r.Times
}

func (r *Request) forecast(p *prepared, late *atomic.Bool, progress func(done int)) (*Odds, error) {
	if r.Fractions {
		return nil, odds.Inexact(mayEstimate)
	}
	f, err := p.Forecast(p.key, action.Effort{Haste: r.haste, Progress: progress, Late: func() error {
		if late.Load() {
			return errTooSlow
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	out := &Odds{Header: p.Header, Key: p.Keys[p.key], Remainder: f.Remainder, Sampled: f.Times, Briefing: f.Briefing}
	for value, chance := range f.Chances {
		out.Entries = append(out.Entries, Entry{Value: value, P: chance, Chance: odds.Approx(chance)})
	}
	out.sort()
	return out, nil
}

// Margin is the half-width of the 95% interval of each chance of an estimate, at its widest.
func (o *Odds) Margin() float64 {
	const z, widest = 1.96, 0.5
	if o.Sampled == 0 {
		return 0
	}
	return z * widest / math.Sqrt(float64(o.Sampled))
}
