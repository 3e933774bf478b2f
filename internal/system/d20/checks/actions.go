package checks

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/clock"
)

var (
	testSummary = i18n.Text{EN: "Test against a difficulty", FR: "Test contre une difficulté"}
	dcHelp      = i18n.Text{EN: "the difficulty, as a number or a name", FR: "la difficulté, en nombre ou par son nom"}
	fastHelp    = i18n.Text{EN: "with --take: on the faster time scale", FR: "avec --take : sur l'échelle de temps accélérée"}
	timedHelp   = i18n.Text{EN: "with --take: roll the time that it costs", FR: "avec --take : lance la durée nécessaire"}
)

// taking is how the time of a taken face is counted.
type taking struct {
	test        *Input
	fast, timed bool
}

func (r *Rules) time(in *taking) clock.Duration {
	take := r.Take[in.test.Take]
	if in.fast {
		return clock.Duration{Time: take.Time, Unit: take.FastUnit}
	}
	return clock.Duration{Time: take.Time, Unit: take.Unit}
}

func (r *Rules) testAction() action.Action {
	return Variant[taking, clock.Span]{
		Info: action.Info{Name: "test", Summary: testSummary, Examples: []string{
			"--mod 3 --dc difficile", "-m 1 -d 20 --best --rank 2", "--score 14 --helper 2 --helper 0 --odds",
		}},
		Difficulty: r.Test.DefaultDifficulty,
		Flags: func(in *taking, test *Input) []args.Flag {
			in.test = test
			return []args.Flag{
				TakeFlag(&test.Take, r.Take),
				args.Switch("fast", &in.fast, fastHelp),
				args.Switch("timed", &in.timed, timedHelp),
			}
		},
		Prepare: func(in *taking, test *Input) error {
			test.Notes = append(test.Notes, test.Actor.NoteIfDown()...)
			return cmp.Or(
				args.If(in.fast && test.Take == 0, args.Needs("fast", "--take")),
				args.If(in.timed && test.Take == 0, args.Needs("timed", "--take")),
			)
		},
		Resolve: func(in *taking, _ *Result, roll dice.Roller) clock.Span {
			if in.timed {
				return r.time(in).Roll(roll)
			}
			return clock.Span{}
		},
		Keys: func(in *taking) []report.Key[clock.Span] {
			if in.timed {
				return clock.TimeKeys()
			}
			return nil
		},
		Tell: func(in *taking, _ *Result, time *clock.Span) (*report.Word, []report.Block) {
			if in.timed {
				return nil, []report.Block{report.Note(clock.Takes.With(time))}
			}
			return nil, report.NoteIf(in.test.Take != 0, clock.Takes.With(r.time(in)))
		},
	}.On(r)
}
