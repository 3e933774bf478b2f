// Package notation reads dice expressions, rolls them, and computes their
// distributions.
package notation

import "slices"

// The limits on one line of notation.
const (
	maxBytes     = 4096
	maxDepth     = 64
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
	value int    // of a number or a variable; the slot of a name
	name  string // of a variable or a function
	args  []*Expr
	die   die        // of a dice term, whose count is args[0]
	mods  []modifier // of a dice term or a group
	label string

	template *template // of a dice term or a group that has holes
	reader   *reader   // of a reading
	read     answers   // of a reading that a frame has bound
	inert    bool      // see Inert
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
	remainder
	isAtLeast
	isAbove
	isAtMost
	isBelow
	isEqual
	both
	either
	not
	choice
	alias   // a variable that stands for dice
	named   // a name that let gives
	reading // a question to a pool, around its number
	open    // a term whose holes are still unknown; see template
)

func (k kind) compares() bool { return k >= isAtLeast && k <= isEqual }

// infix reports whether the operator stands between its arguments.
func (k kind) infix() bool { return k >= add && k <= divideNearest || k >= isAtLeast && k <= either }

type die struct {
	sides  int
	faces  []int  // nil for a die numbered from 1
	name   string // "%", "F", "66" or "666", for the dice that have one
	digits int    // of a die that is one d6 for each
	read   bool   // it is thrown as a numbered die, and its faces say what each number counts for
}

func (d die) bounds() span {
	if d.faces == nil {
		return span{1, d.sides}
	}
	return span{slices.Min(d.faces), slices.Max(d.faces)}
}

// all returns each face.
func (d die) all() []int {
	faces := d.faces
	for face := 1; d.faces == nil && face <= d.sides; face++ {
		faces = append(faces, face)
	}
	return faces
}

type modifier struct {
	verb    verb
	n       int   // how many to keep or drop, or the bound of a clamp
	trigger span  // the values that it acts on, unless it selects
	refused spans // of rerollAll: its trigger and those of the ones before it
	whole   bool  // of an explosion: a count takes its chain as one die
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

// splits reports whether the modifier is an explosion whose dice count apart.
func (m *modifier) splits() bool { return m.verb.explodes() && !m.whole }

// explosionIn returns the place of the explosion among mods, or -1.
func explosionIn(mods []modifier) int {
	return slices.IndexFunc(mods, func(m modifier) bool { return m.verb.explodes() })
}

// splitsChains reports whether mods have an explosion whose dice count apart.
func splitsChains(mods []modifier) bool {
	return slices.ContainsFunc(mods, func(m modifier) bool { return m.splits() })
}

// countsEachDie reports whether mods end with a count of each die of a chain.
func countsEachDie(mods []modifier) bool { return counting(mods) != nil && splitsChains(mods) }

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

// IsCondition reports whether e can only hold or fail.
func (e *Expr) IsCondition() bool {
	k := e.inner().kind
	return k.compares() || k == both || k == either || k == not
}

func (e *Expr) has(is func(*Expr) bool) bool {
	return is(e) || slices.ContainsFunc(e.args, func(arg *Expr) bool { return arg.has(is) })
}

// Random reports whether e has dice.
func (e *Expr) Random() bool {
	return e.has(func(e *Expr) bool { return e.kind == diceTerm || e.kind == open && e.template.members == nil })
}

// varies reports whether e reads a frame.
func (e *Expr) varies() bool {
	return e.has(func(e *Expr) bool { return e.kind == named || e.kind == reading && e.read == nil })
}

// Size is how many parts e has.
func (e *Expr) Size() int {
	size := 1
	for _, arg := range e.args {
		size += arg.Size()
	}
	return size
}

// inner returns e without the brackets around it.
func (e *Expr) inner() *Expr {
	for e.kind == brackets || e.kind == alias {
		e = e.args[0]
	}
	return e
}

// Fixed returns e's value if that is known before any die is rolled.
func (e *Expr) Fixed() (n int, known bool, err error) {
	if e.Random() || e.varies() {
		return 0, false, nil
	}
	n, err = e.evaluate()
	return n, true, err
}

// taken returns the branch of a choice whose test is fixed.
func (e *Expr) taken() (*Expr, bool) {
	test, known, err := e.args[0].Fixed()
	return e.branch(test), known && err == nil
}

func (e *Expr) branch(test int) *Expr {
	if test != 0 {
		return e.args[1]
	}
	return e.args[2]
}
