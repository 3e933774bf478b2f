package handbook

import (
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/cyberpunk"
	"alea/internal/system/d20/gear"
)

var (
	technology = say("technology", "technologie")
	isWeapon   = say("it is the weapon %s", "c'est l'arme %s")
	housing    = say("one of these then costs no score: %s", "l'un de ceux-ci ne coûte alors aucune caractéristique : %s")
	sharing    = say("points to share among %s: %d", "points à répartir entre %s : %d")
	gradeName  = say("grade %d", "grade %d")
	worth      = say("%d NY", "%d NY")
	worthMore  = say("%d NY more, and in place of the grade before", "%d NY de plus, et à la place du grade précédent")
	notForSale = say("not for sale", "ne s'achète pas")
)

func (b *book) implant(item catalogue.Item[cyberpunk.Implant], _ *character.Actor) (explain.Article, error) {
	implant := item.Value
	article := explain.Article{ID: item.ID, Name: item.Name, Page: implant.Page}
	figures, _ := cyberpunk.Hardware.Row(implant)
	article.Show(technology, figures[0])
	article.Rule(implant.Weapons != nil, isWeapon.With(explain.Or(namesIn(b, &gear.Weapons.Of, implant.Weapons)...)))
	article.Rule(implant.Houses != nil, housing.With(explain.Or(namesIn(b, cyberpunk.Hardware, implant.Houses)...)))
	among := explain.And(explain.Each(implant.Among, func(s character.Stat) i18n.Phrase { return s.Skill().Title() })...)
	for _, n := range slices.Sorted(maps.Keys(implant.Grades)) {
		grade := implant.Grades[n]
		h := ability.Hold(item.ID, &ability.Ability{Effects: grade.Effects, Power: grade.Power, GM: grade.GM, Says: grade.Says}, n)
		h.Name, h.Rank = gradeName.With(n).Text(), n
		part, _ := b.worded(h, n, nil)
		part.Rule(grade.Points > 0, sharing.With(among, grade.Points))
		idle := grade.Effects == nil && grade.Power == nil && !h.InPart()
		wordedHere := grade.Points > 0 || implant.Weapons != nil || implant.Houses != nil
		if idle && wordedHere {
			part.ForGM = nil
		}
		part.About = slices.Concat(
			i18n.If(grade.Value == 0, notForSale),
			i18n.If(grade.Value > 0 && n == 1, worth.With(grade.Value)),
			i18n.If(grade.Value > 0 && n > 1, worthMore.With(grade.Value)),
		)
		article.Parts = append(article.Parts, part)
	}
	return article, nil
}
