package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	packSummary = i18n.Text{
		EN: "List, show, start, lint and compare rule packs",
		FR: "Liste, affiche, crée, vérifie et compare les packs de règles",
	}
	listSummary = i18n.Text{EN: "List the built-in packs and yours", FR: "Liste les packs intégrés et les vôtres"}
	showSummary = i18n.Text{
		EN: "Print a pack, merged with all that it extends",
		FR: "Affiche un pack, fusionné avec tout ce qu'il étend",
	}
	completionSummary = i18n.Text{EN: "Print the completion script for a shell", FR: "Affiche le script de complétion d'un shell"}
	helpSummary       = i18n.Text{EN: "Explain a command, a pack or an action", FR: "Explique une commande, un pack ou une action"}
	versionSummary    = i18n.Text{EN: "Print the version", FR: "Affiche la version"}

	notForCommand  = i18n.Text{EN: "alea %s does not take --%s; remove it", FR: "alea %s ne prend pas --%s ; retirez cette option"}
	unknownCommand = i18n.Text{EN: "alea %s has no %q; %s", FR: "alea %s n'a pas de « %s » ; %s"}
	wrongOperands  = i18n.Text{EN: "write it as: alea %s", FR: "écrivez plutôt : alea %s"}

	packCommands = []string{"list", "show", "new", "lint", "diff", "schema"}
	shells       = []string{"bash", "zsh", "fish", "powershell"}
)

// many is no limit on the operands.
const many = 1 << 30

// command is a command that is not a roll.
type command struct {
	name        string // with its parent's before it
	operands    string
	least, most int
	summary     i18n.Text
	flags       []string // which of the common ones it takes, besides the settings
	own         []args.Flag
	formats     []engine.Format // the usual one first; text and JSON if nil
	examples    []string
	run         func(operands []string) error
	suggest     suggester
	open        bool // any other flag is one of its operands
}

type suggester func(operands []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective)

func (c *call) commands() []command {
	return append(c.gameCommands(), []command{
		c.explainCommand(),
		c.shellCommand(),
		c.batchCommand(),
		c.checkCommand(),
		{
			name: "pack", operands: strings.Join(packCommands, "|"), most: many, summary: packSummary, run: c.group("pack", packCommands),
			examples: []string{"pack list", "pack show coc"},
		},
		{name: "pack list", summary: listSummary, run: c.packList, examples: []string{"pack list", "pack list --format json"}},
		{
			name:     "pack show",
			operands: "[PACK [SECTION [NAME | KEY=VALUE...]]]",
			most:     many,
			summary:  showSummary,
			flags:    []string{"set"},
			run:      c.packShow,
			suggest:  c.suggestSections,
			examples: []string{
				"pack show lss",
				"pack show coc weapons",
				"pack show coc weapons epee",
				"pack show coc creatures nc=3",
				"pack show coc test --set test.critical_margin=8",
			},
		},
		c.newPackCommand(),
		c.lintCommand(),
		c.diffCommand(),
		c.schemaCommand(),
		{
			name: "completion", operands: strings.Join(shells, "|"), least: 1, most: 1, summary: completionSummary,
			run: c.completionScript, examples: []string{"completion bash", "completion fish"},
			suggest: suggestOne(shells),
		},
		{
			name: "help", operands: "[COMMAND | PACK [ACTION]]", most: many, summary: helpSummary, run: c.showHelp,
			examples: []string{"help coc test", "help check"}, suggest: c.suggestTargets,
		},
		{name: "version", summary: versionSummary, run: c.printVersion, examples: []string{"version"}},
	}...)
}

// Usage is what the reference says of a command.
type Usage struct {
	Name, Operands string
	Summary        i18n.Text
	Own            []args.Flag
	Common         []string // the flags of every roll that it takes, besides the settings
	Formats        []engine.Format
	Examples       []string
}

// Usages returns the flags of every roll, and the commands that are not rolls.
func (app App) Usages() (common []args.Flag, usages []Usage) {
	c := app.newCall(Streams{})
	for _, cmd := range c.commands() {
		usages = append(usages, Usage{cmd.name, cmd.operands, cmd.summary, cmd.own, cmd.flags, cmd.writes(), cmd.examples})
	}
	return c.flags, usages
}

// tree builds the cobra commands. Their flags are bound by package args, so
// that faults are told in the user's language.
func (c *call) tree() *cobra.Command {
	root := &cobra.Command{
		Use: "alea", Args: cobra.ArbitraryArgs, DisableFlagParsing: true, SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true}, ValidArgsFunction: c.suggestRoll,
	}
	root.SetOut(c.Out)
	root.SetErr(io.Discard)
	parents := map[string]*cobra.Command{"": root}
	for _, cmd := range c.commands() {
		parent, name, nested := strings.Cut(cmd.name, " ")
		if !nested {
			parent, name = "", parent
		}
		parents[cmd.name] = &cobra.Command{
			Use: name, Short: cmd.summary.In(c.lang), Args: cobra.ArbitraryArgs, DisableFlagParsing: true,
			RunE:              func(_ *cobra.Command, words []string) error { return c.runCommand(cmd, words) },
			ValidArgsFunction: c.suggestCommand(cmd),
		}
		parents[parent].AddCommand(parents[cmd.name])
	}
	root.SetHelpCommand(parents["help"])
	return root
}

// group runs a command that only holds others.
func (c *call) group(name string, members []string) func([]string) error {
	return func(operands []string) error {
		if len(operands) > 0 {
			titles := make([]i18n.Text, len(members))
			for i, member := range members {
				titles[i] = commandTitle(name + " " + member)
			}
			return unknownCommand.With(name, operands[0], i18n.HintAmong(operands[0], titles))
		}
		return c.showHelp([]string{name})
	}
}

func (c *call) execute(words []string) error {
	root := c.tree()
	root.SetArgs(words)
	return root.Execute()
}

func (c *call) runCommand(cmd command, words []string) error {
	if c.help {
		c.commandPage(cmd)
		return nil
	}
	c.own = func() []args.Flag { return cmd.own }
	settings, words, err := args.Extract(words, cmd.own)
	if err != nil {
		return err
	}
	operands := words
	if !cmd.open {
		if operands, err = args.Operands(words, nil, c.flagsOf(cmd)); err != nil {
			return err
		}
	}
	if err := args.Apply(settings, cmd.own); err != nil {
		return err
	}
	if flag := c.strayFlag(cmd.flags); flag != "" {
		return notForCommand.With(cmd.name, flag)
	}
	if err := c.settleFormat(i18n.Usage(cmd.name), cmd.writes()); err != nil {
		return err
	}
	if len(operands) < cmd.least || len(operands) > cmd.most {
		return wrongOperands.With(strings.TrimSpace(cmd.name + " " + c.operands(cmd)))
	}
	return cmd.run(operands)
}

func (c *call) flagsOf(cmd command) []args.Flag {
	common := slices.DeleteFunc(slices.Clone(c.flags), func(f args.Flag) bool {
		return !slices.Contains(cmd.flags, f.Name) && !slices.Contains(settingNames, f.Name) && f.Name != "help"
	})
	args.Find(common, "format").Choices = report.Literals(cmd.writes())
	return slices.Concat(cmd.own, common)
}

func (cmd command) writes() []engine.Format {
	if cmd.formats == nil {
		return []engine.Format{engine.AsText, engine.AsJSON}
	}
	return cmd.formats
}

// strayFlag returns the first common flag given that is neither a setting nor allowed, or "".
func (c *call) strayFlag(allowed []string) string {
	for _, setting := range c.given {
		if !slices.Contains(settingNames, setting.Flag) && !slices.Contains(allowed, setting.Flag) {
			return setting.Flag
		}
	}
	return ""
}

// onlySettings reports whether every common flag given is a setting.
func (c *call) onlySettings() bool { return c.strayFlag(nil) == "" }

// operandAt returns an optional operand, or "" if it was left out.
func operandAt(operands []string, i int) string {
	if i < len(operands) {
		return operands[i]
	}
	return ""
}

func (c *call) completionScript(operands []string) error {
	root := c.tree()
	switch shell := i18n.Fold(operands[0]); shell {
	case "bash":
		return root.GenBashCompletionV2(c.Out, true)
	case "zsh":
		return root.GenZshCompletion(c.Out)
	case "fish":
		return root.GenFishCompletion(c.Out, true)
	case "powershell":
		return root.GenPowerShellCompletionWithDesc(c.Out)
	default:
		return unknownCommand.With("completion", operands[0], i18n.Hint(shell, shells))
	}
}
