package cli

import (
	"cmp"
	"regexp"
	"slices"

	"alea/internal/i18n"
)

// The French for the words that belong to no pack, folded.
var (
	frenchCommands     = map[string]string{"partie": "game", "aide": "help"}
	frenchGameCommands = map[string]string{
		"nouvelle": "new", "ajouter": "add", "retirer": "remove", "montrer": "show", "modifier": "set", "ordre": "order",
		"suivant": "next", "fin": "end", "corriger": "amend", "annuler": "undo", "retablir": "redo", "journal": "log",
	}
	frenchCatalogues = map[string]string{
		"armes": "weapons", "armures": "armours", "etats": "conditions", "vehicules": "vehicles", "pieges": "traps", "profils": "profiles",
		"voies": "paths", "capacites": "abilities", "domaines": "domains", "metiers": "occupations", "methodes": "methods",
	}
	placeholders = map[string]string{
		"COMMAND": "COMMANDE", "FLAGS": "OPTIONS", "FOLDER": "DOSSIER", "FOLDERS": "DOSSIERS", "FILE": "FICHIER", "PATH": "CHEMIN",
		"NAME": "NOM", "NAMES": "NOMS", "KEY": "CLÉ", "KEYS": "CLÉS", "VALUE": "VALEUR", "TEXT": "TEXTE", "DIE": "DÉ", "DICE": "DÉS",
		"LIST": "LISTE", "STAT": "CARAC", "STATE": "ÉTAT", "LANG": "LANGUE", "RANGE": "PLAGE", "WHEN": "QUAND", "HOW": "MODE",
		"LIGHT": "LUMIÈRE", "ERA": "ÉPOQUE", "BAND": "ÉCART", "SIGN": "SIGNE", "SIDE": "CAMP", "BID": "MISE", "ROWS": "SEUILS",
	}
)

// english returns a word folded, and in English if the glossary has it.
func english(glossary map[string]string, word string) string {
	word = i18n.Fold(word)
	return cmp.Or(glossary[word], word)
}

// french returns the French for an English word, or nothing.
func french(glossary map[string]string, word string) string {
	for fr, en := range glossary {
		if en == word {
			return fr
		}
	}
	return ""
}

// inEnglish spells the command that words begin with as the code does.
func inEnglish(words []string) []string {
	if len(words) == 0 || !slices.Contains(commands, english(frenchCommands, words[0])) {
		return words
	}
	words = slices.Clone(words)
	if words[0] = english(frenchCommands, words[0]); words[0] == "help" {
		return append(words[:1], inEnglish(words[1:])...)
	}
	if words[0] == "game" && len(words) > 1 && isGameCommand(words[1]) {
		words[1] = english(frenchGameCommands, words[1])
	}
	return words
}

func isGameCommand(word string) bool {
	return slices.Contains(gameCommands, english(frenchGameCommands, word))
}

// placeholders puts the capitalised words of a usage line in the reader's language.
func (c *call) placeholders(usage string) string {
	if c.lang != i18n.FR {
		return usage
	}
	return regexp.MustCompile(`[A-Z]+`).ReplaceAllStringFunc(usage, func(word string) string { return cmp.Or(placeholders[word], word) })
}
