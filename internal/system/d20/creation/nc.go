package creation

import (
	"math"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/lazy"
)

// NC is a creature's level (COC p. 292). Halves and quarters are exact in it.
type NC float64

var (
	badNC = i18n.Text{
		EN: "%q is not an NC; write a number such as 3, 1/2 or 2.5",
		FR: "« %s » n'est pas un NC ; écrivez un nombre comme 3, 1/2 ou 2.5",
	}
	ncPattern = lazy.Regexp(`^(\d{1,4}(?:\.\d{1,4})?)(?:/([1-9]\d?))?$`)
)

// UnmarshalText reads a number or a fraction.
func (n *NC) UnmarshalText(text []byte) error {
	m := ncPattern.Get().FindStringSubmatch(strings.NewReplacer("½", "1/2", ",", ".").Replace(string(text)))
	if m == nil {
		return badNC.With(string(text))
	}
	value, _ := strconv.ParseFloat(m[1], 64) // the pattern has checked both
	over, _ := strconv.Atoi(m[2])
	*n = NC(value / float64(max(over, 1)))
	return nil
}

// Times returns a multiple of the NC, rounded up.
func (n NC) Times(count int) int {
	const slack = 1e-8 // a tenth is not exact, and must not round a whole number up
	return int(math.Ceil(float64(n)*float64(count) - slack))
}

func (n NC) String() string {
	return strconv.FormatFloat(math.Round(float64(n)*1000)/1000, 'f', -1, 64)
}

// In writes the NC with the language's decimal mark.
func (n NC) In(lang i18n.Lang) string {
	return i18n.Text{EN: n.String(), FR: strings.Replace(n.String(), ".", ",", 1)}.In(lang)
}
