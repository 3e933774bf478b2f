package generic

import (
	"math"
	"slices"

	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/yamldoc"
)

// The shares of a request's budget that listing totals may take.
const (
	glance = 1000 // for one table
	survey = 10   // for them all
)

// listing is the totals that some dice can roll, if they could be listed.
type listing struct {
	totals []int
	sure   bool
	work   float64 // that listing them took
	cut    bool    // an endless explosion was not followed to its end
	whole  span    // no total within it is left out; an endless explosion goes on past it
}

// list returns the totals that a table can roll. It gives up if that would take more than a
// glance, or than the table's share among so many. A total with no row is then refused when it is rolled.
func (b *bound) list(among int) *listing {
	budget := odds.NewBudget(max(glance, among*survey))
	before := budget.Left()
	all, err := b.outcomes(budget)
	if err != nil || len(all.Values()) == 0 {
		return &listing{work: before - max(0, budget.Left())}
	}
	totals := all.Values()
	isCut := func(end int) bool {
		const faint = 1e-6
		return all.Lost() > 0 && all.Chance(end).Float() < faint
	}
	whole := span{math.MinInt, math.MaxInt}
	if isCut(0) {
		whole.lo = totals[0]
	}
	if last := len(totals) - 1; isCut(last) {
		whole.hi = totals[last]
	}
	return &listing{totals: totals, sure: true, cut: all.Lost() > 0, work: before - budget.Left(), whole: whole}
}

// outcomes returns the distribution of the total, or for a list that of the row's number.
// It is empty where a test or a character decides.
func (b *bound) outcomes(budget *odds.Budget) (odds.Dist, error) {
	if b.test != nil || slices.ContainsFunc(b.deciding, b.scope.IsUnknown) || b.ranged && b.total == nil {
		return odds.Dist{}, nil
	}
	if b.ranged && b.names == nil {
		return b.total.Distribution(odds.Floats, budget)
	}
	in := &Input{first: b.table, tables: map[*table]*bound{b.table: b}}
	walked, err := odds.Walk(odds.Floats, budget, func(roll dice.Roller) int {
		c, v := consultation{Input: in, roll: roll, depth: toFirstWord}, visit{bound: b}
		if b.ranged {
			frame := c.open(b, roll)
			frame.Roll(b.total)
			return frame.Total(b.total, nil).Value
		}
		c.find(&v, nil)
		return v.row.origin
	})
	if err != nil {
		return odds.Dist{}, err
	}
	return odds.DistOf(walked), nil
}

// first returns the lowest total that lies in s.
func (l *listing) first(s span) (total int, found bool) {
	i, _ := slices.BinarySearch(l.totals, s.lo)
	if i == len(l.totals) || l.totals[i] > s.hi {
		return 0, false
	}
	return l.totals[i], true
}

func (l *listing) meets(s span) bool {
	_, found := l.first(s)
	return found
}

// rulesOut reports whether the dice are known never to land in s.
func (l *listing) rulesOut(s span) bool {
	return l.sure && s.lo >= l.whole.lo && s.hi <= l.whole.hi && !l.meets(s)
}

// diceOf is the same for tables that roll alike, as most of a large pack's do.
func diceOf(doc *yamldoc.Node) string {
	parts := []*yamldoc.Node{doc.Get("expr"), doc.Get("params"), doc.Get("let"), doc.Get("test")}
	parts = slices.DeleteFunc(parts, func(n *yamldoc.Node) bool { return n == nil })
	return (&yamldoc.Node{Kind: yamldoc.List, Items: parts}).Inline()
}

// listing returns what a table rolls with its defaults. Its ranges need not have been read.
func (l *loader) listing(b *bound) *listing {
	if !b.ranged {
		// Only the rows of a list that nothing varies are judged, and only by Lint.
		if b.varies || !l.tables.linting || !b.sound || b.rows[len(b.rows)-1].Get("when") != nil {
			return new(listing)
		}
		return b.list(len(l.tables.all) + len(l.rolls.all))
	}
	dice := diceOf(b.doc)
	if l.listed[dice] == nil {
		l.listed[dice] = b.list(len(l.listed))
	}
	return l.listed[dice]
}
