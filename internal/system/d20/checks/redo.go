package checks

import (
	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/people"
)

var (
	redoOffer = i18n.Text{EN: "%s: %s. Use %s?", FR: "%s : %s. Utiliser %s ?"}
	redone    = i18n.Text{EN: "%s, in place of %s", FR: "%s, à la place de %s"}
	rescued   = i18n.Text{EN: "%s betters the outcome", FR: "%s améliore le résultat"}
)

// prospect is how a throw would end for its maker.
type prospect struct {
	outcome Outcome
	word    report.Word
}

// versus reads the throws of a test that has so much of a lead before its die.
func (r *Rules) versus(in *Test, lead int) func(Throw) prospect {
	return func(t Throw) prospect {
		outcome := r.judge(in, &t, t.Rolled()+lead)
		return prospect{outcome, in.word(outcome)}
	}
}

// facing is versus for one side of an opposed test, which fails unless it wins.
func (r *Rules) facing(other Throw, lead int) func(Throw) prospect {
	return func(t Throw) prospect {
		end, critical := r.settle(r.read(&t), r.read(&other), t.Rolled()+lead-other.Rolled())
		outcome := [...]Outcome{Loss: Failure, Tie: Failure, Win: Success}[end]
		if end == Win && critical {
			outcome = CriticalSuccess
		}
		return prospect{outcome, standing(end, critical)}
	}
}

// redo has an ability roll the die again, or replace it, and returns the throw that is gone, or nil.
// Unasked, a reroll is made on a failure, and a face is replaced where that betters the outcome.
func (r *Rules) redo(by *ability.Bound, side *Side, throw *Throw, judge func(Throw) prospect, roll dice.Roller) *Throw {
	if by.Rescues || !by.Meets(throw.Natural) {
		return nil
	}
	defer dice.HandTo(roll, side.Who).Back()
	first, plain := *throw, judge(*throw)
	next, wanted := first, plain.outcome < Success
	highest := r.Test.Die.Highest()
	if by.UpTo != 0 { // it only turns over the die that was rolled
		highest = new(r.dice(side.Weakened, side.Die)).Highest()
	}
	if face := min(by.Face(), highest); face > 0 {
		next = first.showing(face, side)
		wanted = judge(next).outcome > plain.outcome
	}
	offer := func() i18n.Phrase {
		return redoOffer.With(shownThrow{r, first}, plain.word.Name.Lower(), by.Source())
	}
	if plain.outcome == CriticalSuccess || !dice.Confirm(roll, offer, wanted) {
		return nil
	}
	if by.Rerolls {
		next = r.Throw(new(side.For(&ability.ForReroll)), &ability.ForReroll, roll)
	}
	*throw = next
	return &first
}

// rescue offers an ability that betters a failure by one step, and returns the throw if it is used (COC p. 125).
func (r *Rules) rescue(by *ability.Bound, side *Side, throw Throw, failure report.Word, roll dice.Roller) *Throw {
	defer dice.HandTo(roll, side.Who).Back()
	offer := func() i18n.Phrase { return redoOffer.With(shownThrow{r, throw}, failure.Name.Lower(), by.Source()) }
	if !dice.Confirm(roll, offer, true) {
		return nil
	}
	return &throw
}

func rescues(by *ability.Bound) bool { return by != nil && by.Rescues }

// rescueDuel is rescue for each side of an opposed test that has not won, ours first.
func (r *Rules) rescueDuel(in *Opposed, out *Duel, roll dice.Roller) {
	side := func(by *ability.Bound, who *Side, throw Throw, win Standing, replaced **Throw) {
		if !rescues(by) || out.Outcome == win {
			return
		}
		if *replaced = r.rescue(by, who, throw, Outcomes[Failure], roll); *replaced == nil {
			return
		}
		if !out.Critical && !r.NaturalFailure(&throw) {
			out.Outcome = win
		}
		out.Critical = false
	}
	side(in.Redo, &in.Ours, out.Ours, Win, &out.replaced)
	side(in.VsRedo, &in.Theirs, out.Theirs, Loss, &out.vsReplaced)
}

// sayRedo words what an ability did to a throw, if it did anything.
func (r *Rules) sayRedo(by *ability.Bound, replaced *Throw) []i18n.Phrase {
	switch {
	case replaced == nil:
		return nil
	case by.Rescues:
		return []i18n.Phrase{rescued.With(by.Source())}
	}
	return []i18n.Phrase{redone.With(by.Source(), shownThrow{r, *replaced})}
}

func (r *Rules) tellRedo(by *ability.Bound, replaced *Throw) []report.Block {
	said := r.sayRedo(by, replaced)
	return report.RowIf(said != nil, report.Semicolons(said))
}

// refundRedo gives back the price of a reroll that was not made.
func refundRedo(by *ability.Bound, replaced *Throw, who *people.Person, after *people.After) {
	if by != nil {
		after.Refund(who, func(e *ability.Bound) bool { return e.Gives(ability.Redo) && (e != by || replaced == nil) })
	}
}

// Record does to the actor what its die does: a reroll that was not made costs nothing,
// and its triggers take effect.
func (out *Result) Record(in *Test, m *character.Mods, who *people.Person, after *people.After) {
	refundRedo(in.Redo, out.replaced, who, after)
	after.Falter(who, out.Falters)
	out.reacted.Get().record(after.Of(who))
	if out.lowest {
		after.Fumbled(who, m)
	}
}
