package care

import (
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

// HoursInDay turns days of rest into hours.
const HoursInDay = 24

// Rest is the time and care that follow a scene.
type Rest struct {
	Kind                 gauge.Kind
	Short                bool
	Hours, Healed        int
	Untended, Sustaining bool
}

// Rested is a gauge after a rest.
type Rested struct {
	gauge.Gauge
	Wait int // the hours until it is whole, in good conditions
}

// held reports whether a lasting spell keeps the gauge from coming back.
func (rest *Rest) held() bool { return rest.Kind == gauge.Energy && rest.Sustaining }

// refill ends a scene and lets time pass (LSS, "Récupération"). Full rows come
// back from the deepest up.
func (r *Rules) refill(g gauge.Gauge, rest *Rest) Rested {
	figures := &r.gauges.Recovery
	hoursPerStep := [gauge.KindCount]int{gauge.Health: figures.HealthHours, gauge.Energy: figures.EnergyHours}[rest.Kind]
	if !rest.held() || rest.Healed > 0 {
		g = g.Mend(rest.Healed)
	}
	untended := rest.Kind == gauge.Health && rest.Untended
	mending := (rest.Short || rest.Hours > 0) && !rest.held() && !untended
	spare := 0
	if mending {
		spare = rest.Hours
	}
	wait := 0
	for row := g.Full() - 1; row >= 0; row-- {
		wait += hoursPerStep * figures.Waits[row]
		// A row with no wait of its own comes back with the one above it.
		if mending && wait <= spare && (figures.Waits[row] > 0 || row == 0) {
			g.Lost = g.Rows.UpTo(row)
		}
	}
	return Rested{g, max(0, wait-spare)}
}

// settle records a rested gauge. If hours have passed, it also keeps those that went
// towards the next row.
func (r *Rules) settle(a *character.Actor, kind gauge.Kind, rested *Rested, timed bool) {
	a.Restore(kind, rested.Lost)
	if !timed {
		return
	}
	whole := r.refill(a.Gauge(kind), &Rest{Kind: kind}).Wait
	if whole == 0 || whole > rested.Wait {
		a.Mending[kind] = max(0, whole-rested.Wait)
	}
}

// wait takes from a rest of PE the hours for which a spell still lasts (LSS, "Récupération").
func (rest *Rest) wait(hours int) {
	switch {
	case rest.Kind != gauge.Energy || hours == 0:
	case hours >= rest.Hours:
		rest.Sustaining = true
	default:
		rest.Hours -= hours
	}
}

// Pause has a character rest for so many hours, once the scene has ended.
func (r *Rules) Pause(a *character.Actor, hours int) {
	for kind := range gauge.KindCount {
		rest := Rest{Kind: kind, Hours: hours, Untended: a.Untended, Sustaining: a.Sustaining != 0}
		rest.wait(a.SustainsFor())
		if hours > 0 {
			rest.Hours += a.Mending[kind]
		}
		rested := r.refill(a.Gauge(kind), &rest)
		r.settle(a, kind, &rested, hours > 0)
	}
	regained := hours / HoursInDay * r.gauges.PowerADay(a.Ranks[talent.OverTheTop])
	a.PowerLost = max(0, a.PowerLost-regained)
}
