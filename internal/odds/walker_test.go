package odds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/dice"
	"alea/internal/odds"
)

func fractions(t *testing.T, rule func(dice.Roller) int) map[int]string {
	t.Helper()
	walked, err := odds.Walk(odds.Fractions, odds.NewBudget(1), rule)
	require.NoError(t, err)
	got := map[int]string{}
	var writer odds.FractionWriter
	for _, v := range walked.Values {
		got[v.Value] = writer.Write(v.Chance)
	}
	return got
}

func TestWalkFollowsUnevenBranches(t *testing.T) {
	// A d4 whose 4 earns a d3: 1 to 3 come 1/4 + 1/12 of the time.
	assert.Equal(t, map[int]string{1: "1/3", 2: "1/3", 3: "1/3"}, fractions(t, func(roll dice.Roller) int {
		if face := roll.Die(4, nil); face < 4 {
			return face
		}
		return roll.Die(3, nil)
	}))
}

func TestBandsWeighTheirFaces(t *testing.T) {
	assert.Equal(t, map[int]string{1: "1/10", 3: "17/20", 20: "1/20"}, fractions(t, func(roll dice.Roller) int {
		return roll.Band(20, []int{1, 3, 3, 20, 21}, nil)
	}))
}

func TestLargePrimesAreReducedToo(t *testing.T) {
	assert.Equal(t, map[int]string{0: "1/2", 1: "1/2"}, fractions(t, func(roll dice.Roller) int {
		return roll.Die(2*1009, nil) % 2
	}))
}

func TestAnImpureRuleIsCaught(t *testing.T) {
	sides := 5
	_, err := odds.Walk(odds.Floats, odds.NewBudget(1), func(roll dice.Roller) int {
		sides++
		return roll.Die(sides, nil)
	})
	assert.ErrorContains(t, err, "different turns")
}

func TestAHugeTreeIsRefusedOnItsFirstBranch(t *testing.T) {
	runs := 0
	_, err := odds.Walk(odds.Floats, odds.NewBudget(1), func(roll dice.Roller) (sum int) {
		runs++
		for range 10 {
			sum += roll.Die(20, nil)
		}
		return sum
	})
	require.ErrorAs(t, err, new(odds.CostError))
	assert.Equal(t, 1, runs)
}

// The first branches are cheap, so only the pace of the later ones shows the cost.
func TestACostlyWalkIsRefusedNearItsStart(t *testing.T) {
	budget := odds.NewBudget(100)
	allowed := budget.Left()
	_, err := odds.Walk(odds.Floats, budget, func(roll dice.Roller) int {
		if roll.Die(100, nil) == 1 {
			return 0
		}
		return roll.Die(100, nil) + roll.Die(200, nil)
	})
	require.ErrorAs(t, err, new(odds.CostError))
	assert.Greater(t, budget.Left(), allowed*0.9)
}

func TestOneCostlyBranchDoesNotRefuseAWalk(t *testing.T) {
	walked, err := odds.Walk(odds.Floats, odds.NewBudget(100), func(roll dice.Roller) int {
		if roll.Die(100, nil) != 2 {
			return 0
		}
		return roll.Die(100, nil) + roll.Die(200, nil)
	})
	require.NoError(t, err)
	assert.Equal(t, 99+100*200, walked.Runs)
}

func TestHighPowersOfAPrimeAreReduced(t *testing.T) {
	var writer odds.FractionWriter
	for power := range 40 {
		for _, num := range []int{1 << power, 3 << power, 5 << power} {
			chance := odds.Fractions.Ratio(num, 9<<30)
			assert.Equal(t, chance.Rat().String(), writer.Write(chance))
		}
	}
}

// The first branches fill a memory, which the others only read.
func TestFillingAMemoryDoesNotRefuseAWalk(t *testing.T) {
	var memory odds.Memory[int, int]
	_, err := odds.Walk(odds.Floats, odds.NewBudget(100), func(roll dice.Roller) int {
		return memory.Merge(roll.Die(1000, nil)%5, roll, func(roll dice.Roller) int { return roll.Die(10_000, nil) % 2 })
	})
	assert.NoError(t, err)
}

// costly is an expression that claims much work, and is a d4.
type costly struct {
	size   int
	worked *int
}

func (costly) Roll(r dice.Roller, why *dice.Purpose, _ bool) dice.Sum {
	return dice.Sum{Value: r.Die(4, why)}
}

func (c costly) Estimate(odds.Mode, *odds.Budget) (float64, int, error) { return 1e9, c.size, nil }

func (c costly) Distribution(mode odds.Mode, _ *odds.Budget) (odds.Dist, error) {
	*c.worked++
	return mode.Uniform([]int{1, 2, 3, 4}), nil
}

func TestDearExpressionsAreRehearsed(t *testing.T) {
	worked := 0
	walk := func(size int) (odds.Walked[int], error) {
		return odds.Walk(odds.Fractions, odds.NewBudget(1), func(roll dice.Roller) int {
			if roll.Die(2, nil) == 1 {
				return 0
			}
			return roll.Total(costly{size, &worked}, nil).Value + roll.Total(costly{size + 1, &worked}, nil).Value
		})
	}
	_, err := walk(100_000)
	require.ErrorAs(t, err, new(odds.CostError))
	assert.Zero(t, worked)

	walked, err := walk(10)
	require.NoError(t, err)
	got := map[int]string{}
	for _, sum := range walked.Values {
		got[sum.Value] = sum.Chance.Rat().String()
	}
	assert.Equal(t, map[int]string{0: "1/2", 2: "1/32", 3: "1/16", 4: "3/32", 5: "1/8", 6: "3/32", 7: "1/16", 8: "1/32"}, got)
	assert.Equal(t, 2, worked)
}
