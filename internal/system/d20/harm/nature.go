package harm

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/people"
)

// Nature is how a genre's kind of being is hurt, where that is not as people are.
type Nature interface {
	// Mark is borne by the beings of that kind.
	Mark() ability.Mark
	// Flags declares what else can be said of any victim.
	Flags(v *Victim, who *people.Person) []args.Flag
	// Check refuses a victim of whom too little is known for a lethal blow.
	Check(v *Victim) error
	// Bleeds reports whether a heavy blow is a serious wound.
	Bleeds() bool
	// Falls settles the wound of a blow that leaves no hit point.
	Falls(v *Victim, damage int, w Wound, roll dice.Roller) Wound
	// Keys are added to those of the wound.
	Keys() []report.Key[Wound]
	// Say words a wound, or returns nil for the usual words.
	Say(v *Victim, w *Wound) i18n.Phrase
}

// Frail is a nature whose beings any critical blow puts out of the fight.
type Frail interface{ Frail() }

// nature returns that of a victim, or nil.
func (r *Rules) nature(v *Victim) Nature {
	for _, n := range r.natures {
		if v.Bears(n.Mark()) {
			return n
		}
	}
	return nil
}
