package odds

// tally adds up chances by value, in the order that values first appear, so
// that floats round the same way on every run.
type tally[V comparable] struct {
	index    map[V]int // nil while the values are rising numbers, and so all new
	entries  []Weighted[V]
	carries  []float64
	expected int // how many values to make room for
}

func (t *tally[V]) add(value V, c Chance) {
	i, seen := t.find(value)
	switch {
	case !seen:
		if t.entries == nil {
			t.entries, t.carries = make([]Weighted[V], 0, t.expected), make([]float64, 0, t.expected)
		}
		if t.index != nil {
			t.index[value] = len(t.entries)
		}
		t.entries = append(t.entries, Weighted[V]{value, c})
		t.carries = append(t.carries, 0)
	case c.den != nil:
		t.entries[i].Chance = t.entries[i].Chance.Plus(c)
	default:
		// Kahan's sum: a walk adds millions of equal small terms.
		sum, term := t.entries[i].Chance.p, c.p-t.carries[i]
		t.entries[i].Chance.p = sum + term
		t.carries[i] = (sum + term - sum) - term
	}
}

func (t *tally[V]) find(value V) (int, bool) {
	if t.index == nil {
		if len(t.entries) == 0 || rises(t.entries[len(t.entries)-1].Value, value) {
			return 0, false
		}
		t.index = make(map[V]int, len(t.entries))
		for i, entry := range t.entries {
			t.index[entry.Value] = i
		}
	}
	i, seen := t.index[value]
	return i, seen
}

// rises reports whether a and b are numbers, of which b is the greater.
func rises[V comparable](a, b V) bool {
	low, isNumber := any(a).(int)
	high, _ := any(b).(int)
	return isNumber && low < high
}
