package creation

import (
	"cmp"
	"slices"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// step is a path, as far as someone has taken it.
type step struct {
	catalogue.Item[character.Path]
	*Training
	family string // its id, or empty
	first  string // the first path of the superhuman kind that it belongs to, if any
	rank   int
	own    bool // it is one of the profile's
	fixed  bool // its rank was asked for
}

func (s step) is(name string) bool { return i18n.Same(s.ID, name) }

// step returns a path at a rank, and reads its abilities too.
func (r *Rules) step(name string, rank int) (step, error) {
	if _, err := character.Paths.Find(r.pack, name); err != nil {
		return step{}, err
	}
	return r.outlined(name, rank)
}

// outlined returns a path without reading its abilities, which no rule of a career needs.
func (r *Rules) outlined(name string, rank int) (step, error) {
	path, err := character.Paths.Outline(r.pack, name)
	if err != nil {
		return step{}, err
	}
	known, err := r.lineages()
	if err != nil {
		return step{}, err
	}
	s := step{Item: path, Training: new(Training), first: known.firstOf(path.ID), rank: rank}
	if path.Value.Family != "" {
		if err := r.familyFlag(&s.family).Set(path.Value.Family); err != nil {
			return s, path.Place.Fault(report.Owned.With(path.ID, err))
		}
	}
	entries, err := pack.Entries[Training](r.pack, trainings.ID)
	if err != nil {
		return s, err
	}
	for _, id := range []string{i18n.Fold(path.Value.Kind), path.ID} {
		if i := slices.IndexFunc(entries, func(e pack.Entry[Training]) bool { return e.ID == id }); i >= 0 {
			s.Training = entries[i].Value
		}
	}
	return s, nil
}

func (r *Rules) topRank(s step) int { return cmp.Or(s.Value.Ranks, r.characters.Characters.PathRanks) }

func (r *Rules) free(s step) bool {
	_, given := r.characters.Characters.FreePaths[s.ID]
	return given || s.Free
}

// isPlain reports whether a path could be part of a profile of the player's own.
func (r *Rules) isPlain(s step) bool { return !s.speciality() && !s.NPC && !r.free(s) }

// career is someone's paths, and all that bounds them.
type career struct {
	*Rules
	profile catalogue.Item[character.Profession] // none for one of the player's own
	family  string
	variant Family
	level   int
	bonus   int // the points of a professional, or of age
	steps   []step
	turned  bool // its sheet has a superhuman's path, which steps leaves out
}

// enter starts a career with no path.
func (r *Rules) enter(profile catalogue.Item[character.Profession], family string, level int, age *Age) (c career, err error) {
	c = career{Rules: r, profile: profile, family: family, level: level, bonus: r.Creation.Professional + age.Points}
	if profile.Entry == nil {
		return c, nil
	}
	amendments, err := variants.Items(r.pack)
	if err != nil {
		return c, err
	}
	for _, v := range amendments {
		if profile.Value.Figures[v.ID] != 0 || slices.Contains(profile.Value.Abilities, v.ID) {
			c.variant = v.Value.over(c.variant)
		}
	}
	if family == "" {
		err = r.familyFlag(&c.family).Set(profile.Value.Family)
	}
	return c, err
}

// open starts a career with the profile's paths, at rank 0.
func (r *Rules) open(profile catalogue.Item[character.Profession], family string, level int, age *Age) (career, error) {
	c, err := r.enter(profile, family, level, age)
	if err != nil {
		return c, err
	}
	for _, name := range c.stock().Paths {
		s, err := r.outlined(name, 0)
		if err != nil {
			return c, err
		}
		s.own = true
		c = c.with(s)
	}
	return c, nil
}

func (c career) index(id string) int {
	return slices.IndexFunc(c.steps, func(s step) bool { return s.ID == id })
}

// with returns the career with one more path, or with a new rank in one that it has.
func (c career) with(s step) career {
	c.steps = slices.Clone(c.steps)
	if i := c.index(s.ID); i >= 0 {
		s.own = s.own || c.steps[i].own
		c.steps[i] = s
	} else {
		c.steps = append(c.steps, s)
	}
	return c
}

// kin returns the family's rules, as the profile's variants amend them.
func (c career) kin() Family { return c.variant.over(c.Creation.Families[c.family]) }

// traitCount is 0 for anyone who is half superhuman (COC p. 155).
func (c career) traitCount() int {
	if len(c.otherHalf()) > 0 {
		return 0
	}
	return *cmp.Or(c.kin().Traits, &c.Creation.Traits)
}

// opens reports whether a path is a further one of the profile's, for the family.
func (c career) opens(s step) bool {
	return slices.ContainsFunc(s.Open, func(family string) bool { return i18n.Same(family, c.family) })
}

// menu reports whether the profile's paths are a list to choose from. Its first is
// then always taken, and no other of the list may pass it (COC p. 155).
func (c career) menu() bool {
	return len(c.stock().Paths) > 0 && c.kin().FirstPath
}

// mostAttack is the highest base attack that levels can lead to from base.
func (c career) mostAttack(base int) int {
	return max(base, min(c.characters.Characters.MostAttack, base+cmp.Or(c.Creation.MostGain, args.Largest)))
}

func (c career) points() int {
	head := c.kin().Points
	if slices.ContainsFunc(c.steps, func(s step) bool { return s.Forfeits && s.rank > 0 && !c.free(s) }) {
		head = 0
	}
	for _, s := range c.steps {
		head += s.rank * s.Trades
	}
	return c.Creation.Points + head + c.bonus + (c.level-1)*c.Creation.LevelPoints
}

// cost is what all of a path's ranks took (COC pp. 17, 120).
func (c career) cost(s step) (points int) {
	switch {
	case c.free(s), s.rank == 1 && slices.Contains(c.stock().Abilities, s.Given):
		return 0
	case c.Creation.HumanCost > 0 && c.isHuman():
		return s.rank * c.Creation.HumanCost
	case s.Cost > 0 && !c.opens(s):
		return s.rank * s.Cost
	case !s.own && s.family != "" && s.family != c.family:
		return s.rank * c.Creation.ForeignCost
	}
	for i := range s.rank {
		points += c.Creation.RankCosts[min(i, len(c.Creation.RankCosts)-1)]
	}
	return points
}

func (c career) spent() (points int) {
	for _, s := range c.steps {
		points += c.cost(s)
	}
	return points
}

// qualifies reports whether the career has a speciality's prerequisites.
func (c career) qualifies(t *Training) bool {
	reached := func(name string, rank int) bool {
		return slices.ContainsFunc(c.steps, func(s step) bool { return s.is(name) && s.rank >= rank })
	}
	for name, rank := range t.Needs {
		if !reached(name, rank) {
			return false
		}
	}
	for rank, count := range t.Ranks {
		if len(keep(t.Among, func(name string) bool { return reached(name, rank) })) >= count {
			return true
		}
	}
	return t.Ranks == nil
}

// seconds reports whether a speciality stays below one that was properly reached,
// as a super-spy's second does (COC p. 120).
func (c career) seconds(s step) bool {
	return slices.ContainsFunc(c.steps, func(main step) bool {
		return main.speciality() && main.rank > s.rank && c.qualifies(main.Training)
	})
}

var (
	overspent = i18n.Text{
		EN: "the paths cost %d ability points, and level %d gives %d (pp. 12, 17)",
		FR: "les voies coûtent %d points de capacité, et le niveau %d en donne %d (p. 12, 17)",
	}
	rankTooHigh = i18n.Text{
		EN: "%s is at rank %d, and level %d allows rank %d (p. 12)",
		FR: "%s est au rang %d, et le niveau %d permet le rang %d (p. 12)",
	}
	manyPaths = i18n.Text{
		EN: "paths beyond the profile's: level %d allows %d, not %d: %s (p. 17)",
		FR: "voies de prestige : le niveau %d en permet %d, et non %d : %s (p. 17)",
	}
	pastFirst = i18n.Text{
		EN: "%s has a higher rank than the first path, %s (p. 155)",
		FR: "%s a un rang supérieur à celui de la voie première, %s (p. 155)",
	}
	leading = i18n.Text{
		EN: "%s has a higher rank than every other path (p. 91)",
		FR: "%s a un rang supérieur à celui de toutes les autres voies (p. 91)",
	}
	tooEarly = i18n.Text{
		EN: "%s opens at level %d (p. 120)",
		FR: "%s s'ouvre au niveau %d (p. 120)",
	}
	unqualified = i18n.Text{EN: "%s needs %s (p. %s)", FR: "%s demande %s (p. %s)"}
	notForPCs   = i18n.Text{
		EN: "%s is a path for NPCs and creatures (p. 298)",
		FR: "%s est une voie de PNJ ou de créature (p. 298)",
	}
)

// breaches names each rule of paths that the career breaks.
func (c career) breaches() (broken []i18n.Phrase) {
	var prestige []i18n.Text
	reach := c.level + c.kin().Reach
	others := 0 // of the profile's, beside its first
	half := stepIDs(c.otherHalf())
	for i, s := range c.steps {
		if s.rank == 0 || c.free(s) {
			continue
		}
		if s.own && i > 0 {
			others++
		}
		inHalf := slices.Contains(half[:min(len(half), c.Creation.Paths)], s.ID)
		foreign := !s.own && !c.opens(s) && !inHalf
		surplus := c.menu() && others >= c.Creation.Paths
		if foreign || surplus {
			prestige = append(prestige, s.Item.Name)
		}
		switch {
		case s.NPC:
			broken = append(broken, notForPCs.With(s.Item.Name))
		case c.level < s.From:
			broken = append(broken, tooEarly.With(s.Item.Name, s.From))
		case s.Prestige && !c.qualifies(s.Training):
			broken = append(broken, unqualified.With(s.Item.Name, report.Semicolons(s.prerequisites()), s.Value.Page))
		case !c.qualifies(s.Training) && !c.seconds(s):
			broken = append(broken, unqualified.With(s.Item.Name, report.Semicolons(s.prerequisites()), "120"))
		}
		// Someone who starts with more points is not held back by the level (COC p. 57).
		if s.rank > reach && c.bonus == 0 {
			broken = append(broken, rankTooHigh.With(s.Item.Name, s.rank, c.level, reach))
		}
	}
	allowed := len(keep(c.Creation.Prestige, func(from int) bool { return c.level >= from }))
	if len(prestige) > allowed {
		broken = append(broken, manyPaths.With(c.level, allowed, len(prestige), i18n.Join(", ", prestige...)))
	}
	if c.spent() > c.points() {
		broken = append(broken, overspent.With(c.spent(), c.level, c.points()))
	}
	return broken
}

// barred returns the breaches, and also those bounds on ranks that a sheet's judge leaves to its genre.
func (c career) barred() []i18n.Phrase {
	broken := c.breaches()
	for _, s := range c.steps {
		matched := slices.ContainsFunc(c.steps, func(o step) bool { return !o.Trailing && !c.free(o) && o.rank >= s.rank })
		if c.menu() && s.own && s.rank > c.steps[0].rank {
			broken = append(broken, pastFirst.With(s.Item.Name, c.steps[0].Item.Name))
		} else if s.Trailing && s.rank > 0 && !matched {
			broken = append(broken, leading.With(s.Item.Name))
		}
	}
	return broken
}

// adopt takes as the profile's the paths that would otherwise cost the most, since
// a sheet with no profile does not say which they are.
func (c career) adopt() career {
	saved := func(s step) int {
		own := s
		own.own = true
		return c.cost(s) - c.cost(own)
	}
	steps := keep(c.steps, func(s step) bool { return c.isPlain(s) && !s.Prestige && !c.opens(s) })
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(saved(b)-saved(a), b.rank-a.rank) })
	for _, s := range steps[:min(len(steps), c.Creation.Paths)] {
		s.own = true
		c = c.with(s)
	}
	return c
}

// kindred is the family of most of the profile's paths, or else the mixed one (COC p. 57).
func (c career) kindred() string {
	own := keep(c.steps, func(s step) bool { return s.own })
	for _, family := range sortedKeys(c.characters.Families) {
		if 2*len(keep(own, func(s step) bool { return s.family == family })) > len(own) {
			return family
		}
	}
	return c.Creation.MixedFamily
}

// stock returns the profile, or a blank one for a profile of the player's own.
func (c career) stock() *character.Profession {
	if c.profile.Entry == nil {
		return new(character.Profession)
	}
	return c.profile.Value
}

func (c career) hitDie() int { return cmp.Or(c.stock().HitDie, c.characters.Families[c.family].HitDie) }

const styles = character.Magic + 1
