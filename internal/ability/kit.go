package ability

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// used comes before an ability's id: how often it has served in its period.
const used sheet.Key = "used."

// Held is an ability that a character has.
type Held struct {
	*Ability
	ID    string
	Name  i18n.Text
	Page  string
	Level int    // what @rank stands for
	Path  string // the id of the path that it is in, if any
}

// Hold returns an ability of a catalogue, at a rank.
func Hold(id string, a *Ability, rank int) Held {
	return Held{Ability: a, ID: i18n.Fold(id), Name: a.Name.Text(id), Page: a.Page, Level: rank}
}

// Kit is all of a character's abilities.
type Kit struct {
	All   []Held
	Owner *sheet.Character
	Vars  Vars
	// Card returns the character as it now stands, for paying costs.
	Card func() (*action.Card, error)
}

// Add gives the character each ability that it does not yet have.
func (k *Kit) Add(all ...Held) {
	for _, held := range all {
		if !slices.ContainsFunc(k.All, func(other Held) bool { return other.Ability == held.Ability }) {
			k.All = append(k.All, held)
		}
	}
}

// Active is an effect that counts.
type Active struct {
	*Effect
	By   *Held
	Vars Vars
}

// Term returns one of the effect's amounts under the ability's name.
func (a Active) Term(amount Amount) action.Term {
	return action.Term{Value: amount.Of(a.Vars), Source: a.By.Name}
}

func (k *Kit) vars(h *Held) Vars {
	return func(name string) int {
		if name == "rank" {
			return h.Level
		}
		return k.Vars(name)
	}
}

func (k *Kit) effects(fits func(*Held, *Effect) bool) (all []Active) {
	for i := range k.All {
		h := &k.All[i]
		for j := range h.Effects {
			if e := &h.Effects[j]; h.Level >= e.From && fits(h, e) {
				all = append(all, Active{e, h, k.vars(h)})
			}
		}
	}
	return all
}

// Adds returns what the abilities always add to a figure of the sheet.
func (k *Kit) Adds(figure string) (terms action.Terms) {
	for _, a := range k.effects(func(_ *Held, e *Effect) bool { return e.standing() }) {
		if amount, adds := a.Figures()[figure]; adds {
			terms = append(terms, a.Term(amount))
		}
	}
	return terms
}

// Pass gives back the uses of each ability whose period has ended. A day does not
// end with an adventure.
func (k *Kit) Pass(period action.Period) {
	for _, h := range k.All {
		if h.Uses != nil && action.Period(h.Uses.Per) <= period && (action.Period(h.Uses.Per) != action.Day || period == action.Day) {
			k.Owner.Clear(used + sheet.Key(h.ID))
		}
	}
}

func (k *Kit) usesOf(h *Held) (left, most int) {
	most = max(0, h.Uses.Count.Of(k.vars(h)))
	return max(0, most-k.Owner.Int(used+sheet.Key(h.ID))), most
}

var (
	abilitiesTitle = i18n.Text{EN: "abilities", FR: "capacités"}
	modeTitles     = []i18n.Text{
		Always: {EN: "applied", FR: "appliqué"},
		OnUse:  {EN: "with --use", FR: "avec --use"},
		ByHand: {EN: "for the GM", FR: "pour le MJ"},
	}
	modeIDs = []string{Always: "always", OnUse: "use", ByHand: "gm"}

	remarked = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	inPart   = i18n.Text{EN: "%s, in part", FR: "%s, en partie"}
	usesLeft = i18n.Text{EN: "%d of %d each %s", FR: "%d sur %d par %s"}
)

// Source says where the book has an ability.
func Source(page string) i18n.Phrase {
	if page != "" && page[0] >= '0' && page[0] <= '9' {
		return i18n.Raw("p. " + page)
	}
	return i18n.Raw(page)
}

// Situations returns the names that --use takes for an ability, beside its own.
func (a *Ability) Situations() (names []string) {
	for _, e := range a.Effects {
		for _, name := range e.When {
			if name = i18n.Fold(name); name != "used" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (a *Ability) usable() bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.When != nil })
}

// Remark says how far alea applies an ability, for a catalogue's listing.
func (a *Ability) Remark() i18n.Phrase {
	return i18n.Join(", ", slices.Concat(
		i18n.If(a.Mode() == Always, modeTitles[Always]), i18n.If(a.usable(), modeTitles[OnUse]),
		i18n.If(a.Mode() == ByHand, modeTitles[ByHand]), i18n.If(a.GM && a.Mode() != ByHand, inPart.With(modeTitles[ByHand])))...)
}

func cited(name i18n.Phrase, page string) i18n.Phrase {
	if page == "" {
		return name
	}
	return remarked.With(name, Source(page))
}

// Facts lists the abilities by how far each is applied, then the uses left.
func (k *Kit) Facts() (facts []action.Fact) {
	if k.All == nil {
		return nil
	}
	var shown [3][]i18n.Phrase
	var counters []action.Fact
	for i := range k.All {
		h := &k.All[i]
		var use, rest i18n.Phrase = h.Name, inPart.With(h.Name)
		if situations := h.Situations(); situations != nil {
			use = remarked.With(use, strings.Join(situations, ", "))
		}
		if h.Mode() == ByHand {
			rest = h.Name
		}
		shown[Always] = append(shown[Always], i18n.If(h.Mode() == Always, h.Name)...)
		shown[OnUse] = append(shown[OnUse], i18n.If(h.usable(), use)...)
		shown[ByHand] = append(shown[ByHand], i18n.If(h.Mode() == ByHand || h.GM, cited(rest, h.Page))...)
		if h.Uses != nil {
			left, most := k.usesOf(h)
			f := action.Counter(h.ID, h.Name, left, 0, most, func(n int) { k.Owner.SetInt(used+sheet.Key(h.ID), most-n) })
			f.Brief, f.Plain, f.Why = nil, true, usesLeft.With(left, most, spans[h.Uses.Per].Name)
			counters = append(counters, f)
		}
	}
	facts = append(facts, action.Fact{Key: "abilities", Title: abilitiesTitle, Quiet: true, Shown: i18n.Raw(""), Value: action.ListOf(k.All, func(h Held) action.Value {
		return action.Value{}.With("name", action.TextOf(h.ID)).With("mode", action.TextOf(modeIDs[h.Mode()])).
			With("gm", action.BoolOf(h.GM || h.Mode() == ByHand)).With("page", action.TextOf(h.Page))
	})})
	for mode, names := range shown {
		if names != nil {
			facts = append(facts, action.Fact{Title: modeTitles[mode], Shown: action.Semicolons(names)})
		}
	}
	return append(facts, counters...)
}

// Names returns all that --use takes of the character.
func (k *Kit) Names() (names []string) {
	for _, h := range k.All {
		if h.usable() || h.Uses != nil || h.Costs != nil {
			names = append(names, h.ID)
		}
		names = append(names, h.Situations()...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
