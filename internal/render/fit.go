package render

import (
	"strings"

	"github.com/rivo/uniseg"

	"alea/internal/engine"
)

// hang is the extra indent of the later parts of a broken line.
const hang = "  "

// columns is the width of text on a terminal, where colours take no room.
func columns(text string) int {
	if strings.Contains(text, "\x1b") {
		text = colourCode.Get().ReplaceAllString(text, "")
	}
	return uniseg.StringWidth(text)
}

// Fit breaks a line between words, so that a terminal does not break it inside one.
// A line with a word that no line could hold, such as a state, is left whole, to be copied.
func Fit(line string, width int) []string {
	if columns(line) <= width {
		return []string{line}
	}
	text := strings.TrimLeft(line, " ")
	margin := line[:len(line)-len(text)]
	lines := wrap(text, width-len(margin), width-len(margin+hang))
	for i := range lines {
		if i == 1 {
			margin += hang
		}
		lines[i] = margin + strings.TrimLeft(lines[i], " ")
		if columns(lines[i]) > width {
			return []string{line}
		}
	}
	return lines
}

// fitted is Fit for text that goes to a terminal. A pipe gets whole lines.
func (p *Printer) fitted(line string) []string {
	isText := p.Format == engine.AsText || p.Format == ""
	if !p.Fits || p.Quiet || !isText {
		return []string{line}
	}
	return Fit(line, p.Width)
}
