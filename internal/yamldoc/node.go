// Package yamldoc reads the YAML files that users write, strictly, and keeps
// the file and line of every value through merging and decoding.
package yamldoc

import (
	"slices"
	"strconv"

	"alea/internal/i18n"
)

// Place is where a value was written.
type Place struct {
	File string
	Line int // 0 for a whole file, or for a flag

	spot int // tells apart the values of one line
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

var at = i18n.Text{EN: "%s: %s", FR: "%s : %s"}

// Error is a fault at a place.
type Error struct {
	i18n.Message
	Place Place
	Why   i18n.Phrase
}

// Fault returns an error that says why, at this place.
func (p Place) Fault(why i18n.Phrase) error { return Error{at.With(p, why), p, why} }

// FaultOf is Fault for the value of a key, which it names.
func (p Place) FaultOf(key string, why i18n.Phrase) error { return p.Fault(at.With(key, why)) }

// Kind is the shape of a node.
type Kind uint8

// The kinds of node.
const (
	Empty Kind = iota // a key with nothing after it
	Null              // a written null
	Scalar
	List
	Map
)

// Node is a YAML value. Only a linter changes it once read.
type Node struct {
	Place
	Kind    Kind
	Text    string
	Comment string // what follows unquoted text on its line, from the #
	Items   []*Node
	Entries []Entry

	index  map[string]int // of the entries by folded key, if they are many
	source []byte         // of a whole file, for Rewrite
}

// fewEntries is how many a map may have and still be searched one by one.
const fewEntries = 64

func (n *Node) reindex() {
	n.index = nil
	if len(n.Entries) > fewEntries {
		n.index = make(map[string]int, len(n.Entries))
		for i, e := range n.Entries {
			n.index[e.folded] = i
		}
	}
}

// find returns the place of a folded key among the entries.
func (n *Node) find(folded string) (i int, found bool) {
	if n.index != nil {
		i, found = n.index[folded]
		return i, found
	}
	i = slices.IndexFunc(n.Entries, func(e Entry) bool { return e.folded == folded })
	return i, i >= 0
}

// Entry is a key of a map, and its value. Keys match as names do, whatever
// their case and accents.
type Entry struct {
	Place
	Key   string
	Value *Node

	folded string
}

// NewEntry returns an entry that stands where its value does.
func NewEntry(key string, value *Node) Entry {
	return Entry{Place: value.Place, Key: key, Value: value, folded: i18n.Fold(key)}
}

// Get returns the value at a path of keys, or nil.
func (n *Node) Get(path ...string) *Node {
	for _, key := range path {
		if n == nil {
			break
		}
		i, found := n.find(i18n.Fold(key))
		if !found {
			return nil
		}
		n = n.Entries[i].Value
	}
	return n
}

// All returns the entries of a map, or none for nil.
func (n *Node) All() []Entry {
	if n == nil {
		return nil
	}
	return n.Entries
}

// Keys returns the keys of a map, in order.
func (n *Node) Keys() []string {
	keys := make([]string, len(n.All()))
	for i, entry := range n.All() {
		keys[i] = entry.Key
	}
	return keys
}

// Merge lays over on base. Maps merge, a null removes, and anything else
// replaces.
func Merge(base, over *Node) *Node {
	if over == nil {
		return base
	}
	if over.Kind != Map || len(base.All()) == 0 && !over.removes() {
		return over
	}
	if base == nil {
		base = new(Node)
	}
	out := &Node{Place: over.Place, Kind: Map, Entries: slices.Clone(base.Entries)}
	for _, entry := range over.Entries {
		if i, ok := base.find(entry.folded); ok {
			out.Entries[i].Place, out.Entries[i].Value = entry.Place, Merge(out.Entries[i].Value, entry.Value)
		} else {
			entry.Value = Merge(nil, entry.Value)
			out.Entries = append(out.Entries, entry)
		}
	}
	out.Entries = slices.DeleteFunc(out.Entries, func(e Entry) bool { return e.Value.Kind == Null })
	out.reindex()
	return out
}

// removes reports whether a map holds a null, at any depth.
func (n *Node) removes() bool {
	return slices.ContainsFunc(n.Entries, func(e Entry) bool { return e.Value.Kind == Null || e.Value.removes() })
}
