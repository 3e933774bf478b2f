package cli

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
)

var (
	shellSummary = i18n.Text{
		EN: "The same commands at a prompt, with history and completion",
		FR: "Les mêmes commandes à une invite, avec historique et complétion",
	}
	shellWelcome = i18n.Text{
		EN: "Type commands without \"alea\". Tab completes, help explains, Ctrl-D leaves.",
		FR: "Tapez les commandes sans « alea ». Tab complète, aide explique, Ctrl-D quitte.",
	}
	inShell = i18n.Text{EN: "this is already the shell; type a command", FR: "vous êtes déjà dans le shell ; tapez une commande"}

	farewells = []string{"exit", "quit", "quitter"}
)

func (c *call) shellCommand() command {
	return command{
		name: "shell", summary: shellSummary, formats: engine.RollFormats, examples: []string{"shell", "shell --pack lss --lang fr"},
		run: func([]string) error {
			if c.Shown && c.Terminal != nil {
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
	if len(words) == 2 && spells(words[0], "help") {
		return append([]string{"help"}, c.expand(words[1:])...)
	}
	if len(words) > 0 && isGameCommand(words[0]) {
		if _, err := c.engine.Route(words[:1], nil); err != nil {
			return append([]string{"game", i18n.Fold(words[0])}, words[1:]...)
		}
	}
	return words
}

// obey runs one line, and reports whether to read another. It returns the fault of a line that it cannot run.
func (c *call) obey(line string, run func(args []string)) (more bool, err error) {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if strings.HasPrefix(line, "#") {
		return true, nil
	}
	if slices.Contains(farewells, i18n.Fold(line)) {
		return false, nil
	}
	words, err := engine.Split(line)
	if err != nil || len(words) == 0 {
		return true, err
	}
	if words[0], err = c.lengthen(words[0]); err != nil {
		return true, err
	}
	words = c.expand(words)
	if len(words) == 0 {
		return true, nil
	}
	if c.opensShell(words) {
		return true, inShell.With()
	}
	run(c.withSettings(words))
	return true, nil
}

// opensShell reports whether a line would start another shell.
func (c *call) opensShell(words []string) bool {
	asksHelp := slices.Contains(words, "--help") || slices.Contains(words, "--aide")
	return spells(words[0], "shell") && !asksHelp && !c.isUsersOwn(words[0], c.withSettings(words))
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

// script reads commands from a pipe or a file. It goes on after one that fails, and fails at the end.
func (c *call) script() (verdict error) {
	in := byLine{bufio.NewReader(c.In)}
	streams := c.Streams
	streams.In = in
	var unread bool // on Windows no signal stops a program whose reader has gone
	run := func(args []string) {
		one := c.newCall(streams)
		err := one.perform(args)
		unread = isClosedPipe(err)
		if one.conclude(err) != ExitResolved {
			verdict = errFaults
		}
	}
	for {
		line, readErr := in.ReadString('\n')
		more, err := c.obey(line, run)
		if err != nil {
			c.warn(err)
			verdict = errFaults
		}
		if !more || unread || errors.Is(readErr, io.EOF) {
			return verdict
		}
		if readErr != nil {
			return readErr
		}
	}
}
