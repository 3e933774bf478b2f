// Package defi holds COC's défis: duels of secret bids over a gauge.
package defi

import (
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/vehicle"
)

// Rules are the pack's numbers for every kind of défi.
type Rules struct {
	Defi struct {
		Gauge    int   `yaml:"gauge" min:"1" max:"60"`
		Dice     []int `yaml:"dice" min:"1" max:"100"`
		Die      int   `yaml:"die"`
		TableDie int   `yaml:"table_die" min:"1"`
		Accident struct {
			// The highest natural that is an accident: with a bid above 1, and
			// with the die's top bid.
			Natural int `yaml:"natural" min:"0"`
			TopBid  int `yaml:"top_bid" min:"0"`
		} `yaml:"accident"`
		Stress   int `yaml:"stress" min:"0" max:"10"` // risk penalties after an incident
		Shortcut struct {
			Risk  int `yaml:"risk" min:"0" max:"10"`
			Times int `yaml:"times" min:"1" max:"100"`
		} `yaml:"shortcut"`
		Prepare struct {
			Bonus int `yaml:"bonus"`
			Move  int `yaml:"move" min:"0"`
		} `yaml:"prepare"`
		Push struct {
			Accident int `yaml:"accident" min:"0"`
		} `yaml:"push"`
		Bluff struct {
			Move    int `yaml:"move" min:"0"`
			Exposed int `yaml:"exposed" min:"0"`
		} `yaml:"bluff"`
		Pilot struct {
			Evades   int `yaml:"evades" min:"1"` // the rank that softens accidents
			TableDie int `yaml:"table_die" min:"1"`
			Bonus    int `yaml:"bonus"`
			Spares   int `yaml:"spares" min:"1"` // the rank that halves damage
			HP       int `yaml:"hp" min:"0"`
		} `yaml:"pilot"`
	} `yaml:"defi"`

	vehicles *vehicle.Rules
	tests    *checks.Rules
	rung     int // of the usual die, in Dice
}

var (
	unsortedDice = i18n.Text{
		EN: "must go from the smallest die up",
		FR: "doit aller du plus petit dé au plus grand",
	}
	strayDie = i18n.Text{
		EN: "must be one of defi.dice, %v",
		FR: "doit figurer dans defi.dice, %v",
	}
)

// Complete checks the risk dice, and finds the rules that défis call on.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if !slices.IsSorted(r.Defi.Dice) {
		return p.Fault("defi.dice", unsortedDice)
	}
	r.rung = slices.Index(r.Defi.Dice, r.Defi.Die)
	if r.rung < 0 {
		return p.Fault("defi.die", strayDie.With(r.Defi.Dice))
	}
	if r.vehicles, err = action.Load[vehicle.Rules](p); err != nil {
		return err
	}
	r.tests = r.vehicles.Tests
	return nil
}

// Module declares the défis.
func Module() action.Module {
	return action.NewModule("defi", func(r *Rules) []action.Action { return []action.Action{r.defiAction()} }, kindList).
		Extending(checks.Naturals(checks.Bottom, "defi.accident.natural", "defi.accident.top_bid", "defi.push.accident"))
}
