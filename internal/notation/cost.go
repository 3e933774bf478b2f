package notation

import (
	"math"
	"math/bits"

	"alea/internal/odds"
)

// What one step of each kind costs in floats, in nanoseconds.
const (
	perProduct = 0.6 // in a convolution
	perNear    = 15  // a weight put in a bin, among close values
	perChecked = 15  // a product, a quotient or a comparison, checked for overflow
	perFar     = 150 // the same among scattered values, or a value sorted
	perHand    = 400 // a hand of a pool
	perValue   = 900 // a value of the result, walked and written
)

// estimator follows the calculator's steps on shapes alone.
type estimator struct {
	mode        odds.Mode
	work, bytes float64
	dice        float64
}

// Estimate returns the work that Distribution would take, in nanoseconds, and how
// many values it would give at most. It refuses what the budget cannot bear.
func (e *Expr) Estimate(mode odds.Mode, budget *odds.Budget) (work float64, size int, err error) {
	est := &estimator{mode: mode}
	s := est.shape(e)
	if s.cut && mode == odds.Fractions {
		return 0, 0, odds.Inexact(endlessExplosion)
	}
	if est.dice > MaxDice {
		return 0, 0, tooManyDice.With(MaxDice)
	}
	// Writing a fraction is quadratic in its length.
	words := est.words(s)
	allWork := est.work + s.size*(perValue+words*(600+words))
	allBytes := max(est.bytes, s.size*(odds.ValueBytes+words*100))
	if err := budget.Afford(allWork, allBytes); err != nil {
		return 0, 0, err
	}
	return est.work, max(1, int(s.size)), nil
}

func (est *estimator) words(s shape) float64 {
	if est.mode == odds.Floats {
		return 0
	}
	return s.bits/64 + 1
}

// product is the extra cost, in Fractions, of multiplying two weights.
func (est *estimator) product(a, b shape) float64 {
	return (est.words(a)+est.words(b))*3 + est.words(a)*(40+est.words(b))
}

// made counts the cost of building a distribution of shape s.
func (est *estimator) made(s shape) shape {
	est.work += s.size * (perFar + est.words(s)*10)
	est.bytes = max(est.bytes, s.size*(120+est.words(s)*24))
	return s
}

func (est *estimator) shape(e *Expr) shape {
	switch {
	case len(e.args) == 0:
		return constant(e.value)
	case e.kind == diceTerm:
		return est.diceTerm(e)
	case e.kind == group:
		return est.group(e)
	case e.kind == multiply:
		s, _ := est.factors(e)
		return s
	case e.kind == open:
		return est.open(e)
	case e.kind == both || e.kind == either || e.kind == choice:
		return est.conditional(e)
	case e.kind == reading:
		number := est.shape(e.args[0])
		lo, _ := e.read(int(max(number.lo, -maxFace))) // the calculator reports a fault
		hi, _ := e.read(int(min(number.hi, maxFace)))
		return est.made(number.loosened(float64(min(lo, hi, 0)), float64(max(lo, hi, int(number.size))), number.size))
	}
	s := est.shape(e.args[0])
	if len(e.args) == 1 {
		return est.made(combined(e.kind, s, constant(0)))
	}
	for _, arg := range e.args[1:] {
		s = est.combine(e.kind, s, est.shape(arg))
	}
	return s
}

// factors returns the shape of a product, and those of its factors that vary. Their
// order makes no difference, so it has no more values than they have sorted hands.
func (est *estimator) factors(e *Expr) (s shape, varying []shape) {
	e = e.inner()
	if e.kind != multiply {
		s = est.shape(e)
		if s.lo == s.hi {
			return s, nil
		}
		return s, []shape{s}
	}
	s, varying = est.factors(e.args[0])
	for _, arg := range e.args[1:] {
		next, more := est.factors(arg)
		varying = append(varying, more...)
		out := combined(multiply, s, next)
		if len(varying) > 1 {
			out.size = min(out.size, hands(anyOf(varying).size, len(varying)))
		}
		s = est.paired(multiply, s, next, out)
	}
	return s, varying
}

func (est *estimator) combine(k kind, a, b shape) shape {
	return est.paired(k, a, b, combined(k, a, b))
}

// paired counts the cost of an operator whose result has the shape out.
func (est *estimator) paired(k kind, a, b, out shape) shape {
	pairs := a.size * b.size
	a.step, b.step = out.step, out.step
	sum := k == add || k == subtract
	if !sum {
		est.work += pairs * perChecked
	}
	switch {
	case sum && est.mode == odds.Floats && a.dense() && b.dense():
		est.work += a.live() * b.live() * perProduct * a.crowding() * b.crowding()
	case out.cells() < min(1<<22, odds.Scatter*pairs):
		est.work += pairs * (perNear + est.product(a, b))
	default:
		est.work += pairs * (perFar + est.product(a, b))
	}
	return est.made(out)
}

// crowding is how much the holes in a dense distribution add to a sum's work.
func (s shape) crowding() float64 {
	if s.cut || s.size >= s.cells() {
		return 1
	}
	return max(3, s.cells()/s.size)
}

func (est *estimator) repeat(die shape, n int) shape {
	out := die.repeated(n)
	switch {
	case n < 2:
	case est.mode == odds.Fractions && die.dense():
		est.work += out.cells() * die.cells() * (80 + est.words(out)*(1+est.words(die)))
	default:
		half := est.repeat(die, n/2)
		sum := est.combine(add, half, half)
		if n%2 == 1 {
			sum.size = out.size
			est.combine(add, sum, die)
		}
	}
	return est.made(out)
}

func (est *estimator) diceTerm(e *Expr) shape {
	times := est.shape(e.args[0])
	each, rest := perDie(e.mods)
	die := est.altered(e, est.made(e.die.shape()), each)
	est.dice += max(0, times.hi)
	most, before := int(min(max(0, times.hi), MaxDice)), est.work
	s := est.handful(e, die, most, rest)
	if times.size == 1 {
		return s
	}
	// Every count is worked out, and kept until they are mixed.
	est.work += (est.work - before + s.size*(perNear+est.product(s, s))) * times.size / 2
	est.bytes = max(est.bytes, times.size*s.size*(16+est.words(s)*8)/2)
	s.bits, s.cut = s.bits+times.bits, s.cut || times.cut
	return est.made(s.loosened(min(s.lo, 0), max(s.hi, 0), s.size*times.size))
}

// altered follows alteration, for a die of the term e that has the shape s.
func (est *estimator) altered(e *Expr, s shape, mods []modifier) shape {
	plain := e.die.shape()
	for i, m := range mods {
		switch m.verb {
		case explode, explodeOnce:
			if countsEachDie(e.mods) {
				s = est.tallied(e, s, &m, countsAtOnce(mods[i:]))
			} else {
				s = est.exploded(e.die, s, &m)
			}
		case rerollOnce, rerollAll:
			s.lo, s.hi, s.size = min(s.lo, plain.lo), max(s.hi, plain.hi), s.size+plain.size
			s.sigma, s.bits = max(s.sigma, (plain.hi-plain.lo)/2), s.bits+plain.bits
			s = s.tidy()
		case atLeast:
			s = s.loosened(max(s.lo, float64(m.n)), max(s.hi, float64(m.n)), s.size)
		case atMost:
			s = s.loosened(min(s.lo, float64(m.n)), min(s.hi, float64(m.n)), s.size)
		}
		est.made(s)
	}
	return s
}

func (est *estimator) exploded(d die, s shape, m *modifier) shape {
	plain, depth := d.shape(), d.depth(m)
	share, lo, hi := d.matching(m.trigger)
	if m.verb == explodeOnce {
		triggers := max(1, share*plain.size)
		est.work += triggers * plain.size * (perProduct + est.product(s, plain))
		s.bits += plain.bits
		return s.loosened(min(s.lo, s.lo+plain.lo), max(s.hi, s.hi+plain.hi), s.size+triggers*plain.size)
	}
	s = s.loosened(min(s.lo, s.lo+plain.lo)+depth*min(lo, 0), max(s.hi, s.hi+plain.hi)+depth*max(hi, 0), math.Inf(1))
	if lo == hi {
		s.size = min(s.size, (depth+1)*plain.size)
		est.work += s.size * 4 * perFar
	} else {
		est.work += s.size * s.size * perProduct * 4
	}
	s.cut, s.sigma = true, max(plain.hi, -plain.lo)/(1-share)
	return s
}

// tallied is exploded for a chain that carries its count; see scoring.
func (est *estimator) tallied(e *Expr, s shape, m *modifier, atOnce bool) shape {
	out := (&estimator{mode: est.mode}).exploded(e.die, s, m)
	share, lo, hi := e.die.matching(m.trigger)
	triggers, counts := max(1, share*float64(e.die.sides)), e.die.depth(m)+2
	switch {
	case atOnce:
		out.size = s.size + triggers*counts
		est.work += counts*counts*perProduct*4 + out.size*perFar
	case m.verb == explodeOnce:
		out.size = min(out.size*counts, s.size+triggers*float64(e.die.sides))
		est.work += triggers * float64(e.die.sides) * (perFar + est.product(s, s))
	case lo == hi:
		out.size = counts * float64(e.die.sides)
		est.work += out.size * 4 * perFar
	default:
		out.size *= counts / 2
		est.work += out.size * out.size * perNear / 2
	}
	// A total times the scale must fit in 64 bits, and so must a clamp's bound.
	if scale := float64(scoringOf(e).scale); 2*max(out.hi, -out.lo, maxFace)*scale > math.MaxInt64 {
		est.work = math.Inf(1)
	}
	out.tallies = counts
	return out
}

// scoredShape is the shape of what a die or a member of shape s adds to e's total.
func scoredShape(e *Expr, s shape) shape {
	if counting(e.mods) == nil {
		return s
	}
	if !countsEachDie(e.mods) {
		return s.loosened(0, 1, 2)
	}
	m := &e.mods[explosionIn(e.mods)]
	share, _, _ := e.die.matching(m.trigger)
	longest := e.die.depth(m) + 1
	return shape{hi: longest, step: 1, size: longest + 1, sigma: 1 / (1 - share), bits: s.bits, cut: s.cut}.tidy()
}

func (est *estimator) handful(e *Expr, die shape, n int, mods []modifier) shape {
	kept, after, _ := selection(n, mods)
	k, reach := kept.To-kept.From, min(kept.To, n-kept.From)
	before := est.work
	changed := est.altered(e, die, after)
	alterOnce := est.work - before
	last := scoredShape(e, changed)
	how := choose(n, kept, after)
	if how == bySum {
		return est.repeat(last, n)
	}
	out := last.repeated(k)
	out.bits += float64(n-k) * die.bits
	switch faces, words := die.cells(), est.words(out); {
	case how == byThreshold && die.dense() && est.mode == odds.Floats:
		steps := float64(k) * float64(k-1) / 2 * faces * faces / 2
		est.work += steps*(faces*perProduct*2/3+6) + die.size*float64(k)*(float64(n)*7+perFar)
		est.repeat(die, k)
	case how == byThreshold && die.dense():
		changes := 2.0
		if e.kind == group {
			changes = faces * (1 + est.words(die))
		} else if len(mods) < len(e.mods) || e.die.faces != nil {
			changes = min(faces, 8)
		}
		steps := float64(k) * float64(k-1) / 2 * faces * faces / 2
		est.work += steps*changes*(30+words) + die.size*(float64(k)+float64(bits.Len(uint(n))))*(500+words*words)
	case how == byPool:
		handSize := perHand + 20*float64(reach) + est.product(out, die)
		held, rerolled := hands(die.size, reach), hands(changed.size, k)
		est.work += float64(n)*held*die.size*handSize + hands(die.size, k)*float64(k)*(alterOnce+handSize)
		est.work += hands(die.size, k) * hands(changed.size, k/2) * handSize * float64(len(after))
		est.work += rerolled * float64(k) * handSize // the hand whose dice all change
		est.bytes = max(est.bytes, max(held, rerolled)*(200+words*8))
	default:
		parts := die.size * float64(reach) * float64(reach+1) / 2
		perWeight := perNear + est.product(out, out)/4
		if last.size > die.size || last.cut && !die.cut || len(after) > 0 && last.bits > die.bits {
			perWeight *= last.repeated(k).size / 4
		}
		est.work += parts*(out.size*perWeight+2000+words*words*30) + die.size*(alterOnce+float64(reach)*float64(n)*(10+words*words))
	}
	return est.made(out)
}
