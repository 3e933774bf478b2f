package notation_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/notation"
)

func TestFormulasBesideDiceAreWorkedOut(t *testing.T) {
	for written, want := range map[string]string{
		"1d6 + 2 + 2 * 1 + 0 * (2 + (2 >= 4) - 2)": "1d6 + 2 + 2",
		"2d6 + (-1)":                "2d6 - 1",
		"2d6 - max(0, 2) * (3 > 1)": "2d6 - 2",
		"2d6 - (1 - 4) + 1d4":       "2d6 + 3 + 1d4",
		"(1d6 + 2 * 2) / 2":         "(1d6 + 2 * 2) / 2",
		"((5 + 1) / 2)d6 + 1":       "3d6 + 1",
		"(1d4)d6":                   "(1d4)d6",
		"1 + 2 * 3":                 "1 + 2 * 3",
	} {
		line, err := notation.Parse(written, nil)
		require.NoError(t, err)
		assert.Equal(t, want, line.Total.Reckoned().String())
	}
}
