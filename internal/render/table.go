package render

import (
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"alea/internal/action"
)

// UsualWidth is the width of output that goes to no terminal.
const UsualWidth = 80

const (
	columnGap = 2
	leastBar  = 10
	mostBar   = 50
)

// table is rows of cells, of which the first row is the heading.
type table struct {
	rows      [][]string
	leftFirst bool // the first column holds words
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

func (t *table) widths() []int {
	widths := make([]int, len(t.rows[0]))
	for _, row := range t.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	return widths
}

// line lays out a row's first cell, then those from one column up to another.
func (t *table) line(row []string, widths []int, from, to int) string {
	padding := func(i int) string { return strings.Repeat(" ", widths[i]-uniseg.StringWidth(row[i])) }
	text := padding(0) + row[0]
	if t.leftFirst {
		text = row[0] + padding(0)
	}
	for i := from; i < to; i++ {
		text += strings.Repeat(" ", columnGap) + padding(i) + row[i]
	}
	return text
}

// table writes t, in several parts if it is wider than the terminal.
func (p *Printer) table(t *table) {
	widths := t.widths()
	for from, to := 1, 1; from < len(widths); from = to {
		for used := widths[0]; to < len(widths) && (to == from || used+columnGap+widths[to] <= p.Width); to++ {
			used += columnGap + widths[to]
		}
		if from > 1 {
			p.Line("")
		}
		p.Line(p.paint(t.line(t.rows[0], widths, from, to), color.Faint))
		for _, row := range t.rows[1:] {
			p.Line(t.line(row, widths, from, to))
		}
	}
}

// bar is what follows a row of a chart.
type bar struct {
	p    float64
	tone action.Tone
	note string // an exact fraction, which may be of any length
}

// bars writes t with a bar after each row but the heading. The longest bar
// takes the room that is left.
func (p *Printer) bars(t *table, bars []bar) {
	widths, longest, notes := t.widths(), 0.0, 0
	for _, b := range bars {
		longest, notes = max(longest, b.p), max(notes, len(b.note))
	}
	heading := t.line(t.rows[0], widths, 1, len(widths))
	room := p.Width - uniseg.StringWidth(heading) - columnGap - 1
	if notes > 0 {
		room -= notes + columnGap
	}
	room = min(room, mostBar)
	p.Line(p.paint(heading, color.Faint))
	for i, b := range bars {
		text := t.line(t.rows[i+1], widths, 1, len(widths))
		if notes > 0 {
			text += strings.Repeat(" ", columnGap) + b.note + strings.Repeat(" ", notes-len(b.note))
		}
		if room >= leastBar && longest > 0 {
			colour := hue(b.tone)
			if colour == nil {
				colour = []color.Attribute{color.FgCyan}
			}
			text += strings.Repeat(" ", columnGap) + p.paint(blocks(b.p/longest*float64(room)), colour...)
		}
		p.Line(text)
	}
}

// blocks draws a length to the nearest eighth of a column.
func blocks(length float64) string {
	eighths := int(length*8 + 0.5)
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
