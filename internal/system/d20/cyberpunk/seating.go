package cyberpunk

import (
	"cmp"
	"slices"

	"alea/internal/system/d20/character"
)

// seat is a rank that brings implants.
type seat struct {
	Allowance
	path character.PathID // empty for wild implants
	rank int
}

func (s *seat) room() int { return max(s.Count, 1) }

// burden is what some implants cost. Alpha grade divides two of its figures, so
// those are counted in parts and rounded only at the end (COC pp. 269-270).
type burden struct {
	wild   int                  // implants that no rank brings
	strain int                  // the value that no rank covers, in parts
	scores [technologyCount]int // in parts of a point
	light  int                  // ranks that bring only alpha implants
	price  int
}

func (b burden) plus(more burden) burden {
	b.wild, b.strain, b.light, b.price = b.wild+more.wild, b.strain+more.strain, b.light+more.light, b.price+more.price
	for tech, parts := range more.scores {
		b.scores[tech] += parts
	}
	return b
}

// lighter puts first what a player minds most.
func (b burden) lighter(than burden) bool {
	scores := func(b burden) int { return b.scores[Cybernetic] + b.scores[Biological] }
	return cmp.Or(b.wild-than.wild, b.strain-than.strain, scores(b)-scores(than), than.light-b.light, b.price-than.price) < 0
}

// weigh returns the burden of the implants of one seat (COC pp. 264-266, 269-270, 277-278).
func (rules *Implants) weigh(s *seat, held []*piece) (b burden) {
	left, alphas := s.Value, 0
	// The allowance goes first to ordinary implants, whose excess takes more CON.
	for _, alpha := range []bool{false, true} {
		rates, parts := rules.Plain, rules.Divides
		if alpha {
			rates, parts = rules.Alpha, 1
		}
		for _, p := range held {
			if p.alpha != alpha {
				continue
			}
			covered := min(p.value, left)
			left -= covered
			b.strain += (p.value - covered) * parts
			b.price += covered*rates.Within + (p.value-covered)*rates.Beyond
			if paid := s.Free || p.housed || s.Shared && b.scores[p.tech] > 0; !paid {
				b.scores[p.tech] += parts
			}
			if alpha {
				alphas++
			}
		}
	}
	switch {
	case s.path == "":
		b.wild = len(held)
	case alphas > 0 && alphas == len(held) && (s.path == chromePath || s.path == implantsPath):
		b.light = 1
	}
	return b
}

// seating says which rank brings each implant.
type seating struct {
	burden
	held [][]*piece // by seat, and last those that are left over
}

// usher seats implants so that they cost the least, since a player may move one
// from rank to rank (COC p. 265).
type usher struct {
	rules  *Implants
	seats  []seat
	queues [][]*piece // pieces of one kind, which are interchangeable
	known  map[string]seating
}

func (rules *Implants) seat(seats []seat, all []*piece) seating {
	u := usher{rules: rules, seats: seats, known: map[string]seating{}}
	for _, p := range all {
		at := slices.IndexFunc(u.queues, func(queue []*piece) bool { return queue[0].kind == p.kind })
		if at < 0 {
			at, u.queues = len(u.queues), append(u.queues, nil)
		}
		u.queues[at] = append(u.queues[at], p)
	}
	return u.from(0, make([]rune, len(u.queues)))
}

// from returns the best use of the seats from one on, once so many of each queue are seated.
func (u *usher) from(first int, taken []rune) seating {
	if first == len(u.seats) {
		var rest []*piece
		for i, queue := range u.queues {
			rest = append(rest, queue[taken[i]:]...)
		}
		return seating{u.rules.weigh(new(seat), rest), [][]*piece{rest}}
	}
	key := string(rune(first)) + string(taken)
	best, known := u.known[key]
	if !known {
		best = u.fill(first, nil, 0, taken)
		u.known[key] = best
	}
	return best
}

// fill tries a seat as it is, then with one more piece from each queue from the given one on.
func (u *usher) fill(at int, held []*piece, queue int, taken []rune) seating {
	rest := u.from(at+1, taken)
	best := seating{u.rules.weigh(&u.seats[at], held).plus(rest.burden), append([][]*piece{held}, rest.held...)}
	for i := queue; i < len(u.queues) && len(held) < u.seats[at].room(); i++ {
		if int(taken[i]) == len(u.queues[i]) {
			continue
		}
		more := append(slices.Clip(held), u.queues[i][taken[i]])
		taken[i]++
		if fuller := u.fill(at, more, i, taken); !best.lighter(fuller.burden) {
			best = fuller
		}
		taken[i]--
	}
	return best
}
