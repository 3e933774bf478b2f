package contest_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/odds"
)

var why = &dice.Purpose{}

// ruin is the gambler's ruin: from 2, up on 1 of a d3 and down otherwise,
// until 0 or 5.
var ruin = contest.Contest[int, int]{
	Start: 2,
	Over:  func(purse int) bool { return purse == 0 || purse == 5 },
	Step: func(purse int, roll dice.Roller) (int, int) {
		face := roll.Die(3, why)
		if face == 1 {
			return purse + 1, face
		}
		return purse - 1, face
	},
}

func walk(mode odds.Mode, rule func(dice.Roller) int) (odds.Walked[int], error) {
	return odds.Walk(mode, odds.NewBudget(1), rule)
}

func TestEndsHaveExactOdds(t *testing.T) {
	walked, err := walk(odds.Fractions, func(roll dice.Roller) int { return ruin.Play(roll).End })
	require.NoError(t, err)
	got := map[int]string{}
	for _, end := range walked.Values {
		got[end.Value] = end.Chance.Rat().String()
	}
	// With odds of 2 to 1 against, the top is reached with (2²-1)/(2⁵-1).
	assert.Equal(t, map[int]string{5: "3/31", 0: "28/31"}, got)
	assert.Zero(t, walked.Lost)
}

func TestRoundsAreCountedToATinyRemainder(t *testing.T) {
	rounds := func(roll dice.Roller) int { return ruin.Play(roll).Rounds() }
	walked, err := walk(odds.Floats, rounds)
	require.NoError(t, err)
	mean := 0.0
	for _, length := range walked.Values {
		mean += float64(length.Value) * length.Chance.Float()
	}
	// Wald's identity: the purse drifts by -1/3 a round.
	assert.InDelta(t, (2-5*3.0/31)*3, mean, 1e-10)
	assert.Less(t, walked.Lost, 1e-12)

	_, err = walk(odds.Fractions, rounds)
	assert.ErrorAs(t, err, new(odds.InexactError))
}

func TestPlayKeepsEachRound(t *testing.T) {
	script, err := dice.ParseScript("1,3,2,2")
	require.NoError(t, err)
	table := &dice.Table{Script: script}
	run := ruin.Play(table)
	require.NoError(t, table.Finish())
	assert.Equal(t, 0, run.End)
	assert.Equal(t, []int{1, 3, 2, 2}, run.Log)
}

func TestAContestThatCannotEndIsReported(t *testing.T) {
	circle := contest.Contest[int, int]{
		Over: func(state int) bool { return state < 0 },
		Step: func(state int, roll dice.Roller) (int, int) { return (state + roll.Die(2, why)) % 3, 0 },
	}
	_, err := walk(odds.Floats, func(roll dice.Roller) int { return circle.Play(roll).End })
	require.ErrorContains(t, err, "never leaves")

	var roller dice.Seeded
	circle.Play(&roller)
	assert.ErrorContains(t, roller.Err(), "still undecided")
}

func TestAContestThatGrowsWithoutBoundIsRefused(t *testing.T) {
	drift := contest.Contest[int, int]{
		Over: func(state int) bool { return state == math.MaxInt },
		Step: func(state int, roll dice.Roller) (int, int) { return state*100 + roll.Die(100, why), 0 },
	}
	_, err := walk(odds.Floats, func(roll dice.Roller) int { return drift.Play(roll).End })
	assert.ErrorAs(t, err, new(odds.CostError))
}
