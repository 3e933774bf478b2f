package generic

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/yamldoc"
)

var notASpan = i18n.Text{
	EN: "%q is not a total or a range; write 7, 2..5, -3..-1, ..6, 10.. or 11,12, with the lower end first",
	FR: "« %s » n'est ni un total ni une plage ; écrivez 7, 2..5, -3..-1, ..6, 10.. ou 11,12, la borne basse d'abord",
}

// span is the totals from lo to hi, both included.
type span struct{ lo, hi int }

var (
	// printed matches a range as books print it: 2-5, 6- or 10+.
	printed = lazy.Regexp(`^(\d+) *(?:- *(\d*)|(\+))$`)
	typeset = lazy.Value[*strings.Replacer]{Make: func() *strings.Replacer {
		return strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "…", "..", "\u00a0", " ", "\u202f", " ")
	}}
)

// topFaces are how a d10, a d100 and a d1000 show their highest total.
var topFaces = lazy.Value[map[string]int]{Make: func() map[string]int {
	return map[string]int{"0": 10, "00": 100, "000": 1000}
}}

// parseSpans reads a row's key: ranges between commas. An end that is written as top
// stands for the total in topFaces.
func parseSpans(key, top string) (all []span, err error) {
	for text := range strings.SplitSeq(typeset.Get().Replace(key), ",") {
		from, to := ends(strings.TrimSpace(text))
		lo, errLo := end(from, top, math.MinInt)
		hi, errHi := end(to, top, math.MaxInt)
		// 00-05 starts at the top, and goes on from 1.
		wraps := top != "" && from == top && hi > 0 && hi < lo
		switch {
		case errLo != nil, errHi != nil, strings.TrimSpace(text) == "", lo > hi && !wraps:
			return nil, notASpan.With(key)
		case wraps:
			all = append(all, span{1, hi}, span{lo, lo})
		default:
			all = append(all, span{lo, hi})
		}
	}
	return all, nil
}

// ends splits a range. An open end is empty.
func ends(text string) (from, to string) {
	from, to, ranged := strings.Cut(text, "..")
	switch m := printed.Get().FindStringSubmatch(text); {
	case m != nil && m[2] == "" && m[3] == "":
		return "", m[1]
	case m != nil:
		return m[1], m[2]
	case !ranged:
		return text, text
	}
	return strings.TrimSpace(from), strings.TrimSpace(to)
}

func end(text, top string, open int) (int, error) {
	switch text {
	case "":
		return open, nil
	case top:
		return topFaces.Get()[top], nil
	}
	return strconv.Atoi(text)
}

// topFace returns the zeros that stand for 10, 100 or 1000 in these rows, if any do: the
// dice can roll that total and cannot roll 0, and no row holds it otherwise.
func topFace(rows *yamldoc.Node, rolled *listing) string {
	for _, zeros := range []string{"000", "00", "0"} {
		top := span{topFaces.Get()[zeros], topFaces.Get()[zeros]}
		holds := func(e yamldoc.Entry) bool {
			spans, _ := parseSpans(e.Key, "") // a key that cannot be read holds nothing
			return slices.ContainsFunc(spans, func(s span) bool { return s.compare(top.lo) == 0 })
		}
		// A lone 0 is too common a total to mean 10 on anything but a d10.
		otherDie := zeros == "0" && rolled.meets(span{top.hi + 1, math.MaxInt})
		if rolled.meets(top) && !rolled.meets(span{}) && !otherDie && !slices.ContainsFunc(rows.All(), holds) {
			return zeros
		}
	}
	return ""
}

// compare says whether the span lies below a total, holds it, or lies above it.
func (s span) compare(total int) int {
	return cmp.Compare(max(s.lo, min(total, s.hi)), total)
}

// key writes the span as a pack would.
func (s span) key() string {
	if s.lo == s.hi {
		return strconv.Itoa(s.lo)
	}
	text := ".."
	if s.lo > math.MinInt {
		text = strconv.Itoa(s.lo) + text
	}
	if s.hi < math.MaxInt {
		text += strconv.Itoa(s.hi)
	}
	return text
}

// joinLists mends {11,12: x}, which YAML reads as 11 with no value, then 12: x. It
// gives each such key the row that ends its list.
func joinLists(doc *yamldoc.Node, rowsKey string) *yamldoc.Node {
	var joined []yamldoc.Entry
	var next yamldoc.Entry
	for _, e := range slices.Backward(doc.Get(rowsKey).All()) {
		if e.Value.Kind != yamldoc.Empty || e.Line != next.Line {
			next = e
			continue
		}
		e.Value = next.Value
		joined = append(joined, e)
	}
	if joined == nil {
		return doc
	}
	rows := &yamldoc.Node{Place: doc.Get(rowsKey).Place, Kind: yamldoc.Map, Entries: joined}
	mends := &yamldoc.Node{Place: doc.Place, Kind: yamldoc.Map, Entries: []yamldoc.Entry{yamldoc.NewEntry(rowsKey, rows)}}
	return yamldoc.Merge(doc, mends)
}
