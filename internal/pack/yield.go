package pack

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// yieldsFile lists, by catalogue, the entries whose names a user's pack was once free to take.
const yieldsFile = "yields"

// yielding returns the ids of those entries in one catalogue. With no user's file, none matters.
func (p *Pack) yielding(catalogue string) (ids []string, err error) {
	for _, l := range p.files {
		if !l.Source.Builtin || p.Trusted() {
			continue
		}
		list, err := p.finder.beside(l.Source, yieldsFile)
		if err != nil {
			return nil, err
		}
		if listed := list.Get(catalogue); listed != nil {
			for _, id := range listed.Items {
				ids = append(ids, id.Text)
			}
		}
	}
	return ids, nil
}

// giveWay drops each yielding entry that a user's layer writes, which then stands alone.
func (r *roster) giveWay(layer *yamldoc.Node) {
	r.merged = mapOf(r.merged, without(r.merged, func(e yamldoc.Entry) bool {
		own := layer.Get(e.Key)
		return r.yields(e) && own != nil && own.Kind != yamldoc.Null
	}))
	r.yielding = slices.DeleteFunc(r.yielding, func(id string) bool { return layer.Get(id) != nil })
}

func (r *roster) yields(e yamldoc.Entry) bool { return slices.Contains(r.yielding, i18n.Fold(e.Key)) }

// yieldNames puts the yielding entries last, since a name stands for the first that has it.
func (r *roster) yieldNames() {
	if r.yielding == nil {
		return
	}
	firm := func(e yamldoc.Entry) bool { return !r.yields(e) }
	r.merged = mapOf(r.merged, slices.Concat(without(r.merged, r.yields), without(r.merged, firm)))
}

func without(n *yamldoc.Node, drop func(yamldoc.Entry) bool) []yamldoc.Entry {
	return slices.DeleteFunc(slices.Clone(n.Entries), drop)
}

// mapOf returns a map in the place of another.
func mapOf(old *yamldoc.Node, entries []yamldoc.Entry) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Map, Place: old.Place, Entries: entries}
}

// withoutTaken returns borrowed rolls, less each yielding one that shares a name with a user's own.
func (p *Pack) withoutTaken(rolls *yamldoc.Node) *yamldoc.Node {
	yielding, _ := p.yielding("rolls") // tests vouch for the built-in lists
	if yielding == nil {
		return rolls
	}
	var taken []string
	for _, l := range p.files {
		for _, own := range l.doc.Get("rolls").All() {
			taken = append(taken, rollNames(own)...)
		}
	}
	return mapOf(rolls, without(rolls, func(e yamldoc.Entry) bool {
		return slices.Contains(yielding, e.Key) &&
			slices.ContainsFunc(rollNames(e), func(name string) bool { return slices.Contains(taken, name) })
	}))
}

func rollNames(e yamldoc.Entry) []string {
	names := []string{i18n.Fold(e.Key)}
	if also := e.Value.Get("also"); also != nil {
		for _, name := range append([]*yamldoc.Node{also}, also.Items...) {
			names = append(names, i18n.Fold(name.Text))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
