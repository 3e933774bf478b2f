package explain

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/lazy"
)

var (
	against     = Say("against %s", "contre %s")
	everyRoll   = Say("any roll", "tous les jets")
	anyBlow     = Say("against any blow", "contre tout coup")
	anyRollAt   = Say("against any roll", "contre tout jet")
	forAllies   = Say("for an ally", "pour un allié")
	onRequest   = Say("with %s %s", "avec %s %s")
	orSeen      = Say("%s, or unasked %s", "%s, ou d'office %s")
	fromNatural = Say("on a natural %d or more", "sur un %d naturel ou plus")
	upToNatural = Say("on a natural %d or less", "sur un %d naturel ou moins")
	notStacking = Say("does not add to others of its kind", "ne se cumule pas avec ses semblables")

	events = lazy.Value[map[ability.Event]i18n.Text]{Make: func() map[ability.Event]i18n.Text {
		return map[ability.Event]i18n.Text{
			ability.Hit:     Say("on a hit", "en cas de touche"),
			ability.Miss:    Say("on a miss", "en cas d'échec"),
			ability.Maxes:   Say("when a die of the damage shows its top face", "quand un dé de DM montre sa plus haute face"),
			ability.Fells:   Say("when the target goes down", "quand la cible tombe"),
			ability.Fumble:  Say("on a natural 1", "sur un 1 naturel"),
			ability.Passed:  Say("on a success", "en cas de réussite"),
			ability.Failed:  Say("on a failure", "en cas d'échec"),
			ability.Turn:    Say("as each of the bearer's turns starts", "au début de chacun de ses tours"),
			ability.Struck:  Say("when the bearer is hit", "quand le porteur est touché"),
			ability.Missed:  Say("when the bearer is missed", "quand le porteur est manqué"),
			ability.Hurt:    Say("when the bearer takes damage", "quand le porteur subit des DM"),
			ability.Crushed: Say("when the bearer takes a critical hit", "quand le porteur subit un critique"),
			ability.Wounded: Say("when the bearer is seriously wounded", "quand le porteur subit une blessure grave"),
			ability.Falls:   Say("when the bearer falls to 0 HP", "quand le porteur tombe à 0 PV"),
			ability.Halved:  Say("when the bearer drops below half HP", "quand le porteur passe sous la moitié de ses PV"),
		}
	}}
)

// Effects adds a sentence for each effect to an article, and what each leaves to the GM.
func (w *Writer) Effects(a *Article, effects []ability.Effect) {
	for i := range effects {
		e, own := &effects[i], w
		if rank, _ := w.figure("rank"); e.From > rank {
			own = w.general(e.From)
		}
		heads := own.occasion(e)
		if gives := own.gives(e); gives != nil {
			a.Rules = append(a.Rules, under(heads, gives))
		}
		if e.Says != nil {
			a.ForGM = append(a.ForGM, under(heads, []i18n.Phrase{e.Says.Text()}))
		}
	}
}

// occasion says when an effect counts.
func (w *Writer) occasion(e *ability.Effect) (heads list) {
	heads.add(e.From > 1, fromRank.With(e.From))
	heads.add(e.Allies, forAllies)
	if rolls := w.covered(e); rolls != nil {
		heads = append(heads, rolls)
	}
	heads.add(e.After != 0, events.Get()[e.After])
	heads.add(e.Natural != 0, fromNatural.With(e.Natural))
	heads.add(e.UpTo != 0, upToNatural.With(e.UpTo))
	if e.When != nil || e.Allies {
		heads = append(heads, w.request(e))
	}
	return heads
}

func viewOf(e *ability.Effect) view {
	parts := e.Parts()
	changesBlow := parts&(ability.Dealt|ability.TheCrit|ability.Strikes) != 0
	followsRoll := e.After != 0 && !e.After.Alone()
	switch {
	case !e.Opposes() && (changesBlow || followsRoll):
		return ownBlows
	case !e.Opposes():
		return ownRolls
	case e.DEF != "" || e.Parries() || e.After == ability.Struck || e.After == ability.Missed:
		return theirAttacks
	case parts&ability.TheDie != 0:
		return theirRolls
	}
	return theirBlows
}

// covered names the rolls that an effect covers. It is nil where the rest of the sentence says enough.
func (w *Writer) covered(e *ability.Effect) i18n.Phrase {
	v := viewOf(e)
	switch {
	case e.On != nil && (e.After == ability.Turn || w.onlyStates(e)):
		return w.circumstances(e.On)
	case e.On != nil && e.Opposes():
		return against.With(w.scope(e.On, v, definite))
	case e.On != nil:
		return w.scope(e.On, v, bare)
	case e.After != 0:
		return nil
	case e.Against && v == theirRolls:
		return anyRollAt
	case e.Against:
		return anyBlow
	case v == ownBlows:
		return attacks
	case e.Bonus != "" || e.Best || e.Worst || e.Weakens || e.Die != 0 || e.Parts()&ability.Redo != 0:
		return everyRoll
	}
	return nil
}

// onlyStates reports whether an effect that changes no roll of its own only asks for its bearer's state.
func (w *Writer) onlyStates(e *ability.Effect) bool {
	if e.Against || e.Parts()&ability.TheDie != 0 || viewOf(e) == ownBlows {
		return false
	}
	isNoState := func(s slot) bool { return w.tag(s.names[0]).Frame != InState }
	return !slices.ContainsFunc(w.covers(e.On), func(c cover) bool { return slices.ContainsFunc(c, isNoState) })
}

// request says what to type for an effect. One that has a price answers only to its ability's name.
func (w *Writer) request(e *ability.Effect) i18n.Phrase {
	flag := i18n.Usage("--use")
	if e.Opposes() || w.defends(e) {
		flag = "--vs-use"
	}
	situations := slices.DeleteFunc(slices.Clone(e.When), func(name string) bool { return i18n.Same(name, "used") })
	words := Each(situations, literal)
	var asked i18n.Phrase = onRequest.With(flag, w.id)
	switch {
	case words != nil && w.priced:
		asked = remarked.With(asked, Or(words...))
	case words != nil:
		asked = onRequest.With(flag, Or(words...))
	}
	if e.Seen != nil {
		return orSeen.With(asked, w.circumstances(e.Seen))
	}
	return asked
}

func (w *Writer) defends(e *ability.Effect) bool { return w.Defends != nil && w.Defends(e) }

var (
	toRoll     = Say("%s to the roll", "%s au jet")
	toRisk     = Say("%s to the risk die's size", "%s cran au dé de risque")
	keepsBest  = Say("the best of two dice", "le meilleur de deux dés")
	keepsWorst = Say("the worst of two dice", "le pire de deux dés")
	otherDie   = Say("a d%d in place of the usual die", "un d%d à la place du dé habituel")
	weakened   = Say("the weakened die", "le dé affaibli")
	ignoring   = Say("ignores %s", "ignore %s")
	immuneTo   = Say("immune to %s", "insensible à %s")
	rescuing   = Say(
		"a failure becomes a success, and a critical one a plain failure",
		"un échec devient une réussite, et un échec critique un simple échec",
	)
	rerolling  = Say("a failure is rolled again", "un échec est relancé")
	becoming   = Say("the die becomes %s, if that does better", "le dé devient %s, si c'est mieux")
	foiling    = Say("the foe's die becomes %s, if that does worse", "le dé adverse devient %s, si c'est pire")
	widerCrit  = Say("%s to the critical range", "%s à la plage de critique")
	toDamage   = Say("%s to %s", "%s aux %s")
	spared     = Say("not doubled by a critical", "non doublés sur un critique")
	doubled    = Say("doubled by a critical", "doublés sur un critique")
	onCritical = Say("%s on a critical", "%s sur un critique")
	inPlace    = Say("%s in place of the usual dice", "%s à la place des dés habituels")
	piercing   = Say(
		"%s to damage after any halving, against DR",
		"%s aux DM après toute division, contre la RD",
	)
	rolledTwice = Say(
		"damage is rolled twice, and the better kept",
		"les DM sont lancés deux fois, et les meilleurs gardés",
	)
	aimsAt      = Say("aims at %s in place of DEF", "vise %s au lieu de la DEF")
	noExplosion = Say("its dice do not explode", "ses dés n'explosent pas")
	oneMore     = Say("more attack", "attaque de plus")
	severalMore = Say("more attacks", "attaques de plus")
	oneRiposte  = Say("attack in return, in melee", "riposte au contact")
	ripostes    = Say("attacks in return, in melee", "ripostes au contact")
	givesFlag   = Say("counts as --%s %s", "vaut --%s %s")
)

// gives lists all that an effect does.
func (w *Writer) gives(e *ability.Effect) list {
	all := slices.Concat(w.toTheDie(e), w.toTheBlow(e), w.guards(e), w.additions(e), w.Names(Mark, e.Is))
	for _, name := range keys(e.Sets) {
		all = append(all, w.filled(Rule, name, w.quantity(e.Sets[name])))
	}
	for _, name := range keys(e.Flags) {
		all = append(all, w.flag(name, e.Flags[name]))
	}
	who := onTarget
	if e.After.Alone() {
		who = onBearer
	} else if e.Opposes() {
		who = onAttacker
	}
	all = append(all, w.deeds(e.Does, who)...)
	if last := len(all) - 1; e.Stack != "" && last >= 0 {
		all[last] = remarked.With(all[last], notStacking)
	}
	return all
}

// amount adds a clause for an amount, if the pack gives one.
func (l *list) amount(a ability.Amount, format i18n.Text, word func(ability.Amount) i18n.Phrase) {
	if a != "" {
		*l = append(*l, format.With(word(a)))
	}
}

func (w *Writer) toTheDie(e *ability.Effect) (all list) {
	all.amount(e.Bonus, toRoll, w.Signed)
	all.amount(e.Risk, toRisk, w.Signed)
	all.add(e.Best, keepsBest)
	all.add(e.Worst, keepsWorst)
	all.add(e.Weakens, weakened)
	all.add(e.Die != 0, otherDie.With(e.Die))
	all.add(e.Ignores != nil, ignoring.With(And(w.Names(Cause, e.Ignores)...)))
	all.add(e.Immune != nil, immuneTo.With(And(w.stateNames(e.Immune)...)))
	all.add(e.Rerolls, rerolling)
	all.add(e.Rescues, rescuing)
	if e.Against {
		all.amount(e.Becomes, foiling, w.Amount)
	} else {
		all.amount(e.Becomes, becoming, w.Amount)
	}
	all.amount(e.Crit, widerCrit, w.Signed)
	return all
}

func (w *Writer) toTheBlow(e *ability.Effect) (all list) {
	adds := func(a ability.Amount) i18n.Phrase { return toDamage.With(w.Signed(a), w.Damage) }
	all.amount(e.Deals, inPlace, w.Amount)
	if e.Damage != "" {
		all = append(all, Remarked(adds(e.Damage), i18n.If(read(e.Damage).Random, spared)...))
	}
	if e.Dice != "" {
		all = append(all, remarked.With(adds(e.Dice), doubled))
	}
	if e.Type != "" {
		all[len(all)-1] = ofType.With(all[len(all)-1], w.Name(Type, e.Type))
	}
	all.amount(e.CritDice, onCritical, adds)
	all.add(e.Spell, noExplosion)
	all.amount(e.Penetration, piercing, w.Signed)
	all.add(e.Twice, rolledTwice)
	if e.Versus != "" {
		all = append(all, aimsAt.With(w.Name(Score, e.Versus)))
	}
	switch {
	case e.Extra != "" && e.After >= ability.Struck:
		all = append(all, w.counted(e.Extra, oneRiposte, ripostes))
	case e.Extra != "":
		all = append(all, w.counted(e.Extra, oneMore, severalMore))
	}
	return all
}

func (w *Writer) additions(e *ability.Effect) (all list) {
	figures := map[string]ability.Amount{"def": e.DEF, "init": e.Init, "hp": e.HP, "luck": e.Luck}
	for _, added := range []map[string]ability.Amount{figures, e.Adds} {
		for _, name := range keys(added) {
			if amount := added[name]; amount != "" {
				all = append(all, w.filled(Addition, name, w.Signed(amount)))
			}
		}
	}
	return all
}

func (w *Writer) flag(name, text string) i18n.Phrase {
	var value i18n.Phrase = i18n.Raw(text)
	if strings.Contains(text, "@") {
		value = w.quantity(ability.Amount(text))
	}
	if kind, isType := w.Word(Type, i18n.Fold(text)); isType && name == "type" {
		value = kind
	}
	format, known := w.Word(Flag, i18n.Fold(name))
	switch {
	case known && strings.Contains(format.EN, "%s"):
		return format.With(value)
	case known && text == "true":
		return format
	case text == "true":
		return withFlag.With("--" + name)
	}
	return givesFlag.With(name, value)
}
