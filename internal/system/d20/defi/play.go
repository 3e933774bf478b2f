package defi

import (
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/system/d20/bout"
)

// standing is a position, with what the result's keys say of the last round.
type standing struct {
	Position
	bids    contest.Bids
	mishaps [sides]Mishap
	duel    *duel // that plays the round, once it is open
}

// now returns the défi with the sides as they stand at a position.
func (in *input) now(p *Position) *input { return in.phases[in.PhaseOf(p.Elapsed, p.Shapes)] }

// bid opens a round with all that comes before its dice (COC p. 136).
func (in *input) bid(s standing, left int, roll dice.Roller) standing {
	now := in.now(&s.Position)
	d := now.walked
	if _, walking := roll.(dice.Patient); !walking {
		d = &duel{input: now, log: &Round{rules: now, From: s.Gauge}}
	}
	p := d.pry(s.Position, roll)
	p = d.setOff(p, roll)
	if p.Over {
		return standing{Position: p, duel: d}
	}
	p = d.ready(p, roll)
	plans := [sides]contest.Plan{d.plan(&p, attacker, left, roll), d.plan(&p, defender, left, roll)}
	return standing{Position: p, duel: d, bids: d.Bids(p, plans)}
}

// step plays a round from its dice on.
func (in *input) step(s standing, roll dice.Roller) (standing, *Round) {
	d, next := s.duel, standing{Position: s.Position, bids: s.bids}
	if !s.Over {
		stance, m, lead := d.Open(s.Position)
		thrown := d.throws.Merge(casting{stance, s.bids}, roll, func(roll dice.Roller) contest.Thrown[cause] {
			return d.Throw(stance, s.bids, roll)
		})
		next.Position = contest.Follow(d, m, lead, thrown, roll)
		next.mishaps = [sides]Mishap{thrown.Causes[attacker].mishap, thrown.Causes[defender].mishap}
	}
	next.Elapsed = in.Tick(next.Elapsed)
	if d.log == nil {
		in.foresee(&next.Position, roll)
		in.breakDown(&next.Position)
		in.blur(&next.Position)
		return next, nil
	}
	in.harm(d.log, roll)
	in.feel(&next.Position, d.log, roll)
	in.breakDown(&next.Position)
	d.log.Start, d.log.Mishaps, d.log.End = s.Position, next.mishaps, next.Position
	return next, d.log
}

// blur clears what no key reads and no side will use, so that the odds walk
// fewer positions.
func (in *input) blur(p *Position) {
	for side := range sides {
		if !in.players[side].hasLuck {
			p.Camps[side].Luck = 0
		}
		if p.Over {
			p.Camps[side].lasting, p.Shapes[side], p.Dents[side] = lasting{}, bout.Shape{}, 0
		}
	}
}

type result = contest.Outcome[standing, *Round]

func play(in *input, roll dice.Roller) result {
	over := func(s standing) bool { return s.Over || in.Pauses(s.Elapsed, s.Shapes) }
	return contest.Match[standing, *Round]{
		Contest: contest.Contest[standing, *Round]{Start: standing{Position: in.start}, Step: in.step, Over: over},
		Played:  in.Played,
		Open:    in.bid,
		Left:    in.Left(),
		Most:    in.Most(),
		Forget:  func(s standing) standing { return standing{Position: s.Position} },
		Tell:    contest.News(in.news),
		Names:   in.Names,
		Stop:    in.Stop,
	}.Play(roll)
}

// Outcome is how a défi stands, from worst to best for the attacker.
type Outcome int

// The outcomes.
const (
	DefenderWins Outcome = iota
	Ongoing
	AttackerWins
)

// outcome gives the défi to the defender when time runs out (COC p. 136).
func (in *input) outcome(p Position) Outcome {
	switch {
	case p.Over && p.Winner == attacker:
		return AttackerWins
	case p.Over || in.Expires() && !in.Pauses(p.Elapsed, p.Shapes):
		return DefenderWins
	}
	return Ongoing
}
