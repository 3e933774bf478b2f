package fight

import (
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
)

// Outcome is how a fight ends for the first side.
type Outcome int

// The outcomes.
const (
	Loss Outcome = iota
	Draw
	Win
)

// The figures of a fight that is over.
const (
	ofOutcome = iota
	ofRounds
	ofDown
	ofTheirDown
	ofLoss
	figures // how many there are
)

// result is a fight that is over.
type result struct {
	figures [figures]int
	bodies  []*body
	log     []event
}

// event is a step of a fight that is told.
type event struct {
	round, who, target int
	strike             *strike // nil for one that its maker rolls alone
	before, after      outcome
	told               []report.Block
}

func (a *arena) figuresOf(bodies []*body, rounds int) (all [figures]int) {
	for i, f := range a.fighters {
		all[ofDown+f.side] += report.BoolOf(bodies[i].Out != nil).Int
		if f.side == 0 {
			all[ofLoss] += max(0, f.start.HP-bodies[i].HP)
		}
	}
	beaten := func(side int) int { return report.BoolOf(all[ofDown+side] == a.size(side)).Int }
	all[ofOutcome] = int(Draw) + beaten(1) - beaten(0)
	all[ofRounds] = rounds
	return all
}

// size returns how many fighters a side has.
func (a *arena) size(side int) int { return a.sides[side][1] - a.sides[side][0] }

var forTarget = dice.Purpose{ID: "target", Name: i18n.Text{EN: "target", FR: "cible"}}

// voider is a roller of real dice.
type voider interface{ Err() error }

// play fights to the end. It tells the fight, unless the dice are those of a tally.
func (c *corner) play(b *bout, roll dice.Roller) (rounds int, log []event) {
	seeded, isTallied := roll.(*dice.Seeded)
	var room [MostFighters]int
	c.begin(b)
	for b.stage != over && c.err == nil {
		now := event{round: rounds, target: -1}
		rolls := c.advance(b)
		now.who = b.who
		switch {
		case rolls != nil:
		case b.stage == opening && rounds == c.rounds:
			b.stage = over
		case b.stage == opening:
			c.open(b)
			if b.stage != over {
				rounds++
			}
		case b.stage == aiming:
			targets := c.targets(b, room[:0])
			now.target = targets[0]
			if len(targets) > 1 {
				now.target = targets[roll.Die(len(targets), &forTarget)-1]
			}
			now.strike = c.aim(b, now.target)
			if now.strike != nil {
				rolls = &now.strike.step
			}
		}
		if rolls == nil {
			continue
		}
		var out outcome
		if isTallied {
			out = c.sample(rolls, seeded)
		} else {
			out, now.told = c.run(rolls, roll)
			now.before = outcome{b.bodies[now.who], b.bodies[max(now.target, 0)]}
		}
		if out.by == nil || !isTallied && isVoid(roll) {
			break
		}
		if now.strike != nil {
			c.land(b, now.strike, now.target, out)
		} else {
			c.set(b, now.who, out.by)
		}
		if !isTallied {
			now.after = outcome{b.bodies[now.who], b.bodies[max(now.target, 0)]}
			log = append(log, now)
		}
	}
	if c.err != nil {
		roll.Fail(c.err)
	}
	return rounds, log
}

func isVoid(roll dice.Roller) bool {
	thrown, isReal := roll.(voider)
	return isReal && thrown.Err() != nil
}
