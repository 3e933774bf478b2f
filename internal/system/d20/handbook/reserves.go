package handbook

import (
	"alea/internal/ability"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
)

var (
	holdsUpTo = say("it holds up to %s, and what abilities add", "elle contient jusqu'à %s, plus ce qu'ajoutent les capacités")
	onlyGiven = say(
		"only an ability, or a sheet's key reserves, gives it",
		"seule une capacité, ou la clé reserves d'une fiche, la donne",
	)
	startsAt    = say("it starts at %s", "elle part de %s")
	sceneGives  = say("the end of a scene changes it by: %s", "la fin d'une scène la modifie de : %s")
	dayGives    = say("the end of a day changes it by: %s", "la fin d'une journée la modifie de : %s")
	storyGives  = say("the end of an adventure changes it by: %s", "la fin d'une aventure la modifie de : %s")
	lowersScore = say("each point lowers %s by 1", "chaque point baisse de 1 la valeur de %s")
	lowersHP    = say("each point lowers the full HP by 1", "chaque point baisse de 1 les PV max")
	luckFeeds   = say("it gains %s for each luck point spent against its bearer", "elle gagne %s par PC dépensé contre son porteur")
	pointsLeft  = say("%s has %d of %d", "%s en a %d sur %d")
)

func (b *book) shelveReserves() {
	for _, id := range sorted(b.rules.Reserves) {
		reserve := character.Reserve(id)
		topic := &explain.Topic{Kind: explain.KindOf("reserves"), ID: id, Names: b.pack.Names[i18n.Fold(id)]}
		b.add(topic,
			func(a *character.Actor) (explain.Article, error) { return b.reserve(reserve, a), nil },
			func(a *character.Actor) bool { return a.Most(reserve) > 0 })
	}
}

func (b *book) reserve(id character.Reserve, bearer *character.Actor) explain.Article {
	supply, w := b.rules.Reserves[string(id)], b.lexicon.Writer(nil)
	a := explain.Article{ID: string(id), Name: b.named(string(id))}
	amount := func(text i18n.Text, n ability.Amount) {
		if n != "" {
			a.Rules = append(a.Rules, text.With(w.Amount(n)))
		}
	}
	if supply.Max == "" || supply.Max == "0" {
		a.Rule(true, onlyGiven)
	} else {
		amount(holdsUpTo, supply.Max)
	}
	amount(startsAt, supply.Start)
	amount(sceneGives, supply.Scene)
	amount(dayGives, supply.Day)
	amount(storyGives, supply.Adventure)
	amount(luckFeeds, supply.Outlucked)
	if supply.Lowers != nil {
		a.Rule(true, lowersScore.With(*supply.Lowers))
	}
	a.Rule(supply.Withholds, lowersHP)
	if bearer != nil && bearer.Most(id) > 0 {
		a.About = append(a.About, pointsLeft.With(bearer.Name, bearer.Left(id), bearer.Most(id)))
	}
	return w.Finish(a)
}
