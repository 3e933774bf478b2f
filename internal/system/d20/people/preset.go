package people

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/system/d20/character"
)

// Preset sets the options that a person's abilities give to a roll, or set against it.
// It is for the flags of users' packs that no key of an effect stands for.
func (p *Pair) Preset(who *Person, q character.Query, against bool, flags []args.Flag) error {
	if !who.hasOptions() {
		return nil
	}
	q.Reads = ability.Options
	var m character.Mods
	if against {
		m = p.Against(who, q)
	} else {
		m = p.Ask(who, nil, q)
	}
	for _, e := range m.Counted {
		if err := e.Preset(&action.Participants{Flags: flags, Typed: p.Game.Typed}, who.Figure); err != nil {
			return err
		}
	}
	return nil
}

func (p *Person) hasOptions() bool {
	if !p.Sheet {
		return false
	}
	for _, state := range p.Conditions() {
		if slices.ContainsFunc(state.Value.Effects, func(e ability.Effect) bool { return len(e.Flags) > 0 }) {
			return true
		}
	}
	return slices.ContainsFunc(p.Kit.Effects, func(e ability.Bound) bool { return len(e.Flags) > 0 })
}

// preset does so for the whole request, before its rule is prepared.
func (s *Sheets[In, Out]) preset(in *In, p *Pair) error {
	if !p.Actor.hasOptions() && !p.Target.hasOptions() {
		return nil
	}
	if err := p.Preset(&p.Actor, s.query(in, p), false, p.Game.Flags); err != nil {
		return err
	}
	// The actor's options may have changed what kind of roll it is.
	if s.Takes.Subject {
		return p.Preset(&p.Actor, s.query(in, p), true, p.Game.Flags)
	}
	return p.Preset(&p.Target, s.query(in, p), true, p.Game.Flags)
}

func (s *Sheets[In, Out]) query(in *In, p *Pair) character.Query {
	if s.Query == nil {
		return character.Query{Tags: p.Tags()}
	}
	return s.Query(in)
}
