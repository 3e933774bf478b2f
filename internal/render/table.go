package render

import (
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"alea/internal/report"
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
	stacked   bool // the heading takes two rows
	tight     bool // columns stand one space apart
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

func (t *table) gap() int {
	if t.tight {
		return 1
	}
	return columnGap
}

// line lays out a row's first cell, then those from one column up to another.
func (t *table) line(row []string, widths []int, from, to int) string {
	padding := func(i int) string { return strings.Repeat(" ", widths[i]-uniseg.StringWidth(row[i])) }
	text := padding(0) + row[0]
	if t.leftFirst {
		text = row[0] + padding(0)
	}
	for i := from; i < to; i++ {
		text += strings.Repeat(" ", t.gap()) + padding(i) + row[i]
	}
	return text
}

func (t *table) fits(width int) bool {
	return uniseg.StringWidth(t.line(t.rows[0], t.widths(), 1, len(t.rows[0]))) <= width
}

// squeezed returns t in the roomiest layout that fits width, or else as it is.
func (t *table) squeezed(width int) *table {
	upper, lower := make([]string, len(t.rows[0])), slices.Clone(t.rows[0])
	for i, title := range lower {
		if space := strings.LastIndex(title, " "); i > 0 && space > 0 {
			upper[i], lower[i] = title[:space], title[space+1:]
		}
	}
	narrow := *t
	if !slices.Equal(lower, t.rows[0]) {
		narrow.rows, narrow.stacked = append([][]string{upper, lower}, t.rows[1:]...), true
	}
	tight := narrow
	tight.tight = true
	for _, layout := range []*table{t, &narrow, &tight} {
		if layout.fits(width) {
			return layout
		}
	}
	return t
}

// table writes t, in several parts if it cannot fit the terminal.
func (p *Printer) table(t *table) {
	t = t.squeezed(p.Width)
	widths := t.widths()
	for from, to := 1, 1; from < len(widths); from = to {
		used := widths[0]
		for ; to < len(widths) && (to == from || used+t.gap()+widths[to] <= p.Width); to++ {
			used += t.gap() + widths[to]
		}
		if from > 1 {
			p.Line("")
		}
		for i, row := range t.rows {
			lines := []string{t.line(row, widths, from, to)}
			if used > p.Width { // one column, of long fractions
				lines = p.fold(t.line(row, widths, 0, 0)+strings.Repeat(" ", columnGap), row[from])
			}
			for _, line := range lines {
				if i == 0 || i == 1 && t.stacked {
					line = p.paint(line, color.Faint)
				}
				p.Line(line)
			}
		}
	}
}

// bar is what follows a row of a chart.
type bar struct {
	p    float64
	tone report.Tone
	note string // an exact fraction, which may be of any length
}

// bars writes t with a bar after each row but the heading. The longest bar
// takes the room that is left. Notes too long for their rows go under them.
func (p *Printer) bars(t *table, bars []bar) { p.scaledBars(t, bars, 0) }

// scaledBars is bars on a scale whose full length stands for a chance of at least longest.
func (p *Printer) scaledBars(t *table, bars []bar, longest float64) {
	widths, notes := t.widths(), 0
	for _, b := range bars {
		longest, notes = max(longest, b.p), max(notes, len(b.note))
	}
	heading := t.line(t.rows[0], widths, 1, len(widths))
	room := p.Width - uniseg.StringWidth(heading) - columnGap - 1
	beside := notes > 0 && notes <= room+1
	if beside {
		room -= notes + columnGap
	}
	room = min(room, mostBar)
	p.Line(p.paint(heading, color.Faint))
	for i, b := range bars {
		text := t.line(t.rows[i+1], widths, 1, len(widths))
		if beside {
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
		if notes > 0 && !beside {
			p.fractionBelow(b.note)
		}
	}
}

// blocks draws a length to the nearest eighth of a column.
func blocks(length float64) string {
	eighths := int(length*8 + 0.5)
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
