package combat

import (
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
)

func (r *Rules) attackFlags(in *attackInput) []args.Flag {
	in.Attacker, in.Arm, in.Shot.Era, in.twists = &in.Actor.Actor, &in.arm, r.Attack.Era, r.twists()
	common, victim := r.tests.Flags(&in.Test, &in.Form, &in.Actor), r.Harm.VictimFlags(&in.Attack.Target, &in.Pair.Target)
	var twisted []args.Flag
	for _, twist := range in.twists {
		twisted = append(twisted, twist.Flags(&in.Attack, &in.Pair.Target)...)
	}
	defHelp := i18n.Text{EN: "the target's DEF, armour included", FR: "la DEF de la cible, armure comprise"}
	return slices.Concat(
		common[:1],
		[]args.Flag{args.Number("def", &in.defence.typed, defHelp).Short('d').Noting(&in.defence.hasDEF)},
		[]args.Flag{args.Switch("open", &in.open, openHelp).Also("ouvert", "ouverte")},
		in.arming.Flags(&in.Pair),
		[]args.Flag{
			harm.ExtraFlag(&in.Extra),
			gear.TypeFlag(r.pack, &in.Types),
			harm.FirearmFlag(&in.firearm),
			harm.TemporaryFlag(&in.Temporary).Noting(&in.hasTemporary),
		},
		r.mannerFlags(in),
		r.shotFlags(in),
		r.targetFlags(in),
		r.aboardFlags(&in.aboard),
		twisted,
		victim,
		common[1:],
	)
}

func (r *Rules) mannerFlags(in *attackInput) []args.Flag {
	die := &r.tests.Test.Die
	return []args.Flag{
		args.Between("crit-from", &in.CritFrom, die.Lowest()+1, die.Highest(), i18n.Text{
			EN: "the lowest natural that is critical",
			FR: "le plus petit résultat naturel critique",
		}),
		args.Between("strength", &in.Strength, 1, args.Largest, i18n.Text{
			EN: "the attacker's FOR score: adds to a named melee weapon's damage, and meets a weapon's minimum",
			FR: "la valeur de FOR de l'attaquant : s'ajoute aux DM d'une arme de contact nommée, et se compare à la FOR mini",
		}).Also("force"),
		args.Bonuses("damage-bonus", &in.Bonus, i18n.Text{
			EN: "add this to the damage; may be repeated",
			FR: "ajoute ce bonus aux DM ; répétable",
		}),
		r.tests.HelperFlag("damage-helper", &in.Helpers, i18n.Text{
			EN: "the modifier of a helper who adds to the damage",
			FR: "le Mod. d'un allié qui coopère sur les DM",
		}),
		args.Switch("quick", &in.Quick, i18n.Text{
			EN: "a quick attack: best of two, half damage",
			FR: "attaque rapide : meilleur de deux dés, DM divisés par 2",
		}).Also("rapide"),
		args.Switch("weak-spot", &in.WeakSpot, i18n.Text{
			EN: "seek a weak spot: worst of two, more damage",
			FR: "cherche le point faible : moins bon de deux dés, plus de DM",
		}).Also("point-faible"),
		args.Switch("stunt", &in.Stunt, i18n.Text{
			EN: "a critical buys an advantage instead of more damage",
			FR: "un critique donne un avantage au lieu de doubler les DM",
		}),
		args.Switch("suited", &in.Suited, i18n.Text{
			EN: "with --temporary: the weapon suits it, as a club does",
			FR: "avec --temporary : l'arme s'y prête, comme un gourdin",
		}),
		args.Switch("two-weapons", &in.TwoWeapons, i18n.Text{
			EN: "one of two attacks, with a weapon in each hand",
			FR: "l'une des deux attaques d'un combat à deux armes",
		}),
		args.Switch("off-hand", &in.OffHand, i18n.Text{EN: "the same, with the weaker hand", FR: "de même, avec la main faible"}),
		args.WordFlag("light", "LIGHT", &in.Light, lights, i18n.Text{EN: "the light", FR: "la luminosité"}).Also("lumiere"),
	}
}

func (r *Rules) shotFlags(in *attackInput) []args.Flag {
	return []args.Flag{
		args.Switch("ranged", &in.ranged, i18n.Text{
			EN: "with --damage: a ranged weapon that is no firearm",
			FR: "avec --damage : une arme à distance qui n'est pas à feu",
		}),
		args.OneOf("era", "ERA", &in.Shot.Era, args.Names(r.Eras, r.pack), i18n.Text{
			EN: "the firearm's era",
			FR: "l'époque de l'arme à feu",
		}).Also("epoque"),
		args.Count("distance", &in.Shot.Distance, i18n.Text{
			EN: "the metres to the target",
			FR: "la distance de la cible, en mètres",
		}).Noting(&in.Shot.HasDistance),
		args.Between("range", &in.Shot.Range, 1, args.Largest, i18n.Text{
			EN: "the weapon's range in metres",
			FR: "la portée de l'arme, en mètres",
		}).Also("portee"),
		args.Switch("point-blank", &in.Shot.PointBlank, i18n.Text{EN: "the target is close", FR: "la cible est proche"}).Also("proche"),
		args.Switch("contact", &in.Shot.Contact, i18n.Text{EN: "the shooter is within melee reach", FR: "le tireur est au contact"}),
		args.Between(coverFlag, &in.Shot.Cover, 0, r.Shooting.MostCover, i18n.Text{
			EN: "the penalty for the target's cover",
			FR: "le malus dû au couvert de la cible",
		}).Also("couvert"),
		args.Switch("engaged", &in.Shot.Engaged, i18n.Text{EN: "the target is in a melee", FR: "la cible est engagée au corps-à-corps"}),
		args.Switch("screened", &in.Shot.Screened, i18n.Text{EN: "the same, with an ally in the way", FR: "de même, masquée par un allié"}),
		args.WordFlag("aim", "ON", &in.Shot.Aim, aims, i18n.Text{
			EN: "an aimed shot, with --per added to",
			FR: "un tir visé, avec --per ajouté à",
		}).Also("viser"),
		args.Number("per", &in.Actor.Modifiers[character.PER], i18n.Text{
			EN: "the attacker's PER modifier, for --aim",
			FR: "le Mod. de PER de l'attaquant, pour --aim",
		}),
		args.Switch("braced", &in.Shot.Braced, i18n.Text{EN: "lying down, or on a rest", FR: "tir couché, ou avec un appui"}).Also("appui"),
		args.Switch("two-hands", &in.Shot.TwoHands, i18n.Text{
			EN: "a handgun held in both hands",
			FR: "une arme de poing tenue à deux mains",
		}),
		args.Switch("spray", &in.Shot.Spray, i18n.Text{
			EN: "spraying an area; roll once for each target",
			FR: "arc de feu ; un jet par cible",
		}).Also("arc-de-feu"),
		args.Switch("single-shot", &in.Shot.Single, i18n.Text{
			EN: "one shot from an automatic weapon",
			FR: "une arme automatique au coup par coup",
		}).Also("coup-par-coup"),
		args.Switch("silencer", &in.Shot.Silencer, i18n.Text{EN: "with a silencer", FR: "avec un suppresseur de bruit"}).Also("silencieux"),
		args.Switch("night-scope", &in.Shot.Scope, i18n.Text{EN: "with a night scope", FR: "avec une lunette de vision nocturne"}),
		args.Switch("harness", &in.Shot.Harness, i18n.Text{EN: "with a harness", FR: "avec un harnais gyroscopique"}).Also("harnais"),
		args.Number("shooter-con", &in.Actor.Modifiers[character.CON], i18n.Text{
			EN: "the shooter's CON modifier, to roll against recoil",
			FR: "le Mod. de CON du tireur, pour le test de recul",
		}).Noting(&in.Shot.hasCON),
	}
}

func (r *Rules) targetFlags(in *attackInput) []args.Flag {
	return append(in.Attack.Target.TargetFlags(),
		args.OneOf("defence", "HOW", &in.defence.stance, args.Names(r.Attack.Defences, r.pack), i18n.Text{
			EN: "the target's defensive action",
			FR: "l'action défensive de la cible",
		}).Also("defense"),
		args.Switch("stationary", &in.Stationary, i18n.Text{
			EN: "the target is a building or a vehicle at rest",
			FR: "la cible est un bâtiment ou un véhicule à l'arrêt",
		}),
		args.Number("vs-magic", &in.defence.magic, i18n.Text{
			EN: "opposed magic: the target's magic attack, in place of --def",
			FR: "magie opposée : l'attaque magique de la cible, à la place de --def",
		}).Noting(&in.defence.magical),
		args.Switch("passive", &in.defence.passive, i18n.Text{
			EN: "with --vs-magic: the target does not roll",
			FR: "avec --vs-magic : la cible ne lance pas de dé",
		}),
	)
}
