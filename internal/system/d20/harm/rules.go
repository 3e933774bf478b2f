// Package harm holds COC's damage and wounds, whatever deals them.
package harm

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/test"
)

// Rules are the pack's numbers for damage.
type Rules struct {
	Damage struct {
		Explode    bool `yaml:"explode"`
		Minimum    int  `yaml:"minimum" min:"0"`
		Critical   int  `yaml:"critical" min:"1" max:"100"`
		ArmourWear int  `yaml:"armour_wear" min:"0"`
	} `yaml:"damage"`
	Wounds struct {
		Difficulty    int              `yaml:"difficulty"`
		Minutes       notation.Written `yaml:"minutes"`
		CreatureScore int              `yaml:"creature_score"`
		OnlyAtZero    bool             `yaml:"only_at_zero,omitempty"` // nothing else is a serious wound
		Superheroes   *superheroes     `yaml:"superheroes,omitempty"`
	} `yaml:"wounds"`
	Severe struct {
		Enabled         bool             `yaml:"enabled"`
		DeathDifficulty int              `yaml:"death_difficulty"`
		RestDifficulty  int              `yaml:"rest_difficulty"`
		RestLoss        notation.Written `yaml:"rest_loss"`
		RetryBonus      int              `yaml:"retry_bonus"`
	} `yaml:"severe_wounds"`

	Tests *test.Rules
}

// Complete finds the rules of tests, which wounds call for.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	r.Tests, err = action.Load[test.Rules](p)
	return err
}

// Module declares damage.
func Module() action.Module {
	return action.NewModule("damage", func(r *Rules) []action.Action { return []action.Action{r.damageAction()} }, ArmourList)
}

// Armour is something worn (COC p. 32).
type Armour struct {
	Name pack.Name `yaml:"name,omitempty"`
	DEF  int       `yaml:"def" min:"0"`
	// DR counts against firearms only, and not on a critical.
	DR int `yaml:"dr,omitempty" min:"0"`
	// FirearmLoss is how much of its DEF is worth nothing against firearms.
	FirearmLoss int `yaml:"firearm_loss,omitempty" min:"0"`
	Price       int `yaml:"price,omitempty" min:"0"`
}

var (
	againstFirearms = i18n.Text{EN: "DEF +%d against firearms", FR: "DEF +%d contre les armes à feu"}
	onlyFirearms    = i18n.Text{EN: "DR against firearms", FR: "RD contre les armes à feu"}

	// ArmourList is the catalogue of armours.
	ArmourList = &action.Catalogue[Armour]{
		ID:       "armours",
		Names:    func(a *Armour) pack.Name { return a.Name },
		Headings: []i18n.Text{{EN: "DEF", FR: "DEF"}, {EN: "DR", FR: "RD"}, {EN: "$", FR: "$"}},
		Row: func(a *Armour) (figures, remarks []i18n.Phrase) {
			return []i18n.Phrase{action.Say(a.DEF), action.Figure(a.DR), action.Figure(a.Price)},
				append(i18n.If(a.DR > 0, onlyFirearms), i18n.If(a.FirearmLoss > 0, againstFirearms.With(max(0, a.DEF-a.FirearmLoss)))...)
		},
	}
)
