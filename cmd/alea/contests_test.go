package main

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/engine"
)

// contests are set-ups, each with the choices that every call repeats. No typed
// bid is above a d4, so that none is refused in a later round.
var contests = [][2]string{
	{"chase --pursuer 1 --distance 60 --limit 140 --pursuer-con 4 --quarry-con -1", "--quarry-attacks"},
	{"chase --mode simple --pursuer 6 --quarry 8 --distance 20 --limit 90 --faster pursuer", "--pursuer-dc 15 --pursuer-rams"},
	{"chase --mode vehicle --pursuer-vehicle citadine --quarry-vehicle moto-routiere --pursuer 4", "--pursuer-rams --quarry-weaves"},
	{
		"chase --mode vehicle --pursuer-vehicle zeppelin --quarry-vehicle helicoptere --pursuer 9 --pursuer-hp 12 --quarry-hp 10 --rounds 4",
		"",
	},
	{"defi --kind chase --gauge 10 --attacker-pilot 4 --defender-helper 2", "--attacker-bid 4 --defender-bid 3 --attacker-action push"},
	{
		"defi --kind infiltration --attacker-stat 3 --attacker-luck 2",
		"--attacker-bid 4 --defender-bid 4 --attacker-spend pay --defender-action bluff",
	},
	{"defi --kind interrogation --prepared --torture --rounds 5", "--attacker-bid best --defender-bid best"},
	{
		"defi --kind interrogation --gauge 9 --defender-luck 1",
		"--attacker-bid 4 --defender-bid 2 --attacker-action shortcut --defender-spend total",
	},
	{"defi --kind seduction --gauge 12", "--attacker-bid 4 --defender-bid 2 --attacker-action clear --defender-action prepare --pry"},
	// A larger table die reaches the rows of high bids.
	{"defi --kind chase --gauge 10 --rounds 3", "--attacker-bid 4 --defender-bid 3 --set defi.table_die=12"},
	{"defi --kind infiltration --gauge 10 --rounds 3", "--attacker-bid 4 --defender-bid 3 --set defi.table_die=12"},
	{"defi --kind interrogation --gauge 10 --rounds 3", "--attacker-bid 4 --defender-bid 3 --set defi.table_die=12"},
	{"defi --kind seduction --gauge 10 --rounds 3", "--attacker-bid 4 --defender-bid 3 --set defi.table_die=12"},
}

type played struct {
	Outcome, State string
	Rounds         int
	Dice           []struct{ Sides, Face int }
}

func playOnce(tb testing.TB, words ...string) (p played) {
	tb.Helper()
	stdout, stderr, code := run(tb, strings.Fields("coc "+strings.Join(words, " ")+" -f json")...)
	require.Zero(tb, code, stderr)
	require.NoError(tb, json.Unmarshal([]byte(stdout), &p))
	return p
}

func TestPlayingByRoundsEqualsPlayingToTheEnd(t *testing.T) {
	t.Parallel()
	for _, c := range contests {
		setUp, choices, longest := c[0], c[1], 0
		name, _, _ := strings.Cut(setUp, " ")
		seeds := usually(15, 3)
		if strings.Contains(choices, "best") {
			seeds = usually(4, 1)
		}
		for n := range seeds {
			seed := fmt.Sprintf("--seed rounds/%d", n)
			last := playOnce(t, setUp, choices, seed)
			for last.Outcome == "ongoing" {
				next := playOnce(t, name, "--state", last.State, choices, seed)
				next.Dice = slices.Concat(last.Dice, next.Dice)
				last = next
			}
			require.Equal(t, playOnce(t, setUp, choices, seed, "--play"), last, "%s %s", setUp, seed)
			longest = max(longest, last.Rounds)
		}
		assert.Greater(t, longest, 1, setUp)
	}
}

func TestSolvedContestsAgreeWithSimulation(t *testing.T) {
	t.Parallel()
	rolls := float64(usually(10_000, 500))
	for _, c := range contests {
		line := "coc " + c[0] + " " + c[1] + " --play"
		request, err := newEngine().Parse(strings.Fields(line))
		require.NoError(t, err, line)
		for _, key := range []string{"outcome", "rounds"} {
			solved := oddsOf(t, *request, engine.Options{Odds: true, Of: key})
			rolled := oddsOf(t, *request, engine.Options{Summary: true, Times: int(rolls), Seed: "contests", Of: key})
			sum := 0.0
			for _, entry := range solved.Entries {
				sum += entry.P
				share := rolled.ChanceOf(func(v int) bool { return v == entry.Value }).Float()
				assert.InDelta(t, entry.P, share, 5*math.Sqrt(entry.P*(1-entry.P)/rolls)+2.0/rolls, "%s: %s = %d", line, key, entry.Value)
			}
			assert.InDelta(t, 1, sum+solved.Remainder, 1e-12, line)
			assert.Less(t, solved.Remainder, 2e-10, line)
		}
	}
}

func TestBestBidsWinAsOftenAsTheAdviceSays(t *testing.T) {
	t.Parallel()
	for _, setUp := range []string{"--kind interrogation --attacker 3", "--kind seduction --gauge 12 --rounds 2"} {
		var advice struct{ Value float64 }
		stdout, _, _ := run(t, strings.Fields("coc defi --advise -f json "+setUp)...)
		require.NoError(t, json.Unmarshal([]byte(stdout), &advice))
		request, err := newEngine().Parse(strings.Fields("coc defi --attacker-bid best --defender-bid best --play " + setUp))
		require.NoError(t, err)
		assert.InDelta(t, advice.Value, oddsOf(t, *request, engine.Options{Odds: true}).Success().Float(), 1e-9, setUp)
	}
}
