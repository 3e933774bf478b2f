package pack

import (
	"bytes"
	"io/fs"
	"sync"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// Library is the built-in packs, with a folder for each. Their files never
// change, so each is parsed once.
type Library struct {
	fs.FS
	parsed sync.Map // of *yamldoc.Node, by path
}

// Has reports whether a pack goes by this name, leaving aliases aside.
func (l *Library) Has(name string) bool {
	_, err := fs.Stat(l.FS, i18n.Fold(name)+"/"+mainFile)
	return err == nil
}

func (l *Library) parse(path string) (*yamldoc.Node, error) {
	known, _ := l.parsed.Load(path)
	if doc, ok := known.(*yamldoc.Node); ok {
		return doc, nil
	}
	data, err := fs.ReadFile(l.FS, path)
	if err != nil {
		return nil, err
	}
	doc, err := yamldoc.Parse(yamldoc.Place{File: path, Line: 1}, data)
	if err == nil {
		l.parsed.Store(path, doc)
	}
	return doc, err
}

// heading parses a pack as far as its names, which come before its rules. Any
// word that may be a pack's is sought in them all.
func (l *Library) heading(source Source) (*yamldoc.Node, error) {
	data, _ := fs.ReadFile(l.FS, source.Path) // it was just listed
	data, _, _ = bytes.Cut(data, []byte("\nrules:"))
	return yamldoc.Parse(yamldoc.Place{File: source.Path, Line: 1}, data)
}
