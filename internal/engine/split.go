package engine

import (
	"strings"

	"alea/internal/i18n"
)

func isBlank(c byte) bool { return c == ' ' || c >= '\t' && c <= '\r' }

var unclosed = i18n.Text{EN: "the quote before %q is never closed; add a %c", FR: "le guillemet devant « %s » n'est jamais fermé ; ajoutez un %c"}

// Split cuts a line into words at ASCII white space. A quote counts only at
// the start of a word, and closes at the end of one, so that l'attaque and
// 1d6>3 are plain words.
func Split(line string) ([]string, error) {
	words := make([]string, 0, strings.Count(line, " ")+1)
	for {
		for line != "" && isBlank(line[0]) {
			line = line[1:]
		}
		if line == "" {
			return words, nil
		}
		quote := line[0]
		if quote != '"' && quote != '\'' {
			end := 1
			for end < len(line) && !isBlank(line[end]) {
				end++
			}
			words, line = append(words, line[:end]), line[end:]
			continue
		}
		end := 1
		for end < len(line) && (line[end] != quote || end+1 < len(line) && !isBlank(line[end+1])) {
			end++
		}
		if end >= len(line) {
			return nil, unclosed.With(line[1:], quote)
		}
		words, line = append(words, line[1:end]), line[end+1:]
	}
}
