package notation

import (
	"slices"
	"strings"
	"unicode"

	"alea/internal/i18n"
	"alea/internal/lazy"
)

var (
	arguments = i18n.Text{
		EN: "%s is written as %s",
		FR: "%s s'écrit %s",
	}
	chained = i18n.Text{
		EN: "a comparison has two sides; join two of them with and, as in @a >= 1 and @a <= 3",
		FR: "une comparaison a deux termes ; reliez-en deux par and, comme dans @a >= 1 and @a <= 3",
	}
	notEqual = i18n.Text{
		EN: "there is no sign for unequal; write not a = b",
		FR: "il n'y a pas de signe pour « différent de » ; écrivez not a = b",
	}
	foreignConnective = i18n.Text{
		EN: "conditions are joined by the words and, or, not; write one of those",
		FR: "les conditions se relient par les mots and, or, not ; écrivez l'un d'eux",
	}
	bareName = i18n.Text{
		EN: "a name needs an @ before it; write @%s",
		FR: "un nom est précédé de @ ; écrivez @%s",
	}
	noFunction = i18n.Text{
		EN: "there is no function %s; use one of: %s",
		FR: "il n'y a pas de fonction %s ; valeurs possibles : %s",
	}
	versusWithin = i18n.Text{
		EN: "vs is only for the verdict of a plain roll; here, write >= or <=",
		FR: "vs ne sert qu'au verdict d'un jet simple ; ici, écrivez >= ou <=",
	}
)

// comparisons has the kind of each comparator.
var comparisons = lazy.Value[map[string]kind]{Make: func() map[string]kind {
	return map[string]kind{">=": isAtLeast, ">": isAbove, "<=": isAtMost, "<": isBelow, "=": isEqual}
}}

// seesWord reports whether word is next, and is not the start of a longer name.
func (p *parser) seesWord(word string) bool {
	p.skipSpace()
	after := p.at(p.pos + len(word))
	return p.sees(word) && (after == end || !isName(after))
}

func (p *parser) acceptWord(word string) bool { return p.seesWord(word) && p.accept(word) }

func (p *parser) seesForeignConnective() bool {
	return p.sees("&&") || p.sees("||") || p.scope != nil && (p.seesWord("et") || p.seesWord("ou"))
}

// wordAt returns the letters, digits and _ that start there.
func (p *parser) wordAt(start int) string {
	ahead := scanner{text: p.text, pos: start}
	return ahead.while(isName)
}

// seesBareName reports whether the next word is a name without its @, and cannot be dice.
func (p *parser) seesBareName() bool {
	second := p.at(p.pos + 1)
	return p.scope != nil && unicode.IsLetter(second) && second != 'f' && p.isNamed(p.wordAt(p.pos))
}

func (p *parser) isNamed(word string) bool { return slices.Contains(p.names(), i18n.Fold(word)) }

const functionNames = "abs, ceil, count, floor, highest, if, lowest, matches, max, min, mod, round"

// notAnOperand says why a word cannot stand for a value.
func (p *parser) notAnOperand(start int) i18n.Phrase {
	word := p.wordAt(start)
	switch {
	case p.isNamed(word):
		return bareName.With(word)
	case p.at(start+len([]rune(word))) == '(':
		return noFunction.With(word, functionNames)
	}
	return wantOperand.With()
}

// condition reads an expression in which a comparison is worth 1 or 0.
func (p *parser) condition() *Expr {
	left := p.conjunction()
	for p.acceptWord("or") {
		left = &Expr{kind: either, args: []*Expr{left, p.conjunction()}}
	}
	return left
}

func (p *parser) conjunction() *Expr {
	left := p.denial()
	for p.acceptWord("and") {
		left = &Expr{kind: both, args: []*Expr{left, p.denial()}}
	}
	return left
}

func (p *parser) denial() *Expr {
	if !p.acceptWord("not") {
		return p.relation()
	}
	defer p.nest()()
	return &Expr{kind: not, args: []*Expr{p.denial()}}
}

func (p *parser) seesUnequal() bool { return p.sees("!=") || p.sees("<>") || p.sees("≠") }

func (p *parser) relation() *Expr {
	left := p.sum()
	p.skipSpace()
	start, several := p.pos, p.several
	switch {
	case p.seesUnequal():
		p.fail(start, notEqual.With())
	case p.seesVersus():
		p.fail(start, versusWithin.With())
	}
	comparator := p.comparator()
	if comparator == "" {
		return left
	}
	variables := len(p.used)
	line := &Line{Total: left, Comparison: Comparison(comparator + " "), Target: p.sum()}
	p.checkRelation(line, several, start, len(p.used) > variables)
	p.skipSpace()
	if strings.ContainsRune("<>=≥≤", p.peek()) {
		p.fail(p.pos, chained.With())
	}
	p.several = nil
	return &Expr{kind: comparisons.Get()[comparator], name: comparator, args: []*Expr{left, line.Target}}
}

// signature is how a function that takes a set number of values is written.
type signature struct {
	kind   kind
	values int
	usage  string
}

func signatureOf(name string) (signature, bool) {
	switch name {
	case "if":
		return signature{choice, 3, "if(test, a, b)"}, true
	case "mod":
		return signature{remainder, 2, "mod(a, b)"}, true
	}
	return signature{}, false
}

// isCall reports whether name is that of if, of mod or of a question to a pool.
func isCall(name string) bool {
	_, fixed := signatureOf(name)
	return fixed || slices.Contains(readerNames[:], name)
}

func (p *parser) fixedCall(name string, s signature, start int) *Expr {
	e := &Expr{kind: s.kind, name: name, args: p.list(')', false)}
	if len(e.args) != s.values {
		p.fail(start, arguments.With(name, s.usage))
		return &Expr{}
	}
	if divisor := e.args[1]; s.kind == remainder && divisor.Plain() && divisor.value == 0 {
		p.fail(start, byZero.With())
	}
	p.several = nil
	return e
}
