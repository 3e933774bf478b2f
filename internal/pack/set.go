package pack

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var (
	badSet = i18n.Text{
		EN: "--set %q: write KEY=VALUE, as in --set test.critical_margin=8",
		FR: "--set « %s » : écrivez CLÉ=VALEUR, comme dans --set test.critical_margin=8",
	}
	setAdds = i18n.Text{
		EN: "unknown rule %q; %s (--set changes a rule that the pack has)",
		FR: "règle inconnue « %s » ; %s (--set modifie une règle que le pack possède)",
	}
	setTwice = i18n.Text{EN: "%s is given both %s and %s; keep one", FR: "%s reçoit à la fois %s et %s ; ne gardez qu'une valeur"}
)

// set lays one KEY=VALUE over the rules. Those before it are in given.
func (p *Pack) set(set string, given map[string]string) error {
	key, text, ok := strings.Cut(set, "=")
	if !ok || key == "" {
		return badSet.With(set)
	}
	place := yamldoc.Place{File: "--set"}
	value, err := yamldoc.Parse(place, []byte(text))
	if err != nil {
		return err
	}
	path := strings.Split(strings.TrimPrefix(key, "rules."), ".")
	id := i18n.Fold(strings.Join(path, "."))
	if before, ok := given[id]; ok && before != text {
		return place.Fault(setTwice.With(key, before, text))
	}
	given[id] = text
	// A slip must not quietly add an entry beside the one that was meant.
	if p.rules.Get(path...) == nil {
		return place.Fault(i18n.UnknownError{Message: setAdds.With(key, p.nearestRule(path))})
	}
	value = nest(path, value)
	p.layers, p.rules = append(p.layers, overlay{Node: value}), yamldoc.Merge(p.rules, value)
	return nil
}

// nest returns the rules that hold only value, at path.
func nest(path []string, value *yamldoc.Node) *yamldoc.Node {
	for _, key := range slices.Backward(path) {
		value = &yamldoc.Node{Place: value.Place, Kind: yamldoc.Map, Entries: []yamldoc.Entry{yamldoc.NewEntry(key, value)}}
	}
	return value
}

// nearestRule returns the key that path was meant as, or else those beside the
// first part of it that is unknown.
func (p *Pack) nearestRule(path []string) i18n.Phrase {
	key, keys, depth := strings.Join(path, "."), p.RuleKeys(), 0
	for p.rules.Get(path[:depth+1]...) != nil {
		depth++
	}
	var beside []string
	for _, e := range p.rules.Get(path[:depth]...).Entries {
		here := append(slices.Clone(path[:depth]), e.Key)
		if slices.ContainsFunc(spellings(p.names.Get(e.Key)), func(n *yamldoc.Node) bool { return i18n.Same(n.Text, path[depth]) }) {
			return i18n.DidYouMean(strings.Join(append(here, path[depth+1:]...), "."))
		}
		beside = append(beside, strings.Join(here, "."))
	}
	for _, known := range keys {
		if strings.HasSuffix(known, "."+key) {
			return i18n.DidYouMean(known)
		}
	}
	if _, near := i18n.Nearest(key, keys); near {
		return i18n.Hint(key, keys)
	}
	if beside == nil {
		return i18n.DidYouMean(strings.Join(path[:depth], "."))
	}
	return i18n.Hint(strings.Join(path[:depth+1], "."), beside)
}

// RuleKeys returns the dotted key of every rule that the merged pack has.
func (p *Pack) RuleKeys() []string { return leaves(p.rules, "") }

func leaves(n *yamldoc.Node, prefix string) []string {
	var keys []string
	for _, entry := range n.Entries {
		if entry.Value.Kind == yamldoc.Map {
			keys = append(keys, leaves(entry.Value, prefix+entry.Key+".")...)
		} else {
			keys = append(keys, prefix+entry.Key)
		}
	}
	return keys
}
