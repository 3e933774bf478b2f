package defi

import (
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/system/d20/bout"
)

// Tactic is what the winner of a round does with it.
type Tactic int

// The plain action, the other four of the advanced rules (COC p. 138), and
// clearing penalties (COC p. 150).
const (
	Advantage Tactic = iota
	Shortcut
	Prepare
	Push
	Bluff
	Clear
)

// Settle gives the round to one side, which moves the gauge or takes another
// action. Then the zone that the gauge is in may end the défi, or reset the gauge.
func (d *duel) Settle(m moment, lead int, roll dice.Roller) moment {
	winner := d.winner(&m, lead, roll)
	v := verdict{Winner: winner, Margin: max(0, -bout.Toward(winner)*lead), Doubled: m.tactic == Shortcut}
	v.Exposed = m.tactic == Bluff && m.tactician != winner
	if v.Exposed {
		d.nudge(&m.Position, winner, d.Defi.Bluff.Exposed)
	}
	v.Tactic = d.tactic(&m, winner, v.Margin, roll)
	d.act(&m, v, roll)
	if !m.Over {
		switch zone := d.kind.Value.zone(m.Gauge); {
		case zone.Torture && d.torture:
			m.lose(defender)
			m.Cracked = true
		case zone == m.zone:
			v.Reset = m.Gauge != zone.Reset
			m.Gauge = zone.Reset
		}
	}
	d.note(func(r *Round) { r.Settled, r.verdict = true, v })
	return m
}

// winner lets the side that is behind buy the round with luck, and the other
// buy it back. Those points never move the gauge (COC p. 137). A point that is
// rolled cannot be sure of the round, and does not buy it.
func (d *duel) winner(m *moment, lead int, roll dice.Roller) contest.Side {
	ahead := bout.Leader(lead)
	behind, gap := ahead.Other(), max(lead, -lead)
	bonus := d.tests.Luck.Bonus
	withinReach := !d.tests.RollsLuck() && bout.Leader(lead-bout.Toward(behind)*bonus) == behind
	buys := func(side contest.Side, behindBy int) bool {
		return !m.fumbled[side] && d.spends(&m.Position, side, OnTotal, figure(behindBy), roll)
	}
	if !withinReach || !buys(behind, gap) {
		return ahead
	}
	if buys(ahead, bonus-gap) {
		return ahead
	}
	return behind
}

// allows reports whether the winner may take an action.
func (m *moment) allows(side contest.Side, tactic Tactic) bool {
	switch {
	case m.tactic == Shortcut:
		return tactic == Advantage
	case tactic == Bluff:
		return m.tactic != Bluff || m.tactician != side
	case tactic == Clear:
		return m.Camps[side].Clearable > 0
	}
	return true
}

func (d *duel) act(m *moment, v verdict, roll dice.Roller) {
	p, side, own := &m.Position, v.Winner, &m.Camps[v.Winner]
	switch v.Tactic {
	case Advantage:
		if v.Doubled {
			v.Margin *= d.Defi.Shortcut.Times
		}
		d.move(p, side, v.Margin)
		return
	case Clear:
		own.Clearable = 0
		return
	case Prepare:
		own.Edge += d.Defi.Prepare.Bonus
		d.move(p, side.Other(), d.Defi.Prepare.Move)
		return
	case Shortcut:
		own.Risk += d.Defi.Shortcut.Risk
	case Bluff:
		d.nudge(p, side, d.Defi.Bluff.Move)
	case Push:
		d.move(p, side, m.bids[side])
		// A push that wins the défi causes an accident. Only its harm counts, so the odds skip it.
		if m.Over && d.log != nil {
			l := d.lookUp(side.Other(), Accident, m.bids[side.Other()], 0, roll)
			l.Pushed = true
			d.record(l)
		}
	}
	m.Tactic, m.Tactician = v.Tactic, side
}
