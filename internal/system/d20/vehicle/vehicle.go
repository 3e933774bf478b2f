package vehicle

import (
	"slices"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Trait is a rule that applies to a vehicle.
type Trait int

// The traits.
const (
	TwoWheels Trait = iota
	OffRoad
	Flying
	Slow // an aircraft that does not outrun the ground
)

var traits = []report.Word{
	TwoWheels: {ID: "two-wheels", Name: i18n.Text{EN: "two wheels", FR: "deux roues"}},
	OffRoad:   {ID: "off-road", Name: i18n.Text{EN: "off-road", FR: "tout terrain"}},
	Flying:    {ID: "flying", Name: i18n.Text{EN: "flying", FR: "volant"}},
	Slow:      {ID: "slow", Name: i18n.Text{EN: "slow", FR: "lent"}},
}

// UnmarshalText reads a trait from a pack.
func (t *Trait) UnmarshalText(text []byte) error { return report.ParseWord(traits, string(text), t) }

// Vehicle is an entry of the catalogue (COC pp. 45-50).
type Vehicle struct {
	Name     pack.Name `yaml:"name,omitempty"`
	Strength int       `yaml:"strength,omitempty"`
	Agility  int       `yaml:"agility"`
	DEF      int       `yaml:"def"`
	HP       int       `yaml:"hp" min:"1"`
	DR       int       `yaml:"dr,omitempty" min:"0"`
	Traits   []Trait   `yaml:"traits,omitempty"`
	Weapons  []string  `yaml:"weapons,omitempty"`
	Price    int       `yaml:"price,omitempty" min:"0" max:"1000000000"`
}

// Is reports whether the vehicle has a trait.
func (v *Vehicle) Is(trait Trait) bool { return slices.Contains(v.Traits, trait) }

// List is the catalogue of vehicles.
var List = &catalogue.Of[Vehicle]{
	ID:    "vehicles",
	Names: func(v *Vehicle) pack.Name { return v.Name },
	Headings: []i18n.Text{
		{EN: "FOR", FR: "FOR"}, {EN: "AGI", FR: "AGI"}, {EN: "DEF", FR: "DEF"},
		{EN: "HP", FR: "PV"}, {EN: "DR", FR: "RD"}, {EN: "$", FR: "$"},
	},
	Row: func(v *Vehicle) (figures, remarks []i18n.Phrase) {
		for _, trait := range v.Traits {
			remarks = append(remarks, traits[trait].Name)
		}
		for _, weapon := range v.Weapons {
			remarks = append(remarks, i18n.Raw(weapon))
		}
		strength := report.Say(v.Strength)
		if v.Is(Flying) {
			strength = catalogue.Figure(v.Strength)
		}
		return []i18n.Phrase{
			strength, report.Say(v.Agility), report.Say(v.DEF), report.Say(v.HP), catalogue.Figure(v.DR), catalogue.Figure(v.Price),
		}, remarks
	},
}

var (
	fromAgility = i18n.Text{EN: "AGI", FR: "AGI"}
	offRoadHelp = i18n.Text{
		EN: "away from roads, where some vehicles gain AGI",
		FR: "hors des routes, où certains véhicules gagnent en AGI",
	}
)

// Ride is someone's vehicle, which may be unnamed.
type Ride struct {
	catalogue.Item[Vehicle]
	Pillion bool
	Hull    Hull
	Gadgets
}

// Fit gives the vehicle the fittings of its driver's abilities.
func (ride *Ride) Fit(d *character.Declared) { ride.Hull, ride.Gadgets = HullOf(d), GadgetsOf(d) }

// Figures returns the fitted vehicle, or a plain one with no figures if none is named.
func (ride *Ride) Figures() *Vehicle {
	if ride.Entry == nil {
		return ride.Hull.On(nil)
	}
	return ride.Hull.On(ride.Value)
}

// OffRoadFlag declares --off-road.
func OffRoadFlag(on *bool) args.Flag {
	return args.Switch("off-road", on, offRoadHelp)
}

// Agility is what a vehicle adds to its driver's tests (COC pp. 47, 50).
func (r *Rules) Agility(ride *Ride, offRoad bool) report.Term {
	v := ride.Figures()
	agility := v.Agility
	if offRoad && v.Is(OffRoad) {
		agility *= r.Vehicles.OffRoad
	}
	if ride.Pillion && v.Is(TwoWheels) {
		agility += r.Vehicles.Pillion
	}
	return report.Term{Value: agility, Source: fromAgility}
}
