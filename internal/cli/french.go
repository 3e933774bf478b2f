package cli

import (
	"cmp"
	"regexp"
	"slices"
	"sync"

	"alea/internal/game"
	"alea/internal/i18n"
)

// A glossary is a list, since a map would be built at every start.
type (
	glossary []pair
	pair     struct{ fr, en string }
)

// The French for the words that belong to no pack.
var (
	frenchCommands   = glossary{{"partie", "game"}, {"aide", "help"}, {"expliquer", "explain"}}
	frenchCatalogues = glossary{
		{"armes", "weapons"}, {"armures", "armours"}, {"etats", "conditions"}, {"vehicules", "vehicles"}, {"pieges", "traps"}, {"profils", "profiles"},
		{"voies", "paths"}, {"capacites", "abilities"}, {"domaines", "domains"}, {"metiers", "occupations"}, {"methodes", "methods"},
	}
	placeholders = glossary{
		{"COMMANDE", "COMMAND"}, {"OPTIONS", "FLAGS"}, {"DOSSIER", "FOLDER"}, {"DOSSIERS", "FOLDERS"}, {"FICHIER", "FILE"}, {"CHEMIN", "PATH"},
		{"NOM", "NAME"}, {"NOMS", "NAMES"}, {"CLÉ", "KEY"}, {"CLÉS", "KEYS"}, {"VALEUR", "VALUE"}, {"TEXTE", "TEXT"}, {"DÉ", "DIE"}, {"DÉS", "DICE"},
		{"LISTE", "LIST"}, {"CARAC", "STAT"}, {"ÉTAT", "STATE"}, {"LANGUE", "LANG"}, {"PLAGE", "RANGE"}, {"QUAND", "WHEN"}, {"MODE", "HOW"},
		{"LUMIÈRE", "LIGHT"}, {"ÉPOQUE", "ERA"}, {"ÉCART", "BAND"}, {"SIGNE", "SIGN"}, {"CAMP", "SIDE"}, {"MISE", "BID"}, {"SEUILS", "ROWS"},
		{"ANCIEN", "OLD"}, {"NOUVEAU", "NEW"}, {"PROPRIÉTAIRE", "OWNER"},
	}
)

// english returns a word folded, and in English if the glossary has it.
func (g glossary) english(word string) string {
	word = i18n.Fold(word)
	if i := slices.IndexFunc(g, func(t pair) bool { return t.fr == word }); i >= 0 {
		return g[i].en
	}
	return word
}

// french returns the French for an English word, or nothing.
func (g glossary) french(word string) string {
	if i := slices.IndexFunc(g, func(t pair) bool { return t.en == word }); i >= 0 {
		return g[i].fr
	}
	return ""
}

// inEnglish spells the command that words begin with as the code does, and reports
// whether there is one.
func inEnglish(words []string) ([]string, bool) {
	if len(words) == 0 || !slices.Contains(commands, frenchCommands.english(words[0])) {
		return words, false
	}
	words = slices.Clone(words)
	if words[0] = frenchCommands.english(words[0]); words[0] == "help" {
		topic, _ := inEnglish(words[1:])
		return append(words[:1], topic...), true
	}
	if words[0] == "game" && len(words) > 1 {
		command, _ := game.CommandNamed(words[1])
		words[1] = cmp.Or(string(command), words[1])
	}
	return words, true
}

func isGameCommand(word string) bool {
	_, found := game.CommandNamed(word)
	return found
}

func frenchGameCommands() (words glossary) {
	for _, c := range game.Commands {
		words = append(words, pair{c.French, string(c.Command)})
	}
	return words
}

var capitals = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]+`) })

// placeholders puts the capitalised words of a usage line in the reader's language.
func (c *call) placeholders(usage string) string {
	if c.lang != i18n.FR {
		return usage
	}
	return capitals().ReplaceAllStringFunc(usage, func(word string) string { return cmp.Or(placeholders.french(word), word) })
}
