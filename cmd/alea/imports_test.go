package main

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var quoted = regexp.MustCompile("`([^`]+)`")

// layers reads the tables of the architecture page. It gives the packages of the
// first under "", and those of each other under the folder that its heading names.
func layers(t *testing.T) map[string][]string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(root, "docs", "architecture.md"))
	require.NoError(t, err)
	_, tables, found := strings.Cut(string(page), "\n## Packages\n")
	require.True(t, found)
	all, folder := map[string][]string{}, ""
	for line := range strings.Lines(tables) {
		cells := strings.Split(line, "|")
		if len(cells) < 3 {
			continue
		}
		for _, name := range quoted.FindAllStringSubmatch(cells[1], -1) {
			if strings.HasPrefix(cells[1], " In ") {
				folder = name[1]
			} else {
				all[folder] = append(all[folder], path.Join(folder, name[1]))
			}
		}
	}
	return all
}

// top returns the package of the first table that another is, or is under.
func top(name string) string {
	parts := strings.Split(name, "/")
	if parts[0] == "system" && len(parts) > 1 {
		return path.Join(parts[:2]...)
	}
	return parts[0]
}

func TestImportsPointDownTheArchitecturePage(t *testing.T) {
	order := layers(t)
	internal := filepath.Join(root, "internal")
	require.NoError(t, fs.WalkDir(os.DirFS(internal), ".", func(from string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || top(from) == "bench" {
			return err
		}
		sources, _ := filepath.Glob(filepath.Join(internal, from, "*.go"))
		if sources == nil {
			return nil
		}
		assert.Contains(t, order[""], top(from), "add this package to the first table of docs/architecture.md")
		found, err := build.ImportDir(filepath.Join(internal, from), 0)
		for _, name := range found.Imports {
			if to, own := strings.CutPrefix(name, "alea/internal/"); own {
				assert.True(t, mayImport(order, from, to),
					"%s imports %s, so docs/architecture.md must list both, in that order", from, to)
			}
		}
		return err
	}))
}

func mayImport(order map[string][]string, from, to string) bool {
	below := func(list []string, from, to string) bool {
		at := slices.Index(list, from)
		return at >= 0 && slices.Contains(list[at+1:], to)
	}
	isGame := strings.HasPrefix(to, "system/") && to != "system/generic"
	switch {
	case from == top(to):
		return true
	case top(from) == top(to):
		return below(order[top(from)], from, to)
	}
	return !isGame && below(order[""], top(from), top(to))
}
