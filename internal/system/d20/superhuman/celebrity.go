package superhuman

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// rescue is what saving a whole place is worth.
type rescue struct {
	Points int `yaml:"points" min:"0"`
	Raises int `yaml:"raises,omitempty" min:"0"` // the most, for good
}

var (
	celebrityTitle = i18n.Text{EN: "celebrity", FR: "célébrité"}
	earned         = i18n.Text{EN: "Celebrity +%d", FR: "Célébrité +%d"}
	mostRaised     = i18n.Text{
		EN: "the most rises by %d for good: add sauveur-du-monde to the sheet's abilities",
		FR: "le maximum gagne %d pour de bon : ajoutez sauveur-du-monde aux capacités de la fiche",
	}
)

type fame struct {
	lives, held, most int
	hasMost           bool
	place             string
}

// worth reads the table of lives saved (COC p. 222).
func (r *Rules) worth(in *fame) rescue {
	if in.place != "" {
		return r.Celebrity.Places[in.place]
	}
	row := 0
	for from := range r.Celebrity.Lives {
		if from <= in.lives {
			row = max(row, from)
		}
	}
	return rescue{Points: r.Celebrity.Lives[row]}
}

func (in *fame) after(deed *rescue) int {
	if in.hasMost {
		return max(in.held, min(in.held+deed.Points, in.most))
	}
	return in.held + deed.Points
}

func (r *Rules) rescueAction() action.Action {
	sheets := people.Sheets[fame, rescue]{
		FromActor: func(in *fame, a *character.Actor) { in.held, in.most, in.hasMost = a.Luck, a.LuckMax, true },
		Record:    func(in *fame, out *rescue, after *people.After) { after.Actor.SetLuck(in.after(out)) },
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[fame, rescue]{
		Info: action.Info{
			Name: "lives-saved", Aliases: []string{"vies-sauvees"},
			Examples: []string{"--lives 30", "--place ville --celebrity 1 --celebrity-max 6"},
			Summary:  i18n.Text{EN: "Regain a superhero's celebrity", FR: "Rend des points de célébrité à un superhéros"},
		},
		Flags: func(in *fame) []args.Flag {
			return []args.Flag{
				args.Between("lives", &in.lives, 1, args.Largest, i18n.Text{
					EN: "the lives saved at one stroke",
					FR: "les vies sauvées d'un coup",
				}),
				args.OneOf("place", "PLACE", &in.place, args.Names(r.Celebrity.Places, r.pack), i18n.Text{
					EN: "the whole place saved",
					FR: "le lieu sauvé tout entier",
				}),
				args.Count("celebrity", &in.held, i18n.Text{EN: "the celebrity points held", FR: "les points de célébrité en réserve"}),
				args.Count("celebrity-max", &in.most, i18n.Text{EN: "the most that can be held", FR: "leur maximum"}).Noting(&in.hasMost),
			}
		},
		Prepare: func(in *fame, _ []string) error {
			return cmp.Or(
				args.If(in.lives == 0 && in.place == "", args.Required("--lives / --place")),
				args.If(in.lives > 0 && in.place != "", args.Clash("lives", "place")),
			)
		},
		Resolve: func(in *fame, _ dice.Roller) rescue { return r.worth(in) },
		Keys: func(in *fame) []report.Key[rescue] {
			return []report.Key[rescue]{
				report.IntKey("earned", func(out *rescue) int { return out.Points }).InFrench("points gagnés").AsMain(),
				report.IntKey("celebrity", in.after).InFrench("célébrité"),
				report.IntKey("raised", func(out *rescue) int { return out.Raises }).InFrench("hausse du maximum"),
			}
		},
		Tell: func(in *fame, out *rescue) []report.Block {
			word := report.Word{Name: earned.With(out.Points).Text(), Tone: report.Good}
			verdict := report.Verdict(word, genre.Moves.With(celebrityTitle, in.held, in.after(out)))
			return append([]report.Block{verdict}, report.RowIf(out.Raises > 0, mostRaised.With(out.Raises))...)
		},
	})
}
