package handbook

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var (
	rankOf    = say("rank %d of the path %s", "rang %d de la voie %s")
	atRank    = say("rank %d", "rang %d")
	ofFamily  = say("family %s", "famille %s")
	notYet    = say("not yet reached", "pas encore atteint")
	withRanks = i18n.Plural{One: say("%d rank", "%d rang"), Other: say("%d ranks", "%d rangs")}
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

// worded words an ability of a path with so many ranks. It uses the figures of a character who has it.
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

// shelveRanks makes a topic of each ability of a path. The paths must be the first topics, since it finds them by index.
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
		i18n.If(p.Family != "", ofFamily.With(b.named(p.Family))), i18n.If(p.Ranks != 0, withRanks.Of(p.Ranks)))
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
