package game

import (
	"strings"

	"alea/internal/i18n"
)

// Said returns the entry's command as a GM would type it in each language.
func (e *Entry) Said() i18n.Phrase { return said{e} }

type said struct{ *Entry }

func (s said) In(lang i18n.Lang) string {
	if lang != i18n.FR || s.Kind == Lost {
		return s.Command()
	}
	var words []string
	if !s.IsRoll() {
		words = append(words, i18n.Usage("game "+s.Kind).In(lang))
	}
	for _, word := range s.frenchWords() {
		words = append(words, quoted(word))
	}
	return strings.Join(words, " ")
}

// frenchWords falls back on the glossary, for an entry that is no roll or that an earlier release wrote.
func (e *Entry) frenchWords() []string {
	if e.FrenchWords != nil {
		return e.FrenchWords
	}
	words := make([]string, len(e.Words))
	for i, word := range e.Words {
		words[i] = word
		if name, isFlag := strings.CutPrefix(word, "--"); isFlag {
			french, _ := i18n.FrenchFlag(name)
			words[i] = "--" + french
		} else if e.Kind == Ended {
			words[i] = FrenchPeriod(word)
		}
	}
	return words
}

// FrenchPeriod returns the French word for one of Periods.
func FrenchPeriod(id string) string {
	for _, period := range periods {
		if period.ID == id {
			return i18n.Fold(period.Name.FR)
		}
	}
	return id
}
