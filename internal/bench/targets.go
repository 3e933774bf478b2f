package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const batchLines, gameEntries = 100_000, 100_000

// compare prints the ratio of each piece of work to its yardstick.
func (f folder) compare(picked string) error {
	empty, loop := program{name: f.in("empty")}, program{name: f.in("loop")}
	dicelab := program{name: "dicelab", args: []string{"-c"}, input: "sum(1000#d6)"}
	words, objects, err := mixed(batchLines)
	wordsRead, wordsErr := f.reread("words", words)
	objectsRead, objectsErr := f.reread("json", objects)
	distinctRead, distinctErr := f.reread("distinct", distinct(batchLines))
	if err := errors.Join(err, wordsErr, objectsErr, distinctErr); err != nil {
		return err
	}

	fmt.Printf("%-40s %9s  %-8s %9s %7s %7s\n", "work", "alea", "against", "", "ratio", "target")
	for _, p := range []struct {
		work      string
		yardstick program
		target    float64
	}{
		{"1d20+5", empty, 1.3},
		{"coc test --mod 3 --dc 15", empty, 1.6},
		{"coc attack --def 12 --weapon pistolet-lourd", empty, 1.8},
		{"coc attack --def 12 --weapon pistolet-lourd --odds --of damage", empty, 10},
		{"4d6kh3 -n 20000000 --summary", loop, 3},
		{"1000d6 --odds -f json", dicelab, 0.125},
		{"100d20kh50 --odds --fractions -f json", empty, 12},
		{"{" + strings.Repeat("3d6,", 11) + "3d6}kh6 --odds --fractions", empty, 8},
		{"{1d8e,1d8e,1d8e,1d6e}dl1 --odds", empty, 20},
		{"1000d6 --odds --fractions -f json", empty, 35},
		{"coc defi --kind chase --gauge 10 --advise", empty, 500},
		{"coc defi --kind chase --gauge 10 --attacker-risk 3 --defender-risk 3 --advise", empty, 2500},
		{"coc fight soldat:4 vs loup:6 -n 200000 --summary", program{name: f.in("melee")}, 12},
		{"coc fight soldat:2 vs loup:2 --odds --focus random --vs-focus random", program{name: "sleep", args: []string{"1"}}, 1},
		{"batch " + f.in("words.txt"), wordsRead, 0.25},
		{"batch " + f.in("json.txt"), objectsRead, 0.5},
		{"batch " + f.in("distinct.txt"), distinctRead, 0.33},
		{mutantAttack + " --game " + f.in(mutants), empty, 3.5},
		{recordedRoll + " --game " + f.game(gameEntries), f.alea(recordedRoll + " --game " + f.game(0)), 1.5},
	} {
		if !strings.Contains(p.work, picked) {
			continue
		}
		if strings.HasPrefix(p.work, recordedRoll) {
			if err := errors.Join(os.RemoveAll(f.game(0)), f.writeGame(0), f.writeGame(gameEntries)); err != nil {
				return err
			}
		}
		if strings.HasPrefix(p.work, mutantAttack) {
			if err := f.writeMutants(f.in(mutants), "wall"); err != nil {
				return err
			}
		}
		ours, theirs, err := race(f.alea(p.work), p.yardstick)
		if errors.Is(err, exec.ErrNotFound) {
			fmt.Printf("%-40s not measured: install %s\n", p.work, p.yardstick.name)
			continue
		} else if err != nil {
			return err
		}
		verdict := "met"
		if ours/theirs > p.target {
			verdict = "MISSED"
		}
		fmt.Printf("%-40s %6.1f ms  %-8s %6.1f ms %7.3f %7.3g  %s\n",
			p.work, ours, filepath.Base(p.yardstick.name), theirs, ours/theirs, p.target, verdict)
	}
	return nil
}

// reread saves a batch and its replies, and returns jq reading those.
func (f folder) reread(name, requests string) (program, error) {
	in, out := f.in(name+".txt"), f.in(name+".out")
	err := os.WriteFile(in, []byte(requests), 0o600)
	replies, runErr := exec.Command(f.in("alea"), "batch", in).Output()
	return program{name: "jq", args: []string{"-c", ".", out}}, errors.Join(err, runErr, os.WriteFile(out, replies, 0o600))
}
