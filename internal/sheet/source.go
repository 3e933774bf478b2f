package sheet

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// newestFormat is the newest sheet format that this release reads.
const newestFormat = 1

// Source is a sheet, which is read when it is first needed.
type Source struct {
	ID, Path string
	Read     func() (*yamldoc.Node, error)
}

// idOf never gives the empty id, under which the game keeps its own record.
func idOf(name string) string { return cmp.Or(i18n.Fold(name), "-") }

// Folder lists the sheets in dir, and the paths of all else that is there. A name that
// starts with _ or . is in neither.
func Folder(dir string) (sources []Source, strays []string, err error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, yamldoc.Unreadable(dir, err)
	}
	for _, file := range files {
		name, path := file.Name(), filepath.Join(dir, file.Name())
		switch {
		case name[0] == '_' || name[0] == '.':
		case file.IsDir() || !yamldoc.IsFileName(name):
			strays = append(strays, path)
		default:
			sources = append(sources, File(path))
		}
	}
	return sorted(sources), strays, nil
}

// File returns the sheet that is in a file.
func File(path string) Source {
	name := filepath.Base(path)
	read := sync.OnceValues(func() (*yamldoc.Node, error) { return yamldoc.Read(path) })
	return Source{idOf(strings.TrimSuffix(name, filepath.Ext(name))), path, read}
}

// Admit gives the party one more sheet.
func (p *Party) Admit(source Source) { p.Sources = sorted(append(slices.Clip(p.Sources), source)) }

// Inline lists the sheets under the keys of a map.
func Inline(sheets *yamldoc.Node) (sources []Source) {
	for _, e := range sheets.All() {
		sources = append(sources, Source{idOf(e.Key), e.String(), func() (*yamldoc.Node, error) { return e.Value, nil }})
	}
	return sorted(sources)
}

func sorted(sources []Source) []Source {
	slices.SortStableFunc(sources, func(a, b Source) int { return strings.Compare(a.ID, b.ID) })
	return sources
}

// Fault places an error, if there is one, at a key of a sheet, under any of the
// names that T gives it.
func Fault[T any](doc *yamldoc.Node, key string, err error) error {
	if err == nil {
		return nil
	}
	name, written := Written[T](doc, key)
	return cmp.Or(written, doc).FaultOf(name, i18n.Cause(err))
}

// Written returns how a sheet spells one of its keys, and the value, which is nil if
// the sheet lacks it.
func Written[T any](doc *yamldoc.Node, key string) (string, *yamldoc.Node) {
	for _, name := range yamldoc.Spellings(reflect.TypeFor[T](), key) {
		if written := doc.Get(name); written != nil {
			return name, written
		}
	}
	return key, nil
}

// Decode reads a sheet into a system's own type.
func Decode[T any](doc *yamldoc.Node) (*T, error) {
	sheet := new(T)
	return sheet, yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, sheet)
}
