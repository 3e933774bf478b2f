package steps

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
)

var (
	inline = lazy.Regexp(`\[\[(.+?\]?)\]\]`)

	otherDice = i18n.Text{
		EN: "%q and %q must have the same expressions between [[ ]]; make them alike",
		FR: "« %s » et « %s » doivent avoir les mêmes expressions entre [[ ]] ; accordez-les",
	}
)

// Phrase is a text with expressions between double square brackets, as in [[2d6]] wolves.
type Phrase struct {
	Exprs   []*notation.Expr
	written []string
}

func placesIn(text string) (all []string) {
	if !strings.Contains(text, "[[") {
		return nil
	}
	for _, match := range inline.Get().FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

// ParsePhrase reads a text's expressions. Any translation must have the same, in any order.
func ParsePhrase(scope *notation.Scope, text string, translations ...string) (Phrase, error) {
	p := Phrase{written: placesIn(text)}
	for _, other := range translations {
		if !slices.Equal(slices.Sorted(slices.Values(p.written)), slices.Sorted(slices.Values(placesIn(other)))) {
			return Phrase{}, otherDice.With(text, other)
		}
	}
	for _, written := range p.written {
		e, err := scope.Formula(written)
		if err != nil {
			return Phrase{}, err
		}
		p.Exprs = append(p.Exprs, e)
	}
	return p, nil
}

// withTimes words each rule that is a length of time, as in [[@rest.takes]].
func (c *Compiler) withTimes(text i18n.Text) i18n.Text {
	for _, written := range placesIn(text.EN) {
		key, isName := strings.CutPrefix(strings.TrimSpace(written), "@")
		if !isName || !strings.Contains(key, ".") {
			continue
		}
		words, _ := c.Words() // without them, it is refused as an unknown name
		system, timed := words.(Fighting)
		if !timed {
			break
		}
		if time, isTime := system.Time(key); isTime {
			place := "[[" + written + "]]"
			text = i18n.Text{EN: strings.ReplaceAll(text.EN, place, time.EN), FR: strings.ReplaceAll(text.FR, place, time.FR)}
		}
	}
	return text
}

// Roll rolls each expression once.
func (p *Phrase) Roll(frame *notation.Frame, why *dice.Purpose) (sums []dice.Sum) {
	for _, e := range p.Exprs {
		sums = append(sums, frame.Total(e, why))
	}
	return sums
}

// Fill puts what was rolled in the text, or in a translation.
func (p *Phrase) Fill(text string, sums []dice.Sum) string {
	if sums == nil {
		return text
	}
	left := slices.Clone(p.written)
	return inline.Get().ReplaceAllStringFunc(text, func(match string) string {
		i := slices.Index(left, match[2:len(match)-2])
		left[i] = ""
		return strconv.Itoa(sums[i].Value)
	})
}

// Say is Fill in both languages.
func (p *Phrase) Say(text i18n.Text, sums []dice.Sum) i18n.Text {
	return i18n.Text{EN: p.Fill(text.EN, sums), FR: p.Fill(text.FR, sums)}
}

// Working words a rolled expression, with its value unless it is plain to see.
func Working(sum dice.Sum) string {
	value := strconv.Itoa(sum.Value)
	if sum.Shown == value || sum.Shown == "" {
		return value
	}
	if endsInItsValue(sum) {
		return strings.TrimSuffix(sum.Shown, "["+value+"]") + " = " + value
	}
	return sum.Shown + " = " + value
}

func endsInItsValue(sum dice.Sum) bool {
	return strings.Count(sum.Shown, "[") == 1 && sum.Dice == 0 && strings.HasSuffix(sum.Shown, "["+strconv.Itoa(sum.Value)+"]")
}

func isLoneName(sum dice.Sum) bool { return endsInItsValue(sum) && strings.HasPrefix(sum.Shown, "@") }
