package pack

import (
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"sync"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// How many levels of extends a pack may have below it, and how many packs it may list.
const (
	mostLevels  = 16
	mostParents = 64
)

var (
	circular = i18n.Text{
		EN: "%q extends itself, directly or through others; remove one link of the cycle",
		FR: "« %s » s'étend lui-même, directement ou non ; retirez un maillon de la boucle",
	}
	tooDeep = i18n.Text{
		EN: "extends goes more than %d levels deep; merge some of the packs",
		FR: "extends dépasse %d niveaux ; fusionnez certains packs",
	}
	tooWide = i18n.Text{
		EN: "extends lists more than %d packs; merge some of them",
		FR: "extends cite plus de %d packs ; fusionnez-en certains",
	}
	rootless = i18n.Text{
		EN: "the pack has nothing to build on; add extends (such as extends: coc) or system, or give it only tables and rolls",
		FR: "le pack ne repose sur rien ; ajoutez extends (par exemple extends: coc) ou system, ou ne lui donnez que des tables et des jets (tables, rolls)",
	}
	twoSystems = i18n.Text{
		EN: "system %q cannot merge with system %q from %s; extend packs of one system",
		FR: "le système « %s » ne peut pas fusionner avec le système « %s » de %s ; n'étendez que des packs d'un même système",
	}
)

// lineage gathers a pack's ancestors: parents first, and each pack once, so
// that one overlay cannot undo another by bringing their common base again.
type lineage struct {
	Finder
	layers []*layer
	levels map[Source]int // below each pack that is done; -1 while it is open
}

// whole is the same for every path to one file.
func (s Source) whole() Source {
	if path, err := filepath.Abs(s.Path); err == nil && !s.Builtin {
		s.Path = path
	}
	return s
}

func (l *lineage) visit(source Source, depth int, from *yamldoc.Node) (levels int, err error) {
	id := source.whole()
	levels, seen := l.levels[id]
	switch {
	case levels < 0:
		return 0, from.Fault(circular.With(source.Path))
	case depth+levels > mostLevels:
		return 0, from.Fault(tooDeep.With(mostLevels))
	case seen:
		return levels, nil
	}
	l.levels[id] = -1
	own, err := l.read(source)
	if err != nil {
		return 0, err
	}
	if len(own.Extends) > mostParents {
		return 0, own.doc.Get("extends").Fault(tooWide.With(mostParents))
	}
	for _, ref := range own.Extends {
		parent, ok := l.Find(ref, filepath.Dir(source.Path))
		if !ok || !parent.Builtin && !exists(parent.Path) {
			return 0, own.doc.Get("extends").Fault(l.Unknown(ref))
		}
		below, err := l.visit(parent, depth+1, own.doc.Get("extends"))
		if err != nil {
			return 0, err
		}
		levels = max(levels, below+1)
		done := l.layers[slices.IndexFunc(l.layers, func(other *layer) bool { return other.Source.whole() == parent.whole() })]
		for _, ancestor := range append(slices.Clip(done.ancestors), done) {
			if !slices.Contains(own.ancestors, ancestor) {
				own.ancestors = append(own.ancestors, ancestor)
			}
		}
	}
	l.levels[id], l.layers = levels, append(l.layers, own)
	return levels, nil
}

// Load reads the pack at source, merged with its ancestors and then with sets,
// each of which is KEY=VALUE.
func (f Finder) Load(source Source, sets []string) (*Pack, error) {
	family := &lineage{Finder: f, levels: map[Source]int{}}
	if _, err := family.visit(source, 0, nil); err != nil {
		return nil, err
	}
	own := family.layers[len(family.layers)-1]
	p := &Pack{Info: own.Info, files: family.layers, finder: f, memo: map[reflect.Type]any{}, lone: new(sync.Map)}
	p.rules = &yamldoc.Node{Place: own.doc.Place, Kind: yamldoc.Map}
	for _, l := range family.layers {
		if err := p.lay(l); err != nil {
			return nil, err
		}
	}
	needsSystem := slices.ContainsFunc(p.rules.Keys(), func(key string) bool { return !i18n.Same(key, Turns) })
	if p.System == nil && (len(p.Tables.All())+len(p.Rolls().All()) == 0 || needsSystem) {
		return nil, own.doc.Fault(rootless)
	}
	p.warnTakenTables()
	given := map[string]string{}
	for _, set := range sets {
		if err := p.set(set, given); err != nil {
			return nil, err
		}
	}
	if p.names == nil {
		return p, nil
	}
	return p, yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, p.names, &p.Names)
}

func (p *Pack) lay(l *layer) error {
	doc := l.doc
	if system := doc.Get("system"); system != nil {
		if p.System != nil && !i18n.Same(system.Text, p.System.Text) {
			return system.Fault(twoSystems.With(system.Text, p.System.Text, p.System.Place))
		}
		p.System = system
	}
	if rules := doc.Get("rules"); rules != nil {
		p.layers, p.rules = append(p.layers, overlay{rules, l.Source.Builtin}), yamldoc.Merge(p.rules, rules)
	} else if p.layers != nil && doc.Get("names") != nil { // new names must be checked against the rules' entries
		p.layers = append(p.layers, overlay{&yamldoc.Node{Kind: yamldoc.Map}, l.Source.Builtin})
	}
	p.names = yamldoc.Merge(p.names, doc.Get("names"))
	p.Tables, p.Sheet = mergeRows(p.Tables, doc.Get("tables"), "rows"), yamldoc.Merge(p.Sheet, doc.Get("sheet"))
	return nil
}

// Borrow gives the pack the rolls.yaml of a built-in one, under its own rolls.
func (p *Pack) Borrow(builtin string) { p.borrowed = append(p.borrowed, builtin) }

func rollsOf(builtin string) string { return path.Join(builtin, "rolls.yaml") }

// Borrows reports whether a place is in a file that Borrow gave the pack.
func (p *Pack) Borrows(at yamldoc.Place) bool {
	return slices.ContainsFunc(p.borrowed, func(name string) bool { return at.File == rollsOf(name) })
}

// Rolls returns the pack's own, or nil. Those that it borrows are read only now.
func (p *Pack) Rolls() (all *yamldoc.Node) {
	for _, name := range p.borrowed {
		doc, _ := p.finder.parse(Source{Path: rollsOf(name), Builtin: true}) // tests vouch for it
		all = yamldoc.Merge(all, p.withoutTaken(doc))
	}
	for _, l := range p.files {
		all = mergeRows(all, l.doc.Get("rolls"), "outcomes")
	}
	return all
}

// mergeRows merges tables whose rows, under key, replace whole: two sets of
// ranges do not mix.
func mergeRows(base, over *yamldoc.Node, key string) *yamldoc.Node {
	var replaced []yamldoc.Entry
	for _, e := range over.All() {
		if e.Value.Get(key) != nil && base.Get(e.Key) != nil {
			replaced = append(replaced, yamldoc.NewEntry(e.Key, nest([]string{key}, &yamldoc.Node{Kind: yamldoc.Null})))
		}
	}
	if replaced != nil {
		base = yamldoc.Merge(base, &yamldoc.Node{Kind: yamldoc.Map, Entries: replaced})
	}
	return yamldoc.Merge(base, over)
}
