package notation

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
)

var negativeRanks = i18n.Text{
	EN: "%s needs 0 or more here, not %d; bound it, as in (max(0, @n))",
	FR: "%s attend ici 0 ou plus, et non %d ; bornez la valeur, comme dans (max(0, @n))",
}

// template is a dice term or a group in which variables or brackets stand for numbers.
type template struct {
	pieces []string // the text around the holes, from the d or the closing brace
	holes  []*Expr
	from   int // where the next piece starts, while it is read

	// open says that some hole is known only as the dice fall. The term is then read
	// again for each roll, with the numbers in place.
	open bool
	// members are those of an open group. An open dice term has its count as a first hole.
	members  []*Expr
	explodes bool // see Exploding
}

// beginTerm starts a template, and returns the way to give it to the term that is read.
func (p *parser) beginTerm(from int) func(e *Expr) *Expr {
	outer := p.term
	p.term = template{from: from}
	return func(e *Expr) *Expr {
		if p.term.holes != nil && p.err == nil {
			e = p.term.attach(e, string(p.text[p.term.from:p.pos]))
		}
		p.term = outer
		if p.several != nil {
			p.several = e
		}
		return e
	}
}

func (t template) attach(e *Expr, rest string) *Expr {
	t.pieces = append(t.pieces, strings.ToLower(rest))
	t.from = 0 // so that two spellings of a term give the same tree
	e.template = &t
	switch {
	case !t.open:
		return e
	case e.kind == group:
		t.members = e.args
	default:
		t.pieces = append([]string{""}, t.pieces...)
		t.holes = append([]*Expr{e.args[0]}, t.holes...)
	}
	// Its modifiers stay, since they say whether it counts its dice.
	return &Expr{kind: open, args: slices.Concat(t.holes, t.members), mods: e.mods, template: &t}
}

func (p *parser) seesHole() bool { return p.peek() == '@' || p.peek() == '(' }

// hole reads a variable or brackets in the place of a number. One that is still
// unknown reads as 1.
func (p *parser) hole() int {
	start, used := p.pos, len(p.used)
	var e *Expr
	if p.peek() == '@' {
		e = p.variable()
	} else {
		e = &Expr{kind: brackets, args: p.list(')', true)}
	}
	if p.err != nil {
		return 1
	}
	t := &p.term
	t.pieces = append(t.pieces, strings.ToLower(string(p.text[t.from:start])))
	t.holes = append(t.holes, e)
	t.from = p.pos
	deferred := p.deferring && len(p.used) > used
	if e.Random() || e.varies() || deferred {
		t.open = true
		return 1
	}
	n, err := e.evaluate()
	switch {
	case err != nil:
		p.fail(start, i18n.Cause(err))
	case n > maxFace || n < -maxFace:
		p.fail(start, hugeFace.With(maxFace))
	}
	return n
}

// faceOrHole reads a face, or a hole in its place.
func (p *parser) faceOrHole(missing i18n.Phrase) int {
	if p.seesHole() {
		return p.hole()
	}
	return p.face(missing)
}

// ranks reads how many dice a selection keeps or drops.
func (p *parser) ranks(word string) int {
	start := p.pos
	if !p.seesHole() {
		n, given := p.digits()
		if !given {
			return 1
		}
		return n
	}
	n := p.hole()
	if n < 0 {
		p.fail(start, negativeRanks.With(word, n))
	}
	return max(n, 0)
}

// fill returns the template's text with the given text in each hole.
func (t *template) fill(holes []string) string {
	var text strings.Builder
	for i, hole := range holes {
		text.WriteString(t.pieces[i] + hole)
	}
	return text.String() + t.pieces[len(holes)]
}

// String gives the holes as they were written.
func (t *template) String() string {
	holes := make([]string, len(t.holes))
	for i, hole := range t.holes {
		holes[i] = hole.String()
	}
	return t.fill(holes)
}

// close returns the term that an open one is for those values of its holes.
func (e *Expr) close(values []int) (*Expr, error) {
	t, numbers := e.template, make([]string, len(values))
	for i, n := range values {
		numbers[i] = "(" + strconv.Itoa(n) + ")"
	}
	members := e.args[len(t.holes):]
	text := t.fill(numbers)
	if len(members) > 0 {
		text = "{0" + strings.Repeat(",0", len(members)-1) + "}" + text
	} else if values[0] < 0 {
		return nil, negativeCount.With(e.args[0].inner().String(), values[0])
	}
	p := &parser{scanner: scanner{text: []rune(text)}}
	closed := p.operand()
	if p.err != nil {
		return nil, p.err
	}
	closed.args = members
	if len(members) == 0 {
		closed.args = []*Expr{Number(values[0])}
	}
	if t.explodes {
		return closed.Exploding(), nil
	}
	return closed, nil
}
