package yamldoc

import (
	"encoding"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
)

// largest bounds every whole number, so that no sum of them overflows.
const largest = 1_000_000

// What a Decoder may call the keys that it reads.
var (
	Key  = i18n.Text{EN: "key", FR: "clé"}
	Rule = i18n.Text{EN: "rule", FR: "règle"}
)

var (
	unknownKey = i18n.Text{EN: "unknown %s %q; %s", FR: "%s inconnue « %s » ; %s"}
	sameKey    = i18n.Text{EN: "%q gives %v a second time; keep one", FR: "« %s » donne %v une seconde fois ; n'en gardez qu'un"}
	misplaced  = i18n.Text{EN: "it belongs at %s", FR: "sa place est %s"}
	missingKey = i18n.Text{EN: "the %s %q is missing; add it", FR: "il manque la %s « %s » ; ajoutez-la"}
	wrongValue = i18n.Text{EN: "%s needs %s, not %s", FR: "%s attend %s, et non %s"}
	badValue   = i18n.Text{EN: "%s: %s", FR: "%s : %s"}

	theFile  = i18n.Text{EN: "the file", FR: "le fichier"}
	aNumber  = i18n.Text{EN: "a whole number from %d to %d", FR: "un entier de %d à %d"}
	aBoolean = i18n.Text{EN: "true or false", FR: "true ou false"}
	aText    = i18n.Text{EN: "text", FR: "un texte"}
	aList    = i18n.Text{EN: "a list", FR: "une liste"}
	aMap     = i18n.Text{EN: "keys with values", FR: "des clés et leurs valeurs"}
	nothing  = i18n.Text{EN: "an empty value", FR: "une valeur vide"}
	quoted   = i18n.Text{EN: "%q", FR: "« %s »"}
)

// Decoder fills Go values from nodes, and reports all that does not fit.
//
// A struct's fields are named by their yaml tags, and required unless marked
// omitempty. The tags min and max bound a number, also gives a key other
// names, and alone marks the field that a bare word fills. A *Node takes any value.
type Decoder struct {
	Noun i18n.Text
	// Partial reads one layer of a merge: keys may be missing, or null.
	Partial bool
}

// Words is a list of text that may be written as a single word.
type Words []string

// Decode fills the value that target points to.
func Decode[T any](d Decoder, n *Node, target *T) error {
	return d.Fill(n, reflect.ValueOf(target).Elem())
}

// Fill is Decode for a value whose type is only known at run time.
func (d Decoder) Fill(n *Node, target reflect.Value) error {
	return filler{d, target.Type()}.fill(n, target, "", "")
}

type filler struct {
	Decoder
	root reflect.Type
}

func (f filler) fill(n *Node, v reflect.Value, path string, tag reflect.StructTag) error {
	if v.Type() == reflect.TypeFor[*Node]() {
		v.Set(reflect.ValueOf(n))
		return nil
	}
	if word, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		if n.Kind != Scalar {
			return mismatch(n, path, aText)
		}
		if err := word.UnmarshalText([]byte(n.Text)); err != nil {
			return n.Fault(badValue.With(path, err))
		}
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return f.fill(n, v.Elem(), path, tag)
	case reflect.Struct:
		return f.fillStruct(n, v, path)
	case reflect.Map:
		return f.fillMap(n, v, path, tag)
	case reflect.Slice:
		return f.fillSlice(n, v, path, tag)
	case reflect.Int:
		lo, hi := bound(tag, "min", -largest), bound(tag, "max", largest)
		number, err := strconv.Atoi(n.Text)
		if err != nil || number < lo || number > hi {
			return mismatch(n, path, aNumber.With(lo, hi))
		}
		v.SetInt(int64(number))
	case reflect.Bool:
		word := slices.Index([]string{"false", "true", "non", "oui", "faux", "vrai"}, strings.ToLower(n.Text))
		if word < 0 {
			return mismatch(n, path, aBoolean)
		}
		v.SetBool(word%2 == 1)
	default:
		if n.Kind != Scalar || n.Text == "" {
			return mismatch(n, path, aText)
		}
		v.SetString(n.Text)
	}
	return nil
}

func bound(tag reflect.StructTag, name string, otherwise int) int {
	if n, err := strconv.Atoi(tag.Get(name)); err == nil {
		return n
	}
	return otherwise
}

func mismatch(n *Node, path string, want i18n.Phrase) error {
	var subject, got i18n.Phrase = i18n.Raw(path), quoted.With(n.Text)
	if path == "" {
		subject = theFile
	}
	switch {
	case n.Kind == List:
		got = aList
	case n.Kind == Map:
		got = aMap
	case n.Text == "":
		got = nothing
	}
	return n.Fault(wrongValue.With(subject, want, got))
}

// WantMap refuses a node that is there and is not a map.
func (n *Node) WantMap(key string) error {
	if n == nil || n.Kind == Map {
		return nil
	}
	return mismatch(n, key, aMap)
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

// FieldName returns a field's key, and whether it may be left out.
func FieldName(field reflect.StructField) (name string, optional bool) {
	name, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
	return name, option == "omitempty"
}

func (f filler) fillStruct(n *Node, v reflect.Value, path string) error {
	if n.Kind != Map {
		if field, ok := alone(v.Type()); ok {
			return f.fill(n, v.FieldByIndex(field.Index), path, field.Tag)
		}
		return mismatch(n, path, aMap)
	}
	var faults []error
	var misnamed bool
	names, optional := make([]string, v.NumField()), make([]bool, v.NumField())
	given := make([]bool, len(names))
	for i := range names {
		names[i], optional[i] = FieldName(v.Type().Field(i))
	}
	for _, entry := range n.Entries {
		i := slices.Index(names, strings.ReplaceAll(entry.folded, "-", "_"))
		if i < 0 {
			i = slices.Index(names, entry.folded)
		}
		for j := 0; i < 0 && j < len(names); j++ {
			if slices.Contains(otherNames(v.Type().Field(j)), strings.ReplaceAll(entry.folded, "-", "_")) {
				i = j
			}
		}
		if i < 0 || entry.folded == "" {
			faults = append(faults, f.unknown(entry, v.Type()))
			misnamed = true
			continue
		}
		if given[i] {
			faults = append(faults, entry.Fault(sameKey.With(entry.Key, names[i])))
		}
		if given[i] = true; f.Partial && entry.Value.Kind == Null {
			continue
		}
		if err := f.fill(entry.Value, v.Field(i), join(path, names[i]), v.Type().Field(i).Tag); err != nil {
			faults = append(faults, err)
		}
	}
	for i, name := range names {
		// An unknown key is likely to be the missing one.
		if name != "" && !optional[i] && !given[i] && !f.Partial && !misnamed {
			faults = append(faults, n.Fault(missingKey.With(f.Noun, join(path, name))))
		}
	}
	return errors.Join(faults...)
}

func alone(t reflect.Type) (reflect.StructField, bool) {
	for field := range t.Fields() {
		if field.Tag.Get("alone") != "" {
			return field, true
		}
	}
	return reflect.StructField{}, false
}

func otherNames(field reflect.StructField) []string { return strings.Fields(field.Tag.Get("also")) }

// Spellings returns every name of a struct's key.
func Spellings(t reflect.Type, key string) []string {
	for field := range t.Fields() {
		if name, _ := FieldName(field); name == key {
			return append([]string{name}, otherNames(field)...)
		}
	}
	return nil
}

func (f filler) unknown(entry Entry, t reflect.Type) error {
	var known, others []string
	for field := range t.Fields() {
		if name, _ := FieldName(field); name != "" {
			known, others = append(known, name), append(others, otherNames(field)...)
		}
	}
	if _, near := i18n.Nearest(entry.Key, others); near {
		known = append(known, others...)
	}
	hint := i18n.Hint(entry.Key, known)
	if home := locate(f.root, "", entry.Key); home != "" {
		hint = misplaced.With(home)
	}
	return entry.Fault(i18n.UnknownError{Message: unknownKey.With(f.Noun, entry.Key, hint)})
}

// locate finds a key that was written at the wrong depth.
func locate(t reflect.Type, path, key string) string {
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		name, _ := FieldName(t.Field(i))
		if name == "" {
			continue
		}
		if i18n.Same(name, key) {
			return join(path, name)
		}
		if home := locate(t.Field(i).Type, join(path, name), key); home != "" {
			return home
		}
	}
	return ""
}

func (f filler) fillMap(n *Node, v reflect.Value, path string, tag reflect.StructTag) error {
	if n.Kind != Map {
		return mismatch(n, path, aMap)
	}
	v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Entries)))
	var faults []error
	for _, entry := range n.Entries {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if err := f.fill(&Node{Place: entry.Place, Kind: Scalar, Text: entry.folded}, key, path, ""); err != nil {
			faults = append(faults, err)
			continue
		}
		if v.MapIndex(key).IsValid() {
			faults = append(faults, entry.Fault(sameKey.With(entry.Key, key.Interface())))
		}
		if f.Partial && entry.Value.Kind == Null {
			continue
		}
		if err := f.fill(entry.Value, value, join(path, entry.Key), tag); err != nil {
			faults = append(faults, err)
		}
		v.SetMapIndex(key, value)
	}
	return errors.Join(faults...)
}

func (f filler) fillSlice(n *Node, v reflect.Value, path string, tag reflect.StructTag) error {
	items := n.Items
	if n.Kind == Scalar && v.Type() == reflect.TypeFor[Words]() {
		items = []*Node{n}
	} else if n.Kind != List {
		return mismatch(n, path, aList)
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	var faults []error
	for i, item := range items {
		if err := f.fill(item, v.Index(i), path, tag); err != nil {
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}
