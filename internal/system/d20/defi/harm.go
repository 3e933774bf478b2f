package defi

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/people"
)

// Harm is the rolled consequences of a row.
type Harm struct {
	People, Vehicle, Stunned dice.Sum
	DR                       int // the vehicle's
	Halved, Felled, Wrecked  bool
}

// harm rolls what the rows do to people and vehicles, once the round is settled: the
// attacker's, then the defender's (COC p. 143).
func (in *input) harm(r *Round, roll dice.Roller) {
	for side := range sides {
		for i := range r.Lookups {
			l := &r.Lookups[i]
			escaped := l.Paid || l.Revealed
			if l.Side == side && l.Row != nil && !escaped {
				l.Harm = in.harmOf(l.Row, side, roll)
			}
		}
	}
}

// bodily returns the damage that a row deals to people, or nil.
func (in *input) bodily(row *Row) *notation.Expr {
	if in.driving {
		return row.Damage.Expr
	}
	return cmp.Or(row.Damage.Expr, row.Impact.Expr)
}

func (in *input) spares(side contest.Side) bool {
	return in.players[side].pilot >= in.Defi.Pilot.Spares
}

func (in *input) harmOf(row *Row, side contest.Side, roll dice.Roller) Harm {
	total := func(e *notation.Expr, why *dice.Purpose) (sum dice.Sum) {
		if e != nil {
			sum = roll.Total(e, why)
		}
		return sum
	}
	exploding, why := in.vehicles.Harm.Dice, &purposes.Get()[side]
	h := Harm{Halved: in.spares(side), Felled: row.Felled, Wrecked: row.Wrecked && in.driving}
	h.DR = in.players[side].ride.Figures().DR
	h.People = total(exploding(in.bodily(row)), &why.damage)
	h.Vehicle = total(exploding(in.bodywork(row)), &why.wreck)
	h.Stunned = total(row.Stunned.Expr, &why.stun)
	return h
}

// damage is what each person aboard takes.
func (h *Harm) damage() int {
	if h.Halved {
		return h.People.Value / 2
	}
	return h.People.Value
}

// dents is what the vehicle takes.
func (h *Harm) dents() int { return max(0, h.Vehicle.Value-h.DR) }

// hpLeft is where a row that fells leaves everyone's hit points.
func (r *Rules) hpLeft(h *Harm) int {
	if h.Halved {
		return r.Defi.Pilot.HP
	}
	return 0
}

// feel has the characters take a round's damage before the next. One who goes down loses.
func (in *input) feel(p *Position, r *Round, roll dice.Roller) {
	for i := range r.Lookups {
		l := &r.Lookups[i]
		in.wear(p, l.Side, &l.Harm)
		if !p.Over && l.damage() > 0 && in.Feels(l.Side) {
			var injury *bout.Injury
			p.Shapes[l.Side], injury = in.Hurt(in.vehicles.Harm, l.Side, p.Shapes[l.Side], l.damage(), roll)
			r.Injuries = append(r.Injuries, injury)
			l.felt = true
			p.fell(l.Side)
		}
	}
}

// foresee is feel for the odds, which have not yet rolled the damage.
func (in *input) foresee(p *Position, roll dice.Roller) {
	for side := range sides {
		if p.due[side] != nil && !p.Over {
			divisor := 1 + report.BoolOf(in.spares(side)).Int
			p.Shapes[side] = in.Foresee(in.vehicles.Harm, side, p.Shapes[side], p.due[side], divisor, roll)
			p.fell(side)
		}
		p.due[side] = nil
	}
}

func (p *Position) fell(side contest.Side) {
	if p.Shapes[side].Down {
		p.lose(side)
	}
}

// record keeps the défi in the game, with what it has cost each character.
func (in *input) record(out *result, after *people.After) {
	for _, round := range out.Log {
		in.Suffer(after, round.Injuries)
		in.Falter(after, round.Faltered)
		in.Falter(after, [sides]bool{round.Throws[attacker].Falters, round.Throws[defender].Falters})
	}
	in.Pass(after, len(out.Log))
	stillKept := in.forShots(new(out.End().Position))
	for side := range sides {
		in.recordOwner(side, out, after)
		if owner := in.players[side].owner; owner != nil {
			after.Of(owner).Dent(out.End().Dents[side])
		}
		for _, l := range lookupsOf(side, out) {
			in.Jolt(after, in.vehicles.Harm, side, l.damage())
			for _, passenger := range in.Passengers(side) {
				in.shake(after.Of(passenger), &l, after)
			}
		}
		stillKept[legacyLuck(side)] = in.Kept(legacyLuck(side))
	}
	in.Keep(after, in.ending(out), stillKept)
}

func (in *input) recordOwner(side contest.Side, out *result, after *people.After) {
	owner := in.Owner(side)
	if owner == nil {
		return
	}
	a := after.Of(owner)
	if in.players[side].ownLuck {
		a.Luck = out.End().Camps[side].Luck
	}
	if side == attacker {
		in.mark(side, in.leaves(out.End().Gauge), 0, after)
	}
	if roll := in.kind.Value.WonRolls; side == attacker && roll != "" && out.End().Gauge == 0 {
		after.FollowUps = append(after.FollowUps, action.FollowUp{As: owner.ID, Words: []string{roll}})
	}
	for _, l := range lookupsOf(side, out) {
		if l.Row != nil && !l.Paid && !l.Revealed {
			in.mark(side, l.Row.Leaves, l.Row.LeavesHours, after)
		}
		in.shake(a, &l, after)
		if !l.felt {
			in.Wound(after, in.vehicles.Harm, side, l.damage())
		}
	}
}

// leaves returns the condition that the attacker keeps once the gauge has passed an end, or "".
func (in *input) leaves(gauge int) string {
	switch {
	case gauge == 0:
		return in.kind.Value.WonLeaves
	case gauge > in.Defi.Gauge:
		return in.kind.Value.LostLeaves
	}
	return ""
}

// mark leaves a side's character in a condition, which the other side holds (COC pp. 147-151).
// With no hours, it has no end.
func (in *input) mark(side contest.Side, name string, hours int, after *people.After) {
	a, foe := after.Of(in.Owner(side)), in.Owner(side.Other())
	before := a.Body
	after.Inflict(a, name, cmp.Or(a.For(hours, clock.Hours), character.Endless))
	if state, unknown := in.tests.Basics.Condition(name); unknown == nil && foe != nil {
		a.Hold(state.ID, foe.ID, &before)
	}
}

// lookupsOf returns a side's rolls on the tables, in all the rounds that were played.
func lookupsOf(side contest.Side, out *result) (all []lookup) {
	for _, round := range out.Log {
		all = append(all, round.Lookups...)
	}
	return slices.DeleteFunc(all, func(l lookup) bool { return l.Side != side })
}

// shake does to someone aboard all that a row does, but for its damage.
func (in *input) shake(a *character.Actor, l *lookup, after *people.After) {
	if l.Felled {
		a.SetHP(min(in.hpLeft(&l.Harm), a.HP))
	}
	after.Inflict(a, a.Stunned(), a.For(l.Stunned.Value, clock.Rounds))
}
