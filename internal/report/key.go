// Package report holds what a rule gives: its keys and their values, its named terms, and its
// blocks of text.
package report

import (
	"cmp"
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
)

// Tone is how good a word is for whoever rolled.
type Tone int8

// The tones, from worst to best.
const (
	Dire Tone = iota - 2
	Bad
	Plain
	Good
	Great
)

// Word is one value of a key such as outcome.
type Word struct {
	ID   string // as JSON has it
	Name i18n.Text
	Tone Tone
}

// Success reports whether the word counts as a success of any kind.
func (w Word) Success() bool { return w.Tone >= Good }

// IDs returns the words as JSON has them.
func IDs(words []Word) []string {
	ids := make([]string, len(words))
	for i, word := range words {
		ids[i] = word.ID
	}
	return ids
}

// ParseWord sets index to the word that text names, in either language.
func ParseWord[W ~int](words []Word, text string, index *W) error {
	for i, word := range words {
		if i18n.Same(text, word.ID) || i18n.Same(text, word.Name.FR) {
			*index = W(i)
			return nil
		}
	}
	hint := i18n.Hint(text, IDs(words))
	if offer, listed := hint.(i18n.Offer); listed {
		offer.Words = make([]i18n.Text, len(words))
		for i, word := range words {
			offer.Words[i] = i18n.Text{EN: word.ID, FR: word.Name.FR}
		}
		hint = offer
	}
	return i18n.MistypedError{Message: NotAllowed.With(text, hint)}
}

// Literal returns a word that reads the same in every language.
func Literal(text string) Word { return Word{ID: text, Name: i18n.Text{EN: text, FR: text}} }

// Literals returns words that read the same in every language.
func Literals[S ~string](words []S) []i18n.Text {
	texts := make([]i18n.Text, len(words))
	for i, word := range words {
		texts[i] = Literal(string(word)).Name
	}
	return texts
}

// KeyInfo describes one key of a result. Every scalar key is a whole number
// underneath, which is what gives it odds: a boolean is 0 or 1, and a word is
// its index in Words.
type KeyInfo struct {
	Name   string
	French string // what text calls it in French, if not Name
	Words  []Word // from worst to best
	Lead   int    // the word whose chance stands for the odds, if none is a success
	Kind   Kind
	Main   bool // it is the default key, even beside an outcome
	// Unranked words are a pack's own, whose last may as well be the worst.
	Unranked bool
}

// Equal reports whether two keys are alike in every field.
func (k *KeyInfo) Equal(other *KeyInfo) bool {
	named := k.Name == other.Name && k.French == other.French
	ranked := k.Lead == other.Lead && k.Main == other.Main && k.Unranked == other.Unranked
	shared := len(k.Words) > 0 && len(k.Words) == len(other.Words) && &k.Words[0] == &other.Words[0]
	worded := shared || (k.Words == nil) == (other.Words == nil) && slices.Equal(k.Words, other.Words)
	return named && ranked && worded && k.Kind == other.Kind
}

// Title returns what text calls the key.
func (k KeyInfo) Title() i18n.Text {
	return i18n.Text{EN: k.Name, FR: cmp.Or(k.French, k.Name)}
}

// Scalar reports whether the key is a whole number underneath.
func (k KeyInfo) Scalar() bool { return k.Kind != List && (k.Kind != Text || k.Words != nil) }

// Value returns the scalar that n stands for.
func (k KeyInfo) Value(n int) (v Value) {
	k.fill(&v, n)
	return v
}

func (k *KeyInfo) fill(blank *Value, n int) {
	blank.Kind = k.Kind
	if k.Kind == Text {
		blank.Text = k.Words[n].ID
	} else {
		blank.Int = n
	}
}

// Claim ranks a key as the default: the main one, or else the outcome, the total or the first.
func (k *KeyInfo) Claim() int {
	switch {
	case k.Main:
		return 4
	case k.Name == "outcome":
		return 3
	case k.Name == "total":
		return 2
	case k.Scalar():
		return 1
	}
	return 0
}

// HasSuccess reports whether some of the key's words are successes.
func (k KeyInfo) HasSuccess() bool { return slices.ContainsFunc(k.Words, Word.Success) }

// Headlines reports whether a value counts in the one chance that stands for the
// key's odds: any success does, or else the leading word.
func (k KeyInfo) Headlines(value int) bool {
	if k.HasSuccess() {
		return k.Words[value].Success()
	}
	return value == k.Lead
}

// Key is one key of a result of type Out.
type Key[Out any] = PointerKey[*Out]

// PointerKey is a Key by the pointer to its result, so that all keys share one copy of their code.
type PointerKey[Out any] struct {
	KeyInfo
	scalar func(Out) int
	list   func(Out) Value
}

// InFrench names the key for French text. JSON keeps its English name.
func (k PointerKey[Out]) InFrench(name string) PointerKey[Out] {
	k.French = name
	return k
}

// OutcomeKey declares the key that says how an action ended.
func OutcomeKey[Out any, W ~int](words []Word, get func(Out) W) PointerKey[Out] {
	return WordKey("outcome", words, get).InFrench("résultat")
}

// IntKey declares a number.
func IntKey[Out any](name string, get func(Out) int) PointerKey[Out] {
	return PointerKey[Out]{KeyInfo: KeyInfo{Name: name, Kind: Integer}, scalar: get}
}

// BoolKey declares a yes or no.
func BoolKey[Out any](name string, get func(Out) bool) PointerKey[Out] {
	scalar := func(out Out) int { return BoolOf(get(out)).Int }
	return PointerKey[Out]{KeyInfo: KeyInfo{Name: name, Kind: Boolean, Lead: 1}, scalar: scalar}
}

// WordKey declares one of words, by its index.
func WordKey[Out any, W ~int](name string, words []Word, get func(Out) W) PointerKey[Out] {
	return PointerKey[Out]{KeyInfo: KeyInfo{Name: name, Kind: Text, Words: words}, scalar: func(out Out) int { return int(get(out)) }}
}

// ListKey declares a list, which has no odds.
func ListKey[Out any](name string, get func(Out) Value) PointerKey[Out] {
	return PointerKey[Out]{KeyInfo: KeyInfo{Name: name, Kind: List}, list: get}
}

// TextKey declares free text, which -q can print but which has no odds.
func TextKey[Out any](name string, get func(Out) string) PointerKey[Out] {
	return PointerKey[Out]{KeyInfo: KeyInfo{Name: name, Kind: Text}, list: func(out Out) Value { return TextOf(get(out)) }}
}

// AsMain makes the key the one that -q and --odds give by default.
func (k PointerKey[Out]) AsMain() PointerKey[Out] {
	k.Main = true
	return k
}

// Leading makes a word's chance the one figure of the key's odds.
func (k PointerKey[Out]) Leading(word int) PointerKey[Out] {
	k.Lead = word
	return k
}

// AsUnranked says that the order of the key's words tells nothing of their worth.
func (k PointerKey[Out]) AsUnranked() PointerKey[Out] {
	k.Unranked = true
	return k
}

// Renamed returns the key under another name.
func (k PointerKey[Out]) Renamed(name, french string) PointerKey[Out] {
	k.Name, k.French = name, french
	return k
}

// Within lifts the keys of a part of a result to the whole.
func Within[Out, Part any](part func(Out) Part, keys ...PointerKey[Part]) []PointerKey[Out] {
	lifted := make([]PointerKey[Out], len(keys))
	for i := range keys {
		lifted[i].KeyInfo = keys[i].KeyInfo
		if scalar, list := keys[i].scalar, keys[i].list; scalar != nil {
			lifted[i].scalar = func(out Out) int { return scalar(part(out)) }
		} else {
			lifted[i].list = func(out Out) Value { return list(part(out)) }
		}
	}
	return lifted
}

// Find returns the place of a key among some, or -1.
func Find[Out any](keys []PointerKey[Out], name string) int {
	for i := range keys {
		if keys[i].Name == name {
			return i
		}
	}
	return -1
}

// Named returns a record of one person's keys, with the name first.
func Named[Out any](name string, keys []PointerKey[Out], out Out) Value {
	return Value{Kind: Record, Fields: Fields([]Field{{"name", TextOf(name)}}, keys, out)}
}

// Fields appends the value of each key to all.
func Fields[Out any](all []Field, keys []PointerKey[Out], out Out) []Field {
	for i := range keys {
		// Filled in place: copying whole values was a tenth of a batch's time.
		all = append(all, Field{})
		key, field := &keys[i], &all[len(all)-1]
		field.Name = key.Name
		if key.scalar != nil {
			key.fill(&field.Value, key.scalar(out))
		} else {
			field.Value = key.list(out)
		}
	}
	return all
}

// Die names one of the dice of the side that the word stands for.
func (w Word) Die(id string, name i18n.Text) dice.Purpose {
	return dice.Purpose{ID: w.ID + "-" + id, Name: w.Name, Details: []i18n.Phrase{name}}
}

// Reader returns the function that reads a scalar key.
func (k PointerKey[Out]) Reader() func(Out) int { return k.scalar }
