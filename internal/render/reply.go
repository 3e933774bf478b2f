package render

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/rivo/uniseg"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/i18n"
)

// ReplyColumns are the usual columns of a batch, whose lines may ask anything.
var ReplyColumns = []string{"line", "id", "pack", "action", "seed", "label", "outcome", "total", "dice", "value", "p", "code", "error", rest}

var refusal = i18n.Text{EN: "error (%s): %s", FR: "erreur (%s) : %s"}

var emptyColumn = i18n.Text{
	EN: "--columns: no reply had the key %q, so its column is empty; %s",
	FR: "--columns : aucune réponse n'avait la clé « %s », sa colonne est donc vide ; %s",
}

// Census finds the columns that no reply of a batch fills.
type Census struct {
	mu      sync.Mutex
	done    atomic.Bool
	missing []string
	keys    []string // to suggest
}

// NewCensus watches columns, but for those that a sound batch may leave empty.
func NewCensus(columns []string) *Census {
	optional := func(name string) bool { return name == rest || hasName([]string{"id", "code", "error"}, name) }
	return &Census{missing: slices.DeleteFunc(slices.Clone(columns), optional)}
}

func (c *Census) note(row []action.Field) {
	const mostKeys = 256 // a sweep may name its own
	if c == nil || c.done.Load() {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.missing = slices.DeleteFunc(c.missing, func(name string) bool { return column(row, name) >= 0 })
	c.done.Store(len(c.missing) == 0)
	for _, field := range row {
		if i, known := slices.BinarySearch(c.keys, field.Name); !known && len(c.keys) < mostKeys {
			c.keys = slices.Insert(c.keys, i, strings.Clone(field.Name))
		}
	}
}

// Warnings names the columns left empty by a batch that has ended, unless it
// resolved nothing.
func (c *Census) Warnings() (warnings []error) {
	if c == nil || c.keys == nil {
		return nil
	}
	for _, name := range c.missing {
		warnings = append(warnings, emptyColumn.With(name, i18n.Hint(name, c.keys)))
	}
	return warnings
}

// Tag says which request of a batch is being answered.
type Tag struct {
	Line  int
	ID    action.Value
	HasID bool
}

// fields returns the start of a reply. It is valid until the next.
func (p *Printer) fields(tag Tag) []action.Field {
	const usualFields = 32
	p.reply = append(slices.Grow(p.reply[:0], usualFields), action.Field{Name: "line", Value: action.IntOf(tag.Line)})
	if tag.HasID {
		return append(p.reply, action.Field{Name: "id", Value: tag.ID})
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
		rows(answer, func(row []action.Field, _ int) {
			row, text = slices.Concat(p.fields(tag), row, text), nil // the first row has the text
			census.note(row)
			p.Row(row)
		})
	case p.Format == engine.AsJSON:
		p.JSON(action.Value{Kind: action.Record, Fields: append(p.whole(p.fields(tag), answer), p.textField(answer)...)})
	default:
		prefix := tag.prefix()
		for line := range strings.SplitSeq(p.asText(answer, p.Style), "\n") {
			p.Line(prefix + line)
			prefix = strings.Repeat(" ", uniseg.StringWidth(prefix))
		}
	}
}

// whole adds an answer to fields as one object, with a sweep's cells in a list.
func (p *Printer) whole(fields []action.Field, answer engine.Answer) []action.Field {
	switch answer := answer.(type) {
	case *engine.Roll:
		return rollFields(fields, p.die, answer)
	case *engine.Sweep:
		cells := action.ListOf(Records(answer), func(cell action.Value) action.Value { return cell })
		return append(headerFields(fields, &answer.Header, ""), action.Field{Name: "sweep", Value: cells})
	}
	return append(fields, Records(answer)[0].Fields...)
}

// Refuse writes why one request of a batch was not resolved.
func (p *Printer) Refuse(tag Tag, err error) {
	code, why := string(engine.CodeOf(err)), i18n.Explain(err, p.Lang)
	record := action.Value{Fields: p.fields(tag)}.With("code", action.TextOf(code)).With("error", action.TextOf(why))
	switch {
	case p.Quiet, p.Format == engine.AsText:
		p.Line(tag.prefix() + p.Say(refusal.With(code, why)))
	case p.Format == engine.AsCSV:
		p.Row(record.Fields)
	default:
		p.JSON(record)
	}
}
