package odds

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Pool is the distribution of a handful of dice, regardless of their order. It
// serves where the faster ways do not: dice that differ from one another, and
// dice that are chosen among more than once.
type Pool struct {
	mode  Mode
	hands []Weighted[hand]
	lost  float64
}

// hand is dice in descending order, packed so that it can key a map.
type hand string

func pack(values []int) hand { return hand(Pack(nil, values...)) }

func (h hand) unpack() []int {
	var values []int
	for bytes := []byte(h); len(bytes) > 0; {
		value, size := binary.Varint(bytes)
		values, bytes = append(values, int(value)), bytes[size:]
	}
	return values
}

// Pool returns a pool with no dice.
func (m Mode) Pool() Pool { return Pool{mode: m, hands: []Weighted[hand]{{Chance: m.Ratio(1, 1)}}} }

// With returns the pool with one more die. Each new hand, highest die first,
// passes through keep, which may shed the dice that can no longer count.
func (p Pool) With(d Dist, keep func(values []int) []int) Pool {
	var out tally[hand]
	var grown []int
	for _, h := range p.hands {
		values := h.Value.unpack()
		for i, value := range d.values {
			at, _ := slices.BinarySearchFunc(values, value, descending)
			grown = slices.Insert(append(grown[:0], values...), at, value)
			out.add(pack(keep(grown)), h.Chance.Times(d.Chance(i)))
		}
	}
	return Pool{p.mode, out.entries, p.lost + d.lost}
}

func descending(a, b int) int { return cmp.Compare(b, a) }

// Keep returns the pool with only the kept ranks of each hand.
func (p Pool) Keep(kept Ranks) Pool {
	var out tally[hand]
	for _, h := range p.hands {
		out.add(pack(h.Value.unpack()[kept.From:kept.To]), h.Chance)
	}
	return Pool{p.mode, out.entries, p.lost}
}

// Each returns the pool with every die replaced by a roll of next(value).
func (p Pool) Each(next func(int) Dist) Pool {
	var out tally[hand]
	lost := p.lost
	for _, h := range p.hands {
		one := p.mode.Pool()
		for _, value := range h.Value.unpack() {
			one = one.With(next(value), func(values []int) []int { return values })
		}
		for _, rolled := range one.hands {
			out.add(rolled.Value, h.Chance.Times(rolled.Chance))
		}
		lost += h.Chance.p * one.lost
	}
	return Pool{p.mode, out.entries, lost}
}

// Sum returns the distribution of the sum of score(value) over a hand.
func (p Pool) Sum(score func(int) int) Dist {
	var sums tally[int]
	for _, h := range p.hands {
		sum := 0
		for _, value := range h.Value.unpack() {
			sum += score(value)
		}
		sums.add(sum, h.Chance)
	}
	return p.mode.distOf(sums.entries).Losing(p.lost).trimmed()
}

// Hands gives each hand, highest die first, with its chance.
func (p Pool) Hands(yield func([]int, Chance) bool) {
	for _, h := range p.hands {
		if !yield(h.Value.unpack(), h.Chance) {
			return
		}
	}
}

// Lost returns the chance that was cut off from endless explosions.
func (p Pool) Lost() float64 { return p.lost }
