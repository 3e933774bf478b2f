package i18n

import (
	"slices"
	"strings"
	"unicode"
)

// Shortens reports whether a name may be typed so. Each word is cut short, the last ones may
// go, and a number is whole: lo, l2 and l-2 all shorten loup-2, and l2 does not shorten loup-21.
func Shortens(typed, name string) bool {
	short, full := wordsOf(typed), wordsOf(name)
	if len(short) == 0 || len(short) > len(full) {
		return false
	}
	// The number that tells copies apart may follow the first word: c2 is chien-de-garde-2.
	if last := len(short) - 1; last > 0 && isNumber(short[last]) && short[last] == full[len(full)-1] {
		short, full = short[:last], full[:len(full)-1]
	}
	for i, word := range short {
		if !strings.HasPrefix(full[i], word) || isNumber(word) && word != full[i] {
			return false
		}
	}
	return true
}

// wordsOf splits a name at its hyphens, and before the number that ends a word.
func wordsOf(name string) (words []string) {
	for word := range strings.SplitSeq(Fold(name), "-") {
		stem := strings.TrimRightFunc(word, unicode.IsDigit)
		words = append(words, stem, word[len(stem):])
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

func isNumber(word string) bool { return strings.TrimFunc(word, unicode.IsDigit) == "" }

// Called is something with all the names that it answers to.
type Called struct {
	ID    string
	Names []string
}

// Is reports whether typed is one of its names in full.
func (c Called) Is(typed string) bool {
	return Same(typed, c.ID) || slices.ContainsFunc(c.Names, func(name string) bool { return Same(typed, name) })
}

// AmbiguousError is a shortened name that fits several things.
type AmbiguousError struct{ Message }

var couldBe = Text{
	EN: "%q could be %s; type more of the name",
	FR: "« %s » peut désigner %s ; précisez le nom",
}

// Lengthen returns the id of the one thing that typed names or shortens, or nothing if there is none.
func Lengthen(typed string, all []Called) (id string, err error) {
	var ids []string
	for _, c := range all {
		if c.Is(typed) {
			return c.ID, nil
		}
		fits := Shortens(typed, c.ID) || slices.ContainsFunc(c.Names, func(name string) bool { return Shortens(typed, name) })
		if fits && !slices.Contains(ids, c.ID) {
			ids = append(ids, c.ID)
		}
	}
	if len(ids) > 1 {
		return "", Ambiguous(typed, ids)
	}
	return strings.Join(ids, ""), nil
}

// Ambiguous is the error for a word that shortens all of names.
func Ambiguous(typed string, names []string) error {
	const mostShown = 12
	if len(names) > mostShown {
		names = append(slices.Clip(names[:mostShown]), "…")
	}
	return AmbiguousError{couldBe.With(typed, strings.Join(names, ", "))}
}
