//go:build !windows && !darwin

package cli

// systemLocale is empty where the locale's variables are all that there is to read.
func systemLocale() string { return "" }
