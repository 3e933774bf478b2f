package contest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGameWithNoSaddlePoint(t *testing.T) {
	// Rows are mixed so that both columns pay alike: p = 0.4 (1 - p), and so on.
	value, mixes, err := matrix{2, 2, []float64{0.6, 0, 0, 0.4}}.solve(0)
	require.NoError(t, err)
	assert.InDelta(t, 0.24, value, 1e-12)
	for _, mix := range mixes {
		require.Len(t, mix, 2)
		assert.InDelta(t, 0.4, mix[0].p, 1e-12)
		assert.InDelta(t, 0.6, mix[1].p, 1e-12)
	}
}

func TestEachMixGuaranteesTheValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		m := matrix{rows: 1 + random.IntN(12), columns: 1 + random.IntN(12)}
		// Few distinct cells make ties, and close ones strain the simplex.
		levels, scale := []int{2, 3, 1000}[random.IntN(3)], []float64{0.5, 1e-7}[random.IntN(2)]
		for range m.rows * m.columns {
			m.cells = append(m.cells, 0.3+scale*float64(random.IntN(levels))/float64(levels))
		}
		value, mixes, err := m.solve(1e-13)
		require.NoError(t, err, "%v", m)
		floor, ceiling := 1.0, 0.0
		for column := range m.columns {
			sum := 0.0
			for _, row := range mixes[0] {
				sum += row.p * m.cells[row.index*m.columns+column]
			}
			floor = min(floor, sum)
		}
		for row := range m.rows {
			sum := 0.0
			for _, column := range mixes[1] {
				sum += column.p * m.cells[row*m.columns+column.index]
			}
			ceiling = max(ceiling, sum)
		}
		require.InDelta(t, value, floor, 1e-10, "%v", m)
		require.InDelta(t, value, ceiling, 1e-10, "%v", m)
	}
}
