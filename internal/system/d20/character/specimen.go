package character

import (
	"strings"

	"alea/internal/ability"
)

// Specimen returns a creature of the bestiary, unhurt and in no game.
func (r *Rules) Specimen(id string) (Actor, error) {
	blank := blankCharacter()
	d, err := r.embody(blank, &Sheet{Like: id})
	if err != nil {
		return Actor{}, err
	}
	return Actor{Profile: d.Profile, Body: d.body(blank.Record), ID: id, Name: id}, nil
}

// Vocabulary returns all the words that the pack's abilities may use.
func (r *Rules) Vocabulary() *ability.Terms { return r.terms() }

// Settled reports whether a figure is the bearer's own, and the same until its sheet changes.
func (r *Rules) Settled(name string) bool {
	ofRoll := name == ability.Dealing || name == ability.Natural || name == ability.Margin || name == ability.Total || name == ability.Targets
	return !ofRoll && !r.changes(name) && !strings.HasPrefix(name, ability.OfTarget)
}
