// Package notation reads dice expressions, rolls them, and computes their
// distributions.
package notation

import (
	"math"
	"slices"
)

// The limits on one line of notation.
const (
	MaxBytes     = 4096
	MaxDepth     = 64
	MaxDice      = 100_000
	maxModifiers = 32
	// maxFace keeps any sum of MaxDice faces within 64 bits.
	maxFace = 1_000_000_000_000
)

// Line is a whole line of notation: an expression, what it is compared with,
// and a comment.
type Line struct {
	Total      *Expr
	Comparison Comparison
	Target     *Expr // nil without a comparison
	Comment    string
	Variables  []string // the names that it uses, folded
}

// Comparison is how a total is set against a target.
type Comparison string

// The comparisons, as they are printed.
const (
	Versus      Comparison = "vs "
	VersusUnder Comparison = "vs .."
	AtLeast     Comparison = ">= "
	Above       Comparison = "> "
	AtMost      Comparison = "<= "
	Below       Comparison = "< "
	Equal       Comparison = "= "
)

// Expr is an expression that gives a whole number.
type Expr struct {
	kind  kind
	value int    // of a number or a variable
	name  string // of a variable or a function
	args  []*Expr
	die   die        // of a dice term, whose count is args[0]
	mods  []modifier // of a dice term or a group
	label string
}

type kind uint8

const (
	number kind = iota
	variable
	diceTerm
	group
	brackets
	negate
	add
	subtract
	multiply
	divide
	divideUp
	divideNearest
	rounded // floor, ceil or round, around its one division
	least
	greatest
	absolute
)

type die struct {
	sides int
	faces []int  // nil for a die numbered from 1
	name  string // "%" or "F", for the dice that have one
}

func (d die) bounds() span {
	if d.faces == nil {
		return span{1, d.sides}
	}
	return span{slices.Min(d.faces), slices.Max(d.faces)}
}

// has reports whether some face is in s.
func (d die) has(s span) bool {
	if d.faces == nil {
		return s.lo <= d.sides && s.hi >= 1
	}
	return slices.ContainsFunc(d.faces, s.holds)
}

// escapes reports whether some face is in none of the spans.
func (d die) escapes(all spans) bool {
	if d.faces != nil {
		return slices.ContainsFunc(d.faces, func(face int) bool { return !all.hold(face) })
	}
	// The lowest free face is 1, or comes just after a span.
	return !all.hold(1) || slices.ContainsFunc(all, func(s span) bool {
		return s.hi >= 1 && s.hi < d.sides && !all.hold(s.hi+1)
	})
}

// span is the values from lo to hi, both included.
type span struct{ lo, hi int }

func (s span) holds(value int) bool { return value >= s.lo && value <= s.hi }

type spans []span

func (all spans) hold(value int) bool {
	return slices.ContainsFunc(all, func(s span) bool { return s.holds(value) })
}

func spanOf(comparator string, n int) span {
	switch comparator {
	case ">=":
		return span{n, math.MaxInt}
	case ">":
		return span{n + 1, math.MaxInt}
	case "<=":
		return span{math.MinInt, n}
	case "<":
		return span{math.MinInt, n - 1}
	}
	return span{n, n}
}

type modifier struct {
	verb    verb
	n       int   // how many to keep or drop, or the bound of a clamp
	trigger span  // of an explosion, a reroll or a count
	refused spans // of rerollAll: its trigger and those of the ones before it
	text    string
}

type verb uint8

const (
	keepHighest verb = iota
	keepLowest
	dropHighest
	dropLowest
	explode
	explodeOnce
	rerollOnce
	rerollAll
	atLeast
	atMost
	count
)

func (v verb) explodes() bool { return v == explode || v == explodeOnce }
func (v verb) rerolls() bool  { return v == rerollOnce || v == rerollAll }

// selects reports whether the modifier chooses among dice, where the others
// treat each die alone.
func (m *modifier) selects() bool { return m.verb <= dropLowest }

// drops returns how many of the dice still kept a selection removes, and from
// which end. It reports false if that would leave none.
func (m *modifier) drops(kept int) (n int, lowest, ok bool) {
	lowest = m.verb == keepHighest || m.verb == dropLowest
	if m.verb == keepHighest || m.verb == keepLowest {
		return max(0, kept-m.n), lowest, m.n > 0
	}
	return m.n, lowest, m.n < kept || m.n == 0
}

// counting returns the values that mods count, or nil if they add dice up.
func counting(mods []modifier) *span {
	if last := len(mods) - 1; last >= 0 && mods[last].verb == count {
		return &mods[last].trigger
	}
	return nil
}

// score returns what a die adds to its term's total.
func score(counted *span, value int) int {
	switch {
	case counted == nil:
		return value
	case counted.holds(value):
		return 1
	}
	return 0
}

// perDie splits mods before the first that selects.
func perDie(mods []modifier) (each, rest []modifier) {
	for i := range mods {
		if mods[i].selects() {
			return mods[:i], mods[i:]
		}
	}
	return mods, nil
}

// Plain reports whether e is a number as it stands, with nothing to work out.
func (e *Expr) Plain() bool { return e.kind == number }
