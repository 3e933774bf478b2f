package engine

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
)

// Flags returns every flag of the target's action, if it has one.
func (t Target) Flags() []args.Flag {
	if t.Action == nil {
		return nil
	}
	form := t.Action.Form()
	return slices.Concat(form.Flags, form.SheetFlags)
}

// Example returns one of an action's examples, from the action's name on.
func Example(a action.Action, example string) i18n.Phrase { return exampleOf{a, example} }

type exampleOf struct {
	action action.Action
	words  string
}

func (e exampleOf) In(lang i18n.Lang) string {
	words := strings.Fields(e.words)
	if lang == i18n.FR {
		target := Target{Action: e.action, Rest: words}
		flags := append(target.Flags(), new(Options).Flags()...)
		words = inFrench(words, flags, func(flag *args.Flag, text string) string { return target.frenchValue(flag, text, flags) })
	}
	return strings.Join(append([]string{e.action.About().Title().In(lang)}, words...), " ")
}

// FrenchWords is Words as a French GM would type them.
func (r *Request) FrenchWords(home *Ruleset) []string {
	words := r.Words(home)
	at := 0
	if r.Ruleset != nil && r.Ruleset.Ref() != home.Ref() {
		at++
	}
	words[at] = r.Action.About().Title().FR
	flags := slices.Concat(r.form.Flags, r.form.SheetFlags, new(Options).Flags())
	asTyped := func(_ *args.Flag, text string) string { return text }
	return append(words[:at+1], inFrench(words[at+1:], flags, asTyped)...)
}

// inFrench returns words with their flags in French, and their values as value gives them.
func inFrench(words []string, flags []args.Flag, value func(*args.Flag, string) string) []string {
	words = slices.Clone(words)
	for i := 0; i < len(words) && words[i] != "--"; i++ {
		flag, text, attached := args.Match(words[i], flags)
		if flag == nil {
			continue
		}
		if strings.HasPrefix(words[i], "--") && args.Find(flags, flag.French()) == flag {
			words[i] = "--" + flag.French()
			if attached {
				words[i] += "=" + text
			}
		}
		if flag.Value != "" && text == "" && !attached && i+1 < len(words) {
			i++
			words[i] = value(flag, words[i])
		}
	}
	return words
}

func (t Target) frenchValue(flag *args.Flag, text string, flags []args.Flag) string {
	switch flag.Name {
	case "of":
		_, t.Rest, _ = args.Extract(t.Rest, new(Options).Flags()) // the words are alea's own
		for _, key := range t.keys() {
			if key.Name == text {
				return typedTitle(key).FR
			}
		}
	case "sweep":
		name, values, _ := strings.Cut(text, "=")
		if swept := args.Find(flags, name); swept != nil && values != "" {
			return swept.French() + "=" + values
		}
	}
	return flag.FrenchValue(text)
}

// extract takes the common flags out of words, but for the French names that the action has too.
func (e *Engine) extract(words []string, common []args.Flag) (settings []args.Setting, rest []string, err error) {
	if e.memory.lacksCommon(words) {
		return nil, words, nil
	}
	settings, rest, err = args.Extract(words, common)
	if settings == nil && err == nil {
		return nil, rest, nil
	}
	yielded := args.Yield(common, words, func() []args.Flag {
		if e.allows(settings) != nil {
			return nil
		}
		target, _ := e.Route(rest, nil) // the caller's own routing reports any fault
		return target.Flags()
	})
	if yielded == nil {
		return settings, rest, err
	}
	return args.Extract(words, yielded)
}

// AsTyped has an error about a request call each flag what its words do.
func (e *Engine) AsTyped(err error, words []string) error {
	common := new(Options).Flags()
	_, rest, _ := args.Extract(words, common) // err tells of any fault
	target, _ := e.Route(rest, nil)
	return args.AsTyped(err, words, append(target.Flags(), common...))
}

// ActionTitle returns the name in each language of one of the pack's actions.
func (r *Ruleset) ActionTitle(name string) i18n.Text {
	if a := r.find(name); a != nil {
		return a.About().Title()
	}
	return i18n.Text{EN: name, FR: name}
}
