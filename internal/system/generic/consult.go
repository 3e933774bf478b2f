package generic

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/report"
	"alea/internal/steps"
)

// The limits on one roll.
const (
	mostVisits = 1000
	mostTries  = notation.MaxDice
)

var (
	forAmount = dice.Purpose{ID: "amount", Name: i18n.Text{EN: "amount", FR: "quantité"}}
	forTimes  = dice.Purpose{ID: "times", Name: i18n.Text{EN: "times", FR: "fois"}}

	noRow = i18n.Text{
		EN: "%s has no row for a total of %d; add one, or open a range, as in ..6 or 10..",
		FR: "%s n'a pas de ligne pour un total de %d ; ajoutez-en une, ou ouvrez une plage, comme ..6 ou 10..",
	}
	tooManyVisits = i18n.Text{
		EN: "one roll consults at most %d tables; lower times, again or --draw",
		FR: "un jet consulte au plus %d tables ; réduisez times, again ou --draw",
	}
	noTimes = i18n.Text{
		EN: "times needs 1 or more, not %d; bound it, as in max(1, 1d4 - 1)",
		FR: "times attend 1 ou plus, et non %d ; bornez la valeur, comme dans max(1, 1d4 - 1)",
	}
	exhausted = i18n.Text{
		EN: "%s keeps giving rows that must be rolled again; draw fewer, or add rows",
		FR: "%s ne donne plus que des lignes à relancer ; tirez-en moins, ou ajoutez des lignes",
	}
)

// depth is how much of a roll is wanted. Real dice always go to the end, and the odds stop
// as soon as the key that they are for is settled.
type depth int

const (
	toTotal depth = iota
	toFirstWord
	toLastWord
	toEnd
	toEveryName // even those that nothing reads
)

// visit is one table's part in a result.
type visit struct {
	*bound
	frame   *notation.Frame
	row     *entry // nil if it has none
	aside   bool   // a step called for it
	total   dice.Sum
	refused []dice.Sum // totals that had to be rolled again
	reason  dice.Sum   // the when that held
	amount  dice.Sum
	inline  []dice.Sum
	times   dice.Sum
}

// outcome is all that one roll came to.
type outcome struct {
	visits []*visit
	told   []func() []report.Block // in the order that things happened
}

// consultation is a roll in progress.
type consultation struct {
	outcome
	*Input
	roll   dice.Roller
	play   steps.Play
	tested steps.Tested
	depth  depth
	over   bool
}

func (c *consultation) fail(err error) {
	c.over = true
	c.roll.Fail(err)
}

// open starts a table's frame, with the result of any test.
func (c *consultation) open(b *bound, roll dice.Roller) *notation.Frame {
	frame := b.scope.Frame(roll)
	for i, slot := range b.tested {
		frame.Set(slot, c.tested.Values()[i])
	}
	return frame
}

// run rolls the request's table, for as many distinct rows as it draws.
func (c *consultation) run() *outcome {
	var barred func(*entry) bool
	if c.draw > 1 {
		barred = func(e *entry) bool { return rollsAgain(e) || c.gave(e) }
	}
	for range c.draw {
		c.consult(c.first, barred, false)
	}
	return &c.outcome
}

// consult rolls on a table, then its row's dice and steps, then whatever the row leads to.
func (c *consultation) consult(t *table, barred func(*entry) bool, aside bool) {
	if len(c.visits) == mostVisits && !c.over {
		c.fail(tooManyVisits.With(mostVisits))
	}
	if c.over {
		return
	}
	v := &visit{bound: c.tables[t], aside: aside}
	c.find(v, barred)
	c.visits = append(c.visits, v)
	first := len(c.visits) == 1
	c.told = append(c.told, func() []report.Block { return v.tell(first) })
	if c.depth == toTotal || c.depth == toFirstWord && v.row != nil && v.row.word.ID != "" {
		c.over = true
		return
	}
	if v.row != nil {
		c.follow(v)
	}
	c.take(v, v.steps)
}

func (c *consultation) take(v *visit, list steps.List) {
	if c.depth < toEnd || list == nil || c.over {
		return
	}
	run := steps.Run{
		Frame: v.frame, Roll: c.roll, Play: c.play, Typed: c.counters,
		Consult: func(id string) { c.consult(v.shelf.find(id), nil, true) },
		Tell:    func(tell func() []report.Block) { c.told = append(c.told, tell) },
	}
	run.Take(list)
}

func (c *consultation) follow(v *visit) {
	r := &v.results[v.row.origin]
	if c.depth >= toEnd {
		v.inline = r.phrase.Roll(v.frame, &forAmount)
		if r.amount != nil {
			v.amount = v.frame.Total(r.amount, &forAmount)
		}
	}
	c.take(v, r.steps)
	v.times.Value = 1
	if r.times != nil {
		v.times = v.frame.Total(r.times, &forTimes)
		if v.times.Value < 1 {
			c.fail(noTimes.With(v.times.Value))
		}
	}
	for i := 0; v.row.next != nil && i < v.times.Value && !c.over; i++ {
		c.consult(v.row.next, nil, v.aside)
	}
	for range v.row.again {
		c.consult(v.table, rollsAgain, v.aside)
	}
}

// gave reports whether the request's table has already come to such a row.
func (c *consultation) gave(e *entry) bool {
	return slices.ContainsFunc(c.visits, func(v *visit) bool { return v.table == c.first && v.row != nil && v.row.same(e) })
}

// find works out a table's names and its total, and picks the row.
func (c *consultation) find(v *visit, barred func(*entry) bool) {
	v.frame = c.open(v.bound, c.roll)
	switch {
	case c.depth == toTotal:
		v.frame.Roll(v.bound.total)
	case c.depth == toEveryName && len(c.visits) == 0:
		v.frame.RollAll(v.finishing...)
	case c.depth >= toEnd || slices.ContainsFunc(v.results, func(r result) bool { return r.times != nil }):
		v.frame.Roll(v.finishing...)
	default:
		v.frame.Roll(v.deciding...)
	}
	if v.bound.total != nil {
		c.rollTotal(v, barred)
	}
	if v.keepsAt != nil {
		v.frame.Set(*v.keepsAt, v.total.Value)
	}
	if !v.ranged && c.depth > toTotal {
		v.pickListed()
	}
}

// pickListed takes the first row of a list whose when holds, or that has none.
func (v *visit) pickListed() {
	for i, r := range v.rows {
		when := v.results[i].when
		if when == nil {
			v.row, v.reason = r.entry, dice.Sum{}
			return
		}
		v.reason = v.frame.Total(when, &v.why)
		if v.reason.Value != 0 {
			v.row = r.entry
			return
		}
	}
}

// landing is as much of a total as steers the rest of a roll.
type landing struct{ row, total int }

func (c *consultation) rollTotal(v *visit, barred func(*entry) bool) {
	// The odds follow each total only where something reads it.
	read := !v.ranged || v.keepsAt != nil || c.depth == toTotal || c.depth == toEveryName && len(c.visits) == 0
	throw := func(roll dice.Roller) (landing, dice.Sum) {
		total := v.frame.With(roll).Total(v.bound.total, &v.why)
		at := landing{row: -1}
		if v.ranged {
			at.row = v.rowAt(total.Value)
			if at.row < 0 {
				roll.Fail(noRow.With(v.id, total.Value))
			}
		}
		if read {
			at.total = total.Value
		}
		return at, total
	}
	var at landing
	switch {
	case barred != nil:
		var ok bool
		fits := func(at landing) bool { return at.row < 0 || !barred(v.rows[at.row].entry) }
		if at, v.refused, ok = odds.Until(c.roll, mostTries, throw, fits); !ok {
			c.fail(exhausted.With(v.id))
			return
		}
		if last := len(v.refused) - 1; last >= 0 {
			v.total, v.refused = v.refused[last], v.refused[:last]
		}
	case read:
		at, v.total = throw(c.roll)
	default:
		at, v.total = odds.Merge(c.roll, throw)
	}
	if read {
		v.total.Value = at.total
	}
	if at.row >= 0 && v.ranged {
		v.row = v.rows[at.row].entry
	}
}
