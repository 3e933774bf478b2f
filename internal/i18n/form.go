package i18n

import (
	_ "embed" // for the glossaries
	"regexp"
	"sync"
)

var (
	//go:embed placeholders.txt
	placeholderLines string

	//go:embed accents.txt
	accentLines string

	frenchPlaceholders = glossary(placeholderLines)
	accents            = glossary(accentLines)

	letters  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+`) })
	capitals = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]+`) })
)

// Accented is text made of ids, whose French words get their accents back. It can still be typed.
type Accented string

// In returns the ids as they stand in English.
func (a Accented) In(lang Lang) string {
	if lang != FR {
		return string(a)
	}
	return letters().ReplaceAllStringFunc(string(a), func(word string) string {
		accented, _ := lookUp(accents(), word)
		return accented
	})
}

// Form shows what to type, with a word in capitals for each value: NAME KEY=VALUE.
type Form string

// In puts the placeholders and the flags in lang.
func (f Form) In(lang Lang) string {
	if lang != FR {
		return string(f)
	}
	return capitals().ReplaceAllStringFunc(withFrenchNames(string(f)), func(word string) string {
		french, _ := lookUp(frenchPlaceholders(), word)
		return french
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
