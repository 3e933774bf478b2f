package pack

import (
	"errors"
	"math/bits"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var (
	nameTaken = i18n.Text{
		EN: "%q is already a name of %q; write %[2]q to change that entry, or choose another name",
		FR: "« %s » désigne déjà « %s » ; écrivez « %[2]s » pour modifier cette entrée, ou choisissez un autre nom",
	}
	nearEntry = i18n.Text{
		EN: "there is no %q to change; %s To add a new entry, give it a name, as in %s",
		FR: "il n'y a pas de « %s » à modifier ; %s Pour créer une entrée, nommez-la, comme dans %s",
	}
	notThere = i18n.Text{
		EN: "there is no %q to remove; see alea pack show for the names",
		FR: "il n'y a pas de « %s » à retirer ; voir les noms avec alea pack show",
	}
	tooManyNew = i18n.Text{
		EN: "too many new entries have no name for slips among them to be found; from %q on, give each a name, as in %s",
		FR: "trop de nouvelles entrées sont sans nom pour y repérer les coquilles ; à partir de « %s », nommez-les, comme dans %s",
	}
	underNames = i18n.Text{EN: "names: {%[1]s: {en: %[1]s}}", FR: "names: {%[1]s: {fr: %[1]s}}"}
	inEntry    = i18n.Text{EN: "name: {en: %s}", FR: "name: {fr: %s}"}
)

// mostPairs bounds a roster's nameless new entries times its inherited names.
const mostPairs = 10_000_000

// overlay is what one file, or one --set, lays over those before it.
type overlay struct {
	*yamldoc.Node
	builtin bool
}

func allBuiltin(layers []overlay) bool {
	return !slices.ContainsFunc(layers, func(l overlay) bool { return !l.builtin })
}

// roster is a map whose keys are free, such as the difficulties. No type can
// catch a slip there: it would add an entry, and leave the meant one unchanged.
type roster struct {
	merged   *yamldoc.Node
	layers   []overlay
	nameOf   func(yamldoc.Entry) *yamldoc.Node // its Name, or nil
	entry    reflect.Type                      // nil for a rule's
	yielding []string                          // the ids of the built-in entries that give way to a user's
	naming   i18n.Text                         // how to give it one
}

// spellings returns each text of a Name.
func spellings(name *yamldoc.Node) []*yamldoc.Node {
	var all []*yamldoc.Node
	for _, e := range name.All() {
		all = append(all, e.Value.Items...)
		if e.Value.Kind == yamldoc.Scalar {
			all = append(all, e.Value)
		}
	}
	return all
}

// check refuses a name that two entries share, and a nameless new entry that is
// a slip for an inherited one.
func (r roster) check() error {
	if allBuiltin(r.layers) {
		return nil
	}
	owners, names := map[string]string{}, map[string][]spelt{}
	for _, e := range r.merged.All() {
		id := i18n.Fold(e.Key)
		if r.yields(e) {
			continue
		}
		for _, name := range append(spellings(r.nameOf(e)), &yamldoc.Node{Place: e.Place, Text: e.Key}) {
			folded := i18n.Fold(name.Text)
			if owner, taken := owners[folded]; taken && owner != id {
				return name.Fault(nameTaken.With(name.Text, owner))
			}
			owners[folded], names[id] = id, append(names[id], spell(folded))
		}
	}
	var inherited []spelt
	var slips []error
	seen, pairs := map[string]bool{}, 0
	for _, layer := range r.layers {
		before := inherited
		for _, e := range layer.All() {
			id := i18n.Fold(e.Key)
			if seen[id] {
				continue
			}
			seen[id], inherited = true, append(inherited, names[id]...)
			if layer.builtin || r.nameOf(e) != nil {
				continue
			}
			if pairs += len(before); pairs > mostPairs {
				return errors.Join(append(slips, e.Fault(tooManyNew.With(e.Key, r.naming.With(e.Key))))...)
			}
			near, ok := spell(id).nearest(before)
			switch {
			case ok && r.isSlip(id, near, e.Value):
				slips = append(slips, e.Fault(nearEntry.With(e.Key, i18n.DidYouMean(owners[near]), r.naming.With(e.Key))))
			case e.Value.Kind == yamldoc.Null:
				slips = append(slips, e.Fault(notThere.With(e.Key)))
			}
		}
	}
	return errors.Join(slips...)
}

// isSlip reports whether a new key was meant as near. One letter, or two that are swapped,
// always make a slip. A wider gap does only in a long name, whose entry could be a change.
func (r roster) isSlip(id, near string, value *yamldoc.Node) bool {
	const long = 8
	edits := levenshtein.ComputeDistance(id, near)
	swapped := edits == 2 && len(id) == len(near) && spell(id).letters == spell(near).letters
	switch {
	case value.Kind == yamldoc.Null, edits <= 1, swapped:
		return true
	case r.entry != nil && standsAlone(value, r.entry):
		return false
	}
	return len(near) >= long && edits == 2 || len(id) >= long && strings.HasPrefix(near, id)
}

// spelt is a folded name, with a bit for each letter that it has.
type spelt struct {
	name    string
	letters uint64
}

func spell(name string) spelt {
	s := spelt{name: name}
	for _, letter := range name {
		s.letters |= 1 << (letter % 64)
	}
	return s
}

// nearest is i18n.Nearest among many names. Unless one begins with s, each letter
// that only one of the two has takes an edit, which rules most out at a glance.
func (s spelt) nearest(all []spelt) (string, bool) {
	const mostEdits = 3
	var some []string
	for _, other := range all {
		lacks, adds := bits.OnesCount64(s.letters&^other.letters), bits.OnesCount64(other.letters&^s.letters)
		if lacks == 0 || max(lacks, adds) <= mostEdits {
			some = append(some, other.name)
		}
	}
	return i18n.Nearest(s.name, some)
}

// checkRosters checks each map of named entries within t, the type at path.
func (p *Pack) checkRosters(t reflect.Type, path ...string) error {
	merged := p.rules.Get(path...)
	switch {
	case merged == nil || merged.Kind != yamldoc.Map:
	case t.Kind() == reflect.Struct:
		for _, field := range yamldoc.Fields(t) {
			if err := p.checkRosters(field.Type, append(path, field.Key)...); err != nil {
				return err
			}
		}
	case t.Kind() == reflect.Map && t.Key().Kind() == reflect.String:
		r := roster{merged: merged, naming: underNames, nameOf: func(e yamldoc.Entry) *yamldoc.Node { return p.names.Get(e.Key) }}
		for _, layer := range p.layers {
			r.layers = append(r.layers, overlay{layer.Get(path...), layer.builtin})
		}
		return r.check()
	}
	return nil
}
