package catalogue

import (
	"alea/internal/i18n"
	"alea/internal/pack"
)

// Lengthen returns the id that a shortened name stands for, among own or else among the
// catalogue's entries. It returns nothing for a name that is none, or is that id already.
func (c *Of[T]) Lengthen(p *pack.Pack, text string, own []i18n.Called) (string, error) {
	id, err := i18n.Lengthen(text, own)
	if id == "" && err == nil {
		id, err = c.lengthen(p, text)
	}
	if id == text {
		return "", err
	}
	return id, err
}

func (c *Of[T]) lengthen(p *pack.Pack, text string) (string, error) {
	choices, err := c.choices(p)
	if err != nil {
		return "", err
	}
	all := make([]i18n.Called, len(choices))
	for i, choice := range choices {
		all[i] = i18n.Called{ID: choice.Value.ID, Names: choice.Spellings()}
	}
	return i18n.Lengthen(text, all)
}
