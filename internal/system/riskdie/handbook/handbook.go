// Package handbook words LSS's talents, abilities and races, for looking things up.
package handbook

import (
	"errors"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

// wording has the text for each of some words.
type wording = map[string]i18n.Text

func say(en, fr string) i18n.Text { return explain.Say(en, fr) }

// book is one pack's handbook.
type book struct {
	pack    *pack.Pack
	lexicon *explain.Lexicon
	topics  []*explain.Topic
}

// Offer gives a pack its handbook.
func Offer() action.Extension { return action.Extend(open) }

func open(p *pack.Pack) (explain.Handbook, error) {
	b := &book{pack: p}
	b.lexicon = &explain.Lexicon{Tag: b.tag, Word: word, Defends: onlyDefends, Damage: nouns.Get()["damage"], Tests: nouns.Get()["test"]}
	err := errors.Join(shelve(b, talent.Talents, b.talent), shelve(b, talent.Abilities, b.innate), shelve(b, trait.Races, b.race))
	return explain.Handbook{Topics: b.topics, Lexicon: b.lexicon}, err
}

func shelve[T any](b *book, list *catalogue.Of[T], write func(catalogue.Item[T], *character.Actor) (explain.Article, error)) error {
	items, err := list.Items(b.pack)
	for _, item := range items {
		topic := &explain.Topic{Kind: explain.KindOf(list.ID), ID: item.ID, Names: list.Names(item.Value)}
		topic.Write = func(c *sheet.Character) (explain.Article, error) {
			if c == nil {
				return write(item, nil)
			}
			a, err := character.Read(b.pack, c)
			if err != nil {
				return explain.Article{}, err
			}
			return write(item, &a)
		}
		b.topics = append(b.topics, topic)
	}
	return err
}

// worded words an ability, at a character's figures if that one has it. The character may be nil.
func (b *book) worded(h ability.Held, ranked bool, reminders []talent.Reminder, a *character.Actor) explain.Article {
	w := b.lexicon.Writer(nil)
	if !ranked {
		w.Rank, w.TopRank = 1, 1
	}
	var own *ability.Held
	if a != nil {
		if i := slices.IndexFunc(a.Kit.All, func(other ability.Held) bool { return other.Ability == h.Ability }); i >= 0 {
			own = &a.Kit.All[i]
			w.Whose = explain.Bearer(own, a.Figure, talent.IsFigure)
		}
	}
	article := w.Ability(&h)
	if reminders != nil && !h.InPart() {
		article.ForGM = slices.DeleteFunc(article.ForGM, isWholly)
	}
	for _, r := range reminders {
		article.ForGM = append(article.ForGM, w.Reminder(r.On, r.Used, r.Say.Text("")))
	}
	switch {
	case a == nil:
	case own == nil:
		article.About = append(article.About, explain.Lacks.With(a.Name))
	case ranked:
		article.About = append(article.About, explain.HasRank.With(a.Name, own.Level))
	default:
		article.About = append(article.About, explain.Has.With(a.Name))
	}
	if own != nil {
		article.UsesLeft(own, a.Uses, a.Figure)
	}
	return w.Finish(article)
}

func isWholly(phrase i18n.Phrase) bool { return phrase.In(i18n.EN) == explain.WhollyForGM.EN }

func (b *book) innate(item catalogue.Item[talent.Innate], a *character.Actor) (explain.Article, error) {
	return b.worded(ability.Hold(item.ID, &item.Value.Ability, 1), false, item.Value.Reminders, a), nil
}

var (
	ofPath    = say("of the path %s", "de la voie %s")
	generic   = say("generic", "générique")
	needsRank = say(
		"it has no ranks, and needs rank %d in its path",
		"il n'a pas de rangs, et demande le rang %d dans sa voie")
	needsAnyRank = say(
		"it has no ranks, and needs rank %d in a path",
		"il n'a pas de rangs, et demande le rang %d dans une voie")
	castsOwn = say(
		"its bearer can cast the spells of %s, and generic ones",
		"permet de lancer les sorts %s, et les sorts génériques")
	castsGeneric = say(
		"its bearer can cast generic spells",
		"permet de lancer les sorts génériques")
	alsoNeeds = say(
		"spells %s also need the talent %s",
		"les sorts %s demandent aussi le talent %s")
)

func (b *book) talent(item catalogue.Item[talent.Talent], a *character.Actor) (explain.Article, error) {
	t := item.Value
	article := b.worded(ability.Hold(item.ID, t.Ability(), 1), t.Single == 0, t.Reminders, a)
	var path, needs, casts i18n.Phrase = generic, needsAnyRank.With(t.Single), castsGeneric
	if t.Path != nil {
		name := i18n.Raw(t.Path.String())
		path = ofPath.With(name)
		needs = needsRank.With(t.Single)
		casts = castsOwn.With(say(string(name), explain.Of(name).In(i18n.FR)))
	}
	article.About = slices.Insert(article.About, 0, path)
	article.Rules = append(i18n.If(t.Single > 0, needs), article.Rules...)
	article.Rule(t.Magic, casts)
	if t.Magic {
		article.ForGM = slices.DeleteFunc(article.ForGM, isWholly)
	}
	for _, effect := range slices.Sorted(maps.Keys(t.Bars)) {
		key, err := talent.Talents.Find(b.pack, t.Bars[effect])
		if err != nil {
			return article, err
		}
		article.Rules = append(article.Rules, alsoNeeds.With(settings.Get()[effect.String()], key.Name))
	}
	return article, nil
}

var (
	sizeTitle  = say("size", "taille")
	powerLimit = say("its highest rank is %d", "son plus haut rang est %d")
)

func (b *book) race(item catalogue.Item[trait.Race], _ *character.Actor) (explain.Article, error) {
	r, a := item.Value, explain.Article{ID: item.ID, Name: item.Name}
	a.Show(units.Get()["pv"], r.Health)
	a.Show(units.Get()["pe"], r.Energy)
	a.Show(units.Get()["po"], r.Opportunity)
	a.Show(sizeTitle, report.Say(r.Size))
	_, modifiers := trait.Races.Row(r)
	a.Rule(modifiers != nil, explain.And(modifiers...))
	a.Rule(r.PowerLimit > 0, powerLimit.With(r.PowerLimit))
	for _, name := range r.Abilities {
		own, err := talent.Abilities.Find(b.pack, name)
		if err != nil {
			return a, err
		}
		part, _ := b.innate(own, nil)
		part.Page = ""
		a.Parts = append(a.Parts, part)
	}
	return a, nil
}
