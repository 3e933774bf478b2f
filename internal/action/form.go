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

// form is what stands behind a Form.
type form[In, Out any] struct {
	spec      *Spec[In, Out]
	in, blank *In
	flags     []args.Flag
	plain     int // how many of the flags need no character
	clears    []func()
	bound     *bound[In, Out] // apart, so that a rule that is kept does not keep the flags
}

// Form returns a blank input.
func (s *Spec[In, Out]) Form() Form {
	f := &form[In, Out]{spec: s, in: new(In), blank: new(In)}
	f.bound, f.flags = newBound(s, f.in), s.Flags(f.in)
	f.plain = len(f.flags)
	if s.SheetFlags != nil {
		f.flags = append(f.flags, s.SheetFlags(f.in)...)
	}
	*f.blank, f.clears = *f.in, clearsOf(f.flags)
	return Form{Flags: slices.Clip(f.flags[:f.plain]), SheetFlags: f.flags[f.plain:], Joins: s.Join != nil, Bind: f.bind}
}

func clearsOf(flags []args.Flag) (clears []func()) {
	for i := range flags {
		if flags[i].Clear != nil {
			clears = append(clears, flags[i].Clear)
		}
	}
	return clears
}

func (f *form[In, Out]) bind(with *Participants, settings []args.Setting, operands []string) (*Rule, error) {
	s := f.spec
	*f.in = *f.blank
	for _, clearFlag := range f.clears {
		clearFlag()
	}
	joined := s.Join != nil && with != nil && (with.Named() || s.Takes.Nobody || s.Takes.Table)
	if joined {
		with.Flags, with.Typed = f.flags, settings
		if err := s.join(f.in, with); err != nil {
			return nil, err
		}
	}
	if err := fill(f.flags, f.plain, settings, with.Named()); err != nil {
		return nil, err
	}
	if s.Prepare != nil {
		if err := s.Prepare(f.in, operands); err != nil {
			return nil, err
		}
	}
	return f.bound.renew(joined), nil
}

func (s *Spec[In, Out]) join(in *In, with *Participants) error {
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
