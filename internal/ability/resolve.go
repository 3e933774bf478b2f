package ability

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// Terms are the words that a system gives a meaning to.
type Terms struct {
	// Tag returns the tag that a folded name stands for.
	Tag    func(name string) (Tag, bool)
	Tags   func() []string        // to suggest
	Figure func(name string) bool // that an effect may add to
	Var    func(name string) bool
	// Derived are the figures that a roll may read, and no other figure of the sheet.
	Derived []string
	Stores  []string // what costs may take from, and no formula may read

	Marks    []Mark
	Settings []Setting
	Causes   []Cause
	// State returns the id of one. It and Acts are nil where no effect may name a state.
	State func(name string) (string, error)
	Acts  Acts
	// Boosts says that a bonus may have dice.
	Boosts bool
	// Unrolled is the tag of a score that no die adds to, whatever Boosts says.
	Unrolled Tag
	// Unused are the keys of an effect that the system has no rule for.
	Unused []string

	// Actions are those whose flags an effect may name.
	Actions action.Known
	// Implied returns the tag that stands for a flag where a sheet, and not the
	// user, says so. It may be nil.
	Implied func(flag string) Tag
	// Translate writes one of an effect's flags as its typed keys, if it has such
	// a form. It may be nil.
	Translate func(e *Effect, flag, text string) bool

	// everyFlag is listed at the first unknown one, so that the next need no search.
	everyFlag []args.Flag
}

var (
	unknownTag = i18n.Text{
		EN: "on: %q is no kind of roll (a situation goes under when); %s",
		FR: "on : « %s » n'est pas un type de jet (une situation va sous when) ; %s",
	}
	unknownFigure = i18n.Text{EN: "%q is no figure of a sheet", FR: "« %s » n'est pas une valeur de la fiche"}
	noEffect      = i18n.Text{
		EN: "an effect does nothing; give it a bonus or the like, or write gm: true",
		FR: "un effet ne fait rien ; donnez-lui un bonus ou autre, ou écrivez gm: true",
	}
	notForARoll = i18n.Text{
		EN: "%s changes the sheet, and takes no on, when or against",
		FR: "%s modifie la fiche, et ne prend ni on, ni when, ni against",
	}
	twoSides = i18n.Text{
		EN: "def and dr act on rolls against the bearer; give them an effect of their own",
		FR: "def et dr agissent sur les jets subis ; donnez-leur un effet à part",
	}
	neverUsed = i18n.Text{
		EN: "uses and costs count on --use; add when to an effect",
		FR: "uses et costs se comptent avec --use ; ajoutez when à un effet",
	}
	neverPaid = i18n.Text{
		EN: "nobody would pay uses or costs for an effect with seen; make it an ability of its own",
		FR: "personne ne paierait uses ni costs pour un effet avec seen ; faites-en une capacité à part",
	}
	notAList = i18n.Text{
		EN: "%s: write several between brackets, as in [%s]",
		FR: "%s : écrivez-en plusieurs entre crochets, comme [%s]",
	}
	emptyList = i18n.Text{
		EN: "%s is an empty list, so the effect never counts; fill it, or remove it",
		FR: "%s est une liste vide, et l'effet ne compte jamais ; remplissez-la, ou retirez-la",
	}
	onlyState = i18n.Text{
		EN: "absorbs uses up a state's rank; move it to a condition",
		FR: "absorbs consomme le rang d'un état ; placez-le dans conditions",
	}
	noMeaning   = i18n.Text{EN: "%s has no meaning in this system; remove it", FR: "%s n'a pas de sens dans ce système ; retirez-le"}
	unknownWord = i18n.Text{EN: "%s: %q is not known; %s", FR: "%s : « %s » n'est pas connu ; %s"}
)

// Resolve reads each name in the ability once, and refuses what would silently
// do nothing.
func (a *Ability) Resolve(terms *Terms) error {
	return cmp.Or(a.Faults(terms)...)
}

// Faults is Resolve, and goes on to give the first fault of each effect.
func (a *Ability) Faults(terms *Terms) (faults []error) {
	if a.resolved {
		return nil
	}
	noting, known := *terms, terms.Var
	noting.Var = func(name string) bool {
		a.readsHP = a.readsHP || name == "hp"
		return known(name)
	}
	terms = &noting
	if err := a.resolveTerms(terms); err != nil {
		return []error{err}
	}
	effects := slices.Clone(a.Effects)
	for i := range effects {
		effects[i].needs = TagsOf(a.Needs)
		if err := effects[i].resolve(terms); err != nil {
			faults = append(faults, err)
		}
	}
	if a.Power != nil {
		if err := a.Power.resolve(terms); err != nil {
			faults = append(faults, err)
		}
	}
	if err := a.checkPrice(terms); err != nil {
		faults = append(faults, err)
	}
	if faults == nil {
		a.Effects, a.resolved = effects, true
	}
	return faults
}

// resolveTerms reads what the whole ability depends on.
func (a *Ability) resolveTerms(terms *Terms) (err error) {
	if terms.State == nil && (a.Needs != nil || a.If != "" || a.Cancels != nil) {
		return noMeaning.With("needs, if, cancels")
	}
	for i, name := range a.Needs {
		if a.Needs[i], err = terms.State(name); err != nil {
			return err
		}
	}
	return a.If.Check(terms.Var)
}

func (a *Ability) checkPrice(terms *Terms) error {
	for _, name := range slices.Sorted(maps.Keys(a.Costs)) {
		if err := a.Costs[name].Check(terms.Var); err != nil {
			return err
		}
		if !terms.Var(i18n.Fold(name)) && !slices.Contains(terms.Stores, i18n.Fold(name)) {
			return unknownFigure.With(name)
		}
	}
	if a.Uses != nil {
		a.Uses.Shared = i18n.Fold(a.Uses.Shared)
		if err := a.Uses.Count.Check(terms.Var); err != nil {
			return err
		}
	}
	if !a.free() && slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Seen != nil }) {
		return neverPaid.With()
	}
	gated := a.InPart() || a.Mode() == ByHand || a.usable() || a.Power != nil ||
		slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.selfPaid() })
	return args.If(!a.free() && !gated, neverUsed.With())
}

// free reports whether the ability has no limit and no price.
func (a *Ability) free() bool { return a.Uses == nil && a.Costs == nil }

func (e *Effect) resolve(terms *Terms) error {
	for _, key := range terms.Unused {
		if e.written(key) {
			return noMeaning.With(key)
		}
	}
	for _, step := range []func(*Terms) error{
		e.resolveCover, e.resolveFlags, e.resolveWords, e.resolveTrigger, e.resolveStrikes, e.checkFigures, e.checkAmounts,
	} {
		if err := step(terms); err != nil {
			return err
		}
	}
	parts := e.Parts()
	switch {
	case parts == 0 && e.figures == nil:
		return noEffect.With()
	case parts&guards != 0 && parts&^(guards|Said) != 0 && !e.Against:
		return twoSides.With()
	case e.Seen != nil && e.When == nil:
		return goesWith.With("seen", "when")
	case e.Natural != 0 && !e.followsTheDie():
		return goesWith.With("natural", "damage, dice, after: hit")
	case e.UpTo != 0 && !e.After.hasDie() && (e.Becomes == "" || e.Against):
		return goesWith.With("up_to", "after: hit, miss, struck, missed, passed, failed; becomes")
	case e.Absorbs && !e.passing:
		return onlyState.With()
	case parts&Redo != 0 && e.When == nil && !e.Allies:
		return goesWith.With("rerolls, becomes, rescues", "when")
	}
	return nil
}

// followsTheDie reports whether all that the effect gives can wait until the die is known.
func (e *Effect) followsTheDie() bool {
	late := e.Parts()&^(Dealt|OwnTrigger|Reaction|Said) == 0 && e.Deals == "" && e.Penetration == ""
	return late && (e.After == 0 || e.After.hasDie())
}

func checkList(key string, words yamldoc.Words) error {
	if i := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, ",") }); i >= 0 {
		return notAList.With(key, words[i])
	}
	return args.If(words != nil && len(words) == 0, emptyList.With(key))
}

func (e *Effect) resolveCover(terms *Terms) (err error) {
	if err := cmp.Or(checkList("on", e.On), checkList("when", e.When), checkList("seen", e.Seen)); err != nil {
		return err
	}
	e.when = nil
	for _, situation := range e.When {
		e.when = append(e.when, wish(situation))
	}
	if e.covers, err = terms.clauses(e.On); err != nil {
		return err
	}
	e.seen, err = terms.clauses(e.Seen)
	return err
}

func (terms *Terms) clauses(items []string) (covers [][]clause, err error) {
	for _, joined := range items {
		var all []clause
		for word := range strings.SplitSeq(joined, "+") {
			c, err := terms.clause(word)
			if err != nil {
				return nil, err
			}
			all = append(all, c)
		}
		covers = append(covers, all)
	}
	return covers, nil
}

func (terms *Terms) clause(word string) (c clause, err error) {
	name, negated := strings.CutPrefix(i18n.Fold(word), "not-")
	c.negated = negated
	if typed, isFlag := strings.CutPrefix(name, "--"); isFlag {
		if c.flags, err = terms.flagNames("on", typed); err == nil && terms.Implied != nil {
			c.tag = terms.Implied(c.flags[0])
		}
		return c, err
	}
	tag, known := terms.Tag(name)
	if !known {
		return c, unknownTag.With(name, i18n.Hint(name, terms.Tags()))
	}
	c.tag = tag
	return c, nil
}

func (e *Effect) resolveWords(terms *Terms) (err error) {
	if e.Is, err = among("is", e.Is, terms.Marks); err != nil {
		return err
	}
	if e.Ignores, err = among("ignores", e.Ignores, terms.Causes); err != nil {
		return err
	}
	if e.Immune != nil && terms.State == nil {
		return noMeaning.With("immune")
	}
	e.Immune = slices.Clone(e.Immune)
	for i, name := range e.Immune {
		if e.Immune[i], err = terms.State(name); err != nil {
			return err
		}
	}
	_, err = among("sets", slices.Sorted(maps.Keys(e.Sets)), terms.Settings)
	return err
}

// among folds words, and refuses any that is not known.
func among[W ~string](key string, words []string, known []W) (folded []string, err error) {
	for _, word := range words {
		if !slices.Contains(known, W(i18n.Fold(word))) {
			return nil, unknownWord.With(key, word, i18n.AnyOf(report.Literals(known)))
		}
		folded = append(folded, i18n.Fold(word))
	}
	return folded, nil
}

func (e *Effect) checkFigures(terms *Terms) error {
	e.figures = e.listFigures()
	for _, name := range slices.Sorted(maps.Keys(e.figures)) {
		known := terms.inRoll
		if e.onSheet(name) {
			known = terms.Var
		}
		switch err := e.figures[name].Check(known); {
		case err != nil:
			return err
		case !terms.Figure(name):
			return unknownFigure.With(name)
		case !e.onSheet(name) && name != "def" && name != "dr":
			return notForARoll.With(name)
		}
	}
	return nil
}

func (e *Effect) numbers() []Amount {
	return slices.AppendSeq([]Amount{e.Crit, e.Risk, e.Penetration, e.DEF, e.DR, e.Shrugs, e.Cap, e.Extra, e.Becomes}, maps.Values(e.Sets))
}

func (e *Effect) dice() []Amount { return []Amount{e.Bonus, e.Damage, e.Dice, e.CritDice, e.Deals} }

func (e *Effect) checkAmounts(terms *Terms) error {
	if err := e.Bonus.Check(terms.inRoll); err != nil && !terms.Boosts {
		return err
	}
	if terms.Unrolled != "" && e.Names(terms.Unrolled) && e.Bonus.hasDice() {
		return notRolled.With(e.Bonus, string(terms.Unrolled))
	}
	for _, amount := range e.numbers() {
		if err := amount.Check(terms.inRoll); err != nil {
			return err
		}
	}
	if err := e.Chance.checkVars(terms.inDeed); err != nil {
		return err
	}
	for _, amount := range e.dice() {
		if err := amount.checkVars(terms.inRoll); err != nil {
			return err
		}
	}
	return nil
}

// These come before a state's id, for figures that are 0 unless the character is in it.
const (
	InState = "in-"      // 1
	RankIn  = "rank-in-" // the state's rank
)

// AsksState returns the state that a figure asks about, if it does.
func AsksState(name string) (state string, asks bool) {
	if state, asks = strings.CutPrefix(name, RankIn); asks {
		return state, true
	}
	return strings.CutPrefix(name, InState)
}

func (terms *Terms) inRoll(name string) bool {
	if state, asks := AsksState(name); asks && terms.State != nil {
		if id, _ := terms.State(state); id == state {
			return true
		}
	}
	return slices.Contains(terms.Derived, name) || terms.Var(name)
}
