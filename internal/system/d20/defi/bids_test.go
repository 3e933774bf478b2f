package defi

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/pack"
	"alea/internal/system/d20/bout"
	"alea/rules"
)

// small has a short gauge and small dice, and between its kinds every effect
// that steers a défi.
const small = `
format: 1
pack: small
extends: coc
rules:
  test: {die: 8}
  defi: {gauge: 4, dice: [2, 3], die: 3, table_die: 4}
  luck: {bonus: 3}
catalogues:
  defis:
    passing:
      zones: [{from: 1, name: {en: low}, defender: 1, reset: 2}, {from: 3, name: {en: high}}]
      incidents:
        - {from: 1, name: {en: a}, swap: true}
        - {from: 4, name: {en: b}, steered: true}
        - {from: 5, name: {en: c}, forced: true}
        - {from: 6, name: {en: d}, retest: 6}
      accidents: [{from: 1, name: {en: e}, slip: 2}, {from: 6, name: {en: f}, loses: true}]
    lasting:
      incidents:
        - {from: 1, name: {en: a}, other_test: {stat: PER, difficulty: 5, passed: {move: 1}}}
        - {from: 5, name: {en: b}, penalty: 1}
        - {from: 7, name: {en: c}, other_bonus: 1}
      accidents: [{from: 1, name: {en: d}, move: 1, test: {stat: DEX, difficulty: 5, failed: {loses: true}}}]
`

func smallDefi(t *testing.T, line string) *input {
	t.Helper()
	path := filepath.Join(t.TempDir(), "small.yaml")
	require.NoError(t, os.WriteFile(path, []byte(small), 0o600))
	p, err := pack.Finder{Builtin: &pack.Library{FS: rules.Packs}}.Load(pack.Source{Path: path}, nil)
	require.NoError(t, err)
	r, err := action.Load[Rules](p)
	require.NoError(t, err)
	in := new(input)
	in.Actor.Blank(r.tests.Basics)
	in.Target.Blank(r.tests.Basics)
	flags := r.flags(in)
	settings, rest, err := args.Extract(strings.Fields(line), flags)
	require.NoError(t, err)
	require.Empty(t, rest)
	require.NoError(t, args.Apply(settings, flags))
	require.NoError(t, prepare(in, nil))
	return in
}

type situation struct {
	Position
	left int
}

// payoff plays one whole round through the walker, which shares none of the
// solver's shortcuts, and values where it leads.
func payoff(t *testing.T, in *input, at situation, plans [sides]contest.Plan, reach func(situation)) (value float64) {
	t.Helper()
	walked, err := odds.Walk(odds.Floats, odds.NewBudget(1), func(roll dice.Roller) Position {
		next, _ := in.step(standing{Position: at.Position, bids: in.walked.Bids(at.Position, plans), duel: in.walked}, roll)
		return next.Position
	})
	require.NoError(t, err)
	for _, next := range walked.Values {
		switch p := next.Value; {
		case p.Over && p.Winner == attacker:
			value += next.Chance.Float()
		case !p.Over && at.left != 1:
			then := situation{in.walked.ready(p, new(dice.Seeded)), max(0, at.left-1)}
			strategy, err := in.solver.At(then.Position, then.left, 1)
			require.NoError(t, err)
			value += next.Chance.Float() * strategy.Value
			reach(then)
		}
	}
	return value
}

func TestNoSingleBidDoesBetterAgainstTheOtherSidesMix(t *testing.T) {
	const slack = 1e-9
	mixed := 0
	for _, line := range []string{
		"--kind passing --gauge 3",
		"--kind passing --gauge 2 --attacker 1 --rounds 3",
		"--kind lasting --gauge 2 --defender 1",
		"--kind lasting --gauge 3 --rounds 3 --attacker-luck 1 --attacker-spend total --attacker-action push --defender-action bluff",
	} {
		in := smallDefi(t, line)
		queue, seen := []situation{{in.walked.ready(in.start, new(dice.Seeded)), in.Left()}}, map[situation]bool{}
		reach := func(s situation) {
			// Penalties stack without end, so only the first few are followed.
			if !seen[s] && s.Camps[attacker].Penalty+s.Camps[defender].Penalty <= 2 {
				seen[s], queue = true, append(queue, s)
			}
		}
		for i := 0; i < len(queue); i++ {
			at := queue[i]
			strategy, err := in.solver.At(at.Position, at.left, 1)
			require.NoError(t, err)
			for side := range sides {
				other, best := side.Other(), -1.0
				for _, plan := range in.walked.Plans(at.Position, side) {
					value := 0.0
					for j, theirs := range strategy.Plans[other] {
						var plans [sides]contest.Plan
						plans[side], plans[other] = plan, theirs
						value += strategy.Shares[other][j] * payoff(t, in, at, plans, reach)
					}
					best = max(best, float64(-bout.Toward(side))*value)
				}
				require.InDelta(t, strategy.Value, float64(-bout.Toward(side))*best, slack, "%s: side %d in %+v", line, side, at)
			}
			if len(strategy.Plans[attacker]) > 1 {
				mixed++
			}
		}
		assert.Greater(t, len(queue), 20, line)
	}
	assert.Positive(t, mixed, "some state should call for a mix")
}
