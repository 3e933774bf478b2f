package odds

import (
	"math/big"
	"slices"
)

// KeepHighestOf returns the distribution of the sum of the highest k of some
// parts, which may all differ, for 0 < k <= len(parts).
func KeepHighestOf(parts []Dist, k int) Dist { return highestOf(parts, k).trimmed() }

// KeepLowestOf is KeepHighestOf for the lowest k.
func KeepLowestOf(parts []Dist, k int) Dist {
	mirrored := make([]Dist, len(parts))
	for i, part := range parts {
		mirrored[i] = part.Map(negate)
	}
	return highestOf(mirrored, k).Map(negate).trimmed()
}

// highestOf goes by threshold, like KeepHighest: the value t of the lowest part
// kept. Fewer than k parts are then above t, and at least k reach it.
func highestOf(parts []Dist, k int) Dist {
	ladders, lost := make([]ladder, len(parts)), 0.0
	for i, part := range parts {
		ladders[i] = ladderOf(part)
		lost += part.lost
	}
	var sums []Weighted[Dist]
	splits := make([]split, len(parts))
	for _, t := range thresholds(parts, k) {
		for i := range ladders {
			splits[i] = ladders[i].split(t, k > 1)
		}
		for _, way := range excesses(parts[0].Mode(), splits, k) {
			way.Value = way.Value.Map(func(excess int) int { return k*t + excess })
			sums = append(sums, way)
		}
	}
	return Mix(sums).Losing(lost)
}

// thresholds returns the values that the kth highest of the parts can take.
func thresholds(parts []Dist, k int) []int {
	var lows, highs, all []int
	for _, part := range parts {
		lows = append(lows, part.lowest())
		highs = append(highs, part.highest())
		all = append(all, part.values...)
	}
	slices.SortFunc(lows, descending)
	slices.SortFunc(highs, descending)
	all = slices.DeleteFunc(all, func(t int) bool { return t < lows[k-1] || t > highs[k-1] })
	slices.Sort(all)
	return slices.Compact(all)
}

// ladder is a distribution with its running totals from both ends, so that no
// chance is found by subtracting.
type ladder struct {
	Dist
	before, from []Chance // of the values before the ith, and of the others
}

func ladderOf(d Dist) ladder {
	n := len(d.values)
	l := ladder{d, make([]Chance, n+1), make([]Chance, n+1)}
	for i := range n {
		l.before[i+1] = l.before[i].Plus(d.Chance(i))
		l.from[n-1-i] = l.from[n-i].Plus(d.Chance(n - 1 - i))
	}
	return l
}

// split is how one part can stand to a threshold. What cannot happen is nil,
// as a chance of 0 may only be too small for a float.
type split struct {
	below, at, above *Chance
	excess           Dist // over the threshold, given that the part is above it
}

// split returns how the part can stand to t. It works out the excess only if wantsAbove is set.
func (l *ladder) split(t int, wantsAbove bool) (s split) {
	i, found := slices.BinarySearch(l.values, t)
	if i > 0 {
		s.below = &l.before[i]
	}
	if found {
		at := l.Chance(i)
		s.at = &at
		i++
	}
	if wantsAbove && i < len(l.values) {
		s.above = &l.from[i]
		s.excess = l.Where(func(v int) bool { return v > t }).Value.Map(func(v int) int { return v - t })
	}
	return s
}

// standing is how many of the parts so far are above a threshold, and how many
// reach it, up to the number kept.
type standing struct{ above, reach int }

// excesses returns what the highest k parts have over a threshold, with the
// chance that it is the lowest of them. It returns nothing if it cannot be.
func excesses(mode Mode, splits []split, k int) []Weighted[Dist] {
	now := gathering{ways: map[standing][]Weighted[Dist]{}}
	now.add(standing{}, mode.Point(0), mode.Ratio(1, 1))
	for i, s := range splits {
		next, toCome := gathering{ways: map[standing][]Weighted[Dist]{}}, len(splits)-i-1
		for _, was := range now.order {
			sum, reach := merged(now.ways[was]), min(was.reach+1, k)
			if s.below != nil && was.reach+toCome >= k {
				next.add(was, sum.Value, sum.Chance.Times(*s.below))
			}
			if s.at != nil {
				next.add(standing{was.above, reach}, sum.Value, sum.Chance.Times(*s.at))
			}
			if s.above != nil && was.above+1 < k {
				next.add(standing{was.above + 1, reach}, Add(sum.Value, s.excess), sum.Chance.Times(*s.above))
			}
		}
		now = next
	}
	var all []Weighted[Dist]
	for _, end := range now.order {
		all = append(all, now.ways[end]...)
	}
	if all == nil {
		return nil
	}
	return []Weighted[Dist]{merged(all)}
}

// gathering lists the ways to each standing, in a fixed order so that floats
// round the same way on every run.
type gathering struct {
	order []standing
	ways  map[standing][]Weighted[Dist]
}

func (g *gathering) add(to standing, excess Dist, chance Chance) {
	if g.ways[to] == nil {
		g.order = append(g.order, to)
	}
	g.ways[to] = append(g.ways[to], Weighted[Dist]{excess, chance})
}

// merged returns the distribution given that one of some ways is taken, and the chance of that.
func merged(ways []Weighted[Dist]) Weighted[Dist] {
	if len(ways) == 1 {
		return ways[0]
	}
	var sum Chance
	for _, way := range ways {
		sum = sum.Plus(way.Chance)
	}
	if underflows := sum == (Chance{}); !underflows {
		for i := range ways {
			ways[i].Chance = ways[i].Chance.Given(sum)
		}
	}
	return Weighted[Dist]{Mix(ways), sum}
}

// Equal reports whether two distributions of one mode have the same weights.
func (d Dist) Equal(other Dist) bool {
	sameWeight := func(a, b big.Int) bool { return a.Cmp(&b) == 0 }
	return d.lost == other.lost && slices.Equal(d.values, other.values) &&
		slices.Equal(d.p, other.p) && slices.EqualFunc(d.w, other.w, sameWeight)
}
