package notation

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
)

var noTop = i18n.Text{
	EN: "%s rolls the shape of its own dice, so they have no set maximum; write them with numbers",
	FR: "%s tire la forme de ses propres dés, qui n'ont donc pas de maximum fixe ; écrivez-les avec des nombres",
}

// DiceMaximum returns what e's dice add to it when each shows its top face, and none
// explodes: 12 for 2d6 + 3.
func (e *Expr) DiceMaximum() (int, error) {
	if e.has(func(e *Expr) bool { return e.kind == open }) {
		return 0, noTop.With(e)
	}
	roller, why := new(dice.Seeded), new(dice.Purpose)
	bare := e.withDice(func(*Expr) *Expr { return Number(0) }).Roll(roller, why, false)
	roller.Reset(dice.Seed{}) // dice that divide leave a fault that is not the roll's
	top := e.withDice(topFaces).Roll(roller, why, false)
	return top.Value - bare.Value, roller.Err()
}

// Maximum returns what e comes to when each die shows its top face, and none explodes.
func (e *Expr) Maximum() int {
	return e.withDice(topFaces).Roll(new(dice.Seeded), new(dice.Purpose), false).Value
}

// topFaces returns a dice term whose dice have only their top face.
func topFaces(term *Expr) *Expr {
	out := *term
	out.die = die{sides: 1, faces: []int{term.die.bounds().hi}}
	rollsAgain := func(m modifier) bool { return m.verb.explodes() || m.verb.rerolls() }
	out.mods = slices.DeleteFunc(slices.Clone(term.mods), rollsAgain)
	return &out
}

// withDice returns e with each dice term replaced.
func (e *Expr) withDice(replace func(term *Expr) *Expr) *Expr {
	out := *e
	out.args = make([]*Expr, len(e.args))
	for i, arg := range e.args {
		out.args[i] = arg.withDice(replace)
	}
	if e.kind == diceTerm {
		return replace(&out)
	}
	return &out
}
