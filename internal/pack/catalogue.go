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

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var (
	unknownCatalogue = i18n.Text{EN: "unknown catalogue %q; %s", FR: "catalogue inconnu « %s » ; %s"}
	writtenTwice     = i18n.Text{EN: "%q is also written at %s; keep one", FR: "« %s » figure aussi à %s ; n'en gardez qu'un"}
	ownSection       = i18n.Text{
		EN: "only catalogues have files of their own; move this under %s: in pack.yaml",
		FR: "seuls les catalogues ont leur propre fichier ; placez ceci sous %s: dans pack.yaml",
	}
)

// Entry is one item of a catalogue.
type Entry[T any] struct {
	ID      string
	Place   yamldoc.Place
	Value   *T
	Written *yamldoc.Node

	partial bool // it has a built-in file of its own, which is still unread
}

// Memo returns what build makes from the pack, and builds it only once.
func Memo[T any](p *Pack, build func() (*T, error)) (*T, error) {
	if made, ok := p.memo[reflect.TypeFor[T]()].(*T); ok {
		return made, nil
	}
	made, err := build()
	if err == nil {
		p.memo[reflect.TypeFor[T]()] = made
	}
	return made, err
}

// Entries reads a catalogue, in the order written. Catalogues are large and
// most rolls need none, so each is read on first use, from the same layers as
// the rules. It is kept by its type, which no other catalogue may share.
func Entries[T any](p *Pack, name string) ([]Entry[T], error) {
	entries, err := Outline[T](p, name)
	if err != nil {
		return nil, err
	}
	return entries, complete(p, name, entries, everyPart)
}

// Outline is Entries, less what built-in entries keep in files of their own.
func Outline[T any](p *Pack, name string) ([]Entry[T], error) {
	entries, err := Memo(p, func() (*[]Entry[T], error) {
		unread := map[string]bool{}
		merged, err := p.merge(name, reflect.TypeFor[T](), func(id string) bool { unread[id] = true; return false })
		if err != nil {
			return nil, err
		}
		entries := make([]Entry[T], len(merged.Entries))
		faults := make([]error, len(entries))
		for i, e := range merged.Entries {
			if known, _ := knownLone[T](p, i18n.Fold(e.Key)); known != nil {
				entries[i] = *known
			} else {
				entries[i], faults[i] = decodeEntry[T](e, unread[i18n.Fold(e.Key)])
			}
		}
		return &entries, errors.Join(faults...)
	})
	if err != nil {
		return nil, err
	}
	return *entries, nil
}

func decodeEntry[T any](e yamldoc.Entry, partial bool) (Entry[T], error) {
	entry := Entry[T]{ID: i18n.Fold(e.Key), Place: e.Place, Value: new(T), Written: e.Value, partial: partial}
	return entry, yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key, Partial: partial}, e.Value, entry.Value)
}

// Catalogue merges a catalogue's layers, after checking each against the type
// of its entries.
func (p *Pack) Catalogue(name string, entry reflect.Type) (*yamldoc.Node, error) {
	return p.merge(name, entry, everyPart)
}

// merge reads only the wanted ones among the files that built-in entries have to themselves.
func (p *Pack) merge(name string, entry reflect.Type, wanted func(id string) bool) (*yamldoc.Node, error) {
	r := roster{
		merged: &yamldoc.Node{Kind: yamldoc.Map}, naming: inEntry, entry: entry,
		nameOf: func(e yamldoc.Entry) *yamldoc.Node { return e.Value.Get("name") },
	}
	var err error
	if r.yielding, err = p.yielding(name); err != nil {
		return nil, err
	}
	for _, l := range p.files {
		beside, err := p.finder.beside(l.Source, name)
		if err != nil {
			return nil, err
		}
		parts, err := p.finder.readParts(l.Source, name, wanted)
		if err != nil {
			return nil, err
		}
		inline := l.doc.Get("catalogues", name)
		for _, e := range inline.All() {
			if first := beside.Get(e.Key); first != nil {
				return nil, e.Fault(writtenTwice.With(e.Key, first.Place))
			}
		}
		for _, layer := range []*yamldoc.Node{beside, inline, parts} {
			if layer == nil {
				continue
			}
			if !p.trusts(l.Source.Builtin) {
				if err := checkEntries(layer, name, entry); err != nil {
					return nil, err
				}
			}
			if !l.Source.Builtin && r.yielding != nil {
				r.giveWay(layer)
			}
			r.merged, r.layers = yamldoc.Merge(r.merged, layer), append(r.layers, overlay{layer, l.Source.Builtin})
		}
	}
	r.yieldNames()
	p.warnTaken(r.layers, newEntry(entry))
	if err := r.check(); err != nil {
		return r.merged, err
	}
	return p.revised(r.merged)
}

func checkEntries(layer *yamldoc.Node, name string, entry reflect.Type) error {
	if err := layer.WantMap(name); err != nil {
		return err
	}
	all := reflect.New(reflect.MapOf(reflect.TypeFor[string](), entry)).Elem()
	return yamldoc.Decoder{Noun: yamldoc.Key, Partial: true}.Fill(layer, all)
}

// beside reads a catalogue's own file in a pack's folder, if there is one.
func (f Finder) beside(main Source, name string) (*yamldoc.Node, error) {
	if filepath.Base(main.Path) != mainFile {
		return nil, nil
	}
	if main.Builtin {
		file := path.Join(path.Dir(main.Path), name+".yaml")
		if _, err := fs.Stat(f.Builtin, file); err == nil {
			return f.parse(Source{Path: file, Builtin: true})
		}
	} else if file := filepath.Join(filepath.Dir(main.Path), name+".yaml"); exists(file) {
		return f.parse(Source{Path: file})
	}
	return nil, nil
}

// CheckCatalogues refuses a catalogue that the system does not have, and any
// fault in those that a pack's main file holds.
func (p *Pack) CheckCatalogues(types map[string]reflect.Type, names []string) error {
	for _, l := range p.files {
		for _, e := range l.doc.Get("catalogues").All() {
			entry, known := types[i18n.Fold(e.Key)]
			if !known {
				return e.Fault(unknownCatalogue.With(e.Key, i18n.Hint(e.Key, names)))
			}
			if err := checkEntries(e.Value, e.Key, entry); err != nil {
				return err
			}
		}
		if err := p.finder.misnamed(l.Source, types, names); err != nil {
			return err
		}
	}
	return nil
}

// misnamed finds a file that was meant as a catalogue and would be ignored:
// one with nearly a catalogue's name, or with entries that fit one.
func (f Finder) misnamed(main Source, types map[string]reflect.Type, names []string) error {
	if main.Builtin || filepath.Base(main.Path) != mainFile {
		return nil
	}
	files, _ := os.ReadDir(filepath.Dir(main.Path)) // its main file was just read
	for _, file := range files {
		stem := strings.TrimSuffix(file.Name(), filepath.Ext(file.Name()))
		near, ok := i18n.Nearest(stem, names)
		if !yamldoc.IsFileName(file.Name()) || file.Name() == near+".yaml" || slices.Contains([]string{"pack", "alea"}, stem) {
			continue
		}
		place := yamldoc.Place{File: filepath.Join(filepath.Dir(main.Path), file.Name())}
		doc, err := yamldoc.Read(place.File)
		if f.lint != nil && f.lint.skips(f.lint.docs[place.File]) {
			continue
		}
		section := i18n.Fold(stem)
		namedAsSection := slices.Contains([]string{"rules", "tables", "rolls", "names"}, section)
		if err == nil && namedAsSection && !IsCases(doc) && doc.Get("pack") == nil {
			return place.Fault(ownSection.With(section))
		}
		// What the file holds says more than its name.
		fits := func(name string) bool {
			return err == nil && len(doc.Entries) > 0 && checkEntries(doc, name, types[name]) == nil
		}
		if i := slices.IndexFunc(names, fits); i >= 0 && (!ok || !fits(near)) {
			near, ok = names[i], true
		}
		if ok && (err != nil || !IsCases(doc)) {
			return place.Fault(unknownCatalogue.With(file.Name(), i18n.DidYouMean(near+".yaml")))
		}
	}
	return nil
}

// InFolder reports whether file lies in a pack's folder.
func InFolder(file string) bool { return isFile(filepath.Join(filepath.Dir(file), mainFile)) }
