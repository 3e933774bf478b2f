package catalogue_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/catalogue"
	"alea/internal/pack"
)

type weapon struct {
	Name   pack.Name `yaml:"name"`
	Damage int       `yaml:"damage"`
	Range  int       `yaml:"range,omitempty"`
	Tags   []string  `yaml:"tags,omitempty"`
}

var weapons = &catalogue.Of[weapon]{ID: "weapons", Names: func(w *weapon) pack.Name { return w.Name }}

const written = `
arc-court: {name: {fr: Arc court, en: Short bow}, damage: 6, range: 30, tags: [wood]}
arc-long: {name: {fr: Arc long, en: Longbow}, damage: 8, range: 50, tags: [wood, heavy]}
epee: {name: {fr: Épée, en: Sword, also: blade}, damage: 8}
`

func armoury(t *testing.T) *pack.Pack {
	t.Helper()
	finder := pack.Finder{Builtin: &pack.Library{FS: fstest.MapFS{
		"toy/pack.yaml":    {Data: []byte("{format: 1, pack: toy, system: toy}")},
		"toy/weapons.yaml": {Data: []byte(written)},
	}}}
	source, _ := finder.Named("toy")
	p, err := finder.Load(source, nil)
	require.NoError(t, err)
	return p
}

func TestAnEntryIsFoundByAnyOfItsNames(t *testing.T) {
	for name, id := range map[string]string{"epee": "epee", "ÉPÉE": "epee", "sword": "epee", "blade": "epee", "short bow": "arc-court"} {
		item, err := weapons.Find(armoury(t), name)
		require.NoError(t, err, name)
		assert.Equal(t, id, item.ID)
	}
	_, err := weapons.Find(armoury(t), "swrod")
	require.ErrorContains(t, err, `did you mean "sword"?`)

	_, found := weapons.ByID(armoury(t), "sword")
	assert.False(t, found)
}

func TestAShortenedNameMustFitOneEntry(t *testing.T) {
	id, err := weapons.Lengthen(armoury(t), "a-l", nil)
	require.NoError(t, err)
	assert.Equal(t, "arc-long", id)

	_, err = weapons.Lengthen(armoury(t), "arc", nil)
	require.ErrorContains(t, err, "arc-court")
	require.ErrorContains(t, err, "arc-long")
}

func TestAFilterKeepsTheEntriesThatFit(t *testing.T) {
	items, err := weapons.Items(armoury(t))
	require.NoError(t, err)
	for text, want := range map[string][]string{
		"damage=8":      {"arc-long", "epee"},
		"portee=..30":   {"arc-court", "epee"},
		"range=0,40..":  {"arc-long", "epee"},
		"tags=heavy":    {"arc-long"},
		"name.en=sword": {"epee"},
	} {
		filter, err := catalogue.ParseFilter(weapons.Type(), text)
		require.NoError(t, err, text)
		var kept []string
		for _, item := range items {
			if filter.Keeps(item.Written) {
				kept = append(kept, item.ID)
			}
		}
		assert.Equal(t, want, kept, text)
	}
}

func TestAFilterThatCouldKeepNothingIsRefused(t *testing.T) {
	for _, text := range []string{"damage", "weight=2", "damage=high", "damage=8..6"} {
		_, err := catalogue.ParseFilter(weapons.Type(), text)
		require.ErrorContains(t, err, text)
	}
}
