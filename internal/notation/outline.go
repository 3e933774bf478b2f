package notation

import (
	"strings"

	"alea/internal/lazy"
)

// Operator is what a part of an Outline does.
type Operator int

// The operators. Verbatim is any part that is best read as it is written.
const (
	Verbatim Operator = iota
	Variable
	Dice
	Negative
	Sum
	Difference
	Product
	Quotient
	Least
	Greatest
	Remainder
	Compared
	Both
	Either
	Not
	Choice
)

var operators = lazy.Value[map[kind]Operator]{Make: func() map[kind]Operator {
	return map[kind]Operator{
		variable: Variable, negate: Negative, add: Sum, subtract: Difference, multiply: Product, divide: Quotient,
		least: Least, greatest: Greatest, remainder: Remainder, both: Both, either: Either, not: Not, choice: Choice,
		isAtLeast: Compared, isAbove: Compared, isAtMost: Compared, isBelow: Compared, isEqual: Compared,
	}
}}

// Outline is an expression's structure, for putting it into words.
type Outline struct {
	Operator Operator
	Text     string // as notation
	Name     string // of a variable, folded; or a comparison's sign
	Parts    []Outline
	Around   []string // the text before, between and after the parts of Dice or of Verbatim
	Random   bool
}

// Outlined reads an expression whose variables have no values yet.
func Outlined(text string) (Outline, error) {
	vars := map[string]int{}
	for _, name := range Mentioned(text) {
		vars[name] = 1
	}
	p := &parser{vars: vars, deferring: true}
	line, err := p.parse(text, p.line)
	if err != nil {
		return Outline{}, err
	}
	return line.Total.outline(), nil
}

func (e *Expr) outline() Outline {
	e = e.inner()
	o := Outline{Operator: operators.Get()[e.kind], Text: e.String(), Name: e.name, Random: e.Random()}
	marks := make([]string, len(e.args))
	for i, arg := range e.args {
		o.Parts = append(o.Parts, arg.outline())
		marks[i] = "\x00"
	}
	switch {
	case e.kind == variable:
		o.Name = Mentioned(o.Text)[0]
	case e.kind == open && e.template.members == nil:
		o.Operator, o.Around = Dice, e.template.pieces
	case e.kind == open:
		o.Parts, o.Around = nil, []string{o.Text}
	case o.Operator == Verbatim:
		o.Around = strings.Split(e.write(marks, ""), "\x00")
	}
	if e.kind == diceTerm {
		o.Operator = Dice
	}
	return o
}
