package explain

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/report"
)

// binding is how tightly a worded formula holds together.
type binding int

const (
	loose binding = iota // words, which need brackets inside any other
	summed
	multiplied
	atom
)

// term is a part of a formula, in words.
type term struct {
	i18n.Phrase
	binding
	value     int
	known     bool
	condition bool
	opposite  *term // what it is the negative of, if it is written so
}

func number(n int) term {
	t := term{Phrase: i18n.Raw(strconv.Itoa(n)), binding: atom, value: n, known: true}
	if n < 0 {
		t.binding = summed
	}
	return t
}

func (t term) is(n int) bool { return t.known && t.value == n }

var (
	bracketed = Say("(%s)", "(%s)")
	oneIf     = Say("1 if %s", "1 si %s")
	onlyIf    = Say("%s if %s", "%s si %s")
	otherwise = Say("%s if %s, or else %s", "%s si %s, sinon %s")
	atLeast   = Say("%s, at least %s", "%s, au moins %s")
	atMost    = Say("%s, at most %s", "%s, au plus %s")
	greatest  = Say("the greater of %s", "le plus grand entre %s")
	least     = Say("the lesser of %s", "le plus petit entre %s")
	remainder = Say("the remainder of %s / %s", "le reste de %s / %s")
	isOdd     = Say("%s is odd", "%s est impair")
	isNotZero = Say("%s ≠ 0", "%s ≠ 0")
	notSo     = Say("not (%s)", "non (%s)")
	ofTarget  = Say("the target's %s", "%s de la cible")
	theirsIn  = Say("the target is in the state %s", "la cible est dans l'état %s")

	wasCritical = Say("the roll is critical", "le jet est un critique")

	signs = lazy.Value[*strings.Replacer]{Make: func() *strings.Replacer {
		return strings.NewReplacer(">=", "≥", "<=", "≤", "==", "=")
	}}

	rollFigures = lazy.Value[map[string]i18n.Text]{Make: func() map[string]i18n.Text {
		return map[string]i18n.Text{
			"rank":          Say("rank", "rang"),
			ability.Dealing: Say("damage dealt", "DM infligés"),
			ability.Lasting: Say("the time rolled before", "la durée déjà tirée"),
			ability.Natural: Say("the natural roll", "le dé naturel"),
			ability.Margin:  Say("the margin", "la marge"),
			ability.Total:   Say("the roll's total", "le total du jet"),
			ability.Targets: Say("the number of targets", "le nombre de cibles"),
		}
	}}
)

// within returns the term as a number, bracketed if it would not hold together there.
func (t term) within(place binding) i18n.Phrase {
	if t.condition && !t.known {
		t.Phrase, t.binding = oneIf.With(t.Phrase), loose
	}
	if t.binding < place {
		return bracketed.With(t.Phrase)
	}
	return t.Phrase
}

// holds returns the term as a condition.
func (t term) holds() i18n.Phrase {
	if t.condition {
		return t.Phrase
	}
	return isNotZero.With(t.within(summed))
}

func (w *Writer) known(name string) bool {
	_, known := w.figure(name)
	return known
}

// term words a formula, with all that is known of it worked out.
func (w *Writer) term(o notation.Outline) term {
	unknown := func(name string) bool { return !w.known(name) }
	if text := ability.Amount(o.Text); !o.Random && !text.Reads(unknown) {
		if slices.Contains([]notation.Operator{notation.Compared, notation.Both, notation.Either, notation.Not}, o.Operator) {
			text = "(" + text + ")"
		}
		return number(text.Of(func(name string) int {
			n, _ := w.figure(name)
			return n
		}))
	}
	parts := make([]term, len(o.Parts))
	for i, part := range o.Parts {
		parts[i] = w.term(part)
	}
	switch o.Operator {
	case notation.Variable:
		return w.variable(o.Name)
	case notation.Negative:
		return sum(number(0), "-", parts[0])
	case notation.Sum:
		return sum(parts[0], "+", parts[1])
	case notation.Difference:
		return sum(parts[0], "-", parts[1])
	case notation.Product:
		return product(parts[0], parts[1])
	case notation.Quotient:
		return term{Phrase: i18n.Join(" / ", parts[0].within(multiplied), parts[1].within(atom)), binding: multiplied}
	case notation.Least:
		return bounded(parts, atMost, least)
	case notation.Greatest:
		return bounded(parts, atLeast, greatest)
	case notation.Remainder:
		return leftOver(parts[0], parts[1])
	case notation.Compared:
		sign := i18n.Raw(signs.Get().Replace(o.Name))
		return term{Phrase: spaced(parts[0].within(summed), sign, parts[1].within(summed)), binding: summed, condition: true}
	case notation.Both:
		return logic(parts, And, false)
	case notation.Either:
		return logic(parts, Or, true)
	case notation.Not:
		return term{Phrase: notSo.With(parts[0].holds()), binding: atom, condition: true}
	case notation.Choice:
		return choice(parts[0], parts[1], parts[2])
	}
	return verbatim(o, parts)
}

var rankIn = Say("rank in %s", "rang dans %s")

func (w *Writer) variable(name string) term {
	if name == ability.Critical {
		return term{Phrase: wasCritical, binding: summed, condition: true}
	}
	if text, found := rollFigures.Get()[name]; found {
		return term{Phrase: text, binding: atom}
	}
	own, theirs := strings.CutPrefix(name, ability.OfTarget)
	state, asks := ability.AsksState(own)
	_, isState := w.Word(State, state)
	switch ranked := strings.HasPrefix(own, ability.RankIn); {
	case isState && ranked && theirs:
		return term{Phrase: ofTarget.With(rankIn.With(w.stateName(state))), binding: atom}
	case isState && ranked:
		return term{Phrase: rankIn.With(w.stateName(state)), binding: atom}
	case asks && isState && theirs:
		return term{Phrase: theirsIn.With(w.stateName(state)), binding: summed, condition: true}
	case asks && isState:
		return term{Phrase: InState.With(w.stateName(state)), binding: summed, condition: true}
	case theirs:
		return term{Phrase: ofTarget.With(w.Name(Variable, own)), binding: atom}
	}
	return term{Phrase: w.Name(Variable, name), binding: atom}
}

func sum(a term, sign string, b term) term {
	switch {
	case b.is(0):
		return a
	case a.is(0) && sign == "+":
		return b
	case a.is(0):
		return term{Phrase: i18n.Join("", literal("-"), b.within(multiplied)), binding: summed, opposite: &b}
	case b.known && b.value < 0:
		if sign == "+" {
			return sum(a, "-", number(-b.value))
		}
		return sum(a, "+", number(-b.value))
	}
	place := summed
	if sign == "-" {
		place = multiplied
	}
	return term{Phrase: spaced(a.within(summed), i18n.Raw(sign), b.within(place)), binding: summed}
}

func product(a, b term) term {
	switch {
	case a.is(0) || b.is(1):
		return a
	case b.is(0) || a.is(1):
		return b
	case a.condition && b.condition:
		return logic([]term{a, b}, And, false)
	case a.condition:
		return term{Phrase: onlyIf.With(b.within(summed), a.Phrase)}
	case b.condition:
		return product(b, a)
	}
	return term{Phrase: i18n.Join(" × ", a.within(multiplied), b.within(atom)), binding: multiplied}
}

func bounded(parts []term, bound, best i18n.Text) term {
	switch {
	case len(parts) == 2 && parts[0].known:
		return term{Phrase: bound.With(parts[1].within(summed), parts[0])}
	case len(parts) == 2 && parts[1].known:
		return term{Phrase: bound.With(parts[0].within(summed), parts[1])}
	}
	return term{Phrase: best.With(And(Each(parts, func(t term) i18n.Phrase { return t.within(summed) })...))}
}

func leftOver(a, b term) term {
	if b.is(2) {
		return term{Phrase: isOdd.With(a.within(atom)), binding: summed, condition: true}
	}
	return term{Phrase: remainder.With(a.within(atom), b.within(atom))}
}

// logic joins conditions. One that is known to be decisive settles them, and any other that is known drops out.
func logic(parts []term, join func(...i18n.Phrase) i18n.Phrase, decisive bool) term {
	if slices.ContainsFunc(parts, func(t term) bool { return t.known && (t.value != 0) == decisive }) {
		return number(report.BoolOf(decisive).Int)
	}
	parts = slices.DeleteFunc(parts, func(t term) bool { return t.known })
	whole := term{binding: summed, condition: true}
	if decisive {
		whole.binding = loose
	}
	whole.Phrase = join(Each(parts, func(t term) i18n.Phrase {
		if t.condition && t.binding == loose && !decisive {
			return bracketed.With(t.Phrase)
		}
		return t.holds()
	})...)
	return whole
}

func choice(test, yes, no term) term {
	switch {
	case test.is(0):
		return no
	case test.known:
		return yes
	}
	return term{Phrase: otherwise.With(yes.within(summed), test.holds(), no.within(summed))}
}

// verbatim keeps notation around its worded parts, as for dice.
func verbatim(o notation.Outline, parts []term) term {
	if o.Operator == notation.Dice && parts[0].is(0) {
		return number(0)
	}
	pieces := []i18n.Phrase{i18n.Raw(o.Around[0])}
	for i, part := range parts {
		shown := part.within(loose)
		if o.Operator == notation.Dice && !part.known {
			shown = bracketed.With(shown)
		}
		pieces = append(pieces, shown, i18n.Raw(o.Around[i+1]))
	}
	return term{Phrase: i18n.Join("", pieces...), binding: atom}
}
