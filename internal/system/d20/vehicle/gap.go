package vehicle

import (
	"slices"
	"strconv"

	"alea/internal/sheet"
)

// Gap is what a game's chase défi does to shots, until its next round (COC p. 142). Nil stands for no shot at all.
type Gap struct {
	Sides   [2]*int // for each side's own weapons
	Mounted *int
}

const (
	defiKey = sheet.Contest + "defi"

	racingKey  sheet.Key = ".racing"
	shotKey    sheet.Key = ".shot"
	mountedKey sheet.Key = ".mounted"
)

// Kept returns what the défi keeps of it. Its keys are suffixes of the défi's own.
func (g *Gap) Kept() map[sheet.Key]string {
	kept := map[sheet.Key]string{racingKey: "1"}
	keep := func(key sheet.Key, modifier *int) {
		if modifier != nil {
			kept[key] = strconv.Itoa(*modifier)
		}
	}
	for side, key := range sideKeys {
		keep(key+shotKey, g.Sides[side])
	}
	keep(mountedKey, g.Mounted)
	return kept
}

// AcrossGap returns the modifier of a shot from one side of the game's chase défi at the other. With no
// target, it is taken to be at the other. crosses is false if the défi has no part in it.
func AcrossGap(game sheet.Record, shooter, target string, mounted bool) (modifier *int, crosses bool) {
	sideOf := func(id string) int {
		return slices.IndexFunc(sideKeys[:], func(key sheet.Key) bool {
			return id != "" && (game.Text(defiKey+key) == id || slices.Contains(game.List(defiKey+key+sheet.Crew), id))
		})
	}
	from := sideOf(shooter)
	if !game.Is(defiKey+racingKey) || from < 0 || target != "" && sideOf(target) != 1-from {
		return nil, false
	}
	key := defiKey + sideKeys[from] + shotKey
	if mounted {
		key = defiKey + mountedKey
	}
	if game.Text(key) == "" {
		return nil, true
	}
	return new(game.Int(key)), true
}
