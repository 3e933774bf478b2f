package defi

import (
	"slices"

	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/vehicle"
)

// Mishap is what a d20 brings on a bid, from best to worst.
type Mishap int

// The mishaps.
const (
	None Mishap = iota
	Incident
	Accident
)

// mishap classifies a natural roll against the side's bid (COC pp. 137-138, 147).
func (r *Rules) mishap(natural, bid int, side footing, unruffled bool) Mishap {
	// With several dice the lowest natural is above 1, and a bid of 1 must still be able to match it.
	place := natural - r.tests.Test.Die.Lowest() + 1
	incident := !unruffled && (place == bid || place == bid-1 && bid > side.die/2)
	switch {
	case natural <= r.Defi.Accident.Natural && bid > 1,
		natural <= r.Defi.Accident.TopBid && bid == side.die,
		natural <= r.Defi.Push.Accident && side.pushed,
		incident && side.forced:
		return Accident
	case incident:
		return Incident
	}
	return None
}

// React resolves a side's mishap, then the retest that it owes.
func (d *duel) React(m moment, side contest.Side, c cause, roll dice.Roller) (_ moment, shift int) {
	m.fumbled[side] = c.fumbled && d.countsLuck()
	if d.mayPush(side) {
		m.bids[side] = c.bid
	}
	if c.mishap != None {
		shift = d.resolve(&m, side, c, roll)
	}
	if m.retest[side] > 0 && !m.Over {
		l := lookup{Side: side, Bid: c.bid, Sides: d.Defi.TableDie}
		l.Face = roll.Band(l.Sides, []int{m.retest[side] - c.bid}, &purposes.Get()[side].tables[Incident])
		l.Fatal = l.total() >= m.retest[side]
		if l.Fatal {
			m.lose(side)
		}
		d.record(l)
	}
	m.retest[side] = 0
	return m, shift
}

// lookUp rolls on a table. fatal is the total from which a retest loses, or 0, which the odds
// must tell apart within a row.
func (d *duel) lookUp(side contest.Side, table Mishap, bid, fatal int, roll dice.Roller) lookup {
	l := lookup{Side: side, Table: table, Bid: bid, Sides: d.Defi.TableDie}
	rows := d.players[side].tables[table]
	if table == Accident && d.evades(side) {
		l.Sides = d.Defi.Pilot.TableDie
	}
	cuts := append(make([]int, 0, len(rows)+1), fatal-bid)
	for i := range rows {
		cuts = append(cuts, rows[i].From-bid)
	}
	slices.Sort(cuts)
	l.Face = roll.Band(l.Sides, cuts, &purposes.Get()[side].tables[table])
	for i := range rows {
		if rows[i].From <= l.total() {
			l.Row = &rows[i]
		}
	}
	return l
}

func (in *input) evades(side contest.Side) bool {
	return in.players[side].pilot >= in.Defi.Pilot.Evades
}

// evasion is what a pilot adds to a test against an accident (COC p. 143).
func (in *input) evasion(side contest.Side) int {
	if in.evades(side) {
		return in.Defi.Pilot.Bonus
	}
	return 0
}

// resolve reads a mishap's table, and applies the row unless the side takes a
// way out of it (COC p. 137).
func (d *duel) resolve(m *moment, side contest.Side, c cause, roll dice.Roller) (shift int) {
	softened := c.mishap == Accident && d.spends(&m.Position, side, OnAccident, figure(0), roll)
	planned := c.mishap == Incident && d.players[side].planned && d.spends(&m.Position, side, OnPlan, figure(0), roll)
	if planned || softened && d.players[side].unruffled {
		d.note(func(r *Round) { r.Averted[side] = true })
		return 0
	}
	if softened {
		c.mishap = Incident
	}
	l := d.lookUp(side, c.mishap, c.bid, m.retest[side], roll)
	l.Softened = softened
	switch {
	case l.Row.Luck != Setback{} && d.spends(&m.Position, side, OnRow, rowStake{l.Row}, roll):
		l.Paid = true
		d.suffer(&m.Position, side, l.Row.Luck)
	case l.Row.Secret && d.reveals(side, l.Row, roll):
		l.Revealed = true
	default:
		shift = d.apply(m, &l, c.gap, roll)
		d.foreseeWear(&m.Position, side, l.Row, roll)
		if d.foresees && d.Feels(side) {
			m.due[side] = d.bodily(l.Row)
		}
	}
	if c.mishap == Incident {
		m.Camps[side].Risk -= d.Defi.Stress
		repeated := m.retest[side] > 0 && l.total() >= m.retest[side]
		onShortcut := m.tactic == Shortcut && m.tactician == side
		l.Fatal = !m.Over && (repeated || onShortcut)
		if l.Fatal {
			m.lose(side)
		}
	}
	d.record(l)
	return shift
}

// strike carries out a row's setback and its tests.
func (d *duel) strike(p *Position, l *lookup, roll dice.Roller) {
	row, side, other := l.Row, l.Side, l.Side.Other()
	d.suffer(p, side, row.setback())
	bonus := 0
	if l.Table == Accident {
		bonus = d.evasion(side)
	}
	l.Tests[side] = d.try(p, &row.Test, side, side, bonus, roll)
	l.Tests[other] = d.try(p, &row.OtherTest, other, side, 0, roll)
}

// apply carries out a row's effects, and returns what swapping the d20s adds to the attacker's lead.
func (d *duel) apply(m *moment, l *lookup, gap int, roll dice.Roller) (shift int) {
	row, side, other := l.Row, l.Side, l.Side.Other()
	d.strike(&m.Position, l, roll)
	if m.Over {
		return 0
	}
	own, theirs := &m.Camps[side], &m.Camps[other]
	own.Penalty += row.Penalty
	own.Clearable += row.Clearable
	theirs.Bonus = max(theirs.Bonus, row.OtherBonus)
	own.Forced, own.Steered, own.Retest = row.Forced, row.Steered, row.Retest
	l.Lasts = true
	if m.swapped {
		gap = -gap
	}
	switch {
	case row.Swap && gap > 0:
		m.swapped, l.Swapped = !m.swapped, true
		return bout.Toward(side) * 2 * gap
	case row.Swap && d.tests.Luck.Enabled:
		theirs.Luck++
	}
	return 0
}

type attempt struct {
	by              contest.Side
	stat            character.Stat
	mod, difficulty int
}

// try has one side make a trial, whose setbacks fall on victim. PER is tested
// on its own, and anything else with the side's modifier and its lasting penalties.
func (d *duel) try(p *Position, t *Trial, by, victim contest.Side, bonus int, roll dice.Roller) (check checks.Check) {
	if t.Difficulty == 0 || p.Over {
		return check
	}
	tester, lasting, nitro := d.players[by].tester, p.Camps[by].sum(), d.nitro(p, by)
	if t.Stat == character.PER {
		tester, lasting, nitro = d.players[by].watcher, 0, 0
	}
	check.Passed = d.trials.Merge(attempt{by, t.Stat, lasting + bonus + nitro, t.Difficulty}, roll, func(roll dice.Roller) bool {
		tester.Terms = tester.Terms.Plus(lasting, fromIncidents).Plus(bonus, fromPilot).Plus(nitro, vehicle.NitroName)
		why := purposes.Get()[by].trial.Detailed(statTest.With(t.Stat))
		check = d.tests.Check(t.Stat, tester.For(why), t.Difficulty, roll)
		return check.Passed
	})
	d.note(func(r *Round) { r.Faltered[by] = r.Faltered[by] || check.Faltered })
	d.suffer(p, victim, t.setback(check.Passed))
	return check
}
