package fight

import "cmp"

// corner is what one core remembers of an arena, so as to seldom take its lock.
type corner struct {
	*arena
	strikes map[uint64]*strike
	harms   map[[2]int32]bool
	rebases map[[3]int32]*body
	lifts   map[bearing]*body
	namings map[holding]*body
	ties    map[tie]bool
	err     error // the first fault, after which the fight is void
}

// tie is two fighters, each at a rank.
type tie struct {
	fighters [2]int16
	ranks    [2]int32
}

func (a *arena) newCorner() *corner {
	return &corner{
		arena: a, strikes: map[uint64]*strike{}, harms: map[[2]int32]bool{},
		rebases: map[[3]int32]*body{}, lifts: map[bearing]*body{}, namings: map[holding]*body{}, ties: map[tie]bool{},
	}
}

// fail keeps the first fault.
func (c *corner) fail(err error) { c.err = cmp.Or(c.err, err) }

// recall returns what work gives for a key, and does that work under the lock.
func recall[K comparable, V any](c *corner, known map[K]V, key K, work func() (V, error)) V {
	c.lock.Lock()
	defer c.lock.Unlock()
	value, err := work()
	c.fail(err)
	if len(known) == mostStrikes {
		clear(known)
	}
	if err == nil {
		known[key] = value
	}
	return value
}

// anyMove leaves the move to the tactics.
const anyMove = -1

// strikeAt returns one body's strike at another, or nil if it has none.
func (c *corner) strikeAt(by, at *body, move int) *strike {
	taken := by.striking
	if at.Reacts {
		taken = by.struck
	}
	const idBits, moveBits = 26, 12
	key := (uint64(taken.id)<<idBits|uint64(at.struck.id))<<moveBits | uint64(move+1)
	if s, known := c.strikes[key]; known {
		return s
	}
	return recall(c, c.strikes, key, func() (*strike, error) {
		if move == anyMove && len(by.kind.moves) == 1 {
			move = 0
		} else if move == anyMove {
			best, err := c.choose(by, at)
			if err != nil || best.move < 0 {
				return nil, err
			}
			move = best.move
		}
		s, err := c.strike(strikeKey{taken, at.struck, move})
		if err != nil || s.words == nil {
			return nil, err
		}
		return s, nil
	})
}

// canHurt reports whether any of one body's moves does damage to another.
func (c *corner) canHurt(by, at *body) bool {
	key := [2]int32{by.weighed.id, at.weighed.id}
	if hurts, known := c.harms[key]; known {
		return hurts
	}
	return recall(c, c.harms, key, func() (bool, error) {
		best, err := c.choose(by, at)
		return best.mean > 0, err
	})
}

// rebase is rebased, remembered.
func (c *corner) rebase(b, taken, after *body) *body {
	switch {
	case after == taken:
		return b
	case b == taken:
		return after
	}
	key := [3]int32{b.id, taken.id, after.id}
	if known := c.rebases[key]; known != nil {
		return known
	}
	return cmp.Or(recall(c, c.rebases, key, func() (*body, error) { return c.rebased(b, taken, after) }), b)
}

// precedes reports whether one fighter acts before another. It asks the game, as a pack may count its ranks either way.
func (c *corner) precedes(first, second int, bodies []*body) bool {
	key := tie{[2]int16{int16(first), int16(second)}, [2]int32{int32(bodies[first].rank), int32(bodies[second].rank)}}
	if before, known := c.ties[key]; known {
		return before
	}
	return recall(c, c.ties, key, func() (bool, error) { return c.ahead(first, second, [2]*body{bodies[first], bodies[second]}) })
}

// do returns how a chore ends, or else the step that it takes.
func (c *corner) do(task *chore, b *body) (*body, *step) {
	if after := task.sure.Load(); after != nil {
		return after, nil
	}
	if task.rolls.Load() == nil {
		if err := c.meet(task, b); err != nil {
			c.fail(err)
			return b, nil
		}
	}
	return task.sure.Load(), task.rolls.Load()
}
