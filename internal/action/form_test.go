package action_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

type throw struct{ bonus, grip int }

// throwing rolls a d4 and adds a bonus, which is 1 unless it is typed.
var throwing = action.Spec[throw, int]{
	Flags: func(in *throw) []args.Flag {
		in.bonus = 1
		return []args.Flag{args.Number("bonus", &in.bonus, i18n.Text{})}
	},
	SheetFlags: func(in *throw) []args.Flag { return []args.Flag{args.Number("grip", &in.grip, i18n.Text{})} },
	Resolve:    func(in *throw, roll dice.Roller) int { return roll.Die(4, new(dice.Purpose)) + in.bonus },
	Keys: func(*throw) []report.Key[int] {
		return []report.Key[int]{
			report.BoolKey("odd", func(total *int) bool { return *total%2 == 1 }),
			report.IntKey("total", func(total *int) int { return *total }).AsMain(),
		}
	},
}

func totalOf(t *testing.T, rule *action.Rule, face string) int {
	t.Helper()
	script, err := dice.ParseScript(face)
	require.NoError(t, err)
	return rule.Roll(&dice.Table{Script: script}).Fields(nil)[rule.Usual].Value.Int
}

func TestAFormForgetsItsLastRequest(t *testing.T) {
	form := throwing.Form()
	rule, err := form.Bind(nil, []args.Setting{{Flag: "bonus", Text: "10"}}, nil)
	require.NoError(t, err)
	assert.Equal(t, 13, totalOf(t, rule, "3"))

	rule, err = form.Bind(nil, nil, nil)
	require.NoError(t, err)
	assert.Equal(t, 4, totalOf(t, rule, "3"))
}

func TestTheSameRuleGivesTheOddsOfAKey(t *testing.T) {
	rule, err := throwing.Form().Bind(nil, nil, nil)
	require.NoError(t, err)
	walked, err := odds.Walk(odds.Floats, odds.NewBudget(1), rule.Probe(rule.Usual))
	require.NoError(t, err)
	got := map[int]float64{}
	for _, one := range walked.Values {
		got[one.Value] = one.Chance.Float()
	}
	assert.Equal(t, map[int]float64{2: 0.25, 3: 0.25, 4: 0.25, 5: 0.25}, got)
}

func TestASheetsFlagNeedsASheet(t *testing.T) {
	_, err := throwing.Form().Bind(nil, []args.Setting{{Flag: "grip", Text: "2"}}, nil)
	assert.ErrorContains(t, err, "--as")
}
