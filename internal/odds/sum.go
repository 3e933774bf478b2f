package odds

import (
	"math"
	"math/big"
	"slices"
)

// Add returns the distribution of a + b.
func Add(a, b Dist) Dist {
	if len(a.values) > len(b.values) {
		a, b = b, a
	}
	if len(a.values) == 1 {
		return b.Map(func(v int) int { return v + a.lowest() }).Losing(a.lost)
	}
	ga, denseA := gridOf(a, 0)
	gb, denseB := gridOf(b, ga.step)
	if denseA {
		ga, denseA = gridOf(a, gb.step)
	}
	if !denseA || !denseB || a.Mode() == Fractions {
		return Combine(a, b, func(x, y int) int { return x + y }).trimmed()
	}
	g := grid{ga.lo + gb.lo, ga.step, ga.size + gb.size - 1}
	p := convolve(spread(ga, a.values, a.p), spread(gb, b.values, b.p))
	return g.floats(sumset(a, b, g), p, a.lost+b.lost).trimmed()
}

// Polynomials of chances are multiplied scaled up, as a product too small for
// a normal float is many times slower.
const scaleUp, smallest = 0x1p511, 0x1p-1022

// convolve multiplies two polynomials of chances.
func convolve(a, b []float64) []float64 {
	out := make([]float64, len(a)+len(b)-1)
	// Sums of fair dice read the same from both ends, so half is enough.
	half := out
	if symmetric(a) && symmetric(b) {
		half = out[:(len(out)+1)/2]
	}
	addAt := func(at int, src []float64, by float64) {
		if at < len(half) {
			addScaled(half[at:], src[:min(len(src), len(half)-at)], by)
		}
	}
	scaled, from := scaledUp(b)
	if slices.Equal(a, b) {
		// A square has each product twice.
		for i, x := range scaled {
			out[2*(from+i)] += x * x
			addAt(2*(from+i)+1, scaled[i+1:], 2*x)
		}
	} else {
		for i, x := range a {
			if x >= smallest {
				addAt(i+from, scaled, x*scaleUp)
			}
		}
	}
	for i, x := range half {
		half[i] = 0
		if x >= 1 {
			half[i] = x * smallest
		}
	}
	for i := len(half); i < len(out); i++ {
		out[i] = out[len(out)-1-i]
	}
	return out
}

func symmetric(p []float64) bool {
	for i := range len(p) / 2 {
		if p[i] != p[len(p)-1-i] {
			return false
		}
	}
	return true
}

// scaledUp returns p without its empty ends, and where that part starts.
func scaledUp(p []float64) (scaled []float64, from int) {
	to := len(p)
	for from < to && p[from] < smallest {
		from++
	}
	for to > from && p[to-1] < smallest {
		to--
	}
	scaled = make([]float64, to-from)
	addScaled(scaled, p[from:to], scaleUp)
	return scaled, from
}

func addScaled(dst, src []float64, by float64) {
	dst = dst[:len(src)]
	for ; len(src) >= 4 && len(dst) >= 4; src, dst = src[4:], dst[4:] {
		dst[0] += src[0] * by
		dst[1] += src[1] * by
		dst[2] += src[2] * by
		dst[3] += src[3] * by
	}
	for i, x := range src {
		dst[i] += x * by
	}
}

// sumset returns every possible value of a + b, whatever its chance. It adds
// whole runs of neighbouring values at a time.
func sumset(a, b Dist, g grid) []int {
	edges := make([]int32, g.size+1)
	for start, end := 0, 0; start < len(b.values); start = end {
		end = start + 1
		for end < len(b.values) && b.values[end]-b.values[end-1] == g.step {
			end++
		}
		for _, x := range a.values {
			first := g.cell(x + b.values[start])
			edges[first]++
			edges[first+end-start]--
		}
	}
	values := make([]int, 0, g.size)
	var open int32
	for i, edge := range edges {
		open += edge
		if open > 0 {
			values = append(values, g.lo+i*g.step)
		}
	}
	return values
}

// Repeat returns the distribution of the sum of n rolls of d.
func (d Dist) Repeat(n int) Dist {
	switch n {
	case 0:
		return d.Mode().Point(0)
	case 1:
		return d
	}
	if g, dense := gridOf(d, 0); dense && d.Mode() == Fractions {
		return g.repeated(n).fractions(power(spread(g, d.values, d.w), n), raise(d.total, n))
	}
	half := d.Repeat(n / 2)
	sum := Add(half, half)
	if n%2 == 1 {
		return Add(sum, d)
	}
	return sum
}

// power raises a polynomial P to the nth power. From P·(Pⁿ)′ = n·P′·Pⁿ, each
// coefficient follows from the few before it.
func power(p []big.Int, n int) []big.Int {
	out := make([]big.Int, (len(p)-1)*n+1)
	out[0].Set(raise(&p[0], n))
	var sum, small, factor, term big.Int
	for k := 1; k < len(out); k++ {
		sum.SetInt64(0)
		for j := 1; j < len(p) && j <= k; j++ {
			factor.Mul(small.SetInt64(int64((n+1)*j-k)), &p[j])
			sum.Add(&sum, term.Mul(&factor, &out[k-j]))
		}
		out[k].Quo(&sum, factor.Mul(small.SetInt64(int64(k)), &p[0]))
	}
	return out
}

func raise(base *big.Int, n int) *big.Int { return new(big.Int).Exp(base, big.NewInt(int64(n)), nil) }

// Cut is the most chance that one step drops from an endless tail. With
// 100,000 dice, the whole remainder stays under 1e-12.
const Cut = 1e-18

// trimmed drops the far ends of a distribution that is already cut off, so
// that explosions are bounded by their total and not by their depth.
func (d Dist) trimmed() Dist {
	if d.lost == 0 {
		return d
	}
	from, to, dropped := 0, len(d.p), 0.0
	for to-from > 1 && dropped+d.p[to-1] < Cut/2 {
		to--
		dropped += d.p[to]
	}
	for to-from > 1 && dropped+d.p[from] < Cut {
		dropped += d.p[from]
		from++
	}
	return Dist{values: d.values[from:to], p: d.p[from:to], lost: d.lost + dropped}
}

// Chain returns the sum of worth(value) over rolls of d, until a value does not
// match. It is in Floats, and d must have a value that does not match.
//
// The number of matches is geometric, and the binary digits of such a number
// are independent: so the chain is built by doubling.
func (d Dist) Chain(match func(int) bool, worth func(int) int) Dist {
	sum := d.Where(func(v int) bool { return !match(v) }).Value.Map(worth)
	again := d.Where(match)
	run, chance := again.Value.Map(worth), again.Chance.p
	for chance > Cut {
		digit := Mix([]Weighted[Dist]{
			{Floats.Point(0), Approx(1 / (1 + chance))},
			{run, Approx(chance / (1 + chance))},
		})
		sum = Add(sum, digit)
		chance *= chance
		if chance > Cut {
			run = Add(run, run)
		}
	}
	sum.lost += math.Max(chance, math.SmallestNonzeroFloat64)
	return sum.trimmed()
}
