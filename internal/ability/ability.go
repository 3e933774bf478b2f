// Package ability holds the one vocabulary in which packs write traits, paths and
// talents, and picks those that count in a roll. It knows no system.
package ability

import (
	"reflect"
	"slices"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/yamldoc"
)

// Ability is something that a character has.
type Ability struct {
	Name    pack.Name         `yaml:"name,omitempty"`
	Kind    string            `yaml:"kind,omitempty"` // what the book lists it under
	Page    string            `yaml:"page,omitempty"` // or a section
	Rank    int               `yaml:"rank,omitempty" min:"1"`
	Effects []Effect          `yaml:"effects,omitempty"`
	Power   *Power            `yaml:"power,omitempty"`
	Uses    *Uses             `yaml:"uses,omitempty"`
	Costs   map[string]Amount `yaml:"costs,omitempty"`   // for each use, from figures that play changes
	Limited bool              `yaml:"limited,omitempty"` // using it takes the whole of a turn
	Borrows *Borrowing        `yaml:"borrows,omitempty"`
	// If is a formula over the sheet: where it gives 0, the character does not have the ability.
	If      Amount        `yaml:"if,omitempty"`
	Cancels yamldoc.Words `yaml:"cancels,omitempty"` // the abilities that it takes from its bearer
	Needs   yamldoc.Words `yaml:"needs,omitempty"`   // it serves only in one of these states
	GM      bool          `yaml:"gm,omitempty"`      // beside its effects, a part is for the GM
	Says    *pack.Wording `yaml:"says,omitempty"`    // that part, in a few words
	Shields bool          `yaml:"shields,omitempty"` // that part bears on the damage that its bearer takes

	resolved, readsHP bool
}

// InPart reports whether a part of the ability is left to the GM.
func (a *Ability) InPart() bool { return a.GM || a.Says != nil }

// Borrowing says which ranks of other paths an ability lets its bearer take.
type Borrowing struct {
	Rank  int           `yaml:"rank" min:"1"` // the highest
	Kinds yamldoc.Words `yaml:"kinds,omitempty"`
	Paths yamldoc.Words `yaml:"paths,omitempty"`
	Mod   string        `yaml:"mod,omitempty"` // the modifier that the rank then reads in place of any other
}

// Mode is how far alea applies an ability.
type Mode int

// The modes.
const (
	Always Mode = iota
	OnUse
	ByHand
)

// Mode says whether any of the ability applies unasked, or else on --use.
func (a *Ability) Mode() Mode {
	switch {
	case a.Cancels != nil, slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Unasked() && e.Parts() != Said }):
		return Always
	case a.usable() || a.Power != nil:
		return OnUse
	}
	return ByHand
}

// OfState returns the effects of a state, as an ability that its bearer has meanwhile.
func OfState(effects []Effect) *Ability {
	a := &Ability{Effects: slices.Clone(effects)}
	for i, e := range effects {
		if e.Init == "" {
			continue
		}
		// A state is never on the sheet, so its initiative is counted as each round is ordered.
		a.Effects = append(a.Effects, Effect{On: yamldoc.Words{"initiative"}, Bonus: e.Init, Stack: e.Stack})
		a.Effects[i].Init = ""
	}
	a.Effects = slices.DeleteFunc(a.Effects, func(e Effect) bool { return reflect.ValueOf(e).IsZero() })
	for i := range a.Effects {
		a.Effects[i].passing = true
	}
	return a
}

// Situations returns the names that --use takes for an ability, beside its own.
func (a *Ability) Situations() (names []string) {
	for _, e := range a.Effects {
		for _, name := range e.When {
			if name = i18n.Fold(name); name != byName && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (a *Ability) usable() bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.When != nil && e.Seen == nil || e.Allies })
}

// ReadsHP reports whether one of the ability's formulas reads its bearer's hit points.
func (a *Ability) ReadsHP() bool { return a.readsHP }

// Names reports whether a tag, or its absence, bears on one of the ability's effects.
func (a *Ability) Names(tag Tag) bool {
	return slices.ContainsFunc(a.Effects, func(e Effect) bool {
		return slices.ContainsFunc(slices.Concat(slices.Concat(e.covers, e.seen)...), func(c clause) bool { return c.tag == tag })
	})
}
