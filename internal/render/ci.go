package render

import (
	"strconv"
	"strings"

	"alea/internal/yamldoc"
)

// Annotate writes an annotation for GitHub Actions, at a place if it has a file.
func (p *Printer) Annotate(level string, at yamldoc.Place, title string, lines ...string) {
	message := strings.NewReplacer("%", "%25")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	where := ""
	if at.File != "" {
		where = "file=" + property.Replace(ForLog(at.File)) + ","
		if at.Line > 0 {
			where += "line=" + strconv.Itoa(at.Line) + ","
		}
	}
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = message.Replace(ForLog(line))
	}
	p.write("::" + level + " " + where + "title=" + property.Replace(ForLog(title)) + "::" + strings.Join(escaped, "%0A") + "\n")
}
