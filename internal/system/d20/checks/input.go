package checks

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

// Input is a test as it is typed. Its Test holds what the rule itself adds, until
// Prepare puts the actor ahead of that.
type Input struct {
	people.Pair
	Test
	Form  SideForm
	HasDC bool
	// Query is what the actor is asked. --stat replaces its skill.
	Query character.Query
	Mods  character.Mods // the answer
	// Suffers says that the roll may hurt the actor, whose own guard then counts.
	Suffers bool
	// Foe, if set, is whom the test is made against, in place of the pair's target.
	Foe *people.Person
	// Also is what the action reads beside the die, if one is rolled.
	Also ability.Part
	// Unhindered keeps the full die, whatever the cause.
	Unhindered bool
	// NoBlow says that the roll is a test, which passes or fails, even if it is made with an attack score.
	NoBlow bool
}

// Aftermath is what Result.Record reads.
const Aftermath = ability.Redo | ability.OwnTrigger

// DCFlag declares the difficulty, whose default is what the input holds.
func (r *Rules) DCFlag(in *Input) args.Flag {
	return r.scale.Flag("dc", &in.Difficulty, dcHelp).Short('d').Also("difficulte").Noting(&in.HasDC)
}

// Settle gives a test the difficulty that its situation sets, unless the GM
// gave one.
func (in *Input) Settle(difficulty int) {
	if !in.HasDC {
		in.Difficulty = difficulty
	}
}

// Skill returns what is tested.
func (in *Input) Skill() character.Skill { return cmp.Or(in.Form.Stat, in.Query.Skill) }

// Asking returns the whole of the query.
func (in *Input) Asking() character.Query {
	q := in.Query
	q.Skill, q.Tags, q.Rank = in.Skill(), in.Tags(q.Tags...), in.Form.Rank()
	if q.Skill == character.Unnamed {
		q.Tags = append(q.Tags, character.Test)
	}
	// Where no die is rolled, nothing is paid to improve it.
	if in.Waived {
		q.Moot = ability.TheDie
	} else {
		q.Reads |= ability.TheDie | in.Also | in.helpReads()
	}
	return q
}

// Prepare completes the test with what its actor brings.
func (r *Rules) Prepare(in *Input) (err error) {
	if err := in.Form.Check(&in.Actor.Actor, in.Skill()); err != nil {
		return err
	}
	foe := &in.Target
	if in.Suffers {
		foe = &in.Actor
	} else if in.Foe != nil {
		foe = in.Foe
	}
	in.Mods = in.Ask(&in.Actor, foe, in.Asking())
	if err := r.Fill(&in.Side, &in.Form, &in.Mods); err != nil {
		return err
	}
	in.Weakened, in.Redo = in.Weakened && !in.Unhindered, in.Mods.Redo()
	if in.Skill().IsAttack() && !in.NoBlow {
		return nil
	}
	in.reactions, err = r.reactionsOf(&in.Actor.Actor, &in.Mods)
	return err
}

// Tester returns the actor, for the tests that follow this one.
func (in *Input) Tester() Tester { return Tester{Actor: &in.Actor.Actor, Spends: in.Luck} }

// Again returns the actor as it tests the same skill once more, for something else. Of
// what was typed, the modifier and the dice still hold.
func (r *Rules) Again(in *Input, bonuses report.Terms, tags ...ability.Tag) (side Side) {
	form := in.Form
	form.Bonuses, form.Boosts = bonuses, nil
	m := in.Actor.Mods(character.Query{Skill: in.Skill(), Tags: tags, Reads: ability.TheDie})
	_ = r.Fill(&side, &form, &m) // with nothing wished, no ability trades the die
	return side
}
