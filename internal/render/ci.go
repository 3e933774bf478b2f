package render

import (
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// ForLog is a line of users' text that a CI runner will not take for a command.
func ForLog(line string) string {
	line = strings.NewReplacer("##[", `#\u0023[`, "##vso[", `#\u0023vso[`).Replace(i18n.Printable(line))
	if strings.HasPrefix(strings.TrimSpace(line), "::") {
		return strings.Replace(line, ":", `\u003a`, 1)
	}
	return line
}

// Annotate writes an annotation for GitHub Actions, at a place if it has a file.
func (p *Printer) Annotate(level string, at yamldoc.Place, title string, lines ...string) {
	message := strings.NewReplacer("%", "%25")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	where := ""
	if at.File != "" {
		if where = "file=" + property.Replace(ForLog(at.File)) + ","; at.Line > 0 {
			where += "line=" + strconv.Itoa(at.Line) + ","
		}
	}
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = message.Replace(ForLog(line))
	}
	p.Line("::" + level + " " + where + "title=" + property.Replace(ForLog(title)) + "::" + strings.Join(escaped, "%0A"))
}
