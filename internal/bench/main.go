// Command bench times alea as whole processes: against its yardsticks, or with
// -scale against itself on a tenth of the work.
package main

import (
	"flag"
	"fmt"
	"log"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Each pair runs for about patience, and at least leastRuns times.
const (
	patience  = 3 * time.Second
	leastRuns = 5
)

// folder holds the programs, and the inputs that are written for them.
type folder string

func (f folder) in(name string) string { return filepath.Join(string(f), name) }

func (f folder) alea(line string) program {
	return program{name: f.in("alea"), args: strings.Fields(line)}
}

type program struct {
	name  string
	args  []string
	input string
}

func main() {
	scale := flag.Bool("scale", false, "compare each kind of work with ten times as much")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: bench [-scale] DIR [TEXT], where DIR holds alea, empty, loop and melee, and TEXT picks the work")
	}
	measure := folder.compare
	if *scale {
		measure = folder.scale
	}
	if err := measure(folder(flag.Arg(0)), strings.Join(flag.Args()[1:], " ")); err != nil {
		log.Fatal(err)
	}
}

// race returns the median time of each program, in milliseconds. It runs the two
// in turn, so that both meet the same load.
func race(a, b program) (float64, float64, error) {
	var times [2][]float64
	for start := time.Now(); time.Since(start) < patience || len(times[0]) < leastRuns; {
		for i, p := range []program{a, b} {
			cmd := exec.Command(p.name, p.args...)
			if p.input != "" {
				cmd.Stdin = strings.NewReader(p.input)
			}
			began := time.Now()
			if err := cmd.Run(); err != nil {
				return 0, 0, fmt.Errorf("%s: %w", cmd, err)
			}
			times[i] = append(times[i], time.Since(began).Seconds()*1000)
		}
	}
	return median(times[0]), median(times[1]), nil
}

func median(times []float64) float64 {
	slices.Sort(times)
	return times[len(times)/2]
}
