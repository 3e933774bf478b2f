package steps_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/steps"
	"alea/internal/yamldoc"
)

// hero is a Play with one character, whose counters go from 0 to 6.
type hero struct {
	counters map[string]int
	states   map[string]bool
}

func (*hero) Name(steps.Who) string { return "Ada" }

func (h *hero) Count(_ steps.Who, counter string) (steps.Count, bool) {
	return steps.Count{Value: h.counters[counter], Most: 6}, true
}

func (h *hero) SetCount(_ steps.Who, counter string, n int) { h.counters[counter] = n }

func (h *hero) Mark(_ steps.Who, state string, on bool) { h.states[state] = on }

func vocabulary() (steps.Vocabulary, error) {
	record := sheet.State{}.Of("model")
	return steps.Model{Card: &sheet.Card{Facts: []sheet.Fact{
		sheet.Tally(record, "luck", i18n.Text{EN: "luck"}),
		sheet.Tally(record, "stress", i18n.Text{EN: "stress"}),
		sheet.Marked(record, "shaken", i18n.Text{EN: "shaken"}),
	}}}, nil
}

func compile(t *testing.T, written string) (*notation.Scope, steps.List, error) {
	t.Helper()
	doc, err := yamldoc.Parse(yamldoc.Place{File: "steps", Line: 1}, []byte(written))
	require.NoError(t, err)
	scope := &notation.Scope{Known: func(string) *notation.Expr { return nil }}
	compiler := steps.Compiler{Scope: scope, Words: vocabulary, Name: scope.Declare, BuiltIn: func(yamldoc.Place) bool { return false }}
	list, faults := compiler.Compile(doc)
	return scope, list, errors.Join(faults...)
}

// take runs steps that roll exactly those faces, on someone with 4 luck.
func take(t *testing.T, written, faces string) (*hero, error) {
	t.Helper()
	scope, list, err := compile(t, written)
	require.NoError(t, err)
	script, err := dice.ParseScript(faces)
	require.NoError(t, err)
	table := &dice.Table{Script: script}
	ada := &hero{counters: map[string]int{"luck": 4}, states: map[string]bool{}}
	run := steps.Run{Frame: scope.Frame(table), Roll: table, Play: ada, Tell: func(func() []report.Block) {}}
	run.Take(list)
	return ada, table.Finish()
}

func TestAStepComesToWhatItReallyMoved(t *testing.T) {
	ada, err := take(t, `[{lose: {luck: 1d6}, as: lost}, {gain: {stress: "@lost"}}, {when: "@lost > 3", inflict: shaken}]`, "6")
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"luck": 0, "stress": 4}, ada.counters)
	assert.True(t, ada.states["shaken"])
}

func TestAConditionIsRolledOnceForAllItsCounters(t *testing.T) {
	const written = `[{when: 1d6 > 3, gain: {luck: 5, stress: 1}}]`
	for face, want := range map[string]map[string]int{"3": {"luck": 4}, "4": {"luck": 6, "stress": 1}} {
		ada, err := take(t, written, face)
		require.NoError(t, err)
		assert.Equal(t, want, ada.counters)
	}
}

func TestWhatCannotBePaidOrIsNegativeVoidsTheRoll(t *testing.T) {
	_, err := take(t, `[{spend: {luck: 5}}]`, "")
	require.ErrorContains(t, err, "Ada has 4 to spend")
	_, err = take(t, `[{lose: {luck: 1d6 - 3}}]`, "1")
	require.ErrorContains(t, err, "not -2")
}

func TestAFaultyStepIsRefusedBeforeAnyRoll(t *testing.T) {
	for written, want := range map[string]string{
		`[{gain: {luck: 1}, inflict: shaken}]`:  "a step does one thing",
		`[{gain: {lcuk: 1}}]`:                   "no counter",
		`[{inflict: luck}]`:                     "no state",
		`[{gain: {luck: 1}, for: 2}]`:           "for goes with inflict",
		`[{gain: {luck: 1, stress: 1}, as: n}]`: "as goes with",
		`[{damage: 1d6}]`:                       "needs the rules of a system",
	} {
		_, _, err := compile(t, written)
		require.ErrorContains(t, err, want, written)
	}
}

func TestATranslationTakesTheSameDiceInItsOwnOrder(t *testing.T) {
	text := i18n.Text{EN: "[[1d4]] wolves in [[1d6]] hours", FR: "dans [[1d6]] heures, [[1d4]] loups"}
	phrase, err := steps.ParsePhrase(new(notation.Scope), text.EN, text.FR)
	require.NoError(t, err)
	said := phrase.Say(text, []dice.Sum{{Value: 2}, {Value: 5}})
	assert.Equal(t, i18n.Text{EN: "2 wolves in 5 hours", FR: "dans 5 heures, 2 loups"}, said)

	_, err = steps.ParsePhrase(new(notation.Scope), text.EN, "[[1d8]] loups")
	require.ErrorContains(t, err, "same expressions")
}
