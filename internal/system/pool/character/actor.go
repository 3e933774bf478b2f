// Package character holds Cthulhu Dark's investigator: what the sheet says, what
// play changes, and what both bring to a roll. It imports no rule.
package character

import (
	"cmp"

	"alea/internal/i18n"
	"alea/internal/sheet"
)

// Sheet is an investigator as its player writes it.
type Sheet struct {
	Format     int    `yaml:"format,omitempty" min:"1" max:"1"`
	Name       string `yaml:"name,omitempty" also:"nom"`
	NPC        bool   `yaml:"npc,omitempty" also:"pnj"`
	Occupation string `yaml:"occupation,omitempty" also:"metier profession"`
	Madness    int    `yaml:"madness,omitempty" also:"folie demence insanity insight" min:"1"` // at the start
	Notes      string `yaml:"notes,omitempty"`

	sheet.Belongings `yaml:",inline"`
}

// Profile is all that play leaves alone.
type Profile struct {
	NPC        bool
	Occupation string
	// Start is the first madness, and Limit that at which one is lost.
	Start, Limit int
	Belongings   sheet.Belongings
}

// Actor is an investigator. One with no sheet has no ID.
type Actor struct {
	ID, Name string
	*Profile
	Body
}

// Madness is where the investigator now stands.
func (a *Actor) Madness() int { return min(a.Limit, cmp.Or(a.moved, a.Start)) }

// SetMadness is the one way in which madness rises or falls.
func (a *Actor) SetMadness(madness int) {
	if madness != a.Madness() {
		a.moved = madness
	}
}

// Lost reports whether the investigator is mad for good (Cthulhu Dark, "Devenir fou").
func (a *Actor) Lost() bool { return a.Madness() == a.Limit }

// Query is what a roll says of itself.
type Query struct {
	Inhuman    bool // the task is beyond human means
	Occupation bool // the GM has ruled that it helps
	Risk       bool // the investigator puts sanity at stake
}

// Mods is what an investigator brings to a roll.
type Mods struct {
	HumanDie, OccupationDie, MadnessDie bool
	Madness                             int
}

// Mods returns the pool (Cthulhu Dark, "Faire des choses"). Every roll asks it.
func (a *Actor) Mods(q Query) Mods {
	return Mods{HumanDie: !q.Inhuman, OccupationDie: q.Occupation, MadnessDie: q.Risk, Madness: a.Madness()}
}

var pastLimit = i18n.Text{EN: "write a number from 1 to %d", FR: "écrivez un nombre de 1 à %d"}

// Reader derives investigators, each sheet once in a command.
type Reader struct {
	// Usual is the profile of someone with no sheet.
	Usual    Profile
	profiles sheet.Memo[*Profile]
}

// Read returns an investigator as the game has them, or the fault in the sheet.
func (r *Reader) Read(c *sheet.Character) (Actor, error) {
	profile, err := r.profiles.Of(c, func() (*Profile, bool, error) {
		made, err := sheet.Thoroughly(c, r.derive)
		return made, true, err
	})
	return Actor{ID: c.ID, Name: c.Name, Profile: profile, Body: BodyOf(c.Record)}, err
}

func (r *Reader) derive(c *sheet.Character) (*Profile, error) {
	written, err := sheet.Decode[Sheet](c.Doc)
	if err != nil {
		return nil, err
	}
	if written.Madness > r.Usual.Limit {
		return nil, sheet.Fault[Sheet](c.Doc, "madness", pastLimit.With(r.Usual.Limit))
	}
	return &Profile{
		NPC: written.NPC || c.Added, Occupation: written.Occupation,
		Start: cmp.Or(written.Madness, r.Usual.Start), Limit: r.Usual.Limit, Belongings: written.Belongings,
	}, written.Check()
}
