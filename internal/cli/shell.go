package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/peterh/liner"
	"github.com/spf13/cobra"
	"golang.org/x/text/runes"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
)

var (
	shellSummary = i18n.Text{EN: "The same commands at a prompt, with history and completion", FR: "Les mêmes commandes à une invite, avec historique et complétion"}
	shellWelcome = i18n.Text{
		EN: "Type commands without \"alea\". Tab completes, help explains, Ctrl-D leaves.",
		FR: "Tapez les commandes sans « alea ». Tab complète, help explique, Ctrl-D quitte.",
	}
	inShell = i18n.Text{EN: "this is already the shell; type a command", FR: "vous êtes déjà dans le shell ; tapez une commande"}

	farewells = []string{"exit", "quit", "quitter"}
)

func (c *call) shellCommand() command {
	return command{
		name: "shell", summary: shellSummary, formats: engine.RollFormats, examples: []string{"shell", "shell --pack lss --lang fr"},
		run: func([]string) error {
			if c.Shown && c.Hidden != nil {
				return c.prompt()
			}
			return c.script()
		},
	}
}

// withSettings puts the shell's own flags before a line's, unless it has them too.
func (c *call) withSettings(words []string) (args []string) {
	own := c.newCall(Streams{})
	_, _ = own.readFlags(words) // running the line will report any fault
	for _, setting := range c.given {
		if !own.typed(setting.Flag) {
			args = append(args, "--"+setting.Flag+"="+setting.Text)
		}
	}
	return append(args, words...)
}

// expand lets a line begin with alea, and a game's commands go without "game".
func (c *call) expand(words []string) []string {
	if len(words) > 0 && words[0] == "alea" {
		words = words[1:]
	}
	if len(words) == 2 && words[0] == "help" {
		return append([]string{"help"}, c.expand(words[1:])...)
	}
	if len(words) > 0 && slices.Contains(gameCommands, i18n.Fold(words[0])) {
		if _, err := c.engine.Route(words[:1], nil); err != nil {
			return append([]string{"game", i18n.Fold(words[0])}, words[1:]...)
		}
	}
	return words
}

// obey runs one line, and reports whether to read another.
func (c *call) obey(line string, run func(args []string)) bool {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	words, err := engine.Split(line)
	switch words = c.expand(words); {
	case strings.HasPrefix(line, "#"):
	case err != nil:
		c.warn(err)
	case len(words) == 0:
	case slices.Contains(farewells, i18n.Fold(line)):
		return false
	case i18n.Same(words[0], "shell") && !slices.Contains(words, "--help"):
		c.warn(inShell.With())
	default:
		run(c.withSettings(words))
	}
	return true
}

// byLine gives one line for each read, so that --ask takes only its own answers.
type byLine struct{ *bufio.Reader }

func (r byLine) Read(into []byte) (n int, err error) {
	for n < len(into) && (n == 0 || into[n-1] != '\n') {
		if into[n], err = r.ReadByte(); err != nil {
			break
		}
		n++
	}
	return n, err
}

// script reads commands from a pipe or a file.
func (c *call) script() error {
	streams := c.Streams
	in := byLine{bufio.NewReader(c.In)}
	for streams.In = in; ; {
		line, err := in.ReadString('\n')
		if !c.obey(line, func(args []string) { c.Run(args, streams) }) || errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// prompt runs each line as a process of its own, so that Ctrl-C stops that alone.
func (c *call) prompt() error {
	c.printer.Line(c.printer.Say(shellWelcome))
	program, err := os.Executable()
	cooked, modeErr := liner.TerminalMode()
	if err := cmp.Or(err, modeErr, c.printer.Flush()); err != nil {
		return err
	}
	editor := liner.NewLiner()
	defer func() { _ = editor.Close() }() // the terminal can only be left as it is
	raw, _ := liner.TerminalMode()        // it has just been read
	editor.SetCtrlCAborts(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(c.completeLine)
	keep := recall(editor)
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // unlike Ignore, this is not inherited
	run := func(args []string) {
		child := exec.Command(program, args...)
		child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
		if err := errors.Join(cooked.ApplyMode(), child.Run(), raw.ApplyMode()); err != nil && !errors.As(err, new(*exec.ExitError)) {
			c.warn(err)
		} else if state := child.ProcessState; !state.Exited() || state.ExitCode() == exitInterrupted {
			c.startAfresh()
		}
	}
	for name := c.promptName(); ; {
		line, err := editor.Prompt(name + "> ")
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			continue
		case errors.Is(err, io.EOF):
			c.printer.Line("")
			return nil
		case err != nil:
			return err
		}
		if keep(line); !c.obey(line, run) {
			return nil
		}
	}
}

// startAfresh ends the line, and any colour, in which Ctrl-C cut a command short.
func (c *call) startAfresh() {
	if c.Color {
		_, _ = io.WriteString(c.Out, "\x1b[0m")
	}
	_, _ = io.WriteString(c.Out, "\n") // the next prompt will meet any fault
}

func (c *call) promptName() string {
	name := cmp.Or(c.pack, "alea")
	if c.folder != nil {
		name, _ = filepath.Abs(c.folder.Dir) // an empty name still makes a prompt
	}
	// liner refuses a prompt with any unseen character, such as those that join emoji.
	return runes.Remove(runes.In(unicode.C)).String(render.ForLog(filepath.Base(name)))
}

// recall loads the history, and returns what adds a line to it. A shell that
// cannot keep one works all the same.
func recall(editor *liner.State) (keep func(line string)) {
	dir, homeless := os.UserCacheDir()
	path := filepath.Join(dir, "alea", "history")
	if old, err := os.ReadFile(path); err == nil && homeless == nil {
		_, _ = editor.ReadHistory(bytes.NewReader(old))
	}
	return func(line string) {
		if strings.TrimSpace(line) == "" {
			return
		}
		var all bytes.Buffer
		editor.AppendHistory(line)
		if _, err := editor.WriteHistory(&all); err == nil && homeless == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
			_ = os.WriteFile(path, all.Bytes(), 0o600)
		}
	}
}

// completeLine asks the same completion as the system's shells do.
func (c *call) completeLine(line string, cursor int) (head string, all []string, tail string) {
	head, tail = string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
	start := strings.LastIndexAny(head, " \t") + 1
	head, typed := head[:start], head[start:]
	words, _ := engine.Split(head) // an open quote has nothing to complete
	var out strings.Builder
	args := slices.Concat([]string{cobra.ShellCompNoDescRequestCmd}, c.expand(words), c.withSettings(nil), []string{typed})
	c.Run(args, Streams{Out: &out, Err: io.Discard})
	all = strings.Split(strings.TrimSpace(out.String()), "\n")
	all = all[:len(all)-1] // the last line is for the system's shells
	if flag, _, joined := strings.Cut(typed, "="); joined && strings.HasPrefix(flag, "-") {
		head += flag + "="
	}
	for _, name := range gameCommands[1:] {
		if len(words) == 0 && c.folder != nil && begins(name, typed) {
			all = append(all, name)
		}
	}
	at := slices.Index(c.expand(words), "set")
	editing := at >= 0 && at+1 < len(c.expand(words)) // a key is followed by its sign
	if len(all) == 1 && !strings.HasSuffix(all[0], "=") && !editing {
		all[0] += " "
	}
	return head, all, tail
}
