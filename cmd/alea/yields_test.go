package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

func readYAML[T any](t *testing.T, path string) (content T) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(text, &content), path)
	return content
}

// entries.txt has the names that no user's pack could ever take, so nothing is added to it.
func TestANewEntryYieldsToAUsersOwn(t *testing.T) {
	t.Parallel()
	firm := readGolden(t, "entries.txt")
	paths, _ := filepath.Glob(filepath.Join(root, "rules", "*", "*.yaml"))
	require.NotEmpty(t, paths)
	for _, path := range paths {
		folder, kind := filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), ".yaml")
		if kind == "pack" || kind == "yields" {
			continue
		}
		listed := firm[filepath.Base(folder)+"/"+kind]
		if list := filepath.Join(folder, "yields.yaml"); slices.Contains(paths, list) {
			listed = slices.Concat(listed, readYAML[map[string][]string](t, list)[kind])
		}
		for id := range readYAML[map[string]yaml.Node](t, path) {
			assert.True(t, slices.Contains(listed, id), "%s: list %s under %s in the yields.yaml beside it", path, id, kind)
		}
	}
}
