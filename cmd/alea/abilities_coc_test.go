package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"alea/internal/check"
	"alea/internal/pack"
	"alea/rules"
)

// Each ability that does something is emptied in turn, and some case must then fail.
func TestEachCOCAbilityHasACase(t *testing.T) {
	sequential(t)
	t.Parallel()
	cases := cocCases(t)
	bench := newTrials(t)
	abilities := slices.DeleteFunc(cocAbilities(t), listed.unprovable)
	for _, a := range abilities {
		assert.True(t, bench.needed(a, a.suspects(cases)), "%s: no case needs it; write one named \"%s: ...\"", a.pack, a.label())
	}
	for _, failed := range bench.failed {
		c, faults := bench.firstFailure("", failed)
		assert.Nil(t, c, "a case must pass with every ability: %s", faults)
	}
	assert.Greater(t, len(abilities), 300)
}

// listed is where a pack writes an ability.
type listed struct {
	pack, catalogue, path, id string
	grades                    []int // of an implant
}

// label starts the names of the cases that are written for the ability.
func (a listed) label() string { return cmp.Or(a.path, a.catalogue) + "/" + a.id }

// unprovable reports whether no key of a result can show that the ability is gone.
func (a listed) unprovable() bool {
	return slices.Contains([]string{
		"matrice/manipulation-de-fichier", "matrice/manipulation-de-systeme", // hack reads the path's rank by itself
		"abilities/zombie-nuage", // it only adds a line of text, which a script checks
	}, a.label())
}

// emptied is the ability's catalogue, in a pack that leaves it only its name and its price.
func (a listed) emptied() string {
	const nothing = "{effects: null, power: null}"
	entry := a.id + ": " + nothing
	if a.grades != nil {
		var grades []string
		for _, grade := range a.grades {
			grades = append(grades, fmt.Sprintf("%d: %s", grade, nothing))
		}
		entry = fmt.Sprintf("%s: {grades: {%s}}", a.id, strings.Join(grades, ", "))
	}
	if a.path != "" {
		entry = fmt.Sprintf("%s: {abilities: {%s}}", a.path, entry)
	}
	return fmt.Sprintf("catalogues: {%s: {%s}}\n", a.catalogue, entry)
}

// suspects returns the cases named after the ability, or else all whose characters may have it,
// starting with those that mention it.
func (a listed) suspects(cases []*cocCase) []*cocCase {
	var named, mentioning, others []*cocCase
	for _, c := range cases {
		switch {
		case a.pack != "coc" && a.pack != c.pack:
		case strings.HasPrefix(c.name, a.label()+":"):
			named = append(named, c)
		case c.words[a.id]:
			mentioning = append(mentioning, c)
		case c.words[a.path]:
			others = append(others, c)
		}
	}
	if named != nil {
		return named
	}
	return append(mentioning, others...)
}

type writtenAbility struct {
	Effects []map[string]yaml.Node
	Power   map[string]yaml.Node
	Grades  map[int]writtenAbility
}

// acts reports whether the ability does more than say what is left to the GM.
func (w writtenAbility) acts() bool {
	inert := []string{"says", "on", "when", "seen", "against", "from", "after", "natural", "allies", "aims", "most", "spell"}
	for _, part := range append(w.Effects, w.Power) {
		for key := range part {
			if !slices.Contains(inert, key) {
				return true
			}
		}
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(w.Grades)), writtenAbility.acts)
}

// readAll decodes each file that matches a pattern.
func readAll[T any](t *testing.T, files fs.FS, pattern string, take func(file string, content T)) {
	t.Helper()
	names, err := fs.Glob(files, pattern)
	require.NoError(t, err)
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		var content T
		require.NoError(t, yaml.Unmarshal(text, &content), name)
		take(name, content)
	}
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), ".yaml") }

func cocAbilities(t *testing.T) (all []listed) {
	t.Helper()
	add := func(at listed, abilities map[string]writtenAbility) {
		for _, at.id = range slices.Sorted(maps.Keys(abilities)) {
			if abilities[at.id].acts() {
				at.grades = slices.Sorted(maps.Keys(abilities[at.id].Grades))
				all = append(all, at)
			}
		}
	}
	for _, catalogue := range []string{"traits", "abilities", "implants"} {
		readAll(t, rules.Packs, "coc*/"+catalogue+".yaml", func(file string, abilities map[string]writtenAbility) {
			add(listed{pack: path.Dir(file), catalogue: catalogue}, abilities)
		})
	}
	type writtenPath struct{ Abilities map[string]writtenAbility }
	readAll(t, rules.Packs, "coc*/paths.yaml", func(file string, paths map[string]writtenPath) {
		for id, written := range paths {
			add(listed{pack: path.Dir(file), catalogue: "paths", path: id}, written.Abilities)
		}
	})
	readAll(t, rules.Packs, "coc*/paths/*.yaml", func(file string, written writtenPath) {
		add(listed{pack: path.Dir(path.Dir(file)), catalogue: "paths", path: stem(file)}, written.Abilities)
	})
	return all
}

// caseHome is what the cases of one file share.
type caseHome struct{ pack, sheets string }

// cocCase is a built-in case.
type cocCase struct {
	*caseHome
	name    string
	written map[string]any
	words   map[string]bool // its own, and those of the sheets, creatures and profiles that it names
}

var anID = regexp.MustCompile(`[a-z0-9]+(-[a-z0-9]+)*`)

// learn adds the words of a value, and then those of each entry that they name.
func (c *cocCase) learn(value any, entries ...map[string]any) {
	for _, word := range anID.FindAllString(strings.ToLower(fmt.Sprint(value)), -1) {
		if c.words[word] {
			continue
		}
		c.words[word] = true
		for _, named := range entries {
			if entry, found := named[word]; found {
				c.learn(entry, entries...)
			}
		}
	}
}

func asYAML[T any](t *testing.T, key string, value T) string {
	t.Helper()
	text, err := yaml.Marshal(map[string]T{key: value})
	require.NoError(t, err)
	return string(text)
}

func cocCases(t *testing.T) (all []*cocCase) {
	t.Helper()
	bearers := map[string][]map[string]any{}
	for _, catalogue := range []string{"creatures", "profiles"} {
		readAll(t, rules.Packs, "coc*/"+catalogue+".yaml", func(file string, entries map[string]any) {
			bearers[path.Dir(file)] = append(bearers[path.Dir(file)], entries)
		})
	}
	type caseFile struct {
		Pack   string
		Sheets map[string]any
		Cases  []yaml.Node
	}
	readAll(t, app().Cases, "coc*.yaml", func(_ string, file caseFile) {
		entries := slices.Concat(bearers["coc"], bearers[file.Pack], []map[string]any{file.Sheets})
		home := &caseHome{pack: file.Pack}
		if file.Sheets != nil {
			home.sheets = asYAML(t, "sheets", file.Sheets)
		}
		for _, node := range file.Cases {
			c := &cocCase{caseHome: home, words: map[string]bool{}}
			require.NoError(t, node.Decode(&c.written))
			c.name = fmt.Sprint(c.written["name"])
			c.learn(c.written, entries...)
			all = append(all, c)
		}
	})
	return all
}

// trials runs cases on altered packs. These pass for built-in ones, which are not checked whole as they load.
type trials struct {
	t       *testing.T
	dir     string
	altered fstest.MapFS
	library *pack.Library
	failed  map[*caseHome][]*cocCase
}

func newTrials(t *testing.T) *trials {
	t.Helper()
	b := &trials{t: t, dir: t.TempDir(), altered: fstest.MapFS{}, failed: map[*caseHome][]*cocCase{}}
	b.library = &pack.Library{FS: b}
	return b
}

// Open finds an altered pack, though no folder lists it.
func (b *trials) Open(name string) (fs.File, error) {
	if b.altered[name] != nil {
		return b.altered.Open(name)
	}
	return rules.Packs.Open(name)
}

// needed runs the cases in ever larger batches, until one fails without the ability.
func (b *trials) needed(a listed, cases []*cocCase) bool {
	for size := 2; len(cases) > 0; size *= 2 {
		end := 1
		for end < min(size, len(cases)) && cases[end].caseHome == cases[0].caseHome {
			end++
		}
		if failed, _ := b.firstFailure(a.emptied(), cases[:end]); failed != nil {
			b.failed[failed.caseHome] = append(b.failed[failed.caseHome], failed)
			return true
		}
		cases = cases[end:]
	}
	return false
}

// firstFailure takes cases of one file.
func (b *trials) firstFailure(overlay string, cases []*cocCase) (*cocCase, []string) {
	name := fmt.Sprintf("altered-%d", len(b.altered))
	b.altered[name+"/pack.yaml"] = &fstest.MapFile{
		Data: fmt.Appendf(nil, "format: 1\npack: %s\nextends: %s\n%s", name, cases[0].pack, overlay),
	}
	runner := check.Runner{Engine: *newEngine()}
	runner.Engine.Packs.Builtin = b.library
	var err error
	runner.Pack, err = runner.Engine.Open(name, nil)
	require.NoError(b.t, err)

	var written []map[string]any
	for _, c := range cases {
		written = append(written, c.written)
	}
	write(b.t, b.dir, "cases.yaml", cases[0].sheets+asYAML(b.t, "cases", written))
	verdicts, err := runner.Run([]string{filepath.Join(b.dir, "cases.yaml")})
	require.NoError(b.t, err)
	require.Len(b.t, verdicts, len(cases), verdicts[0].Faults)
	for i, verdict := range verdicts {
		if !verdict.Passed() {
			require.NotContains(b.t, strings.Join(verdict.Faults, "\n"), name+"/pack.yaml", "the pack must still load")
			return cases[i], verdict.Faults
		}
	}
	return nil, nil
}
