package action

import "alea/internal/sheet"

// Table lets an action make other requests, under its own request's rules.
type Table interface {
	Characters
	// Group returns the living whom a name stands for.
	Group(party *sheet.Party, name string) ([]*sheet.Character, error)
	// Sheet returns the one in a file.
	Sheet(path string) (sheet.Source, error)
	// Bind returns a request's rule. Nothing of it is recorded.
	Bind(request FollowUp, with *Participants) (*Rule, error)
	// Advised returns a request's words, with the choice that --advise names if it has one.
	Advised(words []string, with *Participants) ([]string, error)
}

// Reading says how much of a result will be read. A rule may spare its odds the rest.
type Reading int

// The readings.
const (
	Everything Reading = iota
	OnlyDamage
	OnlyChanges
)
