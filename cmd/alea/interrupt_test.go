//go:build linux

package main

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"
)

const (
	ctrlC = "\x03"
	ctrlD = "\x04"
	// endless is more rolls than any machine makes before a test gives up.
	endless = "100d20kh50 -n 2000000000"
	// hung is when a test gives up. It is no measure of speed.
	hung = time.Minute
)

// terminal is alea shell on a pseudo-terminal, seen from the keyboard's side.
type terminal struct {
	*testing.T
	keyboard, screen *os.File
	shell            *exec.Cmd
	before           *term.State
}

func ioctl(t *testing.T, file *os.File, request uintptr, value unsafe.Pointer) {
	t.Helper()
	raw, err := file.SyscallConn() // Fd would turn deadlines off
	require.NoError(t, err)
	require.NoError(t, raw.Control(func(fd uintptr) {
		_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(value))
		require.Zero(t, errno)
	}))
}

func openShell(t *testing.T) *terminal {
	t.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Skip("there are no pseudo-terminals here")
	}
	var unlocked, number int32
	ioctl(t, keyboard, syscall.TIOCSPTLCK, unsafe.Pointer(&unlocked))
	ioctl(t, keyboard, syscall.TIOCGPTN, unsafe.Pointer(&number))
	ioctl(t, keyboard, syscall.TIOCSWINSZ, unsafe.Pointer(&[4]uint16{24, 200}))
	screen, err := os.OpenFile("/dev/pts/"+strconv.Itoa(int(number)), os.O_RDWR|syscall.O_NOCTTY, 0)
	require.NoError(t, err)
	tty := &terminal{T: t, keyboard: keyboard, screen: screen, shell: exec.Command("alea", "shell")}
	tty.before = tty.state()
	tty.shell.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=")
	tty.shell.Stdin, tty.shell.Stdout, tty.shell.Stderr = screen, screen, screen
	tty.shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, tty.shell.Start())
	// Hanging up ends whatever a failed test left running.
	t.Cleanup(func() { _, _, _ = keyboard.Close(), screen.Close(), tty.shell.Wait() })
	tty.await("> ")
	return tty
}

func (tty *terminal) state() *term.State {
	state, err := term.GetState(int(tty.screen.Fd()))
	require.NoError(tty, err)
	return state
}

// await reads the screen until it shows text, and returns all that came.
func (tty *terminal) await(text string) string {
	tty.Helper()
	require.NoError(tty, tty.keyboard.SetReadDeadline(time.Now().Add(hung)))
	var shown []byte
	for piece := make([]byte, 1<<16); !bytes.Contains(shown, []byte(text)); {
		n, err := tty.keyboard.Read(piece)
		require.NoError(tty, err, "%q never came after %q", text, shown[max(0, len(shown)-200):])
		shown = append(shown, piece[:n]...)
	}
	return string(shown)
}

func (tty *terminal) press(keys, until string) string {
	tty.Helper()
	_, err := tty.keyboard.WriteString(keys)
	require.NoError(tty, err)
	return tty.await(until)
}

// leave requires a shell that still obeys, and gives the terminal back as it was.
func (tty *terminal) leave() {
	tty.Helper()
	tty.press("6*7+1d1 -q\r", "\n43\r\nalea> ")
	tty.press(ctrlD, "\n")
	require.NoError(tty, tty.shell.Wait())
	assert.Equal(tty, tty.before, tty.state())
}

func TestCtrlCStopsTheCommandAndKeepsTheShell(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("slow.txt", []byte("1d1 --label begun\n"+endless+" --summary\n"), 0o600))
	tty := openShell(t)
	for _, work := range []struct{ line, begun string }{
		{endless, "100d20kh50["},
		{endless + " --summary", "% |"},
		{"batch slow.txt", "begun"},
		{"coc test --ask", "Enter to roll"},
		{"coc defi --kind chase --gauge 10 --ask", "your bid"}, // with the echo off
	} {
		tty.press(work.line+"\r", work.begun)
		assert.Contains(t, tty.press(ctrlC, "alea> "), "\x1b[0m\r\nalea> ", work.line)
	}
	tty.press("half a line", "half a line")
	tty.press(ctrlC, "^C\r\nalea> ")
	tty.leave()
}

func TestCtrlCLeavesAGameWhole(t *testing.T) {
	newGame(t)
	require.NoError(t, os.WriteFile("blows.txt", []byte(strings.Repeat("damage -t wall --damage 1d1\n", fullHP/2)), 0o600))
	tty := openShell(t)
	tty.press("damage -t wall --damage 1d6 --ask\r", "Enter to roll")
	tty.press(ctrlC, "> ")
	assert.Empty(t, logged(t))
	shown := tty.press("batch blows.txt --game .\r", `"line":3,`) + tty.press(ctrlC, "> ")
	tty.press(ctrlD, "\n")
	assert.GreaterOrEqual(t, len(logged(t)), strings.Count(shown, `"line":`))
}
