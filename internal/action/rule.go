package action

import (
	"alea/internal/dice"
	"alea/internal/report"
)

// Rule is an action with a valid input, ready for any roller.
type Rule struct {
	Mentions
	Keys  []report.KeyInfo
	Usual int // the default key
	// Roll resolves the rule once.
	Roll func(dice.Roller) Result
	// Probe returns the rule as a function that gives one scalar key and
	// builds no result. Each goroutine needs its own.
	Probe func(key int) func(dice.Roller) int
	// Bids is nil unless the action is Bidding.
	Bids func(haste int) (Equilibrium, error)
	// Forecast is nil where the walker gives the odds.
	Forecast func(key int, effort Effort) (*Forecast, error)
}

// Result is one resolved roll.
type Result struct {
	Fields  func(before []report.Field) []report.Field // appends its keys
	Tell    func() []report.Block
	Changes func() (Changes, error) // nil if no character has joined
}

// rule returns the function that gives the rule of an input as it then stands, and voids the one before.
func (s *PointerSpec[In, Out]) rule(in In) (renew func(joined bool) *Rule) {
	var rule Rule
	var keys []report.PointerKey[Out]
	var changes bool
	rule.Roll = func(roll dice.Roller) Result { return s.roll(in, keys, changes, roll) }
	rule.Probe = func(key int) func(dice.Roller) int { return s.probe(in, keys[key].Reader()) }
	if s.Bids != nil {
		rule.Bids = func(haste int) (Equilibrium, error) { return s.Bids(in, haste) }
	}
	if s.Forecast != nil {
		rule.Forecast = func(key int, effort Effort) (*Forecast, error) { return s.Forecast(in, key, effort) }
	}
	return func(joined bool) *Rule {
		keys, changes = s.Keys(in), joined && s.Changes != nil
		if !describes(rule.Keys, keys) {
			rule.Keys = make([]report.KeyInfo, len(keys))
			for i := range keys {
				rule.Keys[i] = keys[i].KeyInfo
			}
			rule.Usual = usual(rule.Keys)
		}
		if s.Mentions != nil {
			rule.Mentions = s.Mentions(in)
		}
		return &rule
	}
}

// describes reports whether a rule's list of keys still holds, as it does for most lines of a batch.
func describes[Out any](list []report.KeyInfo, keys []report.PointerKey[Out]) bool {
	same := len(keys) == len(list)
	for i := 0; same && i < len(keys); i++ {
		same = keys[i].Equal(&list[i])
	}
	return same
}

// usual returns the first of the keys with the best claim to be the default.
func usual(keys []report.KeyInfo) (best int) {
	highest := 0
	for i := range keys {
		if claim := keys[i].Claim(); claim > highest {
			best, highest = i, claim
		}
	}
	return best
}

// probe has room for one result at a time, of which one key is read.
func (s *PointerSpec[In, Out]) probe(in In, read func(Out) int) func(dice.Roller) int {
	resolve, out := s.Resolve, s.NewResult()
	return func(roll dice.Roller) int {
		resolve(in, roll, out)
		return read(out)
	}
}

func (s *PointerSpec[In, Out]) roll(in In, keys []report.PointerKey[Out], changes bool, roll dice.Roller) Result {
	out := s.NewResult()
	s.Resolve(in, roll, out)
	if s.Finish != nil {
		s.Finish(out)
	}
	result := Result{
		Fields: func(before []report.Field) []report.Field { return report.Fields(before, keys, out) },
		Tell:   func() []report.Block { return s.Tell(in, out) },
	}
	if changes {
		result.Changes = func() (Changes, error) { return s.Changes(in, out) }
	}
	return result
}
