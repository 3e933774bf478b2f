// Package handbook words COC's catalogues, and those of its genres, for looking things up.
package handbook

import (
	"errors"
	"maps"
	"slices"

	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/cyberpunk"
	"alea/internal/system/d20/gear"
)

// wording has the text for each of some words.
type wording = map[string]i18n.Text

func say(en, fr string) i18n.Text { return explain.Say(en, fr) }

// book gathers the topics of one pack.
type book struct {
	pack    *pack.Pack
	rules   *character.Rules
	lexicon *explain.Lexicon
	topics  []*explain.Topic
	faults  []error
}

// Offer gives a pack its handbook.
func Offer() action.Extension { return action.Extend(open) }

func open(p *pack.Pack) (explain.Handbook, error) {
	rules, err := action.Load[character.Rules](p)
	if err != nil {
		return explain.Handbook{}, err
	}
	b := &book{pack: p, rules: rules}
	b.lexicon = &explain.Lexicon{
		Tag:        b.tag,
		Word:       b.word,
		State:      b.stateNamed,
		Damage:     damage,
		Tests:      nouns.Get()["test"],
		Vocabulary: rules.Vocabulary,
	}
	shelve(b, character.Paths, b.path, hasPath)
	b.shelveRanks()
	shelve(b, character.Traits, b.trait, hasTrait)
	shelve(b, character.Abilities, b.ability, hasAbility)
	shelve(b, condition.List, b.condition, isIn)
	shelve(b, &gear.Weapons.Of, b.weapon, wields)
	shelve(b, character.Creatures, b.creature, nil)
	shelve(b, character.Professions, b.profile, nil)
	b.shelveReserves()
	if p.Has(cyberpunk.Section) {
		shelve(b, cyberpunk.Hardware, b.implant, nil)
	}
	return explain.Handbook{Topics: b.topics, Lexicon: b.lexicon, Headings: headings.Get()}, errors.Join(b.faults...)
}

// shelve makes a topic of each entry of a catalogue. write is given no actor without --as.
func shelve[T any](
	b *book,
	list *catalogue.Of[T],
	write func(catalogue.Item[T], *character.Actor) (explain.Article, error),
	held func(*character.Actor, catalogue.Item[T]) bool,
) {
	items, err := list.Items(b.pack)
	b.faults = append(b.faults, err)
	for _, item := range items {
		topic := &explain.Topic{Kind: explain.KindOf(list.ID), ID: item.ID, Names: list.Names(item.Value)}
		b.add(topic,
			func(a *character.Actor) (explain.Article, error) { return write(item, a) },
			func(a *character.Actor) bool { return held != nil && held(a, item) })
	}
}

func (b *book) add(topic *explain.Topic, write func(*character.Actor) (explain.Article, error), held func(*character.Actor) bool) {
	topic.Write = func(c *sheet.Character) (explain.Article, error) {
		if c == nil {
			return write(nil)
		}
		a, err := b.rules.Read(c)
		if err != nil {
			return explain.Article{}, err
		}
		return write(&a)
	}
	topic.Held = func(c *sheet.Character) bool {
		a, err := b.rules.Read(c)
		return err == nil && held(&a)
	}
	b.topics = append(b.topics, topic)
}

func sorted[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// named returns what the pack's names call an id.
func (b *book) named(id string) i18n.Text { return b.pack.Names[i18n.Fold(id)].Text(id) }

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

var (
	damage = say("damage", "DM")
	price  = say("price in $", "prix en $")
	dr     = say("DR", "RD")
	def    = say("DEF", "DEF")
	hp     = say("HP", "PV")

	headings = lazy.Value[map[string][]i18n.Text]{Make: func() map[string][]i18n.Text {
		return map[string][]i18n.Text{
			"armours":  {def, dr, price},
			"vehicles": {say("FOR", "FOR"), say("AGI", "AGI"), def, hp, dr, price},
			"poisons":  {say("CON test", "test de CON"), damage},
			"traps": {
				say("PER test to spot it", "test de PER pour le voir"),
				say("INT test to disarm it", "test d'INT pour le désamorcer"),
				damage,
			},
		}
	}}
)
