package i18n

import (
	_ "embed" // for the glossaries
	"iter"
	"strings"
)

// glossary has lines that read "english = french", in alphabetical order. It is
// searched as it stands, since building a map would slow every roll.
type glossary string

// The code and its messages use the English names, and French text takes the others as it is said.
var (
	//go:embed flags.txt
	frenchFlags glossary
	//go:embed commands.txt
	frenchCommands glossary
	//go:embed catalogues.txt
	frenchCatalogues glossary
	//go:embed placeholders.txt
	frenchPlaceholders glossary
	//go:embed accents.txt
	accents glossary
)

// lookUp returns the French for a name, or else the name and false.
func (g glossary) lookUp(name string) (string, bool) {
	for lines := string(g); lines != ""; {
		middle := strings.LastIndexByte(lines[:len(lines)/2], '\n') + 1
		line, after, _ := strings.Cut(lines[middle:], "\n")
		switch english, french := sidesOf(line); {
		case english == name:
			return french, true
		case english < name:
			lines = after
		default:
			lines = lines[:middle]
		}
	}
	return name, false
}

// all yields each English name with its French.
func (g glossary) all() iter.Seq2[string, string] {
	return func(yield func(english, french string) bool) {
		for line := range strings.Lines(string(g)) {
			if !yield(sidesOf(line)) {
				return
			}
		}
	}
}

func sidesOf(line string) (english, french string) {
	english, french, _ = strings.Cut(line, "=")
	return strings.TrimSpace(english), strings.TrimSpace(french)
}
