package bout

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/people"
)

// Phase is a stretch of one call's rounds, over which each side's figures stay the same.
// The first is 0. A wound, or the end of a condition or of an ability, starts another.
type Phase int

// woundings is how many ways the sides can be newly wounded.
const woundings = 1 << Sides

// Entrant is a side's character, as it stands in some phase.
type Entrant struct {
	*character.Actor
	Side  contest.Side
	later bool // the call's first round is over
}

// Phases returns the number of phases that this call may go through.
func (b *Bout) Phases() Phase {
	b.changes = nil
	for side := range Sides {
		who := b.Side(side)
		b.changes = append(b.changes, who.RoundsLeft()...)
		named := b.Wishes(who)
		if len(b.lasting(who, named)) < len(named) {
			b.changes = append(b.changes, 1)
		}
		if b.Feels(side) && who.MayFalter() && b.Left() > 0 {
			b.changes = append(b.changes, b.Left()) // Pauses must know when time is up
		}
	}
	b.changes = slices.Compact(slices.Sorted(slices.Values(b.changes)))
	if b.changes == nil && !b.Feels(0) && !b.Feels(1) {
		return 1
	}
	return Phase(woundings * (len(b.changes) + 1))
}

// Tick counts one more round of this call, for as long as that makes a difference.
func (b *Bout) Tick(elapsed int) int {
	if b.changes == nil {
		return 0
	}
	return min(elapsed+1, slices.Max(b.changes))
}

// Steady reports whether the rounds after the first differ by nothing but wounds.
func (b *Bout) Steady() bool { return b.changes == nil || slices.Max(b.changes) == 1 }

// PhaseOf returns the phase after some rounds have elapsed and left the sides in those shapes.
func (b *Bout) PhaseOf(elapsed int, shapes [Sides]Shape) Phase {
	changed, _ := slices.BinarySearch(b.changes, elapsed+1)
	phase := Phase(changed * woundings)
	for side, shape := range shapes {
		if shape.Wounded {
			phase |= 1 << side
		}
	}
	return phase
}

// At returns a side's character in a phase.
func (b *Bout) At(side contest.Side, phase Phase) Entrant {
	e := Entrant{Actor: new(b.Side(side).Actor), Side: side, later: phase >= woundings}
	e.Wounded = e.Wounded || phase&(1<<side) != 0
	if e.later {
		e.Elapse(e.For(b.changes[phase/woundings-1], clock.Rounds))
	}
	return e
}

// Lasting returns a side's character without what is said of it for one call only.
func (b *Bout) Lasting(side contest.Side) Entrant {
	e := b.At(side, 0)
	e.Given.Conditions, e.Given.Wounded, e.later = nil, false, true
	return e
}

// lasting leaves out the abilities that were paid for one round.
func (b *Bout) lasting(who *people.Person, wishes ability.Wishes) ability.Wishes {
	return who.Kit.Lasting(wishes, ability.Tag(b.Action()))
}

// Ask returns what a side brings to one of its tests, with what --use named in earlier calls.
func (b *Bout) Ask(e Entrant, q character.Query) character.Mods {
	who := b.Side(e.Side)
	q.Tags = slices.Concat(b.Tags(q.Tags...), []ability.Tag{character.Test}, b.OwnVehicle(e.Side))
	if foe := b.Side(e.Side.Other()); foe.Sheet && e.HeldBy(foe.ID) != nil {
		q.Tags = append(q.Tags, character.VsHolder)
	}
	q.Use, q.Hampers = b.wishes[e.Side], condition.OnTests
	q = b.Query(who, nil, q)
	if e.later {
		q.Use = b.lasting(who, q.Use)
	}
	m := e.Mods(q)
	b.Count(who, nil, &m)
	return m
}

// Guard returns what a side's abilities add to the DEF of the vehicle that it drives, and their ids.
func (b *Bout) Guard(e Entrant) (def int, by []string) {
	who := b.Side(e.Side)
	q := character.Query{Tags: b.OwnVehicle(e.Side), Use: b.wishes[e.Side]}
	evasion := e.Evade(b.Query(who, nil, q), ability.Tag(b.Action()))
	b.Count(who, nil, &evasion.Mods)
	return evasion.DEF, evasion.By
}

// OwnVehicle returns that tag for a side whose driver is in its own, and else nothing.
func (b *Bout) OwnVehicle(side contest.Side) []ability.Tag {
	if b.drivesOwn[side] {
		return []ability.Tag{character.OwnVehicle}
	}
	return nil
}

// AtWheel returns a person without the conditions that it shrugs off while it drives.
func AtWheel(who *people.Person) *people.Person {
	driver := new(*who)
	for _, e := range who.Mods(character.Query{Tags: []ability.Tag{character.Driving}, Reads: ability.Immunity}).Counted {
		for _, id := range e.Immune {
			driver.Lift(id)
			typed := slices.Clone(driver.Given.Conditions)
			driver.Given.Conditions = slices.DeleteFunc(typed, func(c condition.Item) bool { return c.ID == id })
		}
	}
	return driver
}

// Pass runs the characters' conditions down by the rounds that were played, and gives back what
// serves once a round. If the game is counting turns, it will end the last of those rounds itself.
func (b *Bout) Pass(after *people.After, rounds int) {
	if b.Game.Party.Game().Is(sheet.Round) {
		rounds--
	}
	for _, owner := range slices.Concat(b.owners[:], b.passengers[0], b.passengers[1]) {
		if owner != nil && rounds > 0 {
			a := after.Of(owner)
			a.Elapse(owner.For(rounds, clock.Rounds))
			a.Counts = a.Kit.Renew(a.Counts, action.WholeRound)
		}
	}
}
