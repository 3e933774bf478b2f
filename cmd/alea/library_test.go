package main

import (
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/cli"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
	"alea/rules"
)

func TestTheParsedPacksAreUpToDate(t *testing.T) {
	want, err := packs.Compile()
	require.NoError(t, err)
	if updating {
		require.NoError(t, os.WriteFile(filepath.Join(root, "rules", "parsed.bin"), []byte(want), 0o600))
		return
	}
	assert.Equal(
		t,
		crc32.ChecksumIEEE([]byte(want)),
		crc32.ChecksumIEEE([]byte(rules.Parsed)),
		"a built-in pack has changed; run make generate",
	)
}

func TestAPackedFileUnpacksAsItWasParsed(t *testing.T) {
	files, err := fs.Glob(rules.Packs, "*/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := fs.ReadFile(rules.Packs, file)
		require.NoError(t, err)
		doc, err := yamldoc.Parse(yamldoc.Place{File: file, Line: 1}, data)
		require.NoError(t, err)
		assert.Equal(t, yamldoc.Pack(doc), yamldoc.Pack(yamldoc.Pack(doc).Unpack(file)), file)
		assert.Equal(t, doc.Inline(), yamldoc.Pack(doc).Unpack(file).Inline(), file)
	}
}

// An id is looked up alone, and so must not be an earlier entry's name.
func TestNoBuiltInNameHidesAnId(t *testing.T) {
	for _, name := range newEngine().Packs.Names() {
		ruleset, err := newEngine().Open(name, nil)
		require.NoError(t, err)
		for _, listing := range ruleset.Catalogues {
			whole, err := ruleset.Catalogue(listing.Name(), listing.Type())
			require.NoError(t, err)
			owners := map[string]string{}
			for _, e := range whole.All() {
				assert.Empty(t, owners[i18n.Fold(e.Key)], "%s %s: %s", name, listing.Name(), e.Key)
				for _, spelling := range e.Value.Get("name").All() {
					for _, word := range append([]*yamldoc.Node{spelling.Value}, spelling.Value.Items...) {
						owners[i18n.Fold(word.Text)] = e.Key
					}
				}
			}
		}
	}
}

// opened notes the files that are read.
type opened struct {
	fs.FS
	names []string
}

func (o *opened) Open(name string) (fs.File, error) {
	file, err := o.FS.Open(name)
	if err == nil && strings.Contains(name, "/paths/") {
		o.names = append(o.names, path.Base(name))
	}
	return file, err
}

func TestACommandReadsOnlyThePathsOfItsCharacters(t *testing.T) {
	sandbox(t)
	_, _ = runLine(t, "game new g --pack coc-superhuman")
	write(t, filepath.Join("g", "sheets"), "pyra.yaml", "{profile: mutant-exo, level: 4, paths: {exogene: 4, incendieur: 4}}")
	files, alea := &opened{FS: rules.Packs}, app()
	alea.Packs = &pack.Library{FS: files, Cache: rules.Parsed}
	require.Zero(t, alea.Run(strings.Fields("power sphere-explosive -a pyra --game g"), cli.Streams{Out: io.Discard, Err: io.Discard}))
	assert.Equal(t, []string{"exogene.yaml", "incendieur.yaml"}, slices.Compact(slices.Sorted(slices.Values(files.names))))
}
