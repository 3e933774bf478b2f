package cli

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/game"
	"alea/internal/i18n"
)

// alwaysCommands are the French names that no pack or roll can take. The others
// give way to a user's own pack or roll of the same name.
var alwaysCommands = []string{"partie", "aide"}

// inEnglish spells the command that words begin with as the code does, and reports
// whether there is one.
func inEnglish(words []string) ([]string, bool) {
	if len(words) == 0 {
		return words, false
	}
	first, _ := i18n.CommandNamed(words[0])
	if !slices.Contains(commands, first) {
		return words, false
	}
	words = slices.Clone(words)
	words[0] = first
	if first == "help" {
		topic, _ := inEnglish(words[1:])
		return append(words[:1], topic...), true
	}
	if len(words) > 1 {
		if both, found := i18n.CommandNamed(words[:2]...); found {
			copy(words, strings.Fields(both))
		}
	}
	return words, true
}

// spells reports whether word is a command's name, in either language.
func spells(word, command string) bool {
	named, _ := i18n.CommandNamed(word)
	return named == command
}

func isGameCommand(word string) bool {
	_, found := game.CommandNamed(word)
	return found
}

// commandTitle returns a command's last word in each language.
func commandTitle(name string) i18n.Text {
	french, _ := i18n.FrenchCommand(name)
	last := func(words string) string { return words[strings.LastIndex(words, " ")+1:] }
	return i18n.Text{EN: last(name), FR: last(french)}
}

// probe returns another call with the same settings, to learn what packs argv can reach.
func (c *call) probe(argv []string) *call {
	other := c.newCall(Streams{})
	_, _ = other.readFlags(argv) // the call itself reports any fault
	_ = other.configure(true)
	return other
}

// yieldFlags leaves to an action the French names of common flags that it has too.
func (c *call) yieldFlags(argv []string) {
	own := func() []args.Flag {
		other := c.probe(argv)
		target, _ := other.engine.Route(other.words(argv), nil) // the call itself reports any fault
		return target.Flags()
	}
	if yielded := args.Yield(c.flags, argv, own); yielded != nil {
		c.flags = yielded
	}
}

// isUsersOwn reports whether a command's French name is that of a pack or a roll.
func (c *call) isUsersOwn(word string, argv []string) bool {
	word = i18n.Fold(word)
	if slices.Contains(commands, word) || slices.Contains(alwaysCommands, word) {
		return false
	}
	_, err := c.probe(argv).engine.Route([]string{word}, nil)
	return err == nil
}
