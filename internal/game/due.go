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

// settledOrder is wholeOrder once those rolls are made.
func (m *move) settledOrder() (*Sequence, error) {
	s, err := wholeOrder(m.Session)
	if err != nil || s.due() == nil {
		return s, err
	}
	m.Seed = cmp.Or(m.Seed, dice.RandomSeed())
	if err := m.Follow(s.due(), m.Seed+"/order-"+strconv.Itoa(s.Round), m.around, m.collect); err != nil {
		return nil, err
	}
	return wholeOrder(m.Session)
}
