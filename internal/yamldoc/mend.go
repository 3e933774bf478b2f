package yamldoc

import "slices"

// MostFaults is how many faults of a file or a pack are worth listing.
const MostFaults = 1000

// Faults returns each placed fault that err holds.
func Faults(err error) (all []Error) {
	switch err := err.(type) { //nolint:errorlint // it walks the tree itself
	case Error:
		return []Error{err}
	case interface{ Unwrap() []error }:
		for _, cause := range err.Unwrap() {
			all = append(all, Faults(cause)...)
		}
	case interface{ Unwrap() error }:
		return Faults(err.Unwrap())
	}
	return all
}

// Remove takes out the entries and the items written at some places, for a linter
// to go on. It returns where each map or list that held one stands, and its key.
func (n *Node) Remove(at map[Place]bool) []Place { return n.remove(at, n.Place, nil) }

func (n *Node) remove(at map[Place]bool, key Place, holders []Place) []Place {
	before := len(n.Entries) + len(n.Items)
	n.Entries = slices.DeleteFunc(n.Entries, func(e Entry) bool { return at[e.Place] || at[e.Value.Place] })
	if n.Items = slices.DeleteFunc(n.Items, func(item *Node) bool { return at[item.Place] }); len(n.Entries)+len(n.Items) < before {
		n.reindex()
		holders = append(holders, n.Place, key)
	}
	for _, item := range n.Items {
		holders = item.remove(at, key, holders)
	}
	for _, e := range n.Entries {
		holders = e.Value.remove(at, e.Place, holders)
	}
	return holders
}

// Clone returns a copy from which values can be removed.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Items, clone.Entries = slices.Clone(n.Items), slices.Clone(n.Entries)
	for i, item := range n.Items {
		clone.Items[i] = item.Clone()
	}
	for i, e := range n.Entries {
		clone.Entries[i].Value = e.Value.Clone()
	}
	return &clone
}

// Supply gives a map a key that it lacks, and reports whether it did.
func (n *Node) Supply(key, text string) bool {
	if n.Kind != Map || n.Get(key) != nil {
		return false
	}
	n.Entries = append(n.Entries, NewEntry(key, &Node{Place: n.Place, Kind: Scalar, Text: text}))
	n.reindex()
	return true
}
