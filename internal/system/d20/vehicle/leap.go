package vehicle

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

type leaping struct {
	across bool
	typed  notation.Written
	damage *notation.Expr
	victim harm.Victim
	game   *sheet.Party // nil without sheets
}

// leapt is a jump's harm, and whether it ended on the other vehicle.
type leapt struct {
	harm.Suffering
	boarded bool
}

// leap follows the DEX test of a jump from a moving vehicle. A success halves
// the damage of landing on the ground, or reaches the other vehicle unhurt
// (COC pp. 48-49).
func (r *Rules) leap(in *leaping, result *checks.Result, roll dice.Roller) leapt {
	blow := harm.Blow{Dice: in.damage}
	boarded := in.across && result.Passed()
	if boarded {
		blow.Dice = nil
	}
	victim := in.victim.After(result)
	damage := r.Harm.Roll(blow, roll)
	return leapt{r.Harm.Hurt(victim, damage, harm.Halved(result.Passed()), roll), boarded}
}

// recordLeap also takes a passenger out of its vehicle.
func recordLeap(in *leaping, out *leapt, after *people.After) {
	after.Actor.Body = out.Body()
	after.Recorded = append(after.Recorded, alight(in.game.Game(), after.Actor.ID, out.boarded)...)
}

func (r *Rules) leapAction() action.Action {
	return checks.Variant[leaping, leapt]{
		Info: action.Info{
			Name: "leap", Aliases: []string{"bondir"}, Examples: []string{"--mod 2 --hp 14 --con-score 12", "--across --mod 3"},
			Summary: i18n.Text{
				EN: "Jump from a moving vehicle, with a DEX test",
				FR: "Saute d'un véhicule en marche, avec un test de DEX",
			},
		},
		Skill:      character.DEX.Skill(),
		Sheets:     people.Sheets[leaping, leapt]{Takes: action.Takes{Subject: true}, Record: recordLeap},
		Difficulty: r.Vehicles.Leap.Difficulty,
		Flags: func(in *leaping, t *checks.Input) []args.Flag {
			slower := harm.DamageFlag(&in.typed)
			slower.Help = i18n.Text{
				EN: "the damage, if the vehicle is not at full speed",
				FR: "les DM, si le véhicule n'est pas à pleine vitesse",
			}
			across := args.Switch("across", &in.across, i18n.Text{
				EN: "onto another vehicle, in contact",
				FR: "sur un autre véhicule, au contact",
			})
			return append([]args.Flag{across, slower}, r.Harm.TesterFlags(&in.victim, t)...)
		},
		Prepare: func(in *leaping, t *checks.Input) error {
			if t.Game != nil {
				in.game = t.Game.Party
			}
			in.damage = r.Harm.Dice(cmp.Or(in.typed.Expr, r.Vehicles.Leap.Damage.Expr))
			return r.Harm.PrepareTester(&in.victim, t)
		},
		Resolve: r.leap,
		Keys: func(in *leaping) []report.Key[leapt] {
			return report.Within((*leapt).Suffered, r.Harm.WoundKeys(&in.victim, harm.Strike{})...)
		},
		Tell: func(in *leaping, _ *checks.Result, s *leapt) (*report.Word, []report.Block) {
			return nil, r.Harm.Tell(&s.Suffering, &in.victim)
		},
	}.On(r.Tests)
}
