// Package dice defines the roller that every rule draws from, and the rollers
// that give real faces: from a seed, from a list, or from the table.
package dice

import (
	"slices"

	"alea/internal/i18n"
)

// MaxSides is the largest die that alea rolls.
const MaxSides = 1_000_000

// Roller is a rule's only source of chance and of choices. Which roller it is
// given decides whether the rule is rolled, replayed or turned into odds.
type Roller interface {
	// Die rolls one die numbered from 1.
	Die(sides int, why *Purpose) int
	// Band is Die for a rule that only asks which band the face falls in.
	// Each of cuts, in ascending order, is the lowest face of a band.
	Band(sides int, cuts []int, why *Purpose) int
	// Custom rolls a die with the given faces and returns the one that shows.
	Custom(faces []int, why *Purpose) int
	// Total rolls a whole expression.
	Total(e Expression, why *Purpose) Sum
	// Choose puts a question in mid-roll. Unless someone is there to answer,
	// it returns fallback, the option that the request's flags imply. With an
	// empty fallback, whoever is there has to answer.
	Choose(q Question, fallback Option) Option
	// Draw picks an index by its share, for a choice that is left to chance.
	// It is no die: it takes no face from a list, and moves no later die.
	Draw(shares []float64) int
	// Haste is how many times less work than usual the request is allowed.
	Haste() int
	// Fail voids the roll. The rule runs on, and its result is thrown away.
	Fail(err error)
}

// Purpose says what a die is rolled for.
type Purpose struct {
	ID    string // the word in JSON
	Name  i18n.Text
	Owner string // who rolls it, when several do
	// Details tell apart the dice of one expression: a label, a reroll.
	Details []i18n.Phrase
}

// Detailed returns the same purpose with one more detail.
func (p Purpose) Detailed(detail i18n.Phrase) *Purpose {
	p.Details = append(slices.Clip(p.Details), detail)
	return &p
}

// Of returns the same purpose for one owner.
func (p Purpose) Of(owner string) *Purpose {
	p.Owner = owner
	return &p
}

// Expression is a dice expression that is ready to roll.
type Expression interface {
	// Roll draws the expression's dice from r. It fills Sum.Shown only if
	// show is set.
	Roll(r Roller, why *Purpose, show bool) Sum
}

// Sum is a rolled expression.
type Sum struct {
	Value int
	Shown string // the expression with its faces, such as "2d6[3, 4] + 1"
	Dice  int    // how many dice it took
}

// Face is one die as it fell.
type Face struct {
	Sides int
	Value int
	Why   *Purpose
}

// Option is one answer to a Question.
type Option string

// The answers to a yes-or-no question.
const (
	Yes Option = "yes"
	No  Option = "no"
)

// Question is a choice made in mid-roll.
type Question struct {
	// Say is called only when someone is asked, so walking stays cheap.
	Say     func() i18n.Phrase
	Options []Option
	French  []string // the options' French names, if they have any
	Secret  bool     // the answer is hidden as it is typed
}

// InRounds is a roller of real dice, for a contest that is played in rounds.
type InRounds interface {
	// Round starts a round's dice afresh, so that they are the same whether
	// or not this call played the rounds before it.
	Round(n int)
	// Announce gives news to anyone who is about to be asked something.
	Announce(news func() []i18n.Phrase)
	// Seat names who is on each side, for anyone who is asked for its dice.
	Seat(sides map[i18n.Text]string)
	// TakeBack forgets the round if whoever was asked broke it off, and reports whether they did.
	TakeBack() bool
	// Err returns what voided the roll, if anything did.
	Err() error
}

var (
	yesOrNo  = []Option{Yes, No}
	ouiOuNon = []string{"oui", "non"}
)

// Confirm puts a yes-or-no question to r.
func Confirm(r Roller, say func() i18n.Phrase, fallback bool) bool {
	option := No
	if fallback {
		option = Yes
	}
	return r.Choose(Question{Say: say, Options: yesOrNo, French: ouiOuNon}, option) == Yes
}

// Match returns the option that answer names.
func (q Question) Match(answer string) (Option, bool) {
	typed := Option(i18n.Fold(answer))
	switch typed {
	case "y", "o":
		typed = Yes
	case "n":
		typed = No
	}
	for _, option := range q.Options {
		if option == typed || i18n.Same(q.Name(option).FR, answer) {
			return option, true
		}
	}
	return "", false
}

// Name returns what an option is called.
func (q Question) Name(option Option) i18n.Text {
	if i := slices.Index(q.Options, option); i >= 0 && i < len(q.French) {
		return i18n.Text{EN: string(option), FR: q.French[i]}
	}
	return i18n.Text{EN: string(option), FR: string(option)}
}
