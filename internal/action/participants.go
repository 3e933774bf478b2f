package action

import (
	"cmp"
	"errors"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// Takes says which characters an action has a place for, beside one actor.
type Takes struct {
	Target bool
	// Subject lets its one character be named by --target as well as by --as.
	Subject bool
	// ManyActors and ManyTargets put all who are named in one request. Otherwise
	// several get a request each.
	ManyActors, ManyTargets bool
	// Nobody has Join called in a game even if no one is named.
	Nobody bool
	// Table has it called outside a game too, and gives it a Table.
	Table bool
}

// Participants are the characters of one request in a game.
type Participants struct {
	Party           *sheet.Party
	Actors, Targets []*sheet.Character
	Among           []string // whom each of the command's requests is for, if it has several
	Recorded        bool     // the roll is real, and its changes will be kept
	Reading         Reading
	Table           Table // nil unless the action takes it
	// Card returns a character's, under the request's rules.
	Card func(*sheet.Character) (*sheet.Card, error)

	// Flags are the form's own, and Typed what is about to be set on them.
	Flags []args.Flag
	Typed []args.Setting
}

// Actor returns whoever acts, or nil.
func (p *Participants) Actor() *sheet.Character { return first(p.Actors) }

// Target returns whoever is acted on, or nil.
func (p *Participants) Target() *sheet.Character { return first(p.Targets) }

// Subject returns the one character of an action that has no other, or nil.
func (p *Participants) Subject() *sheet.Character { return cmp.Or(p.Actor(), p.Target()) }

// Named reports whether the request has any character.
func (p *Participants) Named() bool { return p != nil && (p.Actors != nil || p.Targets != nil) }

func first(characters []*sheet.Character) *sheet.Character {
	if len(characters) == 0 {
		return nil
	}
	return characters[0]
}

var (
	takesNobody = i18n.Text{
		EN: "%s takes no --target here; remove it",
		FR: "%s ne prend pas de --target ici ; retirez cette option",
	}
	overruled = i18n.Text{
		EN: "the game keeps what --%s stands for; remove the flag, and change it with game set if it is wrong",
		FR: "la partie tient déjà ce que dit --%s ; retirez cette option, et corrigez au besoin avec game set",
	}
)

// Admit refuses a target that the action has no place for.
func (p *Participants) Admit(about *Info) error {
	placed := about.Takes.Target || about.Takes.ManyTargets || about.Takes.Subject && p.Actors == nil
	return args.If(p.Targets != nil && !placed, takesNobody.With(about.Title()))
}

// CheckKept refuses a typed figure that would silently undo what play has recorded.
func (p *Participants) CheckKept() error {
	for _, typed := range p.Typed {
		if flag := args.Find(p.Flags, typed.Flag); p.Recorded && flag.Kept != nil && *flag.Kept {
			return overruled.With(flag.Name)
		}
	}
	return nil
}

// Changes is what a result, or the end of a period, does to a game.
type Changes struct {
	Recorded  []sheet.Change
	FollowUps []FollowUp
	Notes     []report.Block // what the sheets add to the text
	// Final drops the command's requests for the characters still to come.
	Final bool
}

// FollowUp is a roll that the rules call for.
type FollowUp struct {
	As     string
	Target string // empty for most
	Action Action
	Words  []string // in place of Action, a request as a pack writes it
}

// SheetError is a fault in a character's sheet, or in the pack's entries that it names.
type SheetError struct{ error }

func (e SheetError) Unwrap() error { return e.error }

// InSheet makes a SheetError of a fault that is placed in a file, and leaves any other.
func InSheet(err error) error {
	if errors.As(err, new(yamldoc.Error)) {
		return SheetError{err}
	}
	return err
}
