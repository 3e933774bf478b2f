package notation

import (
	"cmp"
	"slices"
	"strconv"
)

// Number returns the expression that is always n.
func Number(n int) *Expr { return &Expr{kind: number, value: n} }

// Constant returns e's value if it is a plain number.
func (e *Expr) Constant() (int, bool) { return e.value, e.Plain() }

// Plus returns e + other.
func (e *Expr) Plus(other *Expr) *Expr { return &Expr{kind: add, args: []*Expr{e, other}} }

// Reckoned returns e with each formula that counts its dice or adds to them worked out, so that
// it prints as 2d6 + 4 and not as (4 / 2)d6 + max(2, 1) * 2.
func (e *Expr) Reckoned() *Expr {
	if e.kind == diceTerm && !e.args[0].Plain() {
		if count, fixed, err := e.args[0].Fixed(); fixed && err == nil && count >= 0 {
			out := *e
			out.args = []*Expr{Number(count)}
			return &out
		}
	}
	if e.kind != add && e.kind != subtract || e.label != "" || !e.Random() {
		return e
	}
	out := *e
	out.args = []*Expr{e.args[0].Reckoned(), e.args[1]}
	n, fixed, err := e.args[1].Fixed()
	if !fixed || err != nil || e.args[1].Plain() || e.args[1].label != "" {
		return &out
	}
	if e.kind == subtract {
		n = -n
	}
	switch {
	case n == 0:
		return out.args[0]
	case n < 0:
		out.kind, out.args[1] = subtract, Number(-n)
	default:
		out.kind, out.args[1] = add, Number(n)
	}
	return &out
}

// Exploding returns e with every die exploding on its top face, after any
// rerolls. Dice that already explode, or that never could stop, are unchanged.
// The explosion is the game's rule, so it is not printed.
func (e *Expr) Exploding() *Expr {
	if e.kind == number || e.inert {
		return e
	}
	out := *e
	switch {
	case e.kind == open:
		out.template = new(*e.template)
		out.template.explodes = true
		return &out
	case e.kind.compares() || e.kind == both || e.kind == either || e.kind == not || e.kind == reading:
		return e // its dice decide, and add nothing
	case e.kind != diceTerm:
		out.args = slices.Clone(e.args)
		for i, arg := range e.args {
			if e.kind != choice || i > 0 {
				out.args[i] = arg.Exploding()
			}
		}
		return &out
	}
	top := span{e.die.bounds().hi, e.die.bounds().hi}
	if e.die.bounds().lo < top.lo && explosionIn(e.mods) < 0 {
		at := 0
		for at < len(e.mods) && e.mods[at].verb.rerolls() {
			at++
		}
		out.mods = slices.Insert(slices.Clone(e.mods), at, modifier{verb: explode, trigger: top, whole: true})
	}
	return &out
}

// WithoutOnes returns e, which may be nil, with each plain die that shows 1 rolled again: once, or until it does not.
func (e *Expr) WithoutOnes(once bool) *Expr {
	if e == nil || e.kind != add && e.kind != diceTerm {
		return e
	}
	out := *e
	if e.kind == add {
		out.args = nil
		for _, arg := range e.args {
			out.args = append(out.args, arg.WithoutOnes(once))
		}
		return &out
	}
	if e.mods != nil || e.die.bounds().hi <= 1 {
		return e
	}
	ones := span{1, 1}
	if once {
		out.mods = []modifier{{verb: rerollOnce, trigger: ones, text: "ro1"}}
	} else {
		out.mods = []modifier{{verb: rerollAll, trigger: ones, refused: spans{ones}, text: "rr1"}}
	}
	return &out
}

// OnesAtTop returns e with each numbered die's 1 counted as its top face.
func (e *Expr) OnesAtTop() *Expr {
	return e.withDice(func(term *Expr) *Expr {
		if d := &term.die; d.faces == nil && d.sides > 2 && d.sides <= mostListed {
			d.faces, d.name, d.read = d.all(), cmp.Or(d.name, strconv.Itoa(d.sides)), true
			d.faces[0] = d.sides
		}
		return term
	})
}

// mostListed bounds the faces that OnesAtTop writes out.
const mostListed = 1000

// Inert returns e, which may be nil, as dice that Exploding leaves alone.
func (e *Expr) Inert() *Expr {
	if e == nil {
		return nil
	}
	out := *e
	out.inert = true
	return &out
}

// leading returns the dice term that e begins with, through sums alone.
func (e *Expr) leading() *Expr {
	for e.kind == add || e.kind == subtract {
		e = e.args[0]
	}
	if e.kind != diceTerm || !e.args[0].Plain() {
		return nil
	}
	return e
}

// FirstDice returns the dice that e begins with, such as 2 and 6 for 2d6+1, or
// zeros if it begins with none.
func (e *Expr) FirstDice() (count, sides int) {
	if term := e.leading(); term != nil {
		return term.args[0].value, term.die.sides
	}
	return 0, 0
}

// WithCount returns e with that many of the dice that it begins with.
func (e *Expr) WithCount(count int) *Expr {
	if e.leading() == nil {
		return e
	}
	out := *e
	out.args = slices.Clone(e.args)
	if e.kind == diceTerm {
		out.args[0] = Number(count)
	} else {
		out.args[0] = e.args[0].WithCount(count)
	}
	return &out
}

// WithMoreSides returns e with that many more sides on the numbered dice that it begins with.
// Those that explode on their top face do so on the new one.
func (e *Expr) WithMoreSides(more int) *Expr {
	if term := e.leading(); term == nil || term.die.faces != nil || term.die.name != "" {
		return e
	}
	out := *e
	out.args = slices.Clone(e.args)
	if e.kind == diceTerm {
		top := span{e.die.sides, e.die.sides}
		out.die.sides, out.mods = e.die.sides+more, slices.Clone(e.mods)
		if at := explosionIn(e.mods); at >= 0 && e.mods[at].trigger == top {
			out.mods[at].trigger = span{out.die.sides, out.die.sides}
		}
	} else {
		out.args[0] = e.args[0].WithMoreSides(more)
	}
	return &out
}
