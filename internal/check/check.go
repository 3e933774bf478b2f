// Package check runs case files: regression tests for rules, with scripted
// dice or expected odds. It speaks English, as CI logs do.
package check

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
)

// Format is the newest case file format that this release reads.
const Format = 1

// SettingsFile may lie among case files without being one.
const SettingsFile = "alea.yaml"

// Verdict is how one case went, or why a file could not be run.
type Verdict struct {
	yamldoc.Place
	Name    string
	Command string
	Source  string
	Faults  []string // none if it passed
}

// Passed reports whether the case has no fault.
func (v Verdict) Passed() bool { return len(v.Faults) == 0 }

// Runner runs case files.
type Runner struct {
	// Engine gives the systems and the built-in packs. Each file sets its own
	// folder and default pack.
	Engine engine.Engine
	// Pack, if set, stands in for the pack that each file names.
	Pack string
}

// Run checks every case in the files and folders at paths. It returns an error
// only if one of paths cannot be reached.
func (r Runner) Run(paths []string) ([]Verdict, error) {
	var verdicts []Verdict
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, yamldoc.Unreadable(path, err)
		}
		var found []Verdict
		if info.IsDir() {
			found = r.folder(path)
		} else {
			found = r.file(path, true)
		}
		if len(found) == 0 {
			found = fault(yamldoc.Place{File: path}, errors.New("no case found; a case file is a .yaml file with a list under cases"))
		}
		verdicts = append(verdicts, found...)
	}
	return verdicts, nil
}

func (r Runner) folder(root string) []Verdict {
	var verdicts []Verdict
	// The separator makes the walk enter a root that is a link to a folder.
	root += string(filepath.Separator)
	// Every fault becomes a verdict, so the walk itself cannot fail.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			verdicts = append(verdicts, fault(yamldoc.Place{File: path}, yamldoc.Unreadable(path, err))...)
		case path == root:
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return filepath.SkipDir
		case !entry.IsDir() && yamldoc.IsFileName(path) && entry.Name() != SettingsFile && entry.Name()[0] != '.':
			verdicts = append(verdicts, r.file(path, false)...)
		}
		return nil
	})
	return verdicts
}

// fault returns the verdict on something that could not be run at all.
func fault(place yamldoc.Place, err error) []Verdict {
	var placed yamldoc.Error
	if errors.As(err, &placed) && placed.Place.File == place.File {
		return []Verdict{{Place: placed.Place, Faults: []string{placed.Why.In(i18n.EN)}}}
	}
	return []Verdict{{Place: place, Faults: []string{err.Error()}}}
}

type caseFile struct {
	Format int             `yaml:"format,omitempty" min:"1" max:"1"`
	Pack   string          `yaml:"pack,omitempty"`
	Cases  []*yamldoc.Node `yaml:"cases"`
}

// file runs one file. A pack or a catalogue that was merely found in a folder
// is passed over.
func (r Runner) file(path string, named bool) []Verdict {
	place := yamldoc.Place{File: path}
	doc, err := yamldoc.Read(path)
	if err != nil {
		return fault(place, err)
	}
	if pack.Resembles(doc) || !named && doc.Get("cases") == nil && pack.InFolder(path) {
		if named {
			return fault(place, errors.New("this is a pack, not a case file; name it under pack: in a case file"))
		}
		return nil
	}
	var file caseFile
	if err = doc.CheckFormat(Format); err == nil {
		err = yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, &file)
	}
	if err != nil {
		return fault(place, err)
	}
	if len(file.Cases) == 0 {
		return fault(doc.Get("cases").Place, errors.New("no case found; list at least one under cases"))
	}
	e := r.Engine.Fork()
	e.Dir, e.DefaultPack = filepath.Dir(path), file.Pack
	if r.Pack != "" {
		e.DefaultPack = r.Pack
	} else if file.Pack != "" {
		place = doc.Get("pack").Place
	}
	// A broken pack would otherwise satisfy every case that expects an error.
	if e.DefaultPack != "" {
		game, err := e.Open(e.DefaultPack, nil)
		if err == nil {
			_, err = game.ReadAll()
		}
		if err != nil {
			return fault(place, err)
		}
	}
	verdicts := make([]Verdict, len(file.Cases))
	for i, node := range file.Cases {
		verdicts[i] = runCase(e, node)
	}
	return verdicts
}
