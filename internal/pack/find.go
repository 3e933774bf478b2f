package pack

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

const mainFile = "pack.yaml"

var unknownPack = i18n.Text{
	EN: "unknown pack %q; %s (a pack may also be the path of a .yaml file)",
	FR: "pack inconnu « %s » ; %s (un pack peut aussi être le chemin d'un fichier .yaml)",
}

// Finder knows where packs are.
type Finder struct {
	Builtin  *Library
	Folders  []string // the user's pack folders
	Reserved []string // words that cannot name a pack

	lint *Lint // nil unless files are being mended
}

// Source is the file of a pack.
type Source struct {
	Path    string
	Builtin bool
}

// Info says what a pack is, without its rules.
type Info struct {
	Name    string
	Aliases []string
	Title   i18n.Text
	Extends []string
	Source  Source
}

// Ref returns what finds the pack from any folder.
func (i Info) Ref() string {
	if i.Source.Builtin {
		return path.Dir(i.Source.Path)
	}
	if whole, err := filepath.Abs(i.Source.Path); err == nil {
		return whole
	}
	return i.Source.Path
}

// RefFrom returns what finds the pack from a folder, given by its whole path.
func (i Info) RefFrom(dir string) string {
	if path, err := filepath.Rel(dir, i.Ref()); err == nil && !i.Source.Builtin {
		return filepath.ToSlash(path)
	}
	return i.Ref()
}

// Find looks for ref among the built-in packs, then in the pack folders, then
// as a path or a file's name in dir.
func (f Finder) Find(ref, dir string) (Source, bool) {
	if source, ok := f.Named(ref); ok {
		return source, true
	}
	if !filepath.IsAbs(ref) {
		ref = filepath.Join(dir, ref)
	}
	if main := filepath.Join(ref, mainFile); isFile(main) {
		return Source{Path: main}, true
	}
	if yamldoc.IsFileName(ref) {
		// A missing file is reported when it is read.
		return Source{Path: ref}, true
	}
	for _, file := range []string{ref + ".yaml", ref + ".yml"} {
		if source := (Source{Path: file}); isFile(file) && f.isCalled(source, filepath.Base(ref)) {
			return source, true
		}
	}
	return Source{}, false
}

// Named is Find among the built-in packs and the pack folders only.
func (f Finder) Named(name string) (Source, bool) {
	if yamldoc.IsFileName(name) || strings.ContainsAny(name, `/\`) {
		return Source{}, false
	}
	if f.Builtin.Has(name) {
		return Source{Path: path.Join(i18n.Fold(name), mainFile), Builtin: true}, true
	}
	for _, source := range f.sources() {
		if f.isCalled(source, name) {
			return source, true
		}
	}
	return Source{}, false
}

// exists holds for a folder or a broken link too, which reading will refuse by name.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// isCalled matches a pack's own names, and its file's, so that a pack too
// broken to give its name is still found and its fault reported.
func (f Finder) isCalled(source Source, name string) bool {
	stem := strings.TrimSuffix(filepath.Base(source.Path), filepath.Ext(source.Path))
	if filepath.Base(source.Path) == mainFile {
		stem = filepath.Base(filepath.Dir(source.Path))
	}
	read := f.parse
	if source.Builtin {
		read = f.Builtin.heading
	}
	doc, err := read(source)
	switch {
	case err == nil && IsCases(doc):
		return false
	case i18n.Same(stem, name):
		return true
	case err != nil || doc.Get("pack") == nil:
		return false
	}
	names := []*yamldoc.Node{doc.Get("pack")}
	if aliases := doc.Get("aliases"); aliases != nil {
		names = append(append(names, aliases), aliases.Items...)
	}
	return slices.ContainsFunc(names, func(n *yamldoc.Node) bool { return n.Text != "" && i18n.Same(n.Text, name) })
}

// Hidden returns the user's packs, in the pack folders and in dir, that name
// would have found if it were not a built-in pack's.
func (f Finder) Hidden(name, dir string) []Source {
	sources := f.inFolders()
	for _, file := range []string{name + ".yaml", name + ".yml", filepath.Join(name, mainFile)} {
		if source := (Source{Path: filepath.Join(dir, file)}); isFile(source.Path) && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return slices.DeleteFunc(sources, func(s Source) bool { return !f.isCalled(s, name) })
}

// sources lists the files that may be packs, built-in ones first.
func (f Finder) sources() []Source {
	var sources []Source
	builtin, _ := fs.Glob(f.Builtin, "*/"+mainFile) // the pattern is well formed
	for _, file := range builtin {
		sources = append(sources, Source{Path: file, Builtin: true})
	}
	return append(sources, f.inFolders()...)
}

// inFolders lists the files of the pack folders that may be packs.
func (f Finder) inFolders() (sources []Source) {
	for _, folder := range f.Folders {
		entries, _ := os.ReadDir(folder) // as in PATH, a folder need not exist
		for _, entry := range entries {
			file := filepath.Join(folder, entry.Name())
			if !yamldoc.IsFileName(file) {
				file = filepath.Join(file, mainFile)
			}
			if isFile(file) {
				sources = append(sources, Source{Path: file})
			}
		}
	}
	return sources
}

// List describes the built-in packs and those in the pack folders, and gives
// the fault of each that cannot be read.
func (f Finder) List() (packs []Info, faults []error) {
	for _, source := range f.sources() {
		doc, err := f.parse(source)
		if err == nil && !Resembles(doc) {
			continue
		}
		if l, err := f.read(source); err != nil {
			faults = append(faults, err)
		} else {
			packs = append(packs, l.Info)
		}
	}
	return packs, faults
}

// Names returns the names of the packs that List finds.
func (f Finder) Names() []string {
	packs, _ := f.List()
	names := make([]string, len(packs))
	for i, info := range packs {
		names[i] = info.Name
	}
	return names
}

// Unknown is the error for a ref that Find does not find.
func (f Finder) Unknown(ref string) i18n.UnknownError {
	return i18n.UnknownError{Message: unknownPack.With(ref, i18n.Hint(ref, f.Names()))}
}

func (f Finder) parse(source Source) (*yamldoc.Node, error) {
	switch {
	case source.Builtin:
		return f.Builtin.parse(source.Path)
	case f.lint != nil:
		return f.lint.read(source.Path)
	}
	return yamldoc.Read(source.Path)
}
