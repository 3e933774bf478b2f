// Package cli is the command line: settings, commands, help and completion.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/render"
	"alea/internal/sheet"
)

// The exit codes.
const (
	ExitResolved   = 0 // whatever the dice said
	ExitFaults     = 1 // a check found some
	ExitBadRequest = 2
)

// errFaults ends a command whose faults are already written.
var errFaults = errors.New("faults were found")

var (
	// commands are the words that cobra handles.
	commands = []string{"batch", "check", "pack", "game", "shell", "completion", "help", "version"}
	// reserved are the other words that no pack, roll or parameter may take.
	reserved = []string{"roll", "lancer", "jet", "table", "aide", "as", "target", "use"}

	helpHelp     = i18n.Text{EN: "show this help", FR: "affiche cette aide"}
	versionHelp  = i18n.Text{EN: "print the version", FR: "affiche la version"}
	packHelp     = i18n.Text{EN: "the pack of a request that names none", FR: "le pack d'une demande qui n'en nomme pas"}
	packPathHelp = i18n.Text{EN: "folders of packs, separated as in PATH", FR: "dossiers de packs, séparés comme dans PATH"}
)

// Streams are where a command reads and writes.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
	Color    bool // Out shows colour
	Width    int  // of Out
	Shown    bool // Out is a terminal
	Watched  bool // Err is a terminal
	// Terminal is In, if that is one.
	Terminal *os.File
}

// Standard returns the process's own streams.
func Standard() Streams {
	s := Streams{In: os.Stdin, Out: color.Output, Err: os.Stderr, Color: !color.NoColor, Width: render.UsualWidth}
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
		s.Width, s.Shown = width, true
	}
	s.Watched = term.IsTerminal(int(os.Stderr.Fd()))
	if term.IsTerminal(int(os.Stdin.Fd())) {
		s.Terminal = os.Stdin
	}
	return s
}

// App is alea, with the systems, packs and cases that it is built from.
type App struct {
	Version string
	Systems []action.System
	Packs   *pack.Library
	Cases   fs.FS
	Manual  fs.FS // its tables describe the keys of the schemas, and it holds the example games
}

// call is one run of the program.
type call struct {
	App
	Streams

	options        engine.Options
	pack, packPath string
	help, version  bool
	flags          []args.Flag        // all those above
	given          []args.Setting     // as typed
	own            func() []args.Flag // those of the command or the action, once it is known

	lang    i18n.Lang
	engine  engine.Engine
	folder  *game.Folder // nil outside a game
	printer *render.Printer
	argv    []string // the command, for an error to name its flags as they were
	asker   *asker   // nil unless someone may be asked
}

// Run runs the command in argv, and returns its exit code.
func (app App) Run(argv []string, streams Streams) int {
	c := app.newCall(streams)
	return c.conclude(c.perform(argv))
}

// perform runs a command, and flushes what it wrote even if it failed.
func (c *call) perform(argv []string) error {
	c.argv = argv
	err := c.run(argv)
	unwritten := c.printer.Flush()
	return cmp.Or(err, unwritten)
}

// conclude reports how a command ended, and returns its exit code.
func (c *call) conclude(err error) int {
	switch {
	case c.asker != nil && c.asker.stopped:
		if err != nil {
			c.warn(err)
		}
		return exitInterrupted
	case err == nil, isClosedPipe(err): // whoever read the output has had enough
		return ExitResolved
	case errors.Is(err, errFaults):
		return ExitFaults
	}
	c.warn(args.AsTyped(err, c.argv, slices.Concat(c.own(), c.flags)))
	return ExitBadRequest
}

func (app App) newCall(streams Streams) *call {
	c := &call{App: app, Streams: streams, own: func() []args.Flag { return nil }}
	c.flags = append(c.options.Flags(),
		engine.Text("pack", "PACK", packHelp, &c.pack),
		engine.Text("pack-path", "FOLDERS", packPathHelp, &c.packPath),
		args.Switch("help", &c.help, helpHelp).Short('h').Also("aide"),
		args.Switch("version", &c.version, versionHelp),
	)
	taken := slices.Concat(commands, reserved)
	for _, flag := range c.flags {
		taken = append(taken, flag.Name)
	}
	c.engine = engine.Engine{Systems: app.Systems, Packs: pack.Finder{Builtin: app.Packs, Reserved: taken}, Commands: commands}
	c.printer = render.NewPrinter(streams.Out, render.Style{Color: streams.Color, Width: streams.Width, Fits: streams.Shown})
	return c
}

// warn writes an error to stderr. If that fails, there is nowhere to say so.
func (c *call) warn(err error) {
	lines := []string{"alea: " + render.ForLog(i18n.Explain(err, c.lang))}
	if c.Watched && c.Shown {
		lines[0] = strings.Join(fitForLog(lines[0], c.Width), "\n")
	}
	var syntax notation.SyntaxError
	if errors.As(err, &syntax) {
		for _, line := range syntax.Excerpt {
			lines = append(lines, render.ForLog(line))
		}
	}
	_, _ = fmt.Fprintln(c.Err, strings.Join(lines, "\n    "))
	for _, fault := range sheet.Further(err) {
		c.warn(fault)
	}
}

// fitForLog breaks a message between words, and leaves none of its lines a command.
func fitForLog(message string, width int) []string {
	lines := render.Fit(message, width)
	for i, line := range lines {
		lines[i] = render.ForLog(line)
	}
	return lines
}

// run routes the arguments before cobra sees them, so that a roll builds no
// command at all.
func (c *call) run(argv []string) error {
	if len(argv) > 0 && strings.HasPrefix(argv[0], cobra.ShellCompRequestCmd) {
		return c.complete(argv)
	}
	c.yieldFlags(argv)
	typed, err := c.readFlags(argv)
	words, isCommand := inEnglish(typed)
	if isCommand && c.isUsersOwn(typed[0], argv) {
		words, isCommand = typed, false
	}
	// A check gives the same verdict whatever the settings of its machine.
	isCheck := isCommand && words[0] == "check" && !c.help
	if err = cmp.Or(err, c.configure(!isCheck)); err != nil {
		return err
	}
	if !isCommand {
		words, isCommand = c.explaining(words)
	}
	switch {
	case c.version:
		return c.printVersion(nil)
	case isCommand:
		return c.execute(words)
	case c.help:
		return c.showHelp(words)
	case len(words) == 0 && c.only("", settingNames...) == nil:
		c.welcome()
		return nil
	}
	return c.roll(words)
}

// readFlags takes the flags that any command may have out of args.
func (c *call) readFlags(argv []string) (words []string, err error) {
	c.given, words, err = args.Extract(argv, c.flags)
	return words, cmp.Or(err, args.Apply(c.given, c.flags))
}

func (c *call) roll(words []string) error {
	target, err := c.engine.Route(words, c.options.Sets)
	if err != nil && len(words) > 0 && isGameCommand(words[0]) {
		return wrongOperands.With(i18n.Join[i18n.Phrase](" ", commandTitle("game"), i18n.Raw(strings.Join(words, " "))))
	} else if err != nil {
		return err
	}
	c.own = target.Flags
	if target.Ruleset != nil {
		c.warnHidden(target.Ruleset.Info)
	}
	if target.Action == nil && c.only("", settingNames...) == nil {
		c.packPage(words[0], target.Ruleset, false)
		return nil
	}
	c.engine.Playing = c.folder != nil
	request, err := c.engine.NewRequest(target, c.options, c.flags)
	if err != nil {
		return err
	}
	if err := c.settleFormat(target.Action.About().Title(), engine.RollFormats); err != nil {
		return err
	}
	bar, around := new(progress), c.table()
	if request.Summary || request.Odds {
		bar = c.newProgress(request.Work())
	} else if !around.Asks() {
		bar = c.newProgress(-1)
	}
	defer bar.clear()
	run := (*engine.Request).Run
	if c.folder != nil {
		run = c.rollInGame
	}
	warn := c.sheetWarner()
	around.Progress, around.Untold = bar.show, c.printer.Untold()
	return run(request, around, func(answer engine.Answer) error {
		bar.clear()
		warn(answer)
		if err := c.printer.Print(answer); err != nil || !request.Ask {
			return err
		}
		return c.printer.Flush() // before the next roll's prompts
	})
}

// sheetWarner writes a character's warnings to stderr, once, where -q or CSV has no room for them.
func (c *call) sheetWarner() func(engine.Answer) {
	var last engine.Who
	return func(answer engine.Answer) {
		who := answer.Head().Who
		if who != last && (c.printer.Quiet || c.printer.Format == engine.AsCSV) {
			for _, warning := range who.Warnings() {
				c.warn(warning)
			}
		}
		last = who
	}
}
