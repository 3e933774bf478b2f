//go:build linux

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATerminalIsAskedForTheFacesThatDiceLacks(t *testing.T) {
	t.Chdir(t.TempDir())
	tty := openShell(t)
	tty.press("coc attack -m 4 -d 12 -w epee -D 15\r", "d8 (damage), or Enter")
	tty.press("8\r", "d8 (damage, explosion), or Enter")
	assert.Contains(t, tty.press("3\r", "alea> "), "11 damage")
	// Only faces are asked for: --ask would offer luck here.
	assert.NotContains(t, tty.press("coc test -d 15 -D 9\r", "Failure"), "luck")
	tty.await("alea> ")
	tty.leave()
}

func TestCtrlCKeepsTheRoundsPlayed(t *testing.T) {
	newGame(t)
	tty := openShell(t)
	for _, quit := range []string{ctrlC, ctrlD} {
		// 12 against 10 takes 2 off the gauge. The second round has one die when it is broken off.
		tty.press("defi --kind chase --gauge 10 --attacker-bid 2 --defender-bid 2 --play --ask -D 10,8,15\r", "d20 (defender), or Enter")
		assert.Contains(t, tty.press(quit, "> \x1b"), "round 2 is still to play")
		assert.Contains(t, tty.press("game amend --label again\r", "# again"), "round 2 is still to play")
		tty.await("> \x1b")
		assert.Contains(t, tty.press("defi --attacker-bid 2 --defender-bid 2 -D 10,9\r", "> \x1b"), "8 → 7")
	}
	tty.press(ctrlD, "\n")
}
