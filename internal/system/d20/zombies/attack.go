package zombies

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
)

// twist is the genre's part in one attack. Count completes what is typed.
type twist struct {
	*fights
	zombie, head, kick, undying bool
	piercing, blunt             bool
	// What is typed for the attacker against zombies alone.
	bonus                report.Terms
	critFrom, ownMisfire int
	critExtra            notation.Written

	bite, hasBite, vital, escape bool
	grabFrom                     int

	misfire    int
	keepFiring bool
	owed       dues
	dry        int // the misfire range that keepFiring sets aside
}

// hit is a blow that has landed, with what the genre's rules added to it.
type hit struct {
	harm.Suffering
	bite            int // its damage, before any temporary hit points
	dodged, grabbed bool
	kicked          harm.Rolled
	footing, parry  checks.Check
}

var (
	fromHead     = i18n.Text{EN: "head", FR: "tête"}
	fromBare     = i18n.Text{EN: "bare hands", FR: "mains nues"}
	fromChainsaw = i18n.Text{EN: "chainsaw", FR: "tronçonneuse"}
	fromSlayer   = i18n.Text{EN: "against zombies", FR: "contre les zombies"}
	fromRallied  = i18n.Text{EN: "temporary HP", FR: "PV temporaires"}
	fromVital    = i18n.Text{EN: "vital dodge", FR: "esquive vitale"}
)

func (z *twist) bareHanded(w *character.Arm) bool {
	return w.Listed && i18n.Same(w.ID, z.BareHands.Weapon)
}

// Tags asks the attacker first whether it bites, as its target's abilities turn on that.
func (z *twist) Tags(a *combat.Attack, q character.Query) []ability.Tag {
	if a.Target.Is(isZombie) {
		q.Tags = append(q.Tags, vsZombie)
	}
	if z.head {
		q.Tags = append(q.Tags, headTag)
	}
	if z.blunt {
		q.Tags = append(q.Tags, gear.Blunt.Tag())
	}
	if z.piercing {
		q.Tags = append(q.Tags, gear.Piercing.Tag())
	}
	q.Reads, q.Foe = ability.Declared, nil
	if m := a.Attacker.Mods(q); z.bite || m.Is(bites) && !z.hasBite {
		q.Tags = append(q.Tags, biteTag)
	}
	return q.Tags
}

// heed fills in from abilities each setting that no flag has given.
func (z *twist) heed(a *combat.Attack) {
	m := &a.Mods
	z.zombie, z.undying = a.Target.Bears(isZombie), a.Target.Bears(isUndying)
	z.bite = z.bite || m.Is(bites) && !z.hasBite
	z.owed = z.dues(a)
	z.escape, z.keepFiring = z.escape || a.Target.Guard.Is(luckyDodge), z.keepFiring || m.Is(keepFiring)
	z.misfire, z.ownMisfire = cmp.Or(z.misfire, m.Setting(misfire, 0)), cmp.Or(z.ownMisfire, m.Setting(zombieMisfire, 0))
	z.critFrom = cmp.Or(z.critFrom, m.Setting(zombieCritFrom, 0))
	if z.bite {
		z.grabFrom = cmp.Or(z.grabFrom, m.Setting(grabFrom, 0))
	}
}

// Count changes a test and a blow that are otherwise ready (COC pp. 110, 113-114).
func (z *twist) Count(a *combat.Attack) {
	z.heed(a)
	w, t := a.Arm, &a.Test
	t.Terms = t.Terms.If(z.head, z.Head, &fromHead).
		If(z.zombie && z.bareHanded(w) && !z.kick, z.BareHands.Modifier, &fromBare).
		If(z.zombie && w.Is(gear.Chainsaw), z.Chainsaw.Zombies, &fromChainsaw).
		If(!z.zombie && w.Is(gear.Chainsaw), z.Chainsaw.Others, &fromChainsaw).
		If(z.zombie && z.bonus != nil, z.bonus.Sum(), &fromSlayer)
	if z.zombie && z.critFrom > 0 {
		t.CritFrom = min(z.critFrom, cmp.Or(t.CritFrom, z.critFrom))
	}
	if w.Kind == gear.Firearm {
		z.countAmmunition(a)
	}
	if count, _ := w.FirstDice(); z.head && count > 0 && (w.Is(gear.Blunt) || z.blunt) {
		a.Blow.Dice = a.Blow.Dice.WithCount(count * z.HeadDice)
	}
	a.Strike.Halve(z.zombie && !z.head && w.Blast == 0 && (w.Kind == gear.Firearm || w.Is(gear.Piercing) || z.piercing))
	if z.kick {
		a.Foreseen = []gear.Affliction{{Condition: z.Kick.Condition}}
	} else if z.grabFrom > 0 {
		a.Foreseen = []gear.Affliction{{Condition: z.Grabbed}}
		if a.Mods.Is(crushes) {
			a.Foreseen = append(a.Foreseen, gear.Affliction{Condition: z.Crushed})
		}
	}
}

// countAmmunition puts the shooter's own misfire range in place of the era's.
func (z *twist) countAmmunition(a *combat.Attack) {
	own := cmp.Or(z.misfire, a.Era.Misfire)
	if z.zombie && z.ownMisfire > 0 {
		own = min(own, z.ownMisfire)
	}
	a.Test.FailUpTo += own - a.Era.Misfire
	if z.keepFiring {
		z.dry, a.Test.FailUpTo = a.Test.FailUpTo, 0
	}
}

// Land takes a blow through the genre's rules, which all turn on the damage that it would do.
func (z *twist) Land(a *combat.Attack, blow combat.Impact, roll dice.Roller) combat.Landing {
	strike, victim, out := blow.Strike, a.Target.Copy(), new(hit)
	if z.bite && victim.Guard.Is(parries) {
		out.parry = z.parry(victim, blow.Total, roll)
		if out.parry.Passed {
			out.Suffering, out.dodged = z.harm.Spare(victim, roll), true
			return out
		}
	}
	if z.zombie && strike.Critical {
		blow.Blow.Extra = character.Plus(blow.Blow.Extra, z.harm.Dice(z.critExtra.Expr))
	}
	rolled := z.harm.Roll(blow.Blow, roll)
	taken := z.harm.Take(rolled, &strike, victim)
	switch {
	case z.kick:
		return z.kickOver(victim, rolled, roll)
	case z.escape:
		out.Suffering, out.dodged = z.harm.Spare(victim, roll), true
		return out
	case z.vital && z.mayDodge(victim, taken.Damage):
		// The hit points taken in place of a bite are fatigue, and so never a serious wound (COC p. 104).
		taken = z.cushion(victim, taken.Plus(z.VitalDodge, fromVital))
		out.Suffering, out.dodged = z.harm.Land(victim, taken, harm.Strike{Slight: true}, roll), true
		return out
	}
	if z.bite {
		out.bite = taken.Damage
	}
	out.grabbed = z.grabFrom > 0 && blow.Natural >= z.grabFrom
	taken = z.cushion(victim, taken)
	falls := victim.HasHP && !strike.Temporary && taken.Damage > 0 && taken.Damage >= victim.HP
	// Any other blow that fells a zombie is left to its nature, which may give it a test.
	strike.Fate.Kills = falls && (z.head || !z.zombie && z.bite && z.BiteKills)
	if out.grabbed {
		strike.Fate.Inflicts, strike.Holder = a.Foreseen, a.Attacker.ID
	}
	out.Suffering = z.harm.Land(victim, taken, strike, roll)
	return out
}

// mayDodge refuses a vital dodge of a serious wound, and one that leaves no hit point (COC p. 104).
func (z *twist) mayDodge(victim *harm.Victim, damage int) bool {
	return damage > 0 && damage < z.harm.Threshold(victim) && damage+z.VitalDodge < victim.HP+victim.Left(rallied)
}

// parry sets a scout's melee attack, with DEX for FOR, against the zombie's total (COC p. 106).
func (z *twist) parry(victim *harm.Victim, total int, roll dice.Roller) checks.Check {
	base := victim.Attacks[character.Melee] - victim.Modifiers[character.FOR] + victim.Modifiers[character.DEX]
	m := victim.Mods(character.Query{Skill: character.Melee.Skill(), Reads: ability.TheDie, Base: &base})
	return z.harm.Tests.Try(victim.Tester, character.DEX, checks.Test{Side: checks.SideOf(&m), Difficulty: total}, roll)
}

// cushion takes a zombie's damage from a protector's temporary hit points first (COC p. 108).
func (z *twist) cushion(victim *harm.Victim, taken harm.Taken) harm.Taken {
	held := victim.Left(rallied)
	soaked := min(taken.Damage, held)
	if !z.bite || soaked == 0 {
		return taken
	}
	victim.Keep(rallied, held-soaked)
	return taken.Plus(-soaked, fromRallied)
}

// Idle gives back the price of a dodge if there was no bite, and of firing on if there was no misfire.
func (z *twist) Idle(out *combat.Result, e *ability.Bound) bool {
	gives := func(mark ability.Mark) bool { return slices.Contains(e.Is, string(mark)) }
	if gives(keepFiring) {
		return !out.UpTo(z.dry)
	}
	if gives(luckyDodge) && landed(out).parry.Passed {
		return true
	}
	return out.Outcome < combat.Hit && (gives(luckyDodge) || gives(parries))
}

// kickOver turns the damage into the difficulty of staying upright (COC p. 113).
func (z *twist) kickOver(victim *harm.Victim, rolled harm.Rolled, roll dice.Roller) *hit {
	footing := checks.Test{Side: victim.Save(character.DEX), Difficulty: z.Kick.Difficulty + rolled.Total}
	out := &hit{kicked: rolled, footing: z.harm.Tests.Try(victim.Tester, character.DEX, footing, roll)}
	var strike harm.Strike
	if !out.footing.Passed {
		strike.Fate.Inflicts = []gear.Affliction{{Condition: z.Kick.Condition}}
	}
	out.Suffering = z.harm.Hurt(victim, harm.Rolled{}, strike, roll)
	return out
}

func (z *twist) Copy() combat.Twist { return new(*z) }

func (*twist) Minds(*combat.Attack) bool { return true }
