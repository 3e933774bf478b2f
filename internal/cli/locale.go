package cli

import (
	"cmp"
	"os"
)

// chosenLocale returns the first that is set of the lang setting, the locale's variables and the system's language.
func (c *call) chosenLocale() string {
	if set := cmp.Or(c.options.Lang, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); set != "" {
		return set
	}
	return systemLocale()
}
