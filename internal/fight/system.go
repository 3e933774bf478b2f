// Package fight plays whole fights, and gives their odds. It knows no system and has no rule of its
// own: each step is a request that a GM could type, made on a copy of the game.
package fight

import (
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// System is what a game must say of its characters, for them to fight.
type System interface {
	// Standing reads a character as it now stands.
	Standing(*sheet.Character) (Standing, error)
	// Moves lists what a character may do on its turn.
	Moves(*sheet.Character) ([]Move, error)
	// Blur takes from a character's record what makes no difference in a role. Fighters who
	// then look alike share the work of their steps.
	Blur(*sheet.Character, Role) error
	// Cycle is the number of rounds after which the end of a round does the same again.
	Cycle() int
}

// Grabbing is a System whose fighters may hold one another in a state; see sheet.Hold.
type Grabbing interface {
	// Lift ends one of a character's states, with its holds.
	Lift(c *sheet.Character, state string) error
}

// Standing is how a character is doing.
type Standing struct {
	HP  int
	Out i18n.Phrase // why it is out of the fight, or nil
	// Reacts says that an attack on it may read or change its attacker's hit points.
	Reacts bool
}

// Move is a request that hurts a target. Its result has a key named damage.
type Move struct {
	Name  i18n.Phrase
	Words []string
	Times int // in one turn
	// Readies says that it has no target and no dice, and may let its maker use another move.
	Readies bool
}

// Role is a way in which a character takes part in a step.
type Role int

// The roles. Each blurs all that those before it do, but for NextRound.
const (
	Anywhere Role = iota
	Struck
	Striking // at someone who does not react
	Weighed  // on either side of a mean damage, which may be a little off
	// NextRound forgets what held only for the round that is over.
	NextRound
)
