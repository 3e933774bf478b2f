package main

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// scale prints how time and memory grow from a usual size to ten times that.
func (f folder) scale(picked string) error {
	fmt.Printf("%-36s %8s %11s %11s %6s %9s %9s\n", "work", "size", "time", "at 10 times", "ratio", "memory", "at 10")
	for _, w := range slices.Concat(f.streams(), fights(), f.language(), f.games()) {
		if !strings.Contains(w.name, picked) {
			continue
		}
		if err := f.scaleUp(w); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

func (f folder) scaleUp(w sized) error {
	small, smallErr := w.write(w.size)
	large, largeErr := w.write(10 * w.size)
	if err := errors.Join(smallErr, largeErr); err != nil {
		return err
	}
	short, long, err := race(f.alea(small), f.alea(large))
	if err != nil {
		return err
	}
	least, leastErr := peak(f.alea(small))
	most, mostErr := peak(f.alea(large))
	if err := errors.Join(leastErr, mostErr); err != nil {
		return err
	}
	fmt.Printf("%-36s %8d %8.0f ms %8.0f ms %6.1f %5d MiB %5d MiB\n", w.name, w.size, short, long, long/short, least, most)
	return nil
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
