package generic_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/engine"
	"alea/internal/pack"
	"alea/internal/render"
)

const house = `
rolls:
  move: {params: {stat: 0}, expr: 2d6 + @stat, outcomes: {..6: miss, 7..9: partial, 10..: hit}}
  pool:
    let: {hand: 2d6}
    outcomes: [{when: "count(@hand = 6) = 2", outcome: critical}, {when: "highest(@hand) = 6", outcome: hit}, {outcome: miss}]
tables:
  weather: {weights: {sun: 3, rain: 1}}
  road: {expr: 1d4, rows: {1..3: quiet, 4: {table: weather}}}
`

// answer runs a request in a pack that has no system.
func answer(t *testing.T, written, line string) (got engine.Answer, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "house.yaml")
	require.NoError(t, os.WriteFile(path, []byte("format: 1\npack: house\n"+written), 0o600))
	e := engine.Engine{Packs: pack.Finder{Builtin: &pack.Library{FS: fstest.MapFS{}}}, DefaultPack: path}
	request, err := e.Parse(strings.Fields(line))
	if err != nil {
		return nil, err
	}
	err = request.Run(engine.Surroundings{}, func(a engine.Answer) error {
		got = a
		return nil
	})
	return got, err
}

func TestGivenDiceFindTheirRow(t *testing.T) {
	for line, want := range map[string]string{
		"move --dice 3,3":          "miss",
		"move --stat 1 --dice 3,3": "partial",
		"pool --dice 6,6":          "critical",
		"pool --dice 2,6":          "hit",
		"table road --dice 4,4":    "rain",
	} {
		got, err := answer(t, house, line)
		require.NoError(t, err, line)
		assert.Equal(t, want, render.Plain(render.Records(got)[0].Get("outcome")), line)
	}
}

func TestTheSameRowsGiveTheOdds(t *testing.T) {
	for line, want := range map[string]map[string]string{
		"move":       {"miss": "5/12", "partial": "5/12", "hit": "1/6"},    // 15, 15 and 6 throws of 36
		"pool":       {"miss": "25/36", "hit": "5/18", "critical": "1/36"}, // no 6, one, or two
		"table road": {"quiet": "3/4", "sun": "3/16", "rain": "1/16"},
	} {
		got, err := answer(t, house, line+" --odds --fractions")
		require.NoError(t, err, line)
		odds, isOdds := got.(*engine.Odds)
		require.True(t, isOdds, line)
		chances := map[string]string{}
		for _, entry := range odds.Entries {
			chances[odds.Key.Words[entry.Value].ID] = entry.Chance.Rat().String()
		}
		assert.Equal(t, want, chances, line)
	}
}

func TestAFaultyTableIsRefusedWhateverItsDice(t *testing.T) {
	for written, want := range map[string]string{
		"tables: {t: {expr: 1d6, rows: {1..3: a, 5..6: b}}}":               "no row holds a total of 4",
		"tables: {t: {expr: 1d6, rows: {1..4: a, 4..6: b}}}":               "two rows for a total of 4",
		"tables: {t: [a, {table: u}], u: [b, {table: t}]}":                 "t → u → t",
		"tables: {t: {params: {bonus: 0}, expr: 1d2, rows: {1: a, 2: b}}}": "remove the parameter",
	} {
		_, err := answer(t, written, "table t --dice 1")
		require.ErrorContains(t, err, want, written)
	}
}

func TestAParameterThatLeavesTheRowsIsRefusedWhateverTheDice(t *testing.T) {
	const written = "tables: {t: {params: {bonus: 0}, expr: 1d2 + @bonus, rows: {1: a, 2: b}}}"
	_, err := answer(t, written, "table t --bonus 1 --dice 1")
	require.ErrorContains(t, err, "no row for a total of 3")
}
