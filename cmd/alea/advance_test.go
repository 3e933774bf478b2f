package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// oneSheet is a game whose only character is zoe.
type oneSheet struct {
	t   *testing.T
	dir string
}

func newOneSheet(t *testing.T, pack string) oneSheet {
	t.Helper()
	g := oneSheet{t, filepath.Join(t.TempDir(), "game")}
	_, stderr, code := run(t, "game", "new", g.dir, "--pack", pack)
	require.Zero(t, code, stderr)
	return g
}

func (g oneSheet) run(line string) string {
	stdout, stderr, code := run(g.t, append(strings.Fields(line), "--game", g.dir)...)
	require.Zero(g.t, code, "%s: %s", line, stderr)
	return stdout
}

// save returns the card of what a command prints.
func (g oneSheet) save(line string) gjson.Result {
	require.NoError(g.t, os.WriteFile(filepath.Join(g.dir, "sheets", "zoe.yaml"), []byte(g.run(line)), 0o600))
	return gjson.Parse(g.run("game show zoe -f json"))
}

func assertNoneFalls(t *testing.T, before, after gjson.Result, keys ...string) {
	t.Helper()
	for _, key := range keys {
		for name, rank := range before.Get(key).Map() {
			assert.GreaterOrEqual(t, after.Get(key).Get(name).Int(), rank.Int(), "%s.%s", key, name)
		}
	}
}

func TestFrenchSheetsReadAsEnglishOnesAndGoUpLegally(t *testing.T) {
	sequential(t)
	for _, pack := range d20Packs(t) {
		g := newOneSheet(t, pack)
		for i := range usually(6, 2) {
			seed := " --seed " + pack + string(rune('a'+i))
			create := "character --level 4" + []string{"", "", " --path danger --path voyages --path medecine"}[i%3] + seed
			english, before := g.save(create), g.save(create+" --lang fr")
			assert.Equal(t, english.Raw, before.Raw)
			var first, risen made
			require.NoError(t, json.Unmarshal([]byte(g.run(create+" -f json")), &first))
			assert.EqualValues(t, first.PointsLeft, before.Get("points_left").Int(), first.Sheet)

			rise := "character --as zoe --level 9" + seed
			require.NoError(t, json.Unmarshal([]byte(g.run(rise+" -f json")), &risen))
			after := g.save(rise + " --lang fr")
			assert.Empty(t, after.Get("warnings").Array(), risen.Sheet)
			assert.EqualValues(t, 9, after.Get("level").Int())
			assert.EqualValues(t, risen.PointsLeft, after.Get("points_left").Int(), risen.Sheet)
			assert.Less(t, risen.PointsLeft, 3, risen.Sheet)
			assert.Equal(t, first.Traits, risen.Traits)
			assert.Equal(t, first.HitDice, risen.HitDice[:len(first.HitDice)])
			assertNoneFalls(t, before, after, "paths")
		}
	}
}

func TestLSSCharactersSpendTheirExperienceLegally(t *testing.T) {
	g := newOneSheet(t, "lss")
	for i := range usually(12, 3) {
		seed := " --seed " + string(rune('a'+i))
		english, before := g.save("character --xp 30"+seed), g.save("character --xp 30 --lang fr"+seed)
		assert.Equal(t, english.Raw, before.Raw)
		after := g.save("character --as zoe --xp 90 --lang fr" + seed)
		assert.Empty(t, after.Get("warnings").Array(), after.Raw)
		assert.InDelta(t, 90, after.Get("xp_spent").Int(), 5, after.Raw)
		for _, technique := range before.Get("techniques").Array() {
			assert.Contains(t, after.Get("techniques").Raw, technique.Raw)
		}
		assertNoneFalls(t, before, after, "attributes", "aptitudes", "paths", "talents")
	}
}
