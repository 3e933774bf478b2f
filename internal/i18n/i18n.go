// Package i18n holds the type of a message in French and English, and the
// rules for matching names that people type.
package i18n

import (
	"errors"
	"fmt"
	"strings"
)

// Lang is a language that alea speaks.
type Lang uint8

// The languages. English is the zero value.
const (
	EN Lang = iota
	FR
)

// Phrase is anything that can be said in either language.
type Phrase interface {
	In(Lang) string
}

// Text is a sentence or a format, written in both languages.
type Text struct {
	EN string `yaml:"en"`
	FR string `yaml:"fr"`
}

// In returns the wording in lang. French text names its flags and commands in French.
func (t Text) In(lang Lang) string {
	if lang != FR || t.FR == t.EN {
		return t.EN
	}
	return withFrenchNames(t.FR)
}

// Lower returns the text in lower case, for use inside a sentence.
func (t Text) Lower() Text { return Text{EN: strings.ToLower(t.EN), FR: strings.ToLower(t.FR)} }

// With fills the format's verbs. Phrases and errors among args follow the
// language of the whole.
func (t Text) With(args ...any) Message {
	return Message{text: t, args: args}
}

// Raw is a phrase that reads the same in both languages.
type Raw string

// In returns the text unchanged.
func (r Raw) In(Lang) string { return string(r) }

// Message is a Text with its arguments. It is also an error.
type Message struct {
	text Text
	args []any
}

// In formats the message in lang.
func (m Message) In(lang Lang) string {
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case error:
			args[i] = Explain(arg, lang)
		case Phrase:
			args[i] = arg.In(lang)
		default:
			args[i] = arg
		}
	}
	if lang == FR {
		return fillFrench(withFrenchNames(m.text.FR), args)
	}
	return fmt.Sprintf(m.text.EN, args...)
}

// Text returns the message worded in both languages.
func (m Message) Text() Text { return Text{EN: m.In(EN), FR: m.In(FR)} }

func (m Message) Error() string { return m.In(EN) }

// Unwrap exposes the errors that the message quotes.
func (m Message) Unwrap() []error {
	var causes []error
	for _, arg := range m.args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Explain words err in lang, or as it stands if it has no translation.
func Explain(err error, lang Lang) string {
	var phrase Phrase
	if errors.As(err, &phrase) {
		return phrase.In(lang)
	}
	return err.Error()
}

// Cause returns an error as a phrase.
func Cause(err error) Phrase { return Text{EN: "%s", FR: "%s"}.With(err) }

// Plural is a format with one %d whose wording depends on that number.
type Plural struct{ One, Other Text }

// Of returns the form that each language uses for n.
func (p Plural) Of(n int) Message {
	switch max(n, -n) {
	case 0:
		return Text{EN: p.Other.EN, FR: p.One.FR}.With(n)
	case 1:
		return p.One.With(n)
	}
	return p.Other.With(n)
}

// If returns the phrase if the condition holds, for joining to others.
func If(condition bool, phrase Phrase) []Phrase {
	if condition {
		return []Phrase{phrase}
	}
	return nil
}

// Join returns the phrases with sep between them.
func Join[P Phrase](sep string, phrases ...P) Phrase {
	return joined[P]{sep, phrases}
}

type joined[P Phrase] struct {
	sep     string
	phrases []P
}

func (j joined[P]) In(lang Lang) string {
	parts := make([]string, len(j.phrases))
	for i, phrase := range j.phrases {
		parts[i] = phrase.In(lang)
	}
	return strings.Join(parts, j.sep)
}

// Parse reads a language or a locale, such as "fr" or "fr_FR.UTF-8". It
// reports false, with English, for any other language.
func Parse(locale string) (Lang, bool) {
	code, _, _ := strings.Cut(strings.ReplaceAll(Fold(locale), ".", "-"), "-")
	switch code {
	case "fr", "francais", "french":
		return FR, true
	case "en", "english", "anglais":
		return EN, true
	}
	return EN, false
}
