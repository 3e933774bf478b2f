package notation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/odds"
)

func TestAProductOfExplodingDiceHasItsMean(t *testing.T) {
	assert.InDelta(t, 4.2*4.2*4.2, mean(distribution(t, "1d6e*1d6e*1d6e", odds.Floats)), 1e-9)
}

func TestAProductHasNoMoreValuesThanEstimated(t *testing.T) {
	for _, text := range []string{"1d6*1d6*1d6", "3*1d20*(1d20*2)", "(1d9-5)*(1d9-5)", "1d{2,3,5}*1d{7,11,13}", "1d2*1d100", "0*1d6*1d6"} {
		line, err := Parse(text, nil)
		require.NoError(t, err)
		_, size, err := line.Total.Estimate(odds.Floats, odds.NewBudget(1))
		require.NoError(t, err)
		assert.GreaterOrEqual(t, size, len(distribution(t, text, odds.Floats).Values()), text)
	}
}
