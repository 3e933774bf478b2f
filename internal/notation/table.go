package notation

import (
	"maps"
	"slices"

	"alea/internal/i18n"
)

var (
	undeclared = i18n.Text{EN: "@%[1]s is not a parameter; declare it, as in params: {%[1]s: 0}", FR: "@%[1]s n'est pas un paramètre ; déclarez-le, comme dans params: {%[1]s: 0}"}
	mistyped   = i18n.Text{EN: "@%s is not a parameter; did you mean @%s?", FR: "@%s n'est pas un paramètre ; vouliez-vous dire @%s ?"}
	digitsOnly = i18n.Text{
		EN: "in a pack, d%d is one d6 for each digit, and takes no count or modifier; remove them",
		FR: "dans un pack, d%d lit un d6 par chiffre, sans nombre de dés ni modificateur ; retirez-les",
	}
)

// ParseTable reads the expression of a pack's table or roll. There, d66 and
// d666 are one d6 for each digit, and nothing is compared.
func ParseTable(text string, params map[string]int) (*Line, error) {
	line, err := (&parser{vars: params, inTable: true}).parse(text)
	if err == nil && line.Target != nil {
		return nil, noComparison.With()
	}
	return line, err
}

// asDigits returns d66 or d666 as its dice, and any other term as it is.
func (p *parser) asDigits(term *Expr, start int) *Expr {
	if !p.inTable || term.die.faces != nil || term.die.sides != 66 && term.die.sides != 666 {
		return term
	}
	if times := term.args[0]; !times.Plain() || times.value != 1 || term.mods != nil {
		p.fail(start, digitsOnly.With(term.die.sides))
	}
	d6 := &Expr{kind: diceTerm, args: []*Expr{Number(1)}, die: die{sides: 6}}
	place := func(worth int) *Expr { return &Expr{kind: multiply, args: []*Expr{d6, Number(worth)}} }
	upper := place(10)
	if term.die.sides == 666 {
		upper = place(100).Plus(upper)
	}
	return &Expr{kind: brackets, args: []*Expr{upper.Plus(d6)}}
}

// noValue says why a variable has none.
func (p *parser) noValue(name string) i18n.Message {
	unknown, slip := unknownVariable, mistypedVariable
	if p.inTable {
		unknown, slip = undeclared, mistyped
	}
	if near, found := i18n.Nearest(name, slices.Sorted(maps.Keys(p.vars))); found {
		return slip.With(name, near)
	}
	return unknown.With(name)
}
