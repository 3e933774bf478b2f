package catalogue

import (
	"encoding"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/yamldoc"
)

var (
	noSuchKey = i18n.Text{
		EN: "%s: these entries have no key %q; %s",
		FR: "%s : ces entrées n'ont pas de clé « %s » ; %s",
	}
	notAFilter = i18n.Text{
		EN: "%q is no filter; write KEY=VALUE, as in nc=3, nc=1,2 or nc=2..4",
		FR: "« %s » n'est pas un filtre ; écrivez CLÉ=VALEUR, comme nc=3, nc=1,2 ou nc=2..4",
	}
	notARange = i18n.Text{
		EN: "%s: %q is no range; write the lower number first, as in 2..4, 2.. or ..4",
		FR: "%s : « %s » n'est pas une plage ; écrivez d'abord le plus petit nombre, comme 2..4, 2.. ou ..4",
	}
	notANumber = i18n.Text{
		EN: "%s: %q is no number",
		FR: "%s : « %s » n'est pas un nombre",
	}
	faultyValue = i18n.Text{
		EN: "%s: %s",
		FR: "%s : %s",
	}

	frenchKeys = lazy.Value[map[string]string]{Make: func() map[string]string {
		return map[string]string{
			"pv":         "hp-max hp",
			"hp":         "hp-max",
			"rd":         "dr",
			"dm":         "damage",
			"degats":     "damage",
			"portee":     "range",
			"prix":       "price",
			"type":       "kind",
			"sorte":      "kind",
			"taille":     "size",
			"famille":    "family",
			"voie":       "paths path",
			"voies":      "paths",
			"capacite":   "abilities",
			"capacites":  "abilities",
			"attaques":   "attacks",
			"categorie":  "category",
			"difficulte": "difficulty",
			"nom":        "name",
			"for":        "strength",
			"agi":        "agility",
			"armes":      "weapons",
			"trait":      "traits",
			"initiative": "init",
			"solidite":   "solidity",
		}
	}}
)

// Filter keeps the entries in which a key has one of some values.
type Filter struct {
	path   []string
	blank  string // what an entry that leaves the key out has
	wanted []func(text string) bool
}

// Keys returns those that the entries of a type may have.
func Keys(entry reflect.Type) (keys []string) {
	for _, field := range yamldoc.Fields(entry) {
		keys = append(keys, field.Key)
	}
	return keys
}

// ParseFilter reads KEY=VALUES for entries of a type. The key may be dotted.
func ParseFilter(entry reflect.Type, text string) (Filter, error) {
	key, values, _ := strings.Cut(text, "=")
	if key == "" || values == "" {
		return Filter{}, notAFilter.With(text)
	}
	var f Filter
	for part := range strings.SplitSeq(key, ".") {
		name, inner, found := step(entry, part)
		if !found {
			return f, i18n.UnknownError{Message: noSuchKey.With(text, part, i18n.Hint(part, keysOf(entry)))}
		}
		f.path, entry = append(f.path, name), inner
	}
	entry = itemOf(entry)
	if !isWord(entry) {
		f.blank = map[reflect.Kind]string{reflect.Int: "0", reflect.Bool: "false"}[entry.Kind()]
	}
	for value := range strings.SplitSeq(values, ",") {
		fits, err := matcher(entry, value, text)
		if err != nil {
			return f, err
		}
		f.wanted = append(f.wanted, fits)
	}
	return f, nil
}

func keysOf(t reflect.Type) []string {
	if t = itemOf(t); t.Kind() != reflect.Struct {
		return nil
	}
	return Keys(t)
}

// itemOf looks through pointers and lists.
func itemOf(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice && !isWord(t) {
		t = t.Elem()
	}
	return t
}

func isWord(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// step returns a key as packs write it, and the type under it.
func step(t reflect.Type, key string) (name string, inner reflect.Type, found bool) {
	switch t = itemOf(t); t.Kind() {
	case reflect.Map:
		_, err := decoded(t.Key(), key)
		return key, t.Elem(), err == nil
	case reflect.Struct:
		fields := yamldoc.Fields(t)
		for _, name := range append([]string{key}, strings.Fields(frenchKeys.Get()[i18n.Fold(key)])...) {
			if i := slices.IndexFunc(fields, func(f yamldoc.Field) bool { return i18n.Same(f.Key, name) }); i >= 0 {
				return fields[i].Key, fields[i].Type, true
			}
		}
	}
	return "", nil, false
}

// decoded reads a word by its type, so that either language gives the same value. Other text is only folded.
func decoded(t reflect.Type, text string) (any, error) {
	value := reflect.New(t)
	word, isWord := value.Interface().(encoding.TextUnmarshaler)
	if !isWord || t.Kind() != reflect.Int {
		return strings.ReplaceAll(i18n.Fold(text), "-", ""), nil
	}
	err := word.UnmarshalText([]byte(text))
	return value.Elem().Interface(), err
}

func matcher(t reflect.Type, value, filter string) (func(string) bool, error) {
	if from, to, isRange := strings.Cut(value, ".."); isRange {
		lo, loFits := bound(from, math.Inf(-1))
		hi, hiFits := bound(to, math.Inf(1))
		if !loFits || !hiFits || lo > hi {
			return nil, notARange.With(filter, value)
		}
		return func(text string) bool { n, isNumber := number(text); return isNumber && lo <= n && n <= hi }, nil
	}
	if wanted, isNumber := number(value); isNumber {
		return func(text string) bool { n, isNumber := number(text); return isNumber && n == wanted }, nil
	}
	if t.Kind() == reflect.Int && !isWord(t) {
		return nil, notANumber.With(filter, value)
	}
	if t.Kind() == reflect.Bool {
		value = strings.NewReplacer("oui", "true", "yes", "true", "non", "false", "no", "false").Replace(i18n.Fold(value))
	}
	wanted, err := decoded(t, value)
	if err != nil {
		return nil, faultyValue.With(filter, err)
	}
	return func(text string) bool { own, err := decoded(t, text); return err == nil && own == wanted }, nil
}

func bound(text string, open float64) (float64, bool) {
	if text == "" {
		return open, true
	}
	return number(text)
}

// number also reads a challenge level such as 1/2 or 3+.
func number(text string) (float64, bool) {
	if strings.Trim(text, "0123456789+-/.") != "" {
		return 0, false
	}
	n, isNumber := new(big.Rat).SetString(strings.TrimRight(text, "+"))
	if !isNumber {
		return 0, false
	}
	value, _ := n.Float64()
	return value, true
}

// Keeps reports whether an entry fits. A list fits if one of its items does, and a map if one of its keys does.
func (f Filter) Keeps(entry *yamldoc.Node) bool {
	texts := textsAt(entry, f.path)
	if texts == nil {
		texts = []string{f.blank}
	}
	return slices.ContainsFunc(f.wanted, func(fits func(string) bool) bool { return slices.ContainsFunc(texts, fits) })
}

func textsAt(n *yamldoc.Node, path []string) (texts []string) {
	switch {
	case n == nil:
	case n.Kind == yamldoc.List:
		for _, item := range n.Items {
			texts = append(texts, textsAt(item, path)...)
		}
	case len(path) > 0:
		return textsAt(n.Get(path[0]), path[1:])
	case n.Kind == yamldoc.Map:
		return n.Keys()
	default:
		return []string{n.Text}
	}
	return texts
}
