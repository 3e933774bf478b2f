package yamldoc

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"alea/internal/i18n"
)

// largest bounds every whole number, so that no sum of them overflows.
const largest = 1_000_000

// Field is a key of a struct, as its tags declare it.
type Field struct {
	reflect.StructField
	Key string

	optional bool
	alone    bool     // a bare word fills it
	others   []string // its other names
}

// Title returns the key in each language. The first of its other names is the French.
func (f Field) Title() i18n.Text {
	if len(f.others) == 0 {
		return i18n.Text{EN: f.Key, FR: f.Key}
	}
	return i18n.Text{EN: f.Key, FR: f.others[0]}
}

// under returns the key's title after a path.
func (f Field) under(path string) i18n.Text {
	return i18n.Text{EN: join(path, f.Key), FR: join(path, f.Title().FR)}
}

// fieldsByType spares each entry of a catalogue the reading of the same tags.
var fieldsByType sync.Map

// Fields returns the fields of a struct that have a key, with those of any
// struct that it holds inline.
func Fields(t reflect.Type) []Field {
	known, _ := fieldsByType.Load(t)
	if fields, ok := known.([]Field); ok {
		return fields
	}
	fields := make([]Field, 0, t.NumField())
	for field := range t.Fields() {
		key, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if option == "inline" {
			for _, inner := range Fields(field.Type) {
				inner.Index = slices.Concat(field.Index, inner.Index)
				fields = append(fields, inner)
			}
		} else if key != "" {
			fields = append(
				fields,
				Field{field, key, option == "omitempty", field.Tag.Get("alone") != "", strings.Fields(field.Tag.Get("also"))},
			)
		}
	}
	fieldsByType.Store(t, fields)
	return fields
}

// fieldOf returns the index of the field that an entry fills, or -1.
func fieldOf(fields []Field, entry Entry) int {
	// Most keys are written as they are declared.
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == entry.Key }); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(fields, func(f Field) bool { return i18n.Fold(f.Key) == entry.folded }); i >= 0 {
		return i
	}
	key := strings.ReplaceAll(entry.folded, "-", "_")
	return slices.IndexFunc(fields, func(f Field) bool { return slices.Contains(f.others, key) })
}

// alone returns the index of the field that a bare word fills, or -1.
func alone(fields []Field) int {
	return slices.IndexFunc(fields, func(f Field) bool { return f.alone })
}

// Spellings returns every name of a struct's key.
func Spellings(t reflect.Type, key string) []string {
	for _, field := range Fields(t) {
		if field.Key == key {
			return append([]string{key}, field.others...)
		}
	}
	return nil
}

// bounds returns the least and the most that a number's tags allow.
func bounds(tag reflect.StructTag) (lo, hi int) {
	read := func(name string, otherwise int) int {
		if text, ok := tag.Lookup(name); ok {
			otherwise, _ = strconv.Atoi(text) // it is written in the source
		}
		return otherwise
	}
	return read("min", -largest), read("max", largest)
}
