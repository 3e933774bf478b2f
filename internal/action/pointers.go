package action

import (
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/report"
)

// PointerSpec is a Spec whose In and Out are the pointers to its input and its result. Go compiles
// generic code once for all pointers, but again for each struct. So whatever wraps or runs
// an action takes this form, which keeps the program small and quick to start.
type PointerSpec[In, Out any] struct {
	Info
	NewInput  func() In
	CopyInput func(to, from In)
	NewResult func() Out
	// Resolve replaces all that out holds.
	Resolve func(in In, roll dice.Roller, out Out)

	// These are the Spec's own.
	Flags, SheetFlags func(In) []args.Flag
	Join              func(In, *Participants) error
	Prepare           func(In, []string) error
	Finish            func(Out)
	Keys              func(In) []report.PointerKey[Out]
	Tell              func(In, Out) []report.Block
	Changes           func(In, Out) (Changes, error)
	Mentions          func(In) Mentions
	Bids              func(In, int) (Equilibrium, error)
	Forecast          func(In, int, Effort) (*Forecast, error)
}

// New returns a blank value, for NewInput or NewResult.
func New[T any]() *T { return new(T) }

// Copy is the CopyInput of an input that holds all its figures itself.
func Copy[T any](to, from *T) { *to = *from }

// Pointers returns the action in the form that wrappers take.
func (s *Spec[In, Out]) Pointers() PointerSpec[*In, *Out] {
	resolve := s.Resolve
	return PointerSpec[*In, *Out]{
		Info: s.Info, NewInput: New[In], CopyInput: Copy[In], NewResult: New[Out],
		Resolve: func(in *In, roll dice.Roller, out *Out) { *out = resolve(in, roll) },
		Flags:   s.Flags, SheetFlags: s.SheetFlags, Join: s.Join, Prepare: s.Prepare, Finish: s.Finish,
		Keys: s.Keys, Tell: s.Tell, Changes: s.Changes, Mentions: s.Mentions, Bids: s.Bids, Forecast: s.Forecast,
	}
}

// Given returns the action with part of its input already set, for a FollowUp.
func (s PointerSpec[In, Out]) Given(set func(in In)) Action {
	declare := s.Flags
	s.Flags = func(in In) []args.Flag {
		flags := declare(in)
		set(in)
		return flags
	}
	return s.Action()
}

// Action returns the action without its types. Inlined, it would be compiled again for each action.
//
//go:noinline
func (s PointerSpec[In, Out]) Action() Action {
	return &untyped{&s.Info, s.form}
}

type untyped struct {
	info *Info
	form func() Form
}

func (a *untyped) About() *Info { return a.info }

func (a *untyped) Form() Form { return a.form() }
