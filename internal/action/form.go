package action

import (
	"slices"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/report"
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

// Form returns a blank input.
func (s *Spec[In, Out]) Form() Form {
	in := new(In)
	flags := s.Flags(in)
	plain := len(flags)
	if s.SheetFlags != nil {
		flags = append(flags, s.SheetFlags(in)...)
	}
	blank, clears := *in, []func(){}
	for i := range flags {
		if flags[i].Clear != nil {
			clears = append(clears, flags[i].Clear)
		}
	}
	bind := func(with *Participants, settings []args.Setting, operands []string) (*Rule, error) {
		*in = blank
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
		return s.rule(in, joined), nil
	}
	return Form{Flags: flags[:plain:plain], SheetFlags: flags[plain:], Joins: s.Join != nil, Bind: bind}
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
		if !named && slices.ContainsFunc(flags[plain:], func(f args.Flag) bool { return f.Name == typed.Flag }) {
			return args.Needs(typed.Flag, "--as")
		}
	}
	return args.Apply(settings, flags)
}

func (s *Spec[In, Out]) rule(in *In, joined bool) *Rule {
	keys := s.Keys(in)
	rule := &Rule{Keys: make([]report.KeyInfo, len(keys)), Bids: func(haste int) (Equilibrium, error) { return s.Bids(in, haste) }}
	for i, key := range keys {
		if rule.Keys[i] = key.KeyInfo; key.Claim() > rule.Keys[rule.Usual].Claim() {
			rule.Usual = i
		}
	}
	if s.Forecast != nil {
		rule.Forecast = func(key int, effort Effort) (*Forecast, error) { return s.Forecast(in, key, effort) }
	}
	if s.Mentions != nil {
		rule.Mentions = s.Mentions(in)
	}
	rule.Roll = func(roll dice.Roller) Result {
		out := s.Resolve(in, roll)
		if s.Finish != nil {
			s.Finish(&out)
		}
		result := Result{
			Fields: func(before []report.Field) []report.Field { return report.Fields(before, keys, &out) },
			Tell:   func() []report.Block { return s.Tell(in, &out) },
		}
		if joined && s.Changes != nil {
			result.Changes = func() (Changes, error) { return s.Changes(in, &out) }
		}
		return result
	}
	rule.Probe = func(key int) func(dice.Roller) int {
		var out Out
		resolve, read := s.Resolve, keys[key].Reader()
		return func(roll dice.Roller) int {
			out = resolve(in, roll)
			return read(&out)
		}
	}
	return rule
}
