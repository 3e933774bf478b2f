package explain

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alea/internal/i18n"
)

// Say returns a text from its English and its French.
func Say(en, fr string) i18n.Text { return i18n.Text{EN: en, FR: fr} }

// worded is a phrase that is worked out for each language.
type worded func(i18n.Lang) string

func (w worded) In(lang i18n.Lang) string { return w(lang) }

var (
	andWord   = Say(" and ", " et ")
	orWord    = Say(" or ", " ou ")
	semicolon = Say("; ", " ; ")
	headed    = Say("%s: %s", "%s : %s")
	quoted    = Say("\"%s\"", "« %s »")
	remarked  = Say("%s (%s)", "%s (%s)")
)

func series(between, last i18n.Phrase, items []i18n.Phrase) i18n.Phrase {
	return worded(func(lang i18n.Lang) string {
		var text strings.Builder
		for i, item := range items {
			switch {
			case i > 0 && i == len(items)-1:
				text.WriteString(last.In(lang))
			case i > 0:
				text.WriteString(between.In(lang))
			}
			text.WriteString(item.In(lang))
		}
		return text.String()
	})
}

// And lists things that all hold.
func And(items ...i18n.Phrase) i18n.Phrase { return series(i18n.Raw(", "), andWord, items) }

// Or lists things of which one is enough.
func Or(items ...i18n.Phrase) i18n.Phrase { return series(i18n.Raw(", "), orWord, items) }

func commas(items ...i18n.Phrase) i18n.Phrase { return i18n.Join(", ", items...) }

func spaced(items ...i18n.Phrase) i18n.Phrase { return i18n.Join(" ", items...) }

func clauses(items ...i18n.Phrase) i18n.Phrase { return series(semicolon, semicolon, items) }

// under puts some clauses after what they depend on, if anything.
func under(heads, body []i18n.Phrase) i18n.Phrase {
	if heads == nil {
		return clauses(body...)
	}
	return headed.With(commas(heads...), clauses(body...))
}

// Remarked puts some remarks, if there are any, in brackets after a phrase.
func Remarked(phrase i18n.Phrase, remarks ...i18n.Phrase) i18n.Phrase {
	if len(remarks) == 0 {
		return phrase
	}
	return remarked.With(phrase, clauses(remarks...))
}

// Of puts "of" before a name, which French elides before a vowel.
func Of(name i18n.Phrase) i18n.Phrase {
	return worded(func(lang i18n.Lang) string {
		text := name.In(lang)
		switch {
		case lang == i18n.EN:
			return "of " + text
		case strings.IndexAny(i18n.Fold(text), "aeiou") == 0:
			return "d'" + text
		}
		return "de " + text
	})
}

// Capital begins a phrase with a capital.
func Capital(phrase i18n.Phrase) i18n.Phrase {
	return worded(func(lang i18n.Lang) string {
		text := phrase.In(lang)
		first, size := utf8.DecodeRuneInString(text)
		if size == 0 {
			return text
		}
		return string(unicode.ToUpper(first)) + text[size:]
	})
}

func isBlank(phrase i18n.Phrase) bool { return phrase == nil || phrase.In(i18n.EN) == "" }

// Each words every item of a list.
func Each[T any](items []T, word func(T) i18n.Phrase) (all []i18n.Phrase) {
	for _, item := range items {
		all = append(all, word(item))
	}
	return all
}

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func literal(text string) i18n.Phrase { return i18n.Raw(text) }

// list gathers the clauses of a sentence.
type list []i18n.Phrase

func (l *list) add(holds bool, clause i18n.Phrase) { *l = append(*l, i18n.If(holds, clause)...) }
