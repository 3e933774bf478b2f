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

// bound is what stands behind a Rule. It has methods in place of closures, each of
// which would add a type to the program for every action.
type bound[In, Out any] struct {
	rule   Rule
	spec   *Spec[In, Out]
	in     *In
	keys   []report.Key[Out]
	joined bool
}

// newBound returns the rule of an input, which is void until it is renewed.
func newBound[In, Out any](s *Spec[In, Out], in *In) *bound[In, Out] {
	b := &bound[In, Out]{spec: s, in: in}
	b.rule.Roll, b.rule.Probe = b.roll, b.probe
	if s.Bids != nil {
		b.rule.Bids = b.bids
	}
	if s.Forecast != nil {
		b.rule.Forecast = b.forecast
	}
	return b
}

// renew returns the rule of the input as it now stands.
func (b *bound[In, Out]) renew(joined bool) *Rule {
	b.keys, b.joined = b.spec.Keys(b.in), joined
	if !b.hasSameKeys() {
		b.rule.Keys = make([]report.KeyInfo, len(b.keys))
		for i := range b.keys {
			b.rule.Keys[i] = b.keys[i].KeyInfo
		}
		b.rule.Usual = usual(b.rule.Keys)
	}
	if b.spec.Mentions != nil {
		b.rule.Mentions = b.spec.Mentions(b.in)
	}
	return &b.rule
}

// hasSameKeys reports whether the rule's list of keys still holds, as it does for most lines of a batch.
func (b *bound[In, Out]) hasSameKeys() bool {
	same := len(b.keys) == len(b.rule.Keys)
	for i := 0; same && i < len(b.keys); i++ {
		same = b.keys[i].Equal(&b.rule.Keys[i])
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

func (b *bound[In, Out]) bids(haste int) (Equilibrium, error) { return b.spec.Bids(b.in, haste) }

func (b *bound[In, Out]) forecast(key int, effort Effort) (*Forecast, error) {
	return b.spec.Forecast(b.in, key, effort)
}

func (b *bound[In, Out]) probe(key int) func(dice.Roller) int {
	p := &probe[In, Out]{in: b.in, resolve: b.spec.Resolve, read: b.keys[key].Reader()}
	return func(roll dice.Roller) int {
		p.out = p.resolve(p.in, roll)
		return p.read(&p.out)
	}
}

// probe is the room for one result at a time, of which one key is read.
type probe[In, Out any] struct {
	in      *In
	resolve func(*In, dice.Roller) Out
	read    func(*Out) int
	out     Out
}

func (b *bound[In, Out]) roll(roll dice.Roller) Result {
	r := &rolled[In, Out]{of: b}
	r.out = b.spec.Resolve(b.in, roll)
	if b.spec.Finish != nil {
		b.spec.Finish(&r.out)
	}
	result := Result{Fields: r.fields, Tell: r.tell}
	if b.joined && b.spec.Changes != nil {
		result.Changes = r.changes
	}
	return result
}

// rolled is what stands behind a Result.
type rolled[In, Out any] struct {
	of  *bound[In, Out]
	out Out
}

func (r *rolled[In, Out]) fields(before []report.Field) []report.Field {
	return report.Fields(before, r.of.keys, &r.out)
}

func (r *rolled[In, Out]) tell() []report.Block { return r.of.spec.Tell(r.of.in, &r.out) }

func (r *rolled[In, Out]) changes() (Changes, error) { return r.of.spec.Changes(r.of.in, &r.out) }
