package care

import (
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/harm"
)

var (
	fadings = []action.Word{harm.States[harm.KnockedOut], wakings[1]}
	faded   = i18n.Text{EN: "temporary damage %d → %d, against %d HP", FR: "DM temporaires %d → %d, pour %d PV"}
)

type fading struct {
	temporary, minutes, hp int
	hasHP                  bool
}

// fadeAction lets temporary damage wear off (COC p. 43).
func (r *Rules) fadeAction() action.Action {
	state := func(in *fading, left int) int { return action.BoolOf(left <= in.hp).Int }
	return &action.Spec[fading, int]{
		Info: action.Info{
			Name: "fade", Aliases: []string{"dissiper"}, Examples: []string{"--temporary-taken 7 --hp 3 --minutes 4"},
			Summary: i18n.Text{EN: "Let temporary damage wear off", FR: "Laisse les DM temporaires se dissiper"},
		},
		Flags: func(in *fading) []action.Flag {
			return []action.Flag{
				action.Count("temporary-taken", &in.temporary, i18n.Text{EN: "the temporary damage carried", FR: "les DM temporaires subis"}).Also("temporaires"),
				action.Count("minutes", &in.minutes, i18n.Text{EN: "the minutes that pass", FR: "les minutes écoulées"}),
				action.Count("hp", &in.hp, hpHelp).Noting(&in.hasHP).Also("pv"),
			}
		},
		Prepare: func(in *fading, _ []string) error { return action.If(!in.hasHP, action.Required("--hp")) },
		Resolve: func(in *fading, _ dice.Roller) int { return max(in.temporary-in.minutes*r.Recovery.Fading, 0) },
		Keys: func(in *fading) []action.Key[int] {
			return []action.Key[int]{
				action.IntKey("temporary", func(left *int) int { return *left }).InFrench("DM temporaires"),
				action.OutcomeKey(fadings, func(left *int) int { return state(in, *left) }),
			}
		},
		Tell: func(in *fading, left *int) []action.Block {
			return []action.Block{action.Verdict(fadings[state(in, *left)], faded.With(in.temporary, *left, in.hp))}
		},
	}
}
