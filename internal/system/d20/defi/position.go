package defi

import (
	"alea/internal/contest"
	"alea/internal/notation"
	"alea/internal/system/d20/bout"
)

const (
	attacker contest.Side = iota
	defender
	sides
)

// Position is a défi between two rounds.
type Position struct {
	Gauge int
	Camps [sides]camp
	// Tactic is the advanced action that bears on the coming round, and
	// Tactician who took it.
	Tactic    Tactic
	Tactician contest.Side
	Learned   bool // the attacker has pried its answer out
	Ready     bool // luck has been offered for the coming round's dice

	Over    bool
	Winner  contest.Side
	Cracked bool // won by torture

	// These count only within one call: its rounds, each side's harm, and the damage of the round in play.
	Elapsed int
	Shapes  [sides]bout.Shape
	Dents   [sides]int // of a character's own vehicle
	due     [sides]*notation.Expr
}

// camp is what lies on one side.
type camp struct {
	Luck int
	lasting
	passing
}

// lasting is what counts for the rest of the défi.
type lasting struct {
	Penalty, Clearable, Bonus int
	Nitro                     int // the rounds that it still covers
}

// passing is what counts for the coming round only.
type passing struct {
	Risk, Edge      int // on the risk die, and on the total
	Forced, Steered bool
	Retest          int // the total on the incident table that loses, or 0
}

func (l lasting) sum() int { return l.Bonus - l.Penalty - l.Clearable }

func (p *Position) took(side contest.Side, tactic Tactic) bool {
	return p.Tactic == tactic && p.Tactician == side
}

func (p *Position) lose(side contest.Side) {
	if !p.Over {
		p.Over, p.Winner = true, side.Other()
	}
}

// move moves the gauge a side's way. Past either end, the défi is over (COC
// p. 136).
func (r *Rules) move(p *Position, side contest.Side, points int) {
	p.Gauge = max(0, min(p.Gauge+bout.Toward(side)*points, r.Defi.Gauge+1))
	switch p.Gauge {
	case 0:
		p.lose(defender)
	case r.Defi.Gauge + 1:
		p.lose(attacker)
	}
}

// nudge moves the gauge like move, but never past an end.
func (r *Rules) nudge(p *Position, side contest.Side, points int) {
	p.Gauge = max(1, min(p.Gauge+bout.Toward(side)*points, r.Defi.Gauge))
}

func (r *Rules) suffer(p *Position, side contest.Side, s Setback) {
	r.nudge(p, side.Other(), s.Slip)
	r.move(p, side.Other(), s.Move)
	if s.Loses {
		p.lose(side)
	}
}

// marks lists what --state carries of a position.
func (r *Rules) marks(p *Position) []contest.Mark {
	const most = 1 << 40 // penalties stack without end
	marks := []contest.Mark{
		contest.NumberMark("g", &p.Gauge, 1, r.Defi.Gauge),
		contest.NumberMark("act", &p.Tactic, Advantage, Bluff),
		contest.NumberMark("by", &p.Tactician, attacker, defender),
		contest.SwitchMark("learned", &p.Learned),
	}
	for side, of := range [sides]string{"a", "d"} {
		c := &p.Camps[side]
		marks = append(marks,
			contest.NumberMark(of+"l", &c.Luck, 0, most),
			contest.NumberMark(of+"p", &c.Penalty, 0, most),
			contest.NumberMark(of+"c", &c.Clearable, 0, most),
			contest.NumberMark(of+"b", &c.Bonus, 0, most),
			contest.NumberMark(of+"r", &c.Risk, -most, most),
			contest.NumberMark(of+"e", &c.Edge, -most, most),
			contest.SwitchMark(of+"f", &c.Forced),
			contest.SwitchMark(of+"s", &c.Steered),
			contest.NumberMark(of+"t", &c.Retest, 0, most),
			contest.NumberMark(of+"n", &c.Nitro, 0, most),
		)
	}
	return marks
}
