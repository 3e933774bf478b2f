package action

import (
	"reflect"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// Characters is how a system plays with characters.
type Characters interface {
	// SheetType returns the type that a sheet is read into.
	SheetType() reflect.Type
	// Card returns a character's figures, or the fault in its sheet.
	Card(*sheet.Character) (*sheet.Card, error)
	// Stock returns the id of a ready-made character.
	Stock(name string) (id string, err error)
	// Stocked names them all, for completion.
	Stocked() []i18n.Text
	// Vet returns the faults of the pack that only a sheet would meet.
	Vet() []error
	// Lint returns what does no harm in play, and cannot be what the pack's author meant.
	Lint() []error

	// Order ranks those who may act in a round.
	Order([]*sheet.Character) ([]Turn, error)
	// Stance returns a character as a fight at the table sees it.
	Stance(*sheet.Character) (Stance, error)
	// Open returns what the start of a fight does to a character.
	Open(*sheet.Character, Opening) (Changes, error)
	// Pass returns what the end of a period does to a character.
	Pass(*sheet.Character, Period) (Changes, error)
}

// Bare stands for whatever a simple game has no rule for.
type Bare struct{}

var noStock = i18n.Text{
	EN: "there is no sheet %q to copy; write it in the folder sheets",
	FR: "il n'y a pas de fiche « %s » à copier ; écrivez-la dans le dossier sheets",
}

// Stock has nobody to offer.
func (Bare) Stock(name string) (string, error) { return "", noStock.With(name) }

// Stocked names nobody.
func (Bare) Stocked() []i18n.Text { return nil }

// Vet finds nothing.
func (Bare) Vet() []error { return nil }

// Lint finds nothing.
func (Bare) Lint() []error { return nil }

// Order goes round the table, by name.
func (Bare) Order(all []*sheet.Character) (turns []Turn, err error) {
	for _, c := range all {
		turns = append(turns, Turn{Character: c})
	}
	return turns, nil
}

// Pass changes nothing.
func (Bare) Pass(*sheet.Character, Period) (Changes, error) { return Changes{}, nil }

// Period is a stretch of play that can end.
type Period int

// The periods. The end of a day or an adventure is also that of a scene.
const (
	Waiting Period = iota // it ends as the character's own turn starts
	OwnTurn
	WholeRound
	WholeScene
	Day
	Adventure
)

const (
	// RoundDead is a whole round, as it passes for someone who is dead and has no turn.
	RoundDead Period = -1
	// Unplayed is the rounds that nobody plays, just before a scene or any longer period ends.
	Unplayed Period = -2
)

// Turn is someone's place in a round.
type Turn struct {
	*sheet.Character
	Rank  int         // the figure that decides it
	Why   i18n.Phrase // how that is worked out
	Skips i18n.Phrase // why the turn is passed over, or nil
	// Again are the ranks of the further actions that it still has in the round; see sheet.Encore.
	Again []int
	// Begun says that the reason came too late to cost the turn in progress.
	Begun bool
	// Due are the rolls that its rank still waits for.
	Due []FollowUp
}

// FurtherAction names what a character has after its turn, if its initiative is high.
var FurtherAction = i18n.Text{EN: "extra action", FR: "action supplémentaire"}

var actsAgain = i18n.Text{
	EN: "acts again at %s, with no limited action",
	FR: "agit de nouveau à %s, sans action limitée",
}

// ActsAgain words the ranks of some further actions.
func ActsAgain(ranks []int) []i18n.Phrase {
	var all []i18n.Phrase
	for _, rank := range ranks {
		all = append(all, report.Say(rank))
	}
	return i18n.If(all != nil, actsAgain.With(i18n.Join(", ", all...)))
}
