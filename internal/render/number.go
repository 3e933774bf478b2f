package render

import (
	"strconv"
	"strings"

	"alea/internal/i18n"
)

var (
	decimalMark = i18n.Text{EN: ".", FR: ","}
	percentMark = i18n.Text{EN: "%", FR: " %"}
)

func (p *Printer) fixed(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', 2, 64), ".", decimalMark.In(p.Lang), 1)
}

// decimal writes x to two places, without the zeros that add nothing.
func (p *Printer) decimal(x float64) string {
	text := strings.TrimSuffix(strings.TrimRight(p.fixed(x), "0"), decimalMark.In(p.Lang))
	if text == "-0" {
		return "0"
	}
	return text
}

// share is a chance, and whether it is none or all: a float alone cannot tell
// the impossible from the very unlikely.
type share struct {
	p             float64
	never, always bool
}

// percent writes a chance, and never rounds a possibility to 0 or to 100.
func (p *Printer) percent(s share) string {
	const least = 0.01
	text := p.fixed(s.p * 100)
	switch {
	case s.never:
		text = "0"
	case s.always:
		text = "100"
	case s.p*100 < least:
		text = "<" + p.fixed(least)
	case s.p*100 > 100-least:
		text = ">" + p.fixed(100-least)
	}
	return text + percentMark.In(p.Lang)
}
