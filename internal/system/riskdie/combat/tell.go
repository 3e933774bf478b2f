package combat

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
)

var (
	damageDealt = i18n.Plural{One: i18n.Text{EN: "%d damage", FR: "%d dégât"}, Other: i18n.Text{EN: "%d damage", FR: "%d dégâts"}}
	stepTo      = i18n.Text{EN: "%s → %d", FR: "%s → %d"}
	sizeStep    = i18n.Text{EN: "size %d vs %d", FR: "taille %d contre %d"}
	timesStep   = i18n.Text{EN: "×%d", FR: "×%d"}
	guardStep   = i18n.Text{EN: "less %d protection", FR: "moins %d de protection"}
	leastStep   = i18n.Text{EN: "at least 0", FR: "au moins 0"}
	killed      = i18n.Text{EN: "the blow kills", FR: "le coup tue"}
	survives    = i18n.Text{
		EN: "a major foe is not killed outright",
		FR: "un personnage majeur n'est pas tué net",
	}
	unarmed = i18n.Text{EN: "no --weapon or --category given", FR: "ni --weapon ni --category"}
	sourced = i18n.Text{EN: "%d (%s)", FR: "%d (%s)"}
)

// worked is report.Worked for a first figure that needs its source named.
func worked(base int, source i18n.Phrase, terms report.Terms) i18n.Phrase {
	if terms.In(i18n.EN) == "" {
		return sourced.With(base, source)
	}
	return report.Sum(sourced.With(base, source), terms, base+terms.Sum())
}

// tellHarm shows the damage, with each step that changed it.
func (r *Rules) tellHarm(in *blowInput, h *harm, as report.Role) []report.Block {
	b := &in.blow
	steps := report.Semicolons(
		[]i18n.Phrase{worked(b.Weapon.Category, fromWeapon, b.strength())},
		i18n.If(b.Weapon.Category+b.strength().Sum() < 0, leastStep),
		i18n.If(h.Sized != h.Base, stepTo.With(sizeStep.With(b.Size, b.TargetSize), h.Sized)),
		i18n.If(h.Multiplier != 1, stepTo.With(timesStep.With(h.Multiplier), h.Sized*h.Multiplier)),
		i18n.If(h.Protection > 0, stepTo.With(guardStep.With(h.Protection), h.Wound.Points)),
	)
	blocks := append([]report.Block{{Role: as, Head: damageDealt.Of(h.Wound.Points), Body: steps}},
		report.NoteIf(in.weapon.Entry == nil && !in.hasCategory, unarmed)...)
	if h.Wound.Kills {
		return append(blocks, report.Note(killed))
	}
	spared := b.Kills && b.Foe >= character.Major && h.Multiplier >= r.tests.Test.Significant
	return slices.Concat(blocks, report.NoteIf(spared, survives), in.target.TellHealth(h.After))
}
