package creation

import (
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/yamldoc"
)

// Genre is what a module adds to the making of characters, from its own folder.
type Genre struct {
	// Implants chooses what goes under that key of a sheet, if anything.
	Implants func(*character.Sheet, dice.Roller) (report.Value, error)
	Shape    yamldoc.Shape // of what it chooses
}

// finish spends what the usual paths could not take, then makes the choices that paths leave
// open. Its dice come after all others, so that they change nothing else of a seed's character.
func (h *hero) finish(paths []step, roll dice.Roller) error {
	h.spendFurther(paths, roll)
	h.raiseLiving(nil)
	if err := h.borrow(paths, roll); err != nil {
		return err
	}
	genres, err := action.Hooks[Genre](h.pack)
	if err != nil {
		return err
	}
	for _, g := range genres {
		if h.implants, err = g.Implants(h.draft(), roll); err != nil {
			return err
		}
		h.implantShape = g.Shape
		if h.implants.Fields != nil {
			break
		}
	}
	return nil
}

func (h *hero) spendFurther(paths []step, roll dice.Roller) {
	earned := func(s step) bool { return s.Prestige && s.Ranks != nil }
	for _, further := range []func(step) bool{h.opens, earned, h.isCore} {
		if h.spent() < h.points() {
			h.career = h.spend(keep(paths, further), roll)
		}
	}
}

func (c career) isCore(s step) bool {
	return s.family != "" && i18n.Same(s.Value.Kind, c.characters.Characters.CorePaths)
}

// starting returns the reserves that must start at the rank of a path.
func (c career) starting() (written report.Value) {
	highest := map[string]int{}
	for _, s := range keep(c.steps, func(s step) bool { return s.Stakes != "" && s.rank > 1 }) {
		highest[s.Stakes] = max(highest[s.Stakes], s.rank)
	}
	for _, reserve := range sortedKeys(highest) {
		written = written.With(reserve, report.IntOf(highest[reserve]))
	}
	return written
}

// lineages holds a list of paths for each profile that has a first path. That path heads its list.
type lineages [][]string

func (r *Rules) lineages() (*lineages, error) {
	return pack.Memo(r.pack, func() (*lineages, error) {
		var found lineages
		profiles, err := character.Professions.Items(r.pack)
		if err != nil {
			return nil, err
		}
		for _, profile := range profiles {
			c, err := r.enter(profile, "", 0, new(Age))
			if err != nil {
				return nil, err
			}
			if c.menu() {
				found = append(found, profile.Value.Paths)
			}
		}
		return &found, nil
	})
}

// firstOf returns the first path that bounds a path, if all the profiles that list it agree.
func (l lineages) firstOf(id string) (first string) {
	for _, paths := range keep(l, func(paths []string) bool { return slices.Contains(paths, id) }) {
		if first != "" && first != paths[0] {
			return ""
		}
		first = paths[0]
	}
	return first
}

// otherHalf returns the paths that a human profile has from a superhuman's (COC p. 154).
func (c career) otherHalf() []step {
	return keep(c.steps, func(s step) bool { return !c.menu() && s.first != "" && s.family == "" })
}

// rooted gives each path that was asked for its first path, at a rank as high.
func (c career) rooted(paths []step) career {
	needsRoot := func(s step) bool { return s.first != "" && s.family == "" && s.rank > 0 && (!c.menu() || !s.own) }
	for _, s := range keep(c.steps, needsRoot) {
		for _, first := range keep(paths, func(first step) bool { return first.ID == s.first }) {
			if i := c.index(first.ID); i >= 0 {
				first = c.steps[i]
			}
			if !first.fixed {
				first.rank = max(first.rank, s.rank)
				c = c.with(first)
			}
		}
	}
	return c
}

// branched gives the other half as many paths as a profile has, at rank 0.
func (c career) branched(paths []step, roll dice.Roller) (career, error) {
	half := stepIDs(c.otherHalf())
	if len(half) == 0 || len(half) >= c.Creation.Paths {
		return c, nil
	}
	known, err := c.lineages()
	if err != nil {
		return c, err
	}
	fitting := keep(*known, func(listed []string) bool { return len(without(half, listed)) == 0 })
	if len(fitting) == 0 {
		return c, nil
	}
	listed := without(dice.Pick(fitting, forPath, roll), half)
	open := keep(paths, func(s step) bool { return slices.Contains(listed, s.ID) && !s.Prestige })
	for _, id := range draw(stepIDs(open), c.Creation.Paths-len(half), forPath, roll) {
		c = c.with(open[slices.Index(stepIDs(open), id)])
	}
	return c, nil
}

// disallowed names the genres' own rules that the paths break. It asks the genres only about a
// career that has a path of no family from outside its profile, since barred covers all others.
func (c career) disallowed() []i18n.Phrase {
	stray := func(s step) bool {
		return s.Trades > 0 || s.family == "" && !c.free(s) && !s.speciality() && !slices.Contains(c.stock().Paths, s.ID)
	}
	if !slices.ContainsFunc(c.steps, stray) {
		return nil
	}
	return c.characters.Judge(c.outline())
}

// outline is the part of a sheet that a career settles.
func (c career) outline() *character.Sheet {
	sheet := &character.Sheet{Family: c.family, Level: c.level, Paths: map[string]int{}}
	if c.profile.Entry != nil {
		sheet.Profile = c.profile.ID
	}
	for _, s := range c.steps {
		sheet.Paths[s.ID] = s.rank
	}
	return sheet
}

// isHuman reports whether the career has nothing of a superhuman's.
func (c career) isHuman() bool { return !c.turned && !c.kin().FirstPath && len(c.otherHalf()) == 0 }

// traded is the points of scores that have gone for ability points.
func (c career) traded() (points int) {
	for _, s := range keep(c.steps, func(s step) bool { return s.Trades > 0 }) {
		points += s.rank
	}
	return points
}
