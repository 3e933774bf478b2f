package character

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
)

var (
	statesTitle = i18n.Text{EN: "states", FR: "situations"}
	isIn        = i18n.Text{EN: "for the GM, %s: %s", FR: "pour le MJ, %s : %s"}
	withDEF     = i18n.Text{EN: "DEF %+d", FR: "DEF %+d"}
	badState    = i18n.Text{
		EN: "%q is not a state; write NAME, NAME:BONUS or NAME:BONUS:TIME, as in maudit:-2:3 or cover:def+5",
		FR: "« %s » n'est pas un état ; écrivez NOM, NOM:BONUS ou NOM:BONUS:DURÉE, comme maudit:-2:3 ou couvert:def+5",
	}
	isCondition = i18n.Text{
		EN: "%s is one of the pack's conditions; give it with conditions+=, or pick another name",
		FR: "%s est un état du pack ; donnez-le avec conditions+=, ou choisissez un autre nom",
	}
)

func (b *Body) isOwn(id string) bool { return b.States.Get(ownMark+sheet.Key(id)) != 0 }

// ownStates returns the GM's own, as conditions.
func (b *Body) ownStates() (all condition.Set) {
	for id := range b.recorded {
		if b.isOwn(id) {
			bonus := b.States.Get(ownBonus + sheet.Key(id))
			c := &condition.Condition{Tests: bonus, Melee: bonus, Ranged: bonus, DEF: b.States.Get(ownDEF + sheet.Key(id))}
			all = append(all, condition.Item{Entry: &pack.Entry[condition.Condition]{ID: id, Value: c}, Name: pack.Name{}.Text(id)})
		}
	}
	return all
}

func (e Editor) statesFact() sheet.Fact {
	var items []report.Value
	var shown []i18n.Phrase
	for _, c := range e.ownStates() {
		bonus, def, left := c.Value.Tests, c.Value.DEF, Lasting(e.States.Get(conditionKey(c.ID)))
		item := report.Value{}.With("name", report.TextOf(c.ID)).With("amount", report.IntOf(bonus)).With("def", report.IntOf(def))
		figures := slices.Concat(i18n.If(bonus != 0, i18n.Raw(report.Signed(bonus))), i18n.If(def != 0, withDEF.With(def)))
		name := i18n.Join(" ", append([]i18n.Phrase{c.Name}, figures...)...)
		if left.timed() {
			item, name = item.With("rounds", report.IntOf(e.count(left, clock.Rounds))), lasting.With(name, e.span(left))
		}
		items, shown = append(items, item), append(shown, name)
	}
	f := sheet.Fact{
		Key: "states", Title: statesTitle, Quiet: shown == nil, Shown: noneLeft,
		Value: report.ListOf(items, func(item report.Value) report.Value { return item }),
		Set: func(edit sheet.Edit) (err error) {
			e.Edit(func(a *Actor) { err = a.editStates(edit) })
			return err
		},
	}
	if shown != nil {
		f.Shown = i18n.Join(", ", shown...)
		f.Brief = f.Shown
	}
	return f
}

// Reminders names the GM's own states that have no figure, and so show in no roll.
func (a *Actor) Reminders() (notes []report.Block) {
	for _, c := range a.ownStates() {
		notes = append(notes, report.RowIf(c.Value.Tests == 0 && c.Value.DEF == 0, isIn.With(a.Name, c.Name))...)
	}
	return notes
}

// liftAll ends the GM's own states, or else the pack's.
func (b *Body) liftAll(own bool) {
	for id := range b.recorded {
		if b.isOwn(id) == own {
			b.Lift(id)
		}
	}
}

func meansNone(text string) bool {
	return text == "" || i18n.Same(text, noneLeft.EN) || i18n.Same(text, noneLeft.FR)
}

// editStates reads a list such as maudit:-2:3,cover:def+5.
func (a *Actor) editStates(e sheet.Edit) error {
	if e.Sign == 0 {
		a.liftAll(true)
		if meansNone(e.Text) {
			return nil
		}
	}
	for item := range strings.SplitSeq(e.Text, ",") {
		name, details, _ := strings.Cut(item, ":")
		id := i18n.Fold(name)
		switch known, unknown := a.basics.Condition(id); {
		case e.Sign < 0 && a.isOwn(id):
			a.Lift(id)
			continue
		case unknown == nil:
			return isCondition.With(known.Name)
		case e.Sign < 0:
			return notIn.With(a.Name, id)
		case meansNone(id) || !strings.ContainsFunc(id, unicode.IsLetter) || strings.ContainsFunc(id, unicode.IsControl):
			return badState.With(item)
		}
		if a.enterOwn(id, details) != nil {
			return badState.With(item)
		}
	}
	return nil
}

// enterOwn reads a bonus to rolls, to DEF or to both, then a time, as in -2def+5:3.
func (a *Actor) enterOwn(id, details string) (err error) {
	bonuses, time, timed := strings.Cut(details, ":")
	left := Endless
	if timed {
		left, err = a.parseTime(time)
	}
	a.Lift(id)
	rolls, def, hasDEF := strings.Cut(strings.ToLower(bonuses), "def")
	for key, text := range map[sheet.Key]string{ownBonus: rolls, ownDEF: def} {
		if text = strings.TrimSpace(text); text != "" || key == ownDEF && hasDEF {
			n, fault := args.ParseNumber(text, -args.Largest, args.Largest)
			a.States, err = a.States.With(key+sheet.Key(id), n), cmp.Or(err, fault)
		}
	}
	a.States = a.States.With(ownMark+sheet.Key(id), 1)
	a.enter(id, left)
	return err
}
