package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/system/d20/gear"
)

var cannotWield = i18n.Text{
	EN: "%s (%s) cannot wield the %s; leave out --weapon, or if that is wrong see game set",
	FR: "%s (%s) ne peut pas manier cette arme (%s) ; retirez --arme, ou si c'est une erreur voir game set",
}

// handless names the state in which the character holds no weapon, or is nil. One that --use names counts.
func (a *Actor) handless() i18n.Phrase {
	states := slices.Clone(a.Conditions())
	for _, wish := range a.Given.Use {
		if item, isState := a.basics.state(wish); isState {
			states = append(states, item)
		}
	}
	for _, state := range states {
		if state.Value.NoWeapon {
			return state.Name
		}
	}
	return nil
}

// isHeld reports whether a weapon takes a hand. Claws and fists do not, nor does a spell.
func (w *Arm) isHeld() bool {
	return w.ID != "" && !w.Is(gear.Natural) && !slices.Contains(w.Tags, Unarmed)
}

// CanWield refuses a weapon that the character's state rules out.
func (a *Actor) CanWield(arm *Arm) error {
	if !a.Named() || !arm.isHeld() {
		return nil
	}
	if why := a.handless(); why != nil {
		return cannotWield.With(a.Name, why, arm.Title)
	}
	return nil
}

// Wielded returns the ids of the character's weapons that it can now use.
func (a *Actor) Wielded() []string {
	ids := a.ArmIDs()
	if ids == nil || a.handless() == nil {
		return ids
	}
	return slices.DeleteFunc(ids, func(id string) bool {
		arm, _ := a.Arm(id) // it was found as the sheet was read
		return arm.isHeld()
	})
}

// Facing returns the tags that compare an attacker's weapon with the character's own (COC p. 86).
// They take some looking up, so they are left out unless one of its abilities reads them.
func (a *Actor) Facing(theirs *Arm) (tags []ability.Tag) {
	if !a.Kit.Sees(a.Given.Use, BetterArmed, VsWeaponless) {
		return nil
	}
	best, armed := 0, false
	for _, id := range append(a.Wielded(), a.Given.Weapon, a.rules.Characters.Unarmed) {
		if id == "" {
			continue
		}
		if own, err := a.Arm(id); err == nil && a.CanWield(&own) == nil {
			best, armed = max(best, own.punch()), armed || own.isHeld()
		}
	}
	if theirs.punch() > best {
		tags = append(tags, BetterArmed)
	}
	if !armed {
		tags = append(tags, VsWeaponless)
	}
	return tags
}

// punch is twice the mean of a weapon's dice.
func (w *Arm) punch() int {
	count, sides := w.FirstDice()
	return count * (sides + 1)
}
