package notation

import (
	"strconv"
	"strings"
	"unicode"

	"alea/internal/i18n"
)

// scanner is a place in the text. After the first fault it reads as if at the
// end, so the grammar unwinds without checking at every step.
type scanner struct {
	text []rune
	pos  int
	err  error
}

const end rune = -1

// peek returns the next character in its plain, lower-case form.
func (s *scanner) peek() rune { return s.at(s.pos) }

func (s *scanner) at(pos int) rune {
	if s.err != nil || pos >= len(s.text) {
		return end
	}
	switch r := s.text[pos]; r {
	case '−', '–':
		return '-'
	case '×':
		return '*'
	case '÷':
		return '/'
	default:
		return unicode.ToLower(r)
	}
}

func (s *scanner) skipSpace() {
	for unicode.IsSpace(s.peek()) {
		s.pos++
	}
}

// next is peek past any space.
func (s *scanner) next() rune {
	s.skipSpace()
	return s.peek()
}

func (s *scanner) sees(word string) bool {
	pos := s.pos
	for _, r := range word {
		if s.at(pos) != r {
			return false
		}
		pos++
	}
	return true
}

func (s *scanner) accept(word string) bool {
	if !s.sees(word) {
		return false
	}
	s.pos += len([]rune(word))
	return true
}

func (s *scanner) expect(closer rune) {
	s.skipSpace()
	if !s.accept(string(closer)) {
		s.fail(s.pos, wantCloser.With(closer))
	}
}

func (s *scanner) while(match func(rune) bool) string {
	start := s.pos
	for s.peek() != end && match(s.peek()) {
		s.pos++
	}
	return string(s.text[start:s.pos])
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isName(r rune) bool {
	return r == '_' || isDigit(r) || unicode.IsLetter(r) || unicode.Is(unicode.Mn, r)
}

// digits reads a whole number, if one is next.
func (s *scanner) digits() (int, bool) {
	start := s.pos
	text := s.while(isDigit)
	if text == "" {
		return 0, false
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		s.fail(start, overflow.With())
	}
	if s.peek() == '.' && isDigit(s.at(s.pos+1)) {
		s.fail(s.pos, decimal.With())
	}
	return n, true
}

// face reads a number that stands for a face, with its sign.
func (s *scanner) face(missing i18n.Phrase) int {
	start := s.pos
	negative := s.accept("-")
	n, ok := s.digits()
	switch {
	case !ok:
		s.fail(s.pos, missing)
	case n > maxFace:
		s.fail(start, hugeFace.With(maxFace))
	case negative:
		return -n
	}
	return n
}

// comparator reads one, if one is next.
func (s *scanner) comparator() string {
	for _, c := range [][2]string{
		{">=", ">="}, {"≥", ">="}, {"<=", "<="}, {"≤", "<="}, {">", ">"}, {"<", "<"}, {"==", "="}, {"=", "="},
	} {
		if s.accept(c[0]) {
			return c[1]
		}
	}
	return ""
}

// fail keeps the first fault, with a caret under its place.
func (s *scanner) fail(pos int, why i18n.Phrase) {
	if s.err != nil {
		return
	}
	const context = 32
	before := i18n.Printable(string(s.text[max(0, pos-context):pos]))
	after := i18n.Printable(string(s.text[pos:min(len(s.text), pos+context)]))
	if pos > context {
		before = "…" + before
	}
	if pos+context < len(s.text) {
		after += "…"
	}
	s.err = SyntaxError{
		Message: atColumn.With(pos+1, why),
		Excerpt: []string{before + after, strings.Repeat(" ", len([]rune(before))) + "^"},
	}
}

// SyntaxError is a fault at one place in an expression.
type SyntaxError struct {
	i18n.Message
	Excerpt []string // the text around the place, then a caret under it
}
