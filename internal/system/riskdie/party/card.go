package party

import (
	"maps"
	"slices"
	"strconv"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/creation"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	remarked = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	ranked   = i18n.Text{EN: "%s %d", FR: "%s %d"}

	xpTitle      = i18n.Text{EN: "XP", FR: "XP"}
	xpSpentTitle = i18n.Text{EN: "XP spent", FR: "XP dépensés"}
	xpLeftTitle  = i18n.Text{EN: "XP to spend", FR: "XP à dépenser"}
)

// Card returns a character's figures.
func (r *Rules) Card(c *sheet.Character) (*sheet.Card, error) {
	a, err := character.Read(r.pack, c)
	if err != nil {
		return nil, err
	}
	card := &sheet.Card{
		NPC: a.NPC, Dead: a.Dead, Usable: slices.Concat(a.Kit.Names(), a.Sheet.TechniqueIDs()),
		Facts:    slices.Concat(identity(a.Profile), r.experience(a.Profile, c), r.background(a.Sheet), equipment(a.Profile), a.Facts(c)),
		Warnings: func() []i18n.Phrase { return r.warnings(a.Profile, c) },
	}
	card.Unspent = func() []sheet.Fact { return unspent(card) }
	return card.Tabulated().Carrying(a.Sheet.Belongings, c.Record), nil
}

func (r *Rules) warnings(p *character.Profile, c *sheet.Character) []i18n.Phrase {
	if p.NPC || p.Simple || r.creation == nil {
		return creation.PastLimit(p)
	}
	return r.creation.Broken(p, c)
}

func identity(p *character.Profile) (facts []sheet.Fact) {
	if p.Race.Entry != nil {
		facts = append(facts, sheet.Worded("race", i18n.Text{EN: "race", FR: "race"}, p.Race.ID, p.Race.Name))
	}
	if p.NPC {
		kind := sheet.Worded("kind", i18n.Text{EN: "kind", FR: "type"}, character.Foes[p.Foe].ID, character.Foes[p.Foe].Name)
		kind.Brief = kind.Shown
		facts = append(facts, kind)
	}
	if p.Dice != nil {
		dice := i18n.Fold(p.Sheet.Dice)
		facts = append(facts, sheet.Worded("dice", i18n.Text{EN: "dice", FR: "dés"}, dice, i18n.Raw(dice)))
	}
	if p.Simple {
		facts = append(facts, sheet.Fixed("difficulty", i18n.Text{EN: "difficulty", FR: "difficulté"}, p.Difficulty, nil).Listed())
	} else {
		facts = append(facts,
			sheet.Scores("attributes", i18n.Text{EN: "attributes", FR: "attributs"}, trait.Attributes.Short(), p.Attributes[:], nil),
			sheet.Scores("aptitudes", i18n.Text{EN: "aptitudes", FR: "aptitudes"}, trait.Aptitudes.Short(), p.Aptitudes[:], nil),
			sheet.Scores("paths", i18n.Text{EN: "paths", FR: "voies"}, trait.Paths.Short(), p.Paths[:], nil))
	}
	if p.Talents != nil {
		facts = append(facts, talents(p.Talents))
	}
	return append(facts, sheet.Fixed("size", i18n.Text{EN: "size", FR: "taille"}, p.Size, nil))
}

func talents(held []talent.Ranked) sheet.Fact {
	fact := sheet.Fact{Key: "talents", Title: i18n.Text{EN: "talents", FR: "talents"}}
	var shown []i18n.Phrase
	for _, t := range held {
		var name i18n.Phrase = t.Name
		if t.Value.Single == 0 {
			name = ranked.With(name, t.Rank)
		}
		fact.Value = fact.Value.With(t.ID, report.IntOf(t.Rank))
		shown = append(shown, name)
	}
	fact.Shown = i18n.Join(", ", shown...)
	return fact
}

// experience can be set by hand. It is shown once the sheet or the game gives a figure.
func (r *Rules) experience(p *character.Profile, c *sheet.Character) []sheet.Fact {
	priced := r.creation != nil && !p.Simple
	var stock sheet.Stock
	switch {
	case priced:
		stock = r.creation.Experience(p.Sheet)
	case p.Sheet.XP != nil:
		stock = sheet.Stock{Key: character.XPKey, Written: *p.Sheet.XP}
	default:
		return nil
	}
	xp := stock.Fact(c.Record, xpTitle)
	_, changed := stock.Left(c.Record)
	xp.Plain = changed || p.Sheet.XP != nil
	if !xp.Plain || !priced {
		return []sheet.Fact{xp}
	}
	return []sheet.Fact{xp, sheet.Fixed(xpSpent, xpSpentTitle, r.creation.Spent(p), nil)}
}

const xpSpent = "xp_spent"

// unspent is what is left of a card's experience, if that is priced.
func unspent(card *sheet.Card) []sheet.Fact {
	spent := card.Fact(xpSpent)
	if spent == nil {
		return nil
	}
	left := sheet.Fixed("xp_left", xpLeftTitle, max(0, card.Fact(string(character.XPKey)).Value.Int-spent.Value.Int), nil)
	left.Quiet = left.Value.Int == 0
	if !left.Quiet && !card.NPC {
		left = left.Listed()
	}
	return []sheet.Fact{left}
}

// background lists the specialties, flaws, expertise and techniques.
func (r *Rules) background(s *character.Sheet) (facts []sheet.Fact) {
	add := func(key string, title i18n.Text, value report.Value, shown []i18n.Phrase) {
		if shown != nil {
			facts = append(facts, sheet.Fact{Key: key, Title: title, Value: value, Shown: i18n.Join(", ", shown...)})
		}
	}
	fields := func(key string, title i18n.Text, written []string) {
		var shown []i18n.Phrase
		for _, name := range written {
			shown = append(shown, talent.Field(r.pack, name).Name)
		}
		add(key, title, report.ListOf(written, report.TextOf), shown)
	}
	fields("specialties", i18n.Text{EN: "specialties", FR: "spécialités"}, s.Specialties)
	fields("flaws", i18n.Text{EN: "flaws", FR: "défauts"}, s.Flaws)

	var levels report.Value
	var shown, known []i18n.Phrase
	for _, name := range slices.Sorted(maps.Keys(s.Expertise)) {
		levels = levels.With(name, report.IntOf(s.Expertise[name]))
		shown = append(shown, ranked.With(talent.Field(r.pack, name).Name, s.Expertise[name]))
	}
	add("expertise", i18n.Text{EN: "expertise", FR: "expériences"}, levels, shown)

	for _, id := range s.TechniqueIDs() {
		known = append(known, remarked.With(id, s.Techniques[id].Summary()))
	}
	if known != nil {
		facts = append(facts, sheet.Fact{
			Key: "techniques", Title: i18n.Text{EN: "techniques", FR: "techniques"},
			Value: report.ListOf(s.TechniqueIDs(), report.TextOf), Shown: report.Semicolons(known),
		})
	}
	return facts
}

func equipment(p *character.Profile) (facts []sheet.Fact) {
	var shown []i18n.Phrase
	for _, weapon := range p.Weapons {
		rating := strconv.Itoa(weapon.Value.Category)
		if weapon.Value.Enchantment > 0 {
			rating += report.Signed(weapon.Value.Enchantment)
		}
		shown = append(shown, remarked.With(weapon.Name, rating))
	}
	if shown != nil {
		facts = append(facts, sheet.Fact{
			Key: "weapons", Title: i18n.Text{EN: "weapons", FR: "armes"},
			Value: report.ListOf(p.WeaponIDs(), report.TextOf), Shown: i18n.Join(", ", shown...),
		})
	}
	worn := func(key string, title i18n.Text, n int) {
		if n > 0 {
			facts = append(facts, sheet.Fixed(key, title, n, nil))
		}
	}
	worn("armour", i18n.Text{EN: "armour", FR: "armure"}, p.Armour)
	worn("armour_enchantment", i18n.Text{EN: "enchantment", FR: "enchantement"}, p.Enchantment)
	worn("shield", i18n.Text{EN: "shield", FR: "bouclier"}, p.Shield)
	return facts
}
