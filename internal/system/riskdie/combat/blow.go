package combat

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	categoryHelp = i18n.Text{EN: "the weapon's category", FR: "la catégorie de l'arme"}
	weaponHelp   = i18n.Text{
		EN: "a weapon, from the catalogue weapons",
		FR: "une arme, du catalogue weapons",
	}
	physiqueHelp    = i18n.Text{EN: "PHY, for the damage only", FR: "le PHY, pour les seuls dégâts"}
	brutalityHelp   = i18n.Text{EN: "the rank in Brutalité", FR: "le rang dans Brutalité"}
	enchantmentHelp = i18n.Text{EN: "the weapon's enchantment", FR: "l'enchantement de l'arme"}
	damageBonusHelp = i18n.Text{
		EN: "add this to the damage; may be repeated",
		FR: "bonus ou malus aux dégâts ; répétable",
	}
	penaltyHelp = i18n.Text{
		EN: "the attacker's PV penalty, with or without its sign",
		FR: "le malus de PV de l'attaquant, avec ou sans son signe",
	}
	bluntHelp = i18n.Text{
		EN: "a blunt weapon, which ROB resists",
		FR: "une arme contondante, que ROB amortit",
	}
	mechanicalHelp = i18n.Text{EN: "a mechanical weapon: no Brutalité", FR: "une arme mécanique : pas de Brutalité"}
	negotiatedHelp = i18n.Text{EN: "the rank in \"Taille négociée\"", FR: "le rang dans « Taille négociée »"}
	robustnessHelp = i18n.Text{EN: "the target's ROB", FR: "la ROB de la cible"}
	pastArmourHelp = i18n.Text{
		EN: "aim past the armour: it adds to the defence instead",
		FR: "vise hors de l'armure, qui passe à la défense",
	}
	killHelp    = i18n.Text{EN: "strike to kill", FR: "frappe pour tuer"}
	foeHelp     = i18n.Text{EN: "what a killing blow meets", FR: "qui reçoit le coup fatal"}
	finesseHelp = i18n.Text{EN: "the rank in Finasserie", FR: "le rang dans Finasserie"}

	whichWeapon = i18n.Text{
		EN: "%s has several weapons; name one with --weapon: %s",
		FR: "%s a plusieurs armes ; nommez-en une avec --weapon : %s",
	}
)

// FinesseFlag declares the attacker's rank in Finasserie.
func FinesseFlag(attacker *character.Participant) args.Flag {
	return args.Count("finesse", &attacker.Ranks[talent.Finesse], finesseHelp)
}

// KillFlag declares the intent to kill.
func KillFlag(kills *bool) args.Flag { return args.Switch("kill", kills, killHelp) }

// FoeFlag declares the kind of foe that a target with no sheet is.
func FoeFlag(foe *character.Foe) args.Flag {
	*foe = character.Ordinary
	return args.WordFlag("foe", "FOE", foe, character.Foes, foeHelp)
}

// weaponFlag looks among a named attacker's own weapons first.
func (r *Rules) weaponFlag(in *blowInput, attacker *character.Participant) args.Flag {
	flag := gear.Weapons.Into(r.pack, "weapon", &in.weapon, weaponHelp).Short('w')
	listed := flag.Set
	flag.Set = func(text string) (err error) {
		if !attacker.Named {
			return listed(text)
		}
		in.weapon, err = attacker.Weapon(text)
		return err
	}
	return flag
}

// blowInput is a blow as it is typed, and its target.
type blowInput struct {
	blow   // which prepareBlow completes
	target Target

	weapon                                  catalogue.Item[gear.Weapon]
	hasCategory, hasPenalty, hasEnchantment bool
	own, theirs                             stature
}

func (r *Rules) blowFlags(in *blowInput, attacker *character.Participant) []args.Flag {
	category := args.Between("category", &in.Weapon.Category, 0, r.Combat.HighestCategory, categoryHelp)
	worst := r.gauges.Gauges.WorstPenalty
	return slices.Concat([]args.Flag{
		category.Noting(&in.hasCategory),
		r.weaponFlag(in, attacker),
		args.Number("physique", &in.Physique, physiqueHelp),
		args.Count("brutality", &attacker.Ranks[talent.Brutality], brutalityHelp),
		FinesseFlag(attacker),
		args.Count("enchantment", &in.Enchantment, enchantmentHelp).Noting(&in.hasEnchantment),
		args.Bonuses("damage-bonus", &in.Bonuses, damageBonusHelp),
		args.Between("penalty", &in.Penalty, -worst, worst, penaltyHelp).Noting(&in.hasPenalty),
		args.Switch("blunt", &in.Weapon.Blunt, bluntHelp),
		args.Switch("mechanical", &in.Weapon.Mechanical, mechanicalHelp),
		args.Switch("past-armour", &in.PastArmour, pastArmourHelp),
		KillFlag(&in.Kills),
		FoeFlag(&in.Foe),
	},
		r.statureFlags(&in.own, &attacker.Size, ownStature),
		r.statureFlags(&in.theirs, &in.target.Who.Size, targetStature),
		[]args.Flag{
			args.Count("negotiated", &attacker.Ranks[talent.Negotiation], negotiatedHelp),
			args.Number("robustness", &in.Robustness, robustnessHelp).Also("robustesse", "rob"),
		},
		r.bodyFlags(&in.target))
}

// joinBlow adds the target to an attacker who has joined. PHY, ROB and the kind of foe
// are copied, since their flags are for the damage alone.
func (r *Rules) joinBlow(in *blowInput, attacker *character.Participant, with *action.Participants) error {
	if err := r.tests.JoinDefender(&in.target.Defender, with.Target(), with); err != nil {
		return err
	}
	in.Physique = attacker.Attributes[trait.PHY]
	if target := &in.target.Who; target.Named {
		in.Robustness, in.Foe = target.Attributes[trait.ROB], target.Foe
		in.target.Exposed = true
	}
	return nil
}

// arm settles the weapon, and returns the act of striking with it.
func (in *blowInput) arm(name talent.Action, attacker *character.Participant) (act character.Act, err error) {
	switch {
	case in.weapon.Entry != nil || in.hasCategory || !attacker.Named:
	case len(attacker.Weapons) > 1:
		return act, whichWeapon.With(attacker.Name(), strings.Join(attacker.WeaponIDs(), ", "))
	case len(attacker.Weapons) == 1:
		in.weapon = attacker.Weapons[0]
	default:
		if in.weapon, err = attacker.Unarmed(); err != nil {
			return act, err
		}
	}
	act = character.Act{Action: name, Weapon: in.wielded()}
	if in.weapon.Entry != nil {
		act.WeaponID = in.weapon.ID
	}
	return act, nil
}

// wielded returns the weapon, with any trait that a flag adds to it.
func (in *blowInput) wielded() gear.Weapon {
	if in.weapon.Entry == nil {
		return in.Weapon
	}
	w := *in.weapon.Value
	w.Blunt, w.Mechanical = w.Blunt || in.Weapon.Blunt, w.Mechanical || in.Weapon.Mechanical
	return w
}

// prepareBlow asks both characters what they bring, once the roll is declared.
func (r *Rules) prepareBlow(in *blowInput, attacker *character.Participant) error {
	if in.weapon.Entry != nil && in.hasCategory {
		return args.Clash("weapon", "category")
	}
	if err := in.own.check(ownStature); err != nil {
		return err
	}
	if err := in.theirs.check(targetStature); err != nil {
		return err
	}
	if in.hasPenalty {
		attacker.Query.Wounds = new(min(in.Penalty, -in.Penalty))
	}
	mods, target := attacker.Mods(), &in.target
	in.Weapon = in.wielded()
	in.Size, in.TargetSize = attacker.Size, target.Who.Size
	in.Cover = target.cover()
	in.Robustness += target.Who.Mods().Robustness
	if !in.hasEnchantment {
		in.Enchantment = in.Weapon.Enchantment + mods.Enchantment
	}
	in.Brutality, in.Penalty, in.Finesse, in.Negotiated = mods.Brutality, mods.Wounds, mods.Finesse, mods.Negotiation
	in.Bonuses = append(in.Bonuses, mods.Damage...)
	if err := r.PrepareTarget(target, report.Terms{}.If(in.PastArmour, in.cover(), fromArmour)); err != nil {
		return err
	}
	in.Health = target.Health
	return nil
}

func (in *blowInput) keys() []report.Key[harm] {
	keys := []report.Key[harm]{report.IntKey("damage", func(h *harm) int { return h.Wound.Points }).InFrench("dégâts")}
	if in.Kills {
		keys = append(keys, report.BoolKey("killed", func(h *harm) bool { return h.Wound.Kills }).InFrench("tué"))
	}
	return append(keys, HealthKeys(&in.target, func(h *harm) *gauge.Gauge { return &h.After })...)
}

func (in *blowInput) record(ledger *character.Ledger, h *harm) {
	ledger.Change(&in.target.Who, func(a *character.Actor) { a.Hurt(h.Wound) })
}
