package initiative_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/initiative"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// open returns a pack that has no system, and those rules for its turns.
func open(t *testing.T, turns string) (*engine.Ruleset, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "house.yaml")
	written := "format: 1\npack: house\nsheet: {stats: [dex]}\nrolls: {dash: {params: {dex: 0}, expr: 2d6 - @dex}}\nrules: {turns: " + turns + "}"
	require.NoError(t, os.WriteFile(path, []byte(written), 0o600))
	e := engine.Engine{Packs: pack.Finder{Builtin: &pack.Library{FS: fstest.MapFS{}}}}
	return e.Open(path, nil)
}

// seat returns the pack's rules and its way with characters, and ada, bob and cyd.
func seat(t *testing.T, turns string) (*initiative.Rules, action.Characters, []*sheet.Character) {
	t.Helper()
	ruleset, err := open(t, turns)
	require.NoError(t, err)
	rules, err := action.Load[initiative.Rules](ruleset.Pack)
	require.NoError(t, err)
	characters, err := ruleset.Characters()
	require.NoError(t, err)
	doc, err := yamldoc.Parse(
		yamldoc.Place{File: "sheets", Line: 1},
		[]byte("{ada: {stats: {dex: 2}}, bob: {name: Bob}, cyd: {name: Cyd}}"),
	)
	require.NoError(t, err)
	all, err := (&sheet.Party{State: sheet.State{}, Sources: sheet.Inline(doc)}).All()
	require.NoError(t, err)
	return rules, characters, all
}

func TestTheRollReadsTheSheetUnlessAFigureIsGiven(t *testing.T) {
	for _, c := range []struct {
		turns, faces string
		given        map[string]int
		want         int
	}{
		{"{initiative: 1d20 + @dex}", "11", nil, 13},
		{"{initiative: 1d20 + @dex}", "11", map[string]int{"dex": 5}, 16},
		{"{initiative: dash}", "3,4", nil, 5},
	} {
		rules, _, all := seat(t, c.turns)
		entrant, err := rules.Enter(all[0], c.given)
		require.NoError(t, err)
		script, err := dice.ParseScript(c.faces)
		require.NoError(t, err)
		assert.Equal(t, c.want, entrant.Roll("", &dice.Table{Script: script}).Total, c.turns)
	}
}

func TestAFigureThatTheSheetLacksIsNotTakenForZero(t *testing.T) {
	rules, _, all := seat(t, "{initiative: 1d20 + @dex}")
	_, err := rules.Enter(all[1], nil)
	require.ErrorContains(t, err, "@dex, which Bob lacks")
}

func TestThoseWhoHaveYetToRollComeLast(t *testing.T) {
	for turns, want := range map[string][]string{
		"{initiative: 1d20}":                     {"cyd", "bob", "ada"},
		"{initiative: 1d20, lowest_first: true}": {"bob", "cyd", "ada"},
	} {
		_, characters, all := seat(t, turns)
		all[1].SetText(initiative.Rolled, "-1")
		all[2].SetText(initiative.Rolled, "0")
		order, err := characters.Order(all)
		require.NoError(t, err)
		assert.Equal(t, want, []string{order[0].ID, order[1].ID, order[2].ID})
		assert.Empty(t, order[1].Due)
		assert.Len(t, order[2].Due, 1)
	}
}

func TestARollLastsASceneOrARound(t *testing.T) {
	for _, c := range []struct {
		turns  string
		period action.Period
		kept   bool
	}{
		{"{initiative: 1d20}", action.WholeRound, true},
		{"{initiative: 1d20}", action.WholeScene, false},
		{"{initiative: 1d20, each_round: true}", action.OwnTurn, true},
		{"{initiative: 1d20, each_round: true}", action.WholeRound, false},
	} {
		_, characters, all := seat(t, c.turns)
		ada := all[0]
		ada.SetInt(initiative.Rolled, 7)
		changes, err := characters.Pass(ada, c.period)
		require.NoError(t, err)
		ada.Party.Apply(changes.Recorded)
		assert.Equal(t, c.kept, ada.Is(initiative.Rolled), c)
	}
}

func TestRulesThatCannotOrderTurnsAreRefused(t *testing.T) {
	_, err := open(t, "{each_round: true}")
	require.ErrorContains(t, err, "means nothing without turns.initiative")
	_, err = open(t, "{initiative: sprint}")
	require.ErrorContains(t, err, "the name of one of the pack's rolls")
}
