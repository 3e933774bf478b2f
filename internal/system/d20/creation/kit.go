package creation

import (
	"alea/internal/ability"
	"alea/internal/system/d20/character"
)

// kit holds an NPC's paths, for the figures that its sheet gives outright and so
// must count itself.
type kit struct {
	ability.Kit
	figures map[string]int
}

func newKit(mods map[character.Stat]int) *kit {
	k := &kit{figures: map[string]int{"level": 1}}
	for stat, mod := range mods {
		for _, name := range stat.Names() {
			k.figures[name] = mod
		}
	}
	return k
}

func (k *kit) tread(s step) {
	k.figures[s.ID] = s.rank
	k.figures["best-rank"] = max(k.figures["best-rank"], s.rank)
	k.Add(s.Value.UpTo(s.ID, s.rank)...)
}

func (k *kit) adds(figure string) int {
	return k.Adds(figure, func(name string) int { return k.figures[name] }).Sum()
}
