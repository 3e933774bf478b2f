// Package args declares a request's flags, and binds the words typed to them.
package args

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
)

// Largest bounds a numeric flag, so that no sum of them overflows.
const Largest = 1_000_000

var (
	notNumber = i18n.Text{EN: "%q is not a whole number from %d to %d", FR: "« %s » n'est pas un entier de %d à %d"}
	notLevel  = i18n.Text{
		EN: "%q is neither a whole number nor a known name; %s",
		FR: "« %s » n'est ni un entier ni un nom connu ; %s",
	}
	withDefault = i18n.Text{EN: "%s (default %s)", FR: "%s (par défaut : %s)"}
)

// Flag is one named input of an action or a command. A list of them serves one goroutine.
type Flag struct {
	Name    string
	Letter  rune
	Aliases []string
	Help    i18n.Text
	Value   string // what help calls its value; empty for a switch
	Default i18n.Text
	// Choices are the words that it takes, for help and completion.
	Choices []i18n.Text
	// More gives further words for completion, which may take a file to read.
	More    func() []i18n.Text
	Repeats bool
	Numeric bool // it can be swept
	Set     func(text string) error

	// Details returns the flags that follow a colon in its value; nil if none do.
	Details func() []Flag

	// Kept points at whether a game keeps what the flag stands for; nil if never.
	Kept *bool

	// Clear forgets whatever Set keeps outside the input; nil if nothing.
	Clear func()

	glossed string // the glossary's name for it, once that has been looked up
	yielded bool   // that name is another flag's
}

// Explained returns the flag's help, with its choices and its default.
func (f Flag) Explained() i18n.Phrase {
	var help i18n.Phrase = f.Help
	if f.Choices != nil {
		help = report.Owned.With(help, i18n.Join(", ", f.Choices...))
	}
	if f.Default.EN != "" {
		help = withDefault.With(help, f.Default)
	}
	return help
}

// Short gives the flag a one-letter form.
func (f Flag) Short(letter rune) Flag {
	f.Letter = letter
	return f
}

// Also gives the flag names besides the French one of the glossary, i18n/flags.txt.
func (f Flag) Also(aliases ...string) Flag {
	f.Aliases = aliases
	return f
}

// Repeated lets the flag be given more than once.
func (f Flag) Repeated() Flag {
	f.Repeats = true
	return f
}

// KeptIf refuses the flag in a recorded roll, whenever kept holds.
func (f Flag) KeptIf(kept *bool) Flag {
	f.Kept = kept
	return f
}

// Noting records in given that the flag was set.
func (f Flag) Noting(given *bool) Flag { return f.Then(func() { *given = true }) }

// Then calls done each time that the flag has been set.
func (f Flag) Then(done func()) Flag {
	set := f.Set
	f.Set = func(text string) error {
		defer done()
		return set(text)
	}
	return f
}

// Switch declares a flag that is on or off.
func Switch(name string, on *bool, help i18n.Text) Flag {
	return Toggle(name, help, func(to bool) { *on = to })
}

// Toggle is Switch for a flag that does more than set one value.
func Toggle(name string, help i18n.Text, set func(on bool)) Flag {
	return Flag{Name: name, Help: help, Set: func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return report.NotAllowed.With(text, i18n.Hint(text, []string{"true", "false"}))
		}
		set(on)
		return nil
	}}
}

// Func declares a flag that reads its own value.
func Func(name, value string, help i18n.Text, set func(text string) error) Flag {
	return Flag{Name: name, Value: value, Help: help, Set: set}
}

// RangeError refuses a value that is well written, but past what the rules allow. Any other
// that a flag refuses counts as mistyped.
type RangeError struct{ i18n.Message }

// ParseNumber reads a decimal number from lo to hi, so that 010 is ten.
func ParseNumber(text string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(text), "−", "-"), "–", "-"))
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, i18n.MistypedError{Message: notNumber.With(text, lo, hi)}
	}
	if err != nil || n < lo || n > hi {
		return 0, RangeError{notNumber.With(text, lo, hi)}
	}
	return n, nil
}

// Between declares a number from lo to hi. What n holds is its default.
func Between(name string, n *int, lo, hi int, help i18n.Text) Flag {
	f := Flag{Name: name, Value: "N", Help: help, Numeric: true, Set: func(text string) (err error) {
		*n, err = ParseNumber(text, lo, hi)
		return err
	}}
	if *n != 0 {
		f.Default = report.Literal(strconv.Itoa(*n)).Name
	}
	return f
}

// Number declares a number of either sign.
func Number(name string, n *int, help i18n.Text) Flag {
	return Between(name, n, -Largest, Largest, help)
}

// Numbers declares a number that may be given several times.
func Numbers(name string, help i18n.Text, add func(int)) Flag {
	return Flag{Name: name, Value: "N", Help: help, Numeric: true, Repeats: true, Set: func(text string) error {
		n, err := ParseNumber(text, -Largest, Largest)
		add(n)
		return err
	}}
}

// Several lets a flag that sets one value be repeated, and keeps each value once.
func Several[T comparable](declare func(value *T) Flag, values *[]T) Flag {
	return Each(declare, func(value T) {
		if !slices.Contains(*values, value) {
			*values = append(*values, value)
		}
	})
}

// Each lets a flag that sets one value be repeated, and hands on every value.
func Each[T any](declare func(value *T) Flag, add func(T)) Flag {
	var value T
	f := declare(&value).Repeated()
	set := f.Set
	f.Default, f.Set = i18n.Text{}, func(text string) error {
		err := set(text)
		add(value)
		return err
	}
	return f
}

// Count declares a number that is not negative.
func Count(name string, n *int, help i18n.Text) Flag { return Between(name, n, 0, Largest, help) }
