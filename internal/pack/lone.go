package pack

import (
	"path"
	"reflect"

	"alea/internal/yamldoc"
)

// Lone returns a built-in entry by its id, without reading the rest of its catalogue.
// A roll most often names one, so only a pack's first search is made this way: after
// that, once the catalogue has been read, or for anything else, it returns nil.
func Lone[T any](p *Pack, name, id string) *Entry[T] {
	if p.searched || !p.Trusted() || p.memo[reflect.TypeFor[[]Entry[T]]()] != nil {
		return nil
	}
	p.searched = true
	written := p.LoneNode(name, id)
	if written == nil {
		return nil
	}
	entry, err := decodeEntry[T](yamldoc.Entry{Key: id, Place: written.Place, Value: written}, false)
	if err != nil {
		return nil
	}
	return &entry
}

// LoneNode merges one entry of a built-in pack's catalogue.
func (p *Pack) LoneNode(name, id string) *yamldoc.Node {
	var merged *yamldoc.Node
	for _, l := range p.files {
		if p.finder.parts(l.Source, name) != nil {
			return nil // its outline is short
		}
		beside := p.finder.Builtin.entry(path.Join(path.Dir(l.Source.Path), name+".yaml"), id)
		merged = yamldoc.Merge(yamldoc.Merge(merged, beside), l.doc.Get("catalogues", name))
	}
	return merged.Get(id)
}
