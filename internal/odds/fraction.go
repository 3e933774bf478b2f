package odds

import "math/big"

// smallPrimes bounds the search for a denominator's primes. A denominator
// with a larger one is reduced by the general, slower way.
const smallPrimes = 1000

// FractionWriter writes chances in lowest terms. The chances of a distribution
// share a denominator made of a few small primes, so it strips those primes
// instead of taking a long GCD for each. Its zero value is ready.
type FractionWriter struct {
	den     *big.Int
	primes  []primePower
	smooth  bool
	written map[string]string // reduced denominators, by the factor stripped
}

type primePower struct {
	prime *big.Int
	power int
}

// Write returns a chance computed in Fractions as "7/20", "0/1" or "1/1".
func (f *FractionWriter) Write(c Chance) string {
	if c.den == nil || c.num.Sign() == 0 {
		return "0/1"
	}
	if f.den == nil || f.den.Cmp(c.den) != 0 {
		f.factor(c.den)
	}
	if !f.smooth {
		return c.Rat().String()
	}
	num, common := new(big.Int).Set(c.num), big.NewInt(1)
	for _, p := range f.primes {
		if times := divideOut(num, p.prime, p.power); times > 0 {
			common.Mul(common, raise(p.prime, times))
		}
	}
	key := string(common.Bytes())
	den, ok := f.written[key]
	if !ok {
		den = common.Quo(c.den, common).String()
		f.written[key] = den
	}
	return num.String() + "/" + den
}

func (f *FractionWriter) factor(den *big.Int) {
	*f = FractionWriter{den: den, written: map[string]string{}}
	rest := new(big.Int).Set(den)
	for candidate := int64(2); candidate < smallPrimes && rest.BitLen() > 1; candidate++ {
		prime := big.NewInt(candidate)
		if power := divideOut(rest, prime, den.BitLen()); power > 0 {
			f.primes = append(f.primes, primePower{prime, power})
		}
	}
	f.smooth = rest.BitLen() == 1
}

// divideOut divides n by factor as often as it can, up to limit times, and
// returns how often that was. It goes by squares, since that may be thousands.
func divideOut(n, factor *big.Int, limit int) int {
	if limit == 0 || !divideOnce(n, factor) {
		return 0
	}
	times := 1 + 2*divideOut(n, new(big.Int).Mul(factor, factor), (limit-1)/2)
	if times < limit && divideOnce(n, factor) {
		times++
	}
	return times
}

func divideOnce(n, factor *big.Int) bool {
	var quotient, remainder big.Int
	quotient.QuoRem(n, factor, &remainder)
	if remainder.Sign() != 0 {
		return false
	}
	n.Set(&quotient)
	return true
}
