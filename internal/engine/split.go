package engine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
)

// CurlyQuotes are those that a word processor puts at the start of a quotation.
const CurlyQuotes = "“„‘«"

// closingQuotes returns those that may close a quote, or none for any other character.
func closingQuotes(opener rune) string {
	switch opener {
	case '"', '\'':
		return string(opener)
	case '“':
		return `”"`
	case '„':
		return "“”"
	case '‘':
		return "’'"
	case '«':
		return "»"
	}
	return ""
}

var unclosed = i18n.Text{
	EN: "the quote before %q is never closed; add a %c",
	FR: "le guillemet devant « %s » n'est jamais fermé ; ajoutez un %c",
}

func isBlank(r rune) bool { return r == ' ' || r >= '\t' && r <= '\r' }

// Split cuts a line into words at white space. A quote counts only at the start
// of a word, and closes at the end of one, so that l'attaque and 1d6>3 are plain
// words. Curly quotes and no-break spaces stand for plain ones, except where they
// are part of someone's text.
func Split(line string) ([]string, error) {
	if !strings.ContainsFunc(line, func(r rune) bool { return r == '"' || r == '\'' || r > unicode.MaxASCII }) {
		return strings.Fields(line), nil
	}
	s := splitter{words: make([]string, 0, strings.Count(line, " ")+1)}
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" {
			return s.words, nil
		}
		word, rest, quoted := s.cutQuoted(line)
		if !quoted {
			if line[0] == '"' || line[0] == '\'' {
				return nil, unclosed.With(line[1:], line[0])
			}
			word, rest = s.cutPlain(line)
			s.inComment = strings.Contains(word, "#") || s.inComment && !args.LooksLikeFlag(word)
		}
		s.words, line = append(s.words, word), rest
	}
}

type splitter struct {
	words     []string
	inComment bool   // after a # and before the next flag
	unpaired  []rune // quotes that nothing further on closes, so that none is sought twice
}

func (s *splitter) cutQuoted(line string) (word, rest string, ok bool) {
	opener, start := utf8.DecodeRuneInString(line)
	closers, curly := closingQuotes(opener), opener > unicode.MaxASCII
	if closers == "" || curly && s.inComment || slices.Contains(s.unpaired, opener) {
		return "", "", false
	}
	for i, r := range line[start:] {
		if !strings.ContainsRune(closers, r) {
			continue
		}
		word, rest = line[start:start+i], line[start+i+utf8.RuneLen(r):]
		if !endsWord(rest) {
			continue
		}
		if opener == '«' { // French sets a space inside each
			word = strings.TrimSpace(word)
		}
		return word, rest, true
	}
	s.unpaired = append(s.unpaired, opener)
	return "", "", false
}

func (s *splitter) cutPlain(line string) (word, rest string) {
	rest = fromSpace(line)
	if !endsWord(rest) && s.isText(strings.TrimSuffix(line, rest)) {
		for !endsWord(rest) {
			rest = fromSpace(strings.TrimLeftFunc(rest, unicode.IsSpace))
		}
	}
	return line[:len(line)-len(rest)], rest
}

// fromSpace returns text from its first space of any kind, or nothing.
func fromSpace(text string) string {
	for i, r := range text {
		if printable := r > ' ' && r <= '~'; !printable && unicode.IsSpace(r) {
			return text[i:]
		}
	}
	return ""
}

// isText reports whether the word that starts so keeps its no-break spaces: a
// comment, a flag's value, or dice, which read them on their own.
func (s *splitter) isText(start string) bool {
	if args.LooksLikeFlag(start) {
		return strings.Contains(start, "=")
	}
	last := len(s.words) - 1
	isValue := last >= 0 && args.LooksLikeFlag(s.words[last])
	return s.inComment || isValue || start[0] == '#' || notation.Resembles(start)
}

// endsWord reports whether a word of any kind stops where rest begins.
func endsWord(rest string) bool {
	if rest == "" || rest[0] == ' ' {
		return true
	}
	next := strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsSpace(r) && !isBlank(r) })
	if next == "" || isBlank(rune(next[0])) {
		return true
	}
	return len(next) < len(rest) && args.LooksLikeFlag(next)
}
