package cli

import (
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// lengthen returns the command or the action that a line's first word begins, in a game.
// Those of a turn come first, and so do the names of the reader's language. Any other word is left as it is.
func (c *call) lengthen(word string) (string, error) {
	_, isCommand := inEnglish([]string{word})
	if c.folder == nil || isCommand || isGameCommand(word) || word == "alea" {
		return word, nil
	}
	if _, err := c.engine.Route([]string{word}, nil); err == nil {
		return word, nil
	}
	session, err := c.look()
	if err != nil {
		return word, nil //nolint:nilerr // running the line will report it
	}
	ofATurn, all := commandsIn(session)
	all = append(all, commandTitle("explain"))
	for _, lang := range []i18n.Lang{c.lang, i18n.EN, i18n.FR} {
		names := beginning(word, ofATurn, lang)
		if names == nil {
			names = beginning(word, all, lang)
		}
		if len(names) > 1 {
			return word, i18n.Ambiguous(word, names)
		}
		if names != nil {
			return names[0], nil
		}
	}
	return word, nil
}

// commandsIn names a game's commands and actions. While a fight runs, some are those of a turn.
func commandsIn(session *engine.Session) (ofATurn, all []i18n.Text) {
	add := func(name i18n.Text, inTurn bool) {
		all = append(all, name)
		if inTurn && session.Fighting() {
			ofATurn = append(ofATurn, name)
		}
	}
	for _, c := range game.Commands {
		add(i18n.Text{EN: string(c.Command), FR: c.French}, c.Command == game.Next || c.Command == game.Delay || c.Command == game.Rank)
	}
	for _, a := range session.Actions() {
		about := a.About()
		add(about.Title(), about.InTurn != nil)
	}
	return ofATurn, all
}

// beginning returns the names that begin with word.
func beginning(word string, all []i18n.Text, lang i18n.Lang) (names []string) {
	for _, name := range all {
		if word != "" && strings.HasPrefix(name.In(lang), i18n.Fold(word)) {
			names = append(names, name.In(lang))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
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
