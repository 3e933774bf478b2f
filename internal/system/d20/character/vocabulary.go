package character

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/lazy"
	"alea/internal/pack"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

// The tags that are not an action, a skill or a weapon.
const (
	Test      ability.Tag = "test" // any test that is no attack
	Attacking ability.Tag = "attack"
	Opposing  ability.Tag = "opposing"
	Wounded   ability.Tag = "wounded"
	Armoured  ability.Tag = "armoured"
	BelowHalf ability.Tag = "below-half" // of its hit points
	BelowFull ability.Tag = "below-full"

	// These say how the other character compares with the bearer.
	VsWeaker   ability.Tag = "vs-weaker"
	VsStronger ability.Tag = "vs-stronger"
	VsSmaller  ability.Tag = "vs-smaller"
	VsLarger   ability.Tag = "vs-larger"
	VsHolder   ability.Tag = "vs-holder" // it keeps the bearer in a state
	VsHeld     ability.Tag = "vs-held"   // the bearer keeps it in one

	OwnVehicle ability.Tag = "own-vehicle" // the bearer drives the one on its sheet

	Limited ability.Tag = "limited"      // it uses an ability that takes the whole turn
	Riposte ability.Tag = "riposte"      // an attack that answers another
	Spell   ability.Tag = "spell"        // a power that is one
	Hostile ability.Tag = "hostile"      // a power that is aimed at foes
	Opposed ability.Tag = "opposed"      // the action, or a save against the roll of whoever causes it
	Encore  ability.Tag = "extra-action" // a roll in an action that initiative has added to the round
	Masonry ability.Tag = "masonry"      // the structure that is struck
	Extra   ability.Tag = "extra"        // an attack that follows another
	Earned  ability.Tag = "earned"       // such an attack, if a trigger gives it

	Unarmed     ability.Tag = "unarmed"
	Far         ability.Tag = "far"
	Dim         ability.Tag = "dim"
	Unlit       ability.Tag = "unlit" // an attack in the dark, whatever its maker sees
	Engaged     ability.Tag = "engaged"
	Screened    ability.Tag = "screened"
	TwoWeapons  ability.Tag = "two-weapons"
	Driving     ability.Tag = "driving"
	VsNonLiving ability.Tag = "vs-non-living"
	VsVehicle   ability.Tag = "vs-vehicle"

	BetterArmed  ability.Tag = "better-armed" // the weapon has larger dice than any of the target's
	VsWeaponless ability.Tag = "vs-weaponless"

	Dodge     ability.Tag = "dodge"
	Saving    ability.Tag = "save"   // against a deed
	Ambush    ability.Tag = "ambush" // the bearer lies in wait
	Detecting ability.Tag = "detecting"
	Sprung    ability.Tag = "sprung"   // resisting a trap that has gone off
	Enduring  ability.Tag = "enduring" // a test not to faint or to die of a wound
	Recovery  ability.Tag = "recovery" // the hit points that a rest gives back
	// These are also the names of actions.
	Initiative ability.Tag = "initiative"
	Poison     ability.Tag = "poison"

	Harsh   ability.Tag = "harsh"   // the terrain
	Evading ability.Tag = "evading" // a driver's test to avoid a crash

	// These say what kind of défi it is.
	Pursuit       ability.Tag = "pursuit"
	Infiltration  ability.Tag = "infiltration"
	Interrogation ability.Tag = "interrogation"
	Seduction     ability.Tag = "seduction"
	Torture       ability.Tag = "torture"
)

// standingTags may be borne by any roll.
var standingTags = []ability.Tag{
	Limited, Spell, Wounded, Armoured, BelowHalf, BelowFull, VsWeaker, VsStronger, VsSmaller, VsLarger, VsHolder, VsHeld, gear.Area,
	OwnVehicle, Hostile, Encore,
}

var rollTags = lazy.Value[[]ability.Tag]{Make: func() []ability.Tag {
	return append([]ability.Tag{
		Extra, Earned, Riposte, Test, Opposing, Unarmed, Far, Dim, Unlit, Engaged, Screened, TwoWeapons, Driving, VsNonLiving, VsVehicle,
		BetterArmed, VsWeaponless,
		Dodge, Saving, Ambush, Detecting, Sprung, Enduring, Recovery, Poison, Harsh, Evading, Masonry,
		Pursuit, Infiltration, Interrogation, Seduction, Torture,
	}, standingTags...)
}}

// The marks that core rules read.
const (
	Subdues  ability.Mark = "subdues"   // the damage is temporary, at no penalty
	Swap     ability.Mark = "swap"      // its bonus trades one modifier for another, so it is no path's bonus
	Luckless ability.Mark = "luckless"  // no luck point can be spent on it
	Lethal   ability.Mark = "lethal"    // though the weapon is not, unless --temporary is given
	MayKill  ability.Mark = "may-kill"  // the same, only with --temporary=false
	Pierced  ability.Mark = "pierced"   // a critical hit ignores the effect's damage reduction
	OnLesser ability.Mark = "on-lesser" // its ability serves only on someone of a lower level
	Sure     ability.Mark = "sure"      // first aid needs no test; an attack is a plain hit

	Piercing     ability.Mark = "ignores-dr" // no damage reduction counts against it
	NoOnes       ability.Mark = "no-ones"    // a damage die that shows 1 is rolled again, until it does not
	SecondChance ability.Mark = "reroll-one" // the same once, for the weapon's dice alone
	RerollsDie   ability.Mark = "reroll-die" // the player may roll one die of the damage, or of a rest, again
	Feeble       ability.Mark = "feeble"     // the attack's damage is halved
	SameRoll     ability.Mark = "same-roll"  // the effect's extra attack keeps the first one's die
	Barred       ability.Mark = "barred"     // the attack, the power or the limited ability cannot be used
	Quick        ability.Mark = "quick"      // a limited power does not take the whole turn
	Diverts      ability.Mark = "diverts"    // another takes the blow, and so all that comes with it
	Ends         ability.Mark = "ends"       // a roll of that kind by its bearer ends the state
	TopOnes      ability.Mark = "top-ones"   // a damage die that shows 1 counts as its top face
	Hardy        ability.Mark = "hardy"      // 0 HP is not by itself a serious wound
	Cushions     ability.Mark = "cushions"   // a crash in a chase does half damage to those aboard
	Unruffled    ability.Mark = "unruffled"  // a défi brings no incident
	Towering     ability.Mark = "large"      // unless its sheet says otherwise
	Perishes     ability.Mark = "perishes"   // at 0 HP it is dead, however it got there
	Led          ability.Mark = "led"        // it acts at the initiative that its summoner has rolled
	Planned      ability.Mark = "planned"    // a luck point cancels a défi's incident

	// These are a vehicle's fittings.
	Caltrops ability.Mark = "caltrops"
	Oil      ability.Mark = "oil"
	Smoke    ability.Mark = "smoke"
	Nitro    ability.Mark = "nitro"
	RunFlat  ability.Mark = "run-flat"
)

var coreMarks = []ability.Mark{
	NonLiving, Subdues, Swap, Luckless, OnLesser, Lethal, MayKill, Pierced, Sure, Piercing, NoOnes,
	SecondChance, RerollsDie, Feeble, SameRoll, Barred, Cushions, Unruffled, Perishes, Towering, Planned, Caltrops, Oil, Smoke, Nitro,
	RunFlat, Led, Ends, TopOnes, Hardy, Quick, Diverts,
}

// kinds are the marks that no rule reads, and that other abilities ask about.
var kinds = []ability.Mark{"magical", "venomous", "unholy", "dark", "sneak", "sees-unseen"}

// gaits are the marks that a chase on foot reads, as ids of the pack's speeds.
var gaits = []ability.Mark{"rapide", "mouvement-en-plus", "volant", "quadrupede"}

// The settings that core rules read.
const (
	Grip       ability.Setting = "grip"        // the FOR score that meets a weapon's minimum
	Pilot      ability.Setting = "pilot"       // the rank that softens a défi's accidents
	Range      ability.Setting = "range"       // metres added to a weapon's
	DiceTimes  ability.Setting = "dice-times"  // multiplies the weapon's dice
	BonusTimes ability.Setting = "bonus-times" // multiplies what is added to them, but for the dice that a critical spares
	HitsFrom   ability.Setting = "hits-from"   // the least natural that hits any DEF
	Haste      ability.Setting = "haste"       // divides the time of a search
	Periods    ability.Setting = "periods"     // of travel, added to a day's
	Drop       ability.Setting = "drop"        // metres taken off a fall
	Healing    ability.Setting = "healing"     // added to the hit points that a power gives back
	HelpTimes  ability.Setting = "help-times"  // multiplies what each helper gives
	SharedDEF  ability.Setting = "shared-def"  // with SameRoll, both attacks meet the higher DEF, plus this
	Jams       ability.Setting = "jams"        // faces added to those on which a firearm misfires

	DarkSight ability.Setting = "dark-sight" // the metres within which darkness is only dim light
	DaySight  ability.Setting = "day-sight"  // the metres within which light does not matter

	MoreSides  ability.Setting = "more-sides"  // added to those of the weapon's dice
	MostDamage ability.Setting = "most-damage" // that a blow deals, before any reduction

	HullTimes   ability.Setting = "hull-times"   // multiplies the hit points of the vehicle driven
	HullAGI     ability.Setting = "hull-agi"     // adds to its AGI
	HullDEF     ability.Setting = "hull-def"     // adds to its DEF
	HullPlating ability.Setting = "hull-plating" // adds to its DEF and its DR, and gives two wheels a body
	HullDR      ability.Setting = "hull-dr"      // the least DR that it has
	WreckedOn   ability.Setting = "wrecked-on"   // the highest face that wrecks it, in a simple chase
	Recovers    ability.Setting = "recovers"     // the difficulty of going on after a défi's recoverable accident
)

var coreSettings = []ability.Setting{
	Grip, Pilot, Range, DiceTimes, BonusTimes, HitsFrom, Haste, Periods, Drop, Healing, HelpTimes, SharedDEF, Jams, MoreSides, MostDamage,
	DarkSight, DaySight, HullTimes, HullAGI, HullDEF, HullDR, HullPlating, WreckedOn, Recovers,
}

// Causes is a set of reasons for the smaller die or for a penalty. They stay apart, so that an
// ability lifts only the one that it names.
type Causes uint16

// The causes.
const (
	ByWound Causes = 1 << iota
	ByRecoil
	ByCondition
	ByAbility
	ByGM
	ByCover
	ByMelee
	ByDim
	ByDark
	BySteering
	ByOffHand
	ByRange
	ByDriving
)

// causes are those that an ability may ignore.
var causes = lazy.Value[map[ability.Cause]Causes]{Make: func() map[ability.Cause]Causes {
	return map[ability.Cause]Causes{
		"wound":    ByWound,
		"recoil":   ByRecoil,
		"cover":    ByCover,
		"engaged":  ByMelee,
		"dim":      ByDim,
		"dark":     ByDark,
		"steering": BySteering,
		"off-hand": ByOffHand,
		"range":    ByRange,
		"driving":  ByDriving,
	}
}}

func (c *Causes) add(cause Causes, so bool) {
	if so {
		*c |= cause
	}
}

// threshold names the damage of a serious wound, for abilities that add to it.
const threshold = "threshold"

// luckFaces names the sides of the die that a luck point rolls, likewise.
const luckFaces = "luck-faces"

func (r *Rules) terms() *ability.Terms {
	return &ability.Terms{
		Tag: r.tag, Tags: r.tagNames, Var: r.Knows, Figure: r.takesBonus, Boosts: true, Unrolled: Initiative,
		Marks: r.marks(), Derived: derivedFigures,
		Settings: slices.Concat(coreSettings, r.genres.Settings),
		Causes:   slices.Sorted(maps.Keys(causes.Get())),
		Actions:  action.KnownTo(r.pack), Translate: translate, State: r.stateID, Acts: acts{r},
		Implied: func(flag string) ability.Tag { return r.genres.Implied[flag] },
	}
}

func (r *Rules) marks() []ability.Mark {
	return slices.Concat(coreMarks, kinds, gaits, r.genres.Marks)
}

func (r *Rules) fixedTags() []string {
	names := slices.Concat(SkillNames(), gear.TagNames())
	for _, tag := range slices.Concat(rollTags.Get(), r.genres.Tags) {
		names = append(names, string(tag))
	}
	return names
}

// tag takes the words of a built-in pack on trust, as tests have linted them.
func (r *Rules) tag(name string) (ability.Tag, bool) {
	if r.pack.Trusted() || slices.Contains(r.fixedTags(), name) {
		return ability.Tag(name), true
	}
	if _, unknown := gear.Weapons.Find(r.pack, name); unknown == nil {
		return ability.Tag(name), true
	}
	for a := range action.KnownTo(r.pack) {
		if a.About().Name == name {
			return ability.Tag(name), true
		}
	}
	if kind, unknown := gear.Types.Find(r.pack, name); unknown == nil {
		return ability.Tag(kind.ID), true
	}
	state, theirs := strings.CutPrefix(name, theirPrefix)
	if slices.Contains(r.marks(), ability.Mark(state)) {
		return ability.Tag(name), true
	}
	id, unknown := r.stateID(state)
	if theirs {
		id = theirPrefix + id
	}
	return ability.Tag(id), unknown == nil
}

func (r *Rules) stateID(name string) (string, error) {
	item, err := r.basics.Condition(name)
	if err != nil {
		return "", err
	}
	return item.ID, nil
}

// listedTags are those that the pack's catalogues give: damage types, and either side's states.
func (r *Rules) listedTags() (tags []ability.Tag) {
	kinds, _ := pack.Entries[gear.Type](r.pack, gear.Types.ID) // a broken catalogue is reported where it is read
	for _, kind := range kinds {
		tags = append(tags, ability.Tag(kind.ID))
	}
	for _, mark := range r.marks() {
		if tag := theirPrefix + ability.Tag(mark); !slices.Contains(rollTags.Get(), tag) && !slices.Contains(r.genres.Tags, tag) {
			tags = append(tags, tag)
		}
	}
	states, _ := pack.Entries[condition.Condition](r.pack, condition.List.ID)
	for _, state := range states {
		tags = append(tags, ability.Tag(state.ID), ability.Tag(theirPrefix+state.ID))
	}
	return tags
}

func (r *Rules) tagNames() []string {
	names := r.fixedTags()
	for a := range action.KnownTo(r.pack) {
		names = append(names, a.About().Name)
	}
	for _, tag := range r.listedTags() {
		names = append(names, string(tag))
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func (r *Rules) takesBonus(name string) bool {
	_, isReserve := byName(r.Reserves, name)
	stat, _ := strings.CutSuffix(name, "-mod")
	skills := SkillNames()
	return isReserve || slices.Contains([]string{"def", "dr", "init", "hp", "luck", threshold, luckFaces}, name) ||
		slices.Contains(skills, name) || slices.Contains(skills[:Stats], stat)
}

// translate writes a flag that an ability gives as the key that every rule reads.
func translate(e *ability.Effect, flag, text string) bool {
	on, err := strconv.ParseBool(text)
	switch {
	case err != nil:
		return false
	case flag == "weakened" && on:
		e.Weakens = true
	case flag == "weakened":
		e.Ignores = append(slices.Clip(e.Ignores), "wound")
	case flag == "best" && on:
		e.Best = true
	case flag == "worst" && on:
		e.Worst = true
	case flag == "half" && on && e.Against:
		e.Halves = true
	case flag == "non-living" && on && e.Against:
		e.Is = append(slices.Clip(e.Is), string(NonLiving))
	default:
		return false
	}
	return true
}
