package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"

	"golang.org/x/term"
)

// exitInterrupted is what a shell reports for a process that Ctrl-C stopped.
const exitInterrupted = 130

var errInterrupted = errors.New("interrupted")

// keyboard reads answers, from a terminal or from whatever stands for one.
type keyboard struct {
	lines    *bufio.Scanner
	terminal *os.File // nil without one
	// interrupted is closed by Ctrl-C, which it catches from its first call on.
	interrupted func() <-chan struct{}
}

func newKeyboard(in io.Reader, terminal *os.File) *keyboard {
	k := &keyboard{lines: bufio.NewScanner(in), terminal: terminal}
	k.interrupted = sync.OnceValue(func() <-chan struct{} {
		if terminal == nil {
			return nil
		}
		caught, release := signal.NotifyContext(context.Background(), os.Interrupt)
		context.AfterFunc(caught, release) // a second Ctrl-C ends the program
		return caught.Done()
	})
	return k
}

// line shows a prompt, then waits for its answer or for Ctrl-C.
func (k *keyboard) line(prompt func(), secret bool) (string, error) {
	interrupted, read := k.interrupted(), k.readShown
	if secret && k.terminal != nil {
		fd := int(k.terminal.Fd())
		before, err := term.GetState(fd)
		if err != nil {
			return "", err
		}
		// Ctrl-C would leave the echo off. If this fails, nothing more can be done.
		defer func() { _ = term.Restore(fd, before) }()
		read = k.readHidden
	}
	select {
	case <-interrupted:
		return "", errInterrupted
	default:
		prompt()
	}
	type answer struct {
		text string
		err  error
	}
	answered := make(chan answer, 1)
	go func() {
		text, err := read()
		answered <- answer{text, err}
	}()
	select {
	case got := <-answered:
		return got.text, got.err
	case <-interrupted:
		return "", errInterrupted
	}
}

func (k *keyboard) readShown() (string, error) {
	if k.lines.Scan() {
		return k.lines.Text(), nil
	}
	if err := k.lines.Err(); err != nil {
		return "", err
	}
	return "", io.EOF
}

func (k *keyboard) readHidden() (string, error) {
	text, err := term.ReadPassword(int(k.terminal.Fd()))
	return string(text), err
}
