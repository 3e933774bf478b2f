package character

import (
	"cmp"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/clock"
)

var (
	withoutEffect = i18n.Text{EN: "%s (no effect: %s)", FR: "%s (sans effet : %s)"}
	noneLeft      = i18n.Text{EN: "none", FR: "aucun"}
	badTime       = i18n.Text{
		EN: "%q is not a time; write rounds, or a number with min, h or d, as in stunned:2 or blinded:10min",
		FR: "« %s » n'est pas une durée ; écrivez des tours, ou un nombre suivi de min, h ou j, comme etourdi:2 ou aveugle:10min",
	}
	// Immune says that an ability keeps a state off someone.
	Immune = i18n.Text{EN: "%s cannot be %s (%s)", FR: "%s ne peut pas être %s (%s)"}
	notIn  = i18n.Text{EN: "%s is not %s; see game show", FR: "%s n'est pas %s ; voir game show"}
)

// span words a time left, in the largest unit that it fills, rounded up.
func (o *Origin) span(left Lasting) i18n.Phrase {
	unit := clock.Rounds
	for unit < clock.Days && left > o.For(2, unit+1) {
		unit++
	}
	return unit.Of(o.count(left, unit))
}

func (o *Origin) count(left Lasting, unit clock.Unit) int {
	one := o.For(1, unit)
	return int((left + one - 1) / one)
}

func (e Editor) conditionsFact() sheet.Fact {
	var items []report.Value
	var shown []i18n.Phrase
	for id, left := range e.recorded {
		if e.isOwn(id) {
			continue
		}
		item, name := report.Value{}.With("name", report.TextOf(id)), i18n.Phrase(i18n.Raw(id))
		if known, found := e.basics.state(id); found {
			name = known.Name
		}
		if left.timed() {
			item, name = item.With("rounds", report.IntOf(e.count(left, clock.Rounds))), lasting.With(name, e.span(left))
		} else if end := int(Endless - left); end > 0 && end < len(clock.Untils) {
			item, name = item.With("until", report.TextOf(clock.Untils[end].ID)), lasting.With(name, clock.Untils[end].Name)
		}
		if why := e.Immunity(id); why != nil {
			name = withoutEffect.With(name, why)
		}
		items, shown = append(items, item), append(shown, name)
	}
	f := sheet.Fact{
		Key: "conditions", Title: i18n.Text{EN: "conditions", FR: "états"}, Shown: noneLeft,
		Value: report.ListOf(items, func(item report.Value) report.Value { return item }),
		Set: func(edit sheet.Edit) (err error) {
			e.Edit(func(a *Actor) { err = a.editConditions(edit) })
			return err
		},
	}
	if shown != nil {
		f.Shown = i18n.Join(", ", shown...)
		f.Brief = f.Shown
	}
	return f
}

// editConditions reads a list such as prone,stunned:2. A time given by hand replaces any other.
func (a *Actor) editConditions(e sheet.Edit) error {
	if e.Sign == 0 {
		a.liftAll(false)
		if meansNone(e.Text) {
			return nil
		}
	}
	for item := range strings.SplitSeq(e.Text, ",") {
		name, time, timed := strings.Cut(item, ":")
		if e.Sign < 0 && a.Has(i18n.Fold(name)) { // even if the pack no longer has it
			a.Lift(i18n.Fold(name))
			continue
		}
		known, err := a.basics.Condition(name)
		left := Endless
		if err == nil && timed {
			left, err = a.parseTime(time)
		}
		if err != nil || e.Sign < 0 && !a.Has(known.ID) {
			return cmp.Or[error](err, notIn.With(a.Name, known.Name))
		}
		a.Lift(known.ID)
		if e.Sign >= 0 {
			a.enter(known.ID, left) // even for the immune, as an immunity may end first
		}
	}
	return nil
}

func (o *Origin) parseTime(text string) (Lasting, error) {
	suffix := strings.TrimLeft(i18n.Fold(text), "0123456789")
	unit, known := map[string]clock.Unit{"": clock.Rounds, "min": clock.Minutes, "h": clock.Hours, "d": clock.Days, "j": clock.Days}[suffix]
	n, err := args.ParseNumber(strings.TrimSuffix(i18n.Fold(text), suffix), 1, args.Largest)
	return o.For(n, unit), args.If(err != nil || !known, badTime.With(text))
}
