package people

import (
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
	return p.Sheet && p.GivesOptions()
}

// preset does so for the whole request, before its rule is prepared.
func (s *PointerSheets[In, Out]) preset(in In, p *Pair) error {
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

func (s *PointerSheets[In, Out]) query(in In, p *Pair) character.Query {
	if s.Query == nil {
		return character.Query{Tags: p.Tags()}
	}
	return s.Query(in)
}
