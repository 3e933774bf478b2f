package notation

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
)

// The limits on one scope.
const (
	maxNames   = 64
	maxReaders = 64
)

var (
	undeclared = i18n.Text{
		EN: "@%[1]s is not a parameter; declare it, as in params: {%[1]s: 0}, or name it under let before this",
		FR: "@%[1]s n'est pas un paramètre ; déclarez-le, comme dans params: {%[1]s: 0}, ou nommez-le plus haut sous let",
	}
	mistyped = i18n.Text{
		EN: "@%s is not a parameter; did you mean @%s?",
		FR: "@%s n'est pas un paramètre ; vouliez-vous dire @%s ?",
	}
	runOn = i18n.Text{
		EN: "@%s reads as one name; to end it sooner, write (@%s)%s",
		FR: "@%s se lit comme un seul nom ; pour l'arrêter plus tôt, écrivez (@%s)%s",
	}
	notAName = i18n.Text{
		EN: "%q cannot follow @; use letters, digits and _",
		FR: "« %s » ne peut pas suivre @ ; utilisez des lettres, des chiffres et _",
	}
	namedTwice = i18n.Text{
		EN: "@%s already stands for something else; choose another name",
		FR: "@%s désigne déjà autre chose ; choisissez un autre nom",
	}
	tooManyNames = i18n.Text{
		EN: "a roll takes at most %d names, and as many questions to its pools",
		FR: "un jet accepte au plus %d noms, et autant de questions à ses mains",
	}
)

// Scope is the names that some expressions share: those known beforehand, and those
// that a roll works out, in order.
type Scope struct {
	// Known returns a number, or dice that are rolled anew at each use. It gives nil for
	// any other name. Names are folded.
	Known func(name string) *Expr
	// Offered lists the known names, for a hint. It may be nil.
	Offered func() []string
	// Typed says that the expressions come from a command line, and not from a pack.
	Typed bool
	// Lenient lets a clamp or a count stand that can never act.
	Lenient bool
	// Used is each name that Known has given a value.
	Used []string
	// Bytes is how much text it has read.
	Bytes int

	slots   []slot
	named   map[string]Slot
	readers map[string]*reader // by their text
}

// Slot is where a frame holds the value of a name.
type Slot int

// slot is a name, or else the answer of a reader or the dice of a pool.
type slot struct {
	expr    *Expr // nil for a value that the rule itself gives
	why     dice.Purpose
	hand    int     // of a pool: the slot that says which pile it is, from 1
	reading *Expr   // of an answer
	asked   []*Expr // of a pool: one reading for each of its readers
}

// term returns the dice term or the group that a pool is.
func (s *slot) term() *Expr { return s.expr.inner() }

func (s *slot) isPool() bool { return s.hand > 0 }

func (s *slot) splits() bool { return splitsChains(s.term().mods) }

// Formula reads an expression in which a comparison is worth 1 or 0.
func (s *Scope) Formula(text string) (*Expr, error) {
	p := &parser{scope: s}
	line, err := p.parse(text, p.formula)
	if err != nil {
		return nil, err
	}
	return line.Total, nil
}

// Total reads an expression that compares nothing at its top.
func (s *Scope) Total(text string) (*Expr, error) {
	line, err := s.Line(text)
	switch {
	case err != nil:
		return nil, err
	case line.Target != nil:
		return nil, noComparison.With()
	}
	return line.Total, nil
}

// Line is Parse within the scope.
func (s *Scope) Line(text string) (*Line, error) {
	p := &parser{scope: s}
	return p.parse(text, p.line)
}

// Let gives a name to an expression, which each roll works out once.
func (s *Scope) Let(name string, e *Expr, why dice.Purpose) (Slot, error) {
	at, err := s.Declare(name)
	if err != nil {
		return 0, err
	}
	s.define(at, e, why)
	return at, nil
}

func (s *Scope) define(at Slot, e *Expr, why dice.Purpose) {
	s.slots[at] = slot{expr: e, why: why}
	term := e.inner()
	hasDice := term.kind == diceTerm || term.kind == group || term.kind == open
	if hasDice && counting(term.mods) == nil {
		s.slots[at].hand = len(s.slots)
		s.slots = append(s.slots, slot{})
	}
}

// Declare makes a name for a value that the rule gives with Frame.Set.
func (s *Scope) Declare(name string) (Slot, error) {
	key := i18n.Fold(name)
	_, taken := s.named[key]
	switch {
	case !IsName(name):
		return 0, notAName.With(name)
	case taken:
		return 0, namedTwice.With(name)
	case len(s.named) == maxNames:
		return 0, tooManyNames.With(maxNames)
	case s.named == nil:
		s.named = map[string]Slot{}
	}
	s.named[key] = Slot(len(s.slots))
	s.slots = append(s.slots, slot{})
	return s.named[key], nil
}

// IsPool reports whether a name keeps its dice.
func (s *Scope) IsPool(at Slot) bool { return s.slots[at].isPool() }

// Unknown stands for a number that only a request can give. An expression that has one
// can be checked, and not rolled.
func Unknown() *Expr { return &Expr{kind: named, value: -1} }

// Unread stands for an expression that has a fault. It passes for a pool.
func Unread() *Expr { return &Expr{kind: diceTerm, args: []*Expr{Unknown()}, die: die{sides: 1}} }

// IsUnknown reports whether e has an Unknown, or may come to read one.
func (s *Scope) IsUnknown(e *Expr) bool {
	unknown := func(e *Expr) bool { return e.has(func(e *Expr) bool { return e.kind == named && e.value < 0 }) }
	return unknown(e) || slices.ContainsFunc(s.slots, func(at slot) bool { return at.expr != nil && unknown(at.expr) })
}

// Reads reports whether e has a variable whose folded name matches.
func (e *Expr) Reads(matches func(name string) bool) bool {
	return e.has(func(e *Expr) bool { return (e.kind == variable || e.kind == alias) && matches(i18n.Fold(e.name)) })
}

// Ref returns the expression that reads a slot.
func (at Slot) Ref() *Expr { return &Expr{kind: named, value: int(at)} }

// read gives a reading its slot. The same question twice shares one, unless it rolls dice.
func (s *Scope) read(e *Expr) *Expr {
	text := i18n.Fold(e.reader.poolName) + " " + e.String()
	if known := s.readers[text]; known != nil {
		e.reader = known
		return e
	}
	if s.readers == nil {
		s.readers = map[string]*reader{}
	}
	e.reader.slot, s.readers[text] = len(s.slots), e.reader
	s.slots = append(s.slots, slot{reading: e})
	s.slots[e.reader.pool].asked = append(s.slots[e.reader.pool].asked, e)
	return e
}

// find returns what a name stands for, or nil.
func (p *parser) find(name, key string) *Expr {
	if p.scope == nil {
		if value, ok := p.vars[key]; ok {
			return &Expr{kind: variable, name: name, value: value}
		}
		return nil
	}
	if at, ok := p.scope.named[key]; ok {
		return &Expr{kind: named, name: name, value: int(at)}
	}
	known := p.scope.Known(key)
	if known == nil {
		return nil
	}
	p.scope.Used = append(p.scope.Used, key)
	if known.Plain() {
		return &Expr{kind: variable, name: name, value: known.value}
	}
	p.bytes += len(known.String())
	return &Expr{kind: alias, name: name, args: []*Expr{known}}
}

// noValue says why a variable has none.
func (p *parser) noValue(name string) i18n.Message {
	unknown, slip, names := unknownVariable, mistypedVariable, p.names()
	if p.scope != nil && !p.scope.Typed {
		unknown, slip = undeclared, mistyped
	}
	for cut := len(name) - 1; cut > 0; cut-- {
		rest := scanner{text: []rune(name[cut:])}
		goesOn := rest.sees("d") && isDigit(rest.at(1)) || rest.sees("kh") || rest.sees("kl") || rest.sees("count")
		if goesOn && slices.Contains(names, i18n.Fold(name[:cut])) {
			return runOn.With(name, name[:cut], name[cut:])
		}
	}
	if near, found := i18n.Nearest(name, names); found {
		return slip.With(name, strings.ReplaceAll(near, "-", "_"))
	}
	return unknown.With(name)
}

func (p *parser) names() (all []string) {
	if p.scope == nil {
		return slices.Sorted(maps.Keys(p.vars))
	}
	if p.scope.Offered != nil {
		all = p.scope.Offered()
	}
	all = slices.AppendSeq(all, maps.Keys(p.scope.named))
	slices.Sort(all)
	return all
}
