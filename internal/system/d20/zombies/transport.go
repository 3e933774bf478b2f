package zombies

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// Transport is what its points buy: distance, repairs and firebombs (COC pp. 111, 114).
type Transport struct {
	KM    int `yaml:"km" min:"1"`
	Least int `yaml:"least" min:"1"`           // the points for that distance, if FOR is lower
	Rough int `yaml:"rough" min:"1" max:"100"` // divides it

	// The rest is read by rolls.yaml.
	Place  string         `yaml:"place"`
	Places map[string]int `yaml:"places"` // the difficulty of a repair in each
	Repair struct {
		Cost  int              `yaml:"cost" min:"0"`
		Heals notation.Written `yaml:"heals"`
		Takes clock.Duration   `yaml:"takes"`
	} `yaml:"repair"`
	Molotov struct {
		Cost       int `yaml:"cost" min:"0"`
		Difficulty int `yaml:"difficulty"`
		Passed     int `yaml:"passed" min:"0"`
		Failed     int `yaml:"failed" min:"0"`
	} `yaml:"molotov"`
}

var (
	journeys = []report.Word{
		{ID: "stranded", Name: i18n.Text{EN: "Out of fuel", FR: "Panne sèche"}, Tone: report.Bad},
		{ID: "arrived", Name: i18n.Text{EN: "Arrived", FR: "À destination"}, Tone: report.Good},
	}
	driven = i18n.Text{EN: "%d km of %d", FR: "%d km sur %d"}
)

type trip struct {
	stock
	vehicle, own       catalogue.Item[gear.Vehicle]
	km, strength       int
	rough, hasStrength bool
}

type leg struct{ km, spent int }

// drive burns whole points, and goes as far as they last.
func (t *Transport) drive(in *trip) leg {
	thirst := max(in.strength, t.Least)
	if in.rough {
		thirst *= t.Rough
	}
	if cost := genre.DivideUp(in.km*thirst, t.KM); !in.Lacks(cost) {
		return leg{in.km, cost}
	}
	return leg{in.Left * t.KM / thirst, in.Left}
}

func (r *Rules) fuelAction() action.Action {
	end := func(in *trip, out *leg) int { return report.BoolOf(out.km == in.km).Int }
	sheets := people.Sheets[trip, leg]{
		FromActor: func(in *trip, a *character.Actor) {
			in.Hold(a.Left(transport.reserve()))
			in.own = a.Vehicle
		},
		Record: func(_ *trip, out *leg, after *people.After) { after.Gain(transport.reserve(), -out.spent) },
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[trip, leg]{
		Info: action.Info{
			Name: "fuel", Aliases: []string{"carburant", "rouler"},
			Examples: []string{"--vehicle 4x4 --km 100", "--vehicle-for 1 --km 250 --rough --transport 3"},
			Summary:  i18n.Text{EN: "Spend transport on a drive", FR: "Dépense des points de transport pour un trajet"},
		},
		Flags: func(in *trip) []args.Flag {
			in.km = r.Transport.KM
			return []args.Flag{
				gear.Vehicles.Into(r.pack, "vehicle", &in.vehicle, i18n.Text{
					EN: "a vehicle, from the catalogue vehicles",
					FR: "un véhicule, du catalogue vehicles",
				}),
				args.Number("vehicle-for", &in.strength, i18n.Text{
					EN: "its FOR modifier, in place of --vehicle",
					FR: "son Mod. de FOR, à la place de --vehicle",
				}).Noting(&in.hasStrength),
				args.Between("km", &in.km, 1, args.Largest, i18n.Text{EN: "the distance", FR: "la distance"}),
				args.Switch("rough", &in.rough, i18n.Text{
					EN: "on a bad track, or in mountains",
					FR: "sur une mauvaise piste, ou en montagne",
				}).Also("piste"),
				in.flag(transport),
			}
		},
		Prepare: func(in *trip, _ []string) error {
			if in.vehicle.Entry == nil && !in.hasStrength {
				in.vehicle = in.own
			}
			named := in.vehicle.Entry != nil
			if named {
				in.strength = in.vehicle.Value.Strength
			}
			return cmp.Or(
				args.If(named && in.hasStrength, args.Clash("vehicle", "vehicle-for")),
				args.If(!named && !in.hasStrength, args.Required("--vehicle / --vehicle-for")),
			)
		},
		Resolve: func(in *trip, _ dice.Roller) leg { return r.Transport.drive(in) },
		Keys: func(in *trip) []report.Key[leg] {
			return []report.Key[leg]{
				report.OutcomeKey(journeys, func(out *leg) int { return end(in, out) }),
				report.IntKey("km", func(out *leg) int { return out.km }), genre.SpentKey(func(out *leg) int { return out.spent }),
			}
		},
		Tell: func(in *trip, out *leg) []report.Block {
			return []report.Block{
				report.Verdict(journeys[end(in, out)], driven.With(out.km, in.km)),
				report.Note(paid.With(resources[transport].Name, out.spent)),
			}
		},
	})
}
