package yamldoc

import (
	"slices"
	"strconv"
)

// Change is a value that differs between two documents.
type Change struct {
	Path     string
	From, To *Node // nil where there is none
}

// Diff lists where to differs from from, down to single values and lists.
func Diff(from, to *Node, path string) (changes []Change) {
	switch {
	case from == nil && to == nil:
	case from == nil || to == nil:
		return []Change{{path, from, to}}
	case from.Kind == Map && to.Kind == Map:
		for _, e := range from.Entries {
			changes = append(changes, Diff(e.Value, to.Get(e.Key), join(path, e.Key))...)
		}
		for _, e := range to.Entries {
			if from.Get(e.Key) == nil {
				changes = append(changes, Change{join(path, e.Key), nil, e.Value})
			}
		}
	case from.Kind == List && to.Kind == List && len(from.Items) == len(to.Items) && slices.ContainsFunc(from.Items, isMap):
		for i, item := range from.Items {
			changes = append(changes, Diff(item, to.Items[i], join(path, strconv.Itoa(i)))...)
		}
	case from.Inline() != to.Inline():
		return []Change{{path, from, to}}
	}
	return changes
}

func isMap(n *Node) bool { return n.Kind == Map }
