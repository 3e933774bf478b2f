package main

import (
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
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	create, add := exec.Command(alea, "game", "new", draft, "--pack", "coc"), exec.Command(alea, "game", "add", "loup", "--game", draft)
	for _, step := range []*exec.Cmd{create, add, play} {
		if err := step.Run(); err != nil {
			return err
		}
	}
	return os.Rename(draft, f.game(rolls))
}

// mutants is a game in which a mutant strikes at something that never falls.
const mutants, mutantAttack = "mutants", "attack --as pyra --target wall"

// writeMutants makes that game afresh, with a sheet for each target.
func (f folder) writeMutants(dir string, targets ...string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := exec.Command(f.in("alea"), "game", "new", dir, "--pack", "coc-superhuman").Run(); err != nil {
		return err
	}
	sheets := map[string]string{"pyra": mutant}
	for _, target := range targets {
		sheets[target] = wall
	}
	return writeSheets(dir, sheets)
}

const (
	mutant = "{profile: mutant-exo, level: 6, paths: {exogene: 4, incendieur: 4}, weapons: pistolet-moyen}"
	wall   = "{hp_max: 100000, def: 12, non_living: true}"
)

func writeSheets(game string, sheets map[string]string) error {
	for id, text := range sheets {
		if err := os.WriteFile(filepath.Join(game, "sheets", id+".yaml"), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
