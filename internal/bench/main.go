// Command bench times alea against its yardsticks, as whole processes. It runs
// the two of each pair in turn, so that both meet the same load, and compares
// their medians.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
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

const batchLines, gameEntries = 100_000, 100_000

type program struct {
	name  string
	args  []string
	input string
}

type pair struct {
	work      string
	yardstick program
	target    float64
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: bench DIR [TEXT], where DIR holds alea, empty and loop, and TEXT picks the work")
	}
	in := func(name string) string { return filepath.Join(os.Args[1], name) }
	empty, loop := program{name: in("empty")}, program{name: in("loop")}
	dicelab := program{name: "dicelab", args: []string{"-c"}, input: "sum(1000#d6)"}

	wordsRead, objectsRead, err := writeBatches(in)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Printf("%-40s %9s  %-8s %9s %7s %7s\n", "work", "alea", "against", "", "ratio", "target")
	for _, p := range []pair{
		{"1d20+5", empty, 1.3},
		{"coc test --mod 3 --dc 15", empty, 2},
		{"coc attack --def 12 --weapon pistolet-lourd", empty, 2.5},
		{"coc attack --def 12 --weapon pistolet-lourd --odds --of damage", empty, 10},
		{"4d6kh3 -n 20000000 --summary", loop, 3},
		{"1000d6 --odds -f json", dicelab, 0.125},
		{"100d20kh50 --odds --fractions -f json", empty, 12},
		{"1000d6 --odds --fractions -f json", empty, 35},
		{"coc defi --kind chase --gauge 10 --advise", empty, 500},
		{"coc defi --kind chase --gauge 10 --attacker-risk 3 --defender-risk 3 --advise", empty, 2500},
		{"batch " + in("words.txt"), wordsRead, 0.25},
		{"batch " + in("json.txt"), objectsRead, 0.5},
		{recordedRoll + " --game " + in("long"), program{name: in("alea"), args: strings.Fields(recordedRoll + " --game " + in("short"))}, 1.5},
	} {
		if !strings.Contains(p.work, strings.Join(os.Args[2:], " ")) {
			continue
		}
		if strings.HasPrefix(p.work, recordedRoll) {
			if err := errors.Join(os.RemoveAll(in("short")), writeGame(in("alea"), in("short"), 0), writeGame(in("alea"), in("long"), gameEntries)); err != nil {
				log.Fatal(err)
			}
		}
		ours, theirs, err := race(program{name: in("alea"), args: strings.Fields(p.work)}, p.yardstick)
		if errors.Is(err, exec.ErrNotFound) {
			fmt.Printf("%-40s not measured: install %s\n", p.work, p.yardstick.name)
			continue
		} else if err != nil {
			log.Fatal(err)
		}
		verdict := "met"
		if ours/theirs > p.target {
			verdict = "MISSED"
		}
		fmt.Printf("%-40s %6.1f ms  %-8s %6.1f ms %7.3f %7.3g  %s\n",
			p.work, ours, filepath.Base(p.yardstick.name), theirs, ours/theirs, p.target, verdict)
	}
}

// writeBatches saves a batch as words and as JSON, and returns jq reading the
// replies to each.
func writeBatches(in func(string) string) (words, objects program, err error) {
	asWords, asJSON, err := mixed(batchLines)
	write := func(name, requests string) program {
		err = errors.Join(err, os.WriteFile(in(name+".txt"), []byte(requests), 0o600))
		replies, runErr := exec.Command(in("alea"), "batch", in(name+".txt")).Output()
		err = errors.Join(err, runErr, os.WriteFile(in(name+".out"), replies, 0o600))
		return program{name: "jq", args: []string{"-c", ".", in(name + ".out")}}
	}
	words, objects = write("words", asWords), write("json", asJSON)
	return words, objects, err
}

const recordedRoll = "test --as loup-1 --stat per"

// writeGame plays so many rolls in a new game. That takes minutes, so a game that
// is already there is kept.
func writeGame(alea, dir string, rolls int) error {
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	draft := dir + ".draft"
	play := exec.Command(alea, "batch", "--game", draft)
	play.Stdin = strings.NewReader(strings.Repeat(recordedRoll+"\n", rolls))
	if err := errors.Join(os.RemoveAll(draft), exec.Command(alea, "game", "new", draft, "--pack", "coc").Run(),
		exec.Command(alea, "game", "add", "loup", "--game", draft).Run(), play.Run()); err != nil {
		return err
	}
	return os.Rename(draft, dir)
}

// race returns the median time of each program, in milliseconds.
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
