package sheet

import (
	"cmp"
	"errors"
	"strings"

	"alea/internal/i18n"
)

// What the game's own record holds of a fight at the table.
const (
	Fight Key = "fight" // it was started, and has not ended

	// These come before a character's id.
	LastWeapon Key = "weapon."
	LastTarget Key = "target."
	Placed     Key = "init." // its initiative, set by hand
	Seen       Key = "seen." // its record as its last turn ended

	Delays Key = "delays" // how many turns were put off in this round
	// These come before the number of each: who waits, and for whom.
	Delayer Key = "delayer."
	Awaited Key = "awaited."
)

var ofEachFighter = []Key{LastWeapon, LastTarget, Placed, Seen}

// For returns the key under which the game's record holds this of a character.
func (k Key) For(id string) Key { return k + Key(id) }

// namesFighter reports whether the key, in the game's own record, holds a character's id.
func (k Key) namesFighter() bool {
	begins := func(prefix Key) bool { return strings.HasPrefix(string(k), string(prefix)) }
	return begins(LastTarget) || begins(Delayer) || begins(Awaited)
}

// renameFighter moves what a fight holds of one id to another, or drops it if to is empty.
func (p *Party) renameFighter(from, to string) {
	game := p.Game()
	for _, key := range ofEachFighter {
		if to != "" && game.Is(key.For(from)) {
			game.SetText(key.For(to), game.Text(key.For(from)))
		}
		game.Clear(key.For(from))
	}
	for key, id := range p.State[""] {
		if key.namesFighter() && id == from {
			game.SetText(key, to)
		}
	}
}

// Lengthen returns the id of the one character whose name typed shortens, or nothing.
func (p *Party) Lengthen(typed string) (string, error) {
	// Whoever had that very name is still the one meant.
	id := i18n.Fold(typed)
	if remembered := p.HasSheet(id) || p.State[id] != nil; remembered && !p.Has(id) {
		return "", nil
	}
	var all []i18n.Called
	for _, id := range p.IDs() {
		c, _ := p.Get(id) // a broken sheet still goes by its file's name
		all = append(all, i18n.Called{ID: id, Names: []string{c.Name}})
	}
	return i18n.Lengthen(typed, all)
}

// FindShort is Find for a name that may be shortened.
func (p *Party) FindShort(typed string) (*Character, error) {
	c, missed := p.Find(typed)
	if !errors.As(missed, new(i18n.UnknownError)) {
		return c, missed
	}
	id, err := p.Lengthen(typed)
	if id == "" {
		return nil, cmp.Or(err, missed)
	}
	return p.Get(id)
}
