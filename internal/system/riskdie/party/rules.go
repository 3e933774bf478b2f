// Package party is what a game asks of LSS's characters between rolls: their cards,
// the order of their turns, and what time does to them.
package party

import (
	"reflect"

	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/creation"
	"alea/internal/system/riskdie/talent"
)

// Rules are the pack's numbers for turns.
type Rules struct {
	Sequence character.Sequence `yaml:"sequence"`

	action.Bare
	creation *creation.Rules // nil if the pack has none
	pack     *pack.Pack
}

// Module declares the characters.
func Module() action.Module {
	actions := func(r *Rules) []action.Action { return []action.Action{r.abortAction(), r.fightAction()} }
	return action.NewCharacters(character.Section, actions, talent.Talents, talent.Abilities, talent.Domains)
}

// Complete loads the rules of creation. The others wait for the first sheet, so that a
// pack which has none of them still rolls.
func (r *Rules) Complete(p *pack.Pack) (err error) {
	r.pack = p
	if p.Has(creation.Section) {
		r.creation, err = action.Load[creation.Rules](p)
	}
	return err
}

// SheetType returns the type of a sheet.
func (r *Rules) SheetType() reflect.Type { return reflect.TypeFor[character.Sheet]() }

// Vet finds the faults of the catalogues that only a sheet would meet.
func (r *Rules) Vet() []error { return talent.Vet(r.pack) }
