package render

import (
	"alea/internal/engine"
	"alea/internal/odds"
)

const (
	// mostPlain is how many values a chart shows one by one.
	mostPlain = 30
	// mostGroups is how many rows it aims at beyond that.
	mostGroups = 20
	// thinTail is the chance under which a tail is folded into one row.
	thinTail = 0.002
)

// group cuts entries into the rows of a chart.
func group(entries []engine.Entry) [][]engine.Entry {
	from, to := 0, len(entries)
	if len(entries) > mostPlain {
		for low := entries[0].P; low < thinTail; low += entries[from].P {
			from++
		}
		for high := entries[to-1].P; high < thinTail; high += entries[to-1].P {
			to--
		}
	}
	band := bands(entries[from:to])
	// A row is whole or folded, never cut short by a fold.
	for from > 0 && band(entries[from-1].Value) == band(entries[from].Value) {
		from--
	}
	for to < len(entries) && band(entries[to].Value) == band(entries[to-1].Value) {
		to++
	}
	var rows [][]engine.Entry
	start := 0
	for i := max(from, 1); i <= to; i++ {
		if i == from || i == to || band(entries[i].Value) != band(entries[i-1].Value) {
			rows, start = append(rows, entries[start:i]), i
		}
	}
	if to < len(entries) {
		rows = append(rows, entries[to:])
	}
	return rows
}

// bands returns what tells the rows of entries apart: the value itself, or
// its place in bands of a round width, such as 1..5 and 6..10.
func bands(entries []engine.Entry) func(value int) int {
	if len(entries) <= mostPlain {
		return func(value int) int { return value }
	}
	// A width that is a multiple of the values' step gives every row as many.
	step := 0
	for i := 1; i < len(entries); i++ {
		step = odds.GCD(step, max(1, entries[i].Value-entries[i-1].Value))
	}
	span := float64(entries[len(entries)-1].Value) - float64(entries[0].Value)
	width := step
	for i := 0; span/float64(width) >= mostGroups; i++ {
		if i%3 == 1 {
			width = width / 2 * 5
		} else {
			width *= 2
		}
	}
	return func(value int) int {
		if value%width > 0 {
			return value/width + 1
		}
		return value / width
	}
}
