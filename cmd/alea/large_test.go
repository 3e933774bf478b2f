package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/cli"
)

// copies fills format with each number below n.
func copies(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

func TestALargePackOfTablesIsShownAndReadBack(t *testing.T) {
	t.Chdir(t.TempDir())
	// The rows skip 367 to 410, which only a listing of the dice's totals can excuse.
	tables := copies("  t%d: {expr: d666, rows: {..366: low, 411..: high}}", 15_000)
	shown, stderr, code := run(t, "pack", "show", saved(t, "p.yaml", "format: 1\npack: p\ntables:\n"+tables))
	require.Equal(t, cli.ExitResolved, code, stderr)
	stdout, stderr, _ := run(t, saved(t, "shown.yaml", shown), "table", "t14999", "--dice", "4,1,1", "-q")
	assert.Equal(t, "high\n", stdout, stderr)
}

func TestLintSaysWhenItStops(t *testing.T) {
	t.Chdir(t.TempDir())
	const head = "format: 1\npack: p\nextends: dark\nrules:\n"
	stdout, _, _ := run(t, "pack", "lint", saved(t, "some.yaml", head+copies("  k%d: 1", 999)))
	assert.Contains(t, stdout, "\n999 faults\n")
	stdout, _, code := run(t, "pack", "lint", saved(t, "many.yaml", head+copies("  k%d: 1", 2000)))
	assert.Equal(t, cli.ExitFaults, code)
	assert.Contains(t, stdout, "\nstopped after 1000 faults;")
	stdout, _, _ = run(t, "pack", "lint", "many.yaml", "-f", "json")
	assert.Contains(t, stdout, `{"faults":1000,"stopped":true}`)
}

func TestACaseChecksTheOddsOfOneCharacter(t *testing.T) {
	t.Chdir(t.TempDir())
	stdout, _, _ := run(t, "check", saved(t, "cases.yaml", `
pack: dark
sheets: {zoe: {madness: 1}, abel: {madness: 5}}
cases: [{run: "madness --as zoe,abel", of: madness, odds: {2: 5/6}}]`))
	assert.Contains(t, stdout, "name one character")
}
