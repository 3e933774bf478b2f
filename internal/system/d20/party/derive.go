package party

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/test"
)

// derive works out each figure that is not given outright (COC pp. 13-14).
func (h *hero) derive() error {
	w, family, worn, magic := h.written, h.Families[h.familyID], action.Terms{}, test.INT
	if p := h.profile; p.Entry != nil {
		magic = *cmp.Or(p.Value.MagicStat, &magic)
	}
	if h.armour.Entry != nil {
		worn = worn.Plus(h.armour.Value.DEF, h.armour.Name)
	}
	h.def.Terms, h.init.Terms = action.Terms{{Value: h.Characters.DEF, Source: fromBase}, h.mod(test.DEX)}, action.Terms{}.Plus(h.score(test.DEX), i18n.Raw("DEX"))
	if h.familyID != "" {
		h.luck.Terms = h.itemised(h.LuckPoints.Max, h.familyName())
	}
	for style, stat := range [styleCount]test.Stat{test.FOR, test.DEX, magic} {
		h.styles[style] = figure{append(h.baseAttack(Style(style)), h.mod(stat)), -action.Largest}
	}
	err := h.deriveHitPoints(family)
	// A creature's printed figures already count its abilities.
	for name, f := range map[string]*figure{
		"hp": &h.hpMax, "def": &h.def, "init": &h.init, "luck": &h.luck, "melee": &h.styles[Melee], "ranged": &h.styles[Ranged], "magic": &h.styles[Magic],
	} {
		if name != "hp" || f.Terms != nil {
			f.Terms = append(f.Terms, h.kit.Adds(name)...)
		}
	}
	if h.familyID == "" {
		h.styleByAttacks()
	}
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

// styleByAttacks gives a stat block the best of its own attacks in each style.
func (h *hero) styleByAttacks() {
	best := map[Style]int{}
	for _, id := range slices.Sorted(maps.Keys(h.attacks)) {
		style, mod := Style(action.BoolOf(h.kindOf(id) != combat.Melee).Int), h.attacks[id].Mod
		if before, seen := best[style]; !seen || mod > before {
			best[style] = mod
			h.styles[style].give(&mod, i18n.Raw(id))
		}
	}
}

// itemised splits a formula that is a plain sum, so that each figure in it is named.
func (h *hero) itemised(formula ability.Amount, otherwise i18n.Phrase) (terms action.Terms) {
	for _, name := range notation.Mentioned(string(formula)) {
		var stat test.Stat
		source := otherwise
		if stat.UnmarshalText([]byte(name)) == nil {
			source = i18n.Raw(stat.String())
		} else if name == "level" {
			source = fromLevels
		}
		terms = terms.Plus(h.figureNamed(name), source)
	}
	if total := formula.Of(h.figureNamed); strings.ContainsAny(string(formula), "*/(-") {
		return action.Terms{}.Plus(total, otherwise)
	} else if total != terms.Sum() {
		return slices.Insert(terms, 0, action.Term{Value: total - terms.Sum(), Source: fromBase})
	}
	return terms
}

// dr is the damage reduction that counts against everything.
func (h *hero) dr() int { return *cmp.Or(h.written.DR, new(0)) + h.kit.Adds("dr").Sum() }

func (f *figure) give(n *int, source i18n.Phrase) {
	if n != nil {
		f.Terms = action.Terms{}.Plus(*n, source)
	}
}

func (h *hero) familyName() i18n.Text { return h.pack.Names[h.familyID].Text(h.familyID) }

// hitDie returns 0 for someone who has none.
func (h *hero) hitDie() int {
	die := h.Families[h.familyID].HitDie
	if h.profile.Entry != nil {
		die = cmp.Or(h.profile.Value.HitDie, die)
	}
	return *cmp.Or(h.written.HitDie, &die)
}

// deriveHitPoints adds the hit die at even levels and CON at odd ones. A negative
// CON comes off the die instead, and no level takes hit points away (COC pp. 13, 16-17).
func (h *hero) deriveHitPoints(family Family) error {
	if h.familyID == "" {
		return nil
	}
	con, rolls, last := h.mods[test.CON], h.written.HitDice, h.Characters.LastHitDie
	if h.hitDie() != family.HitDie {
		family.Fixed = h.hitDie()/2 + 1
	}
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
	if h.Characters.LevelHP != "" {
		gained = (h.level - 1) * max(0, h.Characters.LevelHP.Of(h.figureNamed))
	}
	h.hpMax = figure{action.Terms{}.Plus(first, fromHitDie).Plus(h.Characters.FirstCON.Of(h.figureNamed), h.mod(test.CON).Source).Plus(gained, fromLevels), 1}
	most := min(h.level, last) / 2
	return h.fault("hit_dice", action.If(len(rolls) > most || slices.Max(append(rolls, 0)) > h.hitDie(), badHitDice.With(h.hitDie(), most)))
}

// baseAttack is the profile's bonus, and the points of odd levels. Unless the sheet
// says where those went, they fill its best attack first (COC pp. 14, 17).
func (h *hero) baseAttack(style Style) action.Terms {
	var bases [styleCount]int
	var source i18n.Phrase = fromBase
	if p := h.profile; p.Entry != nil {
		bases, source = [styleCount]int{p.Value.Melee, p.Value.Ranged, p.Value.Magic}, p.Name
	}
	if given, found := h.written.BaseAttack[style]; found {
		return action.Terms{}.Plus(given, fromSheet)
	}
	terms, points, order := action.Terms{}.Plus(bases[style], source), 0, []Style{Ranged, Melee, Magic}
	if h.written.BaseAttack == nil && h.familyID != "" && h.level >= h.Characters.AttackFrom {
		points = (h.level-h.Characters.AttackFrom)/h.Characters.AttackEvery + 1
	}
	slices.SortStableFunc(order, func(a, b Style) int { return bases[b] - bases[a] })
	for _, next := range order {
		taken := max(0, min(points, h.Characters.MostAttack-bases[next]))
		terms, points = terms.If(next == style, taken, fromLevels), points-taken
	}
	return terms
}
