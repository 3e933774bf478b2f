package combat

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/vehicle"
)

var (
	fromTemporary = i18n.Text{EN: "to knock out", FR: "pour assommer"}
	fromStrength  = i18n.Text{EN: "FOR", FR: "FOR"}

	alreadyWeak = i18n.Text{
		EN: "someone who is already weakened cannot fight with two weapons; remove --two-weapons or --off-hand",
		FR: "un personnage déjà affaibli ne peut pas combattre à deux armes ; retirez --two-weapons ou --off-hand",
	}
)

// AttackTag is the action's name, which an attack bears even when no request makes it.
const AttackTag = character.Attacking

// Count asks both characters what they bring, and counts every modifier, once, into
// the test and the blow.
func (r *Rules) Count(a *Attack) error {
	if a.mayLead() {
		a.declared = a.copy()
	}
	if err := r.look(a); err != nil {
		return err
	}
	if a.Shot.Distance > 0 {
		said := a.Attacker.Declares(append([]ability.Tag{AttackTag, a.skill().Tag()}, a.Arm.Tags...)...)
		a.further = said.Setting(character.Range, 0)
	}
	if a.Target.Conditions().Helpless() {
		a.Test.Waived, a.Test.Given = true, checks.CriticalSuccess
	}
	a.Mods, a.Era = a.Attacker.Mods(a.asking()), r.Eras[cmp.Or(a.Shot.Era, r.Attack.Era)]
	a.Target.Guard, a.grip = a.Mods.Guard, cmp.Or(a.Strength, a.Grip, a.Attacker.Grip(a.Arm, &a.Mods))
	if err := r.countTest(a); err != nil {
		return err
	}
	r.countDEF(a)
	a.raiseDEF()
	r.countBlow(a)
	for _, twist := range a.twists {
		twist.Count(a)
	}
	return nil
}

// skill is the attack score that goes with the weapon, unless another is named.
func (a *Attack) skill() character.Skill {
	switch {
	case a.Form.Stat != character.Unnamed:
		return a.Form.Stat
	case a.defence.magical:
		return character.Magic.Skill()
	}
	return a.Arm.Skill()
}

// asking is the whole of what the attack says of itself.
func (a *Attack) asking() character.Query {
	q := a.Query
	q.Skill, q.Rank, q.Hampers, q.Shot = a.skill(), a.Form.Rank(), a.Arm.Kind.Hampered(), a.Arm.Kind == gear.Firearm
	if q.Skill == character.Magic.Skill() {
		q.Hampers = condition.OnRanged
	}
	q.Tags, q.Foe, q.Reads = a.tags(q.Skill), a.Target.Actor, ability.Declared|ability.OwnTrigger|ability.Reaction|ability.Strikes
	if own := a.Arm.Own; own != nil && a.Form.Stat == character.Unnamed {
		q.Base = &own.Mod
	}
	toHit := ability.TheDie | ability.TheCrit | ability.Redo
	if !a.defence.magical {
		toHit |= ability.TheDEF
	}
	if a.Test.Waived {
		q.Moot = toHit
	} else {
		q.Reads |= toHit
	}
	if a.Arm.Damage.Expr != nil {
		q.Reads |= ability.Dealt | ability.Taken
	}
	for _, twist := range a.twists {
		q.Tags = twist.Tags(a, q)
	}
	return q
}

func (a *Attack) tags(skill character.Skill) []ability.Tag {
	s := &a.Shot
	tags := append(append(append(a.room[:0:len(a.room)], AttackTag), a.Arm.Tags...), a.Types...)
	reach := a.baseRange()
	for _, t := range [...]struct {
		ability.Tag
		so bool
	}{
		{a.Arm.Skill().Tag(), !skill.IsAttack()},
		{character.Far, reach > 0 && s.Distance > reach},
		{character.Extra, a.follows}, {character.Earned, a.earned}, {character.Riposte, a.answers},
		{character.Dim, a.Light == Dim && !s.Scope}, {character.Unlit, a.Light == Dark},
		{character.Engaged, s.Engaged}, {character.Screened, s.Screened},
		{character.TwoWeapons, a.twoWeapons()},
		{character.Driving, a.aboard.isDriving || a.aboard.axial},
		{vehicle.ChaseTag, a.aboard.axial},
		{character.VsNonLiving, a.Target.Is(character.NonLiving)},
		{character.VsVehicle, a.aboard.hasVehicle()},
	} {
		if t.so {
			tags = append(tags, t.Tag)
		}
	}
	return append(tags, a.Target.Facing(a.Arm)...)
}

func (a *Attack) twoWeapons() bool { return a.TwoWeapons || a.OffHand }

// subdues reports whether an ability of either side makes the damage temporary.
func (a *Attack) subdues() bool {
	return a.Mods.Is(character.Subdues) || a.Target.Guard.Is(character.Subdues)
}

// kills reports whether an ability makes lethal a weapon that is not.
func (a *Attack) kills() bool {
	return a.Mods.Is(character.Lethal) || a.Lethal && a.Mods.Is(character.MayKill)
}

// countTest counts all that bears on the attacker's die (COC pp. 40-43).
func (r *Rules) countTest(a *Attack) error {
	t, m := &a.Test, &a.Mods
	if a.twoWeapons() && (m.Hindered() || m.Trade != nil) {
		return alreadyWeak.With()
	}
	suited := a.Suited || a.subdues() || a.Arm.Is(gear.Temporary) || a.Arm.Is(gear.Blunt)
	t.Side = t.For(&forBlow)
	t.Terms = t.Terms.If(a.Temporary && !suited, r.Attack.Temporary, &fromTemporary)
	t.Weakened, t.Best, t.Worst = a.twoWeapons() || r.tooWeak(a), a.Quick, a.WeakSpot
	t.Words, t.CritFrom = outcomes[Fumble:], cmp.Or(a.CritFrom, a.Arm.CritFrom)
	t.Open = a.open
	if a.open {
		t.Words = openOutcomes.Get()
	}
	t.PassFrom, t.Redo = m.Setting(character.HitsFrom, 0), m.Redo()
	t.Sure, t.Foil = m.Is(character.Sure), m.Guard.Foil()
	if m.Crit != 0 {
		t.CritFrom = max(2, cmp.Or(t.CritFrom, r.tests.Test.NaturalSuccess)-m.Crit)
	}
	if a.Arm.Kind != gear.Melee {
		if err := r.countShot(a); err != nil {
			return err
		}
	}
	r.countAboard(a)
	return r.tests.Fill(&t.Side, &a.Form, m)
}

// sideTest returns a test that the attack calls on its maker for.
func (a *Attack) sideTest(stat character.Stat, base *int, difficulty int, tags ...ability.Tag) *sideTest {
	q := character.Query{Skill: stat.Skill(), Tags: tags, Reads: ability.TheDie | ability.OwnTrigger, Base: base, Use: a.Query.Use}
	t := &sideTest{stat: stat, mods: a.Attacker.Mods(q)}
	t.test = checks.Test{Side: checks.InPassing(&t.mods), Difficulty: difficulty}
	return t
}

// countBlow settles the dice of the damage, and its bonus (COC pp. 28-31, 41-43).
func (r *Rules) countBlow(a *Attack) {
	w, s, m := a.Arm, &a.Strike, &a.Mods
	s.Firearm, s.Temporary = w.Kind == gear.Firearm, a.Temporary || a.subdues() || w.Is(gear.Temporary) && !a.kills()
	s.Piercing = m.Is(character.Piercing)
	s.Halve(a.Quick)
	s.Halve(m.Is(character.Feeble))
	// A rocket is made for vehicles, and deals them its full damage (COC p. 31).
	s.Halve(a.aboard.atVehicle() && !a.aboard.mounted && !w.Is(gear.Demolition))
	if w.Damage.Expr == nil {
		return
	}
	damage := r.shotDice(a)
	if a.WeakSpot {
		damage = damage.Plus(r.Attack.WeakSpot.Expr)
	}
	bonus := r.Muscle(a.Attacker, w, a.Strength).If(a.Shot.Aim == AimDamage, a.Attacker.Modifiers[character.PER], &fromAim)
	a.Blow = harm.Blow{Bonus: append(bonus, a.Bonus...), Extra: a.Extra.Expr}.With(m)
	if m.Is(character.NoOnes) {
		damage, a.Blow.More, a.Blow.Extra = damage.WithoutOnes(false), a.Blow.More.WithoutOnes(false), a.Blow.Extra.WithoutOnes(false)
	} else if m.Is(character.SecondChance) {
		damage = damage.WithoutOnes(true)
	}
	a.Blow.Dice, a.Blow.More, a.Blow.Extra = r.ownDice(a, damage), r.dice(a, a.Blow.More), r.dice(a, a.Blow.Extra)
	a.Blow = a.Blow.ShareDice(func(e *notation.Expr) *notation.Expr { return r.dice(a, e) })
	a.Blow = a.Blow.Repeated(m)
	if a.Stationary && w.Is(gear.Demolition) {
		a.Blow.Times = r.Grenades.Demolition
	}
	if a.Target.Penetration == nil {
		a.Target.Penetration = m.Penetration
	}
	if a.diverted() {
		return
	}
	// A direct hit leaves no dodge, and a CON test needs a CON.
	s.Inflicts, s.Resist.Armoured = w.Effect.Inflicts, w.Effect.Resist.Armoured
	if a.Target.HasCON() {
		s.Resist = w.Effect.Resist
	}
}

// explodes is false for a spell, in a genre whose magic has plain dice (COC p. 89).
func (r *Rules) explodes(a *Attack) bool {
	spell := a.skill() == character.Magic.Skill() && !a.Arm.Listed
	return !spell || !slices.ContainsFunc(r.genres, func(g Genre) bool { return g.PlainSpells })
}

// ownDice is dice for the blow's first, which are most often the weapon's own.
func (r *Rules) ownDice(a *Attack, damage *notation.Expr) *notation.Expr {
	w := a.Arm
	if damage != w.Damage.Expr || !w.Listed || a.Mods.Is(character.TopOnes) {
		return r.dice(a, damage)
	}
	if w.Dealt == nil {
		w.Dealt = r.dice(a, damage)
	}
	return w.Dealt
}

// dice returns more dice, which may be nil, as the attack rolls them.
func (r *Rules) dice(a *Attack, more *notation.Expr) *notation.Expr {
	more = a.Mods.DamageDice(more)
	if more != nil && r.explodes(a) {
		return r.Harm.Dice(more)
	}
	return more
}

// Muscle is what its wielder adds to a weapon's dice: FOR in melee, or a stat block's own
// bonus. strength is a FOR score that takes the place of the wielder's, or 0 (COC p. 28).
func (r *Rules) Muscle(wielder *character.Actor, w *character.Arm, strength int) (terms report.Terms) {
	follows := w.Own != nil && w.Own.Follows
	switch {
	case !w.Listed && !follows || w.Kind != gear.Melee:
	case strength > 0:
		terms = terms.Plus(r.tests.Scores.Modifier(strength), &fromStrength)
	case (w.Own == nil || follows) && wielder.Named():
		terms = report.Terms{wielder.Term(character.FOR)}
	}
	return terms.If(w.Bonus != 0, w.Bonus, nil)
}
