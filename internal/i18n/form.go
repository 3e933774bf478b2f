package i18n

import (
	_ "embed" // for the glossary
	"regexp"
	"sync"
)

var (
	//go:embed placeholders.txt
	placeholderLines string

	frenchPlaceholders = glossary(placeholderLines)

	capitals = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]+`) })
)

// Form shows what to type, with a word in capitals for each value: NAME KEY=VALUE.
type Form string

// In puts the placeholders and the flags in lang.
func (f Form) In(lang Lang) string {
	if lang != FR {
		return string(f)
	}
	return capitals().ReplaceAllStringFunc(withFrenchNames(string(f)), func(word string) string {
		if french, found := frenchPlaceholders()[word]; found {
			return french
		}
		return word
	})
}

// Untranslated returns the placeholders that the glossary lacks.
func (f Form) Untranslated() (words []string) {
	for _, word := range capitals().FindAllString(string(f), -1) {
		if _, found := frenchPlaceholders()[word]; !found {
			words = append(words, word)
		}
	}
	return words
}
