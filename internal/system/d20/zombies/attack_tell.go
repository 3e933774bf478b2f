package zombies

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
)

var (
	runsDry = i18n.Text{
		EN: "ammunition: %d to fire all the same (--use tir-continu), or %d and a limited action to reload; or the gun stays empty",
		FR: "munitions : %d pour tirer quand même (--use tir-continu), ou %d et une action limitée pour recharger ; " +
			"sinon l'arme reste vide",
	}
	keptFiring = i18n.Text{EN: "the misfire is ignored", FR: "l'incident de tir est ignoré"}
	notDry     = i18n.Text{EN: "there was no misfire to pay for", FR: "il n'y avait pas d'incident de tir à payer"}
	noBite     = i18n.Text{
		EN: "there was no bite to spend a luck point on",
		FR: "il n'y avait pas de morsure à éviter par un point de chance",
	}
	noZombie = i18n.Text{
		EN: "the target is no zombie: what holds only against them is left out",
		FR: "la cible n'est pas un zombie : ce qui ne vaut que contre eux est écarté",
	}
	unknownEdge = i18n.Text{EN: "taken as neither --piercing nor --blunt", FR: "arme comptée ni comme --piercing, ni comme --blunt"}
	kickForce   = i18n.Text{EN: "a kick of %d, for no damage: %s", FR: "coup de pied de %d, sans DM : %s"}
	toStayUp    = i18n.Text{EN: "to stay up", FR: "pour rester debout"}
	toDodge     = i18n.Text{EN: "to dodge", FR: "pour esquiver"}
	isBitten    = i18n.Text{EN: "bitten: roll contagion --damage %d", FR: "morsure : lancez contagion --damage %d"}
	willRise    = i18n.Text{EN: "rises as a zombie: roll contagion --slain", FR: "se relève en zombie : lancez contagion --slain"}
	biteAvoided = i18n.Text{EN: "the bite is avoided", FR: "la morsure est évitée"}
	cannotDodge = i18n.Text{
		EN: "no vital dodge: it would leave no HP, or the bite is a serious wound",
		FR: "pas d'esquive vitale : il ne resterait aucun PV, ou la morsure est une blessure grave",
	}
	breaks    = i18n.Text{EN: "the weapon breaks", FR: "l'arme se brise"}
	backfires = i18n.Text{
		EN: "it bursts at the thrower's feet: roll damage --damage %s",
		FR: "il éclate aux pieds du lanceur : lancez dm --damage %s",
	}
	burns = i18n.Text{
		EN: "fire %d m across: damage --damage %s for anyone else in it",
		FR: "feu sur %d m de diamètre : dm --damage %s pour les autres qui s'y trouvent",
	}
)

func (z *twist) rolledOne(out *combat.Result) bool { return z.harm.Tests.NaturalFailure(&out.Throw) }

// landed returns a blank hit for an attack that missed.
func landed(out *combat.Result) *hit {
	if h, is := out.Landing().(*hit); is {
		return h
	}
	return &hit{Suffering: *out.Suffering()}
}

// Keys are those that the flags and the weapon call for.
func (z *twist) Keys(a *combat.Attack) (keys []report.Key[combat.Result]) {
	add := func(when bool, name, french string, get func(*combat.Result) bool) {
		if when {
			keys = append(keys, report.BoolKey(name, get).InFrench(french))
		}
	}
	add(z.bite, "bitten", "mordu", func(out *combat.Result) bool { return landed(out).bite > 0 })
	add(z.grabFrom > 0, "grabbed", "saisi", func(out *combat.Result) bool { return landed(out).grabbed })
	add(z.kick, "toppled", "renversé", func(out *combat.Result) bool { return out.Outcome >= combat.Hit && !landed(out).footing.Passed })
	add(a.Arm.Is(gear.Improvised), "broken", "arme brisée", z.rolledOne)
	add(a.Arm.Is(gear.Incendiary), "backfire", "lanceur touché", z.rolledOne)
	return keys
}

// Tell words the genre's part.
func (z *twist) Tell(a *combat.Attack, out *combat.Result) []report.Block {
	w, h, one := a.Arm, landed(out), z.rolledOne(out)
	struck, slain := out.Outcome >= combat.Hit, h.Wound().State == character.Dead
	slayer := z.bonus != nil || z.critFrom > 0 || z.ownMisfire > 0 || z.critExtra.Expr != nil
	edged := z.piercing || z.blunt || w.Is(gear.Piercing) || w.Is(gear.Blunt)
	unknown := !w.Listed && w.Kind != gear.Firearm && w.Damage.Expr != nil && !edged && !z.bite
	return slices.Concat(
		report.RowIf(z.keepFiring && out.UpTo(z.dry), keptFiring),
		report.RowIf(z.keepFiring && out.Low() > z.dry, notDry),
		report.RowIf(z.escape && !struck, noBite),
		report.RowIf(slayer && !z.zombie, noZombie),
		report.RowIf(struck && z.zombie && unknown, unknownEdge),
		report.RowIf(struck && z.kick, kickForce.With(h.kicked.Total, i18n.Join(", ", h.kicked.Steps()...))),
		h.footing.TellFor(toStayUp), h.parry.TellFor(toDodge),
		report.RowIf(h.dodged, biteAvoided),
		report.RowIf(z.vital && h.bite > 0, cannotDodge),
		report.RowIf(h.bite > 0 && !z.zombie && !slain && z.Contagious, isBitten.With(h.bite)),
		report.RowIf(h.bite > 0 && !z.zombie && slain, willRise),
		report.RowIf(one && w.Is(gear.Improvised), breaks),
		report.RowIf(one && w.Is(gear.Incendiary), backfires.With(w.Damage.String())),
		report.RowIf(w.Is(gear.Incendiary), burns.With(z.Splash.Across, z.Splash.Damage.String())),
	)
}
