package pool

import (
	"math/bits"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/odds"
)

// maxInvestigators is how many can cooperate or compete.
const maxInvestigators = 16

// group is several investigators who roll together.
type group struct {
	Members    []investigator
	FailureDie bool
}

// turn is one member's throw.
type turn struct {
	Member int
	throw
}

// cooperation is a resolved joint action.
type cooperation struct {
	Highest, Failure int
	Turns            []turn
}

type pooling struct{ next, highest int }

// cooperate keeps the highest die of all (Cthulhu Dark, "Coopérer et être en
// compétition"). Every pool is rolled, then the failure die, then the madness
// rolls, which steer nothing.
func (r *Rules) cooperate(in *group, roll dice.Roller) cooperation {
	run := contest.Contest[pooling, turn]{
		Over: func(s pooling) bool { return s.next == len(in.Members) },
		Step: func(s pooling, roll dice.Roller) (pooling, turn) {
			who := &in.Members[s.next]
			t := r.throw(who, false, roll)
			return pooling{s.next + 1, max(s.highest, t.Highest)}, turn{s.next, t}
		},
	}.Play(roll)
	out := cooperation{Highest: run.End.highest, Turns: run.Log}
	if in.FailureDie {
		out.Failure = roll.Die(r.Pool.Die, &forFailure)
	}
	for i, turn := range out.Turns {
		if turn.Forces {
			who := &in.Members[turn.Member]
			out.Turns[i].Madness = r.rollMadness(who.mods().Madness, &who.why.madnessRoll, roll)
		}
	}
	return out
}

// members is a set of a group's members, by index.
type members uint16

func (m members) has(i int) bool { return m&(1<<i) != 0 }
func (m members) first() int     { return bits.TrailingZeros16(uint16(m)) }
func (m members) last() int      { return bits.Len16(uint16(m)) - 1 }
func (m members) count() int     { return bits.OnesCount16(uint16(m)) }

// field is those who can still win a competition, with their madness.
type field struct {
	in      members
	madness [maxInvestigators]uint8
}

// winner returns the index of the last member left.
func (f field) winner() int { return f.in.first() }

// compete rolls until one member is ahead: by highest die, then by madness as
// it stood before that roll (Cthulhu Dark, "Coopérer et être en compétition").
func (r *Rules) compete(in *group, roll dice.Roller) contest.Run[field, []turn] {
	var start field
	for i, who := range in.Members {
		start.in |= 1 << i
		start.madness[i] = uint8(who.mods().Madness)
	}
	h := &heats{Rules: r, group: in}
	return contest.Contest[field, []turn]{
		Start: start,
		Over:  func(f field) bool { return f.in.count() == 1 },
		Step:  h.heat,
	}.Play(roll)
}

// heats plays the heats of one competition. Its odds meet the same throws and
// races in thousands of heats, and work each out once.
type heats struct {
	*Rules
	group  *group
	throws odds.Memory[int, showing]
	races  odds.Memory[field, race]
	leads  odds.Memory[field, lead]
}

// showing is all of a throw that steers a heat.
type showing struct {
	highest int
	forces  bool
}

// lead is those who are ahead, and those of them who owe a madness roll.
type lead struct{ leaders, forced members }

// race is a heat in progress.
type race struct {
	lead
	highest, madness int // the leaders'
}

// relative counts madness from the lowest in the field, since a race only compares it.
func (f field) relative() field {
	lowest := f.madness[f.in.first()]
	for i, madness := range f.madness {
		if f.in.has(i) {
			lowest = min(lowest, madness)
		}
	}
	for i := range f.madness {
		if f.in.has(i) {
			f.madness[i] -= lowest
		}
	}
	return f
}

// race has everyone in the field throw in turn. It calls itself for all but the last member, so
// that the odds can reuse that shorter race.
func (h *heats) race(f field, roll dice.Roller) (race, []turn) {
	if f.in == 0 {
		return race{}, nil
	}
	i, earlier := f.in.last(), f
	earlier.in &^= 1 << i
	earlier.madness[i] = 0
	s, log := odds.Recall(&h.races, earlier, roll, func(roll dice.Roller) (race, []turn) { return h.race(earlier, roll) })
	shown, t := odds.Recall(&h.throws, i, roll, func(roll dice.Roller) (showing, throw) {
		t := h.throw(&h.group.Members[i], false, roll)
		return showing{t.Highest, t.Forces}, t
	})
	madness := int(f.madness[i])
	if shown.highest > s.highest || shown.highest == s.highest && madness > s.madness {
		s = race{highest: shown.highest, madness: madness}
	}
	if shown.highest == s.highest && madness == s.madness {
		s.leaders |= 1 << i
		if shown.forces {
			s.forced |= 1 << i
		}
	}
	return s, append(log, turn{i, t})
}

// heat has everyone in the field roll once, and returns those who lead.
func (h *heats) heat(f field, roll dice.Roller) (field, []turn) {
	relative := f.relative()
	end, log := odds.Recall(&h.leads, relative, roll, func(roll dice.Roller) (lead, []turn) {
		s, log := h.race(relative, roll)
		return s.lead, log
	})

	// Only a leader's madness can steer the next heat, so the race remembers only the leaders'
	// madness rolls. Real dice find the others in the log, which is empty for the odds.
	forced, turns := end.forced, map[int]*turn{}
	for n, turn := range log {
		turns[turn.Member] = &log[n]
		if turn.Forces {
			forced |= 1 << turn.Member
		}
	}
	next := field{in: end.leaders}
	for i := range h.group.Members {
		after := int(f.madness[i])
		if forced.has(i) {
			made := h.rollMadness(after, &h.group.Members[i].why.madnessRoll, roll)
			after = made.After
			if turns[i] != nil {
				turns[i].Madness = made
			}
		}
		if next.in.has(i) && next.in.count() > 1 {
			next.madness[i] = uint8(after)
		}
	}
	return next, log
}
