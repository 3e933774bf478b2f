package notation

import (
	"strings"
	"unicode"
)

func (p *parser) label(e *Expr) {
	if p.next() != '[' {
		return
	}
	start := p.pos
	p.pos++
	e.label = strings.TrimSpace(p.while(func(r rune) bool { return r != ']' && r != '[' }))
	p.expect(']')
	if _, err := Parse(e.label, p.vars); err == nil || looksCounted(e.label) {
		p.fail(start, countedLabel.With(e.label))
	}
}

// looksCounted reports whether a label holds dice or arithmetic, as the books'
// "[1d6 + Mod. de FOR]" does. A number within a name, as in AK-47, is neither.
func looksCounted(label string) bool {
	label = strings.ToLower(strings.NewReplacer("−", "-", "–", "-").Replace(label))
	if strings.ContainsAny(label, "+*×÷@") || strings.HasPrefix(label, "-") {
		return true
	}
	operand := true // whether a number here would be an operand
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("(),:", r) }
	for word := range strings.FieldsFuncSeq(label, separates) {
		rest := strings.TrimLeftFunc(word, isDigit)
		switch {
		case rest == "" && operand, rest == "d%", rest != word && (rest == "x" || rest == "df"):
			return true
		case len(rest) > 1 && strings.ContainsAny(rest[:1], "dx-/.") && isDigit(rune(rest[1])):
			return true
		}
		operand = word == "x" || word == "-" || word == "/"
	}
	return false
}
