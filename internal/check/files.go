package check

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"alea/internal/game"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// newestFormat is the newest case file format that this release reads.
const newestFormat = 1

// SettingsFile may lie among case files without being one.
const SettingsFile = "alea.yaml"

type caseFile struct {
	Format int                      `yaml:"format,omitempty" min:"1" max:"1"`
	Pack   string                   `yaml:"pack,omitempty"`
	Sheets map[string]*yamldoc.Node `yaml:"sheets,omitempty"`
	Cases  []*yamldoc.Node          `yaml:"cases"`

	place     yamldoc.Place // of its pack, or else the whole file
	party     []sheet.Source
	err       error // why it cannot be run
	other     bool  // it is probably no case file at all
	house     bool  // it is a pack that lies among case files
	accepted  bool  // it holds the changes that a pack has accepted
	mayBePack bool  // it cannot be run, and could be meant as a pack
}

// Schema describes a case file.
func Schema() *yamldoc.Schema {
	schema := yamldoc.Decoder{}.Schema(reflect.TypeFor[caseFile]())
	oneCase := yamldoc.Decoder{}.Schema(reflect.TypeFor[testCase]())
	oneStep := yamldoc.Decoder{}.Schema(reflect.TypeFor[step]())
	oneStep.Required = []string{"run"}
	oneCase.AnyOf = []*yamldoc.Schema{{Required: []string{"run"}}, {Required: []string{"steps"}}}
	oneCase.Properties["steps"].Items = oneStep
	schema.Properties["cases"].Items = oneCase
	return schema
}

var errNoCase = errors.New("no case found; a case file is a .yaml file with a list under cases")

var errIsPack = errors.New("this is a pack, not a case file; name it under pack: in a case file, or add --builtin")

// gathered is the case files at some paths, and what else lies among them.
type gathered struct {
	files           []*caseFile
	packs, accepted []string
}

// gather returns an error only if one of paths cannot be reached. With the built-in
// cases, a pack needs no file of its own.
func gather(paths []string, builtin bool) (all gathered, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return all, yamldoc.Unreadable(path, err)
		}
		var found []*caseFile
		nothing := &caseFile{place: yamldoc.Place{File: path}, err: errNoCase, other: true}
		if info.IsDir() {
			found = folder(path)
		} else {
			found = readFile(path, true)
		}
		if !info.IsDir() && found[0].house {
			nothing.err, nothing.other = errIsPack, false
		}
		for _, file := range found {
			all.add(file)
		}
		if !slices.ContainsFunc(found, func(file *caseFile) bool { return builtin || !file.house }) {
			all.add(nothing)
		}
	}
	return all, nil
}

func (g *gathered) add(file *caseFile) {
	switch {
	case file.house:
		g.packs = append(g.packs, file.place.File)
	case file.accepted:
		g.accepted = append(g.accepted, file.place.File)
	default:
		g.files = append(g.files, file)
	}
}

func folder(root string) (files []*caseFile) {
	// The separator makes the walk enter a root that is a link to a folder.
	root += string(filepath.Separator)
	// Every fault becomes a verdict, so the walk itself cannot fail.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			files = append(files, &caseFile{place: yamldoc.Place{File: path}, err: yamldoc.Unreadable(path, err), other: true})
		case path == root:
		case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || game.Holds(path)):
			return filepath.SkipDir
		case game.Holds(path):
		case !entry.IsDir() && yamldoc.IsFileName(path) && entry.Name() != SettingsFile && entry.Name()[0] != '.':
			files = append(files, readFile(path, false)...)
		}
		return nil
	})
	return files
}

// readFile passes over a catalogue that was merely found in a folder.
func readFile(path string, named bool) []*caseFile {
	place := yamldoc.Place{File: path}
	doc, err := yamldoc.Read(path)
	switch {
	case holdsAccepted(path, doc):
		return []*caseFile{{place: place, accepted: true}}
	case err != nil:
		return []*caseFile{{place: place, err: err, mayBePack: doc == nil || meantAsPack(doc)}}
	case pack.Resembles(doc):
		return []*caseFile{{place: place, house: true}}
	case !named && !meantAsCases(doc) && pack.InFolder(path):
		return nil
	}
	file := decodeFile(doc, place)
	file.mayBePack = meantAsPack(doc)
	return []*caseFile{file}
}

// meantAsPack reports whether a file looks like a pack, even if the key extends is misspelt or left out.
func meantAsPack(doc *yamldoc.Node) bool {
	headed := doc.Get("pack") != nil && doc.Get("format") != nil
	return pack.Resembles(doc) || !pack.IsCases(doc) && (headed || doc.Get("catalogues") != nil)
}

// PacksIn lists the packs in a folder and below it, with any YAML that is too broken to tell.
func PacksIn(dir string) (paths []string) {
	for _, file := range folder(dir) {
		if file.house || file.mayBePack {
			paths = append(paths, file.place.File)
		}
	}
	return paths
}

// meantAsCases reports whether a file looks like cases, even if the key cases is misspelt
// or left out, so that such a slip cannot drop a file from the run.
func meantAsCases(doc *yamldoc.Node) bool {
	isCase := func(item *yamldoc.Node) bool { return item.Get("run") != nil || item.Get("steps") != nil }
	lists := func(n *yamldoc.Node) bool { return slices.ContainsFunc(n.Items, isCase) }
	return doc.Get("cases") != nil || doc.Get("pack") != nil || lists(doc) ||
		slices.ContainsFunc(doc.Entries, func(e yamldoc.Entry) bool { return lists(e.Value) })
}

func decodeFile(doc *yamldoc.Node, place yamldoc.Place) *caseFile {
	file := &caseFile{place: place, other: !meantAsCases(doc), party: sheet.Inline(doc.Get("sheets"))}
	if file.err = doc.CheckFormat(newestFormat); file.err == nil {
		file.err = yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, file)
	}
	if file.err == nil && len(file.Cases) == 0 {
		file.place = doc.Get("cases").Place
		file.err = errors.New("no case found; list at least one under cases")
	} else if file.Pack != "" {
		file.place = doc.Get("pack").Place
	}
	return file
}
