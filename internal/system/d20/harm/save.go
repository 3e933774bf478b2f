package harm

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
)

// saves gives what the deed says of each test that it lets its victim make.
func (d *Doing) saves() (all []character.Query) {
	if d.Save == nil {
		return nil
	}
	for _, skill := range character.Skills(d.Save.Stat) {
		q := character.Query{Skill: skill, Tags: append([]ability.Tag{character.Saving}, deedTags(d.Deed, d.Kinds...)...), Cause: d.Doer}
		if skill == character.DEX.Skill() && d.Damage != "" {
			q.Tags = append(q.Tags, character.Dodge)
		}
		if d.Save.Against != "" {
			q.Tags, q.Foe = append(q.Tags, character.Opposed), d.Doer
		}
		all = append(all, q)
	}
	return all
}

// best returns the victim as it makes the test, among some, that it is best at.
func (v *Victim) best(tests []character.Query) (best character.Skill, side checks.Side) {
	for i, q := range tests {
		if other := v.saveWith(q); i == 0 || other.Terms.Sum() > side.Terms.Sum() {
			best, side = q.Skill, other
		}
	}
	return best, side
}

// save is none of FOR or DEX for the helpless, and one of CON is passed by the non-living (COC pp. 40, 43).
func (r *Rules) save(d *Doing, v *Victim, roll dice.Roller) checks.Check {
	tests := slices.DeleteFunc(
		d.saves(),
		func(q character.Query) bool { return q.Skill < character.CON.Skill() && v.Conditions().Helpless() },
	)
	if len(tests) == 0 {
		return checks.Foregone(false)
	}
	if v.NonLiving() && slices.ContainsFunc(tests, func(q character.Query) bool { return q.Skill == character.CON.Skill() }) {
		return checks.Foregone(true)
	}
	skill, side := v.best(tests)
	if d.Save.Against == "" {
		return r.Tests.TryWith(v.Tester, skill, checks.Test{Side: side, Difficulty: d.Save.DC.Of(d.Vars(v.Actor))}, roll)
	}
	theirs, _ := character.ParseSkill(d.Save.Against)
	return r.withstand(d, theirs, v, skill, side, roll)
}

// withstand has a victim's side meet a roll that the doer makes for the purpose.
func (r *Rules) withstand(
	d *Doing, theirs character.Skill, v *Victim, skill character.Skill, side checks.Side, roll dice.Roller,
) checks.Check {
	tags := []ability.Tag{character.Opposed}
	if slices.Contains(d.Kinds, character.Spell) {
		tags = append(tags, character.Spell)
	}
	doer := d.Doer.Mods(character.Query{Skill: theirs, Tags: tags, Reads: ability.TheDie, Foe: v.Actor})
	check, faltered := r.Tests.Withstand(v.Tester, skill, side, checks.SideOf(&doer), roll)
	if faltered {
		d.Doer.Faltered = true
	}
	return check
}

// Struggle has a victim who stands apart test to end a state.
func (r *Rules) Struggle(v *Victim, e character.Escape, roll dice.Roller) checks.Check {
	var tests []character.Query
	for _, skill := range e.Skills {
		tests = append(tests, character.Query{Skill: skill})
	}
	skill, side := v.best(tests)
	check := r.Tests.TryWith(v.Tester, skill, checks.Test{Side: side, Difficulty: e.DC}, roll)
	if check.Passed {
		v.Lift(e.State.ID)
	}
	return check
}
