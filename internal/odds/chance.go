// Package odds computes exact distributions: of sums and pools of dice, and of
// any rule, which the Walker reruns down every branch.
package odds

import (
	"math/big"
)

// Mode is the arithmetic that chances are computed in.
type Mode bool

// The two modes. One computation never mixes them.
const (
	Floats    Mode = false
	Fractions Mode = true
)

// Chance is a probability: a float, or a fraction that need not be in lowest
// terms. Its zero value is 0 in both modes, and it is never changed in place.
type Chance struct {
	p        float64
	num, den *big.Int
}

// Ratio returns the chance num/den.
func (m Mode) Ratio(num, den int) Chance {
	if m == Fractions {
		return Chance{num: big.NewInt(int64(num)), den: big.NewInt(int64(den))}
	}
	return Chance{p: float64(num) / float64(den)}
}

// Approx returns a chance known only as a float.
func Approx(p float64) Chance { return Chance{p: p} }

// Float returns the nearest float, which is 0 for a chance too small for one.
func (c Chance) Float() float64 {
	if c.den == nil {
		return c.p
	}
	const precision = 128
	var num, den big.Float
	p, _ := num.Quo(num.SetPrec(precision).SetInt(c.num), den.SetPrec(precision).SetInt(c.den)).Float64()
	return p
}

// Rat returns a chance computed in Fractions.
func (c Chance) Rat() *big.Rat {
	if c.den == nil {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(c.num, c.den)
}

// Plus returns c + d.
func (c Chance) Plus(d Chance) Chance {
	switch {
	case c.den == nil && d.den == nil:
		return Chance{p: c.p + d.p}
	case c.den == nil:
		return d
	case d.den == nil:
		return c
	case c.den.Cmp(d.den) == 0:
		return Chance{num: new(big.Int).Add(c.num, d.num), den: c.den}
	}
	den := lcm(c.den, d.den)
	num := c.over(den)
	return Chance{num: num.Add(num, d.over(den)), den: den}
}

// Times returns c × d.
func (c Chance) Times(d Chance) Chance {
	switch {
	case c.den == nil || d.den == nil:
		return Chance{p: c.p * d.p}
	case c.num.Cmp(c.den) == 0:
		return d
	}
	return Chance{num: new(big.Int).Mul(c.num, d.num), den: new(big.Int).Mul(c.den, d.den)}
}

// Given returns c / d, for a d above 0.
func (c Chance) Given(d Chance) Chance {
	if c.den == nil || d.den == nil {
		return Chance{p: c.p / d.Float()}
	}
	return c.Times(Chance{num: d.den, den: d.num}).Reduced()
}

// Reduced returns c in lowest terms, to keep a long computation small.
func (c Chance) Reduced() Chance {
	if c.den == nil {
		return c
	}
	rat := c.Rat()
	return Chance{num: rat.Num(), den: rat.Denom()}
}

// over returns c's numerator over den, a multiple of its denominator.
func (c Chance) over(den *big.Int) *big.Int {
	scale := new(big.Int).Quo(den, c.den)
	return scale.Mul(scale, c.num)
}

func lcm(a, b *big.Int) *big.Int {
	out := new(big.Int).GCD(nil, nil, a, b)
	return out.Mul(out.Quo(a, out), b)
}

// Weighted is a value and its chance.
type Weighted[V any] struct {
	Value  V
	Chance Chance
}

// tally adds up chances by value, in the order that values first appear, so
// that floats round the same way on every run.
type tally[V comparable] struct {
	index    map[V]int
	entries  []Weighted[V]
	carries  []float64
	expected int // how many values to make room for
}

func (t *tally[V]) add(value V, c Chance) {
	i, seen := t.index[value]
	switch {
	case !seen:
		if t.index == nil {
			t.index = make(map[V]int, t.expected)
			t.entries, t.carries = make([]Weighted[V], 0, t.expected), make([]float64, 0, t.expected)
		}
		t.index[value] = len(t.entries)
		t.entries = append(t.entries, Weighted[V]{value, c})
		t.carries = append(t.carries, 0)
	case c.den != nil:
		t.entries[i].Chance = t.entries[i].Chance.Plus(c)
	default:
		// Kahan's sum: a walk adds millions of equal small terms.
		sum, term := t.entries[i].Chance.p, c.p-t.carries[i]
		t.entries[i].Chance.p = sum + term
		t.carries[i] = (sum + term - sum) - term
	}
}
