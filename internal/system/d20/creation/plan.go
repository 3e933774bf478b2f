package creation

import (
	"cmp"
	"slices"

	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

var (
	illegal = i18n.Text{
		EN: "no legal character fits: %s; change that choice, or --level",
		FR: "aucun personnage valide ne convient : %s ; changez ce choix, ou --level",
	}
	noProfile = i18n.Text{
		EN: "the pack has no such profile; give %d --path to make one",
		FR: "le pack n'a pas de tel profil ; donnez %d --path pour en créer un",
	}
	othersMethod = i18n.Text{
		EN: "the method %s is kept for other profiles",
		FR: "la méthode %s est réservée à d'autres profils",
	}
)

// plans lists the legal careers that have all that was asked for. Listing them
// first lets a bad request fail whatever the dice.
func (r *Rules) plans(in *request) (legal []career, err error) {
	starts, err := r.starts(in)
	if err != nil {
		return nil, err
	}
	var fewest []i18n.Phrase
	for _, c := range starts {
		c.level = cmp.Or(in.level, c.level, c.kin().Level, r.Creation.Level)
		c = c.asked(in.paths, in.everyPath)
		broken, err := c.judgeRequest(in)
		if err != nil {
			return nil, err
		}
		if len(broken) == 0 {
			legal = append(legal, c)
		} else if fewest == nil || len(broken) < len(fewest) {
			fewest = broken
		}
	}
	if legal == nil {
		return nil, illegal.With(report.Semicolons(fewest))
	}
	// A profile that has the paths comes before one that takes them for prestige.
	owned := func(c career) int {
		return len(keep(in.paths, func(s step) bool { return c.steps[c.index(s.ID)].own }))
	}
	best := owned(slices.MaxFunc(legal, func(a, b career) int { return owned(a) - owned(b) }))
	return keep(legal, func(c career) bool { return owned(c) == best }), nil
}

// judgeRequest names the rules that a career breaks, with all else that was asked for.
func (c career) judgeRequest(in *request) ([]i18n.Phrase, error) {
	broken := slices.Concat(c.barred(), c.judgeFamily(len(in.traits), c.traitCount()), c.judgeSuperior(in.superior))
	if len(broken) == 0 {
		broken = c.disallowed()
	}
	if in.scores != nil {
		// The scores are given as they end up, so age may have moved them.
		scores, err := c.judgeScores(in.scores, in.brackets)
		if err != nil {
			return nil, err
		}
		broken = append(broken, scores...)
	}
	if in.method.Entry != nil {
		ways, err := c.methods()
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids(ways), in.method.ID) {
			broken = append(broken, othersMethod.With(in.method.Name))
		}
	}
	return broken, nil
}

// starts lists the careers to try, with nothing bought but what defines them.
func (r *Rules) starts(in *request) ([]career, error) {
	// Until an age is rolled, only the youngest's points are sure.
	age := bracket(in.brackets, max(in.age, 1))
	blank, _ := r.enter(catalogue.Item[character.Profession]{}, in.family, 0, age) // only a profile can be at fault
	if in.spy {
		return blank.spies(in.paths)
	}
	if in.profile.Entry != nil {
		c, err := r.open(in.profile, "", 0, age)
		c.family = cmp.Or(in.family, c.family)
		return []career{c}, err
	}
	starts, err := r.stockCareers(in.family, age)
	if err != nil {
		return nil, err
	}
	plain := keep(in.paths, r.isPlain)
	if len(plain) < r.Creation.Paths {
		return starts, args.If(starts == nil, noProfile.With(r.Creation.Paths))
	}
	// The first paths make a profile, unless the pack already has it (COC p. 56).
	plain = plain[:r.Creation.Paths]
	hasThemAll := func(c career) bool { return len(without(stepIDs(plain), stepIDs(c.steps))) == 0 }
	if same := keep(starts, hasThemAll); len(same) > 0 {
		return same, nil
	}
	return []career{blank.owning(plain...)}, nil
}

// stockCareers opens one for each of the pack's profiles in a family, or in any if it is empty.
func (r *Rules) stockCareers(family string, age *Age) (careers []career, err error) {
	profiles, err := character.Professions.Items(r.pack)
	if err != nil {
		return nil, err
	}
	for _, profile := range profiles {
		c, err := r.open(profile, "", 0, age)
		if err != nil {
			return nil, err
		}
		if family == "" || family == c.family {
			careers = append(careers, c)
		}
	}
	return careers, nil
}

// owning makes a profile of some paths.
func (c career) owning(steps ...step) career {
	for _, s := range steps {
		s.own = true
		c = c.with(s)
	}
	c.family = cmp.Or(c.family, c.kindred())
	return c
}

// asked buys the ranks that were asked for, then a first rank in each path that
// was only named. One of the profile's goes without if the points have run out.
func (c career) asked(paths, every []step) career {
	for _, s := range paths {
		if s.fixed || c.index(s.ID) < 0 {
			if !s.fixed {
				s.rank = 1
			}
			c = c.with(s)
		}
	}
	for _, s := range paths {
		c = c.prepared(s.Training)
	}
	c = c.rooted(every)
	for _, s := range keep(c.steps, func(s step) bool { return s.Trailing && s.rank > 0 }) {
		others := keep(c.steps, func(o step) bool { return o.own && !o.Trailing })
		c = c.prepared(&Training{Among: stepIDs(others), Ranks: map[int]int{s.rank: 1}})
	}
	if c.menu() && !c.steps[0].fixed {
		first := c.steps[0]
		for _, s := range keep(c.steps, func(s step) bool { return s.own }) {
			first.rank = max(first.rank, s.rank, 1)
		}
		c = c.with(first)
	}
	for _, s := range paths {
		s = c.steps[c.index(s.ID)]
		if s.rank > 0 || s.fixed {
			continue
		}
		s.rank = 1
		if len(c.with(s).barred()) == 0 {
			c = c.with(s)
		}
	}
	return c
}

// prepared raises the paths that a speciality needs, in the cheapest way that
// works, if there is one.
func (c career) prepared(t *Training) career {
	if c.qualifies(t) {
		return c
	}
	raise := func(c career, names []string, rank, count int) career {
		steps := keep(c.steps, func(s step) bool { return (!s.fixed || s.rank >= rank) && slices.ContainsFunc(names, s.is) })
		slices.SortStableFunc(steps, func(a, b step) int { return b.rank - a.rank })
		for _, s := range steps[:min(count, len(steps))] {
			s.rank = max(s.rank, rank)
			c = c.with(s)
		}
		return c
	}
	base := c
	for _, name := range sortedKeys(t.Needs) {
		base = raise(base, []string{name}, t.Needs[name], 1)
	}
	ways := []career{base}
	for _, rank := range sortedKeys(t.Ranks) {
		ways = append(ways, raise(base, t.Among, rank, t.Ranks[rank]))
	}
	ways = keep(ways, func(way career) bool { return way.qualifies(t) })
	if len(ways) == 0 {
		return c
	}
	return slices.MinFunc(ways, func(a, b career) int { return a.spent() - b.spent() })
}

func stepIDs(steps []step) (names []string) {
	for _, s := range steps {
		names = append(names, s.ID)
	}
	return names
}

// everyPath lists the pack's paths, at rank 0.
func (r *Rules) everyPath() (steps []step, err error) {
	paths, err := pack.Outline[character.Path](r.pack, character.Paths.ID)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		s, err := r.outlined(path.ID, 0)
		if err != nil {
			return nil, err
		}
		steps = append(steps, s)
	}
	return steps, nil
}

// choose rolls a family, then a career within it (COC p. 11). A super-spy's
// speciality stands for the family.
func choose(plans []career, spy bool, roll dice.Roller) career {
	group := func(c career) string {
		i := slices.IndexFunc(c.steps, step.speciality)
		if spy && i >= 0 {
			return c.steps[i].ID
		}
		return c.family
	}
	var groups []string
	for _, c := range plans {
		groups = append(groups, without([]string{group(c)}, groups)...)
	}
	chosen := dice.Pick(groups, forFamily, roll)
	return dice.Pick(keep(plans, func(c career) bool { return group(c) == chosen }), forProfile, roll)
}

// isUsual reports whether a prestige path is of the same kind as the profile's, which
// keeps out what only a GM may grant.
func (c career) isUsual(s step) bool {
	return s.family != "" && !s.speciality() &&
		slices.ContainsFunc(c.steps, func(own step) bool { return own.own && own.Value.Kind == s.Value.Kind })
}

// spend buys one rank at a time, at random. It opens one of some further paths only
// when no other rank can be bought: one of the family's if it can.
func (c career) spend(paths []step, roll dice.Roller) career {
	next := func(steps []step) (open []step) {
		for _, s := range steps {
			s.rank++
			forSale := !s.fixed && !c.free(s) && s.rank <= c.topRank(s)
			if forSale && len(c.with(s.offered()).barred()) == 0 {
				open = append(open, s)
			}
		}
		return open
	}
	for {
		open := next(c.steps)
		if c.menu() && len(keep(c.steps, func(s step) bool { return s.rank > 0 })) >= c.Creation.Paths {
			open = prefer(open, func(s step) bool { return s.rank > 1 })
		}
		if open == nil {
			unopened := keep(paths, func(s step) bool { return c.index(s.ID) < 0 })
			open = prefer(next(unopened), func(s step) bool { return s.family == c.family })
		}
		s, found := c.pickLegal(open, roll)
		if !found {
			return c
		}
		c = c.with(s)
	}
}

// offered drops the prerequisites of a profile's prestige path, so that the die has a face for
// it before it can be opened. Without that face, every seed would give another character.
func (s step) offered() step {
	if s.own && s.Prestige && s.rank == 1 {
		s.Training = new(Training)
	}
	return s
}

// pickLegal rolls among some ranks until one breaks no rule.
func (c career) pickLegal(open []step, roll dice.Roller) (s step, found bool) {
	for len(open) > 0 {
		s = dice.Pick(open, forPath, roll)
		if next := c.with(s); len(next.barred()) == 0 && len(next.disallowed()) == 0 {
			return s, true
		}
		open = keep(open, func(other step) bool { return other.ID != s.ID })
	}
	return s, false
}
