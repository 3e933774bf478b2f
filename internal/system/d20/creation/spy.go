package creation

import (
	"slices"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var (
	noSpies = i18n.Text{
		EN: "the pack has no espionage path that fits; remove --spy",
		FR: "le pack n'a aucune voie d'espionnage qui convienne ; retirez --spy",
	}
	notSpysPath = i18n.Text{
		EN: "a super-spy has a speciality, two of its prerequisites, a hobby and a second speciality (p. 120); " +
			"remove a --path that is none of those",
		FR: "un super-espion a une spécialité, deux de ses prérequis, un hobby et une seconde spécialité (p. 120) ; " +
			"retirez une option --path qui n'en fait pas partie",
	}
)

// spies lists the ways to start a super-spy: a rank in a speciality, the higher
// of its ranks in its prerequisites, and a hobby (COC p. 120).
func (c career) spies(asked []step) (starts []career, err error) {
	paths, err := c.everyPath()
	if err != nil {
		return nil, err
	}
	specialities := keep(paths, step.speciality)
	if i := slices.IndexFunc(asked, step.speciality); i >= 0 {
		specialities = asked[i : i+1]
	}
	for _, main := range specialities {
		main.rank, c.level = 1, main.From
		for _, basics := range main.basics(paths) {
			for _, hobby := range keep(paths, func(s step) bool { return s.Hobby }) {
				if !slices.ContainsFunc(basics, func(s step) bool { return s.ID == hobby.ID }) {
					starts = append(starts, c.owning(append(slices.Clip(basics), hobby)...).with(main))
				}
			}
		}
	}
	if starts == nil {
		return nil, noSpies.With()
	}
	starts = keep(starts, func(c career) bool {
		return !slices.ContainsFunc(asked, func(s step) bool { return !s.speciality() && c.index(s.ID) < 0 })
	})
	return starts, args.If(len(starts) == 0, notSpysPath.With())
}

// basics lists each set of paths that opens a speciality with the fewest of them.
func (t *Training) basics(paths []step) [][]step {
	sets := [][]step{nil}
	extend := func(sets [][]step, name string, rank int) (longer [][]step) {
		for _, s := range keep(paths, func(s step) bool { return s.is(name) }) {
			for _, set := range sets {
				s.rank = rank
				longer = append(longer, append(slices.Clip(set), s))
			}
		}
		return longer
	}
	for _, name := range sortedKeys(t.Needs) {
		sets = extend(sets, name, t.Needs[name])
	}
	if len(t.Ranks) == 0 {
		return sets
	}
	rank := slices.Max(sortedKeys(t.Ranks))
	bySize := make([][][]step, min(t.Ranks[rank], len(t.Among)+1)+1)
	bySize[0] = sets
	for _, name := range t.Among {
		for size := len(bySize) - 1; size > 0; size-- {
			bySize[size] = append(bySize[size], extend(bySize[size-1], name, rank)...)
		}
	}
	return bySize[len(bySize)-1]
}

// second gives a super-spy another speciality, at rank 0, unless one was asked for.
func (c career) second(paths []step, roll dice.Roller) career {
	others := keep(paths, func(s step) bool { return s.speciality() && c.index(s.ID) < 0 })
	if len(others) == 0 || len(keep(c.steps, step.speciality)) > 1 {
		return c
	}
	s := dice.Pick(others, forPath, roll)
	// Its prerequisites must not let it catch up with the first.
	t := *s.Training
	t.Needs, t.Ranks = map[string]int{s.ID: args.Largest}, nil
	s.Training = &t
	return c.with(s)
}
