package cyberpunk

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
)

// fate is what becomes of someone who falls in the matrix, from worst to best.
type fate int

const (
	mindless fate = iota
	longComa
	shortComa
	unplugged
)

var (
	fates = []report.Word{
		mindless:  {ID: "mindless", Name: i18n.Text{EN: "Never wakes", FR: "Ne se réveille jamais"}, Tone: report.Dire},
		longComa:  {ID: "long-coma", Name: i18n.Text{EN: "Long coma", FR: "Coma prolongé"}, Tone: report.Bad},
		shortComa: {ID: "coma", Name: i18n.Text{EN: "Coma", FR: "Coma"}, Tone: report.Bad},
		unplugged: {ID: "unplugged", Name: i18n.Text{EN: "Unplugged in time", FR: "Déconnecté à temps"}, Tone: report.Good},
	}
	byAlly    = i18n.Text{EN: "the ally", FR: "l'allié"}
	afterComa = i18n.Text{EN: "after %s", FR: "après %s"}
)

type fallen struct {
	ally    int
	sleeper checks.Side
	helped  bool
}

type coma struct {
	fate  fate
	ally  checks.Check
	spans [2]*dice.Later[clock.Span]
	wakes [2]checks.Check
}

// resolveComa gives an ally a try at unplugging, then the sleeper two at waking,
// with the full die (COC p. 249).
func (r *Rules) resolveComa(in *fallen, own *checks.Result, roll dice.Roller) (out coma) {
	if !own.Passed() && in.helped {
		out.ally = r.tests.Check(character.INT, checks.Bare(in.ally), r.Matrix.Unplug, roll)
	}
	out.fate = unplugged
	if own.Passed() || out.ally.Passed {
		return out
	}
	for i, lasts := range []clock.Duration{r.Matrix.Coma, r.Matrix.Relapse} {
		out.fate--
		out.spans[i] = dice.Then(roll, func() clock.Span { return lasts.Roll(roll) })
		out.wakes[i] = r.tests.Check(character.CON, in.sleeper, r.Matrix.Wake, roll)
		if out.wakes[i].Passed {
			return out
		}
	}
	out.fate = mindless
	return out
}

func (r *Rules) comaAction() action.Action {
	return checks.Variant[fallen, coma]{
		Info: action.Info{
			Name: "matrix-coma", Aliases: []string{"coma-matriciel"}, Examples: []string{"--mod 3 --weakened --ally 1 --con-mod 0"},
			Summary: i18n.Text{
				EN: "Test INT to unplug while passing out, or face a coma",
				FR: "Test d'INT pour se déconnecter en sombrant, sous peine de coma",
			},
		},
		Skill: character.INT.Skill(),
		Prepare: func(in *fallen, t *checks.Input) error {
			// The tests to wake come hours later, so no condition or wound counts in them.
			m := t.Actor.Mods(character.Query{Skill: character.CON.Skill(), Reads: ability.TheDie})
			m.Hampers, m.Hindrances = nil, 0
			in.sleeper = checks.SideOf(&m)
			return nil
		},
		Difficulty: r.Matrix.Unplug,
		Flags: func(in *fallen, t *checks.Input) []args.Flag {
			return []args.Flag{
				args.Number("ally", &in.ally, i18n.Text{
					EN: "the INT modifier of an ally who is at hand",
					FR: "le Mod. d'INT d'un allié présent",
				}).Noting(&in.helped),
				args.Number("con-mod", &t.Actor.Modifiers[character.CON], i18n.Text{
					EN: "the CON modifier, to wake",
					FR: "le Mod. de CON, pour se réveiller",
				}),
			}
		},
		Resolve: r.resolveComa,
		Keys: func(*fallen) []report.Key[coma] {
			return []report.Key[coma]{
				report.OutcomeKey(fates, func(out *coma) fate { return out.fate }),
				report.IntKey("coma", func(out *coma) int { return out.spans[0].Get().Value }),
				report.IntKey("long_coma", func(out *coma) int { return out.spans[1].Get().Value }).InFrench("coma prolongé"),
			}
		},
		Tell: func(_ *fallen, _ *checks.Result, out *coma) (*report.Word, []report.Block) {
			blocks := out.ally.TellFor(byAlly)
			for i, wakes := range out.wakes {
				blocks = append(blocks, wakes.TellFor(afterComa.With(out.spans[i].Get()))...)
			}
			return &fates[out.fate], blocks
		},
	}.On(r.tests)
}
