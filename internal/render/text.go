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

// roll writes the verdict with its arithmetic, then the notes on one line and
// any rows.
func (p *Printer) roll(roll *engine.Roll) {
	indent, notes := gap, []string(nil)
	flush := func() {
		if notes != nil {
			p.Line(indent + strings.Join(notes, action.Semicolon.In(p.Lang)))
		}
		notes = nil
	}
	for _, block := range roll.Tell() {
		switch block.Role {
		case action.AsVerdict:
			p.Line(p.headed(block) + p.label(roll.Header))
		case action.AsNote:
			notes = append(notes, p.Say(block.Body))
		case action.AsRow:
			flush()
			p.Line(indent + p.headed(block))
		}
	}
	flush()
}

// headed writes a block's head and its body, either of which may be missing.
func (p *Printer) headed(block action.Block) string {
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
	p.Line(p.Stress(i18n.Printable(h.Subject), action.Plain) + " · " + p.Say(what) + p.label(h))
}
