package generic

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"alea/internal/i18n"
)

// mostLinks is how many tables one may lead through, in a row.
const mostLinks = 100

var (
	twoWays = i18n.Text{
		EN: "%q is a success in one row and not in another; mark both alike",
		FR: "« %s » est une réussite sur une ligne et non sur une autre ; marquez les deux de même",
	}
	tooLong = i18n.Text{
		EN: "a chain of more than %d tables passes here; shorten it",
		FR: "une chaîne de plus de %d tables passe ici ; raccourcissez-la",
	}
	twoKinds = i18n.Text{
		EN: "--%s takes another kind of value in %s, and one flag serves both; rename one",
		FR: "--%s prend un autre type de valeur dans %s, or une même option sert aux deux ; renommez l'un des deux",
	}
	loop = i18n.Text{
		EN: "these tables lead back to one another in a loop: %s; remove one link",
		FR: "ces tables se renvoient l'une à l'autre, en boucle : %s ; retirez un maillon",
	}
)

// checkKinds refuses one flag for parameters that take different things.
func (l *loader) checkKinds(all []*table) {
	check := func(tables []*table) {
		first := map[string]*table{}
		for _, t := range tables {
			for _, p := range t.params {
				if other := cmp.Or(first[p.name], t); other.param(p.name).kind != p.kind {
					l.fault(t.doc.Get("params", p.name).Place, twoKinds.With(p.name, other.id))
				} else {
					first[p.name] = other
				}
			}
		}
	}
	check(l.tables.all)
	for _, t := range all[len(l.tables.all):] {
		if t.params != nil && t.links != nil && l.faults == nil {
			check(t.chain())
		}
	}
}

// checkWords refuses a word whose rows disagree on success, where the odds of
// one key would count them together.
func (l *loader) checkWords(tables []*table) {
	told := map[*row]bool{}
	for _, last := range []bool{false, true} {
		disputed, above := disputes(tables, last)
		for _, givers := range disputed {
			// Each row climbs to the tables that lead to it, until it meets another.
			first := map[*table]*row{}
			var climb func(t *table, r *row)
			climb = func(t *table, r *row) {
				if met := first[t]; met == nil {
					first[t] = r
					for _, parent := range above[t] {
						climb(parent, r)
					}
				} else if met.word.Success() != r.word.Success() && !told[r] && !told[met] {
					told[r] = true
					l.fault(r.Place, twoWays.With(r.word.ID))
				}
			}
			for _, g := range givers {
				climb(g.table, g.row)
			}
		}
	}
}

// giver is a row that gives a word.
type giver struct {
	table *table
	row   *row
}

// disputes returns the rows of each word that is a success in only some of them,
// and the tables that leave their first word, or their last, to each table.
func disputes(tables []*table, last bool) (disputed [][]giver, above map[*table][]*table) {
	above = map[*table][]*table{}
	givers := map[string][]giver{}
	for _, t := range tables {
		for i := range t.rows {
			if r := &t.rows[i]; r.passes(last) {
				above[r.next] = append(above[r.next], t)
			} else if id := i18n.Fold(r.word.ID); !r.flawed && !r.heading {
				givers[id] = append(givers[id], giver{t, r})
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(givers)) {
		all := givers[id]
		disagrees := func(g giver) bool { return g.row.word.Success() != all[0].row.word.Success() }
		if slices.ContainsFunc(all, disagrees) {
			disputed = append(disputed, all)
		}
	}
	return disputed, above
}

// checkChains refuses each loop of tables, or the first chain that is too long.
func (l *loader) checkChains() {
	lengths := map[*table]int{} // of the longest chain from each table that is done
	var visit func(t *table, path []string) bool
	visit = func(t *table, path []string) bool {
		path = append(path, t.id)
		length := 1
		for _, r := range t.links {
			switch back := slices.Index(path, r.to.id); {
			case back >= 0:
				l.fault(r.Place, loop.With(strings.Join(path[back:], " → ")+" → "+r.to.id))
			case len(path)+max(1, lengths[r.to]) > mostLinks:
				l.fault(r.Place, tooLong.With(mostLinks))
				return false
			case lengths[r.to] == 0 && !visit(r.to, path):
				return false
			}
			length = max(length, 1+lengths[r.to])
		}
		lengths[t] = length
		return true
	}
	for _, t := range l.tables.all {
		if lengths[t] == 0 && !visit(t, nil) {
			return
		}
	}
}
