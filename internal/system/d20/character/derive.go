package character

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
)

// figure is a derived number, as the terms that make it.
type figure struct {
	report.Terms
	least int
}

func (f figure) value() int { return max(f.Sum(), f.least) }

// workings say where a profile's figures come from.
type workings struct {
	hpMax, def, init, luck figure
	styles                 [styleCount]figure
}

// derive works out each figure that is not given outright (COC pp. 13-14). Hit points
// and luck come first, since an ability may read them.
func (d *deriver) derive() error {
	w := d.written
	var hp, def, init *int // as printed
	if c := d.creature; c.Entry != nil {
		hp, def, init = &c.Value.HPMax, &c.Value.DEF, &c.Value.Init
	}
	err := d.deriveHitPoints(d.rules.Families[d.familyID])
	if d.worked.hpMax.Terms != nil || hp != nil {
		d.worked.hpMax = figure{d.improved("hp", d.worked.hpMax.Terms, hp), 1}
	}
	d.worked.hpMax.give(w.HPMax, fromSheet)

	if d.familyID != "" {
		d.worked.luck.Terms = d.itemised(d.rules.LuckPoints.Max, d.familyName())
	}
	d.worked.luck.Terms = d.improved("luck", d.worked.luck.Terms, nil)
	d.worked.luck.give(w.Luck, fromSheet)

	d.worked.def.Terms = d.improved("def", report.Terms{{Value: d.rules.Characters.DEF, Source: fromBase}, d.Term(DEX)}, def)
	if d.Armour.Entry != nil {
		d.worked.def.Terms = d.worked.def.Plus(d.Armour.Value.DEF, d.Armour.Name)
	}
	d.worked.def.give(w.DEF, fromSheet)

	d.worked.init = figure{
		append(d.improved("init", report.Terms{}.Plus(d.Score(DEX), i18n.Raw("DEX")), init), d.Encumbrance()...),
		-args.Largest,
	}
	d.worked.init.give(w.Init, fromSheet)
	d.settleFigures()
	return cmp.Or(err, args.If(d.worked.hpMax.Terms == nil, d.from.Doc.Fault(noHitPoints)))
}

// settleFigures gives the profile the numbers that rolls read.
func (d *deriver) settleFigures() {
	worked := &d.worked
	d.HPMax, d.LuckMax, d.DEF, d.Init = worked.hpMax.value(), worked.luck.value(), worked.def.value(), worked.init.value()
	for style := range styleCount {
		worked.styles[style] = d.style(style)
		d.Attacks[style] = worked.styles[style].value()
	}
	d.DR, d.Sturdy = *cmp.Or(d.written.DR, new(0))+d.adds("dr").Sum(), d.adds(threshold).Sum()
	d.LuckFaces = d.adds(luckFaces).Sum()
	d.Marks = d.Kit.Marks()
	if *cmp.Or(d.written.NonLiving, new(false)) {
		d.Mark(NonLiving, true)
	}
}

// improved adds abilities to a figure's usual terms, or else to a creature's printed one.
func (d *deriver) improved(name string, usual report.Terms, printed *int) report.Terms {
	if printed == nil {
		return append(usual, d.adds(name)...)
	}
	more := d.unprinted(name)
	return report.Terms{}.Plus(*printed, d.creature.Name).If(more != 0, more, fromKit)
}

// style returns an attack score.
func (d *deriver) style(style Style) figure {
	var printed *int
	if d.creature.Entry != nil && style == Magic {
		printed = d.creature.Value.Magic
	}
	stat := d.attackStat(style)
	f := figure{d.improved(style.String(), append(d.baseAttack(style), d.Term(stat)), printed), -args.Largest}
	if d.familyID == "" && style != Magic {
		f.give(d.bestAttack(style))
	}
	f.give(d.written.Outright(style), fromSheet)
	return f
}

// attackStat is the characteristic that adds to a style of attack.
func (o *Origin) attackStat(style Style) Stat {
	if style == Magic && o.written.MagicStat != nil {
		return *o.written.MagicStat
	}
	return o.ownProfession().AttackStats()[style]
}

// bestAttack returns the highest modifier among a stat block's own attacks in a style, if any.
func (d *deriver) bestAttack(style Style) (best *int, source i18n.Phrase) {
	for _, id := range slices.Sorted(maps.Keys(d.attacks)) {
		if mod := d.attacks[id].Mod; d.StyleOf(id) == style && !d.attacks[id].Follows && (best == nil || mod > *best) {
			best, source = &mod, i18n.Raw(id)
		}
	}
	return best, source
}

// ownProfession returns a blank one for someone who has none.
func (o *Origin) ownProfession() *Profession {
	if o.profession.Entry == nil {
		return new(Profession)
	}
	return o.profession.Value
}

// itemised splits a formula that is a plain sum, so that each figure in it is named.
func (d *deriver) itemised(formula ability.Amount, otherwise i18n.Phrase) (terms report.Terms) {
	for _, name := range notation.Mentioned(string(formula)) {
		source := otherwise
		if stat, found := statNamed(name); found {
			source = i18n.Raw(stat.String())
		} else if name == "level" {
			source = fromLevels
		}
		terms = terms.Plus(d.figure(name), source)
	}
	total := formula.Of(d.figure)
	if strings.ContainsAny(string(formula), "*/(-") {
		return report.Terms{}.Plus(total, otherwise)
	} else if total != terms.Sum() {
		return slices.Insert(terms, 0, report.Term{Value: total - terms.Sum(), Source: fromBase})
	}
	return terms
}

func (f *figure) give(n *int, source i18n.Phrase) {
	if n != nil {
		f.Terms = report.Terms{}.Plus(*n, source)
	}
}

func (o *Origin) familyName() i18n.Text { return o.rules.pack.Names[o.familyID].Text(o.familyID) }

// deriveHitPoints adds the hit die at even levels and CON at odd ones. A negative
// CON comes off the die instead, and no level takes hit points away (COC pp. 13, 16-17).
func (d *deriver) deriveHitPoints(family Family) error {
	if d.familyID == "" {
		return nil
	}
	con, rolls, last := d.Modifiers[CON], d.written.HitDice, d.rules.Characters.LastHitDie
	family.Fixed = family.FixedOn(d.HitDie)
	first, gained := family.Fixed, max(0, d.Level-last)*family.Late
	if d.rules.Characters.FullFirstDie {
		first = d.HitDie
	}
	for level := 2; level <= min(d.Level, last); level++ {
		switch {
		case level%2 == 1:
			gained += max(con, 0)
		case level/2 <= len(rolls):
			gained += max(rolls[level/2-1]+min(con, 0), 0)
		default:
			gained += max(family.Fixed+min(con, 0), 0)
		}
	}
	if d.rules.Characters.LevelHP != "" {
		gained = (d.Level - 1) * max(0, d.rules.Characters.LevelHP.Of(d.figure))
	}
	d.worked.hpMax.Terms = report.Terms{}.Plus(first, fromHitDie).
		Plus(d.rules.Characters.FirstCON.Of(d.figure), d.Term(CON).Source).
		Plus(gained, fromLevels)
	if d.doubts("level", "hit_die") {
		return nil
	}
	most := min(d.Level, last) / 2
	return d.fault("hit_dice", args.If(len(rolls) > most || slices.Max(append(rolls, 0)) > d.HitDie, badHitDice.With(d.HitDie, most)))
}

// FixedOn returns the hit points of a level at which a hit die is not rolled.
func (f Family) FixedOn(die int) int {
	if die == f.HitDie {
		return f.Fixed
	}
	return die/2 + 1
}

// BaseAttacks returns each attack before its modifier and any ability.
func (p *Profile) BaseAttacks() map[Style]int {
	bases := map[Style]int{}
	for style := range styleCount {
		bases[style] = (&deriver{Profile: p}).baseAttack(style).Sum()
	}
	return bases
}

// AttackPoints returns the points of attack that levels have brought (COC p. 17).
func (r *Rules) AttackPoints(level int) int {
	if level < r.Characters.AttackFrom {
		return 0
	}
	return (level-r.Characters.AttackFrom)/r.Characters.AttackEvery + 1
}

// baseAttack is the profile's bonus, and the points of odd levels. Unless the sheet
// says where those went, they fill its best attack first (COC pp. 14, 17).
func (d *deriver) baseAttack(style Style) report.Terms {
	bases, source := d.ownProfession().Bases(), cmp.Or(d.profession.Name, fromBase)
	if given, found := d.written.BaseAttack[style]; found {
		return report.Terms{}.Plus(given, fromSheet)
	}
	terms, points, order := report.Terms{}.Plus(bases[style], source), 0, []Style{Ranged, Melee, Magic}
	if d.written.BaseAttack == nil && d.familyID != "" {
		points = d.rules.AttackPoints(d.Level)
	}
	slices.SortStableFunc(order, func(a, b Style) int { return bases[b] - bases[a] })
	for _, next := range order {
		taken := max(0, min(points, d.rules.Characters.MostAttack-bases[next]))
		terms, points = terms.If(next == style, taken, fromLevels), points-taken
	}
	return terms
}
