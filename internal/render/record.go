package render

import (
	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/odds"
)

// Records returns an answer as its JSON objects: one, or one for each cell of
// a sweep.
func Records(answer engine.Answer) []action.Value {
	var records []action.Value
	switch answer := answer.(type) {
	case *engine.Roll:
		records = append(records, action.Value{Kind: action.Record, Fields: rollFields(nil, nil, answer)})
	case *engine.Odds:
		records = append(records, oddsRecord(answer, action.Value{}))
	case *engine.Sweep:
		for _, cell := range answer.Cells {
			var with action.Value
			for i, axis := range answer.Axes {
				with = with.With(axis.Name, action.IntOf(cell.At[i]))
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

func header(h engine.Header, seed string) action.Value {
	return action.Value{Kind: action.Record, Fields: headerFields(nil, &h, seed)}
}

func headerFields(fields []action.Field, h *engine.Header, seed string) []action.Field {
	fields = withText(withText(fields, "pack", h.Pack), "action", h.Action)
	if seed != "" {
		fields = withText(fields, "seed", seed)
	}
	if fields = withText(fields, "label", h.Label); h.As != "" {
		fields = withText(fields, "as", h.As)
	}
	if h.Target != "" {
		fields = withText(fields, "target", h.Target)
	}
	return fields
}

func withText(fields []action.Field, name, text string) []action.Field {
	fields = append(fields, action.Field{})
	last := &fields[len(fields)-1]
	last.Name, last.Value.Kind, last.Value.Text = name, action.Text, text
	return fields
}

func newDie() []action.Field {
	return []action.Field{{Name: "sides"}, {Name: "face"}, {Name: "for", Value: action.TextOf("")}, {Name: "who", Value: action.TextOf("")}}
}

// rollFields adds a roll's keys to fields. Given room, every die is written
// there, for a reader that is done with one before the next.
func rollFields(fields, room []action.Field, roll *engine.Roll) []action.Field {
	record := action.Value{Fields: headerFields(fields, &roll.Header, roll.Seed)}.With("dice", action.ListOf(roll.Faces, func(face dice.Face) action.Value {
		die := room
		if die == nil {
			die = newDie()
		}
		die[0].Value.Int, die[1].Value.Int, die[2].Value.Text, die[3].Value.Text = face.Sides, face.Value, face.Why.ID, face.Why.Owner
		if face.Why.Owner == "" {
			die = die[:3]
		}
		return action.Value{Kind: action.Record, Fields: die}
	}))
	if roll.Asked {
		record = record.With("choices", action.ListOf(roll.Choices, func(o dice.Option) action.Value { return action.TextOf(string(o)) }))
	}
	if record.Fields = roll.Fields(record.Fields); roll.Staged {
		record = record.With("changes", Changes(roll.Effects))
	}
	return record.Fields
}

func oddsRecord(o *engine.Odds, with action.Value) action.Value {
	record := header(o.Header, o.Seed)
	if with.Kind == action.Record {
		record = record.With("with", with)
	}
	if o.Times > 0 {
		record = record.With("times", action.IntOf(o.Times))
	}
	var fractions odds.FractionWriter
	record = record.With("of", action.TextOf(o.Key.Name)).With("odds", action.ListOf(o.Entries, func(e engine.Entry) action.Value {
		entry := action.Value{Fields: make([]action.Field, 0, 3)}.With("value", o.Key.Value(e.Value)).With("p", action.RealOf(e.P))
		switch {
		case o.Mode == odds.Fractions:
			return entry.With("fraction", action.TextOf(fractions.Write(e.Chance)))
		case o.Times > 0:
			return entry.With("count", action.IntOf(e.Count))
		}
		return entry
	}))
	if o.Key.Kind == action.Integer {
		record = record.With("mean", action.RealOf(o.Stats().Mean))
	}
	return record.With("remainder", action.RealOf(o.Remainder))
}

func adviceRecord(a *engine.Advice) action.Value {
	return header(a.Header, "").With("advice", action.ListOf(a.Rows, func(row engine.Option) action.Value {
		option := action.Value{}.With("choice", action.TextOf(row.Choice))
		for i, column := range a.Columns {
			option = option.With(column.Key, action.RealOf(row.Chances[i].Float()))
		}
		return option
	})).With("best", action.TextOf(a.Best))
}

func bidsRecord(b *engine.Bids) action.Value {
	record := header(b.Header, "").With("value", action.RealOf(b.Value))
	for i, side := range b.Sides {
		record = record.With(side.ID, action.ListOf(b.Mixes[i], func(s contest.Share) action.Value {
			return action.Value{}.With("bid", action.IntOf(s.Bid)).With("p", action.RealOf(s.P))
		}))
	}
	return record
}
