package handbook

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/catalogue"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/condition"
)

var (
	toTests      = say("%+d to tests", "%+d aux tests")
	toMelee      = say("%+d to melee attacks", "%+d aux attaques au contact")
	toRanged     = say("%+d to other attacks", "%+d aux autres attaques")
	toDEF        = say("%+d to DEF", "%+d en DEF")
	toInitiative = say("%+d to initiative", "%+d en initiative")
	toRisk       = say("%+d to the risk die's size in a défi", "%+d cran au dé de risque dans un défi")

	rollsWeakened     = say("its bearer rolls the weakened die", "le porteur lance le dé affaibli")
	asIfWounded       = say("it hinders as a serious wound does", "il gêne comme une blessure grave")
	halfRanks         = say("paths give half their bonus", "les voies ne donnent que la moitié de leur bonus")
	cannotMove        = say("its bearer cannot move", "le porteur ne peut pas se déplacer")
	oneAction         = say("one action a round, and so no limited one", "une seule action par tour, donc pas d'action limitée")
	cannotAttack      = say("its bearer cannot attack", "le porteur ne peut pas attaquer")
	holdsNothing      = say("its bearer has only natural weapons", "le porteur n'a que ses armes naturelles")
	cannotAct         = say("its bearer cannot act, and loses the turn", "le porteur ne peut pas agir, et perd son tour")
	defenceless       = say("every attack on its bearer is critical", "toute attaque contre le porteur est un critique")
	sparesCourage     = say("its penalty spares tests of courage", "son malus épargne les tests de courage")
	replacing         = say("it replaces the state \"%s\"", "il remplace l'état « %s »")
	keepsStanding     = say("its bearer acts though dying or unconscious", "le porteur agit même mourant ou inconscient")
	outlastsHolder    = say("it stays when whoever gave it is down", "il demeure quand celui qui l'a causé est hors de combat")
	endsWithAdventure = say("it ends with the adventure", "il cesse avec l'aventure")
	endsWithScene     = say("with no time given, it ends with the scene", "sans durée fixée, il cesse avec la scène")
	breaksFree        = say("power break-free ends it, with %s", "pouvoir se-degager y met fin, avec %s")
	onlyMarks         = say(
		"it has no figure of its own, but a rule or an ability may ask about it",
		"il n'a pas de valeur propre, mais une règle ou une capacité peut en tenir compte",
	)
	nowIn = say("%s is in it", "c'est le cas de %s")
)

func isIn(a *character.Actor, item catalogue.Item[condition.Condition]) bool {
	return a.Conditions().Has(item.ID)
}

func (b *book) condition(item condition.Item, a *character.Actor) (explain.Article, error) {
	w := b.lexicon.Writer(nil)
	if a == nil || !isIn(a, item) {
		return state(item, w), nil
	}
	w.Whose = explain.Bearer(&ability.Held{ID: item.ID, State: true}, a.Figure, b.rules.Settled)
	article := state(item, w)
	article.About = append(article.About, nowIn.With(a.Name))
	return article, nil
}

func (b *book) stateNamed(name string, w *explain.Writer) (explain.Article, bool) {
	item, err := condition.List.Find(b.pack, name)
	if err != nil {
		return explain.Article{}, false
	}
	return state(item, w), true
}

func state(item condition.Item, w *explain.Writer) explain.Article {
	c, a := item.Value, explain.Article{ID: item.ID, Name: item.Name}
	figure := func(n int, text i18n.Text) []i18n.Phrase { return i18n.If(n != 0, text.With(n)) }
	figures := slices.Concat(figure(c.Tests, toTests), figure(c.Melee, toMelee), figure(c.Ranged, toRanged),
		figure(c.DEF, toDEF), figure(c.Initiative, toInitiative), figure(c.Risk, toRisk))
	a.Rule(figures != nil, explain.And(figures...))
	a.Rule(c.Fear, sparesCourage)
	a.Rule(c.Weakens, rollsWeakened)
	a.Rule(c.Wounds, asIfWounded)
	a.Rule(c.HalfRank, halfRanks)
	a.Rule(c.NoMove, cannotMove)
	a.Rule(c.OneAction, oneAction)
	a.Rule(c.NoAction, cannotAct)
	a.Rule(c.NoAttack && !c.NoAction, cannotAttack)
	a.Rule(c.NoWeapon, holdsNothing)
	a.Rule(c.Helpless, defenceless)
	a.Rule(c.Stands, keepsStanding)
	w.StateEffects(&a, c.Effects)
	if c.BreakFree != nil {
		a.Rules = append(a.Rules, breaksFree.With(w.Attempt(c.BreakFree)))
		a.Rules = append(a.Rules, w.OnFailure(c.BreakFails)...)
	}
	a.Rule(a.Rules == nil, onlyMarks)
	if c.Replaces != "" {
		a.Rules = append(a.Rules, replacing.With(w.Name(explain.State, c.Replaces)))
	}
	a.Rule(c.Passing, endsWithScene)
	a.Rule(c.Episodic, endsWithAdventure)
	a.Rule(c.Outlasts, outlastsHolder)
	return w.Finish(a)
}
