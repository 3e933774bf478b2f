package main

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const areaSpell = "lss spell --rank 1 --area 1 --effect harm --score 5 --die d6"

func TestAnUntrustedLineIsChargedForItsSize(t *testing.T) {
	const grid = " --odds --sweep mod=1..40 --sweep dc=1..40"
	for _, limit := range []struct {
		name        string
		under, over int
		request     request
	}{
		{"flags, in each cell", 3, 16_000, repeated("coc test"+grid, " -b1")},
		{"flags, in each run", 3, 16_000, repeated("coc series --vs 1 --wins 10 --odds", " -b1")},
		{"an expression, in each cell", 3, 1300, repeated("roll --odds --sweep x=1..5000 0", "+@x")},
		{"people, in each cell", 2, 100, repeated("coc blast -w grenade-defensive --odds --sweep mod=1..1000", " --who pN:dex=1")},
		{"people, in each run", 7, 100, repeated(areaSpell+" --odds", " --who pN:vs=1,vs-die=d6")},
	} {
		t.Run(limit.name, func(t *testing.T) {
			reply := func(n int) string {
				return batchOf(t, []string{strings.Join(limit.request(t, n), " ")}, "--untrusted")
			}
			assert.NotContains(t, reply(limit.under), `"error"`)
			assert.Contains(t, reply(limit.over), `"code":"too-costly"`)
		})
	}
}

func TestASweepIsChargedForTheTablesThatItReads(t *testing.T) {
	t.Chdir(t.TempDir())
	var outcomes, tables string
	for face := 1; face <= 12; face++ {
		outcomes += fmt.Sprintf("%[1]d: {outcome: on%[1]d, table: t%[1]d}, ", face)
		tables += fmt.Sprintf("t%d: {expr: 1d6000, rows: {1..10: low, 11..6000: high}}, ", face)
	}
	saved(
		t,
		"p.yaml",
		"format: 1\npack: p\nrolls: {move: {params: {x: 0}, expr: 1d12 + 0 * @x, outcomes: {"+outcomes+"}}}\ntables: {"+tables+"}\n",
	)
	_, stderr, _ := run(t, "p.yaml", "move", "--odds", "--of", "total", "--sweep", "x=1..10000")
	assert.Contains(t, stderr, "10 s or 1 GiB")
	_, stderr, _ = run(t, "p.yaml", "move", "--odds", "--of", "total", "--sweep", "x=1..2")
	assert.Empty(t, stderr)
}

// The walker forgets which target rolled which total, so its odds are held against every throw.
func TestTheOddsOfAnAreaSpellAreThoseOfAllItsThrows(t *testing.T) {
	const (
		line   = areaSpell + " --who a:vs=1,vs-die=d4 --who b:vs=0,vs-die=d6 --who c:vs=4 --who d:vs=2,vs-die=d4"
		throws = 4 * 6 * 4 * 6
	)
	var lines []string
	for n := range throws {
		lines = append(lines, fmt.Sprintf("%s --dice %d,%d,%d,%d", line, n%4+1, n/4%6+1, n/24%4+1, n/96+1))
	}
	shares := map[string]map[string]float64{"reached": {}, "outcome": {}, "dc": {}}
	for reply := range strings.Lines(batchOf(t, lines)) {
		var keys map[string]json.RawMessage
		require.NoError(t, json.Unmarshal([]byte(reply), &keys))
		for key, share := range shares {
			share[string(keys[key])] += 1.0 / throws
		}
	}
	for key, want := range shares {
		var reply struct {
			Odds []struct {
				Value json.RawMessage
				P     float64
			}
		}
		require.NoError(t, json.Unmarshal([]byte(batchOf(t, []string{line + " --odds --of " + key})), &reply))
		got := map[string]float64{}
		for _, entry := range reply.Odds {
			got[string(entry.Value)] = entry.P
		}
		assert.Greater(t, len(want), 1, key)
		assert.InDeltaMapValues(t, want, got, 1e-12, key)
	}
}

// castOf makes the working folder a game with n characters.
func castOf(t *testing.T, pack, sheet string, n int) {
	t.Helper()
	t.Chdir(t.TempDir())
	saved(t, "game.yaml", "format: 1\npack: "+pack+"\n")
	require.NoError(t, os.Mkdir("sheets", 0o750))
	for i := range n {
		saved(t, fmt.Sprintf("sheets/n%d.yaml", i), sheet)
	}
}

func TestACastSharesOneBudget(t *testing.T) {
	castOf(t, "coc", "{npc: true, family: action}", 50)
	_, stderr, _ := run(t, "1d1500 vs 1d1500", "--odds", "--as", "n0")
	assert.Empty(t, stderr)
	_, stderr, _ = run(t, "1d1500 vs 1d1500", "--odds", "--as", "npcs")
	assert.Contains(t, stderr, "10 s or 1 GiB")
}

// Work that is quadratic in the cast shows in what is allocated, on any machine.
func TestARollForACastAllocatesInProportion(t *testing.T) {
	for _, game := range []struct{ pack, sheet, command string }{
		{"coc", "{npc: true, family: action}", "damage --target npcs --damage 1d6"},
		{"lss", "npc: true", "test --as npcs --stat phy+bat --die d6"},
		{"dark", "npc: true", "act --as npcs --risk"},
	} {
		perHead := func(n int) float64 {
			castOf(t, game.pack, game.sheet, n)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, stderr, _ := run(t, strings.Fields(game.command+" --seed cast")...)
			runtime.ReadMemStats(&after)
			require.Empty(t, stderr)
			return float64(after.TotalAlloc-before.TotalAlloc) / float64(n)
		}
		assert.Less(t, perHead(600), 1.3*perHead(100), game.command)
	}
}
