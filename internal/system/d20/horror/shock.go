package horror

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
)

var forCrisis = dice.Purpose{ID: "crisis", Name: i18n.Text{EN: "crisis", FR: "table des folies"}}

// Outcome is how a shock ends, from worst to best.
type Outcome int

// The outcomes of a shock.
const (
	Crisis Outcome = iota
	Shaken
	Steady
)

// Shock is someone who meets a horror.
type Shock struct {
	Points, Madness, Level int
	Cost                   int
	Spared                 int  // the madness points that will be ignored
	Afflicted              bool // with a permanent madness already
	crisisBonus            report.Terms
	side                   checks.Side // for the CHA tests that follow
}

// Result is what a shock test leads to.
type Result struct {
	Outcome         Outcome
	Points, Madness int
	Tests           []checks.Check // against a crisis, one for each madness point
	Permanent       bool

	paid    int // the points that the failure took
	ignored int // the madness points that were not gained
	stun    *dice.Later[clock.Span]
	crisis  *dice.Later[crisis]
	relapse *dice.Later[relapse]
}

type crisis struct {
	face, word int
	time       *dice.Later[clock.Span]
}

type relapse struct {
	checks.Check
	happens bool
	time    *dice.Later[clock.Span]
}

func later(d clock.Duration, roll dice.Roller) *dice.Later[clock.Span] {
	return dice.Then(roll, func() clock.Span { return d.Roll(roll) })
}

func (r *Rules) crisis(id string) int {
	return slices.IndexFunc(r.crises, func(w report.Word) bool { return i18n.Same(w.ID, id) })
}

// Resolve follows a shock test (COC p. 75). Each point that is due and not
// there is a madness point, and a test against a crisis, until one fails.
func (r *Rules) Resolve(in *Shock, shock *checks.Result, roll dice.Roller) Result {
	out := Result{Outcome: Steady, Points: in.Points, Madness: in.Madness}
	if shock.LuckSpent {
		out.Points-- // where they serve as luck too (COC p. 76)
	}
	if shock.Passed() {
		return out
	}
	if difficulty := shock.Total - shock.Margin; shock.Total*100 <= difficulty*r.Shock.StunAt {
		out.stun = later(r.Shock.Stun, roll)
	}
	paid := min(in.Cost, out.Points)
	out.Outcome, out.Points, out.paid = Shaken, out.Points-paid, paid
	out.ignored = min(in.Spared, in.Cost-paid)
	for range in.Cost - paid - out.ignored {
		out.Madness++
		if out.Outcome == Crisis {
			continue
		}
		check := r.tests.Check(character.CHA, in.side, r.Madness.Difficulty+out.Madness, roll)
		out.Tests = append(out.Tests, check)
		if !check.Passed {
			out.Outcome = Crisis
		}
	}
	if out.Outcome == Crisis {
		out.Permanent = out.Madness > in.Level
		out.crisis = r.rollCrisis(out.Permanent, roll)
	}
	if in.Afflicted {
		out.relapse = r.rollRelapse(in, out.Madness > in.Madness, roll)
	}
	return out
}

func (r *Rules) rollCrisis(permanent bool, roll dice.Roller) *dice.Later[crisis] {
	lasts := r.Madness.Passing
	if permanent {
		lasts = r.Madness.Permanent
	}
	return dice.Then(roll, func() crisis {
		face := roll.Die(len(r.Madness.Crises), &forCrisis)
		return crisis{face, r.crisis(r.Madness.Crises[face-1]), later(lasts, roll)}
	})
}

// rollRelapse brings a permanent madness back: briefly for a shock point, and
// for days for a madness point.
func (r *Rules) rollRelapse(in *Shock, maddened bool, roll dice.Roller) *dice.Later[relapse] {
	lasts := r.Madness.Brief
	if maddened {
		lasts = r.Madness.Long
	}
	return dice.Then(roll, func() relapse {
		check := r.tests.Check(character.CHA, in.side, r.Madness.Relapse, roll)
		if check.Passed {
			return relapse{Check: check}
		}
		return relapse{check, true, later(lasts, roll)}
	})
}
