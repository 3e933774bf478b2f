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

// Remove takes out the entry or the item written at a place, for a linter to go
// on. It returns where the map or list that held it stands, and that one's key.
func (n *Node) Remove(at Place) (holder []Place) {
	before := len(n.Entries) + len(n.Items)
	n.Entries = slices.DeleteFunc(n.Entries, func(e Entry) bool { return e.Place == at || e.Value.Place == at })
	if n.Items = slices.DeleteFunc(n.Items, func(item *Node) bool { return item.Place == at }); len(n.Entries)+len(n.Items) < before {
		n.reindex()
		return []Place{n.Place}
	}
	for _, item := range n.Items {
		if holder = item.Remove(at); holder != nil {
			return holder
		}
	}
	for _, e := range n.Entries {
		if holder = e.Value.Remove(at); len(holder) == 1 {
			return append(holder, e.Place)
		} else if holder != nil {
			return holder
		}
	}
	return nil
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
