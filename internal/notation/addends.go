package notation

import "slices"

// mostApart bounds the dice of one term that are worth rolling one by one.
const mostApart = 20

// Die returns the expression of one numbered die.
func Die(sides int) *Expr {
	return &Expr{kind: diceTerm, args: []*Expr{Number(1)}, die: die{sides: sides}}
}

// Addend is one part of a sum.
type Addend struct {
	*Expr
	Sides int // of a single numbered die, or else 0
}

// Addends splits a sum into its parts, with each die apart where no other bears on it.
func (e *Expr) Addends() []Addend {
	switch {
	case e.kind == add:
		return slices.Concat(e.args[0].Addends(), e.args[1].Addends())
	case e.kind == subtract && e.args[1].Plain():
		return append(e.args[0].Addends(), Addend{Expr: Number(-e.args[1].value)})
	case e.kind != diceTerm || e.die.faces != nil || e.die.name != "":
		return []Addend{{Expr: e}}
	}
	count, sides := e.FirstDice()
	_, together := perDie(e.mods)
	if count < 1 || count > mostApart || together != nil || counting(e.mods) != nil {
		return []Addend{{Expr: e}}
	}
	return slices.Repeat([]Addend{{e.WithCount(1), sides}}, count)
}
