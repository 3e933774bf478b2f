package harm

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/people"
)

// Victim is whoever takes a blow.
type Victim struct {
	checks.Tester
	// Guard is what its abilities set against this blow.
	Guard character.Guard
	// Penetration is what the attacker adds once the damage is halved.
	Penetration report.Terms

	// Parry has passed against a power, and lessens the next deed that damages it. It may be nil.
	Parry *ability.Bound

	// SaveTags are borne by each save that it makes.
	SaveTags []ability.Tag
	// Wishes are what is named for it, against the deeds of a power.
	Wishes ability.Wishes

	saves   map[character.Skill]ability.Wishes // what --use names for each
	seconds ability.Wishes                     // those that may redo a save
	who     *people.Person                     // nil outside a request
	typed   struct {
		score, mod int // of CON
		hasMod     bool
	}
}

// Of returns a character as the victim of a blow that it has nothing to set against.
func Of(a *character.Actor) Victim { return Victim{Tester: checks.Tester{Actor: a}} }

// After returns the victim once it has made a test, which may have taken its luck point.
func (v *Victim) After(result *checks.Result) *Victim {
	after := v.Copy()
	if result.LuckSpent {
		after.UseLuck()
	}
	return after
}

// Bears reports whether the victim has a mark, always or against this blow.
func (v *Victim) Bears(mark ability.Mark) bool { return v.Is(mark) || v.Guard.Is(mark) }

// NonLiving reports whether the victim makes no CON test.
func (v *Victim) NonLiving() bool { return v.Bears(character.NonLiving) }

// HasCON reports whether its CON is known.
func (v *Victim) HasCON() bool { return v.Named() || v.typed.hasMod || v.typed.score != 0 }

// Save returns the victim as it tests to avoid or to resist something.
func (v *Victim) Save(stat character.Stat, tags ...ability.Tag) checks.Side {
	return v.saveWith(character.Query{Skill: stat.Skill(), Tags: tags})
}

func (v *Victim) saveWith(q character.Query) checks.Side {
	side := v.SideWith(q.Skill, v.saving(q, v.saves[q.Skill]))
	side.Second = v.second(q.Skill, q.Tags, v.seconds)
	return side
}

// saving completes what a save says of itself. Nobody is the cause or the foe of its own.
func (v *Victim) saving(q character.Query, use ability.Wishes) character.Query {
	q.Tags, q.Reads, q.Use = append(slices.Clip(q.Tags), v.SaveTags...), ability.TheDie, use
	if q.Cause != nil && q.Cause.ID == v.ID {
		q.Cause, q.Foe = nil, nil
	}
	return q
}

// second returns the ability, among some that are named, that would redo a save. It may be nil.
func (v *Victim) second(skill character.Skill, tags []ability.Tag, named ability.Wishes) *ability.Bound {
	if len(named) == 0 {
		return nil
	}
	m := v.Mods(character.Query{Skill: skill, Tags: append(slices.Clip(tags), v.SaveTags...), Reads: ability.Redo, Use: named})
	if redo := m.Redo(); redo != nil && slices.ContainsFunc(named, redo.By.Answers) {
		return redo
	}
	return nil
}

var enduring = [...]ability.Tag{character.Enduring}

// Enduring returns the victim as it tests CON against its own serious wound.
func (v *Victim) Enduring() checks.Side {
	side := v.Side(character.CON, character.Query{Tags: enduring[:], Wounded: true})
	side.Second = v.second(character.CON.Skill(), enduring[:], v.seconds)
	return side
}

func (r *Rules) conScore(v *Victim) int {
	if mod := v.Guard.Setting(ShapeCON, 0); mod != 0 && !v.typed.hasMod && v.typed.score == 0 {
		return r.Wounds.CreatureScore + mod
	}
	return cmp.Or(v.Scores[character.CON], r.Wounds.CreatureScore+v.Modifiers[character.CON])
}

// Threshold is the least damage that is a serious wound (COC pp. 43, 234).
func (r *Rules) Threshold(v *Victim) int { return r.conScore(v) + v.Sturdy }
