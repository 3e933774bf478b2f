package people

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// After holds copies of a request's characters, for a result to change. What is
// recorded is how they then differ.
type After struct {
	idle map[*Person][]func(*ability.Bound) bool // tells the effects that the roll never came to

	Actor, Target *character.Actor
	action.Changes

	faltering []*Person
	pair      *Pair
	copies    map[*Person]*character.Actor
	err       error
}

func newAfter(p *Pair) *After {
	a := &After{pair: p, copies: map[*Person]*character.Actor{}}
	for _, who := range p.all() {
		a.copies[who] = new(who.Actor)
	}
	a.Actor, a.Target = a.Of(&p.Actor), a.Of(&p.Target)
	return a
}

// Of returns the copy of any of the request's people.
func (a *After) Of(who *Person) *character.Actor { return a.copies[who] }

// Fail voids the roll, so that nothing is recorded.
func (a *After) Fail(err error) { a.err = cmp.Or(a.err, err) }

var lacks = i18n.Text{EN: "%s has no %s to change; see game show", FR: "%s n'a pas de %s à modifier ; voir game show"}

// Lacks is the error for a change to a reserve that someone does not have.
func Lacks(who *character.Actor, reserve character.Reserve) error {
	return lacks.With(who.Name, reserve)
}

// Keep sets one of the actor's reserves.
func (a *After) Keep(reserve character.Reserve, points int) {
	if !a.Actor.Keep(reserve, points) && a.Actor.Named() {
		a.Fail(Lacks(a.Actor, reserve))
	}
}

// Gain adds to one of the actor's reserves, or takes from it.
func (a *After) Gain(reserve character.Reserve, points int) {
	if points != 0 {
		a.Keep(reserve, a.Actor.Left(reserve)+points)
	}
}

// SpendLuck takes points that buy something other than a better die.
func (a *After) SpendLuck(points int) { a.Actor.Luck = max(0, a.Actor.Luck-points) }

// Inflict puts someone in a condition that the pack's rules name. No name, or no time, does nothing.
func (a *After) Inflict(who *character.Actor, name string, lasting character.Lasting) {
	if name == "" || lasting == 0 || !who.Named() {
		return
	}
	state, err := a.pair.basics.Condition(name)
	a.Fail(err)
	if err != nil {
		return
	}
	if why := who.Immunity(state.ID); why != nil {
		a.Notes = append(a.Notes, report.Row(character.Immune.With(who.Name, state.Name, why)))
	}
	who.Inflict(state, lasting)
}

// Overlook keeps out of the text each of a person's abilities whose effects were all idle.
func (a *After) Overlook(who *Person, idle func(*ability.Bound) bool) {
	if a.idle == nil {
		a.idle = map[*Person][]func(*ability.Bound) bool{}
	}
	a.idle[who] = append(a.idle[who], idle)
}

// Refund gives a person back the price of each ability whose effects were all idle.
func (a *After) Refund(who *Person, idle func(*ability.Bound) bool) {
	after := a.Of(who)
	who.use.Refund(idle, after, &after.Counts)
	a.Overlook(who, idle)
	for _, l := range a.pair.loans {
		giver := a.Of(l.giver)
		if l.taker == who && who.use.Idle(l.lent.ID, idle) {
			l.lent.Refund(giver, &giver.Counts)
		}
	}
}

// Fumbled sets off a person's triggers that wait for a natural failure.
func (a *After) Fumbled(who *Person, m *character.Mods) {
	bearer := a.Of(who)
	for _, e := range m.Late {
		if e.After != ability.Fumble || !bearer.Fires(e) {
			continue
		}
		for _, deed := range e.Does {
			for _, figure := range slices.Sorted(maps.Keys(deed.Gain)) {
				if bearer.Receive(figure, deed.Gain[figure].Of(e.By.Vars(bearer.Figure))) != 0 {
					who.use.Mention(e)
				}
			}
		}
	}
}

// Lift ends a condition under any of its names.
func (a *After) Lift(who *character.Actor, name string) {
	if state, err := a.pair.basics.Condition(name); err == nil {
		who.Lift(state.ID)
	}
}

// outluck counts the luck that each hero has spent against those on the other side.
func (a *After) outluck() {
	for _, who := range a.pair.all() {
		spent := who.start.Luck - a.Of(who).Luck
		if spent <= 0 || !who.Sheet || who.NPC {
			continue
		}
		for _, foe := range a.pair.all() {
			if foe.Sheet && a.pair.Acts(foe) != a.pair.Acts(who) {
				a.Of(foe).Outluck(spent)
			}
		}
	}
}

func (a *After) close() (action.Changes, error) {
	a.watch()
	a.outluck()
	a.release()
	a.Notes = slices.Concat(a.pair.Notes, a.Notes, a.pair.Actor.Reminders())
	for _, who := range a.pair.all() {
		a.Of(who).Expire()
		a.Recorded = append(a.Recorded, a.Of(who).Since(who.start)...)
		a.Notes = append(a.Notes, who.use.Notes(a.idle[who]...)...)
	}
	return a.Changes, a.err
}
