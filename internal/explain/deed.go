package explain

import (
	"cmp"
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
)

// victim is whom a deed falls on.
type victim int

const (
	onTarget victim = iota
	onEach
	onAttacker
	onBearer
)

var (
	victims = []i18n.Text{
		onTarget:   Say("the target", "la cible"),
		onEach:     Say("each target", "chaque cible"),
		onAttacker: Say("the attacker", "l'attaquant"),
		onBearer:   Say("the bearer", "le porteur"),
	}

	withOption    = Say("with --use %s", "avec --use %s")
	withoutOption = Say("without --use %s", "sans --use %s")
	forBeing      = Say("for %s", "pour %s")
	onlyThose     = Say("only %s", "seulement %s")

	takes     = Say("takes %s", "subit %s")
	temporary = Say("%s temporary damage", "%s DM temporaires")
	plainHarm = Say("%s damage", "%s DM")
	ofType    = Say("%s of type %s", "%s de type %s")
	regains   = Say("regains %s HP", "récupère %s PV")
	gains     = Say("gains %s", "gagne %s")
	pastUsual = Say("even past the usual maximum", "même au-delà du maximum")
	loses     = Say("loses %s", "perd %s")
	enters    = Say("enters %s %s", "passe dans %s %s")
	leaves    = Say("leaves %s %s", "quitte %s %s")
	wearsOut  = Say("loses one rank of the state %s", "perd un rang de l'état %s")
	doubling  = Say("takes double damage from the attack", "subit le double des DM de l'attaque")
	fainting  = Say("falls unconscious", "perd connaissance")
	wounding  = Say("takes a serious wound", "subit une blessure grave")
	curing    = Say(
		"is cured of a serious wound and of unconsciousness",
		"guérit d'une blessure grave et reprend connaissance",
	)
	reviving = Say("comes back to life at 1 HP", "revient à la vie avec 1 PV")

	testOf       = Say("a test %s against %s", "un test %s contre %s")
	bearersRoll  = Say("the bearer's roll %s", "le jet %s du porteur")
	unlessSaved  = Say("%s, unless it passes %s", "%s, à moins de réussir %s")
	halfIfSaved  = Say("%s; passing %s halves the damage", "%s ; réussir %s divise les DM par 2")
	sparesRest   = Say("%s and spares it the rest", "%s et évite le reste")
	ifSaved      = Say("%s if it passes %s", "%s en réussissant %s")
	andIfSaved   = Say("%s; on a pass, it %s", "%s ; en cas de réussite, %s")
	weakestFirst = Say("the weakest first, up to %s HP in all", "les plus faibles d'abord, jusqu'à %s PV en tout")
	resisting    = Say("%s (type: %s)", "%s (type : %s)")
)

// deeds words each deed as a clause.
func (w *Writer) deeds(all []ability.Deed, usual victim) (said list) {
	for i := range all {
		d, who, own := &all[i], usual, w
		if d.OnBearer {
			who = onBearer
		}
		if d.If != "" && w.term(read(d.If)).is(0) {
			own = w.unranked()
		}
		var heads list
		heads.add(d.When != nil, withOption.With(Or(Each(d.When, literal)...)))
		heads.add(d.Unless != nil, withoutOption.With(Or(Each(d.Unless, literal)...)))
		if test := own.condition(d.If); test != nil {
			heads = append(heads, test)
		}
		heads.amount(d.Budget, weakestFirst, own.Amount)
		said = append(said, commas(append(heads, own.deed(d, who))...))
	}
	return said
}

func (w *Writer) deed(d *ability.Deed, who victim) i18n.Phrase {
	var all list
	ills, goods := w.ills(d, who), w.goods(d)
	if ills != nil || goods != nil {
		subject := Remarked(victims[who], w.only(d.Only)...)
		all = append(all, spaced(subject, w.saved(d, ills, goods)))
	}
	if d.Summon != nil {
		all = append(all, w.summons(d.Summon))
	}
	return clauses(all...)
}

// only says which victims a deed reaches.
func (w *Writer) only(items []string) []i18n.Phrase {
	if items == nil {
		return nil
	}
	other, lexicon := *w, *w.Lexicon
	lexicon.Tag = func(name string) (Tag, bool) {
		if text, found := w.Word(Victim, name); found {
			return Tag{Role: Setting, Text: text, Frame: forBeing}, true
		}
		return w.Tag(name)
	}
	other.Lexicon = &lexicon
	reached := other.circumstances(items)
	if strings.HasPrefix(i18n.Fold(items[0]), "not-") {
		return []i18n.Phrase{reached}
	}
	return []i18n.Phrase{onlyThose.With(reached)}
}

// saved ties what a deed does to its save. Passing it spares the ills, and is needed for the goods.
func (w *Writer) saved(d *ability.Deed, ills, goods list) i18n.Phrase {
	s := d.Save
	if s == nil {
		return And(slices.Concat(ills, goods)...)
	}
	dc := w.quantity(s.DC)
	if s.Against != "" {
		dc = bearersRoll.With(Of(w.Name(Tested, s.Against)))
	}
	test := w.test(s.Stat, dc)
	if d.Type != "" && d.Damage == "" {
		test = resisting.With(test, w.Name(Type, d.Type))
	}
	var harm i18n.Phrase
	switch {
	case ills == nil:
		return ifSaved.With(And(goods...), test)
	case s.Half && len(ills) > 1:
		harm = sparesRest.With(halfIfSaved.With(And(ills...), test))
	case s.Half:
		harm = halfIfSaved.With(And(ills...), test)
	default:
		harm = unlessSaved.With(And(ills...), test)
	}
	if goods != nil {
		return andIfSaved.With(harm, And(goods...))
	}
	return harm
}

func (w *Writer) test(skills []string, dc i18n.Phrase) i18n.Phrase {
	return testOf.With(Or(Each(w.Names(Tested, skills), Of)...), dc)
}

func (w *Writer) ills(d *ability.Deed, who victim) (all list) {
	if d.Damage != "" {
		var harm i18n.Phrase = plainHarm.With(w.quantity(d.Damage))
		if d.Temporary {
			harm = temporary.With(w.quantity(d.Damage))
		}
		if d.Type != "" {
			harm = ofType.With(harm, w.Name(Type, d.Type))
		}
		all = append(all, takes.With(harm))
	}
	all.add(d.Doubles, doubling)
	all.add(d.Lose != nil, loses.With(w.stores(d.Lose)))
	inflictions := Each(d.Inflict, func(i ability.Infliction) i18n.Phrase { return w.infliction(i, who) })
	all.add(d.Inflict != nil, enters.With(theStates(len(d.Inflict)), And(inflictions...)))
	all.add(d.Wears != nil, wearsOut.With(And(w.stateNames(d.Wears)...)))
	all.add(d.Wounds, wounding)
	all.add(d.Faints, fainting)
	return all
}

func theStates(n int) i18n.Text {
	if n > 1 {
		return Say("the states", "les états")
	}
	return Say("the state", "l'état")
}

func (w *Writer) goods(d *ability.Deed) (all list) {
	all.add(d.Revives, reviving)
	all.amount(d.Heal, regains, w.quantity)
	all.add(d.Cures, curing)
	all.add(d.Gain != nil, Remarked(gains.With(w.stores(d.Gain)), i18n.If(d.Beyond, pastUsual)...))
	all.add(d.Lift != nil, leaves.With(theStates(len(d.Lift)), And(w.stateNames(d.Lift)...)))
	return all
}

var (
	onePoint = Say("point %s", "point %s")
	points   = Say("points %s", "points %s")
)

// stores words some amounts of hit points, luck or reserves.
func (w *Writer) stores(amounts map[string]ability.Amount) i18n.Phrase {
	return And(Each(keys(amounts), func(name string) i18n.Phrase {
		if unit, isUnit := w.Word(Counted, i18n.Fold(name)); isUnit {
			return w.counted(amounts[name], unit, unit)
		}
		store := Of(w.Name(Store, name))
		return w.counted(amounts[name], onePoint.With(store), points.With(store))
	})...)
}

var (
	lasting    = Say("for %s", "pendant %s")
	asLong     = Say("for as long", "pendant autant de temps")
	asMany     = Say("for as many %s", "pendant autant %s")
	atRank     = Say("at rank %s", "au rang %s")
	whileHeld  = Say("it ends if the bearer goes down", "cela cesse si le porteur tombe")
	dosesAddUp = Say("up to %d times add up", "jusqu'à %d durées s'additionnent")
	endedBy    = Say("each turn, %s ends it", "à chaque tour, %s y met fin")
)

func (w *Writer) duration(time ability.Amount, unit string) i18n.Phrase {
	unit = cmp.Or(unit, "rounds")
	return lasting.With(w.counted(time, w.Name(OneUnit, unit), w.Name(Unit, unit)))
}

func (w *Writer) infliction(i ability.Infliction, who victim) i18n.Phrase {
	said := list{w.stateName(i.State)}
	said.amount(i.Rank, atRank, w.quantity)
	switch {
	case i.For != "":
		said = append(said, w.duration(i.For, i.Unit))
	case i.Same && i.Unit != "":
		said = append(said, asMany.With(ofUnits(w.Name(Unit, i.Unit))))
	case i.Same:
		said = append(said, asLong)
	case i.Until != "":
		said = append(said, w.Name(Until, i.Until))
	}
	var remarks list
	remarks.add(i.Held, whileHeld)
	remarks.add(i.Doses > 0, dosesAddUp.With(i.Doses))
	if i.Ends != nil {
		remarks = append(remarks, endedBy.With(w.test(i.Ends.Stat, w.quantity(i.Ends.DC))))
	}
	*w.states = append(*w.states, inflicted{i.State, w.ofState(i, who)})
	return Remarked(spaced(said...), remarks...)
}

func ofUnits(unit i18n.Text) i18n.Text {
	if strings.HasPrefix(unit.FR, "h") {
		return Say(unit.EN, "d'"+unit.FR)
	}
	return Say(unit.EN, "de "+unit.FR)
}

// ofState returns the writer of a state's effects, which read its rank and its own bearer's figures.
func (w *Writer) ofState(i ability.Infliction, who victim) *Writer {
	rank := w.term(read(cmp.Or(i.Rank, "@rank")))
	state := w.Writer(&Whose{Figure: func(name string) (int, bool) {
		if name == "rank" {
			return rank.value, rank.known
		}
		n, known := w.figure(name)
		return n, known && who == onBearer
	}})
	if i.Rank == "" && !rank.known {
		state.Rank, state.TopRank = w.Rank, w.TopRank
	}
	return state
}

var (
	summoning = Say("summons %s", "invoque %s")
	times     = Say("%s × %s", "%s × %s")
)

func (w *Writer) summons(s *ability.Summons) i18n.Phrase {
	var creature i18n.Phrase = quoted.With(w.Name(Creature, s.Like))
	if s.Count != "" {
		creature = times.With(w.quantity(s.Count), creature)
	}
	said := list{summoning.With(creature)}
	if s.For != "" {
		said = append(said, w.duration(s.For, s.Unit))
	}
	figures := Each(keys(s.Figures), func(name string) i18n.Phrase {
		return spaced(w.Name(Summoned, name), w.Amount(s.Figures[name]))
	})
	return Remarked(spaced(said...), figures...)
}
