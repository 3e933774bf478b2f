package dice_test

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/dice"
)

func faces(seed string, sides, n int) []int {
	var roller dice.Seeded
	roller.Reset(dice.NewSeed(seed))
	out := make([]int, n)
	for i := range out {
		out[i] = roller.Die(sides, nil)
	}
	return out
}

// The faces come from a separate implementation of the steps in
// docs/architecture.md. They are a promise: never update them.
func TestSeedsGiveTheSameDiceForEver(t *testing.T) {
	assert.Equal(t, []int{18, 2, 20, 14, 7, 2, 15, 11}, faces("alea", 20, 8))
	assert.Equal(t, []int{4, 3, 2, 2, 1, 4, 3, 2}, faces("alea/3", 6, 8))
	assert.Equal(t, []int{794741, 763501, 207975}, faces("dés à jouer/12/7", 1_000_000, 3))
}

func TestOnlyAPlainNumberIsASuffix(t *testing.T) {
	assert.Equal(t, dice.NewSeed("x").Nth(3), dice.NewSeed("x/3"))
	for _, text := range []string{"x/03", "x/+3", "x/3 ", "x3", "x/"} {
		assert.NotEqual(t, dice.NewSeed("x/3"), dice.NewSeed(text), text)
	}
}

// assertEven is a chi-square test, at five standard deviations.
func assertEven(t *testing.T, counts []int, expected func(bin int) float64) {
	t.Helper()
	chi, freedom := 0.0, float64(len(counts)-1)
	for bin, count := range counts {
		chi += math.Pow(float64(count)-expected(bin), 2) / expected(bin)
	}
	z := (math.Cbrt(chi/freedom) - (1 - 2/(9*freedom))) / math.Sqrt(2/(9*freedom))
	assert.Less(t, z, 5.0)
}

func TestDiceOfAnySizeAreFair(t *testing.T) {
	const rolls = 200_000
	for _, sides := range []int{2, 3, 4, 6, 7, 8, 10, 12, 20, 100, 997, 65_537, 786_433, dice.MaxSides} {
		t.Run(strconv.Itoa(sides), func(t *testing.T) {
			bins := min(sides, 1000)
			// Both the high and the low digits of a large face must be even.
			for _, binOf := range []func(int) int{
				func(face int) int { return (face - 1) % bins },
				func(face int) int { return (face - 1) * bins / sides },
			} {
				counts, sizes := make([]int, bins), make([]float64, bins)
				for face := 1; face <= sides; face++ {
					sizes[binOf(face)]++
				}
				for _, face := range faces("fair", sides, rolls) {
					if face < 1 || face > sides {
						t.Fatalf("a d%d gave %d", sides, face)
					}
					counts[binOf(face)]++
				}
				assertEven(t, counts, func(bin int) float64 { return rolls * sizes[bin] / float64(sides) })
			}
		})
	}
}

func TestNeighbouringRepeatsAreUnrelated(t *testing.T) {
	const repeats = 200_000
	var roller dice.Seeded
	base, pairs, last := dice.NewSeed("repeats"), make([]int, 400), 0
	for n := range uint64(repeats) {
		roller.Reset(base.Nth(n))
		face := roller.Die(20, nil) - 1
		pairs[last*20+face]++
		last = face
	}
	assertEven(t, pairs, func(int) float64 { return repeats / 400 })
}

func TestScriptsMustFitTheRoll(t *testing.T) {
	why := &dice.Purpose{ID: "test"}
	why.Name.EN = "test"
	for script, fault := range map[string]string{
		"14,6":   "",
		"_,6":    "",
		"14,...": "",
		"14":     "no face is given for die 2, the d6 (test)",
		"14,7":   "die 2, the d6 (test), cannot show 7",
		"0,6":    "die 1, the d20 (test), cannot show 0",
		"14,6,1": "3 given, but the roll ended after die 2",
	} {
		parsed, err := dice.ParseScript(script)
		require.NoError(t, err)
		table := &dice.Table{Script: parsed}
		table.Die(20, why)
		table.Die(6, why)
		if fault == "" {
			require.NoError(t, table.Finish(), script)
		} else {
			require.ErrorContains(t, table.Finish(), fault, script)
		}
	}
	for _, script := range []string{"1,,2", "...,1", "six", "1.5", "1 2"} {
		_, err := dice.ParseScript(script)
		assert.Error(t, err, script)
	}
}
