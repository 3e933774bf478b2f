package pack

import (
	"path"

	"alea/internal/yamldoc"
)

// Lone returns a built-in entry by its id, without reading the rest of its catalogue.
// A roll most often names one, so only a pack's first search is made this way: after
// that, or for anything else, it returns nil.
func Lone[T any](p *Pack, name, id string) *Entry[T] {
	if p.searched || !p.Trusted() {
		return nil
	}
	p.searched = true
	written := p.LoneNode(name, id)
	if written == nil {
		return nil
	}
	entry := &Entry[T]{ID: id, Place: written.Place, Value: new(T)}
	if yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, written, entry.Value) != nil {
		return nil
	}
	return entry
}

// LoneNode merges one entry of a built-in pack's catalogue.
func (p *Pack) LoneNode(name, id string) *yamldoc.Node {
	var merged *yamldoc.Node
	for _, l := range p.files {
		beside := p.finder.Builtin.entry(path.Join(path.Dir(l.Source.Path), name+".yaml"), id)
		merged = yamldoc.Merge(yamldoc.Merge(merged, beside), l.doc.Get("catalogues", name))
	}
	return merged.Get(id)
}
