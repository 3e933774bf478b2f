package character

import (
	"sync"

	"alea/internal/pack"
	"alea/internal/system/d20/condition"
)

// Scores say how a characteristic's score gives its modifier.
type Scores struct {
	Average        int `yaml:"average"`
	Step           int `yaml:"step" min:"1"`
	LowestModifier int `yaml:"lowest_modifier"`
}

// Modifier returns the modifier of a score (COC pp. 8-9).
func (s *Scores) Modifier(score int) int {
	over := score - s.Average
	if over < 0 {
		over -= s.Step - 1 // so that the division rounds down
	}
	return max(over/s.Step, s.LowestModifier)
}

// Basics are the rules that even a character with no sheet follows.
type Basics struct {
	Scores Scores `yaml:"scores"`
	Severe struct {
		Enabled bool `yaml:"enabled,omitempty"`
	} `yaml:"severe_wounds,omitempty" shared:"true"`

	Pack *pack.Pack

	states    sync.Map // of *condition.Item, by id, as each is first needed
	stateKits map[string]*stateEffects
}

// Complete leaves the conditions unread, as most rolls have none.
func (b *Basics) Complete(p *pack.Pack) error {
	b.Pack, b.stateKits = p, map[string]*stateEffects{}
	return nil
}

// state returns the condition with an id, if the pack has one.
func (b *Basics) state(id string) (condition.Item, bool) {
	known, _ := b.states.Load(id)
	item, isKnown := known.(*condition.Item)
	if !isKnown {
		found, _ := condition.List.ByID(b.Pack, id)
		item = &found
		b.states.Store(id, item)
	}
	return *item, item.Entry != nil
}

// Condition finds a condition that a rule names. A rule does so before it rolls.
func (b *Basics) Condition(name string) (condition.Item, error) {
	item, err := condition.List.Find(b.Pack, name)
	if err == nil && hasEffects(item) {
		b.stateKit(item)
	}
	return item, err
}

// noSheet is the origin of every character who has none.
var noSheet = &Origin{}

// Nobody returns a profile with no figures, for flags to fill.
func (b *Basics) Nobody() Profile { return Profile{Origin: noSheet, basics: b} }
