// Package combat holds COC's attacks, and what surrounds them in a fight.
package combat

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/vehicle"
)

// Rules are the pack's numbers for fights.
type Rules struct {
	Attack struct {
		Era          string           `yaml:"era"`
		WeakSpot     notation.Written `yaml:"weak_spot"`
		Temporary    int              `yaml:"temporary"`
		LightWeapon  int              `yaml:"light_weapon" min:"1"`
		PassiveMagic int              `yaml:"passive_magic"`
		DisarmGrip   int              `yaml:"disarm_grip"`
		Defences     map[string]int   `yaml:"defences"`
		FumbleTable  string           `yaml:"fumble_table,omitempty"`
		MisfireTable string           `yaml:"misfire_table,omitempty"`
	} `yaml:"attack"`
	Eras     map[string]Era `yaml:"eras"`
	Shooting struct {
		Ranges      []int          `yaml:"ranges"` // the modifier up to once, twice... the range
		Close       int            `yaml:"close"`
		CloseWithin int            `yaml:"close_within" min:"0"`
		Unwieldy    int            `yaml:"unwieldy"`
		AimRange    int            `yaml:"aim_range" min:"1"`
		BracedRange int            `yaml:"braced_range" min:"1"`
		SniperDice  int            `yaml:"sniper_dice" min:"0" max:"100"`
		MostCover   int            `yaml:"most_cover" min:"0"`
		Engaged     int            `yaml:"engaged"`
		Screened    int            `yaml:"screened"`
		Dim         int            `yaml:"dim"`
		ScopeInDark int            `yaml:"scope_in_dark"`
		Silencer    int            `yaml:"silencer"`
		SingleUpTo  int            `yaml:"single_up_to" min:"0"`
		RecoilRest  clock.Duration `yaml:"recoil_rest"`
		Spray       struct {
			Modifier int `yaml:"modifier"`
			Dice     int `yaml:"dice"`
			Misfire  int `yaml:"misfire" min:"0"`
		} `yaml:"spray"`
		Strength struct {
			Steadied int `yaml:"steadied"`
			Harness  int `yaml:"harness"`
			OffHand  int `yaml:"off_hand"`
		} `yaml:"strength"`
	} `yaml:"shooting"`
	Grenades struct {
		DEF        map[int]int `yaml:"def"` // by the most metres
		FromCover  int         `yaml:"from_cover"`
		Demolition int         `yaml:"demolition" min:"1" max:"100"`
	} `yaml:"grenades"`
	Stealth struct {
		Ambush int `yaml:"ambush"`
		Frisk  int `yaml:"frisk"`
	} `yaml:"stealth"`

	Harm   *harm.Rules
	road   *vehicle.Rules // nil in a pack without vehicles
	tests  *checks.Rules
	pack   *pack.Pack
	turns  *initiative.Rules
	genres []Genre
	// The pack's own tables; each is nil without one.
	fumbles, misfires *checks.Table
	testKeys          checks.KeptKeys[Result]
}

// Era is how reliable a period's firearms are (COC pp. 30, 41-42).
type Era struct {
	Misfire  int  `yaml:"misfire" min:"0"`
	Strength int  `yaml:"strength"`
	Close    bool `yaml:"close"` // its firearms gain at close range
}

// inTheDark is the condition that stands for total darkness (COC p. 41).
const inTheDark = "aveugle"

var (
	unknownEra = i18n.Text{
		EN: "%q is not under eras; add it, or name another",
		FR: "« %s » ne figure pas sous eras ; ajoutez-la, ou nommez-en une autre",
	}
	needsOne = i18n.Text{EN: "needs at least one entry", FR: "demande au moins une entrée"}
)

// Complete checks the rules against each other.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	r.Attack.Era = i18n.Fold(r.Attack.Era)
	if _, ok := r.Eras[r.Attack.Era]; !ok {
		return p.Fault("attack.era", unknownEra.With(r.Attack.Era))
	}
	if len(r.Shooting.Ranges) == 0 {
		return p.Fault("shooting.ranges", needsOne)
	}
	if len(r.Grenades.DEF) == 0 {
		return p.Fault("grenades.def", needsOne)
	}
	if r.Harm, err = action.Load[harm.Rules](p); err != nil {
		return err
	}
	if r.genres, err = action.Hooks[Genre](p); err != nil {
		return err
	}
	if r.turns, err = action.Load[initiative.Rules](p); err != nil {
		return err
	}
	if err := r.findTables(p); err != nil {
		return err
	}
	r.tests, r.pack = r.Harm.Tests, p
	if p.Has("vehicles") {
		r.road, err = action.Load[vehicle.Rules](p)
	}
	return err
}

// Module declares the fights.
func Module() action.Module {
	return action.NewModule("attack", func(r *Rules) []action.Action {
		return []action.Action{
			r.attackAction(),
			r.blastAction(),
			r.disarmAction(),
			r.surpriseAction(),
			r.initiativeAction(),
			r.concealAction(),
		}
	}, gear.Weapons).Extending(
		checks.Naturals(checks.Bottom, "eras.*.misfire", "effects.up_to"),
		checks.Naturals(checks.Top, "crit_from", "effects.natural", "sets.hits-from"),
	)
}
