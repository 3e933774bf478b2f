package notation

import (
	"math"

	"alea/internal/odds"
)

// shape bounds a distribution without computing it.
type shape struct {
	lo, hi float64
	step   int     // divides every gap between values; 0 for a constant
	size   float64 // how many values it has
	sigma  float64 // its standard deviation
	bits   float64 // of its denominator
	cut    bool    // it comes from an endless explosion
	// tallies is how many counts a chain of one total may have, where each of its
	// dice is counted. Its size then takes them in.
	tallies float64
}

func constant(value int) shape { return shape{lo: float64(value), hi: float64(value), size: 1} }

func (d die) shape() shape {
	bounds := d.bounds()
	s := shape{lo: float64(bounds.lo), hi: float64(bounds.hi), size: float64(d.sides), step: 1}
	s.sigma, s.bits = s.size/math.Sqrt(12), math.Log2(s.size)
	if d.faces != nil {
		s.step, s.sigma = 0, (s.hi-s.lo)/2
		for _, face := range d.faces {
			s.step = odds.GCD(s.step, face-bounds.lo)
		}
	}
	return s.tidy()
}

// matching returns the share of the die's faces that are in t, and their ends.
func (d die) matching(t span) (share, lo, hi float64) {
	bounds := d.bounds()
	lo, hi = float64(max(t.lo, bounds.lo)), float64(min(t.hi, bounds.hi))
	if d.faces == nil {
		return (hi - lo + 1) / float64(d.sides), lo, hi
	}
	for _, face := range d.faces {
		if t.holds(face) {
			share += 1 / float64(d.sides)
		}
	}
	return share, lo, hi
}

// cells is how many places there are from the lowest value to the highest.
func (s shape) cells() float64 { return (s.hi-s.lo)/float64(max(s.step, 1)) + 1 }

func (s shape) dense() bool { return s.cells() <= odds.Scatter*s.size }

// within is how many values lie in a band of that many standard deviations.
func (s shape) within(deviations float64) float64 {
	return min(s.size, deviations*s.sigma/float64(max(s.step, 1))+1)
}

// live is how many values have a chance that a float can hold.
func (s shape) live() float64 { return s.within(80) }

func (s shape) tidy() shape {
	each := max(1, s.tallies)
	s.size, s.sigma = min(s.size/each, s.cells()), min(s.sigma, (s.hi-s.lo)/2)
	if s.cut {
		s.size = s.within(60)
	}
	s.size *= each
	return s
}

// loosened is s with nothing known of its values but their ends and number.
func (s shape) loosened(lo, hi, size float64) shape {
	s.lo, s.hi, s.size, s.step, s.sigma = lo, hi, size, 1, (hi-lo)/2
	return s.tidy()
}

// repeated is the shape of a sum of n rolls.
func (s shape) repeated(n int) shape {
	times := float64(n)
	return shape{
		lo: s.lo * times, hi: s.hi * times, step: s.step, size: hands(s.size, n),
		sigma: s.sigma * math.Sqrt(times), bits: s.bits * times, cut: s.cut,
	}.tidy()
}

// hands is how many ways n dice of that many faces can fall, in any order.
func hands(faces float64, n int) float64 {
	all, _ := math.Lgamma(faces + float64(n))
	ofFaces, _ := math.Lgamma(faces)
	ofDice, _ := math.Lgamma(float64(n) + 1)
	return math.Round(math.Exp(min(all-ofFaces-ofDice, 200)))
}

// combined is the shape of an operator's result. One of a single argument
// takes b as a constant.
func combined(k kind, a, b shape) shape {
	out := shape{size: a.size * b.size, bits: a.bits + b.bits, cut: a.cut || b.cut}
	switch k {
	case subtract:
		return combined(add, a, combined(negate, b, constant(0)))
	case add:
		out.lo, out.hi, out.step, out.sigma = a.lo+b.lo, a.hi+b.hi, odds.GCD(a.step, b.step), math.Hypot(a.sigma, b.sigma)
		return out.tidy()
	case negate:
		a.lo, a.hi = -a.hi, -a.lo
	case absolute:
		return a.loosened(max(0, a.lo, -a.hi), max(a.hi, -a.lo), a.size)
	case isAtLeast, isAbove, isAtMost, isBelow, isEqual, not:
		return out.loosened(0, 1, 2)
	case remainder:
		return out.loosened(min(0, b.lo), max(0, b.hi), out.size)
	case least:
		return out.loosened(min(a.lo, b.lo), min(a.hi, b.hi), a.size+b.size)
	case greatest:
		return out.loosened(max(a.lo, b.lo), max(a.hi, b.hi), a.size+b.size)
	case multiply:
		lo, hi := min(a.lo*b.lo, a.lo*b.hi, a.hi*b.lo, a.hi*b.hi), max(a.lo*b.lo, a.lo*b.hi, a.hi*b.lo, a.hi*b.hi)
		out = out.loosened(lo, hi, out.size)
		if a.lo == a.hi {
			a, b = b, a
		}
		if step := float64(a.step) * math.Abs(b.lo); b.lo == b.hi && step < 1<<53 {
			out.step = int(step)
		}
		return out
	case divide, divideUp, divideNearest:
		furthest := max(a.hi, -a.lo)
		if b.lo <= 0 && b.hi >= 0 {
			return out.loosened(-furthest, furthest, out.size)
		}
		lo, hi := min(a.lo/b.lo, a.lo/b.hi, a.hi/b.lo, a.hi/b.hi), max(a.lo/b.lo, a.lo/b.hi, a.hi/b.lo, a.hi/b.hi)
		return out.loosened(math.Floor(lo), math.Ceil(hi), out.size)
	}
	return a
}
