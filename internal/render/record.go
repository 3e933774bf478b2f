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
		records = append(records, rollRecord(answer))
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
	record := action.Value{}.With("pack", action.TextOf(h.Pack)).With("action", action.TextOf(h.Action))
	if seed != "" {
		record = record.With("seed", action.TextOf(seed))
	}
	return record.With("label", action.TextOf(h.Label))
}

func rollRecord(roll *engine.Roll) action.Value {
	record := header(roll.Header, roll.Seed).With("dice", action.ListOf(roll.Faces, func(face dice.Face) action.Value {
		die := action.Value{Fields: make([]action.Field, 0, 3)}.
			With("sides", action.IntOf(face.Sides)).With("face", action.IntOf(face.Value)).With("for", action.TextOf(face.Why.ID))
		if face.Why.Owner != "" {
			return die.With("who", action.TextOf(face.Why.Owner))
		}
		return die
	}))
	if roll.Asked {
		record = record.With("choices", action.ListOf(roll.Choices, func(o dice.Option) action.Value { return action.TextOf(string(o)) }))
	}
	record.Fields = append(record.Fields, roll.Fields()...)
	return record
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
