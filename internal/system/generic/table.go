package generic

import (
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/yamldoc"
)

// table is one of a pack's tables or rolls. A roll may have no rows.
type table struct {
	yamldoc.Place
	id      string
	title   i18n.Text
	aliases []string
	expr    string
	params  map[string]int // their defaults
	rows    []row          // ascending
	why     dice.Purpose
}

type row struct {
	yamldoc.Place
	span
	word   action.Word // no ID if it leaves the word to its table
	amount string      // dice, or nothing
	next   *table
	flawed bool // it could not be read whole
}

// passes reports whether a row leaves the first word, or the last, to its table.
func (r *row) passes(last bool) bool { return r.next != nil && (last || r.word.ID == "") }

// endings returns the rows that can give t's first word, or its last.
func (t *table) endings(last bool) (rows []*row) {
	seen := map[*table]bool{}
	var list func(t *table)
	list = func(t *table) {
		seen[t] = true
		for i := range t.rows {
			if r := &t.rows[i]; !r.passes(last) {
				rows = append(rows, r)
			} else if !seen[r.next] {
				list(r.next)
			}
		}
	}
	list(t)
	return rows
}

// highest returns the ending that the highest rows lead to.
func (t *table) highest(last bool) *row {
	r := &t.rows[len(t.rows)-1]
	if r.passes(last) {
		return r.next.highest(last)
	}
	return r
}

// chain returns t, then each table that it can lead to, once.
func (t *table) chain() []*table {
	all := []*table{t}
	for i := 0; i < len(all); i++ {
		for _, r := range all[i].rows {
			if r.next != nil && !slices.Contains(all, r.next) {
				all = append(all, r.next)
			}
		}
	}
	return all
}

// rowAt returns the index of a total's row, or -1.
func (t *table) rowAt(total int) int {
	i, found := slices.BinarySearchFunc(t.rows, total, func(r row, total int) int { return r.compare(total) })
	if !found {
		return -1
	}
	return i
}

// bound is a table whose parameters have their values.
type bound struct {
	*table
	total   *notation.Expr
	amounts []*notation.Expr // for each row; nil where it rolls none
	varies  bool             // its total has a parameter
}

// step is one table's part in a result.
type step struct {
	table         *table
	row           *row // nil if it has none
	total, amount dice.Sum
}

var (
	forAmount = dice.Purpose{ID: "amount", Name: i18n.Text{EN: "amount", FR: "quantité"}}
	noRow     = i18n.Text{
		EN: "%s has no row for a total of %d; add one, or open a range, as in ..6 or 10..",
		FR: "%s n'a pas de ligne pour un total de %d ; ajoutez-en une, ou ouvrez une plage, comme ..6 ou 10..",
	}
)

// consult rolls on a table, then its row's dice, then any table that the row
// leads to.
func consult(t *table, tables map[*table]*bound, roll dice.Roller) (steps []step) {
	for t != nil {
		b, s, at := tables[t], step{table: t}, 0
		find := func(roll dice.Roller) (int, dice.Sum) {
			total := roll.Total(b.total, &t.why)
			at := t.rowAt(total.Value)
			if at < 0 && t.rows != nil {
				roll.Fail(noRow.With(t.id, total.Value))
			}
			return at, total
		}
		// Only the first total is a key.
		if steps == nil {
			at, s.total = find(roll)
		} else {
			at, s.total = odds.Merge(roll, find)
		}
		if at < 0 {
			return append(steps, s)
		}
		if s.row = &t.rows[at]; b.amounts[at] != nil {
			s.amount = roll.Total(b.amounts[at], &forAmount)
		}
		steps, t = append(steps, s), s.row.next
	}
	return steps
}
