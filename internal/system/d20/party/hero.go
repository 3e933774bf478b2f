package party

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
)

// hero is a character, with all that its sheet implies.
type hero struct {
	*sheet.Character
	*Rules
	written *Sheet

	npc      bool
	level    int
	profile  action.Item[Profile]
	creature action.Item[Creature]
	familyID string // empty for someone who has none
	armour   action.Item[harm.Armour]
	weapons  []action.Item[combat.Weapon]
	attacks  map[string]Attack
	mods     [test.Stats]int

	hpMax, def, init, luck figure
	styles                 [styleCount]figure
}

// figure is a derived number, as the terms that make it.
type figure struct {
	action.Terms
	least int
}

func (f figure) value() int { return max(f.Sum(), f.least) }

var (
	noHitPoints = i18n.Text{
		EN: "the hit points cannot be worked out; add profile, family or hp_max",
		FR: "les PV ne peuvent pas être calculés ; ajoutez profil, famille ou pv_max",
	}
	badHitDice = i18n.Text{
		EN: "hit_dice holds one roll of the d%d for each even level so far, %d at most",
		FR: "des_de_vie contient un jet de d%d par niveau pair atteint, soit %d au plus",
	}

	fromSheet  = i18n.Text{EN: "the sheet", FR: "la fiche"}
	fromBase   = i18n.Text{EN: "base", FR: "base"}
	fromLevels = i18n.Text{EN: "levels", FR: "niveaux"}
	fromHitDie = i18n.Text{EN: "hit die", FR: "dé de vie"}
)

// read derives a character from its sheet, and places any fault there.
func (r *Rules) read(c *sheet.Character) (*hero, error) {
	written, err := sheet.Decode[Sheet](c.Doc)
	if err != nil {
		return nil, err
	}
	h := &hero{Character: c, Rules: r, written: written, level: max(written.Level, 1), attacks: map[string]Attack{}}
	if err := h.lookUp(); err != nil {
		return nil, err
	}
	h.settleMods()
	if h.npc = h.familyID == "" || c.Added; written.NPC != nil && !c.Added {
		h.npc = *written.NPC
	}
	if err := h.derive(); err != nil {
		return nil, err
	}
	return h, nil
}

func (h *hero) fault(key string, err error) error { return sheet.Fault[Sheet](h.Doc, key, err) }

// lookUp finds what the sheet names in the catalogues.
func (h *hero) lookUp() error {
	w, p := h.written, h.pack
	var faults [5]error
	if w.Like != "" {
		h.creature, faults[0] = creatures.Find(p, w.Like)
	}
	if w.Profile != "" {
		h.profile, faults[1] = profiles.Find(p, w.Profile)
	}
	family := w.Family
	if family == "" && h.profile.Entry != nil {
		family = h.profile.Value.Family
	}
	if family != "" {
		h.familyID, faults[2] = h.family(family)
	}
	if w.Armour != "" {
		h.armour, faults[3] = harm.ArmourList.Find(p, w.Armour)
	}
	for _, name := range w.Weapons {
		weapon, err := combat.WeaponList.Find(p, name)
		h.weapons, faults[4] = append(h.weapons, weapon), cmp.Or(faults[4], err)
	}
	for i, key := range []string{"like", "profile", "family", "armour", "weapons"} {
		faults[i] = h.fault(key, faults[i])
	}
	return errors.Join(faults[:]...)
}

func (h *hero) settleMods() {
	w := h.written
	if h.creature.Entry != nil {
		c := h.creature.Value
		for stat, mod := range c.Mods {
			h.mods[stat] = mod
		}
		maps.Copy(h.attacks, c.Attacks)
		w.Superior, w.DR, w.NonLiving = slices.Concat(c.Superior, w.Superior), cmp.Or(w.DR, &c.DR), cmp.Or(w.NonLiving, &c.NonLiving)
	}
	maps.Copy(h.attacks, w.Attacks)
	for stat, score := range w.Stats {
		h.mods[stat] = h.tests.Modifier(score)
	}
	// A modifier beside a score replaces the one derived from it.
	for stat, mod := range w.Mods {
		h.mods[stat] = mod
	}
}

// score returns a characteristic's value, or the least that has its modifier.
func (h *hero) score(stat test.Stat) int {
	return cmp.Or(h.written.Stats[stat], max(1, h.tests.Scores.Average+h.mods[stat]*h.tests.Scores.Step))
}

func (h *hero) mod(stat test.Stat) action.Term {
	return action.Term{Value: h.mods[stat], Source: i18n.Raw(stat.String())}
}

// encumbrance is what armour takes from initiative and from DEX tests (COC p. 32).
func (h *hero) encumbrance() action.Terms { return (&harm.Victim{Armour: h.armour}).Encumbrance() }

// derive works out each figure that is not given outright (COC pp. 13-14).
func (h *hero) derive() error {
	w, family, worn := h.written, h.Families[h.familyID], action.Terms{}
	if h.armour.Entry != nil {
		worn = worn.Plus(h.armour.Value.DEF, h.armour.Name)
	}
	h.def.Terms, h.init.Terms = action.Terms{{Value: h.Characters.DEF, Source: fromBase}, h.mod(test.DEX)}, action.Terms{}.Plus(h.score(test.DEX), i18n.Raw("DEX"))
	if h.familyID != "" {
		h.luck.Terms = action.Terms{{Value: family.Luck, Source: h.familyName()}, h.mod(test.CHA)}
	}
	for style, stat := range [styleCount]test.Stat{test.FOR, test.DEX, test.INT} {
		h.styles[style] = figure{append(h.baseAttack(Style(style)), h.mod(stat)), -action.Largest}
	}
	err := h.deriveHitPoints(family)
	if c := h.creature; c.Entry != nil {
		h.hpMax.give(&c.Value.HPMax, c.Name)
		h.def.give(&c.Value.DEF, c.Name)
		h.init.give(&c.Value.Init, c.Name)
		h.styles[Magic].give(c.Value.Magic, c.Name)
	}
	h.def.Terms, h.init.Terms, h.init.least = append(h.def.Terms, worn...), append(h.init.Terms, h.encumbrance()...), -action.Largest
	for f, given := range map[*figure]*int{
		&h.hpMax: w.HPMax, &h.def: w.DEF, &h.init: w.Init, &h.luck: w.Luck, &h.styles[Melee]: w.Melee, &h.styles[Ranged]: w.Ranged, &h.styles[Magic]: w.Magic,
	} {
		f.give(given, fromSheet)
	}
	return cmp.Or(err, action.If(h.hpMax.Terms == nil, h.Doc.Fault(noHitPoints)))
}

func (f *figure) give(n *int, source i18n.Phrase) {
	if n != nil {
		f.Terms = action.Terms{}.Plus(*n, source)
	}
}

func (h *hero) familyName() i18n.Text { return h.pack.Names[h.familyID].Text(h.familyID) }

// hitDie returns 0 for someone who has none.
func (h *hero) hitDie() int { return *cmp.Or(h.written.HitDie, new(h.Families[h.familyID].HitDie)) }

// deriveHitPoints adds the hit die at even levels and CON at odd ones. A negative
// CON comes off the die instead, and no level takes hit points away (COC pp. 13, 16-17).
func (h *hero) deriveHitPoints(family Family) error {
	if h.familyID == "" {
		return nil
	}
	con, rolls, last := h.mods[test.CON], h.written.HitDice, h.Characters.LastHitDie
	first, gained := family.Fixed, max(0, h.level-last)*family.Late
	if h.Characters.FullFirstDie {
		first = h.hitDie()
	}
	for level := 2; level <= min(h.level, last); level++ {
		switch {
		case level%2 == 1:
			gained += max(con, 0)
		case level/2 <= len(rolls):
			gained += max(rolls[level/2-1]+min(con, 0), 0)
		default:
			gained += max(family.Fixed+min(con, 0), 0)
		}
	}
	h.hpMax = figure{action.Terms{{Value: first, Source: fromHitDie}, h.mod(test.CON), {Value: gained, Source: fromLevels}}, 1}
	most := min(h.level, last) / 2
	return h.fault("hit_dice", action.If(len(rolls) > most || slices.Max(append(rolls, 0)) > h.hitDie(), badHitDice.With(h.hitDie(), most)))
}

// baseAttack is the profile's bonus, and the points of odd levels. Unless the sheet
// says where those went, they fill its best attack first (COC pp. 14, 17).
func (h *hero) baseAttack(style Style) action.Terms {
	var bases [styleCount]int
	var source i18n.Phrase = fromBase
	if p := h.profile; p.Entry != nil {
		bases, source = [styleCount]int{p.Value.Melee, p.Value.Ranged}, p.Name
	}
	if given, found := h.written.BaseAttack[style]; found {
		return action.Terms{}.Plus(given, fromSheet)
	}
	terms, points, order := action.Terms{}.Plus(bases[style], source), 0, []Style{Ranged, Melee, Magic}
	if h.written.BaseAttack == nil && h.familyID != "" && h.level >= h.Characters.AttackFrom {
		points = (h.level-h.Characters.AttackFrom)/2 + 1
	}
	slices.SortStableFunc(order, func(a, b Style) int { return bases[b] - bases[a] })
	for _, next := range order {
		taken := max(0, min(points, h.Characters.MostAttack-bases[next]))
		terms, points = terms.If(next == style, taken, fromLevels), points-taken
	}
	return terms
}
