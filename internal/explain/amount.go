package explain

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/notation"
)

// longestSteps is the length, in bytes, up to which a formula is always given rank by rank.
const longestSteps = 100

var (
	perRank  = Say("%s per rank", "%s par rang")
	fromRank = Say("from rank %d", "dès le rang %d")
)

// read returns an amount's outline. The pack's loader has refused any that has none.
func read(a ability.Amount) notation.Outline {
	o, err := notation.Outlined(string(a))
	if err != nil {
		return notation.Outline{Text: "0"}
	}
	return o
}

// Amount words a figure of the pack's.
func (w *Writer) Amount(a ability.Amount) i18n.Phrase {
	return w.ranked(a, func(t term) i18n.Phrase { return t.within(summed) })
}

// Signed words an amount that adds to something.
func (w *Writer) Signed(a ability.Amount) i18n.Phrase {
	o := read(a)
	if n, steady := eachRank(o); steady && !w.known("rank") {
		return perRank.With(signed(number(n)))
	}
	return w.ranked(a, signed)
}

func signed(t term) i18n.Phrase {
	if t.known && t.value < 0 {
		return t.Phrase
	}
	if t.opposite != nil {
		return i18n.Join("", literal("-"), enclose(*t.opposite))
	}
	if !isNotation(t) {
		return i18n.Join("", literal("+"), enclose(t))
	}
	if strings.HasPrefix(t.In(i18n.EN), "-") {
		return t.Phrase
	}
	return i18n.Join("", literal("+"), t.Phrase)
}

// eachRank returns the number that a formula multiplies the rank by, if it does no more.
func eachRank(o notation.Outline) (n int, steady bool) {
	isRank := func(o notation.Outline) bool { return o.Operator == notation.Variable && o.Name == "rank" }
	if o.Operator != notation.Product || o.Random {
		return 1, isRank(o)
	}
	factor := slices.DeleteFunc(slices.Clone(o.Parts), isRank)
	if len(factor) != 1 || strings.Contains(factor[0].Text, "@") {
		return 0, false
	}
	return ability.Amount(factor[0].Text).Of(nil), true
}

// stepped reports whether a formula changes with the rank by steps, which read best one by one.
func stepped(o notation.Outline) bool {
	switch o.Operator {
	case notation.Compared, notation.Quotient, notation.Least, notation.Greatest:
		if slices.Contains(notation.Mentioned(o.Text), "rank") {
			return true
		}
	}
	return slices.ContainsFunc(o.Parts, stepped)
}

// ranked words a formula, and gives one that goes by steps at each rank where it changes.
func (w *Writer) ranked(a ability.Amount, show func(term) i18n.Phrase) i18n.Phrase {
	o := read(a)
	if w.known("rank") || w.TopRank == 0 || !stepped(o) {
		return show(w.term(o))
	}
	at := func(rank int) i18n.Phrase {
		fixed := *w
		fixed.Rank, fixed.TopRank = rank, rank
		return show(fixed.term(o))
	}
	var later []i18n.Phrase
	for rank := w.Rank + 1; rank <= w.TopRank; rank++ {
		if now := at(rank); now.In(i18n.EN) != at(rank-1).In(i18n.EN) {
			later = append(later, spaced(now, fromRank.With(rank)))
		}
	}
	if later == nil {
		return at(w.Rank)
	}
	steps, whole := remarked.With(at(w.Rank), commas(later...)), show(w.term(o))
	// A long formula is not worth repeating for each rank.
	if len(steps.In(i18n.EN)) > max(longestSteps, 2*len(whole.In(i18n.EN))) {
		return whole
	}
	return steps
}

var provided = Say("if %s", "si %s")

// condition words a formula that must not be 0. It is nil for one that always holds.
func (w *Writer) condition(a ability.Amount) i18n.Phrase {
	if a == "" {
		return nil
	}
	o := read(a)
	t := w.term(o)
	if t.is(0) {
		// A condition that the character fails is still told, without that character's figures.
		t = w.unranked().term(o)
	}
	asksForRank := o.Operator == notation.Compared && o.Name == ">=" && o.Parts[0].Text == "@rank"
	switch {
	case t.known && t.value != 0:
		return nil
	case !t.known && asksForRank && w.term(o.Parts[1]).known:
		return fromRank.With(w.term(o.Parts[1]).value)
	}
	return provided.With(t.holds())
}

// unranked returns a writer that knows no figure.
func (w *Writer) unranked() *Writer {
	other := *w
	other.Whose, other.Rank, other.TopRank = nil, 0, 0
	return &other
}

// counted words an amount of something, whose name agrees with it.
func (w *Writer) counted(a ability.Amount, one, several i18n.Phrase) i18n.Phrase {
	if w.term(read(a)).is(1) {
		return spaced(w.Amount(a), one)
	}
	return spaced(w.quantity(a), several)
}

// quantity is Amount for one that comes before a noun.
func (w *Writer) quantity(a ability.Amount) i18n.Phrase { return w.ranked(a, enclose) }

var enclosed = Say("[%s]", "[%s]")

// enclose puts a formula between square brackets, as the books do. Numbers and dice need none.
func enclose(t term) i18n.Phrase {
	if isNotation(t) {
		return t.Phrase
	}
	return enclosed.With(t.within(loose))
}

// isNotation reports whether a term has only numbers and dice.
func isNotation(t term) bool { return strings.Trim(t.In(i18n.EN), "0123456789d!+- ") == "" }
