package generic

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/steps"
	"alea/internal/yamldoc"
)

// table is one of a pack's tables or rolls. A roll may have no rows.
type table struct {
	yamldoc.Place
	id       string
	title    i18n.Text
	aliases  []string
	examples []string
	why      dice.Purpose
	shelf    *shelf // of the pack's tables

	doc           *yamldoc.Node
	expr          string
	params        []param
	require       []steps.Requirement
	test          *steps.Test
	forced        bool
	difficulty    int // of that test, if nothing changes it
	mentionsTotal bool
	sound         bool // every key of it could be read

	written []*entry
	ranged  bool
	rows    []row // ascending if they are ranged, and otherwise as written
	links   []link

	// What it needs of characters, once its expressions have been read.
	reads, acts [steps.People]bool
}

// entry is a row as it is written. One with a list of totals makes several rows.
type entry struct {
	*yamldoc.Node
	origin int
	word   report.Word // no ID if it leaves the word to what it leads to
	next   *table
	again  int
	flawed bool // it could not be read whole
	// heading says that it has a name for the text, and gives no word.
	heading bool
}

type row struct {
	yamldoc.Place
	span
	*entry
}

// link is a row or a step that leads to a table.
type link struct {
	yamldoc.Place
	to *table
}

// shelf is a pack's tables, or its rolls.
type shelf struct {
	all     []*table          // as written
	named   map[string]*table // by each of their names
	names   map[string]pack.Name
	words   func() (steps.Vocabulary, error)
	rule    func(key string) *yamldoc.Node
	builtIn func(yamldoc.Place) bool
	linting bool
}

func (s *shelf) find(name string) *table { return s.named[i18n.Fold(name)] }

func (s *shelf) idOf(name string) (string, error) {
	if t := s.find(name); t != nil {
		return t.id, nil
	}
	if s.all == nil {
		return "", unknownOne.With(name, addTable)
	}
	return "", unknownOne.With(name, s.hint(name))
}

// hint says which table name was meant as.
func (s *shelf) hint(name string) i18n.Phrase {
	ids := make([]string, len(s.all))
	for i, t := range s.all {
		ids[i] = t.id
	}
	return i18n.Hint(name, ids)
}

func (t *table) param(name string) *param {
	if i := slices.IndexFunc(t.params, func(p param) bool { return p.name == name }); i >= 0 {
		return &t.params[i]
	}
	return nil
}

// hasWords reports whether its rows give an outcome.
func (t *table) hasWords() bool { return t.rows != nil && !t.rows[0].heading }

// passes reports whether a row leaves the first word, or the last, to further rolls.
func (e *entry) passes(last bool) bool {
	return (e.next != nil || e.again > 0) && (last || e.word.ID == "")
}

// same reports whether two rows are written alike, as in a list that repeats one to make it likelier.
func (e *entry) same(other *entry) bool {
	return e == other || e.word.ID == other.word.ID && e.Inline() == other.Inline()
}

// ordered returns the rows from worst to best: ranges upward, and a list from its end.
func (t *table) ordered() []row {
	if t.ranged {
		return t.rows
	}
	rows := slices.Clone(t.rows)
	slices.Reverse(rows)
	slices.SortStableFunc(rows, func(a, b row) int { return int(a.word.Tone - b.word.Tone) })
	return rows
}

// endings returns the rows that can give t's first word, or its last.
func (t *table) endings(last bool) (rows []*entry) {
	seen := map[*table]bool{}
	var list func(t *table)
	list = func(t *table) {
		seen[t] = true
		for _, r := range t.ordered() {
			if !r.passes(last) {
				rows = append(rows, r.entry)
			} else if r.next != nil && !seen[r.next] {
				list(r.next)
			}
		}
	}
	list(t)
	return rows
}

// highest returns the ending that the highest rows lead to.
func (t *table) highest(last bool) *entry {
	for _, r := range slices.Backward(t.ordered()) {
		if !r.passes(last) {
			return r.entry
		}
		if r.next != nil {
			return r.next.highest(last)
		}
	}
	return nil
}

// chain returns t, then each table that it can lead to, once.
func (t *table) chain() []*table {
	all, seen := []*table{t}, map[*table]bool{}
	for i := 0; i < len(all); i++ {
		for _, l := range all[i].links {
			if !seen[l.to] {
				all = append(all, l.to)
				seen[l.to] = true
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
