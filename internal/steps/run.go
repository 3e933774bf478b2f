package steps

import (
	"slices"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/report"
)

var (
	forStep = dice.Purpose{ID: "step", Name: i18n.Text{EN: "step", FR: "étape"}}
	forTime = dice.Purpose{ID: "time", Name: i18n.Text{EN: "time", FR: "durée"}}
	forHeal = dice.Purpose{ID: "heal", Name: i18n.Text{EN: "HP regained", FR: "PV récupérés"}}

	lacks = i18n.Text{
		EN: "%s has no %s; see game show",
		FR: "%s n'a pas de %s ; voir game show",
	}
	tooDear = i18n.Text{
		EN: "this costs %d (%s), and %s has %d to spend; if that is wrong, see game set",
		FR: "ceci coûte %d (%s), et %s en a %d à dépenser ; si c'est une erreur, voir game set",
	}
	tooDearTyped = i18n.Text{
		EN: "this costs %d (%s), with %d left; if that is wrong, correct --%s",
		FR: "ceci coûte %d (%s), et il en reste %d ; si c'est une erreur, corrigez --%s",
	}
	belowZero = i18n.Text{
		EN: "%s takes 0 or more, not %d; bound it, as in max(0, 1d6 - 2)",
		FR: "%s attend 0 ou plus, et non %d ; bornez la valeur, comme dans max(0, 1d6 - 2)",
	}

	moves = lazy.Value[map[verb]i18n.Text]{Make: func() map[verb]i18n.Text {
		return map[verb]i18n.Text{
			spend: {EN: "%s spent: %s", FR: "dépense en %s : %s"},
			lose:  {EN: "%s lost: %s", FR: "perte de %s : %s"},
			gain:  {EN: "%s gained: %s", FR: "gain de %s : %s"},
			set:   {EN: "%s set to %s", FR: "%s passe à %s"},
		}
	}}
	regains  = i18n.Text{EN: "HP regained: %s", FR: "PV récupérés : %s"}
	capped   = i18n.Text{EN: "%s, held to %d", FR: "%s, ramené à %d"}
	lastsFor = i18n.Text{EN: "%s for %s", FR: "%s pendant %s"}
	lifted   = i18n.Text{EN: "no longer %s", FR: "n'est plus %s"}
)

// Run is one roll's steps as they are taken.
type Run struct {
	Frame *notation.Frame
	Roll  dice.Roller
	Play  Play
	// Typed has the actor's counters for which a flag was given, which then says what can be spent.
	Typed map[string]Typed
	// Consult rolls on a table, by its id.
	Consult func(id string)
	// Tell is given the text of each step that is taken.
	Tell func(func() []report.Block)
}

// Typed is a counter as a flag gives it.
type Typed struct {
	Flag  string
	Value int
}

// Take carries the steps out, in order.
func (r *Run) Take(list List) {
	taken := false
	for i := range list {
		s := &list[i]
		if !s.follows {
			taken = s.when == nil || r.Frame.Total(s.when, &forStep).Value != 0
		}
		if !taken {
			continue
		}
		value := r.take(s)
		if s.as != nil {
			r.Frame.Set(*s.as, value)
		}
	}
}

func (r *Run) take(s *compiled) int {
	fight, _ := r.Play.(Fight) // the steps were compiled for this system
	switch s.verb {
	case table:
		r.Consult(s.thing.ID)
	case say:
		sums := s.phrase.Roll(r.Frame, &forStep)
		r.Tell(func() []report.Block { return []report.Block{report.Row(s.phrase.Say(s.text, sums))} })
	case lift:
		r.Play.Mark(s.on, s.thing.ID, false)
		r.note(s, func() i18n.Phrase { return lifted.With(s.thing.Name) })
	case inflict:
		r.inflict(s, fight)
	case damage:
		half := s.half != nil && r.Frame.Total(s.half, &forStep).Value != 0
		return r.told(s, fight.Damage(s.on, r.Frame.Bind(s.amount), half, r.Roll))
	case save:
		return r.told(s, fight.Save(s.on, s.thing.ID, r.amount(s, &forStep).Value, r.Roll))
	case heal:
		sum := r.amount(s, &forHeal)
		regained := fight.Heal(s.on, sum.Value)
		r.note(s, func() i18n.Phrase { return regains.With(held(sum, regained)) })
		return regained
	default:
		return r.count(s)
	}
	return 0
}

// amount rolls a step's amount, which only set and save may have below 0.
func (r *Run) amount(s *compiled, why *dice.Purpose) dice.Sum {
	sum := r.Frame.Total(s.amount, why)
	if sum.Value < 0 && s.verb != set && s.verb != save {
		r.Roll.Fail(belowZero.With(s.verb, sum.Value))
	}
	sum.Value = max(-args.Largest, min(sum.Value, args.Largest))
	return sum
}

// held words a rolled amount, with what it came to if a bound held it back.
func held(sum dice.Sum, value int) i18n.Phrase {
	if isLoneName(sum) {
		sum.Shown = "" // the step says what it is
	}
	if value != sum.Value {
		return capped.With(Working(sum), value)
	}
	return i18n.Raw(Working(sum))
}

func (r *Run) inflict(s *compiled, fight Fight) {
	if s.amount == nil {
		r.Play.Mark(s.on, s.thing.ID, true)
		r.note(s, func() i18n.Phrase { return s.thing.Name })
		return
	}
	time := fight.Inflict(s.on, s.thing.ID, r.amount(s, &forTime), s.unit)
	r.note(s, func() i18n.Phrase { return lastsFor.With(s.thing.Name, time) })
}

// count moves a counter, and returns by how much, or for set where it ends.
func (r *Run) count(s *compiled) int {
	sum := r.amount(s, &dice.Purpose{ID: s.thing.ID, Name: s.thing.Name})
	moved, err := r.move(s, sum.Value, true)
	if err != nil {
		r.Roll.Fail(err)
	}
	r.note(s, func() i18n.Phrase { return moves.Get()[s.verb].With(s.thing.Name, held(sum, moved)) })
	return moved
}

// move works out a step's change to a counter, and makes it if kept is set.
func (r *Run) move(s *compiled, n int, kept bool) (moved int, err error) {
	play := r.Play
	typed, isTyped := r.Typed[s.thing.ID]
	isTyped = isTyped && s.verb == spend && s.on == Actor
	if isTyped && n > typed.Value {
		return 0, tooDearTyped.With(n, s.thing.Name, typed.Value, typed.Flag)
	}
	name := play.Name(s.on)
	if name == "" {
		return n, nil
	}
	c, has := play.Count(s.on, s.thing.ID)
	switch {
	case !has && n == 0:
		return 0, nil
	case !has && s.verb == spend && !isTyped:
		return 0, lacks.With(name, s.thing.Name)
	case !has:
		if kept {
			play.SetCount(s.on, s.thing.ID, n)
		}
		return n, nil
	case s.verb == spend && !isTyped && n > c.Value-c.Least:
		return 0, tooDear.With(n, s.thing.Name, name, c.Value-c.Least)
	}
	after := c.Value - n
	switch s.verb {
	case gain:
		after = c.Value + n
	case set:
		after = n
	}
	// What is already past a bound is not pulled back to it.
	after = max(min(c.Least, c.Value), min(after, max(c.Most, c.Value)))
	if kept {
		play.SetCount(s.on, s.thing.ID, after)
	}
	switch s.verb {
	case set:
		return after, nil
	case spend:
		return n, nil
	}
	return max(after-c.Value, c.Value-after), nil
}

// Afford refuses a cost that the steps begin with and that no die changes, so that the
// refusal comes before the roll. Frame is nil unless its names are already known.
func (r *Run) Afford(list List) error {
	frame := r.Frame
	for i := range list {
		s := &list[i]
		if s.verb != spend || s.when != nil {
			return nil
		}
		amount := s.amount
		if frame != nil {
			amount = frame.Bind(amount)
		}
		if n, known, _ := amount.Fixed(); known { // the roll meets any fault
			if _, err := r.move(s, n, false); err != nil {
				return err
			}
		}
		if s.as != nil {
			frame = nil // it lacks what this step comes to
		}
	}
	return nil
}

// owner is whom the text of a step begins with, or nil for the actor.
func (r *Run) owner(s *compiled) i18n.Phrase {
	switch name := r.Play.Name(s.on); {
	case s.on == Actor:
		return nil
	case name == "":
		return people[Target].Name
	default:
		return i18n.Raw(name)
	}
}

func (r *Run) note(s *compiled, say func() i18n.Phrase) {
	r.told(s, Outcome{Tell: func() []report.Block { return []report.Block{report.Row(say())} }})
}

func (r *Run) told(s *compiled, out Outcome) int {
	r.Tell(func() []report.Block {
		blocks, owner := slices.Clone(out.Tell()), r.owner(s)
		for i := 0; owner != nil && i < len(blocks); i++ {
			if b := &blocks[i]; b.Head != nil {
				b.Head = report.Owned.With(owner, b.Head)
			} else {
				b.Body = report.Owned.With(owner, b.Body)
			}
		}
		return blocks
	})
	return out.Value
}
