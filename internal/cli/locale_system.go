//go:build windows || darwin

package cli

import "github.com/jeandeaual/go-locale"

// systemLocale returns the language that the user chose in the system's settings.
func systemLocale() string {
	name, _ := locale.GetLocale() // with none, alea speaks English
	return name
}
