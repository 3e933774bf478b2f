package hazard

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/people"
)

var tryLater = i18n.Text{EN: "another try after %s", FR: "nouvel essai après %s"}

type searching struct {
	time  clock.Duration
	haste int
}

// searchAction is a test for a hidden clue, which takes time (COC pp. 37-38).
func (r *Rules) searchAction() action.Action {
	return checks.Variant[searching, clock.Span]{
		Info: action.Info{
			Name: "search", Aliases: []string{"indice", "chercher"}, Examples: []string{"--mod 2 --dc 15", "-m 2 -d 12 --take 10"},
			Summary: i18n.Text{
				EN: "Test PER, INT or CHA for a clue, and time it",
				FR: "Test de PER, d'INT ou de CHA pour un indice, avec sa durée",
			},
		},
		Skill: character.PER.Skill(), Needs: people.ToAct,
		Difficulty: r.tests.Test.DefaultDifficulty,
		Flags: func(_ *searching, t *checks.Input) []args.Flag {
			return []args.Flag{checks.TakeFlag(&t.Take, r.Clues.Take)}
		},
		Prepare: func(in *searching, t *checks.Input) error {
			in.time, t.Query.Reads = r.Clues.Time, ability.Declared
			if t.Take != 0 {
				in.time = r.Clues.Take[t.Take]
			}
			return nil
		},
		Finish: func(in *searching, t *checks.Input) error {
			in.haste = t.Mods.Setting(character.Haste, 1)
			return nil
		},
		Resolve: func(in *searching, _ *checks.Result, roll dice.Roller) clock.Span {
			return in.time.Roll(roll).Divided(in.haste)
		},
		Keys: func(*searching) []report.Key[clock.Span] { return clock.TimeKeys() },
		Tell: func(_ *searching, result *checks.Result, span *clock.Span) (*report.Word, []report.Block) {
			return nil, append(
				[]report.Block{report.Note(clock.Takes.With(span))},
				report.NoteIf(!result.Passed(), tryLater.With(r.Clues.Retry))...)
		},
	}.On(r.tests)
}
