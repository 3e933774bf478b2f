package render

import (
	"strings"

	"github.com/rivo/uniseg"
)

// leastRoom is the narrowest that text is wrapped, whatever the terminal.
const leastRoom = 20

// Wrap breaks text between words, into lines of width columns at most.
func Wrap(text string, width int) []string { return wrap(text, width, width) }

// wrap gives the first line a width of its own.
func wrap(text string, width, later int) []string {
	var words []string
	for word := range strings.SplitSeq(text, " ") {
		// French punctuation stays with the word before it.
		if last := len(words) - 1; last >= 0 && (columns(word) <= 1 && word != "«" || words[last] == "«") {
			words[last] += " " + word
		} else {
			words = append(words, word)
		}
	}
	lines := []string{words[0]}
	for _, word := range words[1:] {
		if last := &lines[len(lines)-1]; columns(*last+" "+word) <= max(width, leastRoom) {
			*last += " " + word
		} else {
			lines, width = append(lines, word), later
		}
	}
	return lines
}

// fold fits a fraction after head. It breaks at the stroke, and marks a break
// within a number by a backslash, as bc does.
func (p *Printer) fold(head, fraction string) []string {
	room := max(p.Width-uniseg.StringWidth(head), leastRoom)
	var lines []string
	for len(fraction) > room && strings.Trim(fraction, "0123456789/") == "" {
		cut, mark := strings.Index(fraction[:room], "/")+1, ""
		if cut == 0 {
			cut, mark = room-1, `\`
		}
		lines, fraction = append(lines, head+fraction[:cut]+mark), fraction[cut:]
		head = strings.Repeat(" ", uniseg.StringWidth(head))
	}
	return append(lines, head+fraction)
}

// fractionBelow writes a fraction under the line that had no room for it.
func (p *Printer) fractionBelow(fraction string) {
	for _, line := range p.fold("  = ", fraction) {
		p.Line(line)
	}
}
