package odds

import "alea/internal/dice"

// Patient marks the walker as a roller that lets consequences wait.
func (w *Walker) Patient() {}

// Merge resolves part of a rule, of which only the first result steers the
// rest. The walker branches once for each such result, however many ways lead
// to it, and leaves the second empty: it is for telling, and no key may read it.
func Merge[V comparable, T any](roll dice.Roller, part func(dice.Roller) (V, T)) (V, T) {
	w, walking := roll.(*Walker)
	if !walking {
		return part(roll)
	}
	value, _ := Branch(w, func() ([]Weighted[V], float64, error) {
		walked, err := Walk(w.Mode, w.Budget, untold(part))
		return walked.Values, walked.Lost, err
	})
	var none T
	return value, none
}

// untold returns part without its second result, which the walker has no use for.
func untold[V, T any](part func(dice.Roller) (V, T)) func(dice.Roller) V {
	return func(roll dice.Roller) V {
		value, _ := part(roll)
		return value
	}
}

// Memory is Merge for a part that recurs from one walk to the next. Its zero
// value is ready, and serves one mode.
type Memory[K, V comparable] struct{ walked map[K]Walked[V] }

// Merge resolves part, whose chances must depend on nothing but key.
func (m *Memory[K, V]) Merge(key K, roll dice.Roller, part func(dice.Roller) V) V {
	w, walking := roll.(*Walker)
	if !walking {
		return part(roll)
	}
	value, _ := Branch(w, func() (_ []Weighted[V], _ float64, err error) {
		walked, known := m.walked[key]
		if !known {
			before := w.Budget.recurring()
			if walked, err = Walk(w.Mode, w.Budget, part); err != nil {
				return nil, 0, err
			}
			w.Budget.once = before - w.Budget.left
			if m.walked == nil {
				m.walked = map[K]Walked[V]{}
			}
			m.walked[key] = walked
		}
		return walked.Values, walked.Lost, nil
	})
	return value
}

// Recall is a Memory's Merge for a part that also has something to tell, which the walker leaves empty.
func Recall[K, V comparable, T any](m *Memory[K, V], key K, roll dice.Roller, part func(dice.Roller) (V, T)) (V, T) {
	if _, walking := roll.(*Walker); !walking {
		return part(roll)
	}
	var none T
	return m.Merge(key, roll, untold(part)), none
}

// Until is Merge for a part that is rolled again until its first result fits, at most so
// many times. It returns what each try told, which is nothing under the walker.
func Until[V comparable, T any](
	roll dice.Roller, most int, part func(dice.Roller) (V, T), fits func(V) bool,
) (value V, tries []T, ok bool) {
	w, walking := roll.(*Walker)
	if !walking {
		for !ok && len(tries) < most {
			var told T
			value, told = part(roll)
			tries = append(tries, told)
			ok = fits(value)
		}
		return value, tries, ok
	}
	type try struct {
		value V
		fits  bool
	}
	taken, _ := Branch(w, func() ([]Weighted[try], float64, error) {
		walked, err := Walk(w.Mode, w.Budget, untold(part))
		var kept []Weighted[try]
		var sum Chance
		for _, way := range walked.Values {
			if fits(way.Value) {
				kept = append(kept, Weighted[try]{try{way.Value, true}, way.Chance})
				sum = sum.Plus(way.Chance)
			}
		}
		if kept == nil {
			return []Weighted[try]{{Chance: w.Mode.Ratio(1, 1)}}, 0, err
		}
		for i := range kept {
			kept[i].Chance = kept[i].Chance.Given(sum)
		}
		return kept, walked.Lost / sum.Float(), err
	})
	return taken.value, nil, taken.fits
}

// DistOf returns the numbers that a walk in Floats gave.
func DistOf(walked Walked[int]) Dist { return Floats.distOf(walked.Values).Losing(walked.Lost) }

// Alike is Merge for a part whose whole result is read, where those with the same key all
// come to the same. The walker goes on with the first that it met for each key.
func Alike[K comparable, T any](roll dice.Roller, part func(dice.Roller) (K, T)) T {
	w, walking := roll.(*Walker)
	if !walking {
		_, value := part(roll)
		return value
	}
	value, _ := Branch(w, func() (all []Weighted[T], _ float64, _ error) {
		first := map[K]T{}
		walked, err := Walk(w.Mode, w.Budget, func(roll dice.Roller) K {
			key, value := part(roll)
			if _, met := first[key]; !met {
				first[key] = value
			}
			return key
		})
		for _, way := range walked.Values {
			all = append(all, Weighted[T]{first[way.Value], way.Chance})
		}
		return all, walked.Lost, err
	})
	return value
}
