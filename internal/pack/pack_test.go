package pack_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/pack"
)

type rules struct {
	Test struct {
		Die    int `yaml:"die"`
		Target int `yaml:"target"`
	} `yaml:"test"`
}

type weapon struct {
	Damage int `yaml:"damage"`
	Range  int `yaml:"range,omitempty"`
}

func builtin() fstest.MapFS {
	files := fstest.MapFS{}
	for path, text := range map[string]string{
		"base/pack.yaml":    "{format: 1, pack: base, aliases: socle, system: toy, rules: {test: {die: 20, target: 10}}}",
		"base/weapons.yaml": "{bow: {damage: 6, range: 30}, axe: {damage: 8}}",
		"hard/pack.yaml":    "{format: 1, pack: hard, extends: base, rules: {test: {target: 15}}}",
		"hard/weapons.yaml": "{bow: {damage: 4}, axe: null}",
		"small/pack.yaml":   "{format: 1, pack: small, extends: base, rules: {test: {die: 12}}}",
	} {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func load(t *testing.T, library *pack.Library, ref string, sets ...string) (*pack.Pack, error) {
	t.Helper()
	finder := pack.Finder{Builtin: library}
	source, found := finder.Find(ref, t.TempDir())
	require.True(t, found, ref)
	return finder.Load(source, sets)
}

func loadOwn(t *testing.T, text string, sets ...string) (*pack.Pack, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "own.yaml")
	require.NoError(t, os.WriteFile(path, []byte("format: 1\npack: own\n"+text), 0o600))
	return load(t, &pack.Library{FS: builtin()}, path, sets...)
}

func dieAndTarget(t *testing.T, p *pack.Pack) [2]int {
	t.Helper()
	var r rules
	require.NoError(t, pack.Decode(p, &r))
	return [2]int{r.Test.Die, r.Test.Target}
}

func TestACommonParentIsLaidOnlyOnce(t *testing.T) {
	p, err := loadOwn(t, "extends: [hard, small]\n")
	require.NoError(t, err)
	assert.Equal(t, [2]int{12, 15}, dieAndTarget(t, p))
	assert.False(t, p.Trusted())
}

func TestSetComesLastAndAddsNoRule(t *testing.T) {
	const own = "extends: socle\nrules: {test: {die: 8}}\n"
	p, err := loadOwn(t, own, "test.die=6")
	require.NoError(t, err)
	assert.Equal(t, [2]int{6, 10}, dieAndTarget(t, p))

	_, err = loadOwn(t, own, "test.dye=6")
	require.ErrorContains(t, err, `did you mean "test.die"?`)
}

func TestAFaultIsPlacedInItsOwnLayer(t *testing.T) {
	p, err := loadOwn(t, "extends: base\nrules:\n  test: {die: many}\n", "test.die=6")
	require.NoError(t, err)
	require.ErrorContains(t, p.Check([]reflect.Type{reflect.TypeFor[rules]()}), "own.yaml:5")

	_, err = loadOwn(t, "extends: own.yaml\n")
	require.ErrorContains(t, err, "extends itself")
}

func TestAnEntryIsTheSameAloneAsInItsCatalogue(t *testing.T) {
	p, err := load(t, &pack.Library{FS: builtin()}, "hard")
	require.NoError(t, err)
	assert.Equal(t, &weapon{Damage: 4, Range: 30}, pack.Lone[weapon](p, "weapons", "bow").Value)
	assert.Nil(t, pack.Lone[weapon](p, "weapons", "axe"))

	p, err = load(t, &pack.Library{FS: builtin()}, "hard")
	require.NoError(t, err)
	entries, err := pack.Entries[weapon](p, "weapons")
	require.NoError(t, err)
	require.Len(t, entries, 1)
	assert.Equal(t, &weapon{Damage: 4, Range: 30}, entries[0].Value)
}

func TestAFileThatChangedSinceTheCacheIsReadAfresh(t *testing.T) {
	files := builtin()
	cache, err := (&pack.Library{FS: files}).Compile()
	require.NoError(t, err)
	files["hard/pack.yaml"].Data = []byte("{format: 1, pack: hard, extends: base, rules: {test: {target: 16}}}")

	p, err := load(t, &pack.Library{FS: files, Cache: cache}, "hard")
	require.NoError(t, err)
	assert.Equal(t, [2]int{20, 16}, dieAndTarget(t, p))
}
