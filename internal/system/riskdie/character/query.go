package character

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/gear"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// Act is what someone sets out to do. Both sides of the roll see it.
type Act struct {
	Action talent.Action
	Pair   trait.Pair

	Intervenes, Encumbered, Stakes bool

	Weapon   gear.Weapon
	WeaponID string // empty for a bare category

	Effect         talent.Effect
	Epic, Physical bool
	On             Aim
	Learned        *Technique
	LearnedID      string
	Path           *trait.Path // the technique's, or that of the only magic that can cast the spell

	Gauge gauge.Kind // that a rally is for
}

// uncanny reports whether the act is a spell, or is cast as one.
func (a *Act) uncanny() bool { return a.Action == talent.Spell || a.Epic }

// Kind returns the effect as talents see it.
func (a *Act) Kind() talent.Effect { return kindOf(a.Effect, a.On) }

func (a *Act) harms() bool { return a.Action.Strikes() || a.Effect == talent.Harm }

// Defence is how someone meets an act.
type Defence struct {
	Pair trait.Pair
	// Yields says that there is no defence, so only what stops harm counts.
	Yields bool
	Reacts bool // with a die
	Dodges bool
	// Counters says that a counterspell stands in for a dodge or a parry.
	Counters bool
	Path     *trait.Path // the counterspell's
	// Intervenes says that the counterspell is for someone else.
	Intervenes bool
	Encumbered bool
}

// Query is what a roll says of itself to one of its sides.
type Query struct {
	Act
	Defence *Defence // nil for whoever acts
	Other   *Actor   // the first on the other side, or nil
	// Wounds, if set, takes the place of the PV penalty in a blow.
	Wounds *int

	Use   ability.Wishes
	Typed []args.Setting
}

// rolls reports whether the side has a total.
func (q *Query) rolls() bool {
	if q.Defence != nil {
		return !q.Defence.Yields
	}
	return q.Action.Rolls()
}

// strikes reports whether the side deals a weapon's damage.
func (q *Query) strikes() bool { return q.Defence == nil && q.Action.Strikes() }

// casts reports whether the side makes a spell's or a technique's own roll.
func (q *Query) casts() bool {
	return q.Defence == nil && (q.Action == talent.Spell || q.Action == talent.Technique)
}

func (q *Query) encumbered() bool {
	if q.Defence != nil {
		return q.Defence.Encumbered
	}
	return q.Encumbered
}

func (q *Query) intervenes() bool {
	if q.Defence != nil {
		return q.Defence.Intervenes
	}
	return q.Intervenes
}

// Tested returns the side's own pair.
func (q *Query) Tested() trait.Pair {
	if q.Defence != nil {
		return q.Defence.Pair
	}
	return q.Pair
}

// tags are the kinds of roll that something is.
type tags []ability.Tag

func (t *tags) add(tag ability.Tag, so bool) {
	if so {
		*t = append(*t, tag)
	}
}

func (t *tags) addPair(pair trait.Pair) {
	if pair.Given() {
		*t = append(*t, ability.Tag(pair.Attribute.ID()), ability.Tag(pair.Aptitude.ID()))
	}
}

func (t *tags) addPath(path *trait.Path) {
	if path != nil {
		*t = append(*t, ability.Tag(path.ID()))
	}
}

func (a *Act) actorTags() tags {
	t := tags{ability.Tag(a.Action)}
	t.addPair(a.Pair)
	t.add(talent.AnyTest, !a.Action.Strikes() && !a.uncanny())
	t.add(talent.Intervention, a.Intervenes)
	t.add(ability.Tag(a.WeaponID), a.WeaponID != "")
	t.add(ability.Tag(a.Weapon.Like), a.Weapon.Like != "")
	t.add(talent.Ranged, a.Weapon.Ranged)
	t.add(talent.Blunt, a.Weapon.Blunt)
	t.add(talent.Mechanical, a.Weapon.Mechanical)
	t.add(ability.Tag(a.Effect.String()), a.Effect != talent.Narrated)
	t.add(talent.Epic, a.Epic)
	t.add(talent.Learned, a.Learned != nil)
	t.addPath(a.Path)
	return t
}

// defenceTags returns the defender's tags, and then the actor's with vs- before each.
func (q *Query) defenceTags() tags {
	t := tags{talent.Defence}
	t.addPair(q.Defence.Pair)
	t.add(talent.AnyTest, q.Action == talent.Opposed)
	t.add(talent.Reaction, q.Defence.Reacts)
	t.add(talent.Dodge, q.Defence.Dodges)
	t.add(talent.Counterspell, q.Defence.Counters)
	t.addPath(q.Defence.Path)
	for _, tag := range q.actorTags() {
		t = append(t, talent.Versus(tag))
	}
	return t
}

// addImplied adds the flags that the two sides' sheets stand in for. Either may be nil.
func (t *tags) addImplied(q *Query, actor, target *Actor) {
	t.add(talent.AsWeapon, q.WeaponID != "")
	t.add(talent.AsEffect, q.Effect != talent.Narrated)
	t.add(talent.AsEpic, q.Epic)
	t.add(talent.AsPhysical, q.Physical)
	if actor != nil {
		t.add(talent.AsLucky, actor.Lucky)
		t.add(talent.AsPenalty, q.Action.Strikes() && actor.Penalty(gauge.Health) < 0)
	}
	if target != nil {
		t.add(talent.AsVsLucky, target.Lucky)
		t.add(talent.AsArmour, q.harms() && target.Armour > 0)
		t.add(talent.AsEnchantment, q.harms() && target.Enchantment > 0)
	}
	t.add(talent.AsShield, q.parries() && target.Shield > 0)
}

// guards reports whether the side dodges, parries or braces against harm.
func (q *Query) guards() bool {
	return q.Defence != nil && q.rolls() && q.harms() && !q.Defence.Counters
}

func (q *Query) parries() bool { return q.guards() && q.Defence.Reacts && !q.Defence.Dodges }

// tags returns all that the roll is to one side.
func (q *Query) tags(side *Actor) (t tags) {
	if q.Defence == nil {
		t = q.actorTags()
		t.addImplied(q, side, q.Other)
	} else {
		t = q.defenceTags()
		t.addImplied(q, q.Other, side)
	}
	return t
}

// effects returns the character's effects that fit the roll and give a part that it reads.
func (a *Actor) effects(q *Query, reads ability.Part) (fitting []*ability.Bound) {
	if a.Kit.Effects == nil {
		return nil
	}
	roll := ability.Roll{Tags: q.tags(a), Reads: reads, Use: q.Use, Typed: q.Typed}
	for i := range a.Kit.Effects {
		if b := &a.Kit.Effects[i]; b.Counts(&roll) {
			fitting = append(fitting, b)
		}
	}
	return fitting
}
