package vehicle

import (
	"strconv"

	"alea/internal/sheet"
)

// Gap is what the zone of a chase défi does to shots (COC p. 142). Nil stands for no shot at all.
type Gap struct {
	Sides    [2]*int // for each side's own weapons
	Mounted  *int
	Touching bool // a blade can cross it
}

const (
	gapKey     sheet.Key = ".gap"
	shotKey    sheet.Key = ".shot"
	mountedKey sheet.Key = ".mounted"
)

func gapOf(game sheet.Record) *Gap {
	read := func(key sheet.Key) *int {
		if game.Text(defiKey+key) == "" {
			return nil
		}
		return new(game.Int(defiKey + key))
	}
	return &Gap{
		Sides:   [2]*int{read(sideKeys[0] + shotKey), read(sideKeys[1] + shotKey)},
		Mounted: read(mountedKey), Touching: game.Text(defiKey+gapKey) == Bands[Contact].ID,
	}
}

func (g *Gap) keep(kept map[sheet.Key]string) {
	kept[gapKey] = Bands[Near].ID
	if g.Touching {
		kept[gapKey] = Bands[Contact].ID
	}
	for key, modifier := range map[sheet.Key]*int{sideKeys[0] + shotKey: g.Sides[0], sideKeys[1] + shotKey: g.Sides[1], mountedKey: g.Mounted} {
		if modifier != nil {
			kept[key] = strconv.Itoa(*modifier)
		}
	}
}
