package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

// ReplyColumns are the usual columns of a batch, whose lines may ask anything.
var ReplyColumns = []string{
	"line",
	"id",
	"pack",
	"action",
	"seed",
	"label",
	"outcome",
	"total",
	"dice",
	"value",
	"p",
	"code",
	"error",
	rest,
}

var refusal = i18n.Text{EN: "error (%s): %s", FR: "erreur (%s) : %s"}

// Tag says which request of a batch is being answered.
type Tag struct {
	Line  int
	ID    report.Value
	HasID bool
}

// fields returns the start of a reply. It is valid until the next.
func (p *Printer) fields(tag Tag) []report.Field {
	const usualFields = 32
	p.reply = append(slices.Grow(p.reply[:0], usualFields), report.Field{Name: "line", Value: report.IntOf(tag.Line)})
	if tag.HasID {
		return append(p.reply, report.Field{Name: "id", Value: tag.ID})
	}
	return p.reply
}

func (tag Tag) prefix() string {
	if tag.HasID {
		return ForLog(Plain(tag.ID)) + ": "
	}
	return strconv.Itoa(tag.Line) + ": "
}

// Reply writes the answer to one request of a batch. The census may be nil.
func (p *Printer) Reply(tag Tag, answer engine.Answer, census *Census) {
	switch {
	case p.Quiet:
		p.Line(strings.Join(headlines(answer), " "))
	case p.Format == engine.AsCSV:
		text := p.textField(answer)
		rows(answer, func(row []report.Field, _ int) {
			row, text = slices.Concat(p.fields(tag), row, text), nil // the first row has the text
			census.note(row)
			p.Row(row)
		})
	case p.Format == engine.AsJSON:
		p.JSON(report.Value{Kind: report.Record, Fields: append(p.whole(p.fields(tag), answer), p.textField(answer)...)})
	default:
		prefix := tag.prefix()
		for line := range strings.SplitSeq(asText(answer, p.Style), "\n") {
			p.Line(prefix + line)
			prefix = strings.Repeat(" ", uniseg.StringWidth(prefix))
		}
	}
}

// whole adds an answer to fields as one object, with a sweep's cells in a list.
func (p *Printer) whole(fields []report.Field, answer engine.Answer) []report.Field {
	switch answer := answer.(type) {
	case *engine.Roll:
		return rollFields(fields, p.die, answer)
	case *engine.Sweep:
		cells := report.ListOf(Records(answer), func(cell report.Value) report.Value { return cell })
		return append(headerFields(fields, &answer.Header, ""), report.Field{Name: "sweep", Value: cells})
	}
	return append(fields, Records(answer)[0].Fields...)
}

// Refuse writes why one request of a batch was not resolved.
func (p *Printer) Refuse(tag Tag, err error) {
	code, why := string(engine.CodeOf(err)), i18n.Explain(err, p.Lang)
	record := report.Value{Fields: p.fields(tag)}.With("code", report.TextOf(code)).With("error", report.TextOf(why))
	switch {
	case p.Quiet, p.Format == engine.AsText:
		p.Line(tag.prefix() + p.Say(refusal.With(code, why)))
	case p.Format == engine.AsCSV:
		p.Row(record.Fields)
	default:
		p.JSON(record)
	}
}
