package character

import (
	"maps"
	"slices"

	"alea/internal/i18n"
	"alea/internal/sheet"
)

// Rollers returns those who rolled last, of whom there are none if it was someone with no sheet.
func Rollers(party *sheet.Party) IDs { return IDs(party.Game().Text(sheet.Rollers)) }

// Ledger gathers what a result does to a game, and leaves the game as it is.
type Ledger struct {
	Party *sheet.Party

	bodies map[string]*Body
	game   sheet.Diff
}

// Body returns someone's body, to be changed. The game's own has no id.
func (l *Ledger) Body(id string) *Body {
	if l.bodies == nil {
		l.bodies = map[string]*Body{}
	}
	if l.bodies[id] == nil {
		l.bodies[id] = new(BodyOf(l.Party.Of(id)))
	}
	return l.bodies[id]
}

// SetMadness records an investigator's madness.
func (l *Ledger) SetMadness(who *Actor, madness int) {
	body := l.Body(who.ID)
	after := Actor{Profile: who.Profile, Body: *body}
	after.SetMadness(madness)
	*body = after.Body
}

// SetRollers records who rolled last.
func (l *Ledger) SetRollers(ids IDs) {
	l.game.Text(sheet.Rollers, string(Rollers(l.Party)), string(ids))
}

// Forget closes someone's last roll, for them and for all who were in it.
func (l *Ledger) Forget(id string) {
	body := l.Body(id)
	for _, other := range body.Last.With.All() {
		l.Body(other).Last = LastRoll{}
	}
	body.Last = LastRoll{}
}

// Changes returns the differences.
func (l *Ledger) Changes() []sheet.Change {
	changes := l.game.Changes
	for _, id := range slices.Sorted(maps.Keys(l.bodies)) {
		changes = append(changes, l.bodies[id].since(id, BodyOf(l.Party.Of(id)))...)
	}
	return changes
}

var (
	madnessTitle = i18n.Text{EN: "madness", FR: "Folie"}
	begunTitle   = i18n.Text{EN: "suppressing knowledge", FR: "supprime du savoir"}
)

// Facts returns the lines of a card that can be set by hand.
func (a *Actor) Facts(c *sheet.Character) (madness, begun sheet.Fact) {
	madness = sheet.Counter(string(madnessKey), madnessTitle, a.Madness(), 1, a.Limit, func(n int) {
		after := *a
		after.SetMadness(n)
		c.Party.Apply(after.since(a.ID, a.Body))
	})
	return madness, sheet.Marked(c.Record, begunKey, begunTitle)
}
