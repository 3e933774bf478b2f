package i18n

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// sides may come before the name of any flag, as in vs-die.
var sides = []string{"vs", "attacker", "defender", "pursuer", "quarry"}

// FrenchFlag returns the French name of a flag. If the glossary has none, it returns
// the name itself, and false.
func FrenchFlag(name string) (string, bool) {
	if french, found := frenchFlags.lookUp(name); found {
		return french, true
	}
	if side, own, _ := strings.Cut(name, "-"); slices.Contains(sides, side) {
		if french, found := frenchFlags.lookUp(own); found {
			frenchSide, _ := frenchFlags.lookUp(side)
			return frenchSide + "-" + french, true
		}
	}
	return name, false
}

// FrenchCommand is FrenchFlag for a command, such as "game set".
func FrenchCommand(name string) (string, bool) { return frenchCommands.lookUp(name) }

// FrenchCatalogue is FrenchFlag for a catalogue.
func FrenchCatalogue(name string) (string, bool) { return frenchCatalogues.lookUp(name) }

// CatalogueTitle returns a catalogue's name in each language.
func CatalogueTitle(name string) Text {
	french, _ := FrenchCatalogue(name)
	return Text{EN: name, FR: french}
}

// CatalogueNamed returns word folded, and in English if it is the French for a catalogue.
func CatalogueNamed(word string) string {
	word = Fold(word)
	for en, fr := range frenchCatalogues.all() {
		if fr == word {
			return en
		}
	}
	return word
}

// CommandNamed returns the command that words name in either language, or in both,
// as "partie set" does.
func CommandNamed(words ...string) (command string, found bool) {
	for english, french := range frenchCommands.all() {
		if spellsEither(words, english, french) {
			return english, true
		}
	}
	return "", false
}

// spellsEither reports whether each word is the one at its place in english or in french.
func spellsEither(words []string, english, french string) bool {
	for _, word := range words {
		var en, fr string
		en, english, _ = strings.Cut(english, " ")
		fr, french, _ = strings.Cut(french, " ")
		if en == "" || !Same(word, en) && !Same(word, fr) {
			return false
		}
	}
	return english == ""
}

// Usage is a command line or some flags, as the code writes them. It holds nothing
// that a user typed.
type Usage string

// In names the command and the flags in lang.
func (u Usage) In(lang Lang) string {
	if lang != FR {
		return string(u)
	}
	return strings.TrimPrefix(withFrenchNames(program+string(u)), program)
}

const program, catalogue = "alea ", "catalogue "

// openers are what the name of a flag, a command or a catalogue follows, or begins with.
var openers = []string{"--", program, "game ", "pack ", catalogue}

// withFrenchNames translates each flag, command and catalogue that alea's own text names.
func withFrenchNames(text string) string {
	if !slices.ContainsFunc(openers, func(opener string) bool { return strings.Contains(text, opener) }) {
		return text
	}
	var out strings.Builder
	for text != "" {
		french, rest := translateHead(text)
		if french == "" {
			word := max(1, len(leadingName(text)))
			french, rest = text[:word], text[word:]
		}
		out.WriteString(french)
		text = rest
	}
	return out.String()
}

// translateHead translates the name that text begins with, if any.
func translateHead(text string) (french, rest string) {
	if after, isFlag := strings.CutPrefix(text, "--"); isFlag {
		name := leadingName(after)
		french, _ = FrenchFlag(name)
		return "--" + french, after[len(name):]
	}
	if after, isCatalogue := strings.CutPrefix(text, catalogue); isCatalogue {
		name := leadingName(after)
		french, _ = FrenchCatalogue(name)
		return catalogue + french, after[len(name):]
	}
	after, called := strings.CutPrefix(text, program)
	prefix, first := text[:len(text)-len(after)], leadingName(after)
	both := first + " " + leadingName(strings.TrimPrefix(after[len(first):], " "))
	if french, found := FrenchCommand(both); found {
		return prefix + french, after[len(both):]
	}
	// One word is a command only after the program's name.
	if french, found := FrenchCommand(first); found && called {
		return prefix + french, after[len(first):]
	}
	return "", text
}

// leadingName returns the letters, digits and hyphens that text begins with.
func leadingName(text string) string {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	return text[:len(text)-len(rest)]
}

// blank marks where an argument will name a flag or a command. It is no character of any text.
const blank = "\ufdd0"

// fillFrench is Sprintf for a French format. An argument is translated only in
// "--%s" and "alea %s", since any other may be a user's own text.
func fillFrench(format string, args []any) string {
	marked := strings.ReplaceAll(format, "--%", blank+"--%")
	marked = strings.ReplaceAll(marked, program+"%", blank+program+"%")
	text := fmt.Sprintf(marked, args...)
	if marked == format {
		return text
	}
	parts := strings.Split(text, blank)
	for i := 1; i < len(parts); i++ {
		french, rest := translateHead(parts[i])
		parts[i] = french + rest
	}
	return strings.Join(parts, "")
}

// RenameFlags replaces the name of each flag in text that names has.
func RenameFlags(text string, names map[string]string) string {
	parts := strings.Split(text, "--")
	for i := 1; i < len(parts); i++ {
		old := leadingName(parts[i])
		if name, found := names[old]; found {
			parts[i] = name + parts[i][len(old):]
		}
	}
	return strings.Join(parts, "--")
}
