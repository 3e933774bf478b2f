package notation

import (
	"slices"
	"strings"
	"unicode"

	"alea/internal/i18n"
)

// The grammar, with space allowed everywhere but inside a dice term:
//
//	line      = condition | sum [ (("vs" | "contre") [".."] | comparator) sum ] [ "#" comment ]
//	condition = both { "or" both }
//	both      = denial { "and" denial }
//	denial    = "not" denial | sum [ comparator sum ]
//	sum       = product { ("+" | "-") product }
//	product   = signed { ("*" | "x" | "/") signed }
//	signed    = ("-" | "+") signed | operand [ "[" label "]" ]
//	operand   = [ number | brackets ] dice | number | brackets | variable | call | group
type parser struct {
	scanner
	vars    map[string]int
	scope   *Scope // in the place of vars
	used    []string
	depth   int
	dice    int   // in the terms whose count is a number
	bytes   int   // of the dice that variables stand for
	several *Expr // the last operand, if it adds up several dice
	// deferring leaves open any hole that has a variable.
	deferring bool
	term      template // of the dice term or the group that is being read
}

// Parse reads the whole of text or refuses it. The keys of vars are folded.
func Parse(text string, vars map[string]int) (*Line, error) {
	p := &parser{vars: vars}
	return p.parse(text, p.line)
}

func (p *parser) parse(text string, top func() *Line) (*Line, error) {
	if len(text) > maxBytes {
		return nil, tooLong.With(len(text), maxBytes)
	}
	p.text = []rune(text)
	line := p.finish(top())
	if p.scope != nil {
		p.scope.Bytes += len(text) + p.bytes
	}
	switch {
	case p.err != nil:
		return nil, p.err
	case len(text)+p.bytes > maxBytes:
		return nil, tooLong.With(len(text)+p.bytes, maxBytes)
	case p.scope != nil && len(p.scope.readers) > maxReaders:
		return nil, tooManyNames.With(maxReaders)
	}
	return line, nil
}

// Written is an expression in a pack: no variables and no comparison.
type Written struct{ *Expr }

// UnmarshalText parses the expression.
func (w *Written) UnmarshalText(text []byte) error {
	line, err := Parse(string(text), nil)
	if err != nil {
		return err
	}
	w.Expr = line.Total
	if line.Target != nil {
		return noComparison.With()
	}
	return nil
}

// String returns the expression, or nothing if none was written.
func (w Written) String() string {
	if w.Expr == nil {
		return ""
	}
	return w.Expr.String()
}

// Resembles reports whether word is more likely dice than a name.
func Resembles(word string) bool {
	s := scanner{text: []rune(word)}
	first := s.next()
	if first == 'd' && (isDigit(s.at(s.pos+1)) || slices.ContainsFunc([]string{"d%", "d{", "df", "d@", "d("}, s.sees)) {
		return true
	}
	if name := strings.ToLower(s.while(unicode.IsLetter)); name != "" {
		_, known := function(name)
		if s.next() == end {
			return known
		}
		return s.next() == '(' && (known || isCall(name))
	}
	return isDigit(first) || strings.ContainsRune("([{@+-", first)
}

func (p *parser) line() *Line {
	if p.seesWord("not") {
		return p.verdict()
	}
	line := &Line{Total: p.sum()}
	p.skipSpace()
	start, several := p.pos, p.several
	line.Comparison = p.comparison()
	if line.Comparison != "" {
		line.Target = p.sum()
		p.checkComparison(line, several, start)
		p.skipSpace()
		if line.Comparison == Versus && p.accept("..") && isDigit(p.next()) {
			p.fail(p.pos, twoBounds.With())
		}
	}
	if p.seesWord("and") || p.seesWord("or") {
		return p.verdict()
	}
	return line
}

// verdict reads the whole line as a condition, which succeeds if it holds.
func (p *parser) verdict() *Line {
	p.pos, p.used, p.dice, p.bytes = 0, nil, 0, 0
	return &Line{Total: &Expr{kind: brackets, args: []*Expr{p.condition()}}, Comparison: Equal, Target: Number(1)}
}

func (p *parser) formula() *Line { return &Line{Total: p.condition()} }

func (p *parser) finish(line *Line) *Line {
	switch p.next() {
	case end:
	case '#':
		line.Comment = strings.TrimSpace(string(p.text[p.pos+1:]))
	default:
		p.fail(p.pos, p.leftOver())
	}
	line.Variables = p.used
	return line
}

func (p *parser) comparison() Comparison {
	if p.seesVersus() && (p.accept("vs") || p.accept("contre")) {
		p.skipSpace()
		if p.accept("..") {
			return VersusUnder
		}
		return Versus
	}
	comparator := p.comparator()
	if comparator == "" {
		return ""
	}
	return Comparison(comparator + " ")
}

// seesVersus tells contre from the start of a word such as contre-attaque.
func (p *parser) seesVersus() bool {
	after := p.at(p.pos + len("contre"))
	return p.sees("vs") || p.sees("contre") && after != '-' && !unicode.IsLetter(after)
}

// leftOver says why the text from here cannot follow a whole expression.
func (p *parser) leftOver() i18n.Phrase {
	rest := string(p.text[p.pos:])
	word := strings.Fields(rest)[0]
	switch first := p.peek(); {
	case strings.ContainsRune(")]}", first):
		return unopened.With(first)
	case p.seesVersus() || strings.ContainsRune("<>=≥≤", first):
		return twoComparisons.With()
	case p.seesForeignConnective():
		return foreignConnective.With()
	case Resembles(word):
		return noSign.With(word)
	case first == '!' || strings.ContainsAny(word, "0123456789") && p.seesModifier():
		return looseModifier.With(word)
	}
	return trailing.With(word)
}

func (p *parser) sum() *Expr {
	left := p.product()
	for p.next() == '+' || p.peek() == '-' {
		k := add
		if p.peek() == '-' {
			k = subtract
		}
		p.pos++
		left = &Expr{kind: k, args: []*Expr{left, p.product()}}
	}
	return left
}

func (p *parser) product() *Expr {
	left := p.signed()
	for {
		k := multiply
		switch p.next() {
		case '/':
			k = divide
		case 'x':
			if after := p.at(p.pos + 1); after == end || strings.ContainsRune("o<>=", after) {
				p.fail(p.pos, explodeNotTimes.With())
			}
		case '*':
		default:
			return left
		}
		p.pos++
		p.skipSpace()
		start := p.pos
		right := p.signed()
		if k == divide && right.kind == number && right.value == 0 {
			p.fail(start, byZero.With())
		}
		left = &Expr{kind: k, args: []*Expr{left, right}}
	}
}

func (p *parser) signed() *Expr {
	sign := p.next()
	if sign != '-' && sign != '+' {
		e := p.operand()
		p.label(e)
		return e
	}
	defer p.nest()()
	p.pos++
	if sign == '+' {
		return p.signed()
	}
	return &Expr{kind: negate, args: []*Expr{p.signed()}}
}

// nest goes one level deeper, and returns the way back.
func (p *parser) nest() func() {
	p.depth++
	if p.depth > maxDepth {
		p.fail(p.pos, tooDeep.With(maxDepth))
	}
	return func() { p.depth-- }
}

func (p *parser) operand() *Expr {
	start := p.pos
	e := &Expr{kind: number, value: 1}
	switch first := p.peek(); {
	case isDigit(first):
		e.value, _ = p.digits()
	case first == '(':
		e = &Expr{kind: brackets, args: p.list(')', true)}
	case first == '[':
		e = &Expr{kind: brackets, args: p.list(']', true)}
	case first == '{':
		return p.group()
	case first == '@':
		return p.variable()
	case first == 'd' && !p.seesBareName():
	case unicode.IsLetter(first):
		return p.call()
	default:
		p.fail(start, wantOperand.With())
	}
	p.several = nil
	if p.accept("d") {
		return p.diceTerm(e, start)
	}
	return e
}

// list reads from an opening bracket to closer.
func (p *parser) list(closer rune, single bool) []*Expr {
	defer p.nest()()
	p.pos++
	items := []*Expr{p.condition()}
	for !single && p.next() == ',' {
		p.pos++
		items = append(items, p.condition())
	}
	p.expect(closer)
	return items
}

func (p *parser) variable() *Expr {
	start := p.pos
	p.pos++
	name := p.while(isName)
	// In a pack, a dot leads into a rule or a character, as in @target.def.
	for p.scope != nil && name != "" && p.peek() == '.' && unicode.IsLetter(p.at(p.pos+1)) {
		p.pos++
		name += "." + p.while(isName)
	}
	// A parameter may then pick one of a rule's entries, as in @money.levels.@level.
	if p.scope != nil && name != "" && p.peek() == '.' && p.at(p.pos+1) == '@' {
		p.pos += 2
		name += ".@" + p.while(isName)
	}
	key := i18n.Fold(name)
	p.used = append(p.used, key)
	p.several = nil
	if name == "" {
		p.fail(p.pos, wantName.With())
		return &Expr{kind: variable}
	}
	if e := p.find(name, key); e != nil {
		return e
	}
	p.fail(start, p.noValue(name))
	return &Expr{kind: variable}
}

// Mentioned returns the variables that text seems to use, folded, whether or not
// it can be read.
func Mentioned(text string) (names []string) {
	text, _, _ = strings.Cut(text, "#")
	for _, after := range strings.Split(text, "@")[1:] {
		end := strings.IndexFunc(after+" ", func(r rune) bool { return !isName(r) })
		if name := i18n.Fold(after[:end]); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// IsName reports whether name can follow @.
func IsName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !isName(r) })
}

// function returns the kind of a call, or of the division that it rounds.
func function(name string) (kind, bool) {
	k, ok := map[string]kind{
		"min": least, "max": greatest, "abs": absolute, "floor": divide, "ceil": divideUp, "round": divideNearest,
	}[name]
	return k, ok
}

func (p *parser) call() *Expr {
	start := p.pos
	name := strings.ToLower(p.while(unicode.IsLetter))
	k, known := function(name)
	switch s, fixed := signatureOf(name); {
	case !known && !isCall(name) || p.next() != '(':
		p.fail(start, p.notAnOperand(start))
		return &Expr{}
	case fixed:
		return p.fixedCall(name, s, start)
	case !known:
		return p.reading(name, start)
	}
	e := &Expr{kind: k, name: name, args: p.list(')', k != least && k != greatest)}
	p.several = nil
	switch k {
	case least, greatest:
		if len(e.args) < 2 {
			p.fail(start, oneArgument.With(name))
		}
	case absolute:
	default:
		division := e.args[0]
		for division.kind == brackets {
			division = division.args[0]
		}
		if division.kind != divide {
			p.fail(start, notDivision.With(name))
		}
		e.kind, division.kind = rounded, k
	}
	return e
}
