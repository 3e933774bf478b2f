// Package action is how a system declares what it can do. An action is
// declared once; its flags, help, completion, JSON keys and case keys all come
// from that declaration.
package action

import (
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// Info is what an action is called and how it is explained.
type Info struct {
	Name     string
	Aliases  []string // its French name first
	Summary  i18n.Text
	Operand  i18n.Text          // what its words are, if it takes any besides flags
	Operands []catalogue.Listed // the words that it takes, if they are few
	// Offers, if set, returns the words that it takes from an actor. With none of them, it only lists them.
	Offers     func(*sheet.Character) ([]catalogue.Listed, error)
	Examples   []string // the words after the action's name
	Takes      Takes
	InTurn     *InTurn // nil if it is nobody's by default
	Advice     *Advice
	Bidding    bool // its advice is each side's best bids
	Yields     bool // a pack's own roll may take its names, which were once free
	Unrecorded bool // a game keeps no trace of it
	Samples    int  // the rolls that its Forecast may take
	Oddless    bool // it makes something, and has no odds to give
}

// Title returns the action's name in each language.
func (i *Info) Title() i18n.Text {
	if len(i.Aliases) == 0 {
		return i18n.Text{EN: i.Name, FR: i.Name}
	}
	return i18n.Text{EN: i.Name, FR: i.Aliases[0]}
}

// Advice compares the values of one flag by the outcomes that they give.
type Advice struct {
	Flag    string
	Choices []string
	// Columns are sets of outcomes. The best choice has the highest chance in
	// the first, and the earliest choice wins a tie.
	Columns []Column
}

// ExcludedError refuses a value that the rest of the request rules out. Advice
// passes over such a choice.
type ExcludedError struct{ i18n.Message }

// Column is a set of outcomes that advice adds up.
type Column struct {
	Key      string
	Title    i18n.Text
	Includes func(outcome int) bool
}

// Spec declares an action with input In and result Out.
type Spec[In, Out any] struct {
	Info
	// Flags sets the input's defaults, and points each flag at its field.
	Flags func(in *In) []args.Flag
	// SheetFlags, if set, declares those that mean something only with a sheet.
	SheetFlags func(in *In) []args.Flag
	// Join puts a game's characters in the input, before any flag is set on it.
	Join func(in *In, with *Participants) error
	// Prepare, if set, validates and completes the input, once for any number
	// of rolls.
	Prepare func(in *In, operands []string) error
	// Resolve is the rule. It changes nothing, and draws only from roll.
	Resolve func(in *In, roll dice.Roller) Out
	// Finish, if set, completes a result that would otherwise wait to learn which one key is read.
	Finish func(out *Out)
	// Keys lists the result's keys, in the order of the JSON.
	Keys func(in *In) []report.Key[Out]
	// Tell words a result.
	Tell func(in *In, out *Out) []report.Block
	// Changes returns what a result does to the characters that have joined.
	Changes func(in *In, out *Out) (Changes, error)
	// Mentions, if set, returns what the operands themselves bring.
	Mentions func(in *In) Mentions
	// Bids solves a contest that is Bidding.
	Bids func(in *In, haste int) (Equilibrium, error)
	// Forecast, if set, gives the odds of a key in place of the walker.
	Forecast func(in *In, key int, effort Effort) (*Forecast, error)
}

// Equilibrium is how two sides best bid against each other.
type Equilibrium struct {
	Value float64 // the first side's chance
	Sides [2]report.Word
	Mixes [2][]contest.Share
}

// Mentions is what an action's operands say of themselves.
type Mentions struct {
	Subject   string // what is rolled, as understood
	Label     string
	Variables []string // folded
	Defaults  []string // the parameters that were neither typed nor on the sheet
	Work      float64  // what reading them took, in estimated nanoseconds, if that can be much
}

// Action is a Spec of any types.
type Action interface {
	About() *Info
	// Form returns a blank input.
	Form() Form
}

// About returns the action's names and help.
func (s *Spec[In, Out]) About() *Info { return &s.Info }

// Form returns a blank input.
func (s *Spec[In, Out]) Form() Form { return s.Pointers().form() }
