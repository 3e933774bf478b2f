package creation

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/system/d20/character"
)

var (
	unjudged = i18n.Text{
		EN: "the rules of creation cannot be checked: %s",
		FR: "les règles de création ne peuvent pas être vérifiées : %s",
	}
	badScore = i18n.Text{
		EN: "%s is %d, and creation gives %d to %d (pp. 8, 55-56)",
		FR: "%s vaut %d, et la création donne de %d à %d (p. 8, 55-56)",
	}
	badFamily = i18n.Text{
		EN: "%s is a profile of the family %s, not %s (pp. 11-12)",
		FR: "%s est un profil de la famille %s, et non %s (p. 11-12)",
	}
	manyTraits = i18n.Text{
		EN: "traits: %d, where creation gives %d (p. %s)",
		FR: "traits : %d, alors que la création en donne %d (p. %s)",
	}
	badLiving = i18n.Text{
		EN: "%q is not a standard of living (p. 15); %s",
		FR: "« %s » n'est pas un niveau de vie (p. 15) ; %s",
	}
	highAttack = i18n.Text{
		EN: "the base attack %s is %+d, and none may pass %+d (p. 17)",
		FR: "l'attaque de base %s est à %+d, et aucune ne peut dépasser %+d (p. 17)",
	}
	lowAttack = i18n.Text{
		EN: "the base attack %s is %+d, and the profile gives %+d (p. 14)",
		FR: "l'attaque de base %s est à %+d, et le profil donne %+d (p. 14)",
	}
	manyAttack = i18n.Text{
		EN: "the base attacks add up to %d, and level %d gives %d (pp. 17, 57)",
		FR: "les attaques de base totalisent %d, et le niveau %d donne %d (p. 17, 57)",
	}
	badSuperior = i18n.Text{
		EN: "the family %s picks %d superior characteristics among %s, not %s%s",
		FR: "la famille %s choisit %d caractéristiques supérieures parmi %s, et non %s%s",
	}
	onPage = i18n.Text{EN: " (p. %s)", FR: " (p. %s)"}
)

// judge names the rules of creation that a sheet breaks. What a sheet leaves out
// breaks none, and neither do points that it has not spent.
func judge(p *pack.Pack, sheet *character.Sheet) []i18n.Phrase {
	r, err := action.Load[Rules](p)
	if err != nil {
		return []i18n.Phrase{unjudged.With(err)}
	}
	broken, err := r.judge(sheet)
	if err != nil {
		return []i18n.Phrase{unjudged.With(err)}
	}
	return broken
}

func (r *Rules) judge(sheet *character.Sheet) ([]i18n.Phrase, error) {
	brackets, err := r.brackets()
	if err != nil {
		return nil, err
	}
	c, err := r.read(sheet, bracket(brackets, sheet.Age))
	if err != nil || c.family == "" {
		return nil, err
	}
	var scores []int
	for stat := range character.Stats {
		scores = append(scores, sheet.Stats[stat])
	}
	broken, err := c.judgeScores(scores, brackets)
	if err != nil {
		return nil, err
	}
	if sheet.Living != "" && r.livingFlag(new(string)).Set(sheet.Living) != nil {
		broken = append(broken, badLiving.With(sheet.Living, i18n.Hint(sheet.Living, sortedKeys(r.Creation.Living))))
	}
	// What a variant takes away is for its genre's own judge.
	traits := max(c.traitCount(), *cmp.Or(r.Creation.Families[c.family].Traits, &r.Creation.Traits))
	if slices.ContainsFunc(sheet.Abilities, r.isWeakness) {
		traits++
	}
	return slices.Concat(broken, c.judgeFamily(len(sheet.Traits), traits), c.breaches(), c.judgeAttacks(sheet.BaseAttack)), nil
}

// isWeakness reports whether an ability earns a trait in exchange (COC p. 132).
func (r *Rules) isWeakness(name string) bool {
	held, err := character.Abilities.Find(r.pack, name)
	return err == nil && i18n.Same(held.Value.Kind, r.Creation.Weakness)
}

// read returns the career that a sheet describes.
func (r *Rules) read(sheet *character.Sheet, age *Age) (c career, err error) {
	var profile catalogue.Item[character.Profession]
	var family string
	if sheet.Profile != "" {
		if profile, err = character.Professions.Find(r.pack, sheet.Profile); err != nil {
			return c, err
		}
	}
	if sheet.Family != "" {
		if err := r.familyFlag(&family).Set(sheet.Family); err != nil {
			return c, err
		}
	}
	if c, err = r.open(profile, family, max(sheet.Level, 1), age); err != nil {
		return c, err
	}
	for _, name := range sortedKeys(sheet.Paths) {
		s, err := r.outlined(name, sheet.Paths[name])
		if err != nil {
			return c, err
		}
		// A path of no family, outside the profile, follows its genre's rules.
		if s.family != "" || s.speciality() || s.NPC || s.Prestige || s.Open != nil || s.Trades > 0 || c.index(s.ID) >= 0 {
			c = c.with(s)
		}
		c.turned = c.turned || s.first != ""
	}
	if profile.Entry == nil {
		c = c.adopt()
	}
	return c, nil
}

// methods lists the ways to get scores, except those that are kept for another family or variant.
func (c career) methods() ([]catalogue.Item[Method], error) {
	ways, err := methods.Items(c.pack)
	if err != nil {
		return nil, err
	}
	amendments, err := variants.Items(c.pack)
	if err != nil {
		return nil, err
	}
	others := slices.Collect(maps.Values(c.Creation.Families))
	for _, v := range amendments {
		others = append(others, *v.Value)
	}
	for _, f := range others {
		if f.Method != c.Creation.Method && f.Method != c.kin().Method {
			ways = prefer(ways, func(m catalogue.Item[Method]) bool { return m.ID != f.Method })
		}
	}
	return ways, nil
}

// judgeScores can only bound each score, since a sheet does not say which method
// gave it. A score of 0 is one left out.
func (c career) judgeScores(scores []int, brackets []catalogue.Item[Age]) (broken []i18n.Phrase, err error) {
	ways, err := c.methods()
	if len(ways) == 0 {
		return nil, err
	}
	least, most := args.Largest, 0
	for _, m := range ways {
		least, most = min(least, m.Value.Least), max(most, m.Value.Most)
	}
	for stat, score := range scores {
		lo, hi := least, most
		for _, b := range brackets {
			for _, change := range b.Value.Changes {
				if slices.Contains(change.Among, character.Stat(stat)) {
					lo, hi = min(lo, least+change.By), max(hi, most+change.By)
				}
			}
		}
		if score != 0 && (score < lo || score > hi) {
			broken = append(broken, badScore.With(character.Stat(stat).String(), score, lo, hi))
		}
	}
	return broken, nil
}

// judgeFamily checks what the family decides: its profiles and its number of traits.
func (c career) judgeFamily(traits, allowed int) (broken []i18n.Phrase) {
	f, usual, page := c.kin(), c.family, "9"
	if c.profile.Entry != nil && c.familyFlag(&usual).Set(c.profile.Value.Family) == nil && usual != c.family {
		broken = append(broken, badFamily.With(c.profile.Name, c.named(usual), c.named(c.family)))
	}
	if f.Traits != nil {
		page = cmp.Or(f.Page, page)
	}
	return append(broken, i18n.If(traits > allowed, manyTraits.With(traits, allowed, page))...)
}

func (c career) judgeSuperior(superior []character.Stat) []i18n.Phrase {
	f := c.kin()
	page := i18n.Join("", i18n.If(f.Page != "", onPage.With(f.Page))...)
	tooMany, unlisted := len(superior) > f.Superiors, len(without(superior, f.Superior)) > 0
	return i18n.If(f.Superiors > 0 && (tooMany || unlisted),
		badSuperior.With(c.named(c.family), f.Superiors, statList(f.Superior, ", "), statList(superior, ", "), page))
}

func (c career) judgeAttacks(written map[character.Style]int) (broken []i18n.Phrase) {
	total, allowed := 0, c.characters.AttackPoints(c.level)
	for i, base := range c.stock().Bases() {
		style := character.Style(i)
		n, given := written[style]
		most := c.mostAttack(base)
		switch {
		case !given:
			n = base
		case n > most:
			broken = append(broken, highAttack.With(style.String(), n, most))
		case n < base:
			broken = append(broken, lowAttack.With(style.String(), n, base))
		}
		total += n
		allowed += base
	}
	if c.profile.Entry == nil {
		// A family with no figure for it sets no bound.
		allowed += *cmp.Or(c.kin().Attack, &total)
	}
	return append(broken, i18n.If(total > allowed, manyAttack.With(total, c.level, allowed))...)
}
