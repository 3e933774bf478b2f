package ability_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/notation"
	"alea/internal/odds"
)

func expr(t *testing.T, text string) *notation.Expr {
	t.Helper()
	var written notation.Written
	require.NoError(t, written.UnmarshalText([]byte(text)))
	return written.Expr
}

func TestTheOddsOfARerolledDieAreThoseOfEveryThrow(t *testing.T) {
	want := map[int]float64{}
	for small := 1; small <= 4; small++ {
		for large := 1; large <= 8; large++ {
			// The means are 2.5 and 4.5. The die that is further below its own is rolled again.
			kept, sides := large, 4
			switch {
			case small > 2 && large > 4:
				want[small+large-1] += 1.0 / 32
				continue
			case large-2 < small:
				kept, sides = small, 8
			}
			for again := 1; again <= sides; again++ {
				want[kept+again-1] += 1.0 / 32 / float64(sides)
			}
		}
	}
	sum, redo := expr(t, "1d4+1d8-1"), &ability.DieRedo{By: new(ability.Bound)}
	walked, err := odds.Walk(odds.Floats, odds.NewBudget(1), func(roll dice.Roller) int {
		return redo.Roll(sum, new(dice.Purpose), roll).Value
	})
	require.NoError(t, err)
	require.Len(t, walked.Values, len(want))
	for _, got := range walked.Values {
		assert.InDelta(t, want[got.Value], got.Chance.Float(), 1e-12, "a sum of %d", got.Value)
	}
}

func TestDiceThatDependOnEachOtherAreNotRolledAgain(t *testing.T) {
	script, err := dice.ParseScript("1,2")
	require.NoError(t, err)
	table := &dice.Table{Script: script}
	rolled := (&ability.DieRedo{By: new(ability.Bound)}).Roll(expr(t, "2d6kh1"), new(dice.Purpose), table)
	require.NoError(t, table.Finish())
	assert.Equal(t, 2, rolled.Value)
	assert.False(t, rolled.Redone)
}
