// Package harm holds COC's damage and wounds, whatever deals them.
package harm

import (
	"alea/internal/action"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
)

// Rules are the pack's numbers for damage.
type Rules struct {
	Damage struct {
		Explode     bool       `yaml:"explode"`
		Minimum     int        `yaml:"minimum" min:"0"`
		Critical    Critical   `yaml:"critical"`
		ArmourStops gear.Cover `yaml:"armour_stops,omitempty"`
		ArmourWear  int        `yaml:"armour_wear" min:"0"`
	} `yaml:"damage"`
	Wounds struct {
		Difficulty    int              `yaml:"difficulty"`
		Minutes       notation.Written `yaml:"minutes"`
		CreatureScore int              `yaml:"creature_score"`
		OnlyAtZero    bool             `yaml:"only_at_zero,omitempty"` // nothing else is a serious wound
		// Scars is the reserve that a scarring blow fills.
		Scars character.Reserve `yaml:"scars,omitempty"`
	} `yaml:"wounds" shared:"true"`
	Severe struct {
		Enabled         bool             `yaml:"enabled"`
		DeathDifficulty int              `yaml:"death_difficulty"`
		RestDifficulty  int              `yaml:"rest_difficulty"`
		RestLoss        notation.Written `yaml:"rest_loss"`
		RetryBonus      int              `yaml:"retry_bonus"`
	} `yaml:"severe_wounds"`
	Powers struct {
		SpellsExplode bool `yaml:"spells_explode"`
	} `yaml:"powers,omitempty"`

	Tests *checks.Rules

	natures []Nature
	sequels []Sequel
}

// Complete finds the rules of tests, which wounds call for, and what its genres add.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.Tests, err = action.Load[checks.Rules](p); err != nil {
		return err
	}
	if r.natures, err = action.Hooks[Nature](p); err != nil {
		return err
	}
	r.sequels, err = action.Hooks[Sequel](p)
	return err
}

// Module declares damage.
func Module() action.Module {
	actions := func(r *Rules) []action.Action { return []action.Action{r.damageAction().Action()} }
	return action.NewModule("damage", actions, gear.Armours, gear.Types).Extending(action.Extend(afterTest))
}
