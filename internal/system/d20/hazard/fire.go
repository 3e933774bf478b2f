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
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	breathing = []report.Word{
		{ID: "suffocates", Name: i18n.Text{EN: "Suffocates and faints", FR: "Suffoque et s'évanouit"}, Tone: report.Bad},
		{ID: "breathes", Name: i18n.Text{EN: "Still conscious", FR: "Reste conscient"}, Tone: report.Good},
	}
	burning = report.Word{Name: i18n.Text{EN: "Burning", FR: "En feu"}, Tone: report.Bad}
)

type inFlames struct {
	round     int
	smokeless bool
	victim    harm.Victim
}

type burnt struct {
	breathes  bool
	suffering *dice.Later[harm.Suffering]
}

func (b *burnt) index() int { return report.BoolOf(b.breathes).Int }

// fireAction is one round in the flames, with a CON test against the smoke
// that grows each round (COC p. 53).
func (r *Rules) fireAction() action.Action {
	fire := &r.Hazards.Fire
	damage := r.harm.Dice(fire.Damage.Expr)
	return checks.Variant[inFlames, burnt]{
		Info: action.Info{
			Name: "fire", Aliases: []string{"feu", "incendie"}, Examples: []string{"--round 3 --hp 14 --con-score 12"},
			Summary: i18n.Text{
				EN: "A round in a blaze, with a CON test against the smoke",
				FR: "Un tour dans un incendie, avec un test de CON contre la fumée",
			},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[inFlames, burnt]{
			Takes: action.Takes{Subject: true},
			Record: func(_ *inFlames, b *burnt, after *people.After) {
				after.Actor.Body = b.suffering.Get().Body()
				after.Actor.Unconscious = after.Actor.Unconscious || !b.breathes
			},
		},
		Flags: func(in *inFlames, t *checks.Input) []args.Flag {
			in.round = 1
			return append([]args.Flag{
				args.Between("round", &in.round, 1, args.Largest, i18n.Text{
					EN: "which round in the blaze this is",
					FR: "le numéro du tour dans l'incendie",
				}).Also("tour"),
				args.Switch("no-smoke", &in.smokeless, i18n.Text{
					EN: "on fire in the open: no test",
					FR: "en feu à l'air libre : pas de test",
				}),
			}, r.harm.TesterFlags(&in.victim, t)...)
		},
		Prepare: func(in *inFlames, t *checks.Input) error {
			err := r.harm.PrepareTester(&in.victim, t, ability.Tag(fire.Type))
			t.Waived, t.Given = in.smokeless || in.victim.NonLiving(), checks.Success
			t.Settle(fire.Difficulty + fire.PerRound*in.round)

			return err
		},
		Resolve: func(in *inFlames, result *checks.Result, roll dice.Roller) burnt {
			victim := in.victim.After(result)
			return burnt{
				result.Passed(),
				dice.Then(roll, func() harm.Suffering { return r.harm.Endure(victim, damage, harm.Strike{}, roll) }),
			}
		},
		Keys: func(in *inFlames) []report.Key[burnt] {
			harms := report.Within(
				func(b *burnt) *harm.Suffering { return b.suffering.Get() },
				r.harm.WoundKeys(&in.victim, harm.Strike{})...)
			return append([]report.Key[burnt]{report.OutcomeKey(breathing, (*burnt).index)}, harms...)
		},
		Tell: func(in *inFlames, _ *checks.Result, b *burnt) (*report.Word, []report.Block) {
			verdict := &breathing[b.index()]
			if in.smokeless || in.victim.NonLiving() {
				verdict = &burning
			}
			return verdict, r.harm.Tell(b.suffering.Get(), &in.victim)
		},
	}.On(r.tests)
}
