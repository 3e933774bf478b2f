package checks

import (
	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/report"
)

// Side is someone who makes a test.
type Side struct {
	Who         string // its name, for whoever is asked for its dice
	Terms       report.Terms
	Boosts      ability.Boosts
	Weakened    bool
	Die         int // the sides of one die that replaces the pack's, or 0
	Best, Worst bool
	Heroic      bool  // the best of two has a floor
	Helpers     []int // each one's modifier
	HelpTimes   int   // multiplies what each of them gives, if it is above 1
	LuckFaces   int   // added to the die that a luck point rolls
	FaltersUpTo int   // the highest natural that knocks it out

	// Second is an ability that is named to redo a test in passing, and is paid for only if it does. It may be nil.
	Second *ability.Bound

	wearing []*ability.Bound // the triggers that even a test in passing sets off
	why     *dice.Purpose    // nil for an ordinary test
}

// For returns the side with its dice named for a purpose.
func (s Side) For(why *dice.Purpose) Side {
	s.why = why
	return s
}

// Again returns the side as it tests the same characteristic once more: with the
// same dice, other terms, and no help.
func (s Side) Again(terms report.Terms) Side {
	s.Terms, s.Helpers, s.why = terms, nil, nil
	return s
}

// NaturalSuccess reports whether a face succeeds whatever the total.
func (r *Rules) NaturalSuccess(natural int) bool { return natural >= r.Test.NaturalSuccess }

// NaturalFailure reports whether a throw fails whatever the total.
func (r *Rules) NaturalFailure(t *Throw) bool { return t.UpTo(r.Test.NaturalFailure) }

// reading is what a natural face says before any total.
type reading int

const (
	sureFailure reading = iota - 1
	byTheTotal
	sureSuccess
)

func (r *Rules) read(t *Throw) reading {
	switch {
	case r.NaturalFailure(t):
		return sureFailure
	case r.NaturalSuccess(t.Natural):
		return sureSuccess
	}
	return byTheTotal
}

// Wide reports whether a margin is enough for a critical.
func (r *Rules) Wide(margin int) bool {
	return r.Test.CriticalMargin > 0 && margin >= r.Test.CriticalMargin
}
