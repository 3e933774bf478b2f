package i18n

import "alea/internal/lazy"

var (
	letters  = lazy.Regexp(`\pL+`)
	capitals = lazy.Regexp(`[A-Z]+`)
)

// Accented is text made of ids, whose French words get their accents back. It can still be typed.
type Accented string

// In returns the ids as they stand in English.
func (a Accented) In(lang Lang) string {
	if lang != FR {
		return string(a)
	}
	return letters.Get().ReplaceAllStringFunc(string(a), func(word string) string {
		accented, _ := accents.lookUp(word)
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
	return capitals.Get().ReplaceAllStringFunc(withFrenchNames(string(f)), func(word string) string {
		french, _ := frenchPlaceholders.lookUp(word)
		return french
	})
}

// Untranslated returns the placeholders that the glossary lacks.
func (f Form) Untranslated() (words []string) {
	for _, word := range capitals.Get().FindAllString(string(f), -1) {
		if _, found := frenchPlaceholders.lookUp(word); !found {
			words = append(words, word)
		}
	}
	return words
}
