package args

import (
	"strings"

	"alea/internal/i18n"
)

var emptyText = i18n.Text{
	EN: "it is empty; write something, or leave the flag out",
	FR: "c'est vide ; écrivez quelque chose, ou omettez l'option",
}

// FreeText declares a flag that takes any text but a blank one. It trims the spaces around it.
func FreeText(name string, help i18n.Text, set func(text string)) Flag {
	return Func(name, "TEXT", help, func(text string) error {
		text = strings.TrimSpace(text)
		if text == "" {
			return emptyText.With()
		}
		set(text)
		return nil
	})
}
