package fight

import "slices"

// Focus is how a side picks each target, among those who are still up.
type Focus int

// The ways.
const (
	Weakest Focus = iota // the fewest hit points left, then as listed
	First
	Random
)

// tactics are the choices that the request makes for the fighters.
type tactics struct {
	focus  [2]Focus
	rounds int      // after which it is a draw
	wishes []string // the flags that each move takes, where the rules allow them
}

// stage is a point in a round. Those of a turn come in this order.
type stage uint8

const (
	opening stage = iota
	ranking       // those who must roll their initiative do
	picking       // the next to act
	aiming
	ending
	closing // the end of the round comes to each in turn
	over
)

// bout is a fight in progress. All that steers the rest of it is here, but for the round's number.
type bout struct {
	bodies []*body
	// queue is who is still to come in this stage, in order. It is sorted again when a rank has changed.
	queue    []uint8
	stage    stage
	who      int
	move     int
	attacks  int // left in this turn
	phase    int // the round's place in the cycle
	up       [2]int
	unsorted bool
	grips    []grip // sorted; never changed in place

	order []uint8 // of everyone, as last worked out; never changed in place
	stale bool    // a rank has changed since
}

func (c *corner) begin(b *bout) {
	*b = bout{bodies: b.bodies[:0], order: c.order, grips: c.grips}
	for _, f := range c.fighters {
		b.bodies = append(b.bodies, f.start)
		if f.start.Out == nil {
			b.up[f.side]++
		}
	}
	if b.up[0] == 0 || b.up[1] == 0 {
		b.stage = over
	}
	c.release(b)
}

// set gives a fighter the body that a step of its own left it.
func (c *corner) set(b *bout, who int, after *body) {
	c.place(b, who, after)
	if len(b.grips) > 0 || after.holds != nil {
		c.noteGrips(b, who, who)
		c.release(b)
	}
}

// place gives a fighter a body, and leaves the grips as they are.
func (c *corner) place(b *bout, who int, after *body) {
	before := b.bodies[who]
	if after == before {
		return
	}
	b.bodies[who] = after
	if after.Out != nil {
		side := c.fighters[who].side
		b.up[side]--
		if b.up[side] == 0 {
			b.stage = over
		}
	} else if after.rank != before.rank {
		b.stale, b.unsorted = true, true
	}
}

// sorted returns the order of those who are up, as the game gives it.
func (c *corner) sorted(b *bout, fighters []uint8) []uint8 {
	fighters = slices.DeleteFunc(slices.Clone(fighters), func(who uint8) bool { return b.bodies[who].Out != nil })
	slices.SortFunc(fighters, func(first, second uint8) int {
		if c.precedes(int(first), int(second), b.bodies) {
			return -1
		}
		return 1
	})
	return fighters
}

// line puts everyone in the queue, for a stage.
func (c *corner) line(b *bout, next stage) {
	if b.stale {
		b.order, b.stale = c.sorted(b, c.everyone), false
	}
	b.queue, b.stage, b.unsorted = b.order, next, false
}

// pop takes the next who is up from the queue, and reports whether there was one.
func (c *corner) pop(b *bout) bool {
	for len(b.queue) > 0 {
		b.who, b.queue = int(b.queue[0]), b.queue[1:]
		if b.bodies[b.who].Out == nil {
			return true
		}
	}
	return false
}

// open starts a round, unless nobody can win the fight.
func (c *corner) open(b *bout) {
	switch {
	case c.stuck(b):
		b.stage = over
	case slices.ContainsFunc(b.bodies, func(one *body) bool { return one.due && one.Out == nil }):
		b.queue, b.stage = c.everyone, ranking
	default:
		c.line(b, picking)
	}
}

// stuck reports whether nobody can hurt a foe, and no turn would change that.
func (c *corner) stuck(b *bout) bool {
	for i, by := range b.bodies {
		for j, at := range b.bodies {
			if by.Out == nil && at.Out == nil && c.fighters[i].side != c.fighters[j].side && c.canHurt(by, at) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(b.bodies, func(one *body) bool {
		if one.Out != nil {
			return false
		}
		started, _ := c.do(&one.start, one)
		ended, _ := c.do(&one.end, one)
		closed, _ := c.do(&one.closings[0], one)
		return started != one || ended != one || closed != one && one.skips
	})
}

// advance goes on to the next step that rolls, which is returned, or else to a choice of target,
// a new round or the end.
func (c *corner) advance(b *bout) *step {
	for {
		var task *chore
		switch b.stage {
		case ranking:
			if !c.pop(b) {
				b.stale = true
				c.line(b, picking)
			} else if b.bodies[b.who].due {
				task = &b.bodies[b.who].ranking
			}
		case picking:
			if b.unsorted {
				b.queue, b.unsorted = c.sorted(b, b.queue), false
			}
			if !c.pop(b) {
				c.line(b, closing)
				continue
			}
			b.stage, b.move, b.attacks = aiming, anyMove, 1
			if by := b.bodies[b.who]; !by.further {
				task = &by.start
			}
		case aiming:
			if by := b.bodies[b.who]; by.Out == nil && !by.skips && b.attacks > 0 {
				return nil
			}
			b.stage = ending
		case ending:
			b.stage, b.move, b.attacks = picking, 0, 0
			task = c.endTurn(b)
		case closing:
			if !c.pop(b) {
				b.stage, b.phase = opening, (b.phase+1)%c.cycle
				return nil
			}
			task = &b.bodies[b.who].closings[b.phase]
		default:
			return nil
		}
		if task == nil {
			continue
		}
		after, rolls := c.do(task, b.bodies[b.who])
		if rolls != nil {
			return rolls
		}
		c.set(b, b.who, after)
	}
}

// endTurn puts the actor back in the queue if it has a further action. It returns what the end of a
// turn does, which only the first action has.
func (c *corner) endTurn(b *bout) *chore {
	by := b.bodies[b.who]
	if by.Out != nil {
		return nil
	}
	if by.next != nil && !by.skips {
		c.place(b, b.who, by.next)
		b.queue, b.unsorted = append(slices.Clone(b.queue), uint8(b.who)), true
	}
	if by.further {
		return nil
	}
	return &b.bodies[b.who].end
}

// targets appends those whom the actor may pick, each as likely as the others.
func (c *corner) targets(b *bout, all []int) []int {
	side := c.fighters[b.who].side
	for i := c.sides[1-side][0]; i < c.sides[1-side][1]; i++ {
		switch at := b.bodies[i]; {
		case at.Out != nil:
		case len(all) == 0 || c.focus[side] == Random:
			all = append(all, i)
		case c.focus[side] == Weakest && at.HP < b.bodies[all[0]].HP:
			all[0] = i
		}
	}
	return all
}

// aim returns the actor's next strike at a target, or nil if the turn is over.
func (c *corner) aim(b *bout, target int) *strike {
	by := b.bodies[b.who]
	s := c.strikeAt(c.facing(b, b.who, target), c.facing(b, target, b.who), b.move)
	if s == nil {
		b.attacks = 0
		return nil
	}
	if b.move == anyMove {
		b.move, b.attacks = s.move, by.times(s.move)
	}
	b.attacks--
	return s
}

// land makes the changes of a strike.
func (c *corner) land(b *bout, s *strike, target int, out outcome) {
	at := c.rebase(b.bodies[target], s.at, out.at)
	by := c.rebase(b.bodies[b.who], s.by, out.by)
	c.place(b, target, at)
	c.place(b, b.who, by)
	if len(b.grips) > 0 || at.holds != nil || by.holds != nil {
		c.noteGrips(b, target, b.who)
		c.noteGrips(b, b.who, target)
		c.release(b)
	}
}
