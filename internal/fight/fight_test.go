package fight_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/fight"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

const sheets = `
crab: {hp: 1, init: 9, grabs: 1}
ada:  {hp: 1, init: 5}
ox:   {hp: 9, init: 4}
bob:  {hp: 1, init: 3}
`

func bind(t *testing.T, sides string, settings ...args.Setting) *action.Rule {
	t.Helper()
	doc, err := yamldoc.Parse(yamldoc.Place{File: "sheets", Line: 1}, []byte(sheets))
	require.NoError(t, err)
	with := &action.Participants{Party: &sheet.Party{State: sheet.State{}, Sources: sheet.Inline(doc)}, Table: toy{}}
	form := fight.Action(fight.Game{System: toy{}, Examples: []string{"ada vs bob"}}).Form()
	rule, err := form.Bind(with, settings, strings.Fields(sides))
	require.NoError(t, err)
	return rule
}

func rounds(n string) args.Setting { return args.Setting{Flag: "rounds", Text: n} }

var atTheFirst = args.Setting{Flag: "vs-focus", Text: "first"}

func keyNamed(rule *action.Rule, name string) int {
	return slices.IndexFunc(rule.Keys, func(k report.KeyInfo) bool { return k.Name == name })
}

// exactOdds returns the chance of each value of a key.
func exactOdds(t *testing.T, rule *action.Rule, key string) map[int]float64 {
	t.Helper()
	forecast, err := rule.Forecast(keyNamed(rule, key), action.Effort{Haste: 1})
	require.NoError(t, err)
	require.Zero(t, forecast.Times)
	return forecast.Chances
}

// strikers plays a fight that takes exactly those faces, and returns who made each attack.
func strikers(t *testing.T, rule *action.Rule, faces string) (ids []string) {
	t.Helper()
	script, err := dice.ParseScript(faces)
	require.NoError(t, err)
	table := &dice.Table{Script: script}
	fields := rule.Roll(table).Fields(nil)
	require.NoError(t, table.Finish())
	for _, attack := range fields[keyNamed(rule, "attacks")].Value.Items() {
		ids = append(ids, attack.Get("by").Text)
	}
	return ids
}

func TestWhoeverStrikesFirstWinsTwoFightsInThree(t *testing.T) {
	// 1/2 + 1/8 + 1/32 + ...
	want := map[int]float64{int(fight.Win): 2.0 / 3, int(fight.Loss): 1.0 / 3}
	assert.InDeltaMapValues(t, want, exactOdds(t, bind(t, "ada vs bob"), "outcome"), 1e-12)
}

func TestTheLastRoundLeavesADraw(t *testing.T) {
	want := map[int]float64{int(fight.Win): 0.5, int(fight.Loss): 0.25, int(fight.Draw): 0.25}
	assert.InDeltaMapValues(t, want, exactOdds(t, bind(t, "ada vs bob", rounds("1")), "outcome"), 1e-12)
}

func TestTurnsGoByRankAndTheFallenLoseTheirs(t *testing.T) {
	// ada fells bob, who is the weaker, before he acts.
	assert.Equal(t, []string{"ada", "ox", "ada", "ox"}, strikers(t, bind(t, "ox bob vs ada"), "2,1,1,2"))
}

func TestAGrabLastsUntilItsOwnHolderFalls(t *testing.T) {
	rule := bind(t, "ox ada vs crab:3", atTheFirst, rounds("2"))
	// The second crab pins ox. ada fells the first crab in round 1, and the second in round 2.
	want := []string{"crab-1", "crab-2", "crab-3", "ada", "crab-2", "crab-3", "ada", "ox"}
	assert.Equal(t, want, strikers(t, rule, "1,2,1,2, 1,1,2,1"))
}

func TestAGrabByTwoLastsWhileOneIsUp(t *testing.T) {
	rule := bind(t, "ox ada vs crab:2", atTheFirst, rounds("1"))
	assert.Equal(t, []string{"crab-1", "crab-2", "ada"}, strikers(t, rule, "2,2,2"))
}

func TestTheOddsKnowWhoHolds(t *testing.T) {
	// Both crabs fall if ada hits, ox is then free, and ox hits. It is free if the second
	// crab has missed, whatever the first did.
	chances := exactOdds(t, bind(t, "ox ada vs crab:2", atTheFirst, rounds("1")), "vs_down")
	assert.InDelta(t, 1.0/8, chances[2], 1e-12)
}
