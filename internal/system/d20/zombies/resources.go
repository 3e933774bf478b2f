package zombies

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// Resource is one of the three kinds of points that survivors live on.
type Resource int

const (
	nothing Resource = iota
	provisions
	ammunition
	transport
)

// resources have the ids of the pack's reserves.
var resources = []report.Word{
	nothing:    {ID: "nothing", Name: i18n.Text{EN: "nothing", FR: "rien"}},
	provisions: {ID: "provisions", Name: i18n.Text{EN: "provisions", FR: "provisions"}},
	ammunition: {ID: "ammunition", Name: i18n.Text{EN: "ammunition", FR: "munitions"}},
	transport:  {ID: "transport", Name: i18n.Text{EN: "transport", FR: "transport"}},
}

var kinds = []Resource{provisions, ammunition, transport}

// UnmarshalText reads a resource from a pack.
func (k *Resource) UnmarshalText(text []byte) error {
	err := report.ParseWord(resources[provisions:], string(text), k)
	*k += provisions
	return err
}

var (
	stockHelp = i18n.Text{EN: "the points of %s in hand", FR: "les points de %s disponibles"}
	pointsOf  = i18n.Text{EN: "%s: %d", FR: "%s : %d"}
	paid      = i18n.Text{EN: "%s spent: %d", FR: "dépense en %s : %d"}

	burdens = []report.Word{
		{ID: "overloaded", Name: i18n.Text{EN: "Too much to carry", FR: "Impossible à porter"}, Tone: report.Dire},
		{ID: "slowed", Name: i18n.Text{EN: "Slowed", FR: "Allure réduite"}, Tone: report.Bad},
		{ID: "unhindered", Name: i18n.Text{EN: "Unhindered", FR: "Sans gêne"}, Tone: report.Good},
	}
	loadOf = i18n.Text{EN: "a load of %d; slowed above %d, and %d at most", FR: "charge de %d ; ralenti au-delà de %d, et %d au plus"}
)

func (k Resource) reserve() character.Reserve { return character.Reserve(resources[k].ID) }

// stocks are the points of each resource.
type stocks [transport + 1]stock

func (all *stocks) read(a *character.Actor) {
	for _, kind := range kinds {
		all[kind].Hold(a.Left(kind.reserve()))
	}
}

// stock is the points of one resource.
type stock struct{ genre.Stock }

func (s *stock) flag(kind Resource) args.Flag {
	word := resources[kind]
	f := s.Flag(word.ID, word.Name, stockHelp.With(word.Name).Text())
	if word.Name.FR != word.ID {
		f = f.Also(word.Name.FR)
	}
	return f
}

const burden = "burden"

// laden is the condition of someone who carries too much.
const laden = "encombre"

type carrying struct {
	stocks                 stocks
	strength, items, spare int
}

// burdenAction weighs what someone carries against their FOR (COC p. 111).
func (r *Rules) burdenAction() action.Action {
	rules := &r.Supplies.Load
	limits := func(in *carrying) (free, most int) {
		return in.strength + in.spare, max(in.strength*rules.Most, in.strength+in.spare)
	}
	grade := func(in *carrying, load int) int {
		free, most := limits(in)
		return report.BoolOf(load <= most).Int + report.BoolOf(load <= free).Int
	}
	sheets := people.Sheets[carrying, int]{
		FromActor: func(in *carrying, a *character.Actor) {
			in.stocks.read(a)
			declared := a.Declares(burden)
			in.strength, in.spare = a.Score(character.FOR), declared.Setting(spareLoad, 0)
		},
		Record: func(in *carrying, load *int, after *people.After) {
			after.Lift(after.Actor, laden)
			if free, _ := limits(in); *load > free {
				after.Inflict(after.Actor, laden, character.Endless)
			}
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[carrying, int]{
		Info: action.Info{
			Name: burden, Aliases: []string{"encombrement"}, Examples: []string{"--strength 12 --provisions 5 --transport 3 --items 2"},
			Summary: i18n.Text{EN: "Weigh resources against FOR", FR: "Compare les ressources portées à la FOR"},
		},
		Flags: func(in *carrying) []args.Flag {
			return []args.Flag{
				args.Between("strength", &in.strength, 1, args.Largest, i18n.Text{EN: "the FOR score", FR: "la valeur de FOR"}),
				in.stocks[provisions].flag(provisions), in.stocks[ammunition].flag(ammunition), in.stocks[transport].flag(transport),
				args.Count("items", &in.items, i18n.Text{
					EN: "the load of weapons and other gear",
					FR: "l'encombrement des armes et autres objets",
				}),
				args.Count("spare", &in.spare, i18n.Text{
					EN: "more points carried without hindrance",
					FR: "les points en plus portés sans gêne",
				}),
			}
		},
		Prepare: func(in *carrying, _ []string) error {
			return args.If(in.strength == 0, args.Required("--strength"))
		},
		Resolve: func(in *carrying, _ dice.Roller) int {
			load := in.items
			for _, kind := range kinds {
				load += in.stocks[kind].Left * rules.Weights[kind]
			}
			return load
		},
		Keys: func(in *carrying) []report.Key[int] {
			return []report.Key[int]{
				report.IntKey("load", func(load *int) int { return *load }).InFrench("charge"),
				report.OutcomeKey(burdens, func(load *int) int { return grade(in, *load) }),
			}
		},
		Tell: func(in *carrying, load *int) []report.Block {
			free, most := limits(in)
			return []report.Block{report.Verdict(burdens[grade(in, *load)], loadOf.With(*load, free, most))}
		},
	})
}
