package hazard

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
)

var (
	fallen   = report.Word{Name: i18n.Text{EN: "Fall", FR: "Chute"}, Tone: report.Bad}
	softened = report.Word{Name: i18n.Text{EN: "Fall broken", FR: "Chute amortie"}, Tone: report.Good}
	noHarm   = i18n.Text{EN: "no damage", FR: "aucun DM"}
)

type falling struct {
	metres        int
	untested      bool
	victim        harm.Victim
	full, lighter *notation.Expr
}

// fallDice is a die for each full stretch of the height, up to a limit (COC
// p. 53).
func (r *Rules) fallDice(metres int) *notation.Expr {
	fall := &r.Hazards.Fall
	count, _ := fall.Damage.FirstDice()
	if metres < fall.Every {
		return nil
	}
	return r.harm.Dice(fall.Damage.WithCount(count * min(metres/fall.Every, fall.Most)))
}

func (r *Rules) fallAction() action.Action {
	return checks.Variant[falling, harm.Suffering]{
		Info: action.Info{
			Name: "fall", Aliases: []string{"chute"}, Examples: []string{"--height 7 --mod 2 --hp 14 --con-score 12"},
			Summary: i18n.Text{EN: "Fall, with a DEX test to land well", FR: "Chute, avec un test de DEX pour l'amortir"},
		},
		Skill:      character.DEX.Skill(),
		Sheets:     harm.Hurting[falling]((*harm.Suffering).Suffered),
		Difficulty: r.Hazards.Fall.Difficulty,
		Flags: func(in *falling, t *checks.Input) []args.Flag {
			return append([]args.Flag{
				args.Between("height", &in.metres, 1, args.Largest, i18n.Text{
					EN: "the height in metres",
					FR: "la hauteur, en mètres",
				}).Also("hauteur"),
				args.Switch("no-test", &in.untested, i18n.Text{EN: "no chance to land well", FR: "sans possibilité d'amortir"}),
			}, r.harm.TesterFlags(&in.victim, t)...)
		},
		Prepare: func(in *falling, t *checks.Input) error {
			t.Waived, t.Given = in.untested, checks.Failure
			said := t.Actor.Declares()
			metres := in.metres - said.Setting(character.Drop, 0)
			in.full, in.lighter = r.fallDice(metres), r.fallDice(metres-r.Hazards.Fall.Spared)
			if in.metres == 0 {
				return args.Required("--height")
			}
			return r.harm.PrepareTester(&in.victim, t)
		},
		Resolve: func(in *falling, result *checks.Result, roll dice.Roller) harm.Suffering {
			if result.Passed() {
				return r.harm.Endure(in.victim.After(result), in.lighter, harm.Strike{}, roll)
			}
			return r.harm.Endure(in.victim.After(result), in.full, harm.Strike{}, roll)
		},
		Keys: func(in *falling) []report.Key[harm.Suffering] {
			keys := r.harm.WoundKeys(&in.victim, harm.Strike{})
			keys[0] = keys[0].AsMain()
			return keys
		},
		Tell: func(in *falling, result *checks.Result, s *harm.Suffering) (*report.Word, []report.Block) {
			verdict := &fallen
			if result.Passed() {
				verdict = &softened
			}
			return verdict, append(report.NoteIf(s.Steps() == nil, noHarm), r.harm.Tell(s, &in.victim)...)
		},
	}.On(r.tests)
}
