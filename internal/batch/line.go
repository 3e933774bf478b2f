package batch

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
)

var (
	tooLong = i18n.Text{
		EN: "the line is longer than 64 KiB; write one request a line",
		FR: "la ligne dépasse 64 Kio ; écrivez une demande par ligne",
	}
	notUTF8 = i18n.Text{
		EN: "the line is not UTF-8; save the file as UTF-8",
		FR: "la ligne n'est pas en UTF-8 ; enregistrez le fichier en UTF-8",
	}
	bareStop = i18n.Text{
		EN: "a carriage return stands within the line; end lines with LF or CRLF",
		FR: "un retour chariot figure dans la ligne ; terminez les lignes par LF ou CRLF",
	}
)

// parse returns the words of a line, or none if it asks nothing.
func parse(line string) (tag render.Tag, words []string, err error) {
	line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
	// Files joined end to end keep their byte-order marks.
	switch text := strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); {
	case len(line) > MaxLine:
		err = tooLong.With()
	case strings.Contains(text, "\r"):
		err = bareStop.With()
	case text == "" || text[0] == '#':
	case !utf8.ValidString(text), strings.IndexByte(text, 0) >= 0: // UTF-16 with no mark
		err = notUTF8.With()
	case isJSON(text):
		words, err = readJSON(text, &tag)
		err = engine.BadJSON.Wrap(err)
	default:
		words, err = engine.Split(text)
	}
	return tag, words, engine.BadLine.Wrap(err)
}

// isJSON tells JSON from dice that open with a bracket, such as {1d6,1d8}kh1.
func isJSON(line string) bool {
	inside := strings.TrimLeftFunc(line, func(r rune) bool { return r == '{' || r == '[' || unicode.IsSpace(r) })
	if len(inside) == len(line) {
		return false
	}
	bareKey := strings.HasPrefix(strings.TrimLeftFunc(inside, unicode.IsLetter), ":")
	return inside == "" || bareKey || strings.IndexAny(inside, `"'}]”`+engine.CurlyQuotes) == 0
}
