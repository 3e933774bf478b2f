package generic

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"alea/internal/i18n"
)

var notASpan = i18n.Text{
	EN: "%q is not a total or a range; write 7, 2..5, -3..-1, ..6 or 10.., with the lower end first",
	FR: "« %s » n'est ni un total ni une plage ; écrivez 7, 2..5, -3..-1, ..6 ou 10.., la borne basse d'abord",
}

// span is the totals from lo to hi, both included.
type span struct{ lo, hi int }

// printed matches a range as books print it: 2-5, 6- or 10+.
var printed = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+) *(?:- *(\d*)|(\+))$`) })

func parseSpan(text string) (span, error) {
	plain := strings.NewReplacer("−", "-", "–", "-", "…", "..").Replace(strings.TrimSpace(text))
	from, to, ranged := strings.Cut(plain, "..")
	switch m := printed().FindStringSubmatch(plain); {
	case m != nil && m[2] == "" && m[3] == "":
		from, to = "", m[1]
	case m != nil:
		from, to = m[1], m[2]
	case !ranged:
		to = from
	}
	lo, errLo := end(from, math.MinInt)
	hi, errHi := end(to, math.MaxInt)
	if errLo != nil || errHi != nil || lo > hi || plain == "" {
		return span{}, notASpan.With(text)
	}
	return span{lo, hi}, nil
}

func end(text string, open int) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return open, nil
	}
	return strconv.Atoi(text)
}

// compare says whether the span lies below a total, holds it, or lies above it.
func (s span) compare(total int) int {
	return cmp.Compare(max(s.lo, min(total, s.hi)), total)
}
