//go:build linux

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATerminalIsAskedForTheFacesThatDiceLacks(t *testing.T) {
	t.Chdir(t.TempDir())
	tty := openShell(t)
	tty.press("coc attack -m 4 -d 12 -w epee -D 15\r", "d8 (damage), or Enter")
	tty.press("8\r", "d8 (damage, explosion), or Enter")
	assert.Contains(t, tty.press("3\r", "\nalea> "), "11 damage")
	// Only faces are asked for: --ask would offer luck here.
	assert.NotContains(t, tty.press("coc test -d 15 -D 9\r", "\nalea> "), "luck")
	tty.leave()
}

func TestCtrlCKeepsTheRoundsPlayed(t *testing.T) {
	newGame(t)
	tty := openShell(t)
	dir, err := os.Getwd()
	require.NoError(t, err)
	prompt := "\n" + filepath.Base(dir) + "> "
	for _, quit := range []string{ctrlC, ctrlD} {
		// 12 against 10 takes 2 off the gauge. The second round has one die when it is broken off.
		tty.press("defi --kind chase --gauge 10 --attacker-bid 2 --defender-bid 2 --play --ask -D 10,8,15\r", "d20 (defender), or Enter")
		assert.Contains(t, tty.press(quit, prompt), "round 2 is still to play")
		assert.Contains(t, tty.press("game amend --label again\r", prompt), "round 2 is still to play")
		assert.Contains(t, tty.press("defi --attacker-bid 2 --defender-bid 2 -D 10,9\r", prompt), "8 → 7")
	}
	tty.press(ctrlD, "\n")
}
