// Package sheet finds characters' sheets, and holds what play has changed. It
// knows no system.
package sheet

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Key names one thing that is recorded of a character. Keys are part of a game's
// released format.
type Key string

// State is all that is recorded, by character. It holds losses and not totals, so
// that a sheet can be edited in mid-game.
type State map[string]map[Key]string

// Change is one recorded value, before and after. An empty one is no value.
type Change struct {
	Who    string `json:"who"`
	Key    Key    `json:"key"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Clone returns a copy that can be changed apart.
func (s State) Clone() State {
	clone := State{}
	for who, values := range s {
		clone[who] = maps.Clone(values)
	}
	return clone
}

// Since returns the changes that lead from before to s.
func (s State) Since(before State) (changes []Change) {
	for _, who := range union(before, s) {
		for _, key := range union(before[who], s[who]) {
			if change := (Change{who, key, before[who][key], s[who][key]}); change.Before != change.After {
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// union returns the keys of both maps, in order.
func union[M ~map[K]V, K ~string, V any](a, b M) []K {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Apply makes changes.
func (s State) Apply(changes []Change) {
	for _, c := range changes {
		s.Of(c.Who).SetText(c.Key, c.After)
	}
}

// Revert takes changes back.
func (s State) Revert(changes []Change) {
	for _, c := range changes {
		s.Of(c.Who).SetText(c.Key, c.Before)
	}
}

// Record is what a state holds of one character, or of the game itself.
type Record struct {
	state State
	who   string
}

// Of returns a character's record. The game's own has no name.
func (s State) Of(who string) Record { return Record{s, who} }

// Text returns a value, or nothing.
func (r Record) Text(key Key) string { return r.state[r.who][key] }

// SetText records a value. An empty one removes it.
func (r Record) SetText(key Key, text string) {
	if r.state[r.who] == nil {
		r.state[r.who] = map[Key]string{}
	}
	r.state[r.who][key] = text
	if text == "" {
		delete(r.state[r.who], key)
	}
	if len(r.state[r.who]) == 0 {
		delete(r.state, r.who)
	}
}

// Int returns a number, which is 0 if none is recorded.
func (r Record) Int(key Key) int {
	n, _ := strconv.Atoi(r.Text(key))
	return n
}

// SetInt records a number.
func (r Record) SetInt(key Key, n int) { r.SetText(key, written(n)) }

// Add changes a number.
func (r Record) Add(key Key, n int) { r.SetInt(key, r.Int(key)+n) }

// Is reports whether anything is recorded under key.
func (r Record) Is(key Key) bool { return r.Text(key) != "" }

// Mark records a yes or no.
func (r Record) Mark(key Key, on bool) {
	r.Clear(key)
	if on {
		r.SetInt(key, 1)
	}
}

// Clear removes values.
func (r Record) Clear(keys ...Key) {
	for _, key := range keys {
		r.SetText(key, "")
	}
}

// Under returns the rest of each key that begins with prefix, in order.
func (r Record) Under(prefix Key) (names []string) {
	for _, key := range slices.Sorted(maps.Keys(r.state[r.who])) {
		if name, ok := strings.CutPrefix(string(key), string(prefix)); ok {
			names = append(names, name)
		}
	}
	return names
}

// Erasing returns the changes that leave nothing of the record.
func (r Record) Erasing() []Change { return State{}.Since(State{r.who: r.state[r.who]}) }
