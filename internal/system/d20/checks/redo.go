package checks

import (
	"strconv"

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
)

// redo has an ability roll the die again, or replace it. Unasked, a reroll is made on a
// failure, and a face is replaced where that betters the outcome.
func (r *Rules) redo(in *Test, out *Result, lead int, roll dice.Roller) {
	judge := func(t *Throw) Outcome { return r.judge(in, t, t.Rolled()+lead) }
	first, plain := out.Throw, judge(&out.Throw)
	next, wanted := first, plain < Success
	if face := min(in.Redo.Face(), r.Test.Die.Highest()); face > 0 {
		next = Throw{Natural: face, Added: first.Added, naturals: [attempts]int32{int32(face)}}
		next.telling().boosts, next.told.faces[0] = first.Boosts(), strconv.Itoa(face)
		wanted = judge(&next) > plain
	}
	offer := func() i18n.Phrase {
		return redoOffer.With(shownThrow{r, first}, in.word(plain).Name.Lower(), in.Redo.Source())
	}
	if plain == CriticalSuccess || !dice.Confirm(roll, offer, wanted) {
		return
	}
	if in.Redo.Rerolls {
		next = r.Throw(new(in.For(&forReroll)), &forReroll, roll)
	}
	out.Throw, out.replaced = next, &first
}

func (r *Rules) tellRedo(in *Test, out *Result) []report.Block {
	if out.replaced == nil {
		return nil
	}
	return []report.Block{report.Row(redone.With(in.Redo.Source(), shownThrow{r, *out.replaced}))}
}

// Record does to the actor what its die does: a reroll that was not made costs nothing,
// and a natural failure sets its triggers off.
func (out *Result) Record(in *Test, m *character.Mods, who *people.Person, after *people.After) {
	if in.Redo != nil {
		after.Refund(who, func(e *ability.Bound) bool { return e.Gives(ability.Redo) && (e != in.Redo || out.replaced == nil) })
	}
	if out.lowest {
		after.Fumbled(m)
	}
}
