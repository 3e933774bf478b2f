package render

import (
	"strings"

	"github.com/fatih/color"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/i18n"
)

// gap is the space between a verdict and its arithmetic.
const gap = "    "

var noteBreak = i18n.Text{EN: "; ", FR: " ; "}

// roll writes the verdict with its arithmetic, then the notes on one line and
// any rows.
func (p *Printer) roll(roll *engine.Roll) {
	indent, notes := gap, []string(nil)
	flush := func() {
		if notes != nil {
			p.Line(indent + strings.Join(notes, noteBreak.In(p.Lang)))
		}
		notes = nil
	}
	for _, block := range roll.Tell() {
		switch block.Role {
		case action.AsVerdict:
			p.Line(p.Stress(p.Say(block.Head), block.Tone) + gap + p.Say(block.Body) + p.label(roll.Header))
		case action.AsNote:
			notes = append(notes, p.Say(block.Body))
		case action.AsRow:
			flush()
			p.Line(indent + p.Say(block.Body))
		}
	}
	flush()
}

func (p *Printer) label(h engine.Header) string {
	if h.Label == "" {
		return ""
	}
	return "  " + p.paint("# "+i18n.Printable(h.Label), color.FgCyan)
}

// title opens a chart or a table with what it is of.
func (p *Printer) title(h engine.Header, what i18n.Phrase) {
	p.Line(p.Stress(i18n.Printable(h.Subject), action.Plain) + " · " + p.Say(what) + p.label(h))
}
