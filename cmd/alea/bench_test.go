package main

import (
	"io"
	"strings"
	"testing"

	"alea/internal/cli"
)

// BenchmarkCommands times requests inside one process, for profiling. The
// figures in the manual come from make bench, which times whole processes.
func BenchmarkCommands(b *testing.B) {
	for name, line := range map[string]string{
		"roll":      "1d20+5",
		"test":      "coc test --mod 3 --dc 15",
		"attack":    "coc attack --def 12 --weapon pistolet-lourd",
		"summary":   "4d6kh3 -n 1000000 --summary",
		"sum":       "1000d6 --odds -f json",
		"keep":      "100d20kh50 --odds --fractions -f json",
		"fractions": "1000d6 --odds --fractions -f json",
		"advice":    "coc defi --kind chase --gauge 10 --advise",
		"contest":   "coc defi --kind seduction --attacker-bid best --defender-bid best --play --odds",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if code := app().Run(strings.Fields(line), cli.Streams{Out: io.Discard, Err: io.Discard, Width: 80}); code != 0 {
					b.Fatalf("%s: exit %d", line, code)
				}
			}
		})
	}
}
