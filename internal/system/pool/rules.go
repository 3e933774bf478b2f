// Package pool is the system of Cthulhu Dark: a small pool of dice, one of
// which is the investigator's madness.
package pool

import (
	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/pool/character"
)

// System lists the system's modules.
func System() action.System {
	return action.NewSystem("pool", func() []action.Module {
		return []action.Module{action.NewCharacters("pool", (*Rules).actions, occupations)}
	})
}

// Rules are the pack's numbers.
type Rules struct {
	Pool struct {
		Die     int `yaml:"die" min:"2" max:"100"`
		Glimpse int `yaml:"glimpse" min:"1"` // the grade that sees too much
	} `yaml:"pool"`
	Madness struct {
		Start        int  `yaml:"start" min:"1" max:"99"`
		Limit        int  `yaml:"limit" min:"2" max:"100"`
		Step         int  `yaml:"step" min:"1"`
		OnTie        bool `yaml:"on_tie"`
		SuppressFrom int  `yaml:"suppress_from" min:"1"`
	} `yaml:"madness"`
	Investigators struct {
		Names []string `yaml:"names,omitempty"` // for one who is given none
	} `yaml:"investigators,omitempty"`

	action.Bare // it has no stock of characters, and no turn order
	pack        *pack.Pack
	reader      character.Reader
}

var (
	belowLimit = i18n.Text{EN: "must be below madness.limit (%d)", FR: "doit rester sous madness.limit (%d)"}
	offTheDie  = i18n.Text{
		EN: "must be a face of pool.die, from 1 to %d",
		FR: "doit être une face de pool.die, de 1 à %d",
	}
)

// Complete checks the rules against each other.
func (r *Rules) Complete(p *pack.Pack) error {
	r.pack = p
	r.reader.Usual = character.Profile{Start: r.Madness.Start, Limit: r.Madness.Limit}
	switch {
	case r.Madness.Start >= r.Madness.Limit:
		return p.Fault("madness.start", belowLimit.With(r.Madness.Limit))
	case r.Madness.SuppressFrom >= r.Madness.Limit:
		return p.Fault("madness.suppress_from", belowLimit.With(r.Madness.Limit))
	case r.Pool.Glimpse > r.Pool.Die:
		return p.Fault("pool.glimpse", offTheDie.With(r.Pool.Die))
	}
	return nil
}

func (r *Rules) actions() []action.Action {
	return []action.Action{
		r.actAction(), r.rerollAction(), r.madnessAction(), r.suppressAction(),
		r.cooperateAction(), r.competeAction(), r.characterAction(),
	}
}

// The dice of a pool, in the order rolled.
const (
	humanDie = iota
	occupationDie
	madnessDie
	poolSize
)

// purposes names an investigator's dice.
type purposes struct {
	pool        [poolSize]dice.Purpose
	madnessRoll dice.Purpose
}

func purposesOf(owner string) *purposes {
	return &purposes{
		pool: [poolSize]dice.Purpose{
			humanDie:      {ID: "human", Name: i18n.Text{EN: "human", FR: "humain"}, Owner: owner},
			occupationDie: {ID: "occupation", Name: i18n.Text{EN: "occupation", FR: "métier"}, Owner: owner},
			madnessDie:    {ID: "madness", Name: i18n.Text{EN: "madness", FR: "Folie"}, Owner: owner},
		},
		madnessRoll: dice.Purpose{ID: "madness-roll", Name: i18n.Text{EN: "madness roll", FR: "jet de Folie"}, Owner: owner},
	}
}

var forFailure = dice.Purpose{ID: "failure", Name: i18n.Text{EN: "failure die", FR: "dé d'échec"}}
