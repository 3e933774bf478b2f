package ability

import (
	"cmp"
	"slices"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
)

// Held is an ability that a character has.
type Held struct {
	*Ability
	ID    string
	Name  i18n.Text
	Page  string
	Level int    // what @rank stands for
	Path  string // the id of the path that it is in, if any
	// Borrowed says that the character has it without its path. It may then read some
	// figures in place of others, as Swaps gives them.
	Borrowed bool
	Swaps    map[string]string

	// State says that it is a state's effects, which the character has only meanwhile.
	State bool

	names []string // all that --use knows it by
}

// Hold returns an ability of a catalogue, at a rank.
func Hold(id string, a *Ability, rank int) Held {
	return Held{Ability: a, ID: i18n.Fold(id), Name: a.Name.Text(id), Page: a.Page, Level: rank}
}

// StateRank comes before a state's id, for the figure that its effects read as @rank.
const StateRank = "rank."

// Vars returns a character's figures, with the ability's rank.
func (h *Held) Vars(of Vars) Vars {
	return func(name string) int {
		switch {
		case name == "rank" && h.State:
			return of(StateRank + h.ID)
		case name == "rank":
			return h.Level
		}
		return of(cmp.Or(h.Swaps[name], name))
	}
}

// Kit is all of a character's abilities, each of which has been resolved.
type Kit struct {
	All []Held
	// Effects are those that rolls may read. Bind lists them.
	Effects []Bound
	// Parts are all that those give.
	Parts Part
}

// Add gives the character each ability that it does not yet have.
func (k *Kit) Add(all ...Held) {
	for _, held := range all {
		if slices.ContainsFunc(k.All, func(other Held) bool { return other.Ability == held.Ability }) {
			continue
		}
		held.names = nil
		for _, name := range append([]string{held.ID, held.Name.FR, held.Name.EN}, held.Ability.Name.Also...) {
			held.names = append(held.names, wish(name))
		}
		k.All = append(k.All, held)
	}
}

// Sift drops the abilities that another cancels, and those whose if fails.
func (k *Kit) Sift(vars Vars) {
	var cancelled []string
	for _, h := range k.All {
		for _, name := range h.Cancels {
			cancelled = append(cancelled, i18n.Fold(name))
		}
	}
	k.All = slices.DeleteFunc(
		k.All,
		func(h Held) bool { return slices.Contains(cancelled, h.ID) || h.If != "" && h.If.Of(h.Vars(vars)) == 0 },
	)
}

// Powers returns the abilities that are used by themselves, and not in some other roll. Those
// that are left to the GM are among them, so that their price is counted.
func (k *Kit) Powers() (all []*Held) {
	for i := range k.All {
		h := &k.All[i]
		if h.Power != nil || h.Effects == nil && h.Cancels == nil && h.Borrows == nil || h.InPart() && !h.free() && !h.usable() {
			all = append(all, h)
		}
	}
	return all
}

// Answers reports whether a name, as it is typed, is one of the ability's.
func (h *Held) Answers(name string) bool { return slices.Contains(h.names, wish(name)) }

// Called returns all those names.
func (h *Held) Called() i18n.Called { return i18n.Called{ID: h.ID, Names: h.names} }

// reached gives each effect whose rank the character has.
func (k *Kit) reached(yield func(*Held, *Effect) bool) {
	for i := range k.All {
		h := &k.All[i]
		for j := range h.Effects {
			if e := &h.Effects[j]; h.Level >= e.From && !yield(h, e) {
				return
			}
		}
	}
}

// Adds returns what the abilities always add to a figure of the sheet.
func (k *Kit) Adds(figure string, vars Vars) (terms report.Terms) {
	for h, e := range k.reached {
		if amount, adds := e.figures[figure]; adds && e.onSheet(figure) {
			terms = append(terms, report.Term{Value: amount.Of(h.Vars(vars)), Source: h.Name})
		}
	}
	return terms
}

// Marks returns what the abilities always make of the character.
func (k *Kit) Marks() (marks []Mark) {
	for _, e := range k.reached {
		for _, word := range e.Is {
			if e.Standing() {
				marks = append(marks, Mark(word))
			}
		}
	}
	return marks
}

// Bound is an effect of one character's.
type Bound struct {
	*Effect
	By *Held

	parts   Part
	needs   uint64 // see Effect.needed
	against bool
	fixed   *Values // nil if play can change them
}

// Values are an effect's amounts, worked out.
type Values struct {
	Bonus, Crit, Risk, DEF, DR, Damage, Penetration, Shrugs, Cap, Attacks, Becomes int
	// Boost and Extra are its bonus and its damage, where those have dice.
	Boost, Extra, Dice, CritDice, Deals *notation.Expr
	Sets                                map[Setting]int
}

// Bind works the amounts out once, but for those that read a figure which play changes.
func (k *Kit) Bind(vars Vars, changes func(name string) bool) {
	for h, e := range k.reached {
		b := Bound{Effect: e, By: h, parts: e.Parts(), needs: e.needed()}
		if b.parts == 0 || e.Allies {
			continue
		}
		b.against, k.Parts = e.Opposes(), k.Parts|b.parts
		if !slices.ContainsFunc(append(e.numbers(), e.dice()...), func(a Amount) bool { return a.Reads(changes) }) {
			b.fixed = b.workOut(vars)
		}
		k.Effects = append(k.Effects, b)
	}
}

// Figured is a character, whose figures a formula may read by their folded names.
type Figured interface{ Figure(name string) int }

// Values returns the amounts for the character as it now stands.
func (b *Bound) Values(now Figured) *Values {
	if b.fixed != nil {
		return b.fixed
	}
	return b.workOut(now.Figure)
}

func (b *Bound) workOut(vars Vars) *Values {
	vars = b.By.Vars(vars)
	v := &Values{
		Crit: b.Crit.Of(vars), Risk: b.Risk.Of(vars), Penetration: b.Penetration.Of(vars),
		Dice: b.Dice.Expr(vars), CritDice: b.CritDice.Expr(vars), Deals: b.Deals.Expr(vars),
		Shrugs: b.Shrugs.Of(vars), Cap: b.Cap.Of(vars), Becomes: b.Becomes.Of(vars), Attacks: b.Extra.Of(vars),
	}
	if !b.Standing() { // or else they are on the sheet
		v.DEF, v.DR = b.DEF.Of(vars), b.DR.Of(vars)
	}
	v.Bonus, v.Boost = b.Bonus.split(vars)
	v.Damage, v.Extra = b.Damage.split(vars)
	if b.Spell {
		v.Dice, v.CritDice, v.Deals, v.Extra = v.Dice.Inert(), v.CritDice.Inert(), v.Deals.Inert(), v.Extra.Inert()
	}
	for name, amount := range b.Sets {
		if v.Sets == nil {
			v.Sets = map[Setting]int{}
		}
		v.Sets[Setting(i18n.Fold(name))] = amount.Of(vars)
	}
	return v
}

// Marks reports whether the effect gives a mark.
func (b *Bound) Marks(mark Mark) bool { return slices.Contains(b.Is, string(mark)) }

// Source is what a term of the effect is called.
func (b *Bound) Source() i18n.Phrase { return &b.By.Name }
