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

	plainText = i18n.Text{EN: "plain text", FR: "du texte brut"}
	theFile   = i18n.Text{EN: "the file", FR: "le fichier"}
	aNumber   = i18n.Text{EN: "a whole number from %d to %d", FR: "un entier de %d à %d"}
	aBoolean  = i18n.Text{EN: "true or false", FR: "true ou false"}
	aText     = i18n.Text{EN: "text", FR: "un texte"}
	aList     = i18n.Text{EN: "a list", FR: "une liste"}
	aMap      = i18n.Text{EN: "keys with values", FR: "des clés et leurs valeurs"}
	nothing   = i18n.Text{EN: "an empty value", FR: "une valeur vide"}
	quoted    = i18n.Text{EN: "%q", FR: "« %s »"}
)

// Decoder fills Go values from nodes, and reports what does not fit.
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

// Either is the first field of a struct whose other fields are each one way to write it: the
// slice takes a list, the string a word, and the last field anything else.
type Either struct{}

func isEither(t reflect.Type) bool {
	return t.NumField() > 0 && t.Field(0).Type == reflect.TypeFor[Either]()
}

func (f filler) fillEither(n *Node, v reflect.Value, path string, tag reflect.StructTag) error {
	way := v.Field(v.NumField() - 1)
	for i := 1; i < v.NumField(); i++ {
		if kind := v.Field(i).Kind(); kind == reflect.Slice && n.Kind == List || kind == reflect.String && n.Kind == Scalar {
			way = v.Field(i)
		}
	}
	if f.root == v.Type() {
		f.root = way.Type()
	}
	return f.fill(n, way, path, tag)
}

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
	if word, ok := unmarshaler(v); ok {
		if n.Kind != Scalar {
			return mismatch(n, path, aText)
		}
		if err := word.UnmarshalText([]byte(n.Text)); err != nil {
			return n.FaultOf(path, i18n.Cause(err))
		}
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return f.fill(n, v.Elem(), path, tag)
	case reflect.Struct:
		if isEither(v.Type()) {
			return f.fillEither(n, v, path, tag)
		}
		return f.fillStruct(n, v, path)
	case reflect.Map:
		return f.fillMap(n, v, path, tag)
	case reflect.Slice:
		return f.fillSlice(n, v, path, tag)
	case reflect.Int:
		lo, hi := bounds(tag)
		number, err := wholeNumber(n.Text)
		if err != nil {
			return mismatch(n, path, aNumber.With(lo, hi))
		}
		if number < lo || number > hi {
			return n.Fault(misfit(n, path, aNumber.With(lo, hi)))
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

// unmarshaler returns the value as one that reads its own text, if it is one. Only
// a named type is asked, since reflect is slow to find the pointer type of any other.
func unmarshaler(v reflect.Value) (encoding.TextUnmarshaler, bool) {
	if v.Type().PkgPath() == "" {
		return nil, false
	}
	return reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr())
}

// wholeNumber also reads a book's minus sign, and 3.0 as a program writes it. It
// refuses 3.000, which may be three thousand.
func wholeNumber(text string) (int, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "−", "-"), "–", "-")
	return strconv.Atoi(strings.TrimSuffix(text, ".0"))
}

func mismatch(n *Node, path string, want i18n.Phrase) error {
	return n.Fault(i18n.MistypedError{Message: misfit(n, path, want)})
}

func misfit(n *Node, path string, want i18n.Phrase) i18n.Message {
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
	case path == "": // it would quote the whole file
		got = plainText
	}
	return wrongValue.With(subject, want, got)
}

// WantMap refuses a node that is there and is not a map.
func (n *Node) WantMap(key string) error {
	if n == nil || n.Kind == Map {
		return nil
	}
	return mismatch(n, key, aMap)
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func (f filler) fillStruct(n *Node, v reflect.Value, path string) error {
	fields := Fields(v.Type())
	if n.Kind != Map {
		if i := alone(fields); i >= 0 {
			return f.fill(n, v.FieldByIndex(fields[i].Index), path, fields[i].Tag)
		}
		return mismatch(n, path, aMap)
	}
	var faults []error
	var misnamed bool
	given := make([]bool, len(fields))
	for _, entry := range n.Entries {
		if len(faults) > MostFaults {
			return errors.Join(faults...)
		}
		i := fieldOf(fields, entry)
		if i < 0 {
			faults, misnamed = append(
				faults,
				entry.Fault(i18n.UnknownError{Message: unknownKey.With(f.Noun, entry.Key, keyHint{f.root, fields, entry.Key})}),
			), true
			continue
		}
		field := &fields[i]
		if given[i] {
			faults = append(faults, entry.Fault(sameKey.With(entry.Key, field.Title())))
		}
		given[i] = true
		if f.Partial && entry.Value.Kind == Null {
			continue
		}
		if err := f.fill(entry.Value, v.FieldByIndex(field.Index), join(path, entry.Key), field.Tag); err != nil {
			faults = append(faults, err)
		}
	}
	// An unknown key is likely to be the missing one.
	for i := 0; i < len(fields) && !f.Partial && !misnamed; i++ {
		if !fields[i].optional && !given[i] {
			faults = append(faults, n.Fault(missingKey.With(f.Noun, fields[i].under(path))))
		}
	}
	return errors.Join(faults...)
}

// keyHint says what an unknown key was meant as. It is worked out only when it
// is said, since a file may hold thousands of faults and only the first be shown.
type keyHint struct {
	root   reflect.Type
	fields []Field
	key    string
}

func (h keyHint) In(lang i18n.Lang) string {
	if home := locate(h.root, "", h.key); home != "" {
		return misplaced.With(home).In(lang)
	}
	var titles []i18n.Text
	var all []string
	for _, field := range h.fields {
		titles, all = append(titles, field.Title()), append(all, field.Title().In(lang))
	}
	for _, field := range h.fields {
		all = append(append(all, field.Key), field.others...)
	}
	if nearest, near := i18n.Nearest(h.key, all); near {
		return i18n.DidYouMean(nearest).In(lang)
	}
	return i18n.AnyOf(titles).In(lang)
}

// locate finds a key that was written at the wrong depth.
func locate(t reflect.Type, path, key string) string {
	if t.Kind() != reflect.Struct {
		return ""
	}
	for _, field := range Fields(t) {
		if i18n.Same(field.Key, key) {
			return join(path, field.Key)
		}
		if home := locate(field.Type, join(path, field.Key), key); home != "" {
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
		if len(faults) > MostFaults {
			break
		}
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
	for i := 0; i < len(items) && len(faults) <= MostFaults; i++ {
		if err := f.fill(items[i], v.Index(i), path, tag); err != nil {
			faults = append(faults, err)
		}
	}
	return errors.Join(faults...)
}
