package fight

import (
	"cmp"
	"maps"
	"slices"

	"alea/internal/sheet"
)

// grip is one fighter keeping another in a state. A body only says that it is held, and
// the bout says by whom, so that a victim has one body for any set of like holders.
type grip struct {
	victim, holder uint8
	state          string
}

// bystander is the holder in a grip by someone who is not in the fight, and so never falls.
const bystander = MostFighters

// examineHolds notes the holds in a body's record, and finds the body whose holders have no names.
func (a *arena) examineHolds(b *body, c *sheet.Character) (err error) {
	b.holds, b.unnamed = c.Holds(), b
	if !slices.ContainsFunc(b.holds, isNamed) {
		return nil
	}
	own := sheet.State{c.ID: maps.Clone(b.record)}
	for _, hold := range b.holds {
		own.Of(c.ID).Clear(hold.Key())
		own.Of(c.ID).Mark(sheet.Hold{State: hold.State}.Key(), true)
	}
	b.unnamed, err = a.intern(b.kind, own[c.ID])
	return err
}

func isNamed(hold sheet.Hold) bool { return hold.By != "" }

// takeGrips moves the holds that the fighters start in from their bodies to the arena.
func (a *arena) takeGrips() {
	for victim := range a.fighters {
		f := &a.fighters[victim]
		for _, hold := range f.start.holds {
			holder := slices.IndexFunc(a.fighters, func(other fighter) bool { return other.id == hold.By })
			if holder < 0 {
				holder = bystander
			}
			a.grips = withGrip(a.grips, grip{uint8(victim), uint8(holder), hold.State})
		}
		f.start = f.start.unnamed
	}
}

// withGrip returns a sorted list with one more grip, and leaves the given list as it is.
func withGrip(all []grip, g grip) []grip {
	at, found := slices.BinarySearchFunc(all, g, func(a, b grip) int {
		return cmp.Or(cmp.Compare(a.victim, b.victim), cmp.Compare(a.holder, b.holder), cmp.Compare(a.state, b.state))
	})
	if found {
		return all
	}
	return slices.Insert(slices.Clip(all), at, g)
}

// noteGrips moves the holds that a step has just put on a fighter from its body to the bout.
// other is the second fighter in that step.
func (c *corner) noteGrips(b *bout, who, other int) {
	now := b.bodies[who]
	for _, hold := range now.holds {
		if !isNamed(hold) {
			continue
		}
		holder := other
		if hold.By == now.kind.id {
			holder = who
		}
		b.grips = withGrip(b.grips, grip{uint8(who), uint8(holder), hold.State})
		b.bodies[who] = now.unnamed
	}
}

// release drops the grips that are over, and lifts each state in which nobody holds its bearer any longer.
func (c *corner) release(b *bout) {
	isHeld := func(g grip) bool {
		victim := b.bodies[g.victim]
		return victim.Out == nil && slices.Contains(victim.holds, sheet.Hold{State: g.state})
	}
	isOver := func(g grip) bool { return !isHeld(g) || g.holder != bystander && b.bodies[g.holder].Out != nil }
	if !slices.ContainsFunc(b.grips, isOver) {
		return
	}
	before := b.grips
	b.grips = slices.DeleteFunc(slices.Clone(before), isOver)
	for _, g := range before {
		doesTheSame := func(other grip) bool { return other.victim == g.victim && other.state == g.state }
		if isHeld(g) && !slices.ContainsFunc(b.grips, doesTheSame) {
			c.place(b, int(g.victim), c.lift(b.bodies[g.victim], g.state))
		}
	}
}

// facing returns a fighter's body as a strike between it and another must see it: with the
// other's holds on it named, as a rule may ask who holds it.
func (c *corner) facing(b *bout, who, other int) *body {
	seen := b.bodies[who]
	for _, g := range b.grips {
		if int(g.victim) == who && int(g.holder) == other {
			seen = c.name(seen, sheet.Hold{State: g.state, By: b.bodies[other].kind.id})
		}
	}
	return seen
}

// holding is a body, and a hold on it.
type holding struct {
	body *body
	hold sheet.Hold
}

// name returns a body with one more hold in its record.
func (c *corner) name(b *body, hold sheet.Hold) *body {
	key := holding{b, hold}
	if known := c.namings[key]; known != nil {
		return known
	}
	named := recall(c, c.namings, key, func() (*body, error) {
		d := sheet.Diff{Who: b.kind.id}
		d.Mark(hold.Key(), false, true)
		return c.changed(b, d.Changes)
	})
	return cmp.Or(named, b)
}

// bearing is a body, and one of the states that it is in.
type bearing struct {
	body  *body
	state string
}

// lift returns a body once one of its states has ended.
func (c *corner) lift(b *body, state string) *body {
	key := bearing{b, state}
	if known := c.lifts[key]; known != nil {
		return known
	}
	return cmp.Or(recall(c, c.lifts, key, func() (*body, error) { return c.lifted(b, state) }), b)
}

func (a *arena) lifted(b *body, state string) (*body, error) {
	system, grabs := a.system.(Grabbing)
	if !grabs {
		return b, nil
	}
	c, err := a.stageAlone(1, b.kind, b.record)
	if err != nil {
		return nil, err
	}
	if err := system.Lift(c, state); err != nil {
		return nil, err
	}
	return a.intern(b.kind, c.Party.State[c.ID])
}
