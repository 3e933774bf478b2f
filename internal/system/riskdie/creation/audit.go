package creation

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	tooNegative = i18n.Text{
		EN: "attributes have %d negative points, race aside; the most is %d",
		FR: "les attributs ont %d points négatifs, race à part ; le maximum est de %d",
	}
	tooGifted = i18n.Text{
		EN: "attributes sum to %d, race aside; the most is %d",
		FR: "la somme des attributs est de %d, race à part ; le maximum est de %d",
	}
	tooHigh = i18n.Text{
		EN: "%s is at %d; the most is %d",
		FR: "%s est à %d ; le maximum est de %d",
	}
	overLimit = i18n.Text{
		EN: "%s is at %d, past the power limit of %d",
		FR: "%s est à %d, au-delà de la limite de puissance de %d",
	}
	pathTooLow = i18n.Text{EN: "%s needs rank %d in %s", FR: "%s demande le rang %d dans %s"}
	somePath   = i18n.Text{EN: "a path", FR: "une voie"}
	overspent  = i18n.Text{
		EN: "the sheet costs at least %d XP, and has %d",
		FR: "la fiche coûte au moins %d XP, pour %d reçus",
	}
	tooSpecial = i18n.Text{
		EN: "%d specialties: the most is %d, or %d with a flaw",
		FR: "%d spécialités : le maximum est de %d, ou %d avec un défaut",
	}
	tooExpert = i18n.Text{
		EN: "%s is at %d; levels go from -%[3]d to %[3]d",
		FR: "%s est à %d ; les niveaux vont de -%[3]d à %[3]d",
	}
)

const limitsSection = "D'autres limites pour d'autres créatures"

var citation = i18n.Text{EN: "%s (LSS, \"%s\")", FR: "%s (LSS, « %s »)"}

func cite(rule i18n.Phrase, section string) i18n.Phrase { return citation.With(rule, section) }

// audit is a sheet, set against the rules of creation.
type audit struct {
	spent  int
	bought int // attribute points
	broken []i18n.Phrase
}

func (a *audit) breaks(so bool, rule i18n.Phrase, section string) {
	if so {
		a.broken = append(a.broken, cite(rule, section))
	}
}

// subject is a sheet that is judged, with the entries that it names.
type subject struct {
	*Rules
	*character.Sheet
	race    catalogue.Item[trait.Race]
	talents []talent.Ranked
}

func (r *Rules) subject(p *character.Profile) *subject {
	return &subject{r, p.Sheet, p.Race, p.Talents}
}

// Spent returns the least experience that a sheet can have cost.
func (r *Rules) Spent(p *character.Profile) int { return r.subject(p).audit().spent }

// Broken names the rules of creation that a player's sheet breaks, with the XP that it now has.
func (r *Rules) Broken(p *character.Profile, c *sheet.Character) []i18n.Phrase {
	h := r.subject(p)
	if xp, changed := r.Experience(p.Sheet).Left(c.Record); changed {
		h.Sheet = new(*p.Sheet)
		h.XP = &xp
	}
	return h.audit().broken
}

// PastLimit names each rank that passes an NPC's power limit. No other rule of creation binds an NPC.
func PastLimit(p *character.Profile) []i18n.Phrase {
	h := &subject{Sheet: p.Sheet, talents: p.Talents}
	limit := p.Limit()
	var a audit
	h.ranks(func(name i18n.Phrase, rank int, _ string) {
		a.breaks(limit > 0 && rank > limit, overLimit.With(name, rank, limit), limitsSection)
	})
	return a.broken
}

// ranks visits all that has a rank, with the section that bounds it.
func (h *subject) ranks(visit func(name i18n.Phrase, rank int, section string)) {
	for _, aptitude := range slices.Sorted(maps.Keys(h.Aptitudes)) {
		visit(i18n.Raw(aptitude.String()), h.Aptitudes[aptitude], "Aptitudes")
	}
	for _, path := range slices.Sorted(maps.Keys(h.Paths)) {
		visit(i18n.Raw(path.String()), h.Paths[path], "Voies")
	}
	for _, t := range h.talents {
		visit(t.Name, t.Needs(), "Talents")
	}
	for _, id := range h.TechniqueIDs() {
		visit(i18n.Raw(id), h.Techniques[id].Rank, "Effets des techniques")
	}
}

// audit judges the sheet. If it names no race, the race that suits it best is assumed.
func (h *subject) audit() audit {
	races := []catalogue.Item[trait.Race]{h.race}
	if h.race.Entry == nil {
		races, _ = trait.Races.Items(h.pack) // pack lint tells of their faults
	}
	var all []audit
	for _, race := range races {
		b, _ := race.Value.Birth()
		all = append(all, h.auditAs(&b))
	}
	if all == nil {
		return h.auditAs(new(trait.Birth))
	}
	return slices.MinFunc(all, func(a, b audit) int { return cmp.Or(len(a.broken)-len(b.broken), a.spent-b.spent) })
}

func (h *subject) auditAs(b *trait.Birth) (a audit) {
	c := h.Creation
	h.auditAttributes(&a, b)
	h.ranks(func(name i18n.Phrase, rank int, section string) {
		a.breaks(rank > c.HighestRank, tooHigh.With(name, rank, c.HighestRank), section)
		a.breaks(rank <= c.HighestRank && b.Limit > 0 && rank > b.Limit, overLimit.With(name, rank, b.Limit), limitsSection)
	})
	a.spent += c.aptitudeCost(h.Aptitudes, b)
	a.spent -= climb(c.Paths.Cost, 0, min(c.Paths.Start, h.reach(nil))) // the first path starts with free ranks
	for _, rank := range h.Paths {
		a.spent += climb(c.Paths.Cost, 0, rank)
	}
	h.auditLearning(&a)
	most := c.Specialties + c.ForAFlaw*min(1, len(h.Flaws))
	tooMany := tooSpecial.With(len(h.Specialties), c.Specialties, c.Specialties+c.ForAFlaw)
	a.breaks(len(h.Specialties) > most, tooMany, "Les spécialités et les défauts")
	for _, name := range slices.Sorted(maps.Keys(h.Expertise)) {
		level, field := h.Expertise[name], talent.Field(h.pack, name)
		a.breaks(max(level, -level) > c.Expertise, tooExpert.With(field.Name, level, c.Expertise), "Mesurer l'expérience")
	}
	if h.XP != nil {
		a.breaks(a.spent > *h.XP, overspent.With(a.spent, *h.XP), "Informations annexes")
	}
	return a
}

func (h *subject) auditAttributes(a *audit, b *trait.Birth) {
	rules, sum, negative := h.Creation.Attributes, 0, 0
	for i, modifier := range b.Attributes {
		score, written := h.Attributes[trait.Attribute(i)]
		sum += score - modifier
		if written {
			negative += max(0, modifier-score)
		}
	}
	a.breaks(negative > rules.Negative, tooNegative.With(negative, rules.Negative), "Attributs")
	a.breaks(sum > rules.Points+rules.Bought, tooGifted.With(sum, rules.Points+rules.Bought), "Attributs")
	a.bought = max(0, sum-rules.Points)
	a.spent += climb(rules.Cost, 0, a.bought)
}

// auditLearning prices talents and techniques. Their needs are judged only once
// the sheet gives paths, or talents.
func (h *subject) auditLearning(a *audit) {
	needs := func(name i18n.Phrase, rank int, path *trait.Path, section string) {
		var where i18n.Phrase = somePath
		if path != nil {
			where = i18n.Raw(path.String())
		}
		a.breaks(h.Paths != nil && rank > h.reach(path), pathTooLow.With(name, rank, where), section)
	}
	for _, t := range h.talents {
		a.spent += h.Creation.talentCost(t.Value, 0, t.Rank)
		needs(t.Name, t.Needs(), t.Value.Path, "Talents")
	}
	for _, id := range h.TechniqueIDs() {
		t := h.Techniques[id]
		a.spent += h.Creation.TechniqueCost * min(1, t.Rank)
		needs(i18n.Raw(id), t.Rank, h.pathOf(t), "Effets des techniques")
		why := h.lacks(id, t)
		if why != nil && (h.Talents != nil || t.Pays != nil) {
			a.broken = append(a.broken, why)
		}
	}
}

// reach is the rank in a path, or in the best one for what is generic (LSS,
// "Talents génériques").
func (h *subject) reach(path *trait.Path) (rank int) {
	if path != nil {
		return h.Paths[*path]
	}
	for _, other := range h.Paths {
		rank = max(rank, other)
	}
	return rank
}
