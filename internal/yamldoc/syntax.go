package yamldoc

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"alea/internal/i18n"
)

var (
	notYAML   = i18n.Text{EN: "not valid YAML: %s", FR: "YAML invalide : %s"}
	hardSpace = i18n.Text{
		EN: "a no-break space stands in the indent or after the key; type an ordinary space",
		FR: "une espace insécable figure dans l'indentation ou après la clé ; tapez une espace ordinaire",
	}
	notUTF8 = i18n.Text{
		EN: "the text is not UTF-8; save the file as UTF-8",
		FR: "le texte n'est pas en UTF-8 ; enregistrez le fichier en UTF-8",
	}
	tabbed = i18n.Text{
		EN: "a tab indents this line or the next; indent with spaces",
		FR: "une tabulation indente cette ligne ou la suivante ; indentez avec des espaces",
	}
	fenced  = i18n.Text{EN: "``` is a Markdown fence; remove those lines", FR: "``` est une balise Markdown ; retirez ces lignes"}
	oddSign = i18n.Text{
		EN: "a value starts with a sign that YAML reserves, such as @, % or *; put it in quotes",
		FR: "une valeur commence par un signe réservé, comme @, % ou * ; mettez-la entre guillemets",
	}
	extraColon = i18n.Text{
		EN: "a colon is out of place; quote text that holds one, or check this line's indent and the \": \" of the key above",
		FR: "un deux-points est mal placé ; mettez entre guillemets un texte qui en contient, ou vérifiez l'indentation et le « : » de la clé précédente",
	}
	noColon = i18n.Text{
		EN: "a key needs a colon and a space after it, as in key: value",
		FR: "une clé doit être suivie d'un deux-points et d'une espace, comme dans clé: valeur",
	}
	misaligned = i18n.Text{
		EN: "from here on, a line is out of step with its neighbours, or text follows a closing quote or bracket; align the keys of one level",
		FR: "à partir d'ici, une ligne est décalée de ses voisines, ou du texte suit un guillemet ou un crochet fermant ; alignez les clés d'un même niveau",
	}
	openList = i18n.Text{
		EN: "a list lacks a comma or its closing ]; add it",
		FR: "il manque à une liste une virgule ou son ] fermant ; ajoutez ce signe",
	}
	openMap = i18n.Text{
		EN: "a { lacks a comma or its closing }; add it",
		FR: "il manque après { une virgule ou le } fermant ; ajoutez ce signe",
	}
	openQuote = i18n.Text{EN: "a quote is never closed; close it", FR: "un guillemet n'est jamais fermé ; fermez-le"}
	noContent = i18n.Text{
		EN: "a value is missing; look for a spare comma or bracket, or one left open",
		FR: "il manque une valeur ; cherchez une virgule ou un crochet en trop, ou resté ouvert",
	}
	badEscape = i18n.Text{
		EN: `\ is special between double quotes; use single quotes, or / in a path`,
		FR: `\ est spécial entre guillemets doubles ; utilisez des guillemets simples, ou / dans un chemin`,
	}
	otherSyntax = i18n.Text{
		EN: "check the indent, and quote text that holds punctuation (%s)",
		FR: "vérifiez l'indentation, et mettez entre guillemets un texte ponctué (en anglais : %s)",
	}
)

// complaints rewords the library's, which come only as English text.
var complaints = []struct {
	holds  string
	advice *i18n.Text
	shift  int // its parser counts lines from 0, and its scanner from 1
}{
	{"UTF-", &notUTF8, 0},
	{"invalid Unicode character", &notUTF8, 0},
	{"control characters", &notUTF8, 0},
	{"tab character", &tabbed, 0},
	{"cannot start any token", &oddSign, 0},
	{"alphabetic or numeric", &oddSign, 0},
	{"unknown anchor", &oddSign, 0},
	{"mapping values", &extraColon, 0},
	{"expected ':'", &noColon, 0},
	{"end of stream", &openQuote, 0},
	{"escape", &badEscape, 0},
	{"hexdecimal", &badEscape, 0},
	{"expected key", &misaligned, 1},
	{"'-' indicator", &misaligned, 1},
	{"',' or ']'", &openList, 1},
	{"',' or '}'", &openMap, 1},
	{"node content", &noContent, 1},
}

func syntaxFault(start Place, data []byte, err error) error {
	why, line := strings.TrimPrefix(err.Error(), "yaml: "), 0
	if head, rest, ok := strings.Cut(why, ": "); ok && strings.HasPrefix(head, "line ") {
		line, _ = strconv.Atoi(head[len("line "):])
		why = rest
	}
	var advice i18n.Phrase = otherSyntax.With(why)
	for _, c := range complaints {
		if strings.Contains(why, c.holds) {
			advice, line = *c.advice, line+c.shift
			break
		}
	}
	// The library has one complaint for these and for a reserved sign.
	if lines := strings.Split(string(data), "\n"); strings.Contains(why, "any token") && line <= len(lines) {
		line = max(line, 1)
		if text := strings.TrimLeft(lines[line-1], " \ufeff"); strings.HasPrefix(text, "\t") {
			advice = tabbed
		} else if strings.HasPrefix(text, "```") {
			advice = fenced
		}
	}
	return start.down(line).Fault(notYAML.With(advice))
}

// hardSpaceLine returns the first line, or 0, where a no-break space stands for
// one that YAML needs. It looks right, so any other message would mislead.
func hardSpaceLine(data []byte) int {
	if !bytes.Contains(data, []byte("\u00a0")) {
		return 0
	}
	at := regexp.MustCompile(`(?m)^[ -]*([^\s:#"']+ ?: *)?\x{a0}`).FindIndex(data)
	if at == nil {
		return 0
	}
	return bytes.Count(data[:at[0]], []byte("\n")) + 1
}
