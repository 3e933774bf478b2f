package zombies

import (
	"cmp"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	needsBare  = i18n.Text{EN: "--kick takes no weapon; add --weapon %s", FR: "--kick se fait sans arme ; ajoutez --weapon %s"}
	noChainsaw = i18n.Text{EN: "a weapon that can be aimed", FR: "une arme qui permet de viser"}
	hasTraits  = i18n.Text{
		EN: "--%s describes a weapon given by --damage; a named one has its own traits",
		FR: "--%s décrit une arme donnée par --damage ; une arme nommée a ses propres traits",
	}
	noLuckDodge = i18n.Text{
		EN: "this pack has no luck points to escape a bite with; try --vital-dodge",
		FR: "ce pack n'a pas de points de chance pour éviter une morsure ; essayez --vital-dodge",
	}
)

// Flags declares what an attack on a zombie, or by one, takes besides.
func (z *twist) Flags(a *combat.Attack, target *people.Person) []args.Flag {
	lowest, highest := z.harm.Tests.Test.Die.Lowest(), z.harm.Tests.Test.Die.Highest()
	flags := []args.Flag{
		target.MarkFlag("zombie", isZombie, i18n.Text{EN: "the target is a zombie", FR: "la cible est un zombie"}),
		args.Switch("head", &z.head, i18n.Text{EN: "aim at a zombie's head", FR: "vise la tête d'un zombie"}),
		args.Switch("kick", &z.kick, i18n.Text{
			EN: "kick a zombie over, for no damage",
			FR: "renverse un zombie d'un coup de pied, sans DM",
		}),
		args.Number("zombie-dex", &target.Modifiers[character.DEX], i18n.Text{
			EN: "the zombie's DEX modifier, against a kick",
			FR: "le Mod. de DEX du zombie, contre un coup de pied",
		}),
		target.MarkFlag("undying", isUndying, i18n.Text{
			EN: "the zombie tests CON to stay at 1 HP",
			FR: "le zombie teste sa CON pour rester à 1 PV",
		}),
		args.Switch("piercing", &z.piercing, i18n.Text{EN: "with --damage: a piercing weapon", FR: "avec --damage : une arme perforante"}),
		args.Switch("blunt", &z.blunt, i18n.Text{
			EN: "with --damage: a blunt weapon",
			FR: "avec --damage : une arme contondante",
		}).Also("contondante"),
		args.Between("chainsaw-for", &a.Grip, 1, args.Largest, i18n.Text{
			EN: "the FOR score, only for a chainsaw's minimum",
			FR: "la valeur de FOR, pour le seul minimum d'une tronçonneuse",
		}),
		args.Bonuses("zombie-bonus", &z.bonus, i18n.Text{
			EN: "a bonus that counts only against a zombie",
			FR: "un bonus qui ne compte que contre un zombie",
		}),
		args.Between("zombie-crit-from", &z.critFrom, lowest+1, highest, i18n.Text{
			EN: "--crit-from, only against a zombie",
			FR: "--crit-from, contre un zombie seulement",
		}),
		args.Func("zombie-crit-extra", "DICE", i18n.Text{
			EN: "extra dice for a critical on a zombie",
			FR: "des dés en plus pour un critique sur un zombie",
		},
			func(text string) error { return z.critExtra.UnmarshalText([]byte(text)) }),
		args.Between("misfire", &z.misfire, lowest, highest, i18n.Text{
			EN: "the highest natural that misfires",
			FR: "le plus haut résultat naturel d'un incident de tir",
		}),
		args.Between("zombie-misfire", &z.ownMisfire, lowest, highest, i18n.Text{
			EN: "the same, only against a zombie",
			FR: "de même, contre un zombie seulement",
		}),
		args.Switch("keep-firing", &z.keepFiring, i18n.Text{
			EN: "ignore a misfire; a sheet pays in ammunition",
			FR: "ignore un incident de tir ; une fiche paie en munitions",
		}),
		args.Switch("bite", &z.bite, i18n.Text{EN: "the attacker is a zombie", FR: "l'attaquant est un zombie"}).Noting(&z.hasBite),
		args.Between("grab-from", &z.grabFrom, lowest, highest, i18n.Text{
			EN: "the lowest natural on which a bite also grabs",
			FR: "le plus petit résultat naturel où une morsure saisit aussi",
		}),
		args.Switch("vital-dodge", &z.vital, i18n.Text{
			EN: "the target loses more HP to avoid the bite, if it can",
			FR: "la cible perd plus de PV pour éviter la morsure, si elle le peut",
		}),
		args.Switch("lucky-dodge", &z.escape, i18n.Text{
			EN: "cancel the bite; a sheet pays a luck point",
			FR: "annule la morsure ; une fiche paie un point de chance",
		}),
	}
	flags[0].Clear = func() { *z = twist{fights: z.fights} }
	return flags
}

// Check refuses a flag that the target or the weapon rules out.
func (z *twist) Check(a *combat.Attack) error {
	w := a.Arm
	return cmp.Or(
		empty.refuse(a), broken.refuse(a),
		args.If(z.head && !z.zombie, args.Needs("head", "--zombie")),
		args.If(z.kick && !z.zombie, args.Needs("kick", "--zombie")),
		args.If(z.undying && !z.zombie, args.Needs("undying", "--zombie")),
		args.If(z.vital && !z.bite, args.Needs("vital-dodge", "--bite")),
		args.If(z.escape && !z.bite, args.Needs("lucky-dodge", "--bite")),
		args.If(z.grabFrom > 0 && !z.bite, args.Needs("grab-from", "--bite")),
		args.If(z.vital && !a.Target.HasHP, args.Needs("vital-dodge", "--hp")),
		args.If(z.vital && z.escape, args.Clash("vital-dodge", "lucky-dodge")),
		args.If(z.kick && z.head, args.Clash("kick", "head")),
		args.If(z.piercing && z.blunt, args.Clash("piercing", "blunt")),
		args.If(z.escape && !z.harm.Tests.Luck.Enabled, noLuckDodge.With()),
		args.If(z.piercing && w.Listed, hasTraits.With("piercing")),
		args.If(z.blunt && w.Listed, hasTraits.With("blunt")),
		args.If(z.kick && !z.bareHanded(w), needsBare.With(z.BareHands.Weapon)),
		args.If(z.head && w.Is(gear.Chainsaw), combat.WrongWeapon("head", noChainsaw, w)),
		args.If(z.keepFiring && w.Kind != gear.Firearm, combat.WrongWeapon("keep-firing", combat.AFirearm, w)),
		args.If(z.bite && w.Damage.Expr == nil, args.Needs("bite", "--damage / --weapon")),
		z.afford(a),
	)
}
