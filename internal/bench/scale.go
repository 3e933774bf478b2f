package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// scale prints how time and memory grow from a usual size to ten times that.
func (f folder) scale(picked string) error {
	fmt.Printf("%-28s %8s %11s %11s %6s %9s %9s\n", "work", "size", "time", "at 10 times", "ratio", "memory", "at 10")
	for _, w := range []struct {
		name  string
		size  int
		write func(size int) (line string, err error)
	}{
		{"batch, in lines", batchLines, func(n int) (string, error) {
			words, _, err := mixed(n)
			path, saveErr := f.save(n, "lines.txt", words)
			return "batch " + path, errors.Join(err, saveErr)
		}},
		{"-n, in rolls", 100_000, func(n int) (string, error) { return fmt.Sprintf("coc test --mod 3 -f json -n %d", n), nil }},
		{"check, in cases", 1000, func(n int) (string, error) {
			path, err := f.save(n, "cases.yaml", "pack: coc\ncases:\n"+numbered(n, "  - {run: test --mod %[1]d --dc 1, dice: [10], expect: {natural: 10}}\n"))
			return "check " + path, err
		}},
		{"pack lint, in tables", 500, func(n int) (string, error) {
			path, err := f.save(n, "pack.yaml", largePack(n))
			return "pack lint " + path, err
		}},
		{"a pack's roll, in tables", 500, func(n int) (string, error) {
			path, err := f.save(n, "pack.yaml", largePack(n))
			return path + " move-1", err
		}},
		{"game log, in entries", gameEntries / 10, func(n int) (string, error) { return "game log -f json --game " + f.game(n), f.writeGame(n) }},
	} {
		if !strings.Contains(w.name, picked) {
			continue
		}
		small, smallErr := w.write(w.size)
		large, largeErr := w.write(10 * w.size)
		short, long, err := race(f.alea(small), f.alea(large))
		least, leastErr := peak(f.alea(small))
		most, mostErr := peak(f.alea(large))
		if err := errors.Join(smallErr, largeErr, err, leastErr, mostErr); err != nil {
			return err
		}
		fmt.Printf("%-28s %8d %8.0f ms %8.0f ms %6.1f %5d MiB %5d MiB\n", w.name, w.size, short, long, long/short, least, most)
	}
	return nil
}

func (f folder) save(size int, name, text string) (path string, err error) {
	path = f.in(strconv.Itoa(size) + "-" + name)
	return path, os.WriteFile(path, []byte(text), 0o600)
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

// largePack has n tables, and a roll that leads to each.
func largePack(n int) string {
	return "format: 1\npack: large\nextends: coc\ntables:\n" + numbered(n, "  omen-%d: {expr: 2d6, rows: {2..7: rain, 8..12: sun}}\n") +
		"rolls:\n" + numbered(n, "  move-%[1]d: {expr: 2d6, outcomes: {..6: {outcome: miss, table: omen-%[1]d}, 7..: hit}}\n")
}

// peak returns a program's most resident memory, in MiB. It asks GNU time, since
// on Linux a child of this process would start from this process's own peak.
func peak(p program) (int, error) {
	var report strings.Builder
	cmd := exec.Command("time", append([]string{"-f", "%M", p.name}, p.args...)...)
	cmd.Stderr = &report
	if err := cmd.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w", cmd, err)
	}
	kib, err := strconv.Atoi(strings.TrimSpace(report.String()))
	return kib >> 10, err
}
