package args

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"alea/internal/i18n"
	"alea/internal/report"
)

// Choice is a value that a flag takes by name.
type Choice[T any] struct {
	Value T
	Name  i18n.Text
	Also  []string
}

// Spellings returns every name of a choice, folded.
func (c *Choice[T]) Spellings() []string {
	names := append([]string{c.Name.EN, c.Name.FR}, c.Also...)
	for i, name := range names {
		names[i] = i18n.Fold(name)
	}
	return names
}

// Pick returns the choice that text names, in either language. Otherwise it
// returns a hint.
func Pick[T any](choices []Choice[T], text string) (_ *Choice[T], hint i18n.Phrase) {
	// The first name is tried alone first, since the others are slower to fold.
	folded := i18n.Fold(text)
	if i := slices.IndexFunc(choices, func(c Choice[T]) bool { return c.Name.EN == folded }); i >= 0 {
		return &choices[i], nil
	}
	for i := range choices {
		if slices.Contains(choices[i].Spellings(), folded) {
			return &choices[i], nil
		}
	}
	if _, near := Meant(i18n.EN, choices, text); near {
		return nil, slip[T]{choices, text}
	}
	return nil, i18n.AnyOf(ChoiceNames(choices))
}

// slip is the hint for a near miss, which may be none in French.
type slip[T any] struct {
	choices []Choice[T]
	text    string
}

func (s slip[T]) In(lang i18n.Lang) string {
	if nearest, near := Meant(lang, s.choices, s.text); near {
		return i18n.DidYouMean(nearest).In(lang)
	}
	return i18n.AnyOf(ChoiceNames(s.choices)).In(lang)
}

// Meant returns the name that text is probably a slip for.
func Meant[T any](lang i18n.Lang, choices []Choice[T], text string) (string, bool) {
	// A d20 is no slip for a d10.
	if strings.ContainsFunc(text, unicode.IsDigit) {
		return "", false
	}
	names := ChoiceNames(choices)
	for i, choice := range choices {
		for _, other := range choice.Also {
			names = append(names, i18n.Text{EN: i18n.Fold(other), FR: names[i].FR})
		}
	}
	return i18n.NearestIn(lang, text, names)
}

// ChoiceNames returns the first name of each choice, folded.
func ChoiceNames[T any](choices []Choice[T]) []i18n.Text {
	names := make([]i18n.Text, len(choices))
	for i, choice := range choices {
		names[i] = i18n.Text{EN: i18n.Fold(choice.Name.EN), FR: i18n.Fold(choice.Name.FR)}
	}
	return names
}

// OneOf declares a flag that takes one of choices. What value holds is its
// default.
func OneOf[T comparable](name, what string, value *T, choices []Choice[T], help i18n.Text) Flag {
	f := Func(name, what, help, func(text string) error {
		choice, hint := Pick(choices, text)
		// A die that the rules lack is a die all the same.
		if _, err := strconv.Atoi(strings.TrimPrefix(i18n.Fold(text), "d")); choice == nil && err == nil {
			return RangeError{report.NotAllowed.With(text, hint)}
		}
		if choice == nil {
			return report.NotAllowed.With(text, hint)
		}
		*value = choice.Value
		return nil
	})
	f.Choices = ChoiceNames(choices)
	if i := slices.IndexFunc(choices, func(c Choice[T]) bool { return c.Value == *value }); i >= 0 {
		f.Default = f.Choices[i]
	}
	return f
}

// WordFlag declares a flag that takes one of words, and keeps its index.
func WordFlag[W ~int](name, what string, index *W, words []report.Word, help i18n.Text) Flag {
	var choices []Choice[W]
	for i, word := range words {
		if word.ID != "" {
			choices = append(choices, Choice[W]{Value: W(i), Name: i18n.Text{EN: word.ID, FR: word.Name.FR}, Also: []string{word.Name.EN}})
		}
	}
	return OneOf(name, what, index, choices, help)
}
