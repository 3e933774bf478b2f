// Package vehicle holds COC's vehicles: their figures, and what happens at
// their controls.
package vehicle

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
)

// Rules are the pack's numbers for vehicles.
type Rules struct {
	Vehicles struct {
		Pillion int          `yaml:"pillion"`
		OffRoad int          `yaml:"off_road" min:"1" max:"100"`
		Bands   map[Band]int `yaml:"bands" min:"1"` // the most metres of each
		Shots   struct {
			// A band that is missing is out of reach.
			Personal map[Band]int `yaml:"personal"`
			Mounted  map[Band]int `yaml:"mounted"`
			Occupant int          `yaml:"occupant"`
			Driving  int          `yaml:"driving"`
		} `yaml:"shots"`
		Crash     Smash `yaml:"crash"`
		SlowCrash Smash `yaml:"slow_crash"`
		AirCrash  Smash `yaml:"air_crash"`
		// Control is the difficulty of saving an aircraft, or stopping a wreck.
		Control  int `yaml:"control"`
		Crippled int `yaml:"crippled"` // an aircraft that has crashed
		Ramming  struct {
			Damage      notation.Written `yaml:"damage"`
			Recoil      notation.Written `yaml:"recoil"`
			LightRecoil notation.Written `yaml:"light_recoil"`
			Difficulty  int              `yaml:"difficulty"`
		} `yaml:"ram"`
		Weave struct {
			Difficulty int `yaml:"difficulty"`
			DEF        int `yaml:"def"`
		} `yaml:"weave"`
		Leap struct {
			Difficulty int              `yaml:"difficulty"`
			Damage     notation.Written `yaml:"damage"`
		} `yaml:"leap"`
		Fittings Fittings `yaml:"fittings"`
	} `yaml:"vehicles"`

	Harm  *harm.Rules
	Tests *checks.Rules
}

// Smash is the damage of a crash.
type Smash struct {
	Vehicle notation.Written `yaml:"vehicle"`
	People  notation.Written `yaml:"people"`
}

// Band is how far apart two vehicles are.
type Band int

// The bands, nearest first (COC p. 47).
const (
	Contact Band = iota
	Near
	Far
	Limit
)

// Bands are the words of each Band.
var Bands = []report.Word{
	Contact: {ID: "contact", Name: i18n.Text{EN: "contact", FR: "contact"}},
	Near:    {ID: "near", Name: i18n.Text{EN: "near", FR: "proche"}},
	Far:     {ID: "far", Name: i18n.Text{EN: "far", FR: "éloigné"}},
	Limit:   {ID: "limit", Name: i18n.Text{EN: "limit", FR: "limite"}},
}

// UnmarshalText reads a band from a pack.
func (b *Band) UnmarshalText(text []byte) error { return report.ParseWord(Bands, string(text), b) }

// Complete finds the rules of damage and of tests.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.Harm, err = action.Load[harm.Rules](p); err != nil {
		return err
	}
	r.Tests = r.Harm.Tests
	return nil
}

// Module declares the vehicles.
func Module() action.Module {
	return action.NewModule("vehicles", func(r *Rules) []action.Action { return []action.Action{r.leapAction()} }, gear.Vehicles)
}
