package vehicle

import (
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

var (
	fromAgility = i18n.Text{EN: "AGI", FR: "AGI"}
	offRoadHelp = i18n.Text{
		EN: "away from roads, where some vehicles gain AGI",
		FR: "hors des routes, où certains véhicules gagnent en AGI",
	}
)

// Ride is someone's vehicle, which may be unnamed.
type Ride struct {
	catalogue.Item[gear.Vehicle]
	Pillion bool
	Hull    Hull
	Gadgets
}

// Fit gives the vehicle the fittings of its driver's abilities.
func (ride *Ride) Fit(d *character.Declared) { ride.Hull, ride.Gadgets = HullOf(d), GadgetsOf(d) }

// Figures returns the fitted vehicle, or a plain one with no figures if none is named.
func (ride *Ride) Figures() *gear.Vehicle {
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
	if offRoad && v.Is(gear.OffRoad) {
		agility *= r.Vehicles.OffRoad
	}
	if ride.Pillion && v.Is(gear.TwoWheels) {
		agility += r.Vehicles.Pillion
	}
	return report.Term{Value: agility, Source: fromAgility}
}
