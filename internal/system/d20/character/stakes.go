package character

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/pack"
)

// Pack is the one that the rules are from.
func (r *Rules) Pack() *pack.Pack { return r.pack }

// anyAbility reports whether something holds of one of the character's abilities, or of a state's effects.
func (a *Actor) anyAbility(holds func(*ability.Ability) bool) bool {
	all := slices.Clip(a.Kit.All)
	for _, c := range a.Conditions() {
		if hasEffects(c) {
			all = append(all, a.basics.stateKit(c).All...)
		}
	}
	return slices.ContainsFunc(all, func(h ability.Held) bool { return holds(h.Ability) })
}

// StakesHP reports whether the character's own attacks and powers may read or change its hit points.
func (a *Actor) StakesHP() bool {
	onSelf := func(d ability.Deed) bool { return d.OnBearer && d.TouchesHP() }
	return a.anyAbility(func(one *ability.Ability) bool {
		// A genre may take a price in hit points.
		power := one.Power != nil && (one.Costs != nil || slices.ContainsFunc(slices.Concat(one.Power.Does, one.Power.Fails), onSelf))
		return power || one.ReadsHP() || slices.ContainsFunc(one.Effects, func(e ability.Effect) bool {
			return e.After < ability.Turn && slices.ContainsFunc(e.Does, onSelf)
		})
	})
}

// Retaliates reports whether an attack on the character may read or change its attacker's hit points.
func (a *Actor) Retaliates() bool {
	return a.anyAbility(func(one *ability.Ability) bool {
		return slices.ContainsFunc(
			one.Effects,
			func(e ability.Effect) bool { return e.After == ability.Struck || e.After == ability.Missed },
		)
	})
}

// RoundHP gives the character the most hit points that leave its rolls as they are.
func (a *Actor) RoundHP() {
	tells := func(tag ability.Tag) bool {
		return a.anyAbility(func(one *ability.Ability) bool { return one.Names(tag) })
	}
	switch half := (a.HPMax - 1) / 2; {
	case a.HP == 0 || a.HP < a.Temporary:
	case a.HP <= half && tells(BelowHalf):
		a.HP = half
	case a.HP < a.HPMax && tells(BelowFull):
		a.HP = a.HPMax - 1
	default:
		a.HP = a.HPMax
	}
}
