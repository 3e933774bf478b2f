package odds

import (
	"time"

	"alea/internal/i18n"
)

// The limits on one request for odds.
const (
	MaxWork   = 10 * time.Second
	MaxMemory = 1 << 30
)

// CostError refuses odds that would take too long or too much memory.
type CostError struct{ i18n.Message }

// InexactError refuses fractions for odds that leave a remainder.
type InexactError struct{ i18n.Message }

var (
	tooCostly = i18n.Text{
		EN: "the exact odds would take more than about 10 s or 1 GiB; estimate them with -n 1000000 --summary",
		FR: "le calcul exact prendrait plus de 10 s ou 1 Gio environ ; estimez les chances avec -n 1000000 --summary",
	}
	inexact = i18n.Text{
		EN: "fractions cannot be exact here, because %s; leave out --fractions",
		FR: "les fractions ne peuvent pas être exactes ici, car %s ; retirez --fractions",
	}
)

// Inexact returns the refusal of fractions, with its reason.
func Inexact(reason i18n.Text) error { return InexactError{inexact.With(reason)} }

// Budget is the work that a request may still do, in estimated nanoseconds.
// It counts steps and reads no clock, so a request is refused on every machine
// or on none.
type Budget struct {
	// Surcharge is added to each run of a rule, for a request that is larger than most.
	Surcharge float64

	left  float64
	once  float64 // of what was spent, the part that filled a Memory
	parts int
}

// NewBudget returns one of parts equal shares of MaxWork.
func NewBudget(parts int) *Budget {
	return &Budget{left: float64(MaxWork) / float64(parts), parts: parts}
}

// Afford refuses work that is past the budget, or memory past MaxMemory.
func (b *Budget) Afford(nanoseconds, bytes float64) error {
	if nanoseconds <= b.left && bytes <= MaxMemory {
		return nil
	}
	return CostError{tooCostly.With()}
}

// Spend takes work from the budget, or refuses it.
func (b *Budget) Spend(nanoseconds float64) error {
	err := b.Afford(nanoseconds, 0)
	b.left -= nanoseconds
	return err
}

// Left returns the work that may still be done.
func (b *Budget) Left() float64 { return b.left }

// Ration holds back all but so much of the budget, until release is called.
func (b *Budget) Ration(nanoseconds float64) (release func()) {
	held := max(0, b.left-nanoseconds)
	b.left -= held
	return func() { b.left += held }
}

// recurring returns what would be left if the work that filled a Memory had been free.
// That work is not done again, so no projection counts it.
func (b *Budget) recurring() float64 { return b.left + b.once }

// Pace projects the cost of a long loop from its steps so far, so that the loop
// is refused near its start and not once the budget is gone.
type Pace struct {
	budget      *Budget
	start, mark float64 // what was left before the first step, and after the last
	last        float64 // what that step cost
	steps       int
}

// Pace starts timing a loop.
func (b *Budget) Pace() Pace { return Pace{budget: b, start: b.recurring(), mark: b.recurring()} }

// Step ends a step, and refuses if so many more would pass the budget. Each is
// taken to cost the least of the last two and the mean, since a lone costly step
// may be a rare turn.
func (p *Pace) Step(more int) error {
	before, now := p.last, p.budget.recurring()
	p.last, p.mark, p.steps = p.mark-now, now, p.steps+1
	return p.budget.Afford(float64(more)*min(before, p.last, (p.start-p.mark)/float64(p.steps)), 0)
}
