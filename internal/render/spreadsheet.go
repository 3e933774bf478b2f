package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"alea/internal/lazy"
)

const (
	formulaSigns = "=+-@"
	// separators are those at which a spreadsheet may cut, whichever the file was
	// written with. A tab is spelt out, as any control character is.
	separators = ",;|"

	months = `jan(v|vier|uary)?|f[eé][bv](r|rier|ruary)?|mar(s|ch)?|a[pv]r(il)?|ma[iy]|june?|juin|july?|juil(let)?|` +
		`aug(ust)?|ao[uû]t|sep(t|tember|tembre)?|oct(ober|obre)?|nov(ember|embre)?|d[eé]c(ember|embre)?`
)

var (
	// dateLike matches what may open as a date, a time or a number.
	dateLike = lazy.Regexp(`(?i)^([\d\s/.,:%()-]|\de\+?-?\d|[ap]m|` + months + `)+$`)
	// unchanged matches those of them that open as written: a short whole number, or faces.
	unchanged = lazy.Regexp(`^(0|[1-9]\d{0,14}|\d+( -?\d\d?)+)$`)
)

func startsWithSign(text string) bool {
	return text != "" && strings.IndexByte(formulaSigns, text[0]) >= 0
}

// unformula keeps a spreadsheet from running text as a formula.
func unformula(text string) string {
	if startsWithSign(strings.TrimLeftFunc(text, unicode.IsSpace)) {
		return "'" + text
	}
	return text
}

// undated keeps a spreadsheet from opening 1/2 as a date, or 007 as a number.
func undated(text string) string {
	if strings.ContainsAny(text, "0123456789") && dateLike.Get().MatchString(text) && !unchanged.Get().MatchString(text) {
		return "'" + text
	}
	return text
}

// unsplit keeps a formula from starting in mid-cell, where a spreadsheet cuts at
// another separator than the file's own. What it writes is valid in a cell of JSON.
func unsplit(cell string, own rune) string {
	for _, separator := range separators {
		if separator != own && strings.ContainsRune(cell, separator) {
			cell = unsplitAt(cell, separator)
		}
	}
	return cell
}

func unsplitAt(cell string, separator rune) string {
	var out strings.Builder
	for i, piece := range strings.Split(cell, string(separator)) {
		sign := formulaSign(piece)
		switch {
		case i == 0:
			out.WriteString(piece)
		case sign < 0:
			out.WriteString(string(separator) + piece)
		case separator == ',': // JSON needs its commas
			fmt.Fprintf(&out, `,%s\u%04x%s`, piece[:sign], piece[sign], piece[sign+1:])
		default:
			fmt.Fprintf(&out, `\u%04x%s`, separator, piece)
		}
	}
	return out.String()
}

// formulaSign returns the place of the sign that would make a formula of a piece
// of a cell, or -1. After a space only = does, so that a sentence stays readable.
func formulaSign(piece string) int {
	if start := strings.TrimLeft(piece, `" `); strings.HasPrefix(start, "=") {
		return len(piece) - len(start)
	}
	start := strings.TrimLeft(piece, `"`)
	if !startsWithSign(start) {
		return -1
	}
	if _, err := strconv.ParseFloat(strings.TrimRight(piece, "]}"), 64); err == nil {
		return -1
	}
	return len(piece) - len(start)
}
