package combat

import (
	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

// defence is what an attack has to reach.
type defence struct {
	typed, magic     int
	hasDEF           bool
	magical, passive bool   // the target's magic attack takes the place of its DEF
	stance           string // its defensive action, or empty

	base     int
	terms    report.Terms
	score    i18n.Phrase // the characteristic that stands for DEF, or nil
	sized    int         // the DEF that a large target would have had, or 0
	resister *resister
}

// resister is a target as it tests against magic.
type resister struct {
	checks.Side
	mods character.Mods
}

var (
	fromDefence = i18n.Text{EN: "defence", FR: "défense"}
	forMagic    = dice.Purpose{ID: "opponent", Name: i18n.Text{EN: "target's magic", FR: "magie de la cible"}}
)

// countDEF counts what changes the target's DEF (COC pp. 32, 40-41).
func (r *Rules) countDEF(a *Attack) {
	d, target := &a.defence, &a.Target
	if d.magical {
		r.countResistance(a)
		return
	}
	if stat, aimed := a.versus(); aimed && target.Named() && !d.hasDEF {
		d.base, d.score = target.Score(stat), stat.Skill().Title()
		a.Test.Difficulty = d.base
		return
	}
	d.base = target.DEF
	if d.hasDEF {
		d.base = d.typed
	} else if target.BareDEFAgainst(&a.Arm.Weapon, a.aboard.mounted) && target.BareDEF() < d.base {
		d.sized, d.base = d.base, target.BareDEF()
	}
	d.terms = target.Guard.DEF.If(d.stance != "" && a.Arm.Kind == gear.Melee, r.Attack.Defences[d.stance], &fromDefence)
	if worn := &target.Armour; worn.Entry != nil && worn.Value.FirearmLoss > 0 && a.Arm.Kind == gear.Firearm {
		d.terms = d.terms.Plus(-min(worn.Value.DEF, worn.Value.FirearmLoss), &worn.Name)
	}
	r.countShelter(a)
	a.Test.Difficulty = d.base + d.terms.Sum()
}

// countResistance sets the target's own magic attack against an opposed one (COC p. 37).
func (r *Rules) countResistance(a *Attack) {
	d := &a.defence
	m := a.Target.Mods(character.Query{
		Skill: character.Magic.Skill(), Tags: []ability.Tag{character.Opposing}, Reads: ability.TheDie,
		Base: &d.magic, Hampers: condition.OnTests, Use: a.Query.FoeUse,
	})
	d.resister = &resister{checks.SideOf(&m).For(&forMagic), m}
	if d.passive {
		a.Test.Difficulty = r.Attack.PassiveMagic + d.resister.Terms.Sum()
		a.Test.Boosts = append(a.Test.Boosts, m.Boosts.Against()...)
	} else {
		a.Test.Resister = &d.resister.Side
	}
}

// versus returns the target's score that an ability aims at, in place of DEF.
func (a *Attack) versus() (stat character.Stat, aimed bool) {
	for _, e := range a.Mods.Late {
		if e.Versus != "" {
			return character.ScoreNamed(e.Versus)
		}
	}
	return stat, false
}
