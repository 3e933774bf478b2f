package render

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Columns writes names beside their descriptions, which wrap to the terminal.
func (p *Printer) Columns(indent string, rows [][2]string) {
	const leastRoom = 20
	names := 0
	for _, row := range rows {
		names = max(names, uniseg.StringWidth(row[0]))
	}
	margin := len(indent) + names + columnGap
	for _, row := range rows {
		line := indent + row[0] + strings.Repeat(" ", names+columnGap-uniseg.StringWidth(row[0]))
		used := 0
		for word := range strings.SplitSeq(row[1], " ") {
			width := uniseg.StringWidth(word)
			// French punctuation stays with the word before it.
			if used > 0 && used+width >= max(p.Width-margin-1, leastRoom) && width > 1 {
				p.Line(line)
				line, used = strings.Repeat(" ", margin), 0
			}
			line, used = line+word+" ", used+width+1
		}
		p.Line(line)
	}
}
