package report_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"alea/internal/i18n"
	"alea/internal/report"
)

func TestASumShowsEachTermThatIsNotZero(t *testing.T) {
	cover := i18n.Text{EN: "cover", FR: "couvert"}
	terms := report.Terms{}.Plus(3, nil).Plus(0, cover).Plus(-5, cover).If(false, 9, cover)
	assert.Equal(t, "10 + 3 - 5 (cover) = 8", report.Worked(10, terms).In(i18n.EN))
	assert.Equal(t, "10 + 3 - 5 (couvert) = 8", report.Worked(10, terms).In(i18n.FR))
	assert.Equal(t, "10", report.Worked(10, report.Terms{}.Plus(0, cover)).In(i18n.EN))
}

func TestAWordIsReadInEitherLanguage(t *testing.T) {
	words := []report.Word{{ID: "miss", Name: i18n.Text{FR: "Raté"}}, {ID: "hit", Name: i18n.Text{FR: "Touché"}}}
	for text, want := range map[string]int{"hit": 1, "TOUCHE": 1, "raté": 0} {
		got := -1
		require.NoError(t, report.ParseWord(words, text, &got))
		assert.Equal(t, want, got, text)
	}
	assert.ErrorContains(t, report.ParseWord(words, "mis", new(int)), "miss")
}

func TestAPartsKeysReadTheWhole(t *testing.T) {
	type blow struct{ damage int }
	type attack struct{ blow blow }
	damage := report.IntKey("damage", func(b *blow) int { return b.damage })
	keys := report.Within(func(a *attack) *blow { return &a.blow }, damage)
	out := &attack{blow{7}}
	assert.Equal(t, 7, keys[0].Reader()(out))
	assert.Equal(t, []report.Field{{Name: "damage", Value: report.IntOf(7)}}, report.Fields(nil, keys, out))
}

func TestUsersTextStaysTextOnOneLineOfYAML(t *testing.T) {
	names := []string{"Ada", "a, b", "x: y", "[1]", "true", "12", "# no", "two\nlines", ""}
	var back []any
	require.NoError(t, yaml.Unmarshal([]byte(report.Inline(report.ListOf(names, report.TextOf))), &back))
	require.Len(t, back, len(names))
	for i, name := range names {
		assert.Equal(t, name, back[i])
	}
}
