package odds

import (
	"math/big"
	"slices"
)

// KeepHighest returns the distribution of the sum of the highest k of n rolls
// of d, for 0 < k <= n.
//
// It goes by threshold: the value t of the lowest die kept. If a of the dice
// are above t, the sum is k·t plus what those a dice have over t.
func (d Dist) KeepHighest(n, k int) Dist {
	g, dense := gridOf(d, 0)
	if !dense {
		return d.KeepRanks(n, Ranks{0, k}, d.Mode().Point)
	}
	if d.Mode() == Fractions {
		return g.repeated(k).fractions(keepWeights(spread(g, d.values, d.w), n, k), raise(d.total, n))
	}
	support := d
	support.lost = 0
	p := keepChances(spread(g, d.values, d.p), n, k)
	return g.repeated(k).floats(support.Repeat(k).values, p, float64(n)*d.lost).trimmed()
}

// KeepLowest is KeepHighest for the lowest k.
func (d Dist) KeepLowest(n, k int) Dist {
	return d.Map(negate).KeepHighest(n, k).Map(negate)
}

func keepChances(p []float64, n, k int) []float64 {
	out := make([]float64, (len(p)-1)*k+1)
	above := make([]float64, len(p))
	for t := len(p) - 2; t >= 0; t-- {
		above[t] = above[t+1] + p[t+1]
	}
	below := 0.0
	for t, at := range p {
		if at == 0 {
			continue
		}
		var over []float64 // one die, given that it is above t
		if k > 1 && above[t] > 0 {
			over = make([]float64, len(p)-t)
			addScaled(over[1:], p[t+1:], 1/above[t])
		}
		counts, sum := binomial(n, above[t], at+below), []float64{0}
		for a := k - 1; a >= 0; a-- {
			if over != nil && (len(sum) > 1 || sum[0] > 0) {
				sum = convolve(over, sum)
			}
			if counts[a] == 0 {
				continue
			}
			// t is the threshold only if no more than n-k dice are below it.
			for _, chance := range binomial(n-a, below, at)[:n-k+1] {
				sum[0] += counts[a] * chance
			}
		}
		addScaled(out[k*t:], sum, 1)
		below += at
	}
	return out
}

// binomial returns the chance of each number of hits in n tries, where hit and
// miss are in proportion to their chances. It works outward from the likeliest
// number, so nothing overflows.
func binomial(n int, hit, miss float64) []float64 {
	const negligible = 0x1p-1000
	out := make([]float64, n+1)
	mode := min(n, int(float64(n+1)*(hit/(hit+miss))))
	out[mode] = 1
	sum := 1.0
	for j := mode; j < n && out[j] > negligible; j++ {
		out[j+1] = out[j] * float64(n-j) / float64(j+1) * hit / miss
		sum += out[j+1]
	}
	for j := mode; j > 0 && out[j] > negligible; j-- {
		out[j-1] = out[j] * float64(j) / float64(n-j+1) * miss / hit
		sum += out[j-1]
	}
	for j := range out {
		out[j] /= sum
	}
	return out
}

func keepWeights(w []big.Int, n, k int) []big.Int {
	out := make([]big.Int, (len(w)-1)*k+1)
	sum, spare := make([]big.Int, len(out)), make([]big.Int, len(out))
	dropped := n - k
	firstWays := new(big.Int).Binomial(int64(n), int64(dropped))
	below := new(big.Int)
	for t := range w {
		if w[t].Sign() == 0 {
			continue
		}
		var steps []change
		if k > 1 {
			steps = changes(w[t:])
		}
		// With m dice at or below t: ways picks them, valid weighs the rolls
		// that leave t as the threshold, and edge those that one more die
		// below t would spoil.
		upTo := new(big.Int).Add(below, &w[t])
		ways, valid, edge := new(big.Int).Set(firstWays), raise(upTo, dropped), raise(below, dropped+1)
		size := 1
		for m := dropped + 1; m <= n; m++ {
			valid.Sub(valid.Mul(valid, upTo), edge)
			rescale(edge.Mul(edge, &w[t]), m, m-dropped)
			rescale(ways, n-m+1, m)
			if m > dropped+1 {
				grown := size + len(w) - t - 1
				slide(spare[:grown], sum[:size], steps)
				sum, spare, size = spare, sum, grown
			}
			sum[0].Mul(ways, valid)
		}
		for i := range size {
			out[k*t+i].Add(&out[k*t+i], &sum[i])
		}
		below = upTo
	}
	return out
}

func rescale(x *big.Int, num, den int) {
	x.Quo(x.Mul(x, big.NewInt(int64(num))), big.NewInt(int64(den)))
}

// change is a place where a polynomial's coefficient differs from the last.
type change struct {
	at int
	by *big.Int
}

// changes lists them for w with its first coefficient taken as 0. A fair die
// has only two, which makes multiplying by it a sliding sum.
func changes(w []big.Int) []change {
	var out []change
	last := new(big.Int)
	for i := 1; i <= len(w); i++ {
		next := new(big.Int)
		if i < len(w) {
			next = &w[i]
		}
		if by := new(big.Int).Sub(next, last); by.Sign() != 0 {
			out = append(out, change{i, by})
		}
		last = next
	}
	return out
}

// slide sets dst to src times the polynomial that steps describes.
func slide(dst, src []big.Int, steps []change) {
	var term big.Int
	dst[0].SetInt64(0)
	for i := 1; i < len(dst); i++ {
		sum := &dst[i-1]
		for _, step := range steps {
			j := i - step.at
			switch {
			case j < 0 || j >= len(src):
			case step.by.BitLen() > 1:
				sum = dst[i].Add(sum, term.Mul(&src[j], step.by))
			case step.by.Sign() > 0:
				sum = dst[i].Add(sum, &src[j])
			default:
				sum = dst[i].Sub(sum, &src[j])
			}
		}
		dst[i].Set(sum)
	}
}

// Ranks is a run of dice in order from the highest: from index From up to,
// and not including, To.
type Ranks struct{ From, To int }

// KeepRanks returns the distribution of the sum of score(value) over the kept
// ranks of n rolls of d. It is slower than KeepHighest, and takes any ranks
// and any score.
func (d Dist) KeepRanks(n int, kept Ranks, score func(int) Dist) Dist {
	// rest[i] is what the remaining dice score when i dice are already above
	// the value in hand.
	zero := d.Mode().Point(0)
	rest := slices.Repeat([]Dist{zero}, kept.To+1)
	var below Chance
	for i, value := range d.values {
		one, scores := score(value), []Dist{zero}
		for range kept.To - kept.From {
			scores = append(scores, Add(scores[len(scores)-1], one))
		}
		for placed := range kept.To {
			if i == 0 {
				rest[placed] = scores[kept.To-max(placed, kept.From)]
				continue
			}
			parts := make([]Weighted[Dist], kept.To-placed+1)
			for j, chance := range binomialChances(n-placed, d.Chance(i), below) {
				j = min(j, kept.To-placed)
				parts[j].Chance = parts[j].Chance.Plus(chance)
			}
			for j := range parts {
				parts[j].Value = Add(scores[max(0, placed+j-max(placed, kept.From))], rest[placed+j])
			}
			rest[placed] = Mix(parts)
		}
		below = below.Plus(d.Chance(i))
	}
	rest[0].lost += float64(n) * d.lost
	return rest[0].trimmed()
}

// binomialChances is binomial in either mode, for chances of one distribution.
func binomialChances(n int, hit, miss Chance) []Chance {
	out := make([]Chance, n+1)
	if hit.den == nil {
		for j, p := range binomial(n, hit.p, max(miss.p, 0x1p-1000)) {
			out[j] = Chance{p: p}
		}
		return out
	}
	num, den := raise(miss.num, n), raise(new(big.Int).Add(hit.num, miss.num), n)
	for j := range out {
		out[j] = Chance{num: num, den: den}
		num = new(big.Int).Mul(num, hit.num)
		rescale(num, n-j, j+1)
		num.Quo(num, miss.num)
	}
	return out
}
