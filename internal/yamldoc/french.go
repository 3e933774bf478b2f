package yamldoc

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"alea/internal/i18n"
)

// Shape is the type that a value is read into, which knows the French for its keys and words.
// Its zero value knows none.
type Shape struct{ t reflect.Type }

// ShapeOf returns that of a T.
func ShapeOf[T any]() Shape { return shapeOf(reflect.TypeFor[T]()) }

func shapeOf(t reflect.Type) Shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return Shape{t}
}

// Item returns the shape of a list's items.
func (s Shape) Item() Shape {
	if s.t == nil || s.t.Kind() != reflect.Slice {
		return Shape{}
	}
	return shapeOf(s.t.Elem())
}

// Key returns the French for a key, and the shape of its value. A struct's key has it
// in the tag fr, or else first in also.
func (s Shape) Key(key string) (french string, value Shape) {
	switch {
	case s.t == nil:
	case s.t.Kind() == reflect.Map:
		return shapeOf(s.t.Key()).Word(key), shapeOf(s.t.Elem())
	case s.t.Kind() == reflect.Struct:
		for _, field := range Fields(s.t) {
			if field.Key == key {
				names := slices.Concat([]string{field.Tag.Get("fr")}, field.others, []string{key})
				return cmp.Or(names...), shapeOf(field.Type)
			}
		}
	}
	return key, Shape{}
}

// Word returns the French for one of the few words that the shape reads. An abbreviation in
// capitals stays, as does any other text.
func (s Shape) Word(text string) string {
	if s.t == nil || text == strings.ToUpper(text) {
		return text
	}
	for _, word := range wordsOf(s.t) {
		if word.EN == text && word.FR != "" && !i18n.Same(word.FR, text) {
			return i18n.Fold(word.FR)
		}
	}
	return text
}
