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
	argv    []string // so that an error can name flags as they were typed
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

// say writes a phrase as a line of the output.
func (c *call) say(phrase i18n.Phrase) { c.printer.Line(c.printer.Say(phrase)) }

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

// fitForLog breaks a message between words. Each new line is escaped, since it could now begin like a CI command.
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
	// The settings are read even after a bad flag, so that the fault is told in the user's language.
	settingsErr := c.configure(!isCheck)
	if err := cmp.Or(err, settingsErr); err != nil {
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
	case len(words) == 0 && c.onlySettings():
		c.welcome()
		return nil
	}
	return c.roll(words)
}

// readFlags takes the flags that any command may have out of argv.
// Those before a fault still apply, since one may be --lang.
func (c *call) readFlags(argv []string) (words []string, err error) {
	c.given, words, err = args.Extract(argv, c.flags)
	valueErr := args.Apply(c.given, c.flags)
	return words, cmp.Or(err, valueErr)
}
