package combat

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// Genre is how a module alters attacks from its own folder.
type Genre struct {
	// Twist, if set, returns the genre's part in one attack, with nothing yet said of it.
	Twist func() Twist
	// Misfire, if set, says what follows one.
	Misfire i18n.Phrase
	// PlainSpells says that the dice of a magic attack do not explode.
	PlainSpells bool
}

// Twist is a genre's part in one attack. Embed genre.PlainTwist for the methods that have
// nothing to do. To change a character, also be a Recorder.
type Twist interface {
	// Flags declares what else can be said of the attack.
	Flags(a *Attack, target *people.Person) []args.Flag
	// Tags returns q.Tags, with any that the genre adds. It may be called several times.
	Tags(a *Attack, q character.Query) []ability.Tag
	// Count changes a.Test and a.Blow, once the usual modifiers are in them.
	Count(a *Attack)
	// Check refuses a request that contradicts itself. It comes after Count.
	Check(a *Attack) error
	// Land takes a hit to its target, or returns nil to leave that to the usual rule.
	Land(a *Attack, hit Impact, roll dice.Roller) Landing
	// Keys and Tell add to the result's keys, and to its text.
	Keys(a *Attack) []report.Key[Result]
	Tell(a *Attack, out *Result) []report.Block
	// Minds reports whether the twist reads the attack's die or its damage. If none does, a
	// fight's odds treat all dice with the same outcome as one.
	Minds(a *Attack) bool
	// Copy returns a copy for an extra attack, since Count may change the twist.
	Copy() Twist
}

// Idler is a twist that can tell when an effect of either side's, which it reads, had
// nothing to act on. Its price is then given back.
type Idler interface {
	Idle(out *Result, e *ability.Bound) bool
}

// Recorder is a twist that adds to what an attack records. Record is also called for each
// extra attack and each riposte. In a riposte, out.Attacker is after.Target.
type Recorder interface {
	Record(out *Result, after *people.After)
}

func (out *Result) recordTwists(after *people.After) {
	for _, one := range out.all() {
		for _, twist := range one.attack.twists {
			if recorder, is := twist.(Recorder); is {
				recorder.Record(one, after)
			}
		}
	}
}

// Attacker is whoever made the attack.
func (out *Result) Attacker() *character.Actor { return out.attack.Attacker }

// Arm is what it was made with.
func (out *Result) Arm() *character.Arm { return out.attack.Arm }

func (out *Result) idle(e *ability.Bound) bool {
	if e.Marks(character.RerollsDie) {
		return out.Suffering().Unused(e)
	}
	if e.After == ability.Hit && (e.Natural != 0 || e.UpTo != 0) {
		return out.Outcome < Hit || !e.Meets(out.Natural)
	}
	return slices.ContainsFunc(out.attack.twists, func(twist Twist) bool {
		idler, is := twist.(Idler)
		return is && idler.Idle(out, e)
	})
}

// unfelt reports whether an effect bears only on a hit or on a critical, and there was none.
func (out *Result) unfelt(e *ability.Bound) bool {
	if len(out.volley.Get().made) > 0 {
		return false // a later attack may have hit
	}
	parts := e.Parts() &^ ability.Said
	if out.Outcome < Critical {
		parts &^= ability.TheCrit
	}
	if out.Outcome < Hit {
		parts &^= ability.Dealt
		if e.Gives(ability.Dealt) {
			parts &^= ability.Declared // such as the mark of a sneak attack
		}
	}
	return parts == 0
}

// idleGuard also covers what waited for a blow that never came.
func (out *Result) idleGuard(e *ability.Bound) bool {
	if e.Parries() {
		return out.parried.Idle(e)
	}
	return out.Unfoiled(e) || out.Suffering().Idle(e) || out.idle(e)
}

// NewAttack returns one character's plain attack on another, for Count.
func (r *Rules) NewAttack(attacker *character.Actor, arm *character.Arm, target *character.Actor) Attack {
	a := Attack{Attacker: attacker, Arm: arm, Target: harm.Of(target), twists: r.twists()}
	a.aboard.mounted = arm.Is(gear.Mounted)
	a.Temporary = arm.Own != nil && arm.Own.Temporary
	a.Suited = a.Temporary
	return a
}

func (r *Rules) twists() (all []Twist) {
	for _, genre := range r.genres {
		if genre.Twist != nil {
			all = append(all, genre.Twist())
		}
	}
	return all
}
