package render

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"alea/internal/engine"
)

func TestRowsHoldEveryValueOnceAndFitAScreen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		entries, sum := make([]engine.Entry, 1+random.IntN(300)), 0.0
		value, stride, skew := random.IntN(2000)-1000, 1<<random.IntN(55), random.Float64()*60
		for i := range entries {
			value += stride/(1+random.IntN(2)) + 1
			entries[i] = engine.Entry{Value: value, P: math.Pow(random.Float64(), skew) + 1e-300}
			sum += entries[i].P
		}
		for i := range entries {
			entries[i].P /= sum
		}
		rows := group(entries)
		require.Equal(t, entries, slices.Concat(rows...))
		require.LessOrEqual(t, len(rows), mostPlain+2)
		require.False(t, slices.ContainsFunc(rows, func(row []engine.Entry) bool { return len(row) == 0 }))
	}
}
