package sheet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

func partyOf(t *testing.T, sheets string) *sheet.Party {
	t.Helper()
	doc, err := yamldoc.Parse(yamldoc.Place{File: "sheets", Line: 1}, []byte(sheets))
	require.NoError(t, err)
	return &sheet.Party{State: sheet.State{}, Sources: sheet.Inline(doc)}
}

func TestChangesLeadFromOneStateToTheOtherAndBack(t *testing.T) {
	before := sheet.State{"ada": {"lost": "2", "prone": "1"}}
	after := sheet.State{"ada": {"lost": "5"}, "bob": {"lost": "1"}}
	changes := after.Since(before)
	assert.Equal(t, []sheet.Change{
		{Who: "ada", Key: "lost", Before: "2", After: "5"},
		{Who: "ada", Key: "prone", Before: "1"},
		{Who: "bob", Key: "lost", After: "1"},
	}, changes)

	state := before.Clone()
	state.Apply(changes)
	assert.Equal(t, after, state)
	state.Revert(changes)
	assert.Equal(t, before, state)
}

func TestCountsAreEqualWhateverTheirHistory(t *testing.T) {
	var none sheet.Counts
	one := none.With("b", 2).With("a", 1)
	other := none.With("a", 3).With("c", 9).Plus("b", 2).Plus("a", -2).With("c", 0)
	assert.Len(t, map[sheet.Counts]bool{one: true, other: true, none: true}, 2)
	assert.Equal(t, 2, other.Get("b"))
}

func TestCopiesAreNumberedAfterTheLastAndListedByNumber(t *testing.T) {
	party := partyOf(t, "{ada: {name: Ada}}")
	party.Of("wolf-8").SetText(sheet.Like, "wolf")
	assert.Equal(t, []string{"wolf-9", "wolf-10"}, party.Enrol("wolf", sheet.Like, "wolf", 2))
	assert.Equal(t, []string{"ada", "wolf-8", "wolf-9", "wolf-10"}, party.IDs())
}

func TestANameIsAFileOrWhatIsWrittenInIt(t *testing.T) {
	party := partyOf(t, "{a: {name: Éloïse}, b: {name: Twin}, c: {name: Twin}}")
	id, err := party.Resolve("eloise")
	require.NoError(t, err)
	assert.Equal(t, "a", id)

	_, err = party.Resolve("twin")
	require.ErrorContains(t, err, "could be b or c")
	party.Of("a").Mark(sheet.Removed, true)
	_, err = party.Resolve("a")
	require.ErrorContains(t, err, "was removed")
}

func TestEveryMentionFollowsARenameAndGoesWithItsCharacter(t *testing.T) {
	party := partyOf(t, "{ada: {name: Ada}}")
	party.State = sheet.State{
		"":     {"target.ada": "wolf", "contest.chase.as": "wolf", "contest.chase.crew": "ada,wolf"},
		"ada":  {"held.bitten/wolf": "1", "in_force.1.by": "wolf", "lost": "3"},
		"wolf": {"like": "wolf"},
	}
	party.Rename("wolf", "rex")
	assert.Equal(t, sheet.State{
		"":    {"target.ada": "rex", "contest.chase.as": "rex", "contest.chase.crew": "ada,rex"},
		"ada": {"held.bitten/rex": "1", "in_force.1.by": "rex", "lost": "3"},
		"rex": {"like": "wolf"},
	}, party.State)

	party.Forget("rex")
	assert.Equal(t, sheet.State{"": {"contest.chase.crew": "ada"}, "ada": {"lost": "3"}}, party.State)
}

func TestACounterStopsAtItsEndsAndRefusesWhatIsUnclear(t *testing.T) {
	var got int
	counter := sheet.Counter("luck", i18n.Text{}, 4, 0, 6, func(n int) { got = n })
	for edit, want := range map[sheet.Edit]int{{Text: "2"}: 2, {Sign: 1, Text: "9"}: 6, {Sign: -1, Text: "9"}: 0} {
		require.NoError(t, counter.Set(edit))
		assert.Equal(t, want, got, edit)
	}
	require.Error(t, counter.Set(sheet.Edit{Text: "7"}))
	require.ErrorContains(t, counter.Set(sheet.Edit{Text: "+1"}), "+=1 to add")
}

func TestALossSurvivesAnEditOfItsGauge(t *testing.T) {
	assert.Equal(t, 4, sheet.Loss{Points: 4, Of: 10}.Under(12))
	assert.Equal(t, 12, sheet.Loss{Points: 10, Of: 10}.Under(12), "an empty gauge stays empty")
	assert.Equal(t, 5, sheet.Loss{Points: 8, Of: 10}.Under(6), "any other keeps a point")
}

func TestAStockGivesWayToANewFigureOnTheSheet(t *testing.T) {
	record, purse := sheet.State{}.Of("ada"), sheet.Stock{Key: "money", Written: 10}
	require.NoError(t, purse.Fact(record, i18n.Text{}).Set(sheet.Edit{Sign: -1, Text: "3"}))
	left, _ := purse.Left(record)
	assert.Equal(t, 7, left)
	require.ErrorContains(t, purse.Fact(record, i18n.Text{}).Set(sheet.Edit{Sign: -1, Text: "8"}), "only 7 left")

	purse.Written = 20
	left, _ = purse.Left(record)
	assert.Equal(t, 20, left)
}

func TestGearIsCountedHoweverItIsWritten(t *testing.T) {
	c, err := partyOf(t, `{ada: {gear: "rope, grenade x2, 3 torches, 10 m de corde"}}`).Get("ada")
	require.NoError(t, err)
	counts := map[string]int{}
	for _, lot := range (sheet.Belongings{Gear: c.Doc.Get("gear")}).Lots(c.Record) {
		counts[lot.Name] = lot.Count
	}
	assert.Equal(t, map[string]int{"rope": 1, "grenade": 2, "torches": 3, "10 m de corde": 1}, counts)
}
