package odds

import "math/big"

// grid lays values out at equal steps, so that weights can be multiplied as
// the coefficients of a polynomial.
type grid struct{ lo, step, size int }

// Scatter is how many cells a grid may have for each value before the values
// are better handled one by one.
const Scatter = 16

// gridOf returns the coarsest grid that holds d with a step that divides the
// given one (0 for any). It reports false if that grid would be mostly empty.
func gridOf(d Dist, step int) (grid, bool) {
	span := float64(d.highest()) - float64(d.lowest())
	if span >= 1<<62 {
		return grid{}, false
	}
	for _, value := range d.values {
		step = GCD(step, value-d.lowest())
	}
	step = max(step, 1)
	g := grid{lo: d.lowest(), step: step, size: (d.highest()-d.lowest())/step + 1}
	return g, g.size <= Scatter*len(d.values)
}

// GCD returns the greatest common divisor of two numbers that are not negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (g grid) cell(value int) int { return (value - g.lo) / g.step }

// spread returns weights, one for each of values, laid out on the grid. They
// may be the same weights, so they are only to be read.
func spread[W any](g grid, values []int, weights []W) []W {
	if len(values) == g.size {
		return weights
	}
	out := make([]W, g.size)
	for i, value := range values {
		out[g.cell(value)] = weights[i]
	}
	return out
}

// floats returns the distribution of the possible values, with weights p.
func (g grid) floats(values []int, p []float64, lost float64) Dist {
	if len(values) == g.size {
		return Dist{values: values, p: p, lost: lost}
	}
	d := Dist{values: values, p: make([]float64, len(values)), lost: lost}
	for i, value := range values {
		d.p[i] = p[g.cell(value)]
	}
	return d
}

// fractions returns the distribution with weights w over total.
func (g grid) fractions(w []big.Int, total *big.Int) Dist {
	d := Dist{total: total}
	for i := range w {
		if w[i].Sign() != 0 {
			d.values = append(d.values, g.lo+i*g.step)
			d.w = append(d.w, w[i])
		}
	}
	return d
}

// repeated returns the grid of a sum of n values from g.
func (g grid) repeated(n int) grid { return grid{g.lo * n, g.step, (g.size-1)*n + 1} }
