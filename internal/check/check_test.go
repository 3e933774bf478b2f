package check_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/pack"
)

const house = `
format: 1
pack: house
sheet: {counters: {stress: 9}}
rolls:
  panic: {let: {fear: 1d4}, steps: [{gain: {stress: "@fear"}}]}
`

// verdictOn runs one case, in a game of the house pack.
func verdictOn(t *testing.T, written string) check.Verdict {
	t.Helper()
	dir := t.TempDir()
	cases := "pack: house.yaml\nsheets: {ada: {name: Ada}}\ncases:\n  - " + written
	require.NoError(t, os.WriteFile(filepath.Join(dir, "house.yaml"), []byte(house), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "cases.yaml"), []byte(cases), 0o600))
	runner := check.Runner{Engine: engine.Engine{Packs: pack.Finder{Builtin: &pack.Library{FS: fstest.MapFS{}}}}}
	verdicts, err := runner.Run([]string{dir})
	require.NoError(t, err)
	require.Len(t, verdicts, 1)
	return verdicts[0]
}

func TestATrueCasePasses(t *testing.T) {
	for _, written := range []string{
		`{run: roll 2d6+1, dice: [3, 4], expect: {total: 8}}`,
		`{run: roll 2d6, odds: {7: 1/6, 2: 0.02..0.03}, mean: 7}`,
		`{run: roll 1d6/0, error: division by zero}`,
		`{steps: [{run: panic -a ada, dice: [3]}, {run: panic -a ada, dice: [2]}, {run: game show ada, expect: {stress: 5}}]}`,
	} {
		assert.Empty(t, verdictOn(t, written).Faults, written)
	}
}

func TestAFalseCaseFailsAtItsLineAndSaysWhy(t *testing.T) {
	for written, want := range map[string]string{
		`{run: roll 2d6, dice: [3, 4], expect: {total: 8}}`:                         "total: expected 8, got 7",
		`{run: roll 2d6, dice: [3, 4, 5], expect: {total: 7}}`:                      "too many dice",
		`{run: roll 2d6, odds: {7: 166666666667/1000000000000}}`:                    "got 1/6",
		`{run: roll 2d6, dice: [3, 4], error: true}`:                                "the request was resolved",
		`{steps: [{run: panic -a ada}, {run: game show ada, expect: {stress: 0}}]}`: "step 2: stress: expected 0",
	} {
		verdict := verdictOn(t, written)
		require.Len(t, verdict.Faults, 1, written)
		assert.Contains(t, verdict.Faults[0], want)
		assert.Equal(t, 4, verdict.Line, written)
	}
}

func TestACaseThatProvesNothingFails(t *testing.T) {
	for written, want := range map[string]string{
		`{run: roll 2d6}`:                              "asserts nothing",
		`{run: roll 1d1, odds: {1: 0..1}}`:             "cannot fail",
		`{run: roll 2d6, expect: {total: 7}}`:          "needs dice or --seed",
		`{run: roll 2d6, dice: [3], error: true}`:      "the rules did not refuse",
		`{run: panic -a adda, dice: [3], error: true}`: "a slip in the case",
	} {
		verdict := verdictOn(t, written)
		require.Len(t, verdict.Faults, 1, written)
		assert.Contains(t, verdict.Faults[0], want)
	}
}
