package defi

import (
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/vehicle"
)

// duel is the rule of a round, as a contest.Bidding.
type duel struct {
	*input
	log      *Round // nil when nobody will read it
	foresees bool   // it walks the odds, which must know of damage that steers later rounds

	throws  odds.Memory[casting, contest.Thrown[cause]]
	trials  odds.Memory[attempt, bool]
	scrapes odds.Memory[scrape, int]
}

func (d *duel) note(write func(*Round)) {
	if d.log != nil {
		write(d.log)
	}
}

// stance is all that the d20s are read against, besides the bids.
type stance [sides]footing

// footing is one side's part of a stance.
type footing struct {
	die            int
	forced, pushed bool
	watched        bool // it owes a retest
}

type casting struct {
	stance
	contest.Bids
}

// cause is what a side's d20 has brought on it. A field that nothing will read
// is left empty, so that like throws are walked as one.
type cause struct {
	mishap  Mishap
	bid     int
	gap     int // of its d20 over the other's
	fumbled bool
}

// moment is a défi within a round. Its position is the one that the next round
// will start from.
type moment struct {
	Position
	// From the round's start.
	zone      *Zone // if it resets
	tactic    Tactic
	tactician contest.Side
	retest    [sides]int
	// From its dice.
	bids    contest.Bids
	fumbled [sides]bool
	swapped bool
}

// die is a side's risk die: every bonus and penalty is counted before it is
// held within the dice (COC pp. 134-135).
func (in *input) die(p *Position, side contest.Side) int {
	rung := in.rung + in.players[side].steps + p.Camps[side].Risk
	return in.Defi.Dice[max(0, min(rung, len(in.Defi.Dice)-1))]
}

// terms is what the défi itself adds to a side's total.
func (in *input) terms(p *Position, side contest.Side) [4]report.Term {
	zone, c := in.kind.Value.zone(p.Gauge), &p.Camps[side]
	return [...]report.Term{
		{Value: [sides]int{zone.Attacker, zone.Defender}[side], Source: &fromZone},
		{Value: c.sum(), Source: &fromIncidents},
		{Value: c.Edge, Source: &fromEdge},
		{Value: in.nitro(p, side), Source: &vehicle.NitroName},
	}
}

// Open starts a round with the bonuses and penalties then in force.
func (d *duel) Open(p Position) (s stance, m moment, lead int) {
	m = moment{Position: p, tactic: p.Tactic, tactician: p.Tactician}
	m.Tactic, m.Tactician, m.Ready = Advantage, attacker, false
	if zone := d.kind.Value.zone(p.Gauge); zone.Reset > 0 {
		m.zone = zone
	}
	for side := range sides {
		c, terms := &p.Camps[side], d.terms(&p, side)
		s[side] = footing{die: d.die(&p, side), forced: c.Forced || c.Nitro > 0, pushed: p.took(side, Push), watched: c.Retest > 0}
		m.retest[side] = c.Retest
		m.Camps[side].passing = passing{}
		lead -= bout.Toward(side) * (d.players[side].terms.Sum() + report.Terms(terms[:]).Sum())
	}
	return s, m, lead
}

// Throw rolls any helpers' tests, then both d20s (COC pp. 136-137).
func (d *duel) Throw(s stance, bids contest.Bids, roll dice.Roller) (t contest.Thrown[cause]) {
	var help [sides]checks.Help
	var naturals [sides]int
	var throws [sides]checks.Throw
	for side := range sides {
		help[side] = d.helping.HelpedFor(&purposes.Get()[side].help, d.players[side].helpers, d.players[side].tester.HelpTimes, roll)
	}
	for side := range sides {
		throws[side] = d.tests.Throw(&d.players[side].tester, &purposes.Get()[side].test, roll)
		own := &throws[side]
		naturals[side] = own.Natural
		t.Causes[side].mishap = d.mishap(own.Low(), bids[side], s[side], d.players[side].unruffled)
		t.Lead -= bout.Toward(side) * (own.Rolled() + bids[side] + help[side].Bonus)
	}
	for side := range sides {
		c, other := &t.Causes[side], side.Other()
		c.fumbled = d.tests.NaturalFailure(&throws[side])
		if c.mishap != None || s[side].watched || d.mayPush(side) {
			c.bid = bids[side]
		}
		// A lower d20 matters only once the other side has swapped the two.
		gap := naturals[side] - naturals[other]
		mayGain := gap > 0 || t.Causes[other].mishap != None
		if d.swaps && c.mishap != None && mayGain {
			c.gap = gap
		}
	}
	d.note(func(r *Round) { r.Bids, r.Help, r.Naturals, r.Throws = bids, help, naturals, throws })
	return t
}

// Decided reports whether the défi is over, and who won.
func (d *duel) Decided(m moment) (contest.Side, bool) { return m.Winner, m.Over }

// Close returns the position after the round.
func (d *duel) Close(m moment) Position {
	for side := range sides {
		m.Camps[side].Nitro = max(0, m.Camps[side].Nitro-1)
	}
	return m.Position
}
