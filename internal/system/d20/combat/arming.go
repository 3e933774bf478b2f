package combat

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	thisWeapon = i18n.Text{EN: "this weapon", FR: "cette arme"}
	weaponHelp = i18n.Text{EN: "a weapon, from the catalogue weapons", FR: "une arme, du catalogue weapons"}
	withWeapon = i18n.Text{EN: "with: %s", FR: "avec : %s"}
)

// attackInTurn is what a fight at the table supplies to an attack.
var attackInTurn = lazy.Value[*action.InTurn]{Make: func() *action.InTurn {
	return &action.InTurn{
		Modifier: checks.ModifierFlags,
		Aimed:    true, Aimless: []string{"def", "vs-magic", "open", "at", "vs-vehicle"},
		Weapon: "weapon", Weaponless: []string{"damage", "vs-magic", "stat"},
	}
}}

// Arming is a weapon as it is typed: by its name, or by its damage.
type Arming struct {
	named  character.Arm
	damage notation.Written
	pair   *people.Pair
}

// Flags declares --weapon and --damage, for the pair's actor.
func (a *Arming) Flags(pair *people.Pair) []args.Flag {
	return []args.Flag{a.weaponFlag(pair), harm.DamageFlag(&a.damage)}
}

// weaponFlag takes a weapon of the catalogue, or an attack that the actor's sheet has.
func (a *Arming) weaponFlag(pair *people.Pair) args.Flag {
	a.pair = pair
	f := gear.Weapons.Flag(pair.Actor.Pack(), "weapon", weaponHelp, func(item catalogue.Item[gear.Weapon]) { a.named = pair.Listed(item) })
	listed := f.Set
	f.Set = func(name string) (err error) {
		if !pair.Actor.Sheet {
			return listed(name)
		}
		a.named, err = pair.Actor.Arm(name)
		return err
	}
	return f.Short('w').Also("arme")
}

// Typed returns the weapon that was named, or else a plain one of the given kind.
func (a *Arming) Typed(kind gear.Kind) (character.Arm, error) {
	arm := a.named
	switch {
	case arm.ID == "":
		return plainArm(kind, a.damage), nil
	case a.damage.Expr == nil:
		return arm, nil
	case arm.Own == nil:
		return arm, args.Clash("weapon", "damage")
	}
	// An attack of the sheet's own keeps its other figures.
	other := plainArm(min(arm.Kind, gear.Firearm), a.damage)
	other.ID, other.Own, other.Range = arm.ID, new(*arm.Own), arm.Own.Range
	other.Own.Follows = false // typed damage is whole
	return other, nil
}

func plainArm(kind gear.Kind, damage notation.Written) character.Arm {
	w := gear.Weapon{Kind: kind, Damage: damage}
	return character.Arm{Weapon: w, Tags: w.Tags()}
}

// InHand is Typed, with the actor's usual weapon if nothing is typed.
func (a *Arming) InHand(kind gear.Kind) (character.Arm, error) {
	actor := &a.pair.Actor
	if !a.given() && actor.Sheet {
		return actor.UsualArm()
	}
	arm, err := a.Typed(kind)
	if err != nil {
		return arm, err
	}
	return arm, actor.CanWield(&arm)
}

func (a *Arming) given() bool { return a.named.ID != "" || a.damage.Expr != nil }

// Announce names a weapon of the catalogue that the sheet chose.
func (a *Arming) Announce(arm *character.Arm) {
	if !a.given() && arm.ID != "" && arm.Own == nil {
		a.pair.Notes = append(a.pair.Notes, report.Row(withWeapon.With(arm.Title)))
	}
}

// WrongWeapon is the error for a flag that calls for another kind of weapon.
func WrongWeapon(flag string, wanted i18n.Phrase, arm *character.Arm) error {
	if arm.Listed {
		return wrongWeapon.With(flag, wanted, arm.ID)
	}
	return wrongWeapon.With(flag, wanted, thisWeapon)
}

var wrongWeapon = i18n.Text{
	EN: "--%s needs %s, and %s is not one; remove the flag, or change the weapon",
	FR: "--%s demande %s, et %s n'en est pas une ; retirez l'option, ou changez d'arme",
}
