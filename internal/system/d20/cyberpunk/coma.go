package cyberpunk

import (
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/test"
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
	fates = []action.Word{
		mindless:  {ID: "mindless", Name: i18n.Text{EN: "Never wakes", FR: "Ne se réveille jamais"}, Tone: action.Dire},
		longComa:  {ID: "long-coma", Name: i18n.Text{EN: "Long coma", FR: "Coma prolongé"}, Tone: action.Bad},
		shortComa: {ID: "coma", Name: i18n.Text{EN: "Coma", FR: "Coma"}, Tone: action.Bad},
		unplugged: {ID: "unplugged", Name: i18n.Text{EN: "Unplugged in time", FR: "Déconnecté à temps"}, Tone: action.Good},
	}
	byAlly    = i18n.Text{EN: "the ally", FR: "l'allié"}
	afterComa = i18n.Text{EN: "after %s", FR: "après %s"}
)

type fallen struct {
	con, ally int
	helped    bool
}

type coma struct {
	fate  fate
	ally  test.Check
	spans [2]*dice.Later[test.Span]
	wakes [2]test.Check
}

// resolveComa gives an ally a try at unplugging, then the sleeper two at waking,
// with the full die (COC p. 249).
func (r *Rules) resolveComa(in *fallen, own *test.Result, roll dice.Roller) (out coma) {
	if !own.Passed() && in.helped {
		out.ally = r.tests.Check("", test.INT, test.Bare(in.ally), r.Matrix.Unplug, roll)
	}
	if out.fate = unplugged; own.Passed() || out.ally.Passed {
		return out
	}
	for i, lasts := range []test.Duration{r.Matrix.Coma, r.Matrix.Relapse} {
		out.fate--
		out.spans[i] = dice.Then(roll, func() test.Span { return lasts.Roll(roll) })
		if out.wakes[i] = r.tests.Check("", test.CON, test.Bare(in.con), r.Matrix.Wake, roll); out.wakes[i].Passed {
			return out
		}
	}
	out.fate = mindless
	return out
}

func (r *Rules) comaAction() action.Action {
	return test.Variant[fallen, coma]{
		Info: action.Info{
			Name: "matrix-coma", Aliases: []string{"coma-matriciel"}, Examples: []string{"--mod 3 --weakened --ally 1 --con-mod 0"},
			Summary: i18n.Text{EN: "Test INT to unplug while passing out, or face a coma", FR: "Test d'INT pour se déconnecter en sombrant, sous peine de coma"},
		},
		Difficulty: r.Matrix.Unplug,
		Flags: func(in *fallen, _ *test.Input) []action.Flag {
			return []action.Flag{
				action.Number("ally", &in.ally, i18n.Text{EN: "the INT modifier of an ally who is at hand", FR: "le Mod. d'INT d'un allié présent"}).Noting(&in.helped).Also("allie"),
				action.Number("con-mod", &in.con, i18n.Text{EN: "the CON modifier, to wake", FR: "le Mod. de CON, pour se réveiller"}),
			}
		},
		Resolve: r.resolveComa,
		Keys: func(*fallen) []action.Key[coma] {
			return []action.Key[coma]{
				action.OutcomeKey(fates, func(out *coma) fate { return out.fate }),
				action.IntKey("coma", func(out *coma) int { return out.spans[0].Get().Value }),
				action.IntKey("long_coma", func(out *coma) int { return out.spans[1].Get().Value }).InFrench("coma prolongé"),
			}
		},
		Tell: func(_ *fallen, _ *test.Result, out *coma) (*action.Word, []action.Block) {
			blocks := out.ally.TellFor(byAlly)
			for i, wakes := range out.wakes {
				blocks = append(blocks, wakes.TellFor(afterComa.With(out.spans[i].Get()))...)
			}
			return &fates[out.fate], blocks
		},
	}.On(r.tests)
}
