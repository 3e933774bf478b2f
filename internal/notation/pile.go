package notation

import (
	"slices"
	"strings"

	"alea/internal/i18n"
)

// pile is the kept dice of a pool, highest first.
type pile []heap

// heap is some dice of one value.
type heap struct {
	value, dice int
	chain       []int // the faces of a lone die, if a count judges each of them
}

// pile returns the dice that the hand keeps.
func (h *hand) pile() (all pile) {
	for i, d := range h.dice {
		if d.dropped {
			continue
		}
		one := heap{value: d.value, dice: 1}
		if h.chains != nil {
			one.chain = h.chains[i]
		}
		all = append(all, one)
	}
	return all.sorted()
}

func (p pile) sorted() pile {
	slices.SortStableFunc(p, func(a, b heap) int { return descending(a.value, b.value) })
	merged := p[:0]
	for _, h := range p {
		last := len(merged) - 1
		if last >= 0 && merged[last].value == h.value && merged[last].chain == nil && h.chain == nil {
			merged[last].dice += h.dice
		} else {
			merged = append(merged, h)
		}
	}
	return merged
}

// measure is what a reader takes from a pool.
type measure uint8

const (
	highest measure = iota
	lowest
	counted
	matches
	summed // the pool's own value
)

var readerNames = [...]string{highest: "highest", lowest: "lowest", counted: "count", matches: "matches"}

// reader is one question that is put to a pool.
type reader struct {
	measure    measure
	pool       int    // its slot
	poolName   string // as written
	comparator string // of a count
	slot       int    // where the odds keep its answer
}

// question is a reader whose number is known.
type question struct {
	measure measure
	dice    int  // that highest or lowest adds up
	faces   span // that a count takes
}

func (r *reader) ask(n int) (question, error) {
	if r.measure == counted {
		// The bound keeps a strict comparator from overflowing.
		return question{measure: counted, faces: spanOf(r.comparator, max(-1<<62, min(n, 1<<62)))}, nil
	}
	if n < 0 {
		return question{measure: r.measure}, negativeRanks.With(readerNames[r.measure], n)
	}
	return question{measure: r.measure, dice: min(n, MaxDice)}, nil
}

// lot is some equal dice of a pool, and where they rank among those kept.
type lot struct {
	value, dice int
	above, of   int
}

// take adds a lot to the answer so far. Of each of its dice, hits faces meet the count.
// Both a roll and the odds answer by it, from the highest dice down.
func (q *question) take(answer int, l lot, hits int) int {
	switch q.measure {
	case highest:
		return answer + l.value*max(0, min(l.dice, q.dice-l.above))
	case lowest:
		return answer + l.value*max(0, min(l.dice, l.above+l.dice-(l.of-q.dice)))
	case counted:
		return answer + hits*l.dice
	case matches:
		return max(answer, l.dice)
	}
	return answer + l.value*l.dice
}

func (q *question) answer(p pile) (answer int) {
	l := lot{}
	for _, h := range p {
		l.of += h.dice
	}
	for _, h := range p {
		hits := score(&q.faces, h.value)
		if h.chain != nil {
			hits = 0
			for _, face := range h.chain {
				hits += score(&q.faces, face)
			}
		}
		l.value, l.dice = h.value, h.dice
		answer = q.take(answer, l, hits)
		l.above += h.dice
	}
	return answer
}

var (
	notAPool = i18n.Text{
		EN: "%s reads a pool: a name that let gives to one dice term with no count, as in hand: 5d6",
		FR: "%s lit une main : un nom que let donne à un seul groupe de dés sans count, comme main: 5d6",
	}
	matchedChains = i18n.Text{
		EN: "matches takes a die and its explosions as one; say so by writing !! in place of the explosion of @%s",
		FR: "matches prend un dé et ses explosions pour un seul ; indiquez-le en écrivant !! à la place de l'explosion de @%s",
	}
	unequalCount = i18n.Text{
		EN: "there is no sign for unequal; add two counts, as in count(@pool < 3) + count(@pool > 3)",
		FR: "il n'y a pas de signe pour « différent de » ; additionnez deux décomptes, comme dans count(@main < 3) + count(@main > 3)",
	}
	readerUsage = [...]string{
		highest: "highest(@pool), highest(@pool, 2)", lowest: "lowest(@pool), lowest(@pool, 2)",
		counted: "count(@pool >= 5)", matches: "matches(@pool)",
	}
)

// reading reads a call that puts a question to a pool, from its opening bracket.
func (p *parser) reading(name string, start int) *Expr {
	defer p.nest()()
	p.pos++
	r := &reader{measure: measure(slices.Index(readerNames[:], name))}
	if p.next() != '@' {
		p.fail(start, notAPool.With(name))
		return &Expr{}
	}
	pool, number := p.variable(), Number(1)
	if pool.kind != named || !p.scope.slots[pool.value].isPool() {
		p.fail(start, notAPool.With(name))
		return &Expr{}
	}
	r.pool, r.poolName = pool.value, pool.name
	p.skipSpace()
	switch r.measure {
	case counted:
		if p.seesUnequal() {
			p.fail(p.pos, unequalCount.With())
		}
		r.comparator = p.comparator()
		if r.comparator == "" {
			p.fail(start, arguments.With(name, readerUsage[counted]))
		}
		number = p.sum()
	case matches:
		if p.scope.slots[r.pool].splits() {
			p.fail(start, matchedChains.With(pool.name))
		}
	default:
		if p.accept(",") {
			number = p.sum()
		}
	}
	p.skipSpace()
	if !p.accept(")") {
		p.fail(p.pos, arguments.With(name, readerUsage[r.measure]))
	}
	p.several = nil
	if p.err != nil {
		return &Expr{}
	}
	return p.scope.read(&Expr{kind: reading, name: name, reader: r, args: []*Expr{number}})
}

// write lays a call out around the text of its number.
func (r *reader) write(number string) string {
	parts := []string{readerNames[r.measure], "(@", r.poolName}
	switch {
	case r.measure == counted:
		parts = append(parts, " ", r.comparator, " ", number)
	case number != "1":
		parts = append(parts, ", ", number)
	}
	return strings.Join(parts, "") + ")"
}
