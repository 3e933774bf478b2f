package odds

import (
	"math/big"
	"slices"
)

// Dist is the distribution of a whole number. It lists every possible value,
// even one whose chance is too small for a float, and is never changed in
// place.
type Dist struct {
	values []int     // ascending
	p      []float64 // in Floats
	w      []big.Int // in Fractions, over total
	total  *big.Int
	lost   float64 // the chance of the values that were cut off
}

// Point returns the distribution that is always value.
func (m Mode) Point(value int) Dist { return m.Uniform([]int{value}) }

// Uniform returns the distribution of a fair die. A face may repeat.
func (m Mode) Uniform(faces []int) Dist {
	var d Dist
	var counts []int
	for _, face := range slices.Sorted(slices.Values(faces)) {
		if last := len(d.values) - 1; last >= 0 && d.values[last] == face {
			counts[last]++
			continue
		}
		d.values = append(d.values, face)
		counts = append(counts, 1)
	}
	if m == Fractions {
		d.w, d.total = make([]big.Int, len(counts)), big.NewInt(int64(len(faces)))
		for i, count := range counts {
			d.w[i].SetInt64(int64(count))
		}
		return d
	}
	d.p = make([]float64, len(counts))
	for i, count := range counts {
		d.p[i] = float64(count) / float64(len(faces))
	}
	return d
}

// Mode returns the arithmetic that d is in.
func (d Dist) Mode() Mode { return d.total != nil }

// Values returns the possible values in ascending order.
func (d Dist) Values() []int { return d.values }

// Chance returns the chance of the ith value.
func (d Dist) Chance(i int) Chance {
	if d.Mode() == Fractions {
		return Chance{num: &d.w[i], den: d.total}
	}
	return Chance{p: d.p[i]}
}

// Weighted returns each value with its chance.
func (d Dist) Weighted() []Weighted[int] {
	all := make([]Weighted[int], len(d.values))
	for i, value := range d.values {
		all[i] = Weighted[int]{value, d.Chance(i)}
	}
	return all
}

// distOf returns the distribution of some values, which may come in any order.
func (m Mode) distOf(values []Weighted[int]) Dist {
	parts := make([]Weighted[Dist], len(values))
	for i, way := range values {
		parts[i] = Weighted[Dist]{m.Point(way.Value), way.Chance}
	}
	return Mix(parts)
}

// Lost returns the chance that was cut off from endless explosions.
func (d Dist) Lost() float64 { return d.lost }

// Losing returns d with some more chance cut off.
func (d Dist) Losing(lost float64) Dist {
	d.lost += lost
	return d
}

func (d Dist) lowest() int  { return d.values[0] }
func (d Dist) highest() int { return d.values[len(d.values)-1] }

// Map returns the distribution of f(value).
func (d Dist) Map(f func(int) int) Dist {
	mapped, ascending := make([]int, len(d.values)), true
	for i, value := range d.values {
		mapped[i] = f(value)
		ascending = ascending && (i == 0 || mapped[i] > mapped[i-1])
	}
	if ascending {
		d.values = mapped
		return d
	}
	out := newBins(d.Mode(), slices.Min(mapped), slices.Max(mapped), len(mapped))
	out.add(d, f, scale{1, big.NewInt(1)})
	return out.dist(d.total, d.lost)
}

// Combine returns the distribution of f(a, b) for independent a and b.
func Combine(a, b Dist, f func(a, b int) int) Dist {
	if len(a.values) > len(b.values) {
		return Combine(b, a, func(y, x int) int { return f(x, y) })
	}
	lo, hi := f(a.lowest(), b.lowest()), f(a.lowest(), b.lowest())
	for _, x := range a.values {
		for _, y := range b.values {
			value := f(x, y)
			lo, hi = min(lo, value), max(hi, value)
		}
	}
	out := newBins(a.Mode(), lo, hi, len(a.values)*len(b.values))
	for i, x := range a.values {
		c := a.Chance(i)
		out.add(b, func(y int) int { return f(x, y) }, scale{c.p, c.num})
	}
	return out.dist(product(a.total, b.total), a.lost+b.lost)
}

// Mix returns the distribution that follows each part with the part's chance.
func Mix(parts []Weighted[Dist]) Dist {
	first := parts[0].Value
	lo, hi, size := first.lowest(), first.highest(), 0
	shares := make([]Chance, len(parts))
	total := first.Mode().Ratio(1, 1).den
	for i, part := range parts {
		d := part.Value
		lo, hi, size = min(lo, d.lowest()), max(hi, d.highest()), size+len(d.values)
		shares[i] = part.Chance
		if total != nil {
			shares[i] = part.Chance.Given(Chance{num: d.total, den: big.NewInt(1)})
			total = lcm(total, shares[i].den)
		}
	}
	out, lost := newBins(first.Mode(), lo, hi, size), 0.0
	for i, part := range parts {
		by := scale{p: shares[i].p}
		if total != nil {
			by.w = shares[i].over(total)
		}
		out.add(part.Value, func(v int) int { return v }, by)
		lost += part.Chance.p * part.Value.lost
	}
	return out.dist(total, lost)
}

// Bind returns the distribution of rolling d, then next(value).
func (d Dist) Bind(next func(value int) Dist) Dist {
	if len(d.values) == 1 && d.lost == 0 {
		return next(d.lowest())
	}
	parts := make([]Weighted[Dist], len(d.values))
	for i, value := range d.values {
		parts[i] = Weighted[Dist]{next(value), d.Chance(i)}
	}
	return Mix(parts).Losing(d.lost)
}

// Replace returns d with each value that matches swapped for a roll of with,
// or, if keep is set, added to that roll.
func (d Dist) Replace(match func(int) bool, with Dist, keep bool) Dist {
	hit, miss := d.Where(match), d.Where(func(v int) bool { return !match(v) })
	if len(hit.Value.values) == 0 {
		return d
	}
	if keep {
		with = Add(hit.Value, with)
	}
	parts := []Weighted[Dist]{{with, hit.Chance}}
	if len(miss.Value.values) > 0 {
		parts = append(parts, miss)
	}
	return Mix(parts).Losing(d.lost)
}

// Where returns the distribution given that the value matches, and the chance
// that it does.
func (d Dist) Where(match func(int) bool) Weighted[Dist] {
	var out Dist
	var chance Chance
	for i, value := range d.values {
		if !match(value) {
			continue
		}
		out.values = append(out.values, value)
		chance = chance.Plus(d.Chance(i))
		if d.Mode() == Fractions {
			out.w = append(out.w, d.w[i])
		} else {
			out.p = append(out.p, d.p[i])
		}
	}
	for i := range out.p {
		if chance.p > 0 {
			out.p[i] /= chance.p
		}
	}
	out.total = chance.num
	return Weighted[Dist]{out, chance}
}

func negate(value int) int { return -value }

func product(a, b *big.Int) *big.Int {
	if a == nil {
		return nil
	}
	return new(big.Int).Mul(a, b)
}
