package notation

import (
	"slices"
	"strconv"
	"unicode"

	"alea/internal/dice"
)

// spelling is one way to write a modifier.
type spelling struct {
	typed, printed string
	verb           verb
}

// spellings has each word before any that it begins with.
var spellings = []spelling{
	{"kh", "kh", keepHighest}, {"kl", "kl", keepLowest}, {"k", "kh", keepHighest},
	{"dh", "dh", dropHighest}, {"dl", "dl", dropLowest}, {"d", "dl", dropLowest},
	{"eo", "!o", explodeOnce}, {"!o", "!o", explodeOnce},
	{"e", "!", explode}, {"!!", "!", explode}, {"!", "!", explode},
	{"ro", "ro", rerollOnce}, {"rr", "rr", rerollAll},
	{"min", "min", atLeast}, {"max", "max", atMost}, {"count", "count", count},
}

func (p *parser) seesModifier() bool {
	return slices.ContainsFunc(spellings, func(s spelling) bool { return p.sees(s.typed) })
}

// diceTerm reads what follows the d.
func (p *parser) diceTerm(times *Expr, start int) *Expr {
	e := &Expr{kind: diceTerm, args: []*Expr{times}, die: p.die()}
	kept := -1
	if times.kind == number {
		if kept = times.value; kept > MaxDice-p.dice {
			p.fail(start, tooManyDice.With(MaxDice))
		}
		p.dice += kept
	}
	p.modifiers(e, kept)
	p.several = kept < 0 || kept > 1
	return e
}

func (p *parser) die() die {
	start := p.pos
	switch {
	case p.accept("%"):
		return die{sides: 100, name: "%"}
	case p.accept("f"):
		return die{sides: 3, faces: []int{-1, 0, 1}, name: "F"}
	case p.accept("{"):
		var faces []int
		for more := true; more; more = p.next() == ',' && p.accept(",") {
			p.skipSpace()
			faces = append(faces, p.face(wantFace.With()))
		}
		p.expect('}')
		return die{sides: len(faces), faces: faces}
	}
	sides, ok := p.digits()
	if !ok {
		p.fail(start, wantSides.With())
	} else if sides < 1 || sides > dice.MaxSides {
		p.fail(start, badSides.With(dice.MaxSides))
	}
	return die{sides: sides}
}

func (p *parser) group() *Expr {
	start := p.pos
	e := &Expr{kind: group, args: p.list('}', false)}
	if len(e.args) < 2 {
		p.fail(start, groupOfOne.With())
	}
	p.modifiers(e, len(e.args))
	p.several = true
	return e
}

// modifiers reads all those of a term of kept dice, or of an unknown number of
// them if kept is negative.
func (p *parser) modifiers(e *Expr, kept int) {
	for {
		start := p.pos
		i := slices.IndexFunc(spellings, func(s spelling) bool { return p.accept(s.typed) })
		if i < 0 {
			p.refuseOtherDialects()
			return
		}
		m := p.modifier(spellings[i], e.die)
		if m.selects() {
			dropped, _, ok := m.drops(kept)
			if !ok && (kept >= 0 || m.n == 0) {
				p.fail(start, dropsAll.With(m.text))
			}
			kept -= dropped
		}
		p.checkModifier(e, &m, start)
		e.mods = append(e.mods, m)
	}
}

func (p *parser) refuseOtherDialects() {
	switch start := p.pos; {
	case p.peek() == 'r' && !unicode.IsLetter(p.at(start+1)):
		p.fail(start, bareReroll.With())
	case unicode.IsLetter(p.peek()) && p.peek() != 'x' && !p.seesVersus():
		p.fail(start, unknownModifier.With(p.while(unicode.IsLetter)))
	}
}

func (p *parser) modifier(s spelling, d die) modifier {
	m := modifier{verb: s.verb}
	switch s.verb {
	case keepHighest, keepLowest, dropHighest, dropLowest:
		var given bool
		if m.n, given = p.digits(); !given {
			m.n = 1
		}
		m.text = s.printed + strconv.Itoa(m.n)
	case atLeast, atMost:
		m.n = p.face(wantBound.With(s.printed))
		m.text = s.printed + strconv.Itoa(m.n)
	default:
		comparator := p.comparator()
		// A minus after a bare explosion is a subtraction, as in 1d6!-1.
		if s.verb.explodes() && comparator == "" && !isDigit(p.peek()) {
			top := d.bounds().hi
			m.trigger, m.text = span{top, top}, s.printed
			break
		}
		n := p.face(wantTrigger.With(s.printed))
		if comparator == "=" && n >= 0 && s.verb != count {
			comparator = ""
		}
		m.trigger, m.text = spanOf(comparator, n), s.printed+comparator+strconv.Itoa(n)
	}
	return m
}

// checkModifier refuses m if it cannot follow those that e already has, could
// never stop or could never start.
func (p *parser) checkModifier(e *Expr, m *modifier, start int) {
	chained := false
	for _, before := range e.mods {
		chained = chained || before.verb.explodes()
		if before.verb == rerollAll && m.verb == rerollAll {
			m.refused = append(m.refused, before.trigger)
		}
	}
	if m.verb == rerollAll {
		m.refused = append(m.refused, m.trigger)
	}
	// A chain can pass the top face, so a later trigger may lie beyond it.
	beyond := chained && m.trigger.hi > e.die.bounds().hi
	switch {
	case len(e.mods) == maxModifiers:
		p.fail(start, tooManyModifiers.With(maxModifiers))
	case counting(e.mods) != nil:
		p.fail(start, afterCount.With())
	case e.kind == group && !m.selects() && m.verb != count:
		p.fail(start, groupModifier.With(m.text))
	case m.verb.explodes() && chained:
		p.fail(start, twoExplosions.With())
	case (m.verb.explodes() || m.verb.rerolls()) && !e.die.has(m.trigger) && !beyond:
		p.fail(start, neverMet.With(e.die.String(), m.text))
	case m.verb == explode && !e.die.escapes(spans{m.trigger}),
		m.verb == rerollAll && !e.die.escapes(m.refused):
		p.fail(start, neverStops.With(e.die.String()+writeModifiers(e.mods)+m.text))
	}
}
