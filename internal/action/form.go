package action

import (
	"slices"

	"alea/internal/args"
)

// Form is an input, ready to be filled in.
type Form struct {
	Flags, SheetFlags []args.Flag
	Joins             bool // the action reads characters itself
	// Bind fills the input from the characters, then from the flags. with is nil
	// outside a game. It voids any rule that it gave before, and costs far less
	// than a new form.
	Bind func(with *Participants, settings []args.Setting, operands []string) (*Rule, error)
}

func (s PointerSpec[In, Out]) form() Form {
	in, blank := s.NewInput(), s.NewInput()
	flags := s.Flags(in)
	plain := len(flags) // those that need no character
	if s.SheetFlags != nil {
		flags = append(flags, s.SheetFlags(in)...)
	}
	s.CopyInput(blank, in)
	clears, renew := clearsOf(flags), s.rule(in)
	bind := func(with *Participants, settings []args.Setting, operands []string) (*Rule, error) {
		s.CopyInput(in, blank)
		for _, clearFlag := range clears {
			clearFlag()
		}
		joined := s.Join != nil && with != nil && (with.Named() || s.Takes.Nobody || s.Takes.Table)
		if joined {
			with.Flags, with.Typed = flags, settings
			if err := s.join(in, with); err != nil {
				return nil, err
			}
		}
		if err := fill(flags, plain, settings, with.Named()); err != nil {
			return nil, err
		}
		if s.Prepare != nil {
			if err := s.Prepare(in, operands); err != nil {
				return nil, err
			}
		}
		return renew(joined), nil
	}
	return Form{Flags: slices.Clip(flags[:plain]), SheetFlags: flags[plain:], Joins: s.Join != nil, Bind: bind}
}

func clearsOf(flags []args.Flag) (clears []func()) {
	for i := range flags {
		if flags[i].Clear != nil {
			clears = append(clears, flags[i].Clear)
		}
	}
	return clears
}

func (s *PointerSpec[In, Out]) join(in In, with *Participants) error {
	if err := with.Admit(&s.Info); err != nil {
		return err
	}
	if err := s.Join(in, with); err != nil {
		return InSheet(err)
	}
	return with.CheckKept()
}

// fill sets the flags, of which those past the plain ones need a character.
func fill(flags []args.Flag, plain int, settings []args.Setting, named bool) error {
	for _, typed := range settings {
		for i := plain; i < len(flags) && !named; i++ {
			if flags[i].Name == typed.Flag {
				return args.Needs(typed.Flag, "--as")
			}
		}
	}
	return args.Apply(settings, flags)
}
