// Package render writes answers as text, charts, JSON or CSV.
package render

import (
	"bufio"
	"encoding/csv"
	"io"
	"strings"

	"github.com/fatih/color"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

// Style is how answers are written.
type Style struct {
	Format   engine.Format
	CSV      engine.CSV
	Lang     i18n.Lang
	Quiet    bool
	WithText bool
	Color    bool
	Width    int  // in columns
	Fits     bool // long lines are broken between words
}

// Printer writes answers to a stream. It buffers, and keeps the first error
// for Flush.
type Printer struct {
	Style
	out        *bufio.Writer
	err        error
	scratch    []byte
	reply, die []report.Field // reused for each reply of a batch, and for each of its dice
	cells      *csv.Writer    // nil until a table has begun
	block      block          // of Markdown
}

// NewPrinter returns a printer on w.
func NewPrinter(w io.Writer, style Style) *Printer {
	return &Printer{Style: style, out: bufio.NewWriterSize(w, 1<<16), die: newDie()}
}

// Untold reports whether rolls are written without their sentences.
func (s *Style) Untold() bool { return s.Quiet || s.Format != engine.AsText && !s.WithText }

// Flush writes what is buffered.
func (p *Printer) Flush() error { return p.out.Flush() }

// Err returns the fault of the last write, if any.
func (p *Printer) Err() error { return p.err }

func (p *Printer) write(text string) { _, p.err = p.out.WriteString(text) }

// Line writes a line or several, without trailing space. All text but JSON, CSV
// and annotations leaves through here, so none can drive a terminal or a CI runner.
func (p *Printer) Line(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		for _, part := range p.fitted(strings.TrimRight(line, " ")) {
			p.Verbatim(part)
		}
	}
}

// Verbatim is Line for what is meant to be copied, such as YAML, and so is never broken.
func (p *Printer) Verbatim(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		p.write(p.harmless(strings.TrimRight(line, " ")))
		p.write("\n")
	}
}

// Say words a phrase as it will be written, on one line and in no colour of its own.
func (p *Printer) Say(phrase i18n.Phrase) string { return spelt(phrase.In(p.Lang)) }

// Print writes one answer.
func (p *Printer) Print(answer engine.Answer) error {
	switch {
	case p.Quiet:
		for _, value := range headlines(answer) {
			p.Line(value)
		}
	case p.Format == engine.AsCSV:
		if err := p.csv(answer); err != nil {
			return err
		}
	case p.Format == engine.AsJSON:
		text := p.textField(answer)
		for _, record := range Records(answer) {
			record.Fields = append(record.Fields, text...)
			p.JSON(record)
		}
	default:
		p.Text(answer)
	}
	return p.err
}

// Text writes an answer in words, whatever the format.
func (p *Printer) Text(answer engine.Answer) {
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
	for _, warning := range answer.Head().Warnings() {
		p.Line(gap + p.Say(warning))
	}
}

// textField returns what --with-text adds to a record, if it was given.
func (p *Printer) textField(answer engine.Answer) []report.Field {
	if !p.WithText {
		return nil
	}
	return []report.Field{{Name: "text", Value: report.TextOf(asText(answer, Style{Lang: p.Lang, Width: UsualWidth}))}}
}

func asText(answer engine.Answer, style Style) string {
	return written(style, func(plain *Printer) { plain.Text(answer) })
}

// Written returns what write prints, with no colour and at the usual width.
func Written(lang i18n.Lang, write func(*Printer)) string {
	return written(Style{Lang: lang, Width: UsualWidth}, write)
}

func written(style Style, write func(*Printer)) string {
	var text strings.Builder
	plain := &Printer{Style: style, out: bufio.NewWriterSize(&text, UsualWidth)}
	write(plain)
	_ = plain.Flush() // a strings.Builder does not fail
	return strings.TrimSuffix(text.String(), "\n")
}

// headlines returns what -q prints.
func headlines(answer engine.Answer) []string {
	var values []report.Value
	switch answer := answer.(type) {
	case *engine.Roll:
		value, _ := report.Value{Fields: answer.Fields(nil)}.Field(answer.Key)
		values = append(values, value)
	case *engine.Odds:
		values = append(values, oddsHeadline(answer))
	case *engine.Sweep:
		for _, cell := range answer.Cells {
			values = append(values, oddsHeadline(cell.Odds))
		}
	case *engine.Advice:
		values = append(values, report.TextOf(answer.Best))
	case *engine.Bids:
		values = append(values, report.RealOf(answer.Value))
	}
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = i18n.Printable(Plain(value))
	}
	return texts
}

// oddsHeadline gives a chance as a fraction if those were asked for.
func oddsHeadline(o *engine.Odds) report.Value {
	if o.Mode == odds.Fractions && o.Key.Kind != report.Integer {
		return report.TextOf(new(odds.FractionWriter).Write(o.ChanceOf(o.Key.Headlines)))
	}
	return report.RealOf(o.Headline())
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
func (p *Printer) Stress(text string, tone report.Tone) string {
	return p.paint(text, append(hue(tone), color.Bold)...)
}

func hue(tone report.Tone) []color.Attribute {
	switch tone {
	case report.Dire:
		return []color.Attribute{color.FgHiRed}
	case report.Bad:
		return []color.Attribute{color.FgRed}
	case report.Good:
		return []color.Attribute{color.FgGreen}
	case report.Great:
		return []color.Attribute{color.FgHiGreen}
	}
	return nil
}
