package generic

import (
	"maps"
	"math"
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
	b.varies = len(used) > 0
	for i, r := range t.rows {
		b.amounts[i] = parse(r.amount, r.Place)
	}
	return b, used, faults
}

// totals lists what can be rolled, unless that would take long.
func (b *bound) totals() (totals []int, sure bool) {
	all, err := b.total.Distribution(odds.Floats, odds.NewBudget(glance))
	if err != nil {
		return nil, false
	}
	return all.Values(), true
}

// check finds what is wrong within one table. What is missing is sought only if
// the table was read whole, since a part that could not be may have held it.
func (l *loader) check(t *table, doc *yamldoc.Node, whole bool) {
	if expr := doc.Get("expr"); expr != nil {
		t.Place = expr.Place
	}
	b, used, faults := t.bind(nil)
	l.faults = append(l.faults, faults...)
	read := whole && b.total != nil && faults == nil && !slices.ContainsFunc(t.rows, func(r row) bool { return r.flawed })
	for _, e := range doc.Get("params").All() {
		if name := i18n.Fold(e.Key); !notation.IsName(e.Key) || l.Reserves(name) {
			l.fault(e.Place, reservedName.With(aParameter, e.Key))
		} else if read && !slices.Contains(used, name) {
			l.fault(l.blame(t, e.Place), unused.With(t.id, e.Key))
		}
	}
	for i, highest := 1, 0; i < len(t.rows); i++ {
		r, below := t.rows[i], t.rows[highest]
		if r.lo <= below.hi {
			l.fault(r.Place, overlap.With(t.id, min(r.hi, below.hi)))
		}
		if r.hi > below.hi {
			highest = i
		}
	}
	if whole && b.total != nil && t.rows != nil {
		l.checkGaps(b)
	}
}

// blame places a fault at the pack's own expr, if the part at odds with it is inherited.
func (l *loader) blame(t *table, part yamldoc.Place) yamldoc.Place {
	if t.File == l.Source.Path && part.File != t.File {
		return t.Place
	}
	return part
}

// checkGaps reports each gap at the row above it, or else at the last.
func (l *loader) checkGaps(b *bound) {
	totals, sure := b.totals()
	seek := func(hole span, r row) {
		if i, _ := slices.BinarySearch(totals, hole.lo); i < len(totals) && totals[i] <= hole.hi {
			l.fault(l.blame(b.table, r.Place), gap.With(b.id, totals[i]))
		} else if (b.varies || !sure) && hole.lo > math.MinInt && hole.hi < math.MaxInt {
			// Dice such as d66 skip totals, but a parameter can land on any.
			l.fault(l.blame(b.table, r.Place), gap.With(b.id, hole.lo))
		}
	}
	next := math.MinInt
	for _, r := range b.rows {
		if next < r.lo {
			seek(span{next, r.lo - 1}, r)
		}
		if r.hi == math.MaxInt {
			return
		}
		next = max(next, r.hi+1)
	}
	seek(span{next, math.MaxInt}, b.rows[len(b.rows)-1])
}

// checkWords refuses a word whose rows disagree on success, where the odds of
// one key would count them together.
func (l *loader) checkWords(tables []*table) {
	told := map[*row]bool{}
	for _, t := range tables {
		for _, last := range []bool{false, true} {
			first := map[string]*row{}
			for _, r := range t.endings(last) {
				id := i18n.Fold(r.word.ID)
				if first[id] == nil && !r.flawed {
					first[id] = r
				} else if !r.flawed && first[id].word.Tone != r.word.Tone && !told[r] && !told[first[id]] {
					told[r] = true
					l.fault(r.Place, twoWays.With(r.word.ID))
				}
			}
		}
	}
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
