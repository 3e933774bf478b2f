package gear

import (
	"slices"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// VehicleTrait is a rule that applies to a vehicle.
type VehicleTrait int

// The traits of vehicles.
const (
	TwoWheels VehicleTrait = iota
	OffRoad
	Flying
	Slow // an aircraft that does not outrun the ground
)

var vehicleTraits = []report.Word{
	TwoWheels: {ID: "two-wheels", Name: i18n.Text{EN: "two wheels", FR: "deux roues"}},
	OffRoad:   {ID: "off-road", Name: i18n.Text{EN: "off-road", FR: "tout terrain"}},
	Flying:    {ID: "flying", Name: i18n.Text{EN: "flying", FR: "volant"}},
	Slow:      {ID: "slow", Name: i18n.Text{EN: "slow", FR: "lent"}},
}

// UnmarshalText reads a trait from a pack.
func (t *VehicleTrait) UnmarshalText(text []byte) error {
	return report.ParseWord(vehicleTraits, string(text), t)
}

// Vehicle is an entry of the catalogue (COC pp. 45-50).
type Vehicle struct {
	Name     pack.Name      `yaml:"name,omitempty"`
	Strength int            `yaml:"strength,omitempty"`
	Agility  int            `yaml:"agility"`
	DEF      int            `yaml:"def"`
	HP       int            `yaml:"hp" min:"1"`
	DR       int            `yaml:"dr,omitempty" min:"0"`
	Traits   []VehicleTrait `yaml:"traits,omitempty"`
	Weapons  []string       `yaml:"weapons,omitempty"`
	Price    int            `yaml:"price,omitempty" min:"0" max:"1000000000"`
}

// Is reports whether the vehicle has a trait.
func (v *Vehicle) Is(trait VehicleTrait) bool { return slices.Contains(v.Traits, trait) }

// Vehicles is the catalogue of vehicles.
var Vehicles = &catalogue.Of[Vehicle]{
	ID:    "vehicles",
	Names: func(v *Vehicle) pack.Name { return v.Name },
	Headings: []i18n.Text{
		{EN: "FOR", FR: "FOR"}, {EN: "AGI", FR: "AGI"}, {EN: "DEF", FR: "DEF"},
		{EN: "HP", FR: "PV"}, {EN: "DR", FR: "RD"}, {EN: "$", FR: "$"},
	},
	Row: func(v *Vehicle) (figures, remarks []i18n.Phrase) {
		for _, trait := range v.Traits {
			remarks = append(remarks, vehicleTraits[trait].Name)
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
