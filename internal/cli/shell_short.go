package cli

import (
	"slices"
	"strings"

	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// lengthen returns the command or the action that a line's first word begins, in a game.
// The names of the reader's language come first. Any other word is left as it is.
func (c *call) lengthen(word string) (string, error) {
	if _, isCommand := inEnglish([]string{word}); c.folder == nil || isCommand || isGameCommand(word) || word == "alea" {
		return word, nil
	}
	if _, err := c.engine.Route([]string{word}, nil); err == nil {
		return word, nil
	}
	g, err := c.openGame()
	if err != nil {
		return word, nil //nolint:nilerr // running the line will report it
	}
	var all []i18n.Text
	for _, command := range game.Commands {
		all = append(all, i18n.Text{EN: string(command.Command), FR: command.French})
	}
	for _, a := range g.Pack.Actions() {
		about := a.About()
		all = append(all, i18n.Text{EN: about.Name, FR: append(slices.Clip(about.Aliases), about.Name)[0]})
	}
	for _, lang := range []i18n.Lang{c.lang, i18n.EN, i18n.FR} {
		switch names := beginning(word, all, lang); {
		case len(names) == 1:
			return names[0], nil
		case len(names) > 1:
			return word, i18n.Ambiguous(word, names)
		}
	}
	return word, nil
}

// beginning returns the names that begin with word. One that begins all the others stands alone.
func beginning(word string, all []i18n.Text, lang i18n.Lang) (names []string) {
	for _, name := range all {
		if word != "" && strings.HasPrefix(name.In(lang), i18n.Fold(word)) {
			names = append(names, name.In(lang))
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) > 1 && strings.HasPrefix(names[len(names)-1], names[0]+"-") {
		return names[:1]
	}
	return names
}

// whoseTurn is what the prompt adds while a fight runs.
func (c *call) whoseTurn() string {
	session, err := c.look()
	if err != nil || !session.Fighting() {
		return ""
	}
	id := session.Party.Game().Text(sheet.Turn)
	if !session.Party.Has(id) {
		return ""
	}
	actor, _ := session.Party.Get(id) // a broken sheet still has its file's name
	return " · " + actor.Name
}
