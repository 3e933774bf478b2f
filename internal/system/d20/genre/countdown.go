package genre

import (
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
)

// Countdown is a timed condition at whose end a genre's rule acts.
type Countdown struct {
	State string    // the condition's id
	Key   sheet.Key // marks that it was started, and outlasts it
}

// Start puts the character in the condition. Of two times, the shorter counts.
func (c Countdown) Start(a *character.Actor, basics *character.Basics, time character.Lasting) error {
	state, err := basics.Condition(c.State)
	if err != nil {
		return err
	}
	if left := a.TimeLeft(state.ID); left > 0 {
		time = min(time, left)
	}
	a.Lift(state.ID)
	a.Inflict(state, time)
	a.Counts = a.Counts.With(c.Key, 1)
	return nil
}

// RanOut reports, once, that the time is over.
func (c Countdown) RanOut(a *character.Actor) bool {
	if a.Counts.Get(c.Key) == 0 || a.Has(c.State) {
		return false
	}
	a.Counts = a.Counts.With(c.Key, 0)
	return true
}
