package render

import (
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
)

var (
	// A runner finds ##[ and its kin, such as ##vso[, anywhere in a line.
	runnerMark = lazy.Regexp(`##([A-Za-z]*\[)`)
	colourCode = lazy.Regexp("\x1b\\[[0-9;]*m")
)

// spelt spells out what would drive a terminal or a CI runner from anywhere in a
// line. Its escapes are valid in a JSON string.
func spelt(text string) string {
	text = i18n.Printable(strings.ToValidUTF8(text, "\ufffd")) // a stray byte may be a C1 control
	if !strings.Contains(text, "##") {
		return text
	}
	return runnerMark.Get().ReplaceAllString(text, `#\u0023$1`)
}

// ForLog returns text as one line that neither a terminal nor a CI runner will
// take for a command.
func ForLog(line string) string {
	line = spelt(line)
	if strings.HasPrefix(strings.TrimSpace(line), "::") {
		return strings.Replace(line, ":", `\u003a`, 1)
	}
	return line
}

// harmless is ForLog for a line that the printer may have coloured.
func (p *Printer) harmless(line string) string {
	if !p.Color {
		return ForLog(line)
	}
	var out strings.Builder
	from := 0
	for _, code := range colourCode.Get().FindAllStringIndex(line, -1) {
		out.WriteString(ForLog(line[from:code[0]]) + line[code[0]:code[1]])
		from = code[1]
	}
	return out.String() + ForLog(line[from:])
}
