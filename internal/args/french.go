package args

import (
	"slices"
	"strings"

	"alea/internal/i18n"
)

// French returns the flag's French name: the glossary's, unless the flag has names of
// its own and that is none of them, as where one English word has two meanings.
func (f *Flag) French() string {
	french, _ := i18n.FrenchFlag(f.Name)
	if len(f.Aliases) == 0 || slices.Contains(f.Aliases, french) {
		return french
	}
	return f.Aliases[0]
}

// Title returns the flag's name in each language.
func (f *Flag) Title() i18n.Text { return i18n.Text{EN: f.Name, FR: f.French()} }

// Others returns every name of the flag but its own, the French one first.
func (f *Flag) Others() []string {
	french, _ := i18n.FrenchFlag(f.Name)
	var others []string
	for _, name := range slices.Concat([]string{f.French()}, f.Aliases, []string{french}) {
		if name != f.Name && !slices.Contains(others, name) {
			others = append(others, name)
		}
	}
	return others
}

// glossaryName returns what the glossary calls the flag, and keeps it for a batch's next line.
func (f *Flag) glossaryName() string {
	if f.glossed == "" {
		f.glossed, _ = i18n.FrenchFlag(f.Name)
	}
	return f.glossed
}

// findInGlossary returns the flag that the glossary calls name in French, or nil.
func findInGlossary(flags []Flag, name string) *Flag {
	for i := range flags {
		if flag := &flags[i]; flag.glossaryName() == name && !flag.yielded {
			return flag
		}
	}
	return nil
}

// longName returns the name in --name or --name=value, as it was typed.
func longName(word string) (name string, isLong bool) {
	long, isLong := strings.CutPrefix(hyphenated(word), "--")
	name, _, _ = strings.Cut(long, "=")
	return name, isLong && name != ""
}

// Yield returns flags without the glossary's names that words use and that own has too.
// So a pack's own --fois stays its own. It calls own only if words use such a name,
// and returns nil if nothing yields.
func Yield(flags []Flag, words []string, own func() []Flag) (yielded []Flag) {
	for _, word := range words {
		name, isLong := longName(word)
		if !isLong {
			continue
		}
		flag := findInGlossary(flags, i18n.Fold(name))
		if flag == nil || i18n.Same(flag.Name, name) || slices.Contains(flag.Aliases, i18n.Fold(name)) || Find(own(), name) == nil {
			continue
		}
		if yielded == nil {
			yielded = slices.Clone(flags)
		}
		Find(yielded, flag.Name).yielded = true
	}
	return yielded
}

// AsTyped has an error call each flag what words call it. In French, it calls
// the rest of flags what their help does.
func AsTyped(err error, words []string, flags []Flag) error { return typedError{err, words, flags} }

type typedError struct {
	error
	words []string
	flags []Flag
}

func (e typedError) Unwrap() error { return e.error }

func (e typedError) In(lang i18n.Lang) string {
	said := func(name string) string { return strings.TrimPrefix(i18n.Usage("--"+name).In(lang), "--") }
	names := map[string]string{}
	for _, flag := range slices.Backward(e.flags) {
		// Where the glossary's name is another flag's own, the message may be about either.
		if named := Find(e.flags, said(flag.Name)); named != nil && named.Name == flag.Name {
			names[said(flag.Name)] = flag.Title().In(lang)
		}
	}
	for _, word := range slices.Backward(e.words) {
		typed, isLong := longName(word)
		if flag := Find(e.flags, typed); isLong && flag != nil {
			names[said(flag.Name)] = typed
		}
	}
	return i18n.RenameFlags(i18n.Explain(e.error, lang), names)
}

// FrenchValue returns the French for a value of the flag, or else the value.
func (f *Flag) FrenchValue(text string) string {
	if f.Details != nil {
		return frenchDetails(text, f.Details())
	}
	choices := f.Choices
	if f.More != nil {
		choices = f.More()
	}
	for _, choice := range choices {
		if choice.EN == text && choice.FR != "" {
			return choice.FR
		}
	}
	return text
}

// frenchDetails translates what follows the colon in NAME:detail,detail=N.
func frenchDetails(text string, flags []Flag) string {
	name, list, detailed := strings.Cut(text, ":")
	if !detailed {
		return text
	}
	details := strings.Split(list, ",")
	for i, detail := range details {
		key, value, valued := strings.Cut(detail, "=")
		if flag := Find(flags, key); flag != nil && valued {
			details[i] = flag.French() + "=" + flag.FrenchValue(value)
		} else if flag != nil {
			details[i] = flag.French()
		}
	}
	return name + ":" + strings.Join(details, ",")
}
