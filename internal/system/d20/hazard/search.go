package hazard

import (
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/test"
)

var tryLater = i18n.Text{EN: "another try after %s", FR: "nouvel essai après %s"}

// searchAction is a test for a hidden clue, which takes time (COC pp. 37-38).
func (r *Rules) searchAction() action.Action {
	return test.Variant[test.Duration, test.Span]{
		Info: action.Info{
			Name: "search", Aliases: []string{"indice", "chercher"}, Examples: []string{"--mod 2 --dc 15", "-m 2 -d 12 --take 10"},
			Summary: i18n.Text{EN: "Test PER, INT or CHA for a clue, and time it", FR: "Test de PER, d'INT ou de CHA pour un indice, avec sa durée"},
		},
		Difficulty: r.tests.Test.DefaultDifficulty,
		Flags: func(_ *test.Duration, t *test.Input) []action.Flag {
			return []action.Flag{test.TakeFlag(&t.Take, r.Clues.Take)}
		},
		Prepare: func(time *test.Duration, t *test.Input) error {
			if *time = r.Clues.Time; t.Take != 0 {
				*time = r.Clues.Take[t.Take]
			}
			return nil
		},
		Resolve: func(time *test.Duration, _ *test.Result, roll dice.Roller) test.Span { return time.Roll(roll) },
		Keys:    func(*test.Duration) []action.Key[test.Span] { return test.TimeKeys() },
		Tell: func(_ *test.Duration, result *test.Result, span *test.Span) (*action.Word, []action.Block) {
			return nil, append([]action.Block{action.Note(test.Takes.With(span))}, action.NoteIf(!result.Passed(), tryLater.With(r.Clues.Retry))...)
		},
	}.On(r.tests)
}
