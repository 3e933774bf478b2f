package defi

import (
	"alea/internal/action"
	"alea/internal/contest"
	"alea/internal/dice"
)

// standing is a position, with what the result's keys say of the last round.
type standing struct {
	Position
	left    int // rounds before the time limit, counted only for best bids
	bids    contest.Bids
	mishaps [sides]Mishap
}

// step plays one round (COC p. 136).
func (in *input) step(s standing, roll dice.Roller) (standing, *Round) {
	d := in.walked
	if _, walking := roll.(dice.Patient); !walking {
		d = &duel{input: in, log: new(Round)}
	}
	next := standing{Position: d.pry(s.Position, roll), left: max(0, s.left-1)}
	d.note(func(r *Round) { r.From, r.Start = s.Gauge, next.Position })
	if !next.Over {
		p := d.ready(next.Position, roll)
		d.note(func(r *Round) { r.Start = p })
		bids := d.Bids(p, [sides]contest.Plan{d.plan(&p, attacker, s.left, roll), d.plan(&p, defender, s.left, roll)})
		stance, m, lead := d.Open(p)
		thrown := d.throws.Merge(casting{stance, bids}, roll, func(roll dice.Roller) contest.Thrown[cause] { return d.Throw(stance, bids, roll) })
		next.Position, next.bids = contest.Follow(d, m, lead, thrown, roll), bids
		next.mishaps = [sides]Mishap{thrown.Causes[attacker].mishap, thrown.Causes[defender].mishap}
	}
	d.note(func(r *Round) {
		r.Mishaps, r.End = next.mishaps, next.Position
		in.harm(r, roll)
	})
	if d.log == nil {
		in.blur(&next.Position)
	}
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
			p.Camps[side].Lasting = Lasting{}
		}
	}
}

type result = contest.Outcome[standing, *Round]

func play(in *input, roll dice.Roller) result {
	start := standing{Position: in.start}
	if in.players[attacker].bid == best || in.players[defender].bid == best {
		start.left = in.Left()
	}
	return contest.Match[standing, *Round]{
		Contest: contest.Contest[standing, *Round]{Start: start, Step: in.step, Over: func(s standing) bool { return s.Over }},
		Played:  in.Played,
		Most:    in.Most(),
		Forget:  func(s standing) standing { return standing{Position: s.Position, left: s.left} },
		Tell:    action.News(in.news),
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
	case p.Over || in.Expires():
		return DefenderWins
	}
	return Ongoing
}
