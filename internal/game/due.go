package game

import (
	"cmp"
	"strconv"

	"alea/internal/action"
	"alea/internal/dice"
)

// due returns the rolls that the order still waits for.
func (s *Sequence) due() (all []action.FollowUp) {
	for _, turn := range s.Turns {
		all = append(all, turn.Due...)
	}
	return all
}

// follow makes the rolls that the rules call for, if any. They take their dice from the
// command's seed with a suffix, so that no two sets of them share any.
func (m *move) follow(rolls []action.FollowUp, suffix string) error {
	if rolls == nil {
		return nil
	}
	m.Seed = cmp.Or(m.Seed, dice.RandomSeed())
	return m.Follow(rolls, m.Seed+suffix, m.around, m.collect)
}

// settledOrder makes the rolls that the order waits for, and then returns it.
func (m *move) settledOrder() (*Sequence, error) {
	s, err := wholeOrder(m.Session)
	if err != nil || s.due() == nil {
		return s, err
	}
	if err := m.follow(s.due(), "/order-"+strconv.Itoa(s.Round)); err != nil {
		return nil, err
	}
	return wholeOrder(m.Session)
}
