package notation

import (
	"cmp"
	"math"
	"slices"

	"alea/internal/i18n"
	"alea/internal/odds"
)

var countedChains = i18n.Text{
	EN: "the odds cannot follow each die of this exploding pool; " +
		"write !! to take each chain as one die, or estimate them with -n 1000000 --summary",
	FR: "le calcul ne peut pas suivre chaque dé de cette main sans limite ; " +
		"écrivez !! pour prendre chaque chaîne pour un seul dé, ou estimez les chances avec -n 1000000 --summary",
}

func descending(a, b int) int { return cmp.Compare(b, a) }

// poolOutcomes gives the answers of a pool's readers together, or else each sorted hand.
func (s *solver) poolOutcomes(st *stage) (outcomes, error) {
	pool := &s.scope.slots[st.slot]
	var out outcomes
	var asked []question
	if !slices.Contains(st.ends, st.slot) {
		out.slots, asked = []int{st.slot}, []question{{measure: summed}}
	}
	counts := false
	for _, reading := range st.asked {
		counts = counts || reading.reader.measure == counted
		if !st.whole {
			// A fault is met again where the reading is made, if it ever is.
			n, _ := s.evaluate(reading.args[0])
			q, _ := reading.reader.ask(n)
			out.slots = append(out.slots, reading.reader.slot)
			asked = append(asked, q)
		}
	}
	if st.whole {
		out.slots = append(out.slots, pool.hand)
	}
	c := &calculator{mode: s.mode, budget: s.budget}
	terms, lost := c.closings(s.Bind(pool.term()))
	all := odds.NewStates(s.budget)
	for _, term := range terms {
		q := poolQuery{solver: s, term: term.Value, asked: asked, whole: st.whole, counts: counts}
		ways, cut, err := q.ways()
		if err != nil {
			return out, err
		}
		for _, way := range ways {
			if err := all.Add(way.Value, term.Chance.Times(way.Chance)); err != nil {
				return out, err
			}
		}
		lost += term.Chance.Approx() * cut
	}
	out.ways, out.lost = all.All, lost
	return out, c.err
}

// poolQuery is some questions to a dice term of a known count, or to a group.
type poolQuery struct {
	*solver
	term          *Expr
	asked         []question
	whole, counts bool
}

func (q *poolQuery) ways() ([]odds.Weighted[[]int], float64, error) {
	e := q.term
	n, each, rest := len(e.args), []modifier(nil), e.mods
	if e.kind == diceTerm {
		n = e.args[0].value
		each, rest = perDie(e.mods)
	}
	kept, after, err := selection(n, rest)
	if err != nil {
		return nil, 0, err
	}
	splits := q.counts && splitsChains(e.mods)
	switch {
	case e.kind == diceTerm && len(after) == 0 && !q.whole:
		return q.byFaces(n, kept, each, splits)
	case splits:
		return nil, 0, odds.CostError{Message: countedChains.With()}
	}
	return q.byHands(n)
}

// byHands lists every sorted hand.
func (q *poolQuery) byHands(n int) (ways []odds.Weighted[[]int], lost float64, err error) {
	// The estimate of the term's total refuses fractions of an endless explosion.
	if _, _, err := q.term.Estimate(q.mode, q.budget); err != nil {
		return nil, 0, err
	}
	if err := q.budget.Spend(handsWork(q.term, n, q.mode)); err != nil {
		return nil, 0, err
	}
	c := &calculator{mode: q.mode, budget: q.budget}
	all := c.hands(q.term)
	for values, chance := range all.Hands {
		dice := make(pile, len(values))
		for i, value := range values {
			dice[i] = heap{value: value, dice: 1}
		}
		dice = dice.sorted()
		answers := make([]int, len(q.asked), len(q.asked)+1)
		for i := range q.asked {
			answers[i] = q.asked[i].answer(dice)
		}
		if q.whole {
			answers = append(answers, q.hold(dice))
		}
		ways = append(ways, odds.Weighted[[]int]{Value: answers, Chance: chance})
	}
	return ways, all.Lost(), c.err
}

// class is the values of one die that the questions do not tell apart.
type class struct {
	value int
	hits  []int // by question
}

// classes returns the distribution of one die over its classes, which are numbered from
// the highest. ranked says that their order matters.
func (q *poolQuery) classes(each []modifier, splits, ranked bool) (odds.Dist, []class, error) {
	one := &Expr{kind: diceTerm, args: []*Expr{Number(1)}, die: q.term.die, mods: each}
	s, work, err := q.scoring(one, splits)
	if err != nil {
		return odds.Dist{}, nil, err
	}
	if err := q.budget.Spend(work); err != nil {
		return odds.Dist{}, nil, err
	}
	plain := q.mode.Uniform(one.die.all()).Map(s.hold)
	die := s.alteration(plain, each)(plain)
	valued := slices.ContainsFunc(q.asked, func(a question) bool { return a.measure != counted })
	var all []class
	number := map[int]int{}
	for _, held := range slices.Backward(die.Values()) {
		c := s.class(held, q.asked)
		if !valued {
			c.value = 0
		}
		same := func(other class) bool { return other.value == c.value && slices.Equal(other.hits, c.hits) }
		from := 0
		if ranked || valued {
			from = max(0, len(all)-1)
		}
		if i := slices.IndexFunc(all[from:], same); i >= 0 {
			number[held] = from + i
		} else {
			number[held] = len(all)
			all = append(all, c)
		}
	}
	return die.Map(func(held int) int { return number[held] }), all, nil
}

// scoring returns how one die is held, and the work of its distribution.
func (q *poolQuery) scoring(one *Expr, splits bool) (s scoring, work float64, err error) {
	work, size, err := one.Estimate(q.mode, q.budget)
	work += float64(size) * perFar
	if !splits || err != nil {
		return s, work, err
	}
	m := &one.mods[explosionIn(one.mods)]
	depth := one.die.depth(m)
	share, _, _ := one.die.matching(m.trigger)
	sides, values := float64(one.die.sides), float64(size)
	s.base, s.scale = 2*int(depth)+2, 1
	for _, a := range q.asked {
		if a.measure != counted {
			continue
		}
		reach := max(float64(one.die.bounds().hi), -float64(one.die.bounds().lo), maxFace)
		if overflows := reach*float64(s.scale)*float64(s.base) > 1<<62; overflows {
			return s, math.Inf(1), nil
		}
		s.tallied = append(s.tallied, a.faces)
		s.scale *= s.base
		values *= depth/2 + 1
	}
	// A chain is no more than how often each trigger came up, and its last face.
	values = min(values, hands(share*sides+1, int(depth))*sides)
	return s, max(work, values*values*perNear), nil
}

// byFaces deals the dice out to each class in turn, from the highest. A state is how
// many are dealt, then each answer so far.
func (q *poolQuery) byFaces(n int, kept odds.Ranks, each []modifier, splits bool) ([]odds.Weighted[[]int], float64, error) {
	die, classes, err := q.classes(each, splits, kept.To-kept.From < n)
	if err != nil {
		return nil, 0, err
	}
	now := []odds.Weighted[[]int]{{Value: make([]int, 1+len(q.asked)), Chance: q.mode.Ratio(1, 1)}}
	state := make([]int, 1+len(q.asked))
	for number, c := range classes {
		shares, err := die.Shares(number, n, q.budget)
		if err != nil {
			return nil, 0, err
		}
		next, pace := odds.NewStates(q.budget), q.budget.Pace()
		for i, before := range now {
			dealt := before.Value[0]
			share := shares(n - dealt)
			for j, dice := range share.Values() {
				from, to := max(dealt, kept.From), min(dealt+dice, kept.To)
				l := lot{value: c.value, dice: max(0, to-from), above: from - kept.From, of: kept.To - kept.From}
				state[0] = dealt + dice
				for k := range q.asked {
					state[1+k] = q.asked[k].take(before.Value[1+k], l, c.hits[k])
				}
				if err := next.Add(state, before.Chance.Times(share.Chance(j))); err != nil {
					return nil, 0, err
				}
			}
			if err := pace.Step(len(now) - i - 1); err != nil {
				return nil, 0, err
			}
		}
		now = next.All
	}
	for i := range now {
		now[i].Value = now[i].Value[1:]
	}
	return now, float64(n) * die.Lost(), nil
}
