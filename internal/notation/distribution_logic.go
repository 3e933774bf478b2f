package notation

import (
	"math"
	"slices"

	"alea/internal/odds"
)

// conditional follows only the parts that its first can lead to.
func (c *calculator) conditional(e *Expr) odds.Dist {
	holds := func(v int) int { return truth(v != 0) }
	return c.dist(e.args[0]).Map(holds).Bind(func(test int) odds.Dist {
		switch {
		case e.kind == choice:
			return c.dist(e.branch(test))
		case decides(e.kind, test):
			return c.mode.Point(test)
		}
		return c.dist(e.args[1]).Map(holds)
	})
}

// perClosing is the cost of reading a term again, in nanoseconds.
const perClosing = 5000

// closings returns each term that e can be once its holes and its count are known, and
// the chance that is cut off.
func (c *calculator) closings(e *Expr) (terms []odds.Weighted[*Expr], lost float64) {
	var holes []*Expr
	switch e.kind {
	case open:
		holes = e.args[:len(e.template.holes)]
	case diceTerm:
		holes = e.args
	}
	ways := []odds.Weighted[[]int]{{Chance: c.mode.Ratio(1, 1)}}
	for _, hole := range holes {
		d, err := hole.Distribution(c.mode, c.budget)
		c.check(err)
		c.check(c.budget.Spend(float64(len(ways)*len(d.Values())) * perClosing))
		if c.err != nil {
			return nil, 0
		}
		var longer []odds.Weighted[[]int]
		for _, way := range ways {
			for i, value := range d.Values() {
				values := append(slices.Clip(way.Value), value)
				longer = append(longer, odds.Weighted[[]int]{Value: values, Chance: way.Chance.Times(d.Chance(i))})
			}
		}
		ways, lost = longer, lost+d.Lost()
	}
	for _, way := range ways {
		term, err := e.closedBy(way.Value)
		c.check(err)
		if err != nil {
			return nil, 0
		}
		terms = append(terms, odds.Weighted[*Expr]{Value: term, Chance: way.Chance})
	}
	return terms, lost
}

// closedBy returns the term that e is once its holes have those values. The count
// of a dice term is a hole too.
func (e *Expr) closedBy(values []int) (*Expr, error) {
	switch e.kind {
	case group:
		return e, nil
	case open:
		closed, err := e.close(values)
		if err != nil || closed.kind == group {
			return closed, err
		}
		e = closed
	}
	closed := *e
	closed.args = []*Expr{Number(values[0])}
	return &closed, checkCount(e, values[0], MaxDice)
}

func (c *calculator) open(e *Expr) odds.Dist {
	terms, lost := c.closings(e)
	parts := make([]odds.Weighted[odds.Dist], len(terms))
	for i := 0; i < len(terms) && c.err == nil; i++ {
		d, err := terms[i].Value.Distribution(c.mode, c.budget)
		parts[i] = odds.Weighted[odds.Dist]{Value: d, Chance: terms[i].Chance}
		c.check(err)
		c.check(c.budget.Spend(float64(len(d.Values())) * perNear))
	}
	if c.err != nil {
		return c.mode.Point(0)
	}
	return odds.Mix(parts).Losing(lost)
}

func (est *estimator) conditional(e *Expr) shape {
	test := est.shape(e.args[0])
	fixed, known, _ := e.args[0].Fixed() // the calculator reports a fault
	if e.kind != choice {
		if !known || !decides(e.kind, fixed) {
			test = test.or(est.shape(e.args[1]))
		}
		return est.made(test.loosened(0, 1, 2))
	}
	if known {
		return est.shape(e.branch(fixed))
	}
	s := est.shape(e.args[1]).or(est.shape(e.args[2]))
	s.bits, s.cut = s.bits+test.bits, s.cut || test.cut
	return est.made(s)
}

// open takes each hole at both its ends. The calculator charges each term that it then meets.
func (est *estimator) open(e *Expr) shape {
	holes := make([]shape, len(e.template.holes))
	s, terms := constant(0), 1.0
	for i := range holes {
		holes[i] = est.shape(e.args[i])
		s.bits, s.cut, terms = s.bits+holes[i].bits, s.cut || holes[i].cut, terms*holes[i].size
	}
	before := est.work
	ends := []func(shape) float64{func(s shape) float64 { return s.hi }, func(s shape) float64 { return s.lo }}
	if e.template.members != nil {
		ends = ends[:1] // both ends would double the work at each level of nested groups
	}
	for _, end := range ends {
		values := make([]int, len(holes))
		for i, hole := range holes {
			values[i] = int(max(-maxFace, min(end(hole), maxFace)))
		}
		if closed, err := e.close(values); err == nil {
			inner := estimator{mode: est.mode}
			s = s.or(inner.shape(closed))
			est.work, est.bytes = est.work+inner.work, max(est.bytes, inner.bytes*terms/2)
		}
	}
	est.work += (est.work - before + perClosing) * terms / 4
	return est.made(s.loosened(s.lo, s.hi, s.size*terms))
}

// handsWork is the cost of listing the sorted hands of a term of n dice or members.
func handsWork(e *Expr, n int, mode odds.Mode) float64 {
	est := estimator{mode: mode}
	faces, all := 0.0, 1.0
	if e.kind == diceTerm {
		faces = est.altered(e, e.die.shape(), e.mods).size
		all = math.Inf(1)
	}
	for i := 0; e.kind == group && i < n; i++ {
		size := est.shape(e.args[i]).size
		faces, all = faces+size, all*size
	}
	each := perHand + 40*float64(n) + mode.RunCost()
	rounds := float64(1 + len(e.mods))
	return est.work + min(all, hands(faces, n))*(faces+float64(n))*each*rounds
}
