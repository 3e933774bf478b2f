package notation

import (
	"slices"
	"strconv"
	"strings"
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
	{"eo", "!o", explodeOnce}, {"!!o", "!!o", explodeOnce}, {"!o", "!o", explodeOnce},
	{"e", "!", explode}, {"!!", "!!", explode}, {"!", "!", explode},
	{"ro", "ro", rerollOnce}, {"rr", "rr", rerollAll},
	{"min", "min", atLeast}, {"max", "max", atMost}, {"count", "count", count},
}

func (p *parser) seesModifier() bool {
	return slices.ContainsFunc(spellings, func(s spelling) bool { return p.sees(s.typed) })
}

// diceTerm reads what follows the d.
func (p *parser) diceTerm(times *Expr, start int) *Expr {
	pos, used, dice := p.pos, len(p.used), p.dice
	e := p.diceOnce(times, start)
	if p.err == nil || p.deferring || len(p.used) == used {
		return e
	}
	// The fault may lie in a variable's value, in a term that is then never rolled.
	p.pos, p.used, p.dice, p.err, p.deferring = pos, p.used[:used], dice, nil, true
	e = p.diceOnce(times, start)
	p.deferring = false
	return e
}

func (p *parser) diceOnce(times *Expr, start int) *Expr {
	finish := p.beginTerm(p.pos - 1)
	e := &Expr{kind: diceTerm, args: []*Expr{times}, die: p.die()}
	kept := -1
	if times.kind == number {
		kept = times.value
		if kept > MaxDice-p.dice {
			p.fail(start, tooManyDice.With(MaxDice))
		}
		p.dice += kept
	}
	if e.die.digits > 0 && (kept != 1 || p.seesModifier()) {
		p.fail(start, digitsOnly.With(e.die.name))
	}
	p.modifiers(e, kept)
	return finish(e)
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
			faces = append(faces, p.faceOrHole(wantFace.With()))
		}
		p.expect('}')
		return die{sides: len(faces), faces: faces}
	}
	sides, ok := p.digits()
	computed := !ok && p.seesHole()
	if computed {
		sides, ok = p.hole(), true
	}
	if !ok {
		p.fail(start, wantSides.With())
	} else if sides < 1 || sides > dice.MaxSides {
		p.fail(start, badSides.With(dice.MaxSides))
	}
	if !computed && (sides == 66 || sides == 666) {
		return digitDie(strconv.Itoa(sides))
	}
	return die{sides: sides}
}

// digitDie returns the die that is one d6 for each digit of its name.
func digitDie(name string) die {
	faces := []int{0}
	for range name {
		longer := make([]int, 0, 6*len(faces))
		for _, face := range faces {
			for digit := 1; digit <= 6; digit++ {
				longer = append(longer, 10*face+digit)
			}
		}
		faces = longer
	}
	return die{sides: len(faces), faces: faces, name: name, digits: len(name)}
}

func (p *parser) group() *Expr {
	start, variables := p.pos, len(p.used)
	e := &Expr{kind: group, args: p.list('}', false)}
	if len(e.args) < 2 {
		p.fail(start, groupOfOne.With())
	}
	finish := p.beginTerm(p.pos)
	p.modifiers(e, len(e.args))
	// With another value, a variable could meet the count.
	fixed := len(p.used) == variables && p.term.holes == nil
	counted := counting(e.mods)
	if counted != nil && p.err == nil && fixed && !e.judged().meet(*counted) {
		p.fail(start, noMemberCounted.With(e.mods[len(e.mods)-1].text))
	}
	return finish(e)
}

// modifiers reads all those of a term of kept dice, or of an unknown number of
// them if kept is negative.
func (p *parser) modifiers(e *Expr, kept int) {
	var r reach
	unknown := kept < 0
	for {
		start := p.pos
		i := slices.IndexFunc(spellings, func(s spelling) bool { return p.accept(s.typed) })
		if i < 0 {
			break
		}
		m := p.modifier(spellings[i], e.die)
		if m.selects() {
			dropped, _, ok := m.drops(kept)
			if !ok && (kept >= 0 || m.n == 0) && !p.term.open {
				p.fail(start, dropsAll.With(m.text))
			}
			kept -= dropped
			unknown = unknown && (m.n != 1 || m.verb == dropHighest || m.verb == dropLowest)
		}
		if m.verb == rerollAll {
			m.refused = append(refusedBy(e.mods), m.trigger)
		}
		p.checkModifier(e, &m, start)
		if e.kind != diceTerm || p.checkEffect(e, &m, &r, start) {
			e.mods = append(e.mods, m)
		}
	}
	p.refuseOtherDialects()
	p.several = nil
	maybeSeveral := unknown || kept > 1 || p.term.open && e.args[0].value != 1
	if maybeSeveral && counting(e.mods) == nil {
		p.several = e
	}
}

// refusedBy returns the values on which the rr among mods never end.
func refusedBy(mods []modifier) (refused spans) {
	for _, m := range mods {
		if m.verb == rerollAll {
			refused = append(refused, m.trigger)
		}
	}
	return refused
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
	m := modifier{verb: s.verb, whole: strings.HasPrefix(s.printed, "!!")}
	switch s.verb {
	case keepHighest, keepLowest, dropHighest, dropLowest:
		m.n = p.ranks(s.printed)
		m.text = s.printed + strconv.Itoa(m.n)
	case atLeast, atMost:
		m.n = p.faceOrHole(wantBound.With(s.printed))
		m.text = s.printed + strconv.Itoa(m.n)
		m.trigger = spanOf("<", m.n)
		if s.verb == atMost {
			m.trigger = spanOf(">", m.n)
		}
	default:
		comparator := p.comparator()
		// A minus after a bare explosion is a subtraction, as in 1d6!-1.
		if s.verb.explodes() && comparator == "" && !isDigit(p.peek()) && !p.seesHole() {
			top := d.bounds().hi
			m.trigger, m.text = span{top, top}, s.printed
			break
		}
		n := p.faceOrHole(wantTrigger.With(s.printed))
		if comparator == "=" && n >= 0 && s.verb != count {
			comparator = ""
		}
		m.trigger, m.text = spanOf(comparator, n), s.printed+comparator+strconv.Itoa(n)
	}
	return m
}
