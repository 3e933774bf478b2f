package cli

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
)

var (
	tagline = i18n.Text{
		EN: "alea rolls dice, applies a game's rules, and gives the exact odds.",
		FR: "alea lance les dés, applique les règles d'un jeu et donne les chances exactes.",
	}
	tryFirst = i18n.Text{EN: "Try one of these:", FR: "Pour commencer :"}
	readOn   = i18n.Text{
		EN: "alea --help lists everything. En français : alea --lang fr",
		FR: "alea --help présente tout. In English: alea --lang en",
	}
	moreActions = i18n.Text{EN: "alea %s --help says what each action does.", FR: "alea %s --help décrit chaque action."}

	usageTitle    = i18n.Text{EN: "Usage:", FR: "Utilisation :"}
	examplesTitle = i18n.Text{EN: "Examples:", FR: "Exemples :"}
	packsTitle    = i18n.Text{EN: "Packs:", FR: "Packs :"}
	commandsTitle = i18n.Text{EN: "Commands:", FR: "Commandes :"}
	actionsTitle  = i18n.Text{EN: "Actions:", FR: "Actions :"}
	tablesTitle   = i18n.Text{EN: "Tables:", FR: "Tables :"}
	flagsTitle    = i18n.Text{EN: "Flags:", FR: "Options :"}
	commonTitle   = i18n.Text{EN: "Flags of every roll:", FR: "Options de tout jet :"}
	inGameTitle   = i18n.Text{EN: "Flags in a game:", FR: "Options dans une partie :"}
	flagsWord     = i18n.Text{EN: "[flags]", FR: "[options]"}
	alsoCalled    = i18n.Text{EN: "%s (also %s)", FR: "%s (ou %s)"}

	firstSteps = []struct {
		line string
		what i18n.Text
	}{
		{"2d6+3", i18n.Text{EN: "roll some dice", FR: "lancer des dés"}},
		{"coc test --mod 3 --dc difficile", i18n.Text{EN: "Chroniques Oubliées", FR: "Chroniques Oubliées"}},
		{"lss test --score 4 --die d8 --dc 5", i18n.Text{EN: "Loreval", FR: "Loreval"}},
		{"dark act --occupation --risk", i18n.Text{EN: "Cthulhu Dark", FR: "Cthulhu Dark"}},
		{"coc test --mod 3 --dc 15 --odds", i18n.Text{EN: "the odds of any roll", FR: "les chances d'un jet"}},
		{"coc", i18n.Text{EN: "what a game can do", FR: "les actions d'un jeu"}},
	}
)

const indent = "  "

func (c *call) section(title i18n.Text, rows [][2]string) {
	if len(rows) > 0 {
		c.heading(title)
		c.printer.Columns(indent, rows)
	}
}

func (c *call) heading(title i18n.Text) {
	c.printer.Line("")
	c.printer.Line(c.printer.Stress(c.printer.Say(title), report.Plain))
}

// lines writes a section of command lines, which are never wrapped.
func (c *call) lines(title i18n.Text, prefix string, lines ...string) {
	if len(lines) > 0 {
		c.heading(title)
	}
	for _, line := range lines {
		c.printer.Verbatim(indent + i18n.Printable(strings.Join(strings.Fields("alea "+prefix+" "+line), " ")))
	}
}

func (c *call) firstSteps(title i18n.Text) {
	var rows [][2]string
	for _, step := range firstSteps {
		rows = append(rows, [2]string{"alea " + c.example(step.line), c.printer.Say(step.what)})
	}
	c.section(title, rows)
}

func (c *call) welcome() {
	c.say(tagline)
	c.firstSteps(tryFirst)
	c.printer.Line("")
	c.say(readOn)
}

// showHelp explains whatever words name.
func (c *call) showHelp(words []string) error {
	if len(words) == 0 {
		c.rootPage()
		return nil
	}
	words, isExplain := c.explaining(words)
	for _, cmd := range c.commands() {
		if i18n.Same(cmd.name, strings.Join(words, " ")) && (cmd.name != explainName || isExplain) {
			c.commandPage(cmd)
			return nil
		}
	}
	target, err := c.engine.Route(words, c.options.Sets)
	switch {
	case err != nil:
		return err
	case target.Action == nil:
		c.packPage(words[0], target.Ruleset, true)
	case len(words)-len(target.Rest) == 2:
		c.actionPage(words[0], target)
	default:
		c.actionPage("", target)
	}
	return nil
}

func (c *call) rootPage() {
	c.say(tagline)
	flags := c.printer.Say(flagsWord)
	c.lines(usageTitle, "", "EXPRESSION "+flags, "PACK ACTION "+flags, c.printer.Say(i18n.Form("COMMAND")))
	c.firstSteps(examplesTitle)
	var rows [][2]string
	packs, _ := c.engine.Packs.List() // pack list reports the faults
	for _, info := range packs {
		rows = append(rows, [2]string{i18n.Printable(info.Name), c.printer.Say(info.Title)})
	}
	c.section(packsTitle, rows)
	c.section(commandsTitle, append(c.actionRows(engine.PlainRoll()), c.commandRows("")...))
	c.section(commonTitle, c.flagRows(c.flags))
}

// commandRows lists the commands whose names follow prefix by one word.
func (c *call) commandRows(prefix string) [][2]string {
	var rows [][2]string
	for _, cmd := range c.commands() {
		if name, ok := strings.CutPrefix(cmd.name, prefix); ok && !strings.Contains(name, " ") {
			rows = append(rows, [2]string{c.bothNames(commandTitle(cmd.name)), c.printer.Say(cmd.summary)})
		}
	}
	return rows
}

func (c *call) commandPage(cmd command) {
	c.say(cmd.summary)
	c.lines(usageTitle, c.printer.Say(i18n.Usage(cmd.name)), c.operands(cmd))
	var examples []string
	for _, line := range cmd.examples {
		examples = append(examples, c.example(line))
	}
	c.lines(examplesTitle, "", examples...)
	c.section(commandsTitle, c.commandRows(cmd.name+" "))
	c.section(flagsTitle, c.flagRows(c.flagsOf(cmd)))
}

func (c *call) actionRows(actions ...action.Action) [][2]string {
	rows := make([][2]string, len(actions))
	for i, a := range actions {
		rows[i] = [2]string{c.bothNames(a.About().Title()), c.printer.Say(a.About().Summary)}
	}
	return rows
}

// packPage fits one screen: a large pack's actions are only named, unless the
// page was asked for as help.
func (c *call) packPage(ref string, ruleset *engine.Ruleset, asHelp bool) {
	const mostDescribed, mostExamples = 10, 5
	c.say(ruleset.Title)
	c.lines(usageTitle, ref, "ACTION "+c.printer.Say(flagsWord), "ACTION "+c.printer.Say(i18n.Usage("--help")))
	var names, examples []string
	for _, a := range ruleset.Actions() {
		names = append(names, c.printer.Say(a.About().Title()))
		if len(examples) < mostExamples {
			examples = append(examples, engine.Example(a, a.About().Examples[0]).In(c.lang))
		}
	}
	rows, brief := c.actionRows(ruleset.Actions()...), !asHelp && len(names) > mostDescribed
	if brief {
		rows = nil
		for _, line := range render.Wrap(strings.Join(names, ", "), c.Width-len(indent)) {
			rows = append(rows, [2]string{line})
		}
	}
	c.section(actionsTitle, rows)
	c.lines(examplesTitle, ref, examples...)
	if brief {
		c.printer.Line("")
		c.say(moreActions.With(ref))
	}
}

func (c *call) actionPage(ref string, target engine.Target) {
	a, about := target.Action, target.Action.About()
	c.say(about.Summary)
	c.lines(usageTitle, ref+" "+about.Title().In(c.lang), c.printer.Say(about.Operand)+" "+c.printer.Say(flagsWord))
	var examples []string
	for _, example := range about.Examples {
		examples = append(examples, engine.Example(a, example).In(c.lang))
	}
	c.lines(examplesTitle, ref, examples...)
	var operands [][2]string
	for _, operand := range about.Operands {
		operands = append(operands, [2]string{i18n.Printable(operand.ID), c.printer.Say(operand.Name)})
	}
	c.section(tablesTitle, operands)
	c.section(flagsTitle, c.flagRows(a.Form().Flags))
	c.section(inGameTitle, c.flagRows(a.Form().SheetFlags))
	c.section(commonTitle, c.flagRows(c.commonFlags(a)))
}

// commonFlags returns the flags of every roll that a can use.
func (c *call) commonFlags(a action.Action) []args.Flag {
	return slices.DeleteFunc(slices.Clone(c.flags), func(f args.Flag) bool {
		return f.Name == "version" || f.Name == "advise" && a.About().Advice == nil && !a.About().Bidding
	})
}

func (c *call) flagRows(flags []args.Flag) [][2]string {
	rows := make([][2]string, len(flags))
	for i, flag := range flags {
		title := flag.Title()
		name := "    --" + title.In(c.lang) + " " + c.printer.Say(i18n.Form(flag.Value))
		if flag.Letter != 0 {
			name = "-" + string(flag.Letter) + "," + name[3:]
		}
		help := flag.Explained()
		if c.lang == i18n.FR && title.FR != title.EN {
			help = alsoCalled.With(help, "--"+title.EN)
		}
		rows[i] = [2]string{strings.TrimRight(name, " "), c.printer.Say(help)}
	}
	return rows
}
