package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

const recordedRoll = "test --as loup-1 --stat per"

func (f folder) game(rolls int) string { return f.in("game-" + strconv.Itoa(rolls)) }

// writeGame plays so many rolls in a new game. That takes minutes, so a game that
// is already there is kept.
func (f folder) writeGame(rolls int) error {
	if _, err := os.Stat(f.game(rolls)); err == nil {
		return nil
	}
	alea, draft := f.in("alea"), f.in("draft")
	play := exec.Command(alea, "batch", "--game", draft)
	play.Stdin = strings.NewReader(strings.Repeat(recordedRoll+"\n", rolls))
	if err := errors.Join(os.RemoveAll(draft), exec.Command(alea, "game", "new", draft, "--pack", "coc").Run(),
		exec.Command(alea, "game", "add", "loup", "--game", draft).Run(), play.Run()); err != nil {
		return err
	}
	return os.Rename(draft, f.game(rolls))
}
