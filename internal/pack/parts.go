package pack

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"alea/internal/yamldoc"
)

func everyPart(string) bool { return true }

// readParts reads, as one layer, the files of a catalogue's folder, each of which holds more of
// the entry that it is named after. A user's are always read, so that they are checked.
func (f Finder) readParts(main Source, name string, wanted func(id string) bool) (*yamldoc.Node, error) {
	var parts []yamldoc.Entry
	for _, source := range f.parts(main, name) {
		id := strings.TrimSuffix(filepath.Base(source.Path), filepath.Ext(source.Path))
		if source.Builtin && !wanted(id) {
			continue
		}
		part, err := f.parse(source)
		if err != nil {
			return nil, err
		}
		parts = append(parts, yamldoc.NewEntry(id, part))
	}
	if parts == nil {
		return nil, nil
	}
	return &yamldoc.Node{Kind: yamldoc.Map, Place: parts[0].Place, Entries: parts}, nil
}

// parts lists the files in a catalogue's folder. Most catalogues have none.
func (f Finder) parts(main Source, name string) (all []Source) {
	if filepath.Base(main.Path) != mainFile {
		return nil
	}
	if main.Builtin {
		folder := path.Join(path.Dir(main.Path), name)
		files, _ := fs.ReadDir(f.Builtin.FS, folder)
		for _, file := range files {
			all = append(all, Source{Path: path.Join(folder, file.Name()), Builtin: true})
		}
		return all
	}
	folder := filepath.Join(filepath.Dir(main.Path), name)
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if yamldoc.IsFileName(file.Name()) {
			all = append(all, Source{Path: filepath.Join(folder, file.Name())})
		}
	}
	return all
}

// Complete reads the rest of one entry of an Outline.
func Complete[T any](p *Pack, name string, entry *Entry[T]) error {
	if !entry.partial {
		return nil
	}
	entries, err := Outline[T](p, name)
	if err != nil {
		return err
	}
	return complete(p, name, entries, func(id string) bool { return id == entry.ID })
}

func complete[T any](p *Pack, name string, entries []Entry[T], wanted func(id string) bool) error {
	due := func(e Entry[T]) bool { return e.partial && wanted(e.ID) }
	if !slices.ContainsFunc(entries, due) {
		return nil
	}
	merged, err := p.merge(name, reflect.TypeFor[T](), wanted)
	if err != nil {
		return err
	}
	var faults []error
	for at, entry := range entries {
		if !due(entry) {
			continue
		}
		whole, err := decodeEntry[T](yamldoc.Entry{Key: entry.ID, Place: entry.Place, Value: merged.Get(entry.ID)}, false)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		entries[at] = whole
	}
	return errors.Join(faults...)
}
