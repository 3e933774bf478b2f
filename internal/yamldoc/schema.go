package yamldoc

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
)

// Draft is the version of JSON Schema that editors know best.
const Draft = "http://json-schema.org/draft-07/schema#"

// Schema is a JSON Schema.
type Schema struct {
	Draft       string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Examples    []json.RawMessage  `json:"examples,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Others      *Schema            `json:"additionalProperties,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`

	// Name is how the manual refers to its keys: for a struct, the path and name of its type.
	Name string `json:"-"`

	never bool
}

// MarshalJSON writes the schema that nothing fits as false, and a choice of one
// as that one.
func (s *Schema) MarshalJSON() ([]byte, error) {
	type plain Schema
	switch {
	case s.never:
		return []byte("false"), nil
	case len(s.AnyOf) == 1:
		only := *s.AnyOf[0]
		only.Draft, only.Title = s.Draft, s.Title
		only.Description = cmp.Or(s.Description, only.Description)
		return only.MarshalJSON()
	}
	return json.Marshal((*plain)(s))
}

// Object returns the schema of a map that has only the keys that are then added.
func Object() *Schema {
	return &Schema{Type: []string{"object"}, Properties: map[string]*Schema{}, Others: &Schema{never: true}}
}

// text returns the types of a scalar, any of which the decoder reads as text.
func text() []string { return []string{"string", "number", "boolean"} }

// Schema describes what the decoder takes for a type. Keys are given in their
// usual spelling only.
func (d Decoder) Schema(t reflect.Type) *Schema { return d.schema(t, "") }

func (d Decoder) schema(t reflect.Type, tag reflect.StructTag) *Schema {
	switch {
	case t == reflect.TypeFor[*Node]():
		return new(Schema)
	case t == reflect.TypeFor[Words]():
		return &Schema{Type: append(text(), "array"), Items: &Schema{Type: text()}}
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		if words := wordsOf(t); len(words) > 0 {
			return OneOf(words)
		}
		return &Schema{Type: text()}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return d.schema(t.Elem(), tag)
	case reflect.Struct:
		if isEither(t) {
			return d.eitherSchema(t, tag)
		}
		return d.structSchema(t)
	case reflect.Map:
		return d.mapSchema(t, tag)
	case reflect.Slice:
		// A list replaces whole, so its items are never partial.
		return &Schema{Type: []string{"array"}, Items: Decoder{}.schema(t.Elem(), tag)}
	case reflect.Int:
		lo, hi := bounds(tag)
		return &Schema{Type: []string{"integer"}, Minimum: &lo, Maximum: &hi}
	case reflect.Bool:
		return &Schema{Type: []string{"boolean"}}
	}
	return &Schema{Type: text()}
}

func (d Decoder) mapSchema(t reflect.Type, tag reflect.StructTag) *Schema {
	s := &Schema{Type: []string{"object"}, Others: d.removable(d.schema(t.Elem(), tag))}
	for _, word := range wordsOf(t.Key()) {
		s.Suggest([]string{word.EN})
	}
	return s
}

func (d Decoder) eitherSchema(t reflect.Type, tag reflect.StructTag) *Schema {
	s := new(Schema)
	for i := 1; i < t.NumField(); i++ {
		s.AnyOf = append(s.AnyOf, d.removable(d.schema(t.Field(i).Type, tag)))
	}
	return s
}

func (d Decoder) structSchema(t reflect.Type) *Schema {
	s := Object()
	s.Name = t.PkgPath() + "." + t.Name()
	if alone(Fields(t)) >= 0 {
		s.Type = append(s.Type, text()...)
	}
	for _, field := range Fields(t) {
		name := field.Key
		s.Properties[name] = d.removable(d.schema(field.Type, field.Tag))
		if !field.optional && !d.Partial {
			s.Required = append(s.Required, name)
		}
		for _, other := range field.others {
			s.Properties[other] = s.Properties[name]
		}
	}
	return s
}

func (d Decoder) removable(s *Schema) *Schema {
	if d.Partial && s.Type != nil {
		s.Type = append(s.Type, "null")
	}
	return s
}
