package zombies

import (
	"maps"
	"slices"

	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
)

var (
	tooManyPaths = i18n.Text{
		EN: "%d survivor paths, and the limit is %d (p. 104)",
		FR: "%d voies de survivant, pour une limite de %d (p. 104)",
	}
	rankTooHigh = i18n.Text{EN: "%s: rank %d at most at level %d (p. 104)", FR: "%s : rang %d au plus au niveau %d (p. 104)"}
)

// judge holds a sheet's survivor paths to their number and pace (COC p. 104).
func (r *Rules) judge(s *character.Sheet) (broken []i18n.Phrase) {
	level, held := max(s.Level, 1), 0
	most := level
	if r.Survivors.LongGame {
		most = genre.DivideUp(level, r.Survivors.LongLevels)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Paths)) {
		path, err := character.Paths.Find(r.pack, name)
		if err == nil && i18n.Same(path.Value.Kind, r.Survivors.Kind) && s.Paths[name] > 0 {
			held++
			broken = append(broken, i18n.If(s.Paths[name] > most, rankTooHigh.With(path.Name, most, level))...)
		}
	}
	return append(broken, i18n.If(held > r.Survivors.Most, tooManyPaths.With(held, r.Survivors.Most))...)
}
