package render

import (
	"cmp"
	"math"
	"slices"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

// mostShifts is how many values of a number are shown: those that moved most.
const mostShifts = 5

var (
	beforeTitle = i18n.Text{EN: "before", FR: "avant"}
	afterTitle  = i18n.Text{EN: "after", FR: "après"}
	changeTitle = i18n.Text{EN: "change", FR: "écart"}
	moreShifts  = i18n.Text{EN: "and %d more, by less", FR: "et %d de plus, de moindre écart"}
)

// Shifts writes how the odds of a request changed.
func (p *Printer) Shifts(request string, from, to *engine.Odds) {
	p.title(engine.Header{Subject: request}, oddsOf.With(to.Key.Title()))
	t := &table{rows: [][]string{{"", p.Say(beforeTitle), p.Say(afterTitle), p.Say(changeTitle)}}, leftFirst: true}
	signed := func(change float64) string {
		if change > 0 {
			return "+" + p.fixed(change)
		}
		return p.fixed(change)
	}
	chances := func(name string, before, after float64) {
		t.add(name, p.percent(share{p: before, never: before == 0, always: before == 1}),
			p.percent(share{p: after, never: after == 0, always: after == 1}), signed((after-before)*100))
	}
	shifts, hidden := engine.Shifts(from, to), 0
	numeric := from.Key.Kind == report.Integer && to.Key.Kind == report.Integer
	if numeric && len(shifts) > mostShifts {
		slices.SortStableFunc(shifts, func(a, b engine.Shift) int { return cmp.Compare(math.Abs(b.P[1]-b.P[0]), math.Abs(a.P[1]-a.P[0])) })
		shifts, hidden = shifts[:mostShifts], len(shifts)-mostShifts
		slices.SortFunc(shifts, func(a, b engine.Shift) int { return cmp.Compare(a.Value, b.Value) })
	}
	for _, s := range shifts {
		name := Plain(s.Key.Value(s.Value))
		if s.Key.Kind != report.Integer {
			name = p.Say(wordsOf(*s.Key)[s.Value].Name)
		}
		chances(name, s.P[0], s.P[1])
	}
	if numeric {
		before, after := from.Stats().Mean, to.Stats().Mean
		t.add(p.Say(meanTitle), p.fixed(before), p.fixed(after), signed(after-before))
	} else if from.Key.HasSuccess() || to.Key.HasSuccess() {
		chances(p.Say(anySuccess), from.AnySuccess(), to.AnySuccess())
	}
	p.table(t)
	if hidden > 0 {
		p.Line(p.Say(moreShifts.With(hidden)))
	}
}

// ShiftRecord adds to a record how the odds of its request changed.
func ShiftRecord(record report.Value, from, to *engine.Odds) report.Value {
	change := func(record report.Value, before, after float64) report.Value {
		return record.With("from", report.RealOf(before)).With("to", report.RealOf(after)).With("change", report.RealOf(after-before))
	}
	record = record.With("of", report.TextOf(to.Key.Name)).
		With("odds", report.ListOf(engine.Shifts(from, to), func(s engine.Shift) report.Value {
			return change(report.Value{}.With("value", s.Key.Value(s.Value)), s.P[0], s.P[1])
		}))
	if from.Key.Kind == report.Integer && to.Key.Kind == report.Integer {
		return record.With("mean", change(report.Value{}, from.Stats().Mean, to.Stats().Mean))
	}
	if from.Key.HasSuccess() || to.Key.HasSuccess() {
		return record.With("success", change(report.Value{}, from.AnySuccess(), to.AnySuccess()))
	}
	return record
}
