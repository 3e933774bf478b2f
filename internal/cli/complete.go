package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/render"
)

// complete answers a shell's request for completions. The line is half typed,
// so its faults are ignored.
func (c *call) complete(argv []string) error {
	_, _ = c.readFlags(argv[1:max(1, len(argv)-1)])
	_ = c.configure(true)
	if last := len(argv) - 1; last > 1 {
		words, _ := c.explaining(argv[1:last])
		argv = slices.Concat(argv[:1], words, argv[last:])
	}
	return c.execute(argv)
}

// special is what a shell would act on, as bash inserts a completion unquoted.
const special = " !\"#$&'()*;<>?[\\]`{|}~"

// matching keeps the completions that begin with typed, and that are harmless on
// a command line. If none is left, otherwise says what the shell does.
func matching(all []cobra.Completion, typed string, otherwise cobra.ShellCompDirective) ([]cobra.Completion, cobra.ShellCompDirective) {
	all = slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		word, _, _ = strings.Cut(word, "\t") // its description has been through Say
		return !begins(word, typed) || word != render.ForLog(word) || strings.ContainsAny(word, special)
	})
	if len(all) == 0 {
		return nil, otherwise
	}
	return all, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

func suggestFiles([]string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveDefault
}

func begins(word, typed string) bool {
	return strings.HasPrefix(word, i18n.Fold(typed)) || strings.HasPrefix(word, typed)
}

// spelling returns the first of a thing's names that begins with typed. One is
// enough: with two, the shell would stop where they differ.
func spelling(typed, name string, aliases []string) string {
	if i := slices.IndexFunc(aliases, func(alias string) bool { return begins(alias, typed) }); i >= 0 && !begins(name, typed) {
		return aliases[i]
	}
	return name
}

// flagSpelling is spelling for a flag, whose name in the user's language comes first.
func (c *call) flagSpelling(typed string, flag *args.Flag) string {
	return spelling(typed, flag.Title().In(c.lang), append([]string{flag.Name}, flag.Others()...))
}

func (c *call) described(word string, what i18n.Phrase) cobra.Completion {
	return cobra.CompletionWithDesc(i18n.Printable(word), c.printer.Say(what))
}

// pending returns the flag whose value is being typed, and that value so far.
func pending(argv []string, typed string, flags []args.Flag) (*args.Flag, string) {
	if flag, text, attached := args.Match(typed, flags); attached {
		return flag, text
	}
	if len(argv) > 0 {
		if flag, text, attached := args.Match(argv[len(argv)-1], flags); flag != nil && flag.Value != "" && text == "" && !attached {
			return flag, typed
		}
	}
	return nil, typed
}

// suggestFlag completes a flag's name or value, if that is what is typed.
func (c *call) suggestFlag(
	argv []string,
	typed string,
	flags []args.Flag,
	target engine.Target,
) ([]cobra.Completion, cobra.ShellCompDirective, bool) {
	var all []cobra.Completion
	flag, text := pending(argv, typed, flags)
	otherwise := cobra.ShellCompDirectiveNoFileComp
	switch {
	case flag == nil && !strings.HasPrefix(typed, "-"):
		return nil, 0, false
	case flag == nil:
		for _, flag := range flags {
			all = append(all, c.described("--"+c.flagSpelling(strings.TrimLeft(typed, "-"), &flag), flag.Help))
		}
	case flag.Value == "PACK":
		all, otherwise = c.suggestPacks(text), cobra.ShellCompDirectiveDefault
	case strings.HasPrefix(flag.Value, "FOLDER"):
		otherwise = cobra.ShellCompDirectiveFilterDirs
	case flag.Name == "as", flag.Name == "target", flag.Name == "who":
		all, _ = c.suggestCharacters(nil, text)
	case flag.Name == "use":
		all = c.cardOf(c.options.As).Usable
	case flag.Name == "vs-use":
		all = c.cardOf(c.options.Targets).Usable
	case flag.Name == "weapon" && len(c.ownWeapons(text)) > 0:
		all = c.ownWeapons(text)
	case flag.Name == "set" && target.Ruleset != nil:
		return assignments(target.Ruleset.RuleKeys(), text)
	case flag.Name == "sweep":
		return assignments(sweepable(target, text), text)
	case flag.Name == "of" && target.Action != nil:
		all = target.ScalarKeys()
	default:
		all = c.choices(flag)
	}
	all, directive := matching(all, text, otherwise)
	return all, directive, true
}

// assignments completes the NAME= of a value, and leaves the cursor after it.
func assignments(names []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective, bool) {
	var all []cobra.Completion
	for _, name := range names {
		all = append(all, name+"=")
	}
	all, directive := matching(all, typed, cobra.ShellCompDirectiveNoFileComp)
	return all, directive | cobra.ShellCompDirectiveNoSpace, true
}

// sweepable returns an action's numeric flags and the variables in its words. The
// other flags and the rules are many, so they wait for a first letter.
func sweepable(target engine.Target, typed string) []string {
	if target.Action == nil {
		return nil
	}
	var names []string
	for _, flag := range target.Action.Form().Flags {
		if flag.Numeric || typed != "" {
			names = append(names, spelling(typed, flag.Name, flag.Others()))
		}
	}
	for _, name := range notation.Mentioned(strings.Join(target.Rest, " ")) {
		names = append(names, strings.ReplaceAll(name, "-", "_"))
	}
	if target.Ruleset != nil && typed != "" {
		names = append(names, target.Ruleset.RuleKeys()...)
	}
	return names
}

// choices returns a flag's words in the user's language, then in the other.
func (c *call) choices(flag *args.Flag) []cobra.Completion {
	var all []cobra.Completion
	choices := flag.Choices
	if flag.More != nil {
		choices = flag.More()
	}
	for _, lang := range []i18n.Lang{c.lang, i18n.FR, i18n.EN} {
		for _, choice := range choices {
			if word := i18n.Printable(choice.In(lang)); !slices.Contains(all, word) {
				all = append(all, word)
			}
		}
	}
	return all
}

func (c *call) suggestPacks(typed string) []cobra.Completion {
	var all []cobra.Completion
	packs, _ := c.engine.Packs.List()
	for _, info := range packs {
		all = append(all, c.described(spelling(typed, info.Name, info.Aliases), info.Title))
	}
	return all
}

// suggestTargets returns the packs and actions that can follow words.
func (c *call) suggestTargets(words []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var all []cobra.Completion
	var actions []action.Action
	ref, otherwise := c.pack, cobra.ShellCompDirectiveNoFileComp
	switch len(words) {
	case 0:
		all, actions, otherwise = c.suggestPacks(typed), []action.Action{engine.PlainRoll()}, cobra.ShellCompDirectiveDefault
	case 1:
		ref = words[0]
	default:
		return nil, otherwise
	}
	if ruleset, err := c.engine.Open(ref, nil); ref != "" && err == nil {
		actions = append(actions, ruleset.Actions()...)
	}
	for _, a := range actions {
		about := a.About()
		names := append([]string{about.Name}, about.Aliases...)
		if c.lang == i18n.FR && len(names) > 1 {
			names[0], names[1] = names[1], names[0]
		}
		all = append(all, c.described(spelling(typed, names[0], names[1:]), about.Summary))
	}
	return all, otherwise
}

func (c *call) suggestSections(operands []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(operands) == 0 {
		return c.suggestPacks(typed), cobra.ShellCompDirectiveDefault
	}
	ruleset, err := c.engine.Open(operands[0], nil)
	switch {
	case err != nil:
		return nil, cobra.ShellCompDirectiveNoFileComp
	case len(operands) == 1:
		return sections(ruleset), cobra.ShellCompDirectiveNoFileComp
	}
	return c.suggestEntries(ruleset, operands[1], len(operands) == 2), cobra.ShellCompDirectiveNoFileComp
}

// words returns argv without the common flags, and without a last one that
// still waits for its value.
func (c *call) words(argv []string) []string {
	if flag, _ := pending(argv, "", c.flags); flag != nil {
		argv = argv[:len(argv)-1]
	}
	_, words, _ := args.Extract(argv, c.flags)
	return words
}

func (c *call) suggestRoll(_ *cobra.Command, argv []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	words, flags := c.words(argv), c.flags
	target, _ := c.engine.Route(words, nil)
	if target.Action != nil {
		flags = slices.Concat(actionFlags(target.Action), c.commonFlags(target.Action))
	}
	waiting, _ := pending(argv, typed, flags)
	afterAction := target.Action != nil && waiting == nil
	if afterAction && !strings.HasPrefix(typed, "-") {
		var all []cobra.Completion
		for _, operand := range c.operandsLeft(target, flags) {
			all = append(all, c.described(operand.ID, operand.Name))
		}
		if all != nil {
			return matching(all, typed, cobra.ShellCompDirectiveNoFileComp)
		}
	}
	if afterAction && typed == "" {
		typed = "-" // only a flag can come next
	}
	if all, directive, ok := c.suggestFlag(argv, typed, flags, target); ok {
		return all, directive
	}
	all, otherwise := c.suggestTargets(words, typed)
	return matching(all, typed, otherwise)
}

// actionFlags returns an action's own flags, with those that it has in a game.
func actionFlags(a action.Action) []args.Flag {
	form := a.Form()
	return slices.Concat(form.Flags, form.SheetFlags)
}

func (c *call) suggestCommand(cmd command) cobra.CompletionFunc {
	return func(_ *cobra.Command, argv []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		flags := c.flagsOf(cmd)
		if cmd.open {
			flags = append(c.lastFlags(), flags...)
		}
		if all, directive, ok := c.suggestFlag(argv, typed, flags, engine.Target{}); ok {
			return all, directive
		}
		if cmd.suggest == nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		all, otherwise := cmd.suggest(c.words(argv), typed)
		return matching(all, typed, otherwise)
	}
}
