package care

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/people"
)

var (
	fadings = lazy.Value[[]report.Word]{Make: func() []report.Word {
		return []report.Word{character.States[character.KnockedOut], wakings[1]}
	}}
	faded = i18n.Text{EN: "temporary damage %d → %d, against %d HP", FR: "DM temporaires %d → %d, pour %d PV"}
)

type fading struct {
	temporary, minutes, hp int
	hasHP                  bool
	unready                error // why time cannot pass yet
}

// fadeAction lets temporary damage wear off (COC p. 43).
func (r *Rules) fadeAction() action.Action {
	state := func(in *fading, left int) int { return report.BoolOf(left <= in.hp).Int }
	sheets := people.Sheets[fading, int]{
		Takes: action.Takes{Subject: true},
		FromActor: func(in *fading, a *character.Actor) {
			in.temporary, in.hp, in.hasHP, in.unready = a.Temporary, a.HP, true, mayWait(a)
		},
		Record: func(in *fading, left *int, after *people.After) {
			time := after.Actor.For(in.minutes, clock.Minutes)
			after.Notes = append(after.Notes, r.Neglect(after.Actor, time)...)
			after.Actor.Rest(time)
			after.Actor.Temporary = *left
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[fading, int]{
		Info: action.Info{
			Name: "fade", Aliases: []string{"dissiper"}, Examples: []string{"--temporary-taken 7 --hp 3 --minutes 4"},
			Summary: i18n.Text{EN: "Let temporary damage wear off", FR: "Laisse les DM temporaires se dissiper"},
		},
		Flags: func(in *fading) []args.Flag {
			return []args.Flag{
				args.Count("temporary-taken", &in.temporary, i18n.Text{
					EN: "the temporary damage carried",
					FR: "les DM temporaires subis",
				}).Also("temporaires"),
				args.Count("minutes", &in.minutes, i18n.Text{EN: "the minutes that pass", FR: "les minutes écoulées"}),
				args.Count("hp", &in.hp, hpHelp).Noting(&in.hasHP).Also("pv"),
			}
		},
		Prepare: func(in *fading, _ []string) error {
			return cmp.Or(in.unready, args.If(!in.hasHP, args.Required("--hp")))
		},
		Resolve: func(in *fading, _ dice.Roller) int { return max(in.temporary-in.minutes*r.Recovery.Fading, 0) },
		Keys: func(in *fading) []report.Key[int] {
			return []report.Key[int]{
				report.IntKey("temporary", func(left *int) int { return *left }).InFrench("DM temporaires"),
				report.OutcomeKey(fadings.Get(), func(left *int) int { return state(in, *left) }),
			}
		},
		Tell: func(in *fading, left *int) []report.Block {
			return []report.Block{report.Verdict(fadings.Get()[state(in, *left)], faded.With(in.temporary, *left, in.hp))}
		},
	})
}
