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

// lighter compares two burdens by wild implants, then CON, then the other scores, then cyberlose, then price.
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

// filling is one way to use a seat.
type filling struct {
	burden
	queues []int // one for each implant
}

// usher seats implants so that they cost the least, since a player may move one
// from rank to rank (COC p. 265).
type usher struct {
	rules  *Implants
	queues [][]*piece // pieces of one kind, which are interchangeable
	taken  []byte     // from each queue, so far

	// These are by seat.
	ways  [][]filling
	later []int                // the room in the seats after it
	known []map[string]filling // the best, by what is taken; its burden counts the later seats too
}

// seat returns the pieces that each seat holds, then those that are left over.
func (rules *Implants) seat(seats []seat, all []*piece) (held [][]*piece, rest []*piece) {
	u := usher{rules: rules, later: make([]int, len(seats))}
	for _, p := range all {
		at := slices.IndexFunc(u.queues, func(queue []*piece) bool { return queue[0].kind == p.kind })
		if at < 0 {
			at, u.queues, u.taken = len(u.queues), append(u.queues, nil), append(u.taken, 0)
		}
		u.queues[at] = append(u.queues[at], p)
	}
	for i := range seats {
		ways := u.fillings(&seats[i], nil)
		slices.SortStableFunc(ways, func(a, b filling) int { return len(b.queues) - len(a.queues) })
		u.ways, u.known = append(u.ways, ways), append(u.known, map[string]filling{})
		for earlier := range i {
			u.later[earlier] += seats[i].room()
		}
	}
	held = make([][]*piece, len(seats))
	waiting := len(all)
	for i := range seats {
		for _, queue := range u.best(i, waiting).queues {
			held[i] = append(held[i], u.queues[queue][u.taken[queue]])
			u.taken[queue]++
			waiting--
		}
	}
	return held, u.standing()
}

// fillings lists the ways to use a seat that begin with some pieces.
func (u *usher) fillings(s *seat, queues []int) (all []filling) {
	var held []*piece
	from := 0
	for _, queue := range queues {
		held, from = append(held, u.queues[queue][0]), queue
	}
	for queue := from; queue < len(u.queues) && len(held) < s.room(); queue++ {
		all = append(all, u.fillings(s, append(slices.Clip(queues), queue))...)
	}
	return append(all, filling{u.rules.weigh(s, held), queues})
}

func (u *usher) standing() (rest []*piece) {
	for i, queue := range u.queues {
		rest = append(rest, queue[u.taken[i]:]...)
	}
	return rest
}

// best returns the filling of a seat that leaves the least burden in the end.
func (u *usher) best(at, waiting int) filling {
	if at == len(u.ways) || waiting == 0 {
		return filling{burden: u.rules.weigh(new(seat), u.standing())}
	}
	best, found := u.known[at][string(u.taken)]
	if found {
		return best
	}
	// Room is never left empty while an implant would go without. The fullest ways come first.
	for _, way := range u.ways[at] {
		if found && len(way.queues) < min(len(best.queues), waiting-u.later[at]) {
			break
		}
		if u.take(way) {
			way.burden = way.plus(u.best(at+1, waiting-len(way.queues)).burden)
			if !found || way.lighter(best.burden) {
				best, found = way, true
			}
		}
		u.giveBack(way)
	}
	u.known[at][string(u.taken)] = best
	return best
}

// take reports whether the queues had all the pieces of a filling.
func (u *usher) take(way filling) bool {
	enough := true
	for _, queue := range way.queues {
		u.taken[queue]++
		enough = enough && int(u.taken[queue]) <= len(u.queues[queue])
	}
	return enough
}

func (u *usher) giveBack(way filling) {
	for _, queue := range way.queues {
		u.taken[queue]--
	}
}
