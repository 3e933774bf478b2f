package zombies

import (
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/people"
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

	echoes = []report.Word{
		{ID: "heard", Name: i18n.Text{EN: "Heard", FR: "Bruit entendu"}, Tone: report.Bad},
		{ID: "unheard", Name: i18n.Text{EN: "Unheard", FR: "Rien ne vient"}, Tone: report.Good},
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
			return listening{s.done + 1, s.zombies + report.BoolOf(face <= in.draws).Int}, face
		},
	}.Play(roll)
}

func (r *Rules) noiseAction() action.Action {
	type run = contest.Run[listening, int]
	echo := func(out *run) int { return report.BoolOf(out.End.zombies == 0).Int }
	return people.Simple(r.tests.Basics, people.Sheets[racket, run]{}, &action.Spec[racket, run]{
		Info: action.Info{
			Name: "noise", Aliases: []string{"bruit"},
			Examples: []string{"--density countryside --indoors", "--density downtown --sounds 3 --odds --of zombies"},
			Summary:  i18n.Text{EN: "See whether a noise draws zombies", FR: "Lance le dé de bruit, qui attire les zombies"},
		},
		Flags: func(in *racket) []args.Flag {
			in.density, in.sounds = r.Noise.Density, 1
			return []args.Flag{
				args.OneOf("density", "PLACE", &in.density, args.Names(r.Noise.Densities, r.pack), i18n.Text{
					EN: "where the noise is made",
					FR: "le lieu du bruit",
				}),
				args.Between("sounds", &in.sounds, 1, mostSounds, i18n.Text{
					EN: "the noisy attacks made",
					FR: "le nombre d'attaques bruyantes",
				}),
				args.Switch("indoors", &in.indoors, i18n.Text{EN: "inside a building", FR: "dans un bâtiment"}),
				args.Switch("chainsaw", &in.chainsaw, i18n.Text{EN: "the noise is a chainsaw's", FR: "c'est le bruit d'une tronçonneuse"}),
			}
		},
		Prepare: func(in *racket, _ []string) error {
			in.die = r.Noise.Densities[in.density]
			if in.indoors {
				in.die = r.Noise.muffled(in.die)
			}
			in.draws = r.Noise.Draws
			if in.chainsaw {
				in.draws = r.Noise.Chainsaw
			}
			return nil
		},
		Resolve: (*racket).resolve,
		Keys: func(*racket) []report.Key[run] {
			return []report.Key[run]{
				report.OutcomeKey(echoes, echo),
				report.IntKey("zombies", func(out *run) int { return out.End.zombies }),
			}
		},
		Tell: func(in *racket, out *run) []report.Block {
			var faces []string
			for _, face := range out.Log {
				faces = append(faces, dice.Show(in.die, face))
			}
			verdict := report.Verdict(echoes[echo(out)], i18n.Raw(strings.Join(faces, ", ")))
			return append([]report.Block{verdict}, report.RowIf(out.End.zombies > 0, arriving.Of(out.End.zombies))...)
		},
	})
}
