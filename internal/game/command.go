package game

import (
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
)

// Command is one of a game's commands, under its English name.
type Command string

// The commands.
const (
	New    Command = "new"
	Add    Command = "add"
	Remove Command = "remove"
	Rename Command = "rename"
	Show   Command = "show"
	Set    Command = "set"
	Start  Command = "start"
	Delay  Command = "delay"
	Rank   Command = "order"
	Next   Command = "next"
	End    Command = "end"
	Amend  Command = "amend"
	Undo   Command = "undo"
	Redo   Command = "redo"
	Note   Command = "note"
	Log    Command = "log"
	Repair Command = "repair"
)

// Commands lists them as help does, with their French names.
var Commands = []struct {
	Command
	French string
}{
	{New, "nouvelle"}, {Add, "ajouter"}, {Remove, "retirer"}, {Rename, "renommer"}, {Show, "montrer"}, {Set, "modifier"},
	{Start, "commencer"}, {Rank, "ordre"}, {Delay, "retarder"},
	{Next, "suivant"}, {End, "fin"}, {Amend, "corriger"}, {Undo, "annuler"}, {Redo, "retablir"},
	{Note, "noter"}, {Log, "journal"}, {Repair, "reparer"},
}

// CommandNames returns the English name of each command.
func CommandNames() []string {
	names := make([]string, len(Commands))
	for i, c := range Commands {
		names[i] = string(c.Command)
	}
	return names
}

// CommandNamed returns the command that a word names, in either language.
func CommandNamed(word string) (command Command, found bool) {
	word = i18n.Fold(word)
	for _, c := range Commands {
		if word == string(c.Command) || word == c.French {
			return c.Command, true
		}
	}
	return "", false
}

var (
	countHelp = i18n.Text{EN: "how many of each", FR: "combien de chaque"}
	nameHelp  = i18n.Text{
		EN: "its name, or one for each copy",
		FR: "son nom, ou un par copie",
	}
)

// Arrival is how many of a model Add brings in, and what they are called.
type Arrival struct {
	Count int
	Names []string
}

// Flags declares those of Add.
func (a *Arrival) Flags() []args.Flag {
	return []args.Flag{
		args.Between("count", &a.Count, 1, args.MostPeople, countHelp).Also("nombre"),
		engine.NamesFlag("name", &a.Names, nameHelp).Also("nom"),
	}
}
