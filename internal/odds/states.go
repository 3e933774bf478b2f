package odds

import (
	"encoding/binary"
	"slices"
)

// States adds up chances by a list of numbers, in the order that the lists first appear.
type States struct {
	All []Weighted[[]int]

	budget *Budget
	index  map[string]int
	key    []byte
}

// NewStates returns an empty set of states, which charges its work to budget.
func NewStates(budget *Budget) *States { return &States{budget: budget, index: map[string]int{}} }

// Pack appends numbers to a key.
func Pack(key []byte, numbers ...int) []byte {
	for _, n := range numbers {
		key = binary.AppendVarint(key, int64(n))
	}
	return key
}

// What a state costs: in nanoseconds for each of its numbers and to store it, and in bytes.
const (
	perNumber  = 6
	perState   = 500
	stateBytes = 200
)

// Add counts one more way to a state, which it copies.
func (s *States) Add(state []int, c Chance) error {
	s.key = Pack(s.key[:0], state...)
	work := c.Cost() + float64(len(state)*perNumber)
	if i, seen := s.index[string(s.key)]; seen {
		s.All[i].Chance = s.All[i].Chance.Plus(c)
		return s.budget.Spend(work)
	}
	s.index[string(s.key)] = len(s.All)
	s.All = append(s.All, Weighted[[]int]{slices.Clone(state), c})
	// The states that these come from are still held too.
	if err := s.budget.Afford(0, float64(2*len(s.All)*(stateBytes+10*len(state)))); err != nil {
		return err
	}
	return s.budget.Spend(work + perState)
}

// Shares returns, for up to most rolls of d that are known to be at least value, the
// distribution of how many are that value.
func (d Dist) Shares(value, most int, budget *Budget) (func(rolls int) Dist, error) {
	mode := d.Mode()
	if value == d.highest() {
		return mode.Point, nil
	}
	one := d.Where(func(v int) bool { return v >= value }).Value.Map(func(v int) int {
		if v == value {
			return 1
		}
		return 0
	})
	if value == d.lowest() {
		all := one.Repeat(most)
		return func(int) Dist { return all }, nil
	}
	cells := float64(most) * float64(most) / 2
	work := float64(len(d.values))*perNumber + float64(most)*perState + cells*one.Chance(0).Cost()/10
	if err := budget.Afford(0, cells*stateBytes/4); err != nil {
		return nil, err
	}
	if err := budget.Spend(work); err != nil {
		return nil, err
	}
	all := []Dist{mode.Point(0)}
	return func(rolls int) Dist {
		for len(all) <= rolls {
			all = append(all, Add(all[len(all)-1], one))
		}
		return all[rolls]
	}, nil
}
