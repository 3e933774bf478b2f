package action

import "alea/internal/i18n"

// Effort is what a forecast may take, and whom it tells how far it has got.
type Effort struct {
	Haste    int            // as a roller's
	Late     func() error   // refuses one that has had its time
	Progress func(done int) // of the action's samples; any core may call it
}

// Forecast is the odds of a key, by an action's own means.
type Forecast struct {
	Chances   map[int]float64 // by value
	Remainder float64
	Times     int // the rolls that they are estimated from, or 0
	Briefing  *Briefing
}

// Briefing is what else a GM wants to know, beside those odds: the chance that something
// befalls each character, and any of them.
type Briefing struct {
	Key              string // in JSON
	Heading, AnyName i18n.Text
	Any              float64
	Shares           []Share
	Remarks          []i18n.Phrase
}

// Share is one character's chance.
type Share struct {
	ID, Name string
	P        float64
}
