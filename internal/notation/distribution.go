package notation

import (
	"slices"

	"alea/internal/odds"
)

// Distribution returns the chance of each value of e. It estimates the cost
// first, and refuses before any work if the budget cannot bear it.
func (e *Expr) Distribution(mode odds.Mode, budget *odds.Budget) (odds.Dist, error) {
	work, _, err := e.Estimate(mode, budget)
	if err != nil {
		return odds.Dist{}, err
	}
	if err := budget.Spend(work); err != nil {
		return odds.Dist{}, err
	}
	c := &calculator{mode: mode, budget: budget}
	d := c.dist(e)
	return d, c.err
}

// calculator works out distributions. After a fault it returns a constant.
type calculator struct {
	mode   odds.Mode
	budget *odds.Budget // for the work that no estimate could foresee
	err    error
}

// check keeps the first fault.
func (c *calculator) check(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *calculator) compute(k kind, a, b int) int {
	n, err := compute(k, a, b)
	c.check(err)
	return n
}

func (c *calculator) dist(e *Expr) odds.Dist {
	switch {
	case c.err != nil || len(e.args) == 0:
		return c.mode.Point(e.value)
	case e.kind == diceTerm:
		return c.diceTerm(e)
	case e.kind == group:
		return c.group(e)
	case e.kind == open:
		return c.open(e)
	case e.kind == both || e.kind == either || e.kind == choice:
		return c.conditional(e)
	case e.kind == reading:
		return c.dist(e.args[0]).Map(func(n int) int {
			answer, err := e.read(n)
			c.check(err)
			return answer
		})
	}
	d := c.dist(e.args[0])
	if len(e.args) == 1 {
		return d.Map(func(v int) int { return c.compute(e.kind, v, 0) })
	}
	for _, arg := range e.args[1:] {
		d = c.combine(e.kind, d, c.dist(arg))
	}
	return d
}

func (c *calculator) combine(k kind, a, b odds.Dist) odds.Dist {
	if k == subtract {
		k, b = add, b.Map(func(v int) int { return c.compute(negate, v, 0) })
	}
	if k != add {
		return odds.Combine(a, b, func(x, y int) int { return c.compute(k, x, y) })
	}
	c.compute(add, slices.Min(a.Values()), slices.Min(b.Values()))
	c.compute(add, slices.Max(a.Values()), slices.Max(b.Values()))
	if c.err != nil {
		return c.mode.Point(0)
	}
	return odds.Add(a, b)
}

func (c *calculator) diceTerm(e *Expr) odds.Dist {
	s := scoringOf(e)
	plain := c.mode.Uniform(e.die.all()).Map(s.hold)
	each, rest := perDie(e.mods)
	die := s.alteration(plain, each)(plain)
	return c.dist(e.args[0]).Bind(func(n int) odds.Dist {
		c.check(checkCount(e, n, MaxDice))
		if c.err != nil {
			return c.mode.Point(0)
		}
		return c.handful(s, plain, die, n, rest)
	})
}

// method is the way to a term's distribution.
type method uint8

const (
	bySum       method = iota // every die is kept
	byThreshold               // the highest or lowest are kept, and added
	byRanks                   // one run of ranks is kept, then scored in any way
	byPool                    // dice are chosen among again after they change
)

// choose picks the fastest method for n dice, of which kept remain when the
// modifiers in after begin.
func choose(n int, kept odds.Ranks, after []modifier) method {
	switch _, again := perDie(after); {
	case len(again) > 0:
		return byPool
	case kept.To-kept.From == n:
		return bySum
	case len(after) == 0 && (kept.From == 0 || kept.To == n):
		return byThreshold
	}
	return byRanks
}

// selection applies the selections that mods begins with to n dice.
func selection(n int, mods []modifier) (kept odds.Ranks, after []modifier, err error) {
	kept = odds.Ranks{To: n}
	for ; len(mods) > 0 && mods[0].selects(); mods = mods[1:] {
		dropped, lowest, ok := mods[0].drops(kept.To - kept.From)
		switch {
		case !ok:
			return kept, nil, dropsAll.With(mods[0].text)
		case lowest:
			kept.To -= dropped
		default:
			kept.From += dropped
		}
	}
	return kept, mods, nil
}

// handful returns the distribution of n rolls of die under mods, which begin
// with a selection if there are any.
func (c *calculator) handful(s scoring, plain, die odds.Dist, n int, mods []modifier) odds.Dist {
	kept, after, err := selection(n, mods)
	c.check(err)
	switch choose(n, kept, after) {
	case bySum:
		return s.alteration(plain, after)(die).Map(s.score).Repeat(n)
	case byThreshold:
		if kept.From == 0 {
			return die.KeepHighest(n, kept.To)
		}
		return die.KeepLowest(n, n-kept.From)
	case byRanks:
		// The work grows with the last rank kept, so count from the nearer end.
		sign := 1
		if n-kept.From < kept.To {
			sign, kept = -1, odds.Ranks{From: n - kept.To, To: n - kept.From}
		}
		alter := s.alteration(plain, after)
		return die.Map(func(v int) int { return sign * v }).KeepRanks(n, kept, func(v int) odds.Dist {
			return alter(c.mode.Point(sign * v)).Map(s.score)
		})
	}
	return c.altered(s, plain, c.pool(slices.Repeat([]odds.Dist{die}, n), kept), kept, after).Sum(s.score)
}

// altered takes the kept dice of a pool through the modifiers that follow a selection.
func (c *calculator) altered(s scoring, plain odds.Dist, pool odds.Pool, kept odds.Ranks, after []modifier) odds.Pool {
	for len(after) > 0 {
		each, rest := perDie(after)
		alter := s.alteration(plain, each)
		var err error
		kept, after, err = selection(kept.To-kept.From, rest)
		c.check(err)
		pool = pool.Each(func(v int) odds.Dist { return alter(c.mode.Point(v)) }).Keep(kept)
	}
	return pool
}

// hands returns the dice that a group keeps, or a dice term of a known count.
func (c *calculator) hands(e *Expr) odds.Pool {
	var s scoring
	var plain odds.Dist
	var dice []odds.Dist
	each, rest := perDie(e.mods)
	if e.kind == diceTerm {
		plain = c.mode.Uniform(e.die.all())
		dice = slices.Repeat([]odds.Dist{s.alteration(plain, each)(plain)}, e.args[0].value)
	} else {
		for _, member := range e.args {
			dice = append(dice, c.dist(member))
		}
	}
	kept, after, err := selection(len(dice), rest)
	c.check(err)
	if c.err != nil {
		return c.mode.Pool()
	}
	return c.altered(s, plain, c.pool(dice, kept), kept, after)
}

// pool returns the kept ranks of dice. It sheds dice as it goes, from the end
// where it can shed most.
func (c *calculator) pool(dice []odds.Dist, kept odds.Ranks) odds.Pool {
	pool, lowest := c.mode.Pool(), len(dice)-kept.From
	shed := func(values []int) []int { return values[:min(len(values), kept.To)] }
	last := kept
	if lowest < kept.To {
		shed = func(values []int) []int { return values[max(0, len(values)-lowest):] }
		last = odds.Ranks{To: kept.To - kept.From}
	}
	for _, die := range dice {
		pool = pool.With(die, shed)
	}
	return pool.Keep(last)
}
