package character

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Aim is what a boost or an enchantment raises: an attribute, an aptitude, a pair, a
// weapon by its id, or one of the two below (LSS, "Effet des sorts").
type Aim string

// The aims of an enchantment that names no weapon.
const (
	OnWeapon Aim = "weapon"
	OnArmour Aim = "armour"
)

var (
	gearAims = lazy.Value[map[Aim]i18n.Text]{Make: func() map[Aim]i18n.Text {
		return map[Aim]i18n.Text{
			OnWeapon: {EN: "the weapon", FR: "l'arme"},
			OnArmour: {EN: "the armour", FR: "l'armure"},
		}
	}}
	aimless = i18n.Text{
		EN: "only a boost or an enchantment is on something; remove it, or give that effect",
		FR: "seul un renfort ou un enchantement porte sur quelque chose ; retirez-le, ou donnez cet effet",
	}
	notGear = i18n.Text{
		EN: "write weapon, armour or a weapon's name; %s",
		FR: "écrivez arme, armure ou le nom d'une arme ; %s",
	}
)

// In words the aim.
func (a Aim) In(lang i18n.Lang) string {
	if name, isGear := gearAims.Get()[a]; isGear {
		return name.In(lang)
	}
	if a.isPair() || slices.Contains(trait.ScoreIDs(), string(a)) {
		return strings.ToUpper(string(a))
	}
	return string(a)
}

func (a Aim) isPair() bool { return strings.Contains(string(a), "+") }

// covers reports whether a roll of that pair tests the aim.
func (a Aim) covers(pair trait.Pair) bool {
	return pair.Given() && slices.Contains([]string{pair.String(), pair.Attribute.ID(), pair.Aptitude.ID()}, string(a))
}

func (a Aim) coversWeapon(id string) bool { return a == OnWeapon || id != "" && a == Aim(id) }

// Aim reads what an effect is on, for this bearer. An enchantment is on a weapon unless told otherwise.
func (p *Profile) Aim(effect talent.Effect, text string) (Aim, error) {
	switch {
	case effect == talent.Enchant:
		return p.gearAim(text)
	case text == "":
		return "", nil
	case effect != talent.Boost:
		return "", aimless.With()
	case Aim(text).isPair():
		pair, err := trait.ParsePair(text)
		return Aim(pair.String()), err
	}
	id, err := trait.ParseScore(text)
	return Aim(id), err
}

func (p *Profile) gearAim(text string) (Aim, error) {
	switch i18n.Fold(text) {
	case "", "weapon", "arme":
		return OnWeapon, nil
	case "armour", "armor", "armure":
		return OnArmour, nil
	}
	if p.rules == nil {
		return Aim(i18n.Fold(text)), nil // nothing is recorded of someone with no sheet
	}
	weapon, err := p.Weapon(text)
	if err != nil {
		return "", notGear.With(err)
	}
	return Aim(weapon.ID), nil
}

// kindOf returns the effect as talents see it. Enchanting a weapon counts as harm, and
// enchanting armour as a ward.
func kindOf(effect talent.Effect, on Aim) talent.Effect {
	switch {
	case effect != talent.Enchant:
		return effect
	case on == OnArmour:
		return talent.Ward
	}
	return talent.Harm
}
