package zombies

import (
	"strings"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/test"
)

// Noise is how readily a sound draws zombies (COC pp. 113-114).
type Noise struct {
	Density   string         `yaml:"density"`
	Densities map[string]int `yaml:"densities" min:"1" max:"1000"` // the sides of each one's die
	Draws     int            `yaml:"draws" min:"0"`                // the highest face that brings one
	Chainsaw  int            `yaml:"chainsaw" min:"0"`
}

// mostSounds bounds one request's dice.
const mostSounds = 100

var (
	forNoise = dice.Purpose{ID: "noise", Name: i18n.Text{EN: "noise", FR: "bruit"}}

	echoes = []action.Word{
		{ID: "heard", Name: i18n.Text{EN: "Heard", FR: "Entendu"}, Tone: action.Bad},
		{ID: "unheard", Name: i18n.Text{EN: "Unheard", FR: "Rien ne vient"}, Tone: action.Good},
	}
	guises = []action.Word{
		{ID: "noticed", Name: i18n.Text{EN: "Noticed", FR: "Repéré"}, Tone: action.Bad},
		{ID: "unnoticed", Name: i18n.Text{EN: "Taken for a zombie", FR: "Passe pour un zombie"}, Tone: action.Good},
	}
	arriving = i18n.Plural{
		One:   i18n.Text{EN: "%d more zombie next round", FR: "%d zombie de plus au prochain tour"},
		Other: i18n.Text{EN: "%d more zombies next round", FR: "%d zombies de plus au prochain tour"},
	}
)

type racket struct {
	density           string
	sounds            int
	indoors, chainsaw bool
	die, draws        int
}

type listening struct{ done, zombies int }

// muffled returns the next larger die of the scale, or the same if there is none.
func (n *Noise) muffled(die int) int {
	next := die
	for _, other := range n.Densities {
		if other > die && (next == die || other < next) {
			next = other
		}
	}
	return next
}

func (in *racket) resolve(roll dice.Roller) contest.Run[listening, int] {
	return contest.Contest[listening, int]{
		Over: func(s listening) bool { return s.done == in.sounds },
		Step: func(s listening, roll dice.Roller) (listening, int) {
			face := roll.Die(in.die, &forNoise)
			return listening{s.done + 1, s.zombies + action.BoolOf(face <= in.draws).Int}, face
		},
	}.Play(roll)
}

func (r *Rules) noiseAction() action.Action {
	type run = contest.Run[listening, int]
	echo := func(out *run) int { return action.BoolOf(out.End.zombies == 0).Int }
	return &action.Spec[racket, run]{
		Info: action.Info{
			Name: "noise", Aliases: []string{"bruit"}, Examples: []string{"--density countryside --indoors", "--density downtown --sounds 3 --odds --of zombies"},
			Summary: i18n.Text{EN: "See whether a noise draws zombies", FR: "Lance le dé de bruit, qui attire les zombies"},
		},
		Flags: func(in *racket) []action.Flag {
			in.density, in.sounds = r.Noise.Density, 1
			return []action.Flag{
				action.OneOf("density", "PLACE", &in.density, action.Names(r.Noise.Densities, r.pack), i18n.Text{EN: "where the noise is made", FR: "le lieu du bruit"}).Also("densite"),
				action.Between("sounds", &in.sounds, 1, mostSounds, i18n.Text{EN: "the noisy attacks made", FR: "le nombre d'attaques bruyantes"}).Also("bruits"),
				action.Switch("indoors", &in.indoors, i18n.Text{EN: "inside a building", FR: "dans un bâtiment"}).Also("interieur"),
				action.Switch("chainsaw", &in.chainsaw, i18n.Text{EN: "the noise is a chainsaw's", FR: "c'est le bruit d'une tronçonneuse"}).Also("tronconneuse"),
			}
		},
		Prepare: func(in *racket, _ []string) error {
			if in.die = r.Noise.Densities[in.density]; in.indoors {
				in.die = r.Noise.muffled(in.die)
			}
			if in.draws = r.Noise.Draws; in.chainsaw {
				in.draws = r.Noise.Chainsaw
			}
			return nil
		},
		Resolve: (*racket).resolve,
		Keys: func(*racket) []action.Key[run] {
			return []action.Key[run]{action.OutcomeKey(echoes, echo), action.IntKey("zombies", func(out *run) int { return out.End.zombies })}
		},
		Tell: func(in *racket, out *run) []action.Block {
			var faces []string
			for _, face := range out.Log {
				faces = append(faces, dice.Show(in.die, face))
			}
			verdict := action.Verdict(echoes[echo(out)], i18n.Raw(strings.Join(faces, ", ")))
			return append([]action.Block{verdict}, test.RowIf(out.End.zombies > 0, arriving.Of(out.End.zombies))...)
		},
	}
}

// chameleonAction is the CHA test of someone treated to pass for a zombie (COC p. 105).
func (r *Rules) chameleonAction() action.Action {
	type conduct struct{ noisy, busy, brushing bool }
	c := &r.Chameleon
	return test.Graded(guises, test.Passes, test.Variant[conduct, int]{
		Info: action.Info{
			Name: "chameleon", Aliases: []string{"cameleon"}, Examples: []string{"--mod 1 --busy"},
			Summary: i18n.Text{EN: "Test CHA to pass for a zombie, once treated", FR: "Test de CHA pour passer pour un zombie, sous traitement"},
		},
		Flags: func(in *conduct, _ *test.Input) []action.Flag {
			return []action.Flag{
				action.Switch("noisy", &in.noisy, i18n.Text{EN: "making a noise", FR: "en faisant du bruit"}).Also("bruyant"),
				action.Switch("busy", &in.busy, i18n.Text{EN: "doing more than shuffle along", FR: "en faisant autre chose qu'errer"}).Also("actif"),
				action.Switch("brushing", &in.brushing, i18n.Text{EN: "brushing past a zombie", FR: "en frôlant un zombie"}).Also("frole"),
			}
		},
		Prepare: func(in *conduct, t *test.Input) error {
			t.Settle(c.Difficulty + action.Terms{}.If(in.noisy, c.Noisy, nil).If(in.busy, c.Busy, nil).If(in.brushing, c.Brushing, nil).Sum())
			return nil
		},
	}).On(r.tests)
}
