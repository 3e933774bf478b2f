package engine

import (
	"strings"

	"alea/internal/i18n"
)

const blanks = " \t\n\r\v\f"

var unclosed = i18n.Text{EN: "the quote before %q is never closed; add a %c", FR: "le guillemet devant « %s » n'est jamais fermé ; ajoutez un %c"}

// Split cuts a line into words at ASCII white space. A quote counts only at
// the start of a word, and closes at the end of one, so that l'attaque and
// 1d6>3 are plain words.
func Split(line string) ([]string, error) {
	var words []string
	for {
		if line = strings.TrimLeft(line, blanks); line == "" {
			return words, nil
		}
		quote := line[0]
		if quote != '"' && quote != '\'' {
			end := strings.IndexAny(line+" ", blanks)
			words, line = append(words, line[:end]), line[end:]
			continue
		}
		end := 1
		for end < len(line) && (line[end] != quote || end+1 < len(line) && !strings.ContainsRune(blanks, rune(line[end+1]))) {
			end++
		}
		if end >= len(line) {
			return nil, unclosed.With(line[1:], quote)
		}
		words, line = append(words, line[1:end]), line[end+1:]
	}
}
