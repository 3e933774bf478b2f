package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

// gap is the space between a verdict and its arithmetic.
const gap = "    "

// roll writes the verdict with its arithmetic, then any rows, and notes that
// share a line where they fit.
func (p *Printer) roll(roll *engine.Roll) {
	indent, separator, notes := gap, report.Semicolon.In(p.Lang), []string(nil)
	flush := func() {
		if notes != nil {
			p.Line(indent + strings.Join(notes, separator))
		}
		notes = nil
	}
	for _, block := range append(roll.Tell(), roll.Notes...) {
		switch block.Role {
		case report.AsVerdict:
			p.Line(p.who(roll.Header) + p.headed(block) + p.label(roll.Header))
		case report.AsState:
			flush()
			if !roll.InGame {
				p.Line(indent + p.headed(block))
			}
		case report.AsNote, report.AsNewNote:
			note := p.Say(block.Body)
			if block.Role == report.AsNewNote || uniseg.StringWidth(indent+strings.Join(append(notes, note), separator)) > p.Width {
				flush()
			}
			notes = append(notes, note)
		case report.AsTitle:
			flush()
			p.Line(p.headed(block))
		case report.AsFile:
			flush()
			p.Verbatim(strings.TrimSuffix(block.Body.In(p.Lang), "\n"))
		case report.AsRow:
			flush()
			p.Line(indent + p.headed(block))
		}
	}
	flush()
	p.Effects(indent, slices.DeleteFunc(slices.Clone(roll.Effects), func(e engine.Effect) bool { return e.After.Secret }))
}

func (p *Printer) who(h engine.Header) string {
	if h.Names == "" {
		return ""
	}
	return p.Say(report.Owned.With(h.Names, ""))
}

// headed writes a block's head and its body, either of which may be missing.
func (p *Printer) headed(block report.Block) string {
	var parts []string
	if block.Head != nil {
		parts = append(parts, p.Stress(p.Say(block.Head), block.Tone))
	}
	if block.Body != nil {
		parts = append(parts, p.Say(block.Body))
	}
	return strings.TrimRight(strings.Join(parts, gap), " ")
}

func (p *Printer) label(h engine.Header) string {
	if h.Label == "" {
		return ""
	}
	return "  " + p.paint("# "+i18n.Printable(h.Label), color.FgCyan)
}

// title opens a chart or a table with what it is of.
func (p *Printer) title(h engine.Header, what i18n.Phrase) {
	subject := i18n.Printable(cmp.Or(h.Subject, h.Pack+" "+cmp.Or(h.Title.In(p.Lang), h.Action)))
	p.Line(p.who(h) + p.Stress(subject, report.Plain) + " · " + p.Say(what) + p.label(h))
}
