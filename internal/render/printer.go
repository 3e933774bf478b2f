// Package render writes answers as text, charts or JSON.
package render

import (
	"bufio"
	"io"
	"strings"

	"github.com/fatih/color"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/i18n"
)

// Style is how answers are written.
type Style struct {
	Format   engine.Format
	Lang     i18n.Lang
	Quiet    bool
	WithText bool
	Color    bool
	Width    int // in columns
}

// Printer writes answers to a stream. It buffers, and keeps the first error
// for Flush.
type Printer struct {
	Style
	out     *bufio.Writer
	err     error
	scratch []byte
}

// NewPrinter returns a printer on w.
func NewPrinter(w io.Writer, style Style) *Printer {
	return &Printer{Style: style, out: bufio.NewWriterSize(w, 1<<16)}
}

// Flush writes what is buffered.
func (p *Printer) Flush() error { return p.out.Flush() }

func (p *Printer) write(text string) { _, p.err = p.out.WriteString(text) }

// Line writes a line as it is, without trailing space.
func (p *Printer) Line(text string) {
	p.write(strings.TrimRight(text, " "))
	p.write("\n")
}

// Say words a phrase, with anything that a user typed made harmless.
func (p *Printer) Say(phrase i18n.Phrase) string { return i18n.Printable(phrase.In(p.Lang)) }

// Print writes one answer.
func (p *Printer) Print(answer engine.Answer) error {
	switch {
	case p.Quiet:
		for _, value := range headlines(answer) {
			p.Line(i18n.Printable(Plain(value)))
		}
	case p.Format == engine.AsJSON:
		for _, record := range Records(answer) {
			if p.WithText {
				record = record.With("text", action.TextOf(p.asText(answer)))
			}
			p.JSON(record)
		}
	default:
		p.text(answer)
	}
	return p.err
}

func (p *Printer) text(answer engine.Answer) {
	switch answer := answer.(type) {
	case *engine.Roll:
		p.roll(answer)
	case *engine.Odds:
		p.chart(answer)
	case *engine.Sweep:
		p.sweep(answer)
	case *engine.Advice:
		p.advice(answer)
	case *engine.Bids:
		p.bids(answer)
	}
}

func (p *Printer) asText(answer engine.Answer) string {
	var text strings.Builder
	plain := &Printer{Style: Style{Lang: p.Lang, Width: UsualWidth}, out: bufio.NewWriter(&text)}
	plain.text(answer)
	_ = plain.Flush() // a strings.Builder does not fail
	return strings.TrimSuffix(text.String(), "\n")
}

func headlines(answer engine.Answer) []action.Value {
	var values []action.Value
	switch answer := answer.(type) {
	case *engine.Roll:
		value, _ := action.Value{Fields: answer.Fields()}.Field(answer.Key)
		values = append(values, value)
	case *engine.Odds:
		values = append(values, action.RealOf(answer.Headline()))
	case *engine.Sweep:
		for _, cell := range answer.Cells {
			values = append(values, action.RealOf(cell.Headline()))
		}
	case *engine.Advice:
		values = append(values, action.TextOf(answer.Best))
	case *engine.Bids:
		values = append(values, action.RealOf(answer.Value))
	}
	return values
}

func (p *Printer) paint(text string, attributes ...color.Attribute) string {
	if !p.Color || text == "" || len(attributes) == 0 {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

// Stress makes text stand out, in the colour of its tone.
func (p *Printer) Stress(text string, tone action.Tone) string {
	return p.paint(text, append(hue(tone), color.Bold)...)
}

func hue(tone action.Tone) []color.Attribute {
	switch tone {
	case action.Dire:
		return []color.Attribute{color.FgHiRed}
	case action.Bad:
		return []color.Attribute{color.FgRed}
	case action.Good:
		return []color.Attribute{color.FgGreen}
	case action.Great:
		return []color.Attribute{color.FgHiGreen}
	}
	return nil
}
