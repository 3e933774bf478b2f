package args

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alea/internal/i18n"
)

var (
	unknownFlag = i18n.Text{EN: "unknown flag %s; %s", FR: "option inconnue %s ; %s"}
	seeHelp     = i18n.Text{EN: "add --help to see the flags", FR: "ajoutez --help pour voir les options"}
	noValue     = i18n.Text{EN: "--%[1]s needs a value: --%[1]s %[2]s", FR: "--%[1]s attend une valeur : --%[1]s %[2]s"}
	givenTwice  = i18n.Text{EN: "--%s is given twice; keep one", FR: "--%s figure deux fois ; n'en gardez qu'une"}
	refused     = i18n.Text{EN: "--%s: %s", FR: "--%s : %s"}
)

// Setting is a flag, by its own name, and the text typed for it.
type Setting struct{ Flag, Text string }

// Find returns the flag called name, or nil.
func Find(flags []Flag, name string) *Flag {
	name = i18n.Fold(name)
	for i := range flags {
		if flags[i].Name == name {
			return &flags[i]
		}
	}
	for i := range flags {
		if slices.Contains(flags[i].Aliases, name) {
			return &flags[i]
		}
	}
	return findInGlossary(flags, name)
}

// Extract takes the settings of flags out of words, and leaves every other
// word, and all that follows "--", in rest.
//
// It stands in for pflag, which takes "1d20 -2" for a flag, reads 010 as
// eight, and only speaks English.
func Extract(words []string, flags []Flag) (settings []Setting, rest []string, err error) {
	isFlag := func(word string) bool {
		flag, _, _ := Match(word, flags)
		return flag != nil
	}
	if !slices.ContainsFunc(words, isFlag) {
		return nil, words, nil
	}
	words = slices.Clone(words)
	rest = words[:0] // it never catches up with the word being read
	for i := 0; i < len(words); i++ {
		if words[i] == "--" {
			return settings, append(rest, words[i:]...), nil
		}
		flag, text, attached := Match(words[i], flags)
		switch {
		case flag == nil:
			rest = append(rest, words[i])
			continue
		case flag.Value == "" && text != "" && !attached:
			// The rest of a run of letters, as in -qo.
			words[i], text = "-"+text, "true"
			i--
		case attached || text != "":
		case flag.Value == "":
			text = "true"
		case i+1 == len(words) || strings.HasPrefix(words[i+1], "--") && flag.Value != "TEXT":
			return settings, nil, i18n.UnknownError{Message: noValue.With(flag.Name, i18n.Form(flag.Value))}
		default:
			i++
			text = words[i]
		}
		if settings == nil {
			settings = make([]Setting, 0, (len(words)-i+2)/2) // most flags take two words
		}
		settings = append(settings, Setting{Flag: flag.Name, Text: text})
	}
	return settings, rest, nil
}

// Match returns the flag that word begins with, or nil, then the rest of the
// word and whether an equals sign joins the two.
func Match(word string, flags []Flag) (flag *Flag, text string, attached bool) {
	word = hyphenated(word)
	if long, ok := strings.CutPrefix(word, "--"); ok {
		name, text, attached := strings.Cut(long, "=")
		return Find(flags, name), text, attached
	}
	// A call such as -floor(1d6/2) is dice.
	if short, ok := strings.CutPrefix(word, "-"); ok && !strings.Contains(short, "(") {
		letter, size := utf8.DecodeRuneInString(short)
		for i := range flags {
			if flags[i].Letter == letter {
				text, attached = strings.CutPrefix(short[size:], "=")
				return &flags[i], text, attached
			}
		}
	}
	return nil, "", false
}

// Operands returns the words that Extract left, refusing any that is meant as
// a flag. With dice set, a word such as -d4 is an operand.
func Operands(rest []string, dice func(word string) bool, known ...[]Flag) ([]string, error) {
	for i, word := range rest {
		if word == "--" {
			return slices.Concat(rest[:i], rest[i+1:]), nil
		}
		if dice == nil {
			word = hyphenated(word)
		}
		after, dashed := strings.CutPrefix(word, "-")
		first, _ := utf8.DecodeRuneInString(after)
		if dashed && (first == '-' || unicode.IsLetter(first) && (dice == nil || !dice(after))) {
			return nil, Unknown(word, slices.Concat(known...))
		}
	}
	return rest, nil
}

// Unknown is the error for a flag that is not among known.
func Unknown(word string, known []Flag) error {
	word, _, _ = strings.Cut(word, "=")
	return i18n.UnknownError{Message: unknownFlag.With(word, Suggest(word, known))}
}

// Suggest names the flag that word may be a slip for.
func Suggest(word string, known []Flag) i18n.Phrase {
	var names []string
	for _, flag := range known {
		names = append(append(names, flag.Name), flag.Others()...)
	}

	if near, ok := i18n.Nearest(strings.TrimLeft(word, "-"), names); ok {
		return i18n.DidYouMean("--" + near)
	}
	return seeHelp
}

// Apply sets each flag in turn. It goes on after a fault, so that the fault
// can be told in the language that a later flag asks for.
func Apply(settings []Setting, flags []Flag) (first error) {
	var room [16]*Flag
	given := room[:0] // the flags that take one value, and have it
	for _, setting := range settings {
		flag := Find(flags, setting.Flag)
		if slices.Contains(given, flag) {
			first = cmp.Or[error](first, i18n.MistypedError{Message: givenTwice.With(flag.Name)})
			continue
		}
		if !flag.Repeats && flag.Value != "" {
			given = append(given, flag)
		}
		if err := Misread(flag.Name, flag.Set(setting.Text)); first == nil {
			first = err
		}
	}
	return first
}

// Misread is Refused for a value that was typed. Unless it is only out of range, that is a slip.
func Misread(flag string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(RangeError)):
		return Refused(flag, err)
	}
	return i18n.MistypedError{Message: refused.With(flag, err)}
}

// Refused is the error for a value that a flag does not take.
func Refused(flag string, why error) error { return refused.With(flag, why) }
