package cli

import (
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
	"alea/internal/game"
	"alea/internal/render"
)

// prompt runs each line as a process of its own, so that Ctrl-C stops that alone.
func (c *call) prompt() error {
	c.say(shellWelcome)
	program, err := os.Executable()
	if err != nil {
		return err
	}
	cooked, err := liner.TerminalMode()
	if err != nil {
		return err
	}
	if err := c.printer.Flush(); err != nil {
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
		cookErr := cooked.ApplyMode()
		runErr := child.Run()
		rawErr := raw.ApplyMode() // the editor needs it back, however the command ended
		if err := errors.Join(cookErr, runErr, rawErr); err != nil && !errors.As(err, new(*exec.ExitError)) {
			c.warn(err)
		} else if state := child.ProcessState; !state.Exited() || state.ExitCode() == exitInterrupted {
			c.startAfresh()
		}
	}
	for {
		line, err := editor.Prompt(c.promptName() + "> ")
		switch {
		case errors.Is(err, liner.ErrPromptAborted):
			continue
		case errors.Is(err, io.EOF):
			c.printer.Line("")
			return nil
		case err != nil:
			return err
		}
		keep(line)
		more, err := c.obey(line, run)
		if err != nil {
			c.warn(err)
		}
		if !more {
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
	return runes.Remove(runes.In(unicode.C)).String(render.ForLog(filepath.Base(name) + c.whoseTurn()))
}

// recall loads the history, and returns what adds a line to it. A shell that
// cannot keep one works all the same.
func recall(editor *liner.State) (keep func(line string)) {
	dir, err := os.UserCacheDir()
	path, hasCache := filepath.Join(dir, "alea", "history"), err == nil
	if hasCache {
		old, _ := os.ReadFile(path)
		_, _ = editor.ReadHistory(bytes.NewReader(old))
	}
	return func(line string) {
		if strings.TrimSpace(line) == "" {
			return
		}
		editor.AppendHistory(line)
		var all bytes.Buffer
		if _, err := editor.WriteHistory(&all); err != nil || !hasCache {
			return
		}
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		_ = os.WriteFile(path, all.Bytes(), 0o600)
	}
}

// completeLine asks the same completion as the system's shells do.
func (c *call) completeLine(line string, cursor int) (head string, all []string, tail string) {
	head, tail = string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
	start := strings.LastIndexAny(head, " \t") + 1
	head, typed := head[:start], head[start:]
	words, _ := engine.Split(head) // an open quote has nothing to complete
	expanded := c.expand(words)
	var out strings.Builder
	args := slices.Concat([]string{cobra.ShellCompNoDescRequestCmd}, expanded, c.withSettings(nil), []string{typed})
	c.Run(args, Streams{Out: &out, Err: io.Discard})
	all = strings.Split(strings.TrimSpace(out.String()), "\n")
	all = all[:len(all)-1] // the last line is for the system's shells
	if flag, _, joined := strings.Cut(typed, "="); joined && strings.HasPrefix(flag, "-") {
		head += flag + "="
	}
	for _, name := range game.CommandNames()[1:] {
		if len(words) == 0 && c.folder != nil && begins(name, typed) {
			all = append(all, name)
		}
	}
	at := slices.Index(expanded, "set")
	editing := at >= 0 && at+1 < len(expanded) // a key is followed by its sign
	if len(all) == 1 && !strings.HasSuffix(all[0], "=") && !editing {
		all[0] += " "
	}
	return head, all, tail
}
