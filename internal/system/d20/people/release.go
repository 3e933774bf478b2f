package people

import (
	"maps"
	"slices"

	"alea/internal/system/d20/character"
)

// release ends the grabs of those who are down or helpless, on anyone in the game.
func (a *After) release() {
	var fallen []string
	for _, who := range a.pair.all() {
		if who.Sheet && (a.Of(who).Down() || a.Of(who).Conditions().Helpless()) {
			fallen = append(fallen, who.ID)
		}
	}
	if fallen == nil || a.pair.Game == nil {
		return
	}
	free := func(held *character.Actor) {
		for _, holder := range fallen {
			held.Release(holder)
		}
	}
	for _, who := range a.pair.all() {
		free(a.Of(who))
	}
	for _, who := range a.heldElsewhere() {
		free(&who.Actor)
		a.Recorded = append(a.Recorded, who.Since(who.start)...)
	}
}

// heldElsewhere returns those whom someone holds, and who have no part in the request.
func (a *After) heldElsewhere() (all []*Person) {
	party := a.pair.Game.Party
	for _, id := range slices.Sorted(maps.Keys(party.State)) {
		if !character.IsHeld(party.State[id]) || slices.ContainsFunc(a.pair.all(), func(who *Person) bool { return who.ID == id }) {
			continue
		}
		c, err := party.Find(id)
		// A sheet that is gone or broken is reported when it is named.
		if who := a.pair.NewPerson(); err == nil && who.Seat(c, a.pair.basics) == nil {
			all = append(all, who)
		}
	}
	return all
}
