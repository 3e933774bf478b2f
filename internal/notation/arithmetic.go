package notation

import "math"

// compute applies an operator to whole numbers, refusing what 64 bits cannot
// hold. An operator of one argument ignores b.
func compute(k kind, a, b int) (int, error) {
	fits := true
	var n int
	switch k {
	case add:
		n = a + b
		fits = n > a == (b > 0)
	case subtract:
		n = a - b
		fits = n < a == (b > 0)
	case multiply:
		n = a * b
		fits = a == 0 || n/a == b && (a != -1 || b != math.MinInt)
	case divide, divideUp, divideNearest:
		if b == 0 {
			return 0, byZero.With()
		}
		n, fits = quotient(k, a, b), a != math.MinInt || b != -1
	case negate:
		n, fits = -a, a != math.MinInt
	case absolute:
		n, fits = max(a, -a), a != math.MinInt
	case least:
		n = min(a, b)
	case greatest:
		n = max(a, b)
	case remainder:
		if b == 0 {
			return 0, byZero.With()
		}
		n = a % b
		if n != 0 && n < 0 != (b < 0) {
			n += b
		}
	case isAtLeast:
		n = truth(a >= b)
	case isAbove:
		n = truth(a > b)
	case isAtMost:
		n = truth(a <= b)
	case isBelow:
		n = truth(a < b)
	case isEqual:
		n = truth(a == b)
	case not:
		n = truth(a == 0)
	default:
		n = a
	}
	if !fits {
		return 0, overflow.With()
	}
	return n, nil
}

func quotient(k kind, a, b int) int {
	floor, rest := a/b, a%b
	if rest != 0 && rest < 0 != (b < 0) {
		floor, rest = floor-1, rest+b
	}
	// rest/b is now the fraction left, from 0 up to 1.
	halfOrMore := b > 0 && rest >= b-rest || b < 0 && rest <= b-rest
	if rest != 0 && (k == divideUp || k == divideNearest && halfOrMore) {
		return floor + 1
	}
	return floor
}

func truth(so bool) int {
	if so {
		return 1
	}
	return 0
}

// decides reports whether the left side of an and or an or is enough.
func decides(k kind, left int) bool { return (left != 0) == (k == either) }
