package combat

import (
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/gear"
)

// blow is a physical attack, with all that both characters bring to its damage.
type blow struct {
	Weapon                           gear.Weapon
	Physique, Brutality, Enchantment int
	Penalty                          int // of the attacker's PV gauge; not above 0
	Size, TargetSize, Negotiated     int
	Finesse, Robustness              int
	PastArmour, Kills                bool
	Foe                              character.Foe
	Cover                            character.Cover
	Health                           gauge.Gauge
	Bonuses                          report.Terms // to the damage
}

// harm is a blow's damage, step by step.
type harm struct {
	Base, Sized, Multiplier, Protection int
	Wound                               character.Wound
	After                               gauge.Gauge
}

var (
	fromWeapon      = i18n.Text{EN: "weapon", FR: "arme"}
	fromEnchantment = i18n.Text{EN: "enchantment", FR: "enchantement"}
	fromSize        = i18n.Text{EN: "size", FR: "taille"}
	fromArmour      = i18n.Text{EN: "armour", FR: "armure"}
)

// strength is what the attacker adds to the weapon's category.
func (b *blow) strength() report.Terms {
	terms := report.Terms{{Value: b.Physique, Source: i18n.Raw("PHY")}}.
		If(!b.Weapon.Mechanical, b.Brutality, i18n.Raw("Brutalité")).
		Plus(b.Enchantment, fromEnchantment).
		Plus(b.Penalty, character.FromWounds)
	return append(terms, b.Bonuses...)
}

// toHit is what size does to the attack's total (LSS, "Facteur de taille").
// "Taille négociée" eases a penalty, and never turns it into a bonus.
func (r *Rules) toHit(b *blow) int {
	modifier := (b.TargetSize - b.Size) * r.Size.ToHit
	if modifier < 0 {
		return min(0, modifier+b.Negotiated)
	}
	return modifier
}

// sized adjusts the damage for size. A smaller attacker loses some for each step, and a larger
// one adds the weapon's category for each (LSS, "Facteur de taille").
func (r *Rules) sized(b *blow, damage int) int {
	if steps := b.TargetSize - b.Size; steps > 0 {
		return max(damage-max(0, steps*r.Size.DamageLoss-b.Negotiated), r.Size.LeastDamage)
	}
	return damage + (b.Size-b.TargetSize)*b.Weapon.Category
}

// cover is the armour that the blow meets, or that its aim must pass.
func (b *blow) cover() int {
	return b.Cover.Worn(b.Finesse) + b.Cover.Enchantment + b.Cover.LastingWard
}

func (b *blow) protection() int {
	protection := 0
	if !b.PastArmour {
		protection = b.cover()
	}
	if b.Weapon.Blunt {
		protection += b.Robustness
	}
	return max(0, protection) + b.Cover.Guard
}

// damage works out a blow that landed with the given multiplier, which is 0 for
// a miss (LSS, "Actions, dégâts et protection").
func (r *Rules) damage(b *blow, multiplier int) harm {
	h := harm{Base: max(0, b.Weapon.Category+b.strength().Sum()), Multiplier: multiplier, Protection: b.protection()}
	h.Sized = r.sized(b, h.Base)
	h.Wound.Points = max(0, h.Sized*multiplier-h.Protection)
	if b.Kills && multiplier > 0 {
		h.Wound.Kills = b.Foe.Slain(multiplier >= r.tests.Test.Significant, b.Health, h.Wound.On(b.Health))
	}
	h.After = h.Wound.On(b.Health)
	return h
}
