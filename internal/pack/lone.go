package pack

import (
	"io/fs"
	"path"
	"reflect"

	"alea/internal/yamldoc"
)

// loneKey is an entry of a catalogue, by its type and its id.
type loneKey struct {
	entry reflect.Type
	id    string
}

// Lone returns a built-in entry by its id, without reading the rest of its catalogue. It
// returns nil if there is none, or if a user's file could give the id another meaning.
func Lone[T any](p *Pack, name, id string) *Entry[T] {
	if !p.Trusted() || p.memo[reflect.TypeFor[[]Entry[T]]()] != nil {
		return nil
	}
	if entry, known := knownLone[T](p, id); known {
		return entry
	}
	var entry *Entry[T]
	if written := p.LoneNode(name, id); written != nil {
		decoded, _ := decodeEntry[T](yamldoc.Entry{Key: id, Place: written.Place, Value: written}, false) // tests vouch for it
		entry = &decoded
	}
	p.lone.LoadOrStore(loneKey{reflect.TypeFor[T](), id}, entry)
	entry, _ = knownLone[T](p, id)
	return entry
}

func knownLone[T any](p *Pack, id string) (entry *Entry[T], known bool) {
	stored, _ := p.lone.Load(loneKey{reflect.TypeFor[T](), id})
	entry, known = stored.(*Entry[T])
	return entry, known
}

// LoneNode merges one entry of a built-in pack's catalogue.
func (p *Pack) LoneNode(name, id string) (merged *yamldoc.Node) {
	for _, l := range p.files {
		folder := path.Dir(l.Source.Path)
		layers := []*yamldoc.Node{p.finder.Builtin.some(path.Join(folder, name+".yaml"), id).Get(id), l.doc.Get("catalogues", name, id)}
		if part := folder + "/" + name + "/" + id + ".yaml"; fs.ValidPath(part) {
			layers = append(layers, p.finder.Builtin.some(part))
		}
		for _, layer := range layers {
			merged = yamldoc.Merge(merged, layer)
			if layer != nil && layer.Kind == yamldoc.Null {
				merged = nil
			}
		}
	}
	return merged
}
