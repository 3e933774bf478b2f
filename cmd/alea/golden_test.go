package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"alea/internal/args"
	"alea/internal/cli"
)

// golden is a file of promises: on each line a subject, a tab, and its words.
// make generate adds to one, and never changes or removes what it holds.
type golden map[string][]string

func readGolden(t *testing.T, name string) golden {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, "testdata", "golden", name))
	require.NoError(t, err)
	g := golden{}
	for line := range strings.Lines(string(text)) {
		subject, words, _ := strings.Cut(line, "\t")
		g[subject] = strings.Fields(words)
	}
	return g
}

func (g golden) save(t *testing.T, name string) {
	t.Helper()
	var text strings.Builder
	for _, subject := range slices.Sorted(maps.Keys(g)) {
		fmt.Fprintf(&text, "%s\t%s\n", subject, strings.Join(g[subject], " "))
	}
	require.NoError(t, os.WriteFile(filepath.Join(root, "testdata", "golden", name), []byte(text.String()), 0o644))
}

func (g golden) add(subject string, words ...string) {
	g[subject] = slices.Compact(slices.Sorted(slices.Values(append(g[subject], words...))))
}

func (g golden) addFlags(subject string, flags []args.Flag) {
	for _, flag := range flags {
		name := "--" + flag.Name
		if flag.Value != "" {
			name += "="
		}
		g.add(subject, name)
		for _, alias := range flag.Others() {
			g.add(subject, "--"+alias+">"+flag.Name)
		}
		for _, choice := range flag.Choices {
			g.add(subject, name+choice.EN)
		}
		if flag.Letter != 0 {
			g.add(subject, "-"+string(flag.Letter)+">"+flag.Name)
		}
	}
}

// addShape adds the path and the type of each value in some JSON.
func (g golden) addShape(subject, path string, value gjson.Result) {
	if value.Type != gjson.JSON {
		g.add(subject, path+":"+strings.NewReplacer("True", "Boolean", "False", "Boolean").Replace(value.Type.String()))
		return
	}
	// What pack diff shows there is a pack's own content, whose keys the schemas pin.
	if value.IsObject() && (path == ".to" || path == ".from") {
		return
	}
	for key, inner := range value.ForEach {
		g.addShape(subject, strings.TrimSuffix(path+"."+key.Str, "."), inner)
	}
}

// addSchema adds each key that a kind of file may have.
func (g golden) addSchema(subject, path string, schema gjson.Result) {
	for key, inner := range schema.Get("properties").ForEach {
		if schema.Get("additionalProperties").IsObject() {
			break // the keys of an open map are only suggestions
		}
		g.add(subject, path+key.Str)
		g.addSchema(subject, path+key.Str+".", inner)
	}
	for _, inner := range append(schema.Get("anyOf").Array(), schema.Get("items"), schema.Get("additionalProperties")) {
		if inner.IsObject() {
			g.addSchema(subject, path, inner)
		}
	}
}

// lacks returns the words of g that other does not have.
func (g golden) lacks(other golden) (lost []string) {
	for subject, words := range g {
		for _, word := range words {
			if !slices.Contains(other[subject], word) {
				lost = append(lost, subject+": "+word)
			}
		}
	}
	return slices.Sorted(slices.Values(lost))
}

// shapes are run in order, for the JSON that is no action's own.
var shapes = []string{
	"2d6 --seed s --with-text",
	"2d6 --odds --fractions",
	"coc test --odds --fractions",
	"2d6 -n 9 --summary",
	"1d6+@x --odds --sweep x=1..2",
	"lss test --advise",
	"coc defi --kind chase --gauge 2 --rounds 1 --advise",
	"dark cooperate --who a --who b --seed s",
	"coc test -D 9 --luck needed --choices yes",
	"batch testdata/golden/requests.txt --seed s",
	"check testdata/dark.yaml",
	"pack list",
	"pack lint testdata/dark.yaml",
	"pack diff coc coc-zombies --cases testdata/coc-attack.yaml",
	"game add loup --count 2 --game coc",
	"attack -a loup-1 -t loup-2 -D 19,1 --game coc",
	"attack -a loup-2 -t loup-1 -D 8 --seed s --game coc",
	"game amend -b 1 --game coc",
	"game undo --game coc",
	"game order --game coc",
	"game next --game coc",
	"game log --game coc",
	"game repair --game coc",
	"game show --game coc",
	"game show --game lss",
	"game show --game dark",
}

func currentInterface(t *testing.T) golden {
	t.Helper()
	g := golden{
		"exit": {
			fmt.Sprint("bad-request=", cli.ExitBadRequest),
			fmt.Sprint("faults=", cli.ExitFaults),
			fmt.Sprint("resolved=", cli.ExitResolved),
		},
	}
	common, usages := app().Usages()
	g.addFlags("every roll", common)
	for _, usage := range usages {
		g.addFlags(usage.Name, usage.Own)
		for _, format := range usage.Formats {
			g.add(usage.Name, "--format="+string(format))
		}
		for _, name := range usage.Common {
			g.add(usage.Name, "--"+name)
		}
	}
	for _, c := range survey(t) {
		if c.Name != "" {
			g.add("packs", append([]string{c.Name}, c.Aliases...)...)
		}
		for _, s := range c.actions {
			if s.parent == nil {
				g.add(s.title(), append([]string{s.Action.About().Name}, s.Action.About().Aliases...)...)
			}
			g.addFlags(s.title(), s.flags())
			for _, key := range s.keys {
				g.add(s.title(), "."+key.Name)
				for _, word := range key.Words {
					g.add(s.title(), "."+key.Name+"="+word.ID)
				}
				for _, inner := range s.inner[key.Name] {
					g.add(s.title(), "."+key.Name+"."+inner)
				}
			}
		}
	}
	for _, kind := range []string{"pack coc", "pack lss", "pack dark", "sheet coc", "sheet lss", "sheet dark", "cases", "game"} {
		schema, _ := runLine(t, "pack schema "+kind)
		g.addSchema("file "+kind, "", gjson.Parse(schema))
	}
	sandbox(t)
	for _, name := range []string{"coc", "lss", "dark"} {
		_, _ = runLine(t, "game new "+name+" --pack "+name)
		sheet, _ := runLine(t, name+" character --seed s")
		write(t, filepath.Join(name, "sheets"), "hero.yaml", sheet)
	}
	for _, line := range shapes {
		stdout, stderr, _ := run(t, strings.Fields(line+" -f json")...)
		require.NotEmpty(t, stdout, "%s: %s", line, stderr)
		for reply := range strings.Lines(stdout) {
			g.addShape("json "+line, "", gjson.Parse(reply))
		}
	}
	return g
}

func TestCommandsFlagsAndKeysAreKept(t *testing.T) {
	promised, current := readGolden(t, "interface.txt"), currentInterface(t)
	assert.Empty(
		t,
		promised.lacks(current),
		"users depend on these; bring them back, or if they were never committed, run git restore testdata/golden",
	)
	if updating {
		for subject, words := range current {
			promised.add(subject, words...)
		}
		promised.save(t, "interface.txt")
	}
	assert.Empty(t, current.lacks(promised), "these are new; run make generate")
}

// seededDice returns the dice of three rolls, as sides:face.
func seededDice(t *testing.T, line string) (dice []string) {
	t.Helper()
	output, code := runLine(t, line+" --seed golden -n 3 -f json")
	require.Zero(t, code, "%s: %s", line, output)
	for roll := range strings.Lines(output) {
		for _, die := range gjson.Get(roll, "dice").Array() {
			dice = append(dice, die.Get("sides").Raw+":"+die.Get("face").Raw)
		}
		dice = append(dice, "|")
	}
	return dice
}

// The generator has a test of its own. This one pins the order in which each rule rolls.
func TestSeedsGiveEveryActionTheSameDice(t *testing.T) {
	t.Parallel()
	promised := readGolden(t, "seeds.txt")
	for line, dice := range promised {
		assert.Equal(t, dice, seededDice(t, line), line)
	}
	for _, line := range slices.Concat(examples(t), harder) {
		if promised[line] == nil && isRoll(line) && assert.True(t, updating, "%s is new; run make generate", line) {
			promised[line] = seededDice(t, line)
		}
	}
	if updating {
		promised.save(t, "seeds.txt")
	}
}
