package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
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

// mutants is a game in which a mutant strikes at something that never falls.
const mutants, mutantAttack = "mutants", "attack --as pyra --target wall"

func (f folder) writeMutants() error {
	dir := f.in(mutants)
	if err := errors.Join(os.RemoveAll(dir), exec.Command(f.in("alea"), "game", "new", dir, "--pack", "coc-superhuman").Run()); err != nil {
		return err
	}
	write := func(name, text string) error {
		return os.WriteFile(filepath.Join(dir, "sheets", name), []byte(text), 0o600)
	}
	return errors.Join(
		write("pyra.yaml", "{profile: mutant-exo, level: 6, paths: {exogene: 4, incendieur: 4}, weapons: pistolet-moyen}"),
		write("wall.yaml", "{hp_max: 100000, def: 12, non_living: true}"))
}
