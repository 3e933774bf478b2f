package notation

import (
	"math"
	"slices"

	"alea/internal/odds"
)

func (c *calculator) group(e *Expr) odds.Dist {
	kept, after, err := selection(len(e.args), e.mods)
	c.check(err)
	scored := func(v int) int { return score(counting(e.mods), v) }
	members, sum, largest := make([]odds.Dist, len(e.args)), c.mode.Point(0), 0
	for i, arg := range e.args {
		members[i] = c.dist(arg)
		values := members[i].Values()
		furthest := max(c.compute(absolute, values[0], 0), c.compute(absolute, values[len(values)-1], 0))
		largest = c.compute(add, largest, furthest)
	}
	if c.err != nil || kept.To-kept.From == len(members) {
		for _, member := range members {
			sum = c.combine(add, sum, member.Map(scored))
		}
		return sum
	}
	est := estimator{mode: c.mode}
	how, _ := est.keeping(e, est.members(e), kept, after)
	differs := func(d odds.Dist) bool { return !d.Equal(members[0]) }
	switch {
	case how == asDice && !slices.ContainsFunc(members, differs):
		return c.handful(scoringOf(e), members[0], members[0], len(members), e.mods)
	case how == asParts:
		return keepEnd(members, kept)
	}
	return c.pool(members, kept).Sum(scored)
}

// keepEnd adds up the highest or the lowest of some members.
func keepEnd(members []odds.Dist, kept odds.Ranks) odds.Dist {
	if kept.From == 0 {
		return odds.KeepHighestOf(members, kept.To)
	}
	return odds.KeepLowestOf(members, kept.To-kept.From)
}

// grouping is the way to the distribution of a group that drops some members.
type grouping uint8

const (
	asHands grouping = iota // over sorted hands, which serves for any
	asParts                 // by threshold, where the highest or lowest are added up
	asDice                  // as so many rolls of one die, where the members are alike
)

// What the method by threshold costs for each part, in nanoseconds: to carry one
// standing past it, and the same again in fractions.
const perStanding, perExactStanding = 1500, 6000

func (est *estimator) members(e *Expr) []shape {
	members := make([]shape, len(e.args))
	for i, arg := range e.args {
		members[i] = est.shape(arg)
	}
	return members
}

func (est *estimator) group(e *Expr) shape {
	kept, after, _ := selection(len(e.args), e.mods)
	members, k := est.members(e), kept.To-kept.From
	if k == len(members) {
		sum := constant(0)
		for _, s := range members {
			sum = est.combine(add, sum, scoredShape(e, s))
		}
		return sum
	}
	_, cost := est.keeping(e, members, kept, after)
	est.work += cost.work
	est.bytes = max(est.bytes, cost.bytes)
	all := anyOf(members)
	sum := scoredShape(e, all).repeated(k)
	sum.bits = all.bits
	return est.made(sum)
}

// anyOf is the shape of a value that may come from any member, with the denominator of them all.
func anyOf(members []shape) shape {
	all := shape{lo: math.Inf(1), hi: math.Inf(-1)}
	for _, s := range members {
		all = all.or(s)
	}
	return all
}

// or is the shape of a value that may have either shape.
func (s shape) or(other shape) shape {
	s.bits, s.cut = s.bits+other.bits, s.cut || other.cut
	return s.loosened(min(s.lo, other.lo), max(s.hi, other.hi), s.size+other.size)
}

// keeping returns the cheapest way to keep some ranks of a group, and its cost.
func (est *estimator) keeping(e *Expr, members []shape, kept odds.Ranks, after []modifier) (grouping, estimator) {
	how, least := asHands, estimator{mode: est.mode}
	least.sortedHands(members, kept)
	// The other ways subtract one member from another, which must fit in 64 bits.
	if all := anyOf(members); max(all.hi, -all.lo)*float64(len(members)) >= 1<<61 {
		return how, least
	}
	consider := func(way grouping, cost estimator) {
		if cost.bytes <= odds.MaxMemory && (cost.work < least.work || least.bytes > odds.MaxMemory) {
			how, least = way, cost
		}
	}
	addsAnEnd := choose(len(members), kept, after) == byThreshold
	if addsAnEnd {
		cost := estimator{mode: est.mode}
		cost.thresholds(members, kept)
		consider(asParts, cost)
	}
	// The lowest of some dice are cut off sooner, and all of a group's methods must list the same values.
	cutSooner := addsAnEnd && kept.From > 0 && members[0].cut
	if alike(e.args) && !cutSooner {
		cost := estimator{mode: est.mode}
		cost.handful(e, members[0], len(members), e.mods)
		consider(asDice, cost)
	}
	return how, least
}

// alike reports whether all the members are written the same.
func alike(members []*Expr) bool {
	first := members[0].String()
	return !slices.ContainsFunc(members[1:], func(e *Expr) bool { return e.String() != first })
}

// sortedHands follows calculator.pool.
func (est *estimator) sortedHands(members []shape, kept odds.Ranks) {
	reach := min(kept.To, len(members)-kept.From)
	all, held := anyOf(nil), 1.0
	for _, s := range members {
		all = all.or(s)
		est.work += held * s.size * (perHand + 20*float64(reach) + est.product(all, s))
		held = min(held*s.size, hands(all.size, reach))
		est.bytes = max(est.bytes, held*(200+est.words(all)*8))
	}
}

// thresholds follows keepEnd.
func (est *estimator) thresholds(members []shape, kept odds.Ranks) {
	n, k, all := len(members), kept.To-kept.From, anyOf(members)
	var lows, highs []float64
	for _, s := range members {
		lows, highs = append(lows, s.lo), append(highs, s.hi)
	}
	slices.Sort(lows)
	slices.Sort(highs)
	last := n - k // the place of the last member kept, from the lowest
	if kept.From > 0 {
		last = k - 1
	}
	count := min(all.size, highs[last]-lows[last]+1)

	// excess[a] is what a members have over a threshold. On average, half their values are left.
	excess, half := []shape{constant(0)}, all.loosened(all.lo, (all.lo+all.hi)/2+1, all.size)
	for a := 1; a < k; a++ {
		excess = append(excess, half.repeated(a))
		excess[a].bits = all.bits
	}
	words := est.words(all)
	overhead, perWeight := perStanding+min(words, 1)*perExactStanding+words*words*30, perNear+est.product(all, all)
	one := estimator{mode: est.mode}
	for i, s := range members {
		est.work += s.size * (perFar + words*100)
		if k > 1 {
			one.work += s.size * (3*perNear + words*100)
		}
		s = s.loosened(s.lo, s.hi, s.size/2+1)
		for a := range min(i+1, k) {
			standings := float64(min(i, k) - max(a, k-n+i) + 1)
			each := estimator{mode: est.mode, work: overhead + 3*excess[a].size*perWeight}
			if a+1 < k {
				each.combine(add, excess[a], s)
			}
			one.work += standings * each.work
		}
	}
	est.work += count * (one.work + overhead + 4*excess[k-1].size*perWeight)
	est.bytes = count * (200 + excess[k-1].size*(24+words*48))
}
