package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"alea/internal/engine"
)

func TestFitBreaksBetweenWords(t *testing.T) {
	for line, want := range map[string][]string{
		"  short":                                {"  short"},
		"  aaaa bbbb cccc dddd eeee ffff gggg":   {"  aaaa bbbb cccc dddd eeee", "    ffff gggg"},
		"aaaa bbbb cccc dddd eeee « ffff » ; gg": {"aaaa bbbb cccc dddd eeee", "  « ffff » ; gg"},
		"\x1b[1maaaa\x1b[0m bbbb cccc dddd éééé": {"\x1b[1maaaa\x1b[0m bbbb cccc dddd éééé"},
		"--state " + strings.Repeat("x", 30):     {"--state " + strings.Repeat("x", 30)},
	} {
		assert.Equal(t, want, Fit(line, 26))
	}
}

func TestOnlyTextOnATerminalIsBroken(t *testing.T) {
	line := strings.Repeat("word ", 7) + "end"
	terminal := Style{Format: engine.AsText, Width: 25, Fits: true}
	pipe, quiet := terminal, terminal
	pipe.Fits, quiet.Quiet = false, true
	assert.Equal(t, "word word word word word\n  word word end", written(terminal, func(p *Printer) { p.Line(line) }))
	assert.Equal(t, line, written(terminal, func(p *Printer) { p.Verbatim(line) }))
	assert.Equal(t, line, written(pipe, func(p *Printer) { p.Line(line) }))
	assert.Equal(t, line, written(quiet, func(p *Printer) { p.Line(line) }))
}
