// Package power runs the active part of COC's abilities, and what they do as a turn starts.
package power

import (
	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/system/d20/harm"
)

// Section is the key of the pack's rules that brings the module.
const Section = "powers"

// Rules are the pack's numbers for powers.
type Rules struct {
	harm   *harm.Rules
	credit *Credit // nil if no genre gives any
}

// Complete finds the rules of damage, and a genre's credit.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	if r.harm, err = action.Load[harm.Rules](p); err != nil {
		return err
	}
	credits, err := action.Hooks[Credit](p)
	if len(credits) > 0 {
		r.credit = &credits[0]
	}
	return err
}

// Module declares powers.
func Module() action.Module {
	return action.NewModule(Section, func(r *Rules) []action.Action { return []action.Action{r.powerAction()} })
}

// SpellsExplode reports whether a spell's dice do.
func (r *Rules) SpellsExplode() bool { return r.harm.Powers.SpellsExplode }
