package render

import (
	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/odds"
	"alea/internal/report"
)

// Records returns an answer as its JSON objects: one, or one for each cell of
// a sweep.
func Records(answer engine.Answer) []report.Value {
	var records []report.Value
	switch answer := answer.(type) {
	case *engine.Roll:
		records = append(records, report.Value{Kind: report.Record, Fields: rollFields(nil, nil, answer)})
	case *engine.Odds:
		records = append(records, oddsRecord(answer, report.Value{}))
	case *engine.Sweep:
		for _, cell := range answer.Cells {
			var with report.Value
			for i, axis := range answer.Axes {
				with = with.With(axis.Name, cell.At[i].Value())
			}
			records = append(records, oddsRecord(cell.Odds, with))
		}
	case *engine.Advice:
		records = append(records, adviceRecord(answer))
	case *engine.Bids:
		records = append(records, bidsRecord(answer))
	}
	return records
}

func header(h engine.Header, seed string) report.Value {
	return report.Value{Kind: report.Record, Fields: headerFields(nil, &h, seed)}
}

func headerFields(fields []report.Field, h *engine.Header, seed string) []report.Field {
	fields = withText(withText(fields, "pack", h.Pack), "action", h.Action)
	if seed != "" {
		fields = withText(fields, "seed", seed)
	}
	fields = withText(fields, "label", h.Label)
	if h.As != "" {
		fields = withText(fields, "as", h.As)
	}
	if h.Target != "" {
		fields = withText(fields, "target", h.Target)
	}
	if h.Defaults != "" {
		fields = withText(fields, "defaults", h.Defaults)
	}
	return fields
}

func withText(fields []report.Field, name, text string) []report.Field {
	fields = append(fields, report.Field{})
	last := &fields[len(fields)-1]
	last.Name, last.Value.Kind, last.Value.Text = name, report.Text, text
	return fields
}

func newDie() []report.Field {
	return []report.Field{{Name: "sides"}, {Name: "face"}, {Name: "for", Value: report.TextOf("")}, {Name: "who", Value: report.TextOf("")}}
}

// rollFields adds a roll's keys to fields. If room is not nil, every die reuses it
// to save an allocation, so the caller must be done with one die before reading the next.
func rollFields(fields, room []report.Field, roll *engine.Roll) []report.Field {
	faces := report.ListOf(roll.Faces, func(face dice.Face) report.Value {
		die := room
		if die == nil {
			die = newDie()
		}
		die[0].Value.Int, die[1].Value.Int = face.Sides, face.Value
		die[2].Value.Text, die[3].Value.Text = face.Why.ID, face.Why.Owner
		if face.Why.Owner == "" {
			die = die[:3]
		}
		return report.Value{Kind: report.Record, Fields: die}
	})
	record := report.Value{Fields: headerFields(fields, &roll.Header, roll.Seed)}.With("dice", faces)
	if roll.Asked {
		record = record.With("choices", report.ListOf(roll.Choices, func(o dice.Option) report.Value { return report.TextOf(string(o)) }))
	}
	record.Fields = roll.Fields(record.Fields)
	if roll.InGame {
		record = record.With("changes", Changes(roll.Effects))
	}
	return record.Fields
}

func oddsRecord(o *engine.Odds, with report.Value) report.Value {
	record := header(o.Header, o.Seed)
	if with.Kind == report.Record {
		record = record.With("with", with)
	}
	if o.Times > 0 {
		record = record.With("times", report.IntOf(o.Times))
	}
	if o.Sampled > 0 {
		record = record.With("times", report.IntOf(o.Sampled)).With("margin", report.RealOf(o.Margin()))
	}
	var fractions odds.FractionWriter
	record = record.With("of", report.TextOf(o.Key.Name)).With("odds", report.ListOf(o.Entries, func(e engine.Entry) report.Value {
		entry := report.Value{Fields: make([]report.Field, 0, 3)}.With("value", o.Key.Value(e.Value)).With("p", report.RealOf(e.P))
		switch {
		case o.Mode == odds.Fractions:
			return entry.With("fraction", report.TextOf(fractions.Write(e.Chance)))
		case o.Times > 0:
			return entry.With("count", report.IntOf(e.Count))
		}
		return entry
	}))
	if o.Key.Kind == report.Integer {
		record = record.With("mean", report.RealOf(o.Stats().Mean))
	}
	if o.Key.HasSuccess() {
		record = record.With("any_success", report.RealOf(min(1, o.AnySuccess())))
	}
	if o.Key.HasSuccess() && o.Mode == odds.Fractions {
		record = record.With("any_success_fraction", report.TextOf(fractions.Write(o.Success())))
	}
	if b := o.Briefing; b != nil {
		record = record.With("any_"+b.Key, report.RealOf(b.Any)).With(b.Key, report.ListOf(b.Shares, func(s action.Share) report.Value {
			return report.Value{}.With("name", report.TextOf(s.ID)).With("p", report.RealOf(s.P))
		}))
	}
	return record.With("remainder", report.RealOf(o.Remainder))
}

func adviceRecord(a *engine.Advice) report.Value {
	return header(a.Header, "").With("advice", report.ListOf(a.Rows, func(row engine.Option) report.Value {
		option := report.Value{}.With("choice", report.TextOf(row.Choice))
		for i, column := range a.Columns {
			option = option.With(column.Key, report.RealOf(row.Chances[i].Float()))
		}
		return option
	})).With("best", report.TextOf(a.Best))
}

func bidsRecord(b *engine.Bids) report.Value {
	record := header(b.Header, "").With("value", report.RealOf(b.Value))
	for i, side := range b.Sides {
		record = record.With(side.ID, report.ListOf(b.Mixes[i], func(s contest.Share) report.Value {
			return report.Value{}.With("bid", report.IntOf(s.Bid)).With("p", report.RealOf(s.P))
		}))
	}
	return record
}
