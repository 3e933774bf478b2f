package notation

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/odds"
)

// Frame is one roll of a scope: the value of each of its names.
type Frame struct {
	// Rolled has how each name was worked out, in order. It is empty under the walker.
	Rolled []dice.Sum

	scope  *Scope
	roll   dice.Roller
	values []int
	piles  []pile
	dice   int
}

// Frame returns one in which nothing has been rolled.
func (s *Scope) Frame(roll dice.Roller) *Frame {
	return &Frame{scope: s, roll: roll, values: make([]int, len(s.slots))}
}

// With returns the frame on another roller, for a part that the odds walk apart.
func (f *Frame) With(roll dice.Roller) *Frame {
	if roll == f.roll {
		return f
	}
	other := *f
	other.roll = roll
	return &other
}

// Line works out every name, and then rolls a line of the scope.
func (f *Frame) Line(l *Line, why, against *dice.Purpose) (out Result) {
	if l.Target == nil {
		f.Roll(l.Total)
		return Result{Total: f.Total(l.Total, why)}
	}
	f.Roll(l.Total, l.Target)
	out.Total = f.Total(l.Total, why)
	out.Target = f.Total(l.Target, against)
	out.Margin = l.margin(out.Total.Value, out.Target.Value, f.roll)
	return out
}

// Set gives its value to a name that Declare made.
func (f *Frame) Set(at Slot, value int) { f.values[at] = value }

// Get returns the value of a name that has been set or worked out.
func (f *Frame) Get(at Slot) int { return f.values[at] }

// Roll works out every name, once. The walker takes only those that the wanted
// expressions read, and branches only on what these tell apart.
func (f *Frame) Roll(wanted ...*Expr) {
	if w, walking := f.roll.(*odds.Walker); walking {
		f.branch(w, wanted)
		return
	}
	for at := range f.scope.slots {
		if s := &f.scope.slots[at]; s.expr != nil {
			sum := f.roll.Total(framed{s.expr, f, s}, &s.why)
			f.values[at] = sum.Value
			f.Rolled = append(f.Rolled, sum)
		}
	}
}

// RollAll is Roll for a rule that also wants the value of each name.
func (f *Frame) RollAll(wanted ...*Expr) {
	if _, walking := f.roll.(*odds.Walker); walking {
		for at := range f.scope.slots {
			if f.scope.slots[at].expr != nil {
				wanted = append(slices.Clip(wanted), Slot(at).Ref())
			}
		}
	}
	f.Roll(wanted...)
}

// perFrame is the cost of a frame in one run of the walker, in nanoseconds.
const perFrame = 600

func (f *Frame) branch(w *odds.Walker, wanted []*Expr) {
	w.Fail(w.Budget.Spend(float64(perFrame + 10*(len(wanted)+len(f.values)))))
	if !slices.ContainsFunc(wanted, (*Expr).varies) {
		return
	}
	end, ok := odds.Branch(w, func() ([]odds.Weighted[*Frame], float64, error) {
		return f.solve(wanted, w.Mode, w.Budget)
	})
	if ok {
		copy(f.values, end.values)
		f.piles = end.piles
	}
}

// Total rolls an expression of the scope.
func (f *Frame) Total(e *Expr, why *dice.Purpose) dice.Sum {
	w, walking := f.roll.(*odds.Walker)
	switch {
	case walking && !e.Random():
		w.Fail(w.Budget.Spend(float64(e.Size() * perNode)))
		return framed{e, f, nil}.Roll(w, why, false)
	case walking && !e.varies():
		return w.Total(e, why)
	case !walking:
		return f.roll.Total(framed{e, f, nil}, why)
	}
	value, _ := odds.Branch(w, func() ([]odds.Weighted[int], float64, error) {
		d, err := f.Bind(e).Distribution(w.Mode, w.Budget)
		return d.Weighted(), d.Lost(), err
	})
	return dice.Sum{Value: value}
}

// Bind returns e with the frame's values in the place of its names, so that it stands alone.
func (f *Frame) Bind(e *Expr) *Expr {
	if !e.varies() {
		return e
	}
	return f.bind(e)
}

func (f *Frame) bind(e *Expr) *Expr {
	if len(e.args) == 0 && e.kind != named {
		return e
	}
	out := *e
	out.args = make([]*Expr, len(e.args))
	for i, arg := range e.args {
		out.args[i] = f.bind(arg)
	}
	switch e.kind {
	case named:
		out.kind, out.value = variable, f.values[e.value]
	case reading:
		out.read = f.reading(e.reader)
	}
	return &out
}

// answers gives a reader's answer for its number.
type answers func(n int) (int, error)

func (f *Frame) reading(r *reader) answers {
	held, kept := f.values[f.scope.slots[r.pool].hand], f.values[r.slot]
	var dice pile
	if held > 0 {
		dice = f.piles[held-1]
	}
	return func(n int) (int, error) {
		q, err := r.ask(n)
		if held == 0 {
			return kept, err
		}
		return q.answer(dice), err
	}
}

// hold keeps a pool's dice, and returns what its hand's slot then holds.
func (f *Frame) hold(p pile) int {
	f.piles = append(f.piles, p)
	return len(f.piles)
}

// framed is an expression with the frame that it reads.
type framed struct {
	*Expr
	frame *Frame
	named *slot // nil unless it is rolled for a name
}

// Roll rolls the expression die by die, and keeps its dice if it is a pool that is read.
func (e framed) Roll(r dice.Roller, why *dice.Purpose, show bool) dice.Sum {
	f := e.frame
	t := throw{roller: r, why: why, show: show, frame: f, dice: f.dice, top: e.Expr}
	if e.named != nil && e.named.asked != nil {
		t.pool = e.named.term()
	}
	value, shown := t.eval(e.Expr)
	if t.pool != nil {
		f.values[e.named.hand] = f.hold(t.pile)
	}
	sum := dice.Sum{Value: value, Shown: shown, Dice: t.dice - f.dice}
	f.dice = t.dice
	return sum
}
