package generic

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/yamldoc"
)

// glance is the share of a request's budget that checking one table may take.
// Past it, a total with no row is refused when it is rolled.
const glance = 1000

var (
	overlap = i18n.Text{EN: "%s has two rows for a total of %d; make one end before the other starts", FR: "%s a deux lignes pour un total de %d ; faites finir l'une avant le début de l'autre"}
	gap     = i18n.Text{EN: "%s has a gap: no row holds a total of %d; add one, or widen a range, as in ..6 or 10..", FR: "%s a un trou : aucune ligne ne couvre un total de %d ; ajoutez-en une, ou élargissez une plage, comme ..6 ou 10.."}
	unused  = i18n.Text{EN: "no expression of %s has @%[2]s; write it where it counts, or remove the parameter", FR: "aucune expression de %s ne contient @%[2]s ; écrivez-le là où il compte, ou retirez ce paramètre"}
	twoWays = i18n.Text{EN: "%q is a success in one row and not in another; mark both alike", FR: "« %s » est une réussite sur une ligne et non sur une autre ; marquez les deux de même"}
	loop    = i18n.Text{EN: "these tables lead back to one another in a loop: %s; remove one link", FR: "ces tables se renvoient l'une à l'autre, en boucle : %s ; retirez un maillon"}
)

// bind parses a table's expressions. Parameters that given lacks take their defaults.
func (t *table) bind(given map[string]int) (b *bound, used []string, faults []error) {
	values := maps.Clone(t.params)
	for name := range values {
		if value, ok := given[name]; ok {
			values[name] = value
		}
	}
	parse := func(text string, at yamldoc.Place) *notation.Expr {
		if text == "" {
			return nil
		}
		line, err := notation.ParseTable(text, values)
		if err != nil {
			faults = append(faults, at.Fault(i18n.Cause(err)))
			return nil
		}
		used = append(used, line.Variables...)
		return line.Total
	}
	b = &bound{table: t, total: parse(t.expr, t.Place), amounts: make([]*notation.Expr, len(t.rows))}
	for i, r := range t.rows {
		b.amounts[i] = parse(r.amount, r.Place)
	}
	return b, used, faults
}

// uncovered returns a total that can be rolled and has no row. It is not sure
// if the totals would take long to list.
func (b *bound) uncovered() (total int, found, sure bool) {
	if b.rows == nil {
		return 0, false, true
	}
	totals, err := b.total.Distribution(odds.Floats, odds.NewBudget(glance))
	if i := slices.IndexFunc(totals.Values(), func(total int) bool { return b.rowAt(total) < 0 }); err == nil && i >= 0 {
		return totals.Values()[i], true, true
	}
	return 0, false, err == nil
}

// check finds what is wrong within one table. Gaps are sought only if its rows
// are whole, since a row that could not be read would leave one.
func (l *loader) check(t *table, doc *yamldoc.Node, whole bool) {
	if expr := doc.Get("expr"); expr != nil {
		t.Place = expr.Place
	}
	b, used, faults := t.bind(nil)
	l.faults = append(l.faults, faults...)
	for _, e := range doc.Get("params").All() {
		if name := i18n.Fold(e.Key); !notation.IsName(e.Key) || l.Reserves(name) {
			l.fault(e.Place, reservedName.With(aParameter, e.Key))
		} else if b.total != nil && faults == nil && !slices.Contains(used, name) {
			l.fault(e.Place, unused.With(t.id, e.Key))
		}
	}
	if !l.checkRows(t) || !whole || b.total == nil {
		return
	}
	total, found, sure := b.uncovered()
	// Dice such as d66 skip totals, but a parameter can land on any.
	for i := 1; i < len(t.rows) && (len(t.params) > 0 || !sure); i++ {
		if next := t.rows[i-1].hi + 1; next < t.rows[i].lo {
			total, found = next, true
		}
	}
	if found {
		above, _ := slices.BinarySearchFunc(t.rows, total, func(r row, total int) int { return r.compare(total) })
		l.fault(t.rows[min(above, len(t.rows)-1)].Place, gap.With(t.id, total))
	}
}

// checkRows reports whether no two rows overlap.
func (l *loader) checkRows(t *table) (apart bool) {
	apart = true
	first := map[string]*row{}
	for i := range t.rows {
		r := &t.rows[i]
		if i > 0 && r.lo <= t.rows[i-1].hi {
			apart = false
			l.fault(r.Place, overlap.With(t.id, min(r.hi, t.rows[i-1].hi)))
		}
		if before := first[i18n.Fold(r.word.ID)]; before == nil {
			first[i18n.Fold(r.word.ID)] = r
		} else if before.word.Tone != r.word.Tone {
			l.fault(r.Place, twoWays.With(r.word.ID))
		}
	}
	return apart
}

func (l *loader) checkLoops() {
	done := map[*table]bool{}
	var visit func(t *table, path []string)
	visit = func(t *table, path []string) {
		path = append(path, t.id)
		for _, r := range t.rows {
			if r.next == nil || done[r.next] {
				continue
			}
			if back := slices.Index(path, r.next.id); back >= 0 {
				l.fault(r.Place, loop.With(strings.Join(path[back:], " → ")+" → "+r.next.id))
			} else {
				visit(r.next, path)
			}
		}
		done[t] = true
	}
	for _, t := range l.tables {
		if !done[t] {
			visit(t, nil)
		}
	}
}
