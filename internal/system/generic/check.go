package generic

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/steps"
	"alea/internal/yamldoc"
)

var (
	overlap = i18n.Text{
		EN: "%s has two rows for a total of %d; make one end before the other starts",
		FR: "%s a deux lignes pour un total de %d ; faites finir l'une avant le début de l'autre",
	}
	gap = i18n.Text{
		EN: "%s has a gap: no row holds a total of %d; add one, or widen a range, as in ..6 or 10..",
		FR: "%s a un trou : aucune ligne ne couvre un total de %d ; ajoutez-en une, ou élargissez une plage, comme ..6 ou 10..",
	}
	unused = i18n.Text{
		EN: "no expression of %s has @%[2]s; write it where it counts, or remove the parameter",
		FR: "aucune expression de %s ne contient @%[2]s ; écrivez-le là où il compte, ou retirez ce paramètre",
	}
	lookAlike = i18n.Text{
		EN: "%q and %q would count as one word; spell them alike, or further apart",
		FR: "« %s » et « %s » compteraient pour un seul mot ; écrivez-les de même, ou distinguez-les mieux",
	}
	noTests = i18n.Text{
		EN: "test needs the rules of a system such as coc; here, roll the dice under let",
		FR: "test demande les règles d'un système comme coc ; ici, lancez les dés sous let",
	}
)

// checkParts refuses a table that lacks what its other parts call for.
func (l *loader) checkParts(t *table, rowsKey string) {
	has := func(path ...string) bool { return t.doc.Get(path...) != nil }
	totalled := has("expr") || has("let", "total") || has("test")
	switch {
	case t.ranged && !totalled, !totalled && !has("let") && !has("steps") && !has(rowsKey):
		l.fault(t.doc.Place, missingKey.With("expr"))
	case rowsKey == "rows" && !has(rowsKey):
		l.fault(t.doc.Place, missingKey.With(rowsKey))
	}
	if i := slices.IndexFunc(t.written, rollsAgain); i >= 0 && !t.repeatable() {
		l.fault(t.written[i].Place, noDraw.With("again"))
	} else if i >= 0 && !slices.ContainsFunc(t.written, func(e *entry) bool { return e.again == 0 }) {
		l.fault(t.written[i].Place, exhausted.With(t.id))
	}
	if t.test != nil {
		if err := l.checkTest(t.test); err != nil {
			l.fault(t.doc.Get("test").Place, i18n.Cause(err))
		}
	}
}

func (l *loader) checkTest(test *steps.Test) error {
	words, err := l.tables.words()
	system, tests := words.(System)
	switch {
	case err != nil:
		return err
	case !tests:
		return noTests.With()
	case test.Stat == "":
		return nil
	}
	return system.CheckStat(test.Stat, false)
}

// check finds what is wrong within one table. What is missing is sought only if
// the table was read whole, since a part that could not be may have held it.
func (l *loader) check(t *table, rows *yamldoc.Node) {
	b, faults := t.usual().bind()
	l.faults = append(l.faults, faults...)
	t.acts = b.cast.Acts
	if b.dc != nil && !b.dc.Reads(func(name string) bool { return t.param(name) != nil }) {
		t.difficulty, _, _ = b.dc.Fixed() // a request meets any fault
	}
	rolled, whole := new(listing), true
	if faults == nil && t.written != nil {
		rolled = l.listing(b)
	}
	if t.ranged {
		whole = l.readRanges(t, rows, rolled)
		l.checkOverlaps(t)
	}
	flawed := slices.ContainsFunc(t.written, func(e *entry) bool { return e.flawed })
	read := whole && faults == nil && (b.total != nil || !t.ranged) && !flawed
	l.checkParams(b, read && t.sound)
	l.checkSpellings(t)
	l.checkTimes(b)
	if whole && t.ranged && b.total != nil && t.rows != nil {
		l.checkGaps(b, rolled)
	}
	l.noteIdle(b, rolled)
}

func (l *loader) checkParams(b *bound, read bool) {
	var flags []string
	if b.test != nil {
		flags = []string{"mod", "dc", "use", "vs-use", "stat"}
	}
	for _, e := range b.doc.Get("params").All() {
		p := b.param(i18n.Fold(e.Key))
		if !notation.IsName(e.Key) {
			l.fault(e.Place, reservedName.With(aParameter, e.Key))
			continue
		}
		names := append([]string{p.name}, p.also...)
		isTaken := func(name string) bool { return l.Reserves(name) || slices.Contains(flags, name) }
		if i := slices.IndexFunc(names, isTaken); i >= 0 {
			l.fault(e.Place, reservedName.With(aParameter, names[i]))
		} else if read && !slices.ContainsFunc(b.scope.Used, p.isReadBy) && !slices.Contains(b.cast.Spent, p.from) {
			l.fault(l.blame(b.table, e.Place), unused.With(b.id, e.Key))
		}
		flags = append(flags, names...)
	}
}

// checkTimes refuses dice that may call for no roll at all, unless a name bears on them.
func (l *loader) checkTimes(b *bound) {
	for i, r := range b.results {
		written := b.written[i].Get("times")
		if r.times == nil || strings.Contains(written.Text, "@") {
			continue
		}
		all, err := r.times.Distribution(odds.Floats, odds.NewBudget(glance*survey))
		if err == nil && len(all.Values()) > 0 && all.Values()[0] < 1 {
			l.fault(written.Place, noTimes.With(all.Values()[0]))
		}
	}
}

func (l *loader) checkOverlaps(t *table) {
	for i, highest := 1, 0; i < len(t.rows); i++ {
		r, below := t.rows[i], t.rows[highest]
		if r.lo <= below.hi {
			l.fault(r.Place, overlap.With(t.id, min(r.hi, below.hi)))
		}
		if r.hi > below.hi {
			highest = i
		}
	}
}

// checkSpellings refuses two words that only their accents tell apart, since they
// would count as one.
func (l *loader) checkSpellings(t *table) {
	first := map[string]string{}
	for _, r := range t.rows {
		id, word := i18n.Fold(r.word.ID), norm.NFC.String(r.word.ID)
		first[id] = cmp.Or(first[id], word)
		if !strings.EqualFold(first[id], word) {
			l.fault(r.Place, lookAlike.With(first[id], word))
		}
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
func (l *loader) checkGaps(b *bound, rolled *listing) {
	seek := func(hole span, r row) {
		if total, found := rolled.first(hole); found {
			l.fault(l.blame(b.table, r.Place), gap.With(b.id, total))
		} else if (b.varies || !rolled.sure) && hole.lo > math.MinInt && hole.hi < math.MaxInt {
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
