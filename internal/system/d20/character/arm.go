package character

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/d20/gear"
)

var (
	whichWeapon = i18n.Text{
		EN: "%s has several weapons; name one with --weapon: %s",
		FR: "%s a plusieurs armes ; nommez-en une avec --weapon : %s",
	}
	notItsOwn = i18n.Text{EN: "%s (%s has: %s)", FR: "%s (%s a : %s)"}
)

// Arm is a weapon as someone wields it.
type Arm struct {
	gear.Weapon
	ID    string // empty for one known by its damage alone
	Title i18n.Text
	// Listed says that it follows the rules of a weapon of the catalogue.
	Listed bool
	// Own is the attack of a stat block, whose figures are given outright, or nil.
	Own *Attack
	// Bonus is what such an attack adds to the dice of the catalogue's weapon.
	Bonus int
	Tags  []ability.Tag
	// Dealt keeps its dice as damage rolls them, from one attack to the next.
	Dealt *notation.Expr
}

// Listed returns a weapon of the catalogue, for a roll in which no ability can count.
func Listed(item catalogue.Item[gear.Weapon]) Arm {
	return Arm{Weapon: *item.Value, ID: item.ID, Title: item.Name, Listed: true}
}

// Skill is the attack score that goes with the weapon.
func (w *Arm) Skill() Skill {
	if w.Kind == gear.Melee {
		return Melee.Skill()
	}
	return Ranged.Skill()
}

// ArmIDs returns the ids of all that the character attacks with.
func (o *Origin) ArmIDs() []string {
	ids := slices.Sorted(maps.Keys(o.attacks))
	for _, weapon := range o.weapons {
		ids = append(ids, weapon.ID)
	}
	return ids
}

// UsualArm returns the character's one weapon, or bare hands if there is none.
func (a *Actor) UsualArm() (Arm, error) {
	ids := a.Wielded()
	if len(ids) > 1 {
		return Arm{}, whichWeapon.With(a.Name, strings.Join(ids, ", "))
	}
	return a.Arm(append(ids, a.rules.Characters.Unarmed)[0])
}

// MeleeArm returns the first of the character's weapons that strikes in melee, or else bare hands.
func (a *Actor) MeleeArm() (arm Arm) {
	for _, id := range append(a.Wielded(), a.rules.Characters.Unarmed) {
		if arm, _ = a.Arm(id); arm.Kind == gear.Melee { // the sheet's weapons were found as it was read
			break
		}
	}
	return arm
}

// Arm returns the character's own attack of that name, or else any weapon of the catalogue.
// The name may be shortened.
func (a *Actor) Arm(name string) (Arm, error) {
	if id, found := a.ownAttack(name); found {
		return a.ownArm(id), nil
	}
	item, missed := gear.Weapons.Find(a.rules.pack, name)
	if missed == nil {
		return a.Listed(item), nil
	}
	whole, err := gear.Weapons.Lengthen(a.rules.pack, name, a.armNames())
	if err != nil {
		return Arm{}, err
	}
	if whole == "" {
		return Arm{}, notItsOwn.With(missed, a.Name, strings.Join(append(a.ArmIDs(), a.rules.Characters.Unarmed), ", "))
	}
	return a.Arm(whole)
}

// armNames returns all that the character's own weapons are called.
func (o *Origin) armNames() (all []i18n.Called) {
	for _, id := range slices.Sorted(maps.Keys(o.attacks)) {
		all = append(all, i18n.Called{ID: id, Names: spellings(id, o.attacks[id].Name)})
	}
	for _, weapon := range o.weapons {
		all = append(all, i18n.Called{ID: weapon.ID, Names: spellings(weapon.ID, weapon.Value.Name)})
	}
	return all
}

// Listed returns a weapon of the catalogue, with all that abilities may call it.
func (o *Origin) Listed(item catalogue.Item[gear.Weapon]) Arm {
	arm := Listed(item)
	arm.Tags = arm.Weapon.Tags()
	for _, name := range slices.Compact(spellings(item.ID, item.Value.Name)) {
		arm.Tags = append(arm.Tags, ability.Tag(name))
	}
	if slices.Contains(arm.Tags, ability.Tag(o.rules.Characters.Unarmed)) {
		arm.Tags = append(arm.Tags, Unarmed)
	}
	return arm
}

// ownArm gives an attack of the sheet's own. One that has the name and the dice of a
// catalogue's weapon is that weapon, with its rules, and a bonus in place of FOR.
func (o *Origin) ownArm(id string) Arm {
	own := o.attacks[id]
	arm := Arm{Weapon: gear.Weapon{Kind: min(o.kindOf(id), gear.Firearm), Damage: own.Damage}, ID: id, Title: own.Name.Text(id)}
	arm.Tags = arm.Weapon.Tags()
	if item, err := gear.Weapons.Find(o.rules.pack, id); err == nil && item.Value.Kind == o.kindOf(id) {
		rest, same := strings.CutPrefix(own.Damage.String(), item.Value.Damage.String())
		bonus, err := strconv.Atoi(cmp.Or(strings.ReplaceAll(rest, " ", ""), "0"))
		if same && err == nil && (rest == "" || rest[0] == ' ') {
			arm = o.Listed(item)
			arm.Bonus = bonus
		}
	}
	arm.Own, arm.Traits = &own, slices.Concat(arm.Traits, own.Traits)
	for _, trait := range own.Traits {
		arm.Tags = append(arm.Tags, trait.Tag())
	}
	if arm.Kind != gear.Melee {
		arm.Range = cmp.Or(own.Range, arm.Range)
	}
	return arm
}

// Grip returns the FOR score that meets a weapon's minimum, or 0 if none is to be met. A
// stat block that has no scores is taken to handle its own weapons.
func (a *Actor) Grip(arm *Arm, m *Mods) int {
	if !a.Named() || arm.Own != nil && a.written.Stats[FOR] == 0 {
		return 0
	}
	return m.Setting(Grip, a.Score(FOR))
}

// ownAttack returns the attack of the sheet that name stands for, under its own names
// or else under those of the catalogue's weapon that it is called after.
func (o *Origin) ownAttack(name string) (id string, found bool) {
	ids := slices.Sorted(maps.Keys(o.attacks))
	at := slices.IndexFunc(ids, func(id string) bool { return slices.Contains(spellings(id, o.attacks[id].Name), i18n.Fold(name)) })
	if at < 0 && ids != nil {
		if weapon, err := gear.Weapons.Find(o.rules.pack, name); err == nil {
			names := spellings(weapon.ID, weapon.Value.Name)
			at = slices.IndexFunc(ids, func(id string) bool { return slices.Contains(names, i18n.Fold(id)) })
		}
	}
	if at < 0 {
		return "", false
	}
	return ids[at], true
}

// kindOf is that of the attack, or else of the catalogue's weapons that have its
// name or begin with it.
func (o *Origin) kindOf(id string) gear.Kind {
	a := o.attacks[id]
	if a.Kind != nil {
		return *a.Kind
	}
	if weapon, err := gear.Weapons.Find(o.rules.pack, id); err == nil {
		return weapon.Value.Kind
	}
	weapons, _ := pack.Entries[gear.Weapon](o.rules.pack, gear.Weapons.ID) // without them, the range decides
	if i := slices.IndexFunc(weapons, func(w pack.Entry[gear.Weapon]) bool { return strings.HasPrefix(w.ID, id+"-") }); i >= 0 {
		return weapons[i].Value.Kind
	}
	if a.Range > 0 {
		return gear.Ranged
	}
	return gear.Melee
}
