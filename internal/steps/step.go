// Package steps holds what a pack's roll may do to characters. Each step is carried
// out by the system's own rule. It knows no system.
package steps

import (
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// Step is one thing that a roll does, as a pack writes it. It has one verb.
type Step struct {
	When string `yaml:"when,omitempty"`
	On   Who    `yaml:"on,omitempty"`
	As   string `yaml:"as,omitempty"` // the name of what it comes to

	Spend map[string]string `yaml:"spend,omitempty"` // or the roll is refused
	Lose  map[string]string `yaml:"lose,omitempty"`  // as far as the counter goes
	Gain  map[string]string `yaml:"gain,omitempty"`
	Set   map[string]string `yaml:"set,omitempty"`

	Inflict string `yaml:"inflict,omitempty"`
	For     string `yaml:"for,omitempty"`
	Unit    string `yaml:"unit,omitempty"`
	Lift    string `yaml:"lift,omitempty"`

	Damage string `yaml:"damage,omitempty"`
	Half   string `yaml:"half,omitempty"`
	Heal   string `yaml:"heal,omitempty"`
	Save   *Save  `yaml:"save,omitempty"`

	Table string        `yaml:"table,omitempty"`
	Say   *pack.Wording `yaml:"say,omitempty"`
}

// Save is a test that is forced on someone.
type Save struct {
	Stat string `yaml:"stat"`
	DC   string `yaml:"dc"`
}

// Test is the one that a roll's actor makes first, with all the flags of the system's own.
type Test struct {
	Stat string `yaml:"stat,omitempty"`
	DC   string `yaml:"dc,omitempty"`
	// Is lists the situations that it is, as --use would name them.
	Is yamldoc.Words `yaml:"is,omitempty"`
}

// Requirement refuses a request before any die is rolled.
type Requirement struct {
	That string       `yaml:"that"`
	Else pack.Wording `yaml:"else"`
}

// Who is one of a roll's two characters.
type Who int

// The characters.
const (
	Actor Who = iota
	Target
	// People is how many there are.
	People = 2
)

var people = []report.Word{
	Actor:  {ID: "actor", Name: i18n.Text{EN: "actor", FR: "acteur"}},
	Target: {ID: "target", Name: i18n.Text{EN: "target", FR: "cible"}},
}

// UnmarshalText reads one from a pack.
func (w *Who) UnmarshalText(text []byte) error { return report.ParseWord(people, string(text), w) }

// Flag is the one that names the character.
func (w Who) Flag() string { return [...]string{Actor: "--as", Target: "--target"}[w] }
