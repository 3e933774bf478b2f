package explain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"alea/internal/ability"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/pack"
)

// lexicon is a system that has a single word.
var lexicon = &explain.Lexicon{
	Tag: func(string) (explain.Tag, bool) { return explain.Tag{}, false },
	Word: func(class explain.Class, name string) (i18n.Text, bool) {
		return explain.Say("wits", "astuce"), class == explain.Variable && name == "wits"
	},
}

func TestAFormulaIsWordedWithItsBrackets(t *testing.T) {
	for formula, want := range map[ability.Amount]string{
		"2 + 3":                "5",
		"2 * (@wits + 1)":      "2 × (wits + 1)",
		"5 - (@wits - 1)":      "5 - (wits - 1)",
		"max(1, @wits)":        "(wits, at least 1)",
		"if(@wits >= 2, 3, 1)": "(3 if wits ≥ 2, or else 1)",
	} {
		assert.Equal(t, want, lexicon.Writer(nil).Amount(formula).In(i18n.EN), formula)
	}
}

func TestACharactersFiguresAreWorkedIn(t *testing.T) {
	w := lexicon.Writer(&explain.Whose{Figure: func(name string) (int, bool) { return 3, name == "wits" }})
	assert.Equal(t, "1d6 + 6", w.Amount("1d6 + 2 * @wits").In(i18n.EN))
	assert.Equal(t, "-2", w.Signed("1 - @wits").In(i18n.EN))
}

func TestARankIsToldByItsSteps(t *testing.T) {
	w := lexicon.Writer(nil)
	w.Rank, w.TopRank = 1, 5
	assert.Equal(t, "+2 par rang", w.Signed("2 * @rank").In(i18n.FR))
	assert.Equal(t, "1 (2 from rank 3, 3 from rank 5)", w.Amount("(@rank + 1) / 2").In(i18n.EN))
}

func TestAWordThatTheSystemLacksIsShownAndNoted(t *testing.T) {
	w := lexicon.Writer(nil)
	assert.Equal(t, "astuce + grit", w.Amount("@wits + @grit").In(i18n.FR))
	assert.Equal(t, []string{"grit"}, w.Finish(explain.Article{}).Unworded)
}

func TestANameFindsOnlyItsBestMatches(t *testing.T) {
	topic := func(kind, id, english string) *explain.Topic {
		return &explain.Topic{Kind: explain.KindOf(kind), ID: id, Names: pack.Name{EN: english}}
	}
	index := explain.Index{
		topic("weapons", "epee", "sword"), topic("weapons", "epee-longue", "long sword"),
		topic("types", "feu", "fire"), topic("traps", "feu", "fire"),
	}
	for name, want := range map[string][]string{
		"Épée":       {"weapons/epee"},
		"swo":        {"weapons/epee", "weapons/epee-longue"},
		"word":       nil,
		"fire":       {"traps/feu"}, // a damage type is a minor kind
		"types/fire": {"types/feu"},
	} {
		var got []string
		found, _ := index.Find(name)
		for _, topic := range found {
			got = append(got, topic.Ref())
		}
		assert.Equal(t, want, got, name)
	}
}
