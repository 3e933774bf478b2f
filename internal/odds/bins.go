package odds

import (
	"cmp"
	"math/big"
	"slices"
)

// scale multiplies a distribution's weights: by p in Floats, by w in Fractions.
type scale struct {
	p float64
	w *big.Int
}

// bins gathers weights by value on the way to a Dist.
type bins struct {
	mode   Mode
	lo     int
	near   []int32       // 1 + the bin of each value from lo, when they lie close
	far    map[int]int32 // the same, when they are scattered
	values []int
	p      []float64
	w      []big.Int
}

// newBins prepares for about entries weights on values from lo to hi.
func newBins(mode Mode, lo, hi, entries int) *bins {
	const mostNear, mostRoom = 1 << 25, 1 << 12
	if span := float64(hi) - float64(lo); span < min(mostNear, 16*float64(entries)) {
		room := min(hi-lo+1, entries, mostRoom)
		b := &bins{mode: mode, lo: lo, near: make([]int32, hi-lo+1), values: make([]int, 0, room)}
		if mode == Floats {
			b.p = make([]float64, 0, room)
		}
		return b
	}
	return &bins{mode: mode, far: map[int]int32{}}
}

func (b *bins) bin(value int) int32 {
	var bin int32
	if b.near != nil {
		bin = b.near[value-b.lo]
	} else {
		bin = b.far[value]
	}
	if bin > 0 {
		return bin - 1
	}
	b.values = append(b.values, value)
	bin = int32(len(b.values))
	if b.near != nil {
		b.near[value-b.lo] = bin
	} else {
		b.far[value] = bin
	}
	if b.mode == Fractions {
		b.w = append(b.w, big.Int{})
	} else {
		b.p = append(b.p, 0)
	}
	return bin - 1
}

// add puts each weight of d, scaled, in the bin of f(value).
func (b *bins) add(d Dist, f func(int) int, by scale) {
	var term big.Int
	for i, value := range d.values {
		bin := b.bin(f(value))
		if b.mode == Fractions {
			b.w[bin].Add(&b.w[bin], term.Mul(&d.w[i], by.w))
		} else {
			b.p[bin] += d.p[i] * by.p
		}
	}
}

func (b *bins) dist(total *big.Int, lost float64) Dist {
	order := b.ascending()
	return Dist{values: pick(b.values, order), p: pick(b.p, order), w: pick(b.w, order), total: total, lost: lost}
}

// ascending returns the bins in the order of their values.
func (b *bins) ascending() []int {
	order := make([]int, 0, len(b.values))
	if b.near != nil {
		for _, bin := range b.near {
			if bin > 0 {
				order = append(order, int(bin-1))
			}
		}
		return order
	}
	for i := range b.values {
		order = append(order, i)
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(b.values[i], b.values[j]) })
	return order
}

// pick returns the items at the given indexes, or nil if there are no items.
func pick[T any](items []T, indexes []int) []T {
	if items == nil {
		return nil
	}
	out := make([]T, len(indexes))
	for i, index := range indexes {
		out[i] = items[index]
	}
	return out
}
