package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/cli"
)

// runUnread runs a command whose reader has gone. The pipe is not the process's own
// output, so no signal ends the command: it meets the failed write, as on Windows.
func runUnread(t *testing.T, line string, in io.Reader) (code int, stderr string) {
	t.Helper()
	reader, out, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	var faults strings.Builder
	code = app().Run(strings.Fields(line), cli.Streams{In: in, Out: out, Err: &faults, Width: 80})
	require.NoError(t, out.Close())
	return code, faults.String()
}

func TestAClosedPipeEndsEachCommandQuietly(t *testing.T) {
	for _, line := range []string{
		"1d6", "1d6 -n 5000", "1d6 -n 5000 -f json", "1d6 -n 5000 -f csv", "100d6 --odds",
		"coc fight soldat:2 vs loup:3", "batch", "batch -f csv", "shell",
		"--help", "help batch", "coc attack --help", "version", "pack schema weapons coc",
		"completion bash", "completion zsh", "completion fish", "completion powershell",
	} {
		t.Run(line, func(t *testing.T) {
			code, stderr := runUnread(t, line, strings.NewReader("1d6\n"))
			assert.Equal(t, cli.ExitResolved, code)
			assert.Empty(t, stderr)
		})
	}
}

func TestAClosedPipeStopsTheShell(t *testing.T) {
	code, stderr := runUnread(t, "shell", strings.NewReader("1d6\n1d0\n"))
	assert.Equal(t, cli.ExitResolved, code)
	assert.Empty(t, stderr, "the second line is never reached")
}
