package cli

import (
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/pack"
)

// exampleWords are the French for the other words of the commands' examples.
var exampleWords = []string{"hp-=", "pv-=", " npcs ", " pnj ", "conditions+=stunned", "etats+=etourdi", " weapons", " armes"}

// bothNames gives a French reader the French name, then the English one that the manual uses.
func (c *call) bothNames(title i18n.Text) string {
	if c.lang == i18n.FR && title.FR != title.EN {
		return i18n.Printable(title.FR + ", " + title.EN)
	}
	return i18n.Printable(title.EN)
}

// operands returns what follows a command's name, in the reader's language.
func (c *call) operands(cmd command) string {
	if c.lang != i18n.FR || !strings.Contains(cmd.operands, "|") {
		return i18n.Form(cmd.operands).In(c.lang)
	}
	choices := strings.Split(cmd.operands, "|")
	for i, choice := range choices {
		choices[i] = frenchOperand(cmd.name, choice)
	}
	return i18n.Form(strings.Join(choices, "|")).In(c.lang)
}

// frenchOperand translates a word that follows a command, if it is one of alea's own.
func frenchOperand(command, word string) string {
	if _, isCommand := i18n.FrenchCommand(command + " " + word); isCommand {
		return commandTitle(command + " " + word).FR
	}
	if command == "game end" {
		return game.FrenchPeriod(word)
	}
	return word
}

// example returns one of help's own command lines, in the reader's language.
func (c *call) example(line string) string {
	if c.lang != i18n.FR {
		return line
	}
	words := strings.Fields(line)
	if !slices.Contains(commands, words[0]) {
		return c.frenchRoll(words)
	}
	if words[0] == "help" && len(words) > 1 {
		return commandTitle("help").FR + " " + c.example(strings.Join(words[1:], " "))
	}
	if len(words) > 2 {
		words[2] = frenchOperand(words[0]+" "+words[1], words[2])
	}
	return strings.NewReplacer(exampleWords...).Replace(i18n.Usage(strings.Join(words, " ")).In(i18n.FR))
}

// frenchRoll translates an example of a roll. One that names no pack is in a game of COC.
func (c *call) frenchRoll(words []string) string {
	builtin := engine.Engine{Systems: c.Systems, Packs: pack.Finder{Builtin: c.Packs}, DefaultPack: "coc"}
	target, err := builtin.Route(words, nil)
	if err != nil || target.Action == nil || len(target.Rest) == len(words) {
		return i18n.Usage(strings.Join(words, " ")).In(i18n.FR)
	}
	packs := words[:len(words)-len(target.Rest)-1]
	roll := engine.Example(target.Action, strings.Join(target.Rest, " ")).In(i18n.FR)
	return strings.Join(append(slices.Clip(packs), roll), " ")
}
