package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// sized is a kind of work, and its usual size.
type sized struct {
	name string
	size int
	// write saves any input that the work needs, and returns its command line.
	write func(size int) (line string, err error)
}

// typed is the write of a command line with a %d for its size.
func typed(format string) func(int) (string, error) {
	return func(n int) (string, error) { return fmt.Sprintf(format, n), nil }
}

// saved is the write of a command line with a %s for the path of a file.
func (f folder) saved(format, name string, text func(size int) string) func(int) (string, error) {
	return func(n int) (string, error) {
		path := f.in(strconv.Itoa(n) + "-" + name)
		return fmt.Sprintf(format, path), os.WriteFile(path, []byte(text(n)), 0o600)
	}
}

// numbered fills a format with each number from 1 to n.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

func (f folder) streams() []sized {
	lines := func(n int) string {
		words, _, _ := mixed(n) // only the JSON could fail
		return words
	}
	cases := func(n int) string {
		return "pack: coc\ncases:\n" + numbered(n, "  - {run: test --mod %d --dc 1, dice: [10], expect: {natural: 10}}\n")
	}
	return []sized{
		{"batch, in lines", batchLines, f.saved("batch %s", "lines.txt", lines)},
		{"-n, in rolls", 100_000, typed("coc test --mod 3 -f json -n %d")},
		{"check, in cases", 1000, f.saved("check %s", "cases.yaml", cases)},
	}
}

func fights() []sized {
	return []sized{
		{"a fight, in fighters a side", 5, typed("coc fight soldat:%[1]d vs loup:%[1]d")},
		{"1,000 fights, in fighters a side", 5, typed("coc fight soldat:%[1]d vs loup:%[1]d -n 1000 --summary")},
		{"four against six, in fights", 100_000, typed("coc fight soldat:4 vs loup:6 -n %d --summary")},
	}
}

func (f folder) language() []sized {
	return []sized{
		{"pack lint, in tables", 500, f.saved("pack lint %s", "tables.yaml", manyTables)},
		{"a pack's roll, in tables", 500, f.saved("%s move-1", "tables.yaml", manyTables)},
		{"a roll's tally, in names", 6, f.saved("%s climb -n 100000 --summary", "names.yaml", manyNames)},
		{"a roll's odds, in names", 6, f.saved("%s climb --odds", "names.yaml", manyNames)},
		{"a roll's tally, in steps", 10, f.saved("%s strain -n 100000 --summary", "steps.yaml", manySteps)},
		{"a pool's odds, in dice", 20, f.saved("%s test --odds", "pool.yaml", largePool)},
	}
}

// manyTables has n tables, and a roll that leads to each.
func manyTables(n int) string {
	return "format: 1\npack: large\nextends: coc\n" +
		"tables:\n" + numbered(n, "  omen-%d: {expr: 2d6, rows: {2..7: rain, 8..12: sun}}\n") +
		"rolls:\n" + numbered(n, "  move-%[1]d: {expr: 2d6, outcomes: {..6: {outcome: miss, table: omen-%[1]d}, 7..: hit}}\n")
}

// manyNames has a roll of n names, each of which reads the one before.
func manyNames(n int) string {
	var text strings.Builder
	text.WriteString("format: 1\npack: large\nrolls:\n  climb:\n    let:\n      height1: 1d6\n")
	for i := 1; i < n; i++ {
		fmt.Fprintf(&text, "      height%d: max(0, @height%d + 1d6 - 3)\n", i+1, i)
	}
	fmt.Fprintf(&text, "    expr: '@height%d'\n", n)
	return text.String()
}

// manySteps has a roll of n steps, each with a condition and dice.
func manySteps(n int) string {
	return "format: 1\npack: large\nsheet: {counters: {stress: 1000}}\nrolls:\n  strain:\n    expr: 1d100\n    steps:\n" +
		numbered(n, "      - {when: '@total >= %d', gain: {stress: 1d4}}\n")
}

// largePool has a roll that asks two questions of n dice.
func largePool(n int) string {
	return fmt.Sprintf(`format: 1
pack: large
rolls:
  test:
    let: {hand: %dd6, hits: count(@hand >= 5), ones: count(@hand = 1)}
    outcomes:
      - {when: '@ones > @hits', outcome: glitch}
      - {when: '@hits * 3 >= %[1]d', outcome: success, success: true}
      - {outcome: failure}
`, n)
}

func (f folder) games() []sized {
	log := func(n int) (string, error) { return "game log -f json --game " + f.game(n), f.writeGame(n) }
	return []sized{
		{"game log, in entries", gameEntries / 10, log},
		{"a mutant's attack, in sheets", 20, f.amongMutants(mutantAttack)},
		{"game show, in mutants' sheets", 20, f.amongMutants("game show")},
		{"an area power, in targets", 10, f.fireball},
	}
}

// amongMutants is the write of a command in a game of so many mutants.
func (f folder) amongMutants(command string) func(int) (string, error) {
	return func(n int) (string, error) {
		dir := f.in(strconv.Itoa(n) + "-mutants")
		if err := f.writeMutants(dir, "wall"); err != nil {
			return "", err
		}
		sheets := map[string]string{}
		for id := range strings.FieldsSeq(numbered(n, "mutant-%d ")) {
			sheets[id] = mutant
		}
		return command + " --game " + dir, writeSheets(dir, sheets)
	}
}

func (f folder) fireball(n int) (string, error) {
	dir, targets := f.in(strconv.Itoa(n)+"-walls"), strings.Fields(numbered(n, "wall-%d "))
	line := "power sphere-explosive --as pyra --target " + strings.Join(targets, ",") + " --game " + dir
	return line, f.writeMutants(dir, targets...)
}
