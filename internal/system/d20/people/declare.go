package people

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Need is what an action asks of whoever takes it.
type Need int

// The needs. A test that is forced on someone has none.
const (
	Nothing Need = iota
	ToAct
	ToMove // and to act
)

// Sheets says how characters take part in an action with input In and result Out.
type Sheets[In, Out any] = PointerSheets[*In, *Out]

// PointerSheets is Sheets for an action.PointerSpec.
type PointerSheets[In, Out any] struct {
	Takes action.Takes
	Needs Need
	// Seat, if set, takes the place of seating one actor and one target.
	Seat func(in In, with *action.Participants) error
	// FromActor and FromTarget copy a character's figures into the input. They are
	// called only for someone who has a sheet, and before any flag is set.
	FromActor, FromTarget func(in In, a *character.Actor)
	// Query, if set, says what kind of roll the request is, beyond its action.
	Query func(in In) character.Query
	// Record does to the characters what a result says.
	Record func(in In, out Out, after *After)
}

var oneASide = i18n.Text{
	EN: "%s takes one character there; name the one who leads",
	FR: "%s ne prend ici qu'un personnage ; nommez celui qui mène",
}

// OneASide is the error for several characters where the action has room for one.
func (p *Pair) OneASide() error { return oneASide.With(p.action) }

// Declare completes an action whose input holds its own Pair.
func Declare[In, Out any](basics *character.Basics, s Sheets[In, Out], spec *action.Spec[In, Out], pair func(*In) *Pair) action.Action {
	return s.Complete(basics, spec.Pointers(), pair).Action()
}

// Complete is Declare for an action.PointerSpec.
func (s PointerSheets[In, Out]) Complete(
	basics *character.Basics, spec action.PointerSpec[In, Out], pair func(In) *Pair,
) action.PointerSpec[In, Out] {
	name, declare, sheetFlags, prepare := ability.Tag(spec.Name), spec.Flags, spec.SheetFlags, spec.Prepare
	spec.Takes = s.Takes
	spec.Flags = func(in In) []args.Flag {
		p := pair(in)
		p.basics, p.action = basics, name
		p.Actor.Blank(basics)
		p.Target.Blank(basics)
		return declare(in)
	}
	spec.SheetFlags = func(in In) []args.Flag {
		flags := pair(in).asked.Flags()
		if sheetFlags != nil {
			flags = append(flags, sheetFlags(in)...)
		}
		return flags
	}
	spec.Join = func(in In, with *action.Participants) error { return s.join(in, pair(in), with) }
	spec.Prepare = func(in In, operands []string) error {
		p := pair(in)
		if err := s.ready(in, p); err != nil {
			return err
		}
		if prepare != nil {
			if err := prepare(in, operands); err != nil {
				return err
			}
		}
		return p.Settle()
	}
	spec.Changes = func(in In, out Out) (action.Changes, error) {
		after := newAfter(pair(in))
		if s.Record != nil {
			s.Record(in, out, after)
		}
		return after.close()
	}
	return spec
}

func (s *PointerSheets[In, Out]) join(in In, p *Pair, with *action.Participants) error {
	p.Game = with
	if s.Seat != nil {
		return s.Seat(in, with)
	}
	actor, target := with.Actor(), with.Target()
	if s.Takes.Subject {
		actor, target = with.Subject(), nil
	}
	if err := p.Seat(&p.Actor, actor); err != nil {
		return err
	}
	if err := p.Seat(&p.Target, target); err != nil {
		return err
	}
	if s.FromActor != nil && p.Actor.Sheet {
		s.FromActor(in, &p.Actor.Actor)
	}
	if s.FromTarget != nil && p.Target.Sheet {
		s.FromTarget(in, &p.Target.Actor)
	}
	return nil
}

// ready comes once the flags are set, so that a typed condition counts as a recorded one.
func (s *PointerSheets[In, Out]) ready(in In, p *Pair) error {
	// The one character of an action answers to both flags, however it was named.
	if s.Takes.Subject && p.Game != nil && p.Game.Actors == nil {
		p.asked = ability.Asked{Own: slices.Concat(p.asked.Own, p.asked.Theirs)}
	}
	for _, who := range p.People() {
		who.Given.Use = p.Wishes(who)
	}
	if err := p.watch(); err != nil {
		return err
	}
	if err := p.borrow(); err != nil {
		return err
	}
	if err := s.preset(in, p); err != nil {
		return err
	}
	return p.Actor.Can(s.Needs)
}

// Can refuses a person who cannot meet a need.
func (p *Person) Can(need Need) error {
	switch need {
	case ToAct:
		return Refuse(&p.Actor, p.Barred())
	case ToMove:
		return Refuse(&p.Actor, p.Rooted())
	}
	return nil
}

// paired is an input that has no use for its Pair but to be filled from it.
type paired[In any] struct {
	Pair
	own In
}

// Simple completes an action that reads only some figures of its characters.
func Simple[In, Out any](basics *character.Basics, s Sheets[In, Out], spec *action.Spec[In, Out]) action.Action {
	return simple(basics, s, spec.Pointers())
}

func simple[In, Out any](basics *character.Basics, s PointerSheets[In, Out], spec action.PointerSpec[In, Out]) action.Action {
	whole := action.PointerSpec[*paired[In], Out]{
		Info:     spec.Info,
		NewInput: func() *paired[In] { return &paired[In]{own: spec.NewInput()} },
		CopyInput: func(to, from *paired[In]) {
			to.Pair = from.Pair
			spec.CopyInput(to.own, from.own)
		},
		NewResult: spec.NewResult,
		Resolve:   func(in *paired[In], roll dice.Roller, out Out) { spec.Resolve(in.own, roll, out) },
		Flags:     func(in *paired[In]) []args.Flag { return spec.Flags(in.own) },
		Keys:      func(in *paired[In]) []report.PointerKey[Out] { return spec.Keys(in.own) },
		Tell:      func(in *paired[In], out Out) []report.Block { return spec.Tell(in.own, out) },
	}
	if spec.Prepare != nil {
		whole.Prepare = func(in *paired[In], operands []string) error { return spec.Prepare(in.own, operands) }
	}
	lifted := Lift(s, func(in *paired[In]) In { return in.own }, func(out Out) Out { return out })
	return lifted.Complete(basics, whole, func(in *paired[In]) *Pair { return &in.Pair }).Action()
}

// Lift returns the same for an action that holds this one's input and result in its own.
func Lift[Whole, Result, In, Out any](
	s PointerSheets[In, Out],
	input func(Whole) In,
	result func(Result) Out,
) PointerSheets[Whole, Result] {
	from := func(read func(In, *character.Actor)) func(Whole, *character.Actor) {
		if read == nil {
			return nil
		}
		return func(in Whole, a *character.Actor) { read(input(in), a) }
	}
	lifted := PointerSheets[Whole, Result]{Takes: s.Takes, Needs: s.Needs, FromActor: from(s.FromActor), FromTarget: from(s.FromTarget)}
	if record := s.Record; record != nil {
		lifted.Record = func(in Whole, out Result, after *After) { record(input(in), result(out), after) }
	}
	return lifted
}
