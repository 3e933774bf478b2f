package character

import "alea/internal/ability"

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

// Settled reports whether a figure stays the same until the sheet changes.
func (r *Rules) Settled(name string) bool { return !r.changes(name) && r.genres.Figures[name] == nil }
