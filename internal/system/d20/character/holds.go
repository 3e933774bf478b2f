package character

import (
	"slices"
	"strings"

	"alea/internal/sheet"
)

func holdKey(state, holder string) sheet.Key { return sheet.Hold{State: state, By: holder}.Key() }

// holds returns a key for each character who keeps the body in a state.
func (b *Body) holds(state string) (keys []sheet.Key) {
	for key := range b.States.All {
		if strings.HasPrefix(string(key), string(holdKey(state, ""))) {
			keys = append(keys, key)
		}
	}
	return keys
}

// Hold has a state that was just inflicted end when its holder falls. One that the body was
// in before, for some other reason, stays.
func (b *Body) Hold(state, holder string, before *Body) {
	if holder != "" && b.Has(state) && (!before.Has(state) || before.holds(state) != nil) {
		b.States = b.States.With(holdKey(state, holder), 1)
	}
}

// HeldBy returns the id of each state in which a character keeps the body.
func (b *Body) HeldBy(holder string) (states []string) {
	for state := range b.recorded {
		if b.States.Get(holdKey(state, holder)) != 0 {
			states = append(states, state)
		}
	}
	return states
}

// Holder returns the id of a character who keeps the body in a state, or "".
func (b *Body) Holder(state string) string {
	keys := b.holds(state)
	if keys == nil {
		return ""
	}
	return strings.TrimPrefix(string(keys[0]), string(holdKey(state, "")))
}

// Release ends each state in which only that character, who is down, held this one.
func (a *Actor) Release(holder string) {
	for _, state := range slices.DeleteFunc(a.HeldBy(holder), a.Outlasts) {
		a.States = a.States.With(holdKey(state, holder), 0)
		if a.holds(state) == nil {
			a.Lift(state)
		}
	}
}

// Outlasts reports whether a state stays when its holder is down.
func (a *Actor) Outlasts(state string) bool {
	item, known := a.basics.state(state)
	return known && item.Value.Outlasts
}

// IsHeld reports whether a character's record has such a state.
func IsHeld(record map[sheet.Key]string) bool {
	for key := range record {
		if strings.HasPrefix(string(key), string(sheet.HeldBy)) {
			return true
		}
	}
	return false
}
