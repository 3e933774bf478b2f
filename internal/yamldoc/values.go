package yamldoc

import (
	"encoding"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
)

// wordsOf returns the few words that a type reads, by having it refuse one, with any other
// Names that they have. It returns none for a type that reads more, such as dice.
func wordsOf(t reflect.Type) []i18n.Text {
	reader, ok := reflect.New(t).Interface().(encoding.TextUnmarshaler)
	var refusal interface{ Offered() []i18n.Text }
	if !ok || !errors.As(reader.UnmarshalText([]byte("?")), &refusal) {
		return nil
	}
	var words []i18n.Text
	for _, word := range refusal.Offered() {
		if word.EN == "" {
			continue
		}
		words = append(words, word)
		if named, more := reader.(interface{ Names() []string }); more && reader.UnmarshalText([]byte(word.EN)) == nil {
			for _, name := range named.Names() {
				words = append(words, i18n.Text{EN: word.EN, FR: name})
			}
		}
	}
	return words
}

// OneOf returns the schema of a word. An editor offers the English ones, and also
// lets by the French, in any case.
func OneOf(words []i18n.Text) *Schema {
	var usual, spellings []string
	for _, word := range words {
		usual = append(usual, word.EN)
		for _, name := range []string{word.EN, word.FR, i18n.Fold(word.FR)} {
			for _, spelling := range []string{name, strings.ToLower(name), strings.ToUpper(name)} {
				if spelling = regexp.QuoteMeta(spelling); spelling != "" && !slices.Contains(spellings, spelling) {
					spellings = append(spellings, spelling)
				}
			}
		}
	}
	return &Schema{
		Type:  []string{"string"},
		AnyOf: []*Schema{{Enum: slices.Compact(usual)}, {Pattern: "^(" + strings.Join(spellings, "|") + ")$"}},
	}
}

// Suggest offers names for a value, for the items of a list or for the keys of a
// map, and refuses no other.
func (s *Schema) Suggest(names []string) {
	for _, name := range names {
		switch {
		case s.Others != nil && !s.Others.never:
			if s.Properties == nil {
				s.Properties = map[string]*Schema{}
			}
			value := *s.Others
			s.Properties[name] = &value
		case s.Items != nil:
			s.Items.addExample(name)
			if slices.Contains(s.Type, "string") {
				s.addExample(name)
			}
		default:
			s.addExample(name)
		}
	}
}

func (s *Schema) addExample(text string) {
	example, _ := json.Marshal(text) // a string always encodes
	if number, err := strconv.Atoi(text); err == nil {
		example = []byte(strconv.Itoa(number))
	} else if slices.Contains(s.Type, "boolean") && (text == "true" || text == "false") {
		example = []byte(text)
	}
	if !slices.ContainsFunc(s.Examples, func(known json.RawMessage) bool { return string(known) == string(example) }) {
		s.Examples = append(s.Examples, example)
	}
}

// Illustrate says, for each key that has no description yet, what a document gives it.
func (s *Schema) Illustrate(n *Node, source string) {
	const longest = 100 // in bytes; a longer value explains nothing
	if s == nil || n == nil {
		return
	}
	for _, way := range s.AnyOf {
		way.Illustrate(n, source)
	}
	for _, item := range n.Items {
		s.Items.Illustrate(item, source)
	}
	for _, entry := range n.Entries {
		property := s.Properties[entry.Key]
		if property == nil {
			s.Others.Illustrate(entry.Value, source)
			continue
		}
		property.Illustrate(entry.Value, source)
		if property.Description != "" {
			continue
		}
		value := entry.Value.Inline()
		if len(value) > longest {
			value = strings.ToValidUTF8(value[:longest], "") + "…"
		}
		property.Description = source + " has `" + value + "`"
	}
}
