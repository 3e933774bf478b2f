package args

import (
	"maps"
	"slices"
	"strconv"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Names returns the keys of one of a pack's maps as a flag's choices.
func Names[V any](entries map[string]V, p *pack.Pack) []Choice[string] {
	var choices []Choice[string]
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		name := p.Names[id]
		choices = append(choices, Choice[string]{Value: id, Name: name.Text(id), Also: append([]string{id}, name.Also...)})
	}
	return choices
}

// Scale is a set of named numbers, such as difficulties, in ascending order.
type Scale []Choice[int]

// NewScale names a pack's numbers.
func NewScale(numbers map[string]int, p *pack.Pack) Scale {
	var scale Scale
	for _, name := range Names(numbers, p) {
		scale = append(scale, Choice[int]{Value: numbers[name.Value], Name: name.Name, Also: name.Also})
	}
	slices.SortStableFunc(scale, func(a, b Choice[int]) int { return a.Value - b.Value })
	return scale
}

// Flag declares a number that may be given by its name on the scale.
func (s Scale) Flag(name string, n *int, help i18n.Text) Flag {
	f := Number(name, n, help)
	number := f.Set
	f.Choices, f.Set = ChoiceNames(s), func(text string) error {
		err := number(text)
		if _, notDecimal := strconv.ParseFloat(text, 64); err == nil || notDecimal == nil {
			return err
		}
		choice, hint := Pick(s, text)
		if choice == nil {
			return notLevel.With(text, hint)
		}
		*n = choice.Value
		return nil
	}
	return f
}

// Say returns n with its name, if it has one: "15 (hard)".
func (s Scale) Say(n int) i18n.Phrase {
	if i := slices.IndexFunc(s, func(c Choice[int]) bool { return c.Value == n }); i >= 0 {
		return report.Glossed.With(n, s[i].Name)
	}
	return report.Say(n)
}
