// Package chase holds COC's chases: on foot, and in vehicles by the simple or
// the full rules.
package chase

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/vehicle"
)

// Rules are the pack's numbers for chases.
type Rules struct {
	Chase struct {
		Foot struct {
			Step   int `yaml:"step" min:"0"` // the metres of any lead
			Wide   int `yaml:"wide" min:"1"` // the lead that earns an action
			Move   int `yaml:"move" min:"0"`
			Tiring int `yaml:"tiring" min:"1" max:"1000"` // the first round of CON tests
		} `yaml:"foot"`
		Speeds map[string]int `yaml:"speeds"`
		// Unless gives, for a speed, the one that replaces it.
		Unless map[string]string `yaml:"unless"`
		// Sizes gives, for a speed, the size from which a creature has it, in steps from a person's.
		Sizes  map[string]int `yaml:"sizes,omitempty"`
		Simple struct {
			Paces    map[int]int      `yaml:"paces" min:"0"` // the metres of each difficulty
			Faster   int              `yaml:"faster"`
			Lost     int              `yaml:"lost" min:"0"`
			Damage   notation.Written `yaml:"damage"`
			WreckDie int              `yaml:"wreck_die" min:"1"`
			Wrecked  int              `yaml:"wrecked" min:"0"`
			Slower   int              `yaml:"slower"`
			Hold     int              `yaml:"hold"`
			Heavier  int              `yaml:"heavier"`
		} `yaml:"simple"`
		Within        int  `yaml:"within" min:"0"`
		MostBands     int  `yaml:"most_bands" min:"1"`
		Outrun        int  `yaml:"outrun" min:"0"`
		CrashOnMargin bool `yaml:"crash_on_margin"`
	} `yaml:"chase"`

	road  *vehicle.Rules
	tests *checks.Rules
}

var (
	noPace = i18n.Text{
		EN: "needs at least one difficulty, with its metres",
		FR: "demande au moins une difficulté, avec ses mètres",
	}
	unknownSpeed = i18n.Text{
		EN: "%q is not under chase.speeds; add it, or name another",
		FR: "« %s » ne figure pas sous chase.speeds ; ajoutez-le, ou nommez-en un autre",
	}
)

// Complete checks the rules, and finds those of vehicles.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if len(r.Chase.Simple.Paces) == 0 {
		return p.Fault("chase.simple.paces", noPace)
	}
	for speed, other := range r.Chase.Unless {
		r.Chase.Unless[speed] = i18n.Fold(other)
		if _, known := r.Chase.Speeds[i18n.Fold(other)]; !known {
			return p.Fault("chase.unless."+speed, unknownSpeed.With(other))
		}
	}
	if r.road, err = action.Load[vehicle.Rules](p); err != nil {
		return err
	}
	r.tests = r.road.Tests
	return nil
}

// Module declares the chases.
func Module() action.Module {
	return action.NewModule("chase", func(r *Rules) []action.Action { return []action.Action{r.chaseAction()} })
}
