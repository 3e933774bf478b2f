// Package pulp holds COC's pulp chapter: recovery points, the extra uses of luck,
// minor NPCs and villains, and fantasy magic.
package pulp

import (
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
)

// Rules are the pack's numbers for pulp.
type Rules struct {
	Pulp struct {
		Recovery struct {
			Cost int            `yaml:"cost" min:"1"`
			Rest clock.Duration `yaml:"rest"`
		} `yaml:"recovery"` // read by rolls.yaml
		Ordeal struct {
			Cost  int    `yaml:"cost" min:"1"`
			First string `yaml:"first"` // the condition of someone who cannot pay
			Then  string `yaml:"then"`  // and who is already weakened
		} `yaml:"ordeal"`
		Luck struct {
			Cost      int              `yaml:"cost" min:"1"`
			Routed    notation.Written `yaml:"routed"` // minor NPCs, by a heroic success
			SparedHP  int              `yaml:"spared_hp" min:"1"`
			SparedFor clock.Duration   `yaml:"spared_for"`
			LastStand notation.Written `yaml:"last_stand"` // rounds, before CHA
			HoldOn    int              `yaml:"hold_on"`    // a difficulty, before the damage
		} `yaml:"luck"`
		Jinx struct {
			Gain    int `yaml:"gain" min:"1"`
			Cost    int `yaml:"cost" min:"1"`
			Penalty int `yaml:"penalty"`
		} `yaml:"jinx"` // read by rolls.yaml
		Brawl struct {
			Natural int              `yaml:"natural" min:"1"`
			Push    notation.Written `yaml:"push"` // metres
			Prone   string           `yaml:"prone"`
			Slowed  string           `yaml:"slowed"`
		} `yaml:"brawl"`
		Capture struct {
			Difficulty int            `yaml:"difficulty"`
			OutFor     clock.Duration `yaml:"out_for"`
		} `yaml:"capture"`
		Senseless string `yaml:"senseless"` // the condition of someone who is out for a time
		Magic     struct {
			Kind    string `yaml:"kind"`    // of the paths of magic
			Granted string `yaml:"granted"` // the one that may come with the levels
			Heroic  string `yaml:"heroic"`  // the kind of the others that do
			TopRank int    `yaml:"top_rank" min:"1"`
			PerRank int    `yaml:"per_rank" min:"0" max:"100"`
			Explode bool   `yaml:"explode"`
		} `yaml:"magic"`
		Elixirs struct {
			PerRank int            `yaml:"per_rank" min:"1" max:"100"`
			Cost    int            `yaml:"cost" min:"0" max:"100"`
			Lasts   clock.Duration `yaml:"lasts"`
		} `yaml:"elixirs"` // read by rolls.yaml
	} `yaml:"pulp"`

	pack  *pack.Pack
	harm  *harm.Rules
	tests *checks.Rules
}

// Complete finds the rules of wounds.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.harm, err = action.Load[harm.Rules](p); err == nil {
		r.pack, r.tests = p, r.harm.Tests
	}
	return err
}

// Modules declares its actions.
func Modules() []action.Module {
	return []action.Module{action.NewModule("pulp", func(r *Rules) []action.Action {
		return []action.Action{
			r.ordealAction(),
			r.heroicAction(), r.scratchAction(), r.cheatDeathAction(), r.lastStandAction(), r.holdOnAction(),
			r.takeOutAction(), r.brawlAction(), r.knockoutAction(),
			r.spellAction(),
		}
	}).Extending(
		genre.Adds(characters), checks.Naturals(checks.Top, "brawl.natural"), action.Extend(fights), action.Extend(standSequel),
		action.Extend(func(p *pack.Pack) (harm.Nature, error) { return &diehard{pack: p}, nil }),
		action.Extend(func(*pack.Pack) (harm.Nature, error) { return extra{}, nil }),
	).Rolling("coc-pulp")}
}

// always is a key that is true whatever the dice.
func always[Out any](name, french string) report.Key[Out] {
	return report.BoolKey(name, func(*Out) bool { return true }).InFrench(french)
}

// checkCondition refuses a rule that names a condition which the pack lacks.
func (r *Rules) checkCondition(key, name string) error {
	if _, err := condition.List.Find(r.pack, name); err != nil {
		return r.pack.Fault("pulp."+key, i18n.Cause(err))
	}
	return nil
}

func (r *Rules) checkSenseless() error { return r.checkCondition("senseless", r.Pulp.Senseless) }
