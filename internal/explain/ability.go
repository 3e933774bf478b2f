package explain

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/sheet"
)

var (
	// WhollyForGM is said of an entry that alea has no rule for.
	WhollyForGM = Say("its whole effect (see the book)", "tout son effet (voir le livre)")
	partlyForGM = Say("the rest of it (see the book)", "le reste (voir le livre)")
	shielding   = Say("a part that lessens the damage taken", "une part qui réduit les DM subis")

	limited     = Say("limited action", "action limitée")
	usesEach    = Say("%s per %s", "%s par %s")
	oneUse      = Say("use", "utilisation")
	severalUses = Say("uses", "utilisations")
	sharedWith  = Say("shared with %s", "en commun avec %s")
	costing     = Say("costs %s", "coûte %s")
	heldIf      = Say("a character has it only %s", "un personnage ne l'a que %s")
	cancelling  = Say("takes away %s", "fait perdre %s")
	needing     = Say("serves only in the state %s", "ne sert que dans l'état %s")
	stillAdds   = Say(
		"what it adds to the sheet always counts",
		"ce qu'elle ajoute à la fiche compte toujours",
	)

	borrowing = Say(
		"lets its bearer take one ability of rank %d or less from %s",
		"permet de prendre une capacité de rang %d au plus dans %s",
	)
	anyPath  = Say("any other path", "n'importe quelle autre voie")
	thePath  = Say("the path %s", "la voie %s")
	ofKind   = Say("a path of the kind %s", "une voie de type %s")
	readsMod = Say(
		"it then uses %s in place of any other",
		"elle utilise alors le %s à la place de tout autre",
	)

	periods = lazy.Value[map[action.Period]i18n.Text]{Make: func() map[action.Period]i18n.Text {
		return map[action.Period]i18n.Text{
			action.WholeRound: Say("round", "tour"),
			action.WholeScene: Say("scene", "scène"),
			action.Day:        Say("day", "jour"),
			action.Adventure:  Say("adventure", "aventure"),
		}
	}}
)

// Ability words an ability, without the states that it leaves.
func (w *Writer) Ability(h *ability.Held) Article {
	w.id, w.priced = h.ID, h.Priced()
	a := Article{ID: h.ID, Name: h.Name, Page: h.Page}
	if price := w.price(h.Ability); price != nil {
		a.Rules = append(a.Rules, clauses(price...))
	}
	if test := w.condition(h.If); test != nil {
		a.Rules = append(a.Rules, heldIf.With(test))
	}
	adds := slices.ContainsFunc(h.Effects, func(e ability.Effect) bool { return e.Adds != nil })
	a.Rule(h.Needs != nil, Remarked(needing.With(Or(w.stateNames(h.Needs)...)), i18n.If(adds, stillAdds)...))
	a.Rule(h.Cancels != nil, cancelling.With(And(w.Names(Ability, h.Cancels)...)))
	if h.Borrows != nil {
		a.Rules = append(a.Rules, w.borrows(h.Borrows))
	}
	w.Effects(&a, h.Effects)
	if h.Power != nil {
		w.power(&a, h.Power)
	}
	idle := h.Effects == nil && h.Power == nil && h.Borrows == nil && h.Cancels == nil
	a.ForGM = slices.Concat(a.ForGM, i18n.If(h.Shields, shielding))
	switch {
	case h.Says != nil:
		a.ForGM = append(a.ForGM, h.Says.Text())
	case idle:
		a.ForGM = append(a.ForGM, WhollyForGM)
	case h.InPart():
		a.ForGM = append(a.ForGM, partlyForGM)
	}
	return w.Finish(a)
}

// States words each state that the deeds written so far leave, once.
func (w *Writer) States() (all []Article) {
	for _, state := range *w.states {
		a, found := w.State(i18n.Fold(state.name), state.writer)
		if found && !slices.ContainsFunc(all, func(other Article) bool { return other.ID == a.ID }) {
			a.About = append(a.About, KindOf("conditions").Name)
			all = append(all, a)
		}
	}
	return all
}

// StateEffects is Effects for a state, which --use knows by its id.
func (w *Writer) StateEffects(a *Article, effects []ability.Effect) {
	w.id = a.ID
	w.Effects(a, effects)
}

func (w *Writer) price(a *ability.Ability) (all list) {
	all.add(a.Limited, limited)
	if u := a.Uses; u != nil {
		var uses i18n.Phrase = usesEach.With(w.counted(u.Count, oneUse, severalUses), periods.Get()[action.Period(u.Per)])
		if u.Shared != "" {
			uses = commas(uses, sharedWith.With(w.Name(Ability, u.Shared)))
		}
		all = append(all, uses)
	}
	all.add(a.Costs != nil, costing.With(w.stores(a.Costs)))
	return all
}

func (w *Writer) borrows(b *ability.Borrowing) i18n.Phrase {
	var from list
	from.add(b.Paths != nil, thePath.With(Or(w.Names(Path, b.Paths)...)))
	from.add(b.Kinds != nil, ofKind.With(Or(w.Names(PathKind, b.Kinds)...)))
	from.add(from == nil, anyPath)
	said := list{borrowing.With(b.Rank, Or(from...))}
	if b.Mod != "" {
		said = append(said, readsMod.With(w.Name(Variable, b.Mod)))
	}
	return clauses(said...)
}

var (
	// Lacks is said of what a character does not have.
	Lacks = Say("%s does not have it", "%s ne l'a pas")
	// Has says whose figures an article gives.
	Has = Say("for %s", "pour %s")
	// HasRank also says at which rank.
	HasRank = Say("for %s, at rank %d", "pour %s, au rang %d")

	usesLeft = Say("uses left", "utilisations restantes")
	outOf    = Say("%d of %d", "%d sur %d")
)

// UsesLeft adds what a character has left of an ability, if it has a limit.
func (a *Article) UsesLeft(h *ability.Held, counts sheet.Counts, figures ability.Vars) {
	if h.Uses != nil {
		left, most := h.UsesLeft(counts, figures)
		a.Show(usesLeft, outOf.With(left, most))
	}
}
