package i18n

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to the form in which names are compared: lower case,
// no accents, and hyphens between words.
func Fold(name string) string {
	if isFolded(name) {
		return name
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r > unicode.MaxASCII && unicode.Is(unicode.Mn, r):
			return -1
		case r == '_' || r == '\'' || r == '’' || unicode.IsSpace(r):
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(name)))
}

// isFolded spots the names that Fold leaves alone, which most are.
func isFolded(name string) bool {
	for i := range len(name) {
		if c := name[i]; (c < 'a' || c > 'z') && (c < '(' || c > '9') {
			return false
		}
	}
	return true
}

// Same reports whether two names differ only in case, accents or separators.
func Same(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// Nearest returns the candidate that word is probably a slip for.
func Nearest(word string, candidates []string) (string, bool) {
	word = Fold(word)
	best, least := "", min(3, max(1, (len(word)+2)/3))+1
	for _, candidate := range candidates {
		folded := Fold(candidate)
		if len(word) > len(folded)+least {
			continue
		}
		distance := levenshtein.ComputeDistance(word, folded)
		if len(word) >= 3 && (strings.HasPrefix(folded, word) || distance == 2 && sorted(word) == sorted(folded)) {
			distance = min(distance, 1)
		}
		if distance < least && distance < len(word) {
			best, least = candidate, distance
		}
	}
	return best, best != ""
}

// sorted tells two swapped letters, which is one slip, from two wrong ones.
func sorted(word string) string { return string(slices.Sorted(slices.Values([]rune(word)))) }

var (
	didYouMean = Text{EN: "did you mean %q?", FR: "vouliez-vous dire « %s » ?"}
	oneOf      = Text{EN: "use one of: %s", FR: "valeurs possibles : %s"}
)

// Hint says what would work in place of word: its nearest candidate, or else
// all of them.
func Hint(word string, candidates []string) Phrase {
	if nearest, ok := Nearest(word, candidates); ok {
		return DidYouMean(nearest)
	}
	words := make([]Text, len(candidates))
	for i, candidate := range candidates {
		words[i] = Text{EN: candidate, FR: candidate}
	}
	return AnyOf(words)
}

// HintAmong is Hint for candidates that have a name in each language. It gives
// the reader's, unless word is a slip for the other.
func HintAmong(word string, candidates []Text) Phrase { return hint{word, candidates} }

type hint struct {
	word       string
	candidates []Text
}

func (h hint) In(lang Lang) string {
	if nearest, ok := NearestIn(lang, h.word, h.candidates); ok {
		return DidYouMean(nearest).In(lang)
	}
	return AnyOf(h.candidates).In(lang)
}

// NearestIn is Nearest for candidates that have a name in each language. French offers
// an English name only for a single slip, since "hache" is no way to spell "mace".
func NearestIn(lang Lang, word string, candidates []Text) (string, bool) {
	var own, foreign []string
	for _, candidate := range candidates {
		own = append(own, candidate.In(lang))
		if lang != FR {
			foreign = append(foreign, candidate.FR)
		} else if isOneSlip(Fold(word), Fold(candidate.EN)) {
			foreign = append(foreign, candidate.EN)
		}
	}
	return Nearest(word, append(own, foreign...))
}

func isOneSlip(word, name string) bool {
	return levenshtein.ComputeDistance(word, name) <= 1 || sorted(word) == sorted(name)
}

// DidYouMean offers word in place of a slip.
func DidYouMean(word string) Phrase { return didYouMean.With(word) }

// AnyOf lists the values that would work.
func AnyOf(values []Text) Phrase { return Offer{oneOf.With(Join(", ", values...)), values} }

// UnknownError is a word that alea does not have: a flag, an action, a key.
// It tells a slip in a request from a request that the rules refuse.
type UnknownError struct{ Message }

// MistypedError is a value that cannot be read, or that names nothing. It tells a slip
// from a sound value that the rules refuse.
type MistypedError struct{ Message }

// Printable spells out the characters that could drive a terminal or reorder
// its text, so that users' text stays text. Its escapes are valid in JSON.
func Printable(text string) string {
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if isControl(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
