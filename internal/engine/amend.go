package engine

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/args"
)

// Words returns the request as a game logs it, without its dice or its output.
// The pack is left out if it is home.
func (r *Request) Words(home *Ruleset) (words []string) {
	if r.Ruleset != nil && r.Ruleset.Ref() != home.Ref() {
		words = append(words, r.Ruleset.Ref())
	}
	words = append(words, r.Action.About().Name)
	if slices.ContainsFunc(r.operands, func(word string) bool { return strings.HasPrefix(word, "-") }) {
		return slices.Concat(words, r.flagWords(), []string{"--"}, r.operands)
	}
	return slices.Concat(words, r.operands, r.flagWords())
}

func (r *Request) flagWords() (words []string) {
	add := func(flag, text string) {
		if strings.HasPrefix(text, "--") {
			words = append(words, "--"+flag+"="+text)
		} else if text != "" {
			words = append(words, "--"+flag, text)
		}
	}
	add("as", strings.Join(r.As, ","))
	add("target", strings.Join(r.Targets, ","))
	flags := slices.Concat(r.form.Flags, r.form.SheetFlags)
	for _, s := range r.settings {
		if args.Find(flags, s.Flag).Value == "" {
			words = append(words, strings.TrimSuffix("--"+s.Flag+"="+s.Text, "=true"))
		} else {
			add(s.Flag, s.Text)
		}
	}
	for _, set := range r.Sets {
		add("set", set)
	}
	add("label", r.Label)
	return words
}

// Amended returns a logged request with other flags. Those in options and in more
// replace its own, or add to them if they may be repeated.
func (s *Session) Amended(logged, more []string, options Options) (*Request, error) {
	s.engine.DefaultPack, s.engine.Untrusted = s.Ref(), false
	old, err := s.engine.Parse(withSets(logged, options.Sets))
	if err != nil {
		return nil, err
	}
	options.As, options.Sets, options.Label = orElse(options.As, old.As), old.Sets, cmp.Or(options.Label, old.Label)
	r, err := s.engine.NewRequest(Target{old.Ruleset, old.Action, more}, options, options.Flags())
	if err != nil {
		return nil, err
	}
	if r.loose == nil {
		r.Targets = orElse(r.Targets, old.Targets)
	}
	flags := slices.Concat(r.form.Flags, r.form.SheetFlags)
	kept := slices.DeleteFunc(old.settings, func(typed args.Setting) bool {
		return slices.ContainsFunc(r.settings, func(o args.Setting) bool { return replaces(o, typed, flags) })
	})
	r.settings, r.operands = append(kept, r.settings...), orElse(r.operands, old.operands)
	return r, nil
}

// withSets lays new values of --set over those in a logged request.
func withSets(logged, added []string) (words []string) {
	settings, rest, _ := args.Extract(logged, []args.Flag{{Name: "set", Value: "TEXT"}}) // alea wrote them
	for _, set := range overSets(sets(settings), added) {
		words = append(words, "--set="+set)
	}
	return append(words, rest...)
}

func orElse(words, otherwise []string) []string {
	if len(words) == 0 {
		return otherwise
	}
	return words
}
