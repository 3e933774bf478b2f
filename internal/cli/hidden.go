package cli

import (
	"os"
	"os/signal"

	"golang.org/x/term"
)

// exitInterrupted is what a shell reports for a process that Ctrl-C stopped.
const exitInterrupted = 130

// readHidden reads a line from a terminal with its echo off. Ctrl-C would
// leave it off, so the signal is caught for as long as the line is awaited.
func readHidden(terminal int) ([]byte, error) {
	before, err := term.GetState(terminal)
	if err != nil {
		return nil, err
	}
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt)
	defer close(interrupt)
	defer signal.Stop(interrupt)
	go func() {
		if _, caught := <-interrupt; caught {
			_ = term.Restore(terminal, before) // nothing more can be done
			os.Exit(exitInterrupted)
		}
	}()
	return term.ReadPassword(terminal)
}
