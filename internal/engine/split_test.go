package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/engine"
)

func TestSplitKnowsOnlySpacesAndLeadingQuotes(t *testing.T) {
	for line, want := range map[string][]string{
		"  a\tb\r\n":                  {"a", "b"},
		"1d20>3 (1d4)d6 $x #y":        {"1d20>3", "(1d4)d6", "$x", "#y"},
		"--label l'attaque":           {"--label", "l'attaque"},
		`--label 'l'attaque du' "" x`: {"--label", "l'attaque du", "", "x"},
		"1d6\u00a0+\u00a02":           {"1d6\u00a0+\u00a02"},
	} {
		got, err := engine.Split(line)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, line := range []string{`a "b c`, `'`} {
		_, err := engine.Split(line)
		assert.ErrorContains(t, err, "never closed")
	}
}
