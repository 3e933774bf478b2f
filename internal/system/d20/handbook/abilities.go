package handbook

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/cyberpunk"
	"alea/internal/system/d20/gear"
)

var (
	rankOf    = say("rank %d of the path %s", "rang %d de la voie %s")
	atRank    = say("rank %d", "rang %d")
	ofFamily  = say("family %s", "famille %s")
	notYet    = say("not yet reached", "pas encore atteint")
	withRanks = say("%d ranks", "%d rangs")
)

// holding returns an ability as a character has it, or nil. The character may be nil.
func holding(a *character.Actor, written *ability.Ability) *ability.Held {
	if a == nil {
		return nil
	}
	if i := slices.IndexFunc(a.Kit.All, func(h ability.Held) bool { return h.Ability == written }); i >= 0 {
		return &a.Kit.All[i]
	}
	return nil
}

func hasPath(a *character.Actor, path catalogue.Item[character.Path]) bool {
	return a.Rank(character.PathID(path.ID)) > 0
}

func hasTrait(a *character.Actor, trait catalogue.Item[character.Trait]) bool {
	return holding(a, (*ability.Ability)(trait.Value)) != nil
}

func hasAbility(a *character.Actor, item catalogue.Item[ability.Ability]) bool {
	return holding(a, item.Value) != nil
}

// worded words an ability whose path has so many ranks, at a character's figures if that one has it.
func (b *book) worded(h ability.Held, ranks int, a *character.Actor) (explain.Article, *explain.Writer) {
	w := b.lexicon.Writer(nil)
	w.Rank, w.TopRank = max(h.Rank, 1), max(h.Rank, ranks)
	own := holding(a, h.Ability)
	if own == nil {
		return w.Ability(&h), w
	}
	w.Whose = explain.Bearer(own, a.Figure, b.rules.Settled)
	article := w.Ability(&h)
	article.UsesLeft(own, a.Counts, a.Figure)
	return article, w
}

// alone is worded for an ability that is looked up by itself, with the states that it leaves.
func (b *book) alone(h ability.Held, ranks int, a *character.Actor) explain.Article {
	article, w := b.worded(h, ranks, a)
	article.Parts = w.States()
	switch own := holding(a, h.Ability); {
	case a == nil:
	case own == nil:
		article.About = append(article.About, explain.Lacks.With(a.Name))
	case h.Path != "":
		article.About = append(article.About, explain.HasRank.With(a.Name, own.Level))
	default:
		article.About = append(article.About, explain.Has.With(a.Name))
	}
	return article
}

func (b *book) ability(item catalogue.Item[ability.Ability], a *character.Actor) (explain.Article, error) {
	article := b.alone(ability.Hold(item.ID, item.Value, 1), 1, a)
	return b.ofKind(article, item.Value.Kind), nil
}

func (b *book) trait(item catalogue.Item[character.Trait], a *character.Actor) (explain.Article, error) {
	article := b.alone(ability.Hold(item.ID, (*ability.Ability)(item.Value), 1), 1, a)
	return b.ofKind(article, item.Value.Kind), nil
}

// ofKind says what the book lists something under.
func (b *book) ofKind(article explain.Article, kind string) explain.Article {
	if kind == "" {
		return article
	}
	w := b.lexicon.Writer(nil)
	article.About = slices.Insert(article.About, 0, i18n.Phrase(w.Name(explain.PathKind, kind)))
	return w.Finish(article)
}

func (b *book) ranks(path *character.Path) int {
	return cmp.Or(path.Ranks, b.rules.Characters.PathRanks)
}

// shelveRanks makes a topic of each ability of a path. The paths are the only topics so far.
func (b *book) shelveRanks() {
	paths, _ := character.Paths.Items(b.pack) // shelving them has told of any fault
	for i, path := range paths {
		for _, h := range path.Value.UpTo(path.ID, args.Largest) {
			write := func(a *character.Actor) (explain.Article, error) {
				article := b.alone(h, b.ranks(path.Value), a)
				article.About = slices.Insert(article.About, 0, i18n.Phrase(rankOf.With(h.Rank, path.Name)))
				return article, nil
			}
			topic := &explain.Topic{Kind: explain.KindOf(character.Abilities.ID), ID: h.ID, Names: h.Ability.Name, Within: b.topics[i]}
			b.add(topic, write, func(a *character.Actor) bool { return holding(a, h.Ability) != nil })
		}
	}
}

func (b *book) path(item catalogue.Item[character.Path], a *character.Actor) (explain.Article, error) {
	p := item.Value
	article := b.ofKind(explain.Article{ID: item.ID, Name: item.Name, Page: p.Page}, p.Kind)
	article.About = slices.Concat(article.About,
		i18n.If(p.Family != "", ofFamily.With(b.named(p.Family))), i18n.If(p.Ranks != 0, withRanks.With(p.Ranks)))
	trodden := a != nil && hasPath(a, item)
	if trodden {
		article.About = append(article.About, explain.HasRank.With(a.Name, a.Rank(character.PathID(item.ID))))
	} else if a != nil {
		article.About = append(article.About, explain.Lacks.With(a.Name))
	}
	for _, h := range p.UpTo(item.ID, args.Largest) {
		part, _ := b.worded(h, b.ranks(p), a)
		part.About = append([]i18n.Phrase{atRank.With(h.Rank)}, i18n.If(trodden && h.Rank > a.Rank(character.PathID(item.ID)), notYet)...)
		if part.Page == p.Page {
			part.Page = ""
		}
		article.Parts = append(article.Parts, part)
	}
	article.ForGM = i18n.If(p.Abilities == nil, explain.WhollyForGM)
	return article, nil
}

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
		h := ability.Hold(item.ID, &ability.Ability{Effects: grade.Effects, Power: grade.Power, GM: grade.GM}, n)
		h.Name, h.Rank = gradeName.With(n).Text(), n
		part, _ := b.worded(h, n, nil)
		part.Rule(grade.Points > 0, sharing.With(among, grade.Points))
		if grade.Effects == nil && grade.Power == nil && !grade.GM &&
			(grade.Points > 0 || implant.Weapons != nil || implant.Houses != nil) {
			part.ForGM = nil
		}
		part.About = slices.Concat(i18n.If(grade.Value == 0, notForSale),
			i18n.If(grade.Value > 0 && n == 1, worth.With(grade.Value)), i18n.If(grade.Value > 0 && n > 1, worthMore.With(grade.Value)))
		article.Parts = append(article.Parts, part)
	}
	return article, nil
}

// namesIn returns the names of some entries of a catalogue.
func namesIn[T any](b *book, list *catalogue.Of[T], ids []string) []i18n.Phrase {
	return explain.Each(ids, func(id string) i18n.Phrase {
		if name, found := nameIn(b, list, id); found {
			return name
		}
		return i18n.Raw(id)
	})
}

func nameIn[T any](b *book, list *catalogue.Of[T], id string) (i18n.Text, bool) {
	item, err := list.Outline(b.pack, id)
	return item.Name, err == nil
}
