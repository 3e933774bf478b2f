package creation

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/yamldoc"
)

var (
	attackHelp = i18n.Text{
		EN: "going up: the attack that takes a new point",
		FR: "en montant de niveau : l'attaque qui reçoit un point",
	}
	unspentHelp = i18n.Text{
		EN: "going up: buy no rank but those of --path",
		FR: "en montant de niveau : n'achète que les rangs de --voie",
	}

	noCareer = i18n.Text{
		EN: "%s has no profile and no family, and so no level; add one to the sheet",
		FR: "%s n'a ni profil ni famille, et donc pas de niveau ; ajoutez-en à la fiche",
	}
	alreadyChosen = i18n.Text{
		EN: "going up keeps what %s already has; remove --%s, and edit the sheet if it must change",
		FR: "monter de niveau conserve ce que %s a déjà ; retirez --%s, et modifiez la fiche s'il le faut",
	}
	whichLevel = i18n.Text{
		EN: "%s is at level %d; give --level %d to go up, or --level %[2]d to spend what is left",
		FR: "%s est au niveau %d ; donnez --niveau %d pour monter, ou --niveau %[2]d pour dépenser ce qui reste",
	}
	rankHeld = i18n.Text{
		EN: "%s is already at rank %d; ask for a higher one",
		FR: "%s est déjà au rang %d ; demandez un rang supérieur",
	}
	lastRank = i18n.Text{
		EN: "%s is already at its last rank; name another path",
		FR: "%s est déjà à son dernier rang ; nommez une autre voie",
	}
	noPoint = i18n.Text{
		EN: "level %d leaves %s to place; give --attack less often",
		FR: "le niveau %d laisse %s à placer ; donnez moins de fois --attaque",
	}
	attackFull = i18n.Text{
		EN: "the base attack %s cannot pass %+d (p. 17); name another",
		FR: "l'attaque de base %s ne peut pas dépasser %+d (p. 17) ; nommez-en une autre",
	}

	// risingFlags are those that say how a character goes up.
	risingFlags = []string{"level", "path", "fixed-hp", "attack", "unspent"}
)

// rise is a character of the game who goes up a level or more.
type rise struct {
	name    string
	doc     *yamldoc.Node
	written *character.Sheet
	attacks []character.Style
	unspent bool

	from  career
	start hero // at the new level, with all that was asked for
	left  int  // the points of attack that are still to place
}

func riseFlags(in *request) []args.Flag {
	attack := args.Several(func(style *character.Style) args.Flag {
		return args.Func("attack", "NAME", attackHelp, func(text string) error { return style.UnmarshalText([]byte(text)) })
	}, &in.rise.attacks)
	attack.Choices = report.Literals([]string{character.Melee.String(), character.Ranged.String(), character.Magic.String()})
	return []args.Flag{attack, args.Switch("unspent", &in.rise.unspent, unspentHelp)}
}

func (r *Rules) joinRise(in *request, with *action.Participants) error {
	who := with.Actor()
	if _, err := r.characters.Read(who); err != nil {
		return err
	}
	for _, typed := range with.Typed {
		if flag := args.Find(with.Flags, typed.Flag); flag != nil && !slices.Contains(risingFlags, flag.Name) {
			return alreadyChosen.With(who.Name, flag.Name)
		}
	}
	written, err := sheet.Decode[character.Sheet](who.Doc)
	if err != nil {
		return err
	}
	in.rise = rise{name: who.Name, doc: who.Doc, written: written}
	return nil
}

// prepareRise buys all that was asked for, so that a bad request fails whatever the dice.
func (r *Rules) prepareRise(in *request) (err error) {
	up := &in.rise
	if up.from, err = r.resume(up.written); err != nil {
		return err
	}
	switch {
	case up.from.family == "":
		return noCareer.With(up.name)
	case in.level < up.from.level:
		return whichLevel.With(up.name, up.from.level, up.from.level+1)
	}
	if in.everyPath, err = r.everyPath(); err != nil {
		return err
	}
	if up.start, err = up.from.recall(up.written); err != nil {
		return err
	}
	in.name, up.start.level = up.name, in.level
	if up.start.career, err = up.start.raised(in.paths, in.everyPath); err != nil {
		return err
	}
	return up.placeAttacks()
}

// recall returns the hero that a sheet describes.
func (c career) recall(written *character.Sheet) (h hero, err error) {
	h = hero{career: c, superior: written.Superior, age: written.Age, hitDice: written.HitDice, held: ranks(c.steps)}
	for stat := range character.Stats {
		h.scores = append(h.scores, cmp.Or(written.Stats[stat], c.tests.Scores.Average))
	}
	h.modTotal = c.total(h.scores)
	if err := c.livingFlag(&h.living).Set(written.Living); err != nil {
		h.living = "" // the sheet may describe it in its own words
	}
	if h.traits, err = findAll(c.pack, character.Traits.Find, written.Traits); err != nil {
		return h, err
	}
	if h.weapons, err = findAll(c.pack, gear.Weapons.Find, written.Weapons); err != nil {
		return h, err
	}
	for _, name := range sortedKeys(written.Borrowed) {
		for _, rank := range written.Borrowed[name].All() {
			s, err := c.outlined(name, rank)
			if err != nil {
				return h, err
			}
			h.borrowed = append(h.borrowed, s)
		}
	}
	return h, nil
}

// raised buys the ranks that were asked for: one more in a path that is only named.
func (c career) raised(asked, every []step) (career, error) {
	before := slices.Concat(c.barred(), c.disallowed())
	for _, s := range asked {
		held := 0
		if i := c.index(s.ID); i >= 0 {
			held = c.steps[i].rank
		}
		switch {
		case s.fixed && s.rank < held:
			return c, rankHeld.With(s.Item.Name, held)
		case !s.fixed && held >= c.topRank(s):
			return c, lastRank.With(s.Item.Name)
		case !s.fixed:
			s.rank = held + 1
		}
		c = c.with(s)
	}
	for _, s := range asked {
		c = c.prepared(s.Training)
	}
	if asked != nil {
		c = c.rooted(every).readopted()
	}
	// A rule that the sheet already broke is the GM's business, so only new breaches are refused.
	broken := keep(slices.Concat(c.barred(), c.disallowed()), func(rule i18n.Phrase) bool {
		return !slices.ContainsFunc(before, func(old i18n.Phrase) bool { return old.In(i18n.EN) == rule.In(i18n.EN) })
	})
	return c, args.If(len(broken) > 0, illegal.With(report.Semicolons(broken)))
}

// readopted settles afresh which paths are the profile's, as a sheet that names none will be read.
func (c career) readopted() career {
	if c.profile.Entry != nil {
		return c
	}
	c.steps = slices.Clone(c.steps)
	for i := range c.steps {
		c.steps[i].own = false
	}
	return c.adopt()
}

// placeAttacks gives the points of attack that were asked for.
func (up *rise) placeAttacks() error {
	h, placed := &up.start, up.written.BaseAttack
	if placed == nil {
		// The sheet does not say where the points of levels went, so they are placed by default. If
		// the request places some, the default stops at the old level.
		unasked := *up.written
		if up.attacks == nil {
			unasked.Level = h.level
		}
		draft, err := h.characters.Draft(&unasked)
		if err != nil {
			return err
		}
		placed = draft.BaseAttacks()
	}
	h.attacks, up.left = h.baseAttacks(placed)
	if len(up.attacks) > up.left {
		return noPoint.With(h.level, attackPoints.Of(up.left))
	}
	for _, style := range up.attacks {
		most := h.mostAttack(h.stock().Bases()[style])
		if h.attacks[style] >= most {
			return attackFull.With(style.Skill().Title(), most)
		}
		h.attacks[style]++
	}
	up.left -= len(up.attacks)
	if up.written.BaseAttack == nil && up.attacks == nil {
		up.left = 0
	}
	return nil
}

// advance rolls what the new levels bring and the request left open (COC pp. 16-17).
func (r *Rules) advance(in *request, roll dice.Roller) (h hero, err error) {
	up := &in.rise
	h = up.start
	held := slices.Clone(h.steps)
	h.borrowed, h.hitDice = slices.Clone(h.borrowed), slices.Clone(h.hitDice)
	due := h.hitDiceDue()
	if !in.fixedHP && due > up.from.hitDiceDue() {
		die := *cmp.Or(up.written.HitDie, new(h.hitDie()))
		// The levels that had no roll keep their fixed figure.
		for len(h.hitDice) < up.from.hitDiceDue() {
			h.hitDice = append(h.hitDice, r.characters.Families[h.family].FixedOn(die))
		}
		for len(h.hitDice) < due {
			h.hitDice = append(h.hitDice, roll.Die(die, forHitDie))
		}
	}
	if !up.unspent {
		h.shareAttacks(up.left, roll)
		h.spendAll(in.everyPath, roll)
	}
	if h.living != "" {
		h.raiseLiving(held)
	}
	if !up.unspent {
		if err := h.borrow(in.everyPath, roll); err != nil {
			return h, err
		}
	}
	h.risen, err = h.revise(up)
	return h, err
}

// spendAll spends every point that is left. It skips the paths whose rank rests on a reserve,
// which only play fills.
func (h *hero) spendAll(paths []step, roll dice.Roller) {
	for _, s := range keep(h.steps, func(s step) bool { return s.Stakes != "" }) {
		s.fixed = true
		h.career = h.with(s)
	}
	paths = keep(paths, func(s step) bool { return s.Stakes == "" })
	h.career = h.spend(keep(paths, h.isUsual), roll)
	h.spendFurther(paths, roll)
	// A profile of one's own may now count other paths as its own, and so have points again.
	if again := h.readopted(); again.spent() < h.spent() {
		h.career = again
		h.spendAll(paths, roll)
	}
}
