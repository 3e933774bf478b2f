package notation

import (
	"alea/internal/dice"
	"alea/internal/i18n"
)

// Result is a rolled line.
type Result struct {
	Total, Target dice.Sum
	Margin        int // positive on the winning side
}

// Roll rolls the line's total, then its target.
func (l *Line) Roll(r dice.Roller, why, against *dice.Purpose) (out Result) {
	out.Total = r.Total(l.Total, why)
	if l.Target == nil {
		return out
	}
	out.Target = r.Total(l.Target, against)
	if out.Total.Dice+out.Target.Dice > MaxDice {
		r.Fail(tooManyDice.With(MaxDice))
	}
	out.Margin = l.margin(out.Total.Value, out.Target.Value, r)
	return out
}

// margin is how far a total is on the winning side of a target.
func (l *Line) margin(total, target int, r dice.Roller) int {
	high, low := total, target
	switch l.Comparison {
	case VersusUnder, AtMost, Below:
		high, low = low, high
	case Equal:
		high, low = min(high, low), max(high, low)
	}
	margin, err := compute(subtract, high, low)
	r.Fail(err)
	return margin
}

// Succeeds reports whether a roll with that margin meets the comparison.
func (l *Line) Succeeds(margin int) bool {
	return margin > 0 || margin == 0 && l.Comparison != Above && l.Comparison != Below
}

// Roll rolls e die by die.
func (e *Expr) Roll(r dice.Roller, why *dice.Purpose, show bool) dice.Sum {
	t := throw{roller: r, why: why, show: show, top: e}
	value, shown := t.eval(e)
	return dice.Sum{Value: value, Shown: shown, Dice: t.dice}
}

// evaluate works out an expression that has no dice, and reads no frame.
func (e *Expr) evaluate() (int, error) {
	var none dice.Seeded
	value := e.Roll(&none, nil, false).Value
	return value, none.Err()
}

// throw is one roll of an expression, with its budget of dice.
type throw struct {
	roller dice.Roller
	why    *dice.Purpose
	show   bool
	dice   int
	void   bool // a fault has voided the roll

	frame     *Frame // nil outside a scope
	top, pool *Expr  // the whole expression; the term whose dice are to be kept, or nil
	pile      pile   // those dice
}

func (t *throw) fail(err error) {
	t.void = true
	t.roller.Fail(err)
}

func (t *throw) eval(e *Expr) (value int, shown string) {
	if t.show && e.label != "" {
		return t.labelled(e)
	}
	return t.term(e)
}

func (t *throw) labelled(e *Expr) (int, string) {
	why := t.why
	t.why = why.Detailed(i18n.Raw(e.label))
	value, shown := t.term(e)
	t.why = why
	return value, shown
}

func (t *throw) term(e *Expr) (value int, shown string) {
	switch e.kind {
	case diceTerm:
		return t.diceTerm(e)
	case group:
		return t.group(e)
	case variable:
		if t.show {
			return t.valued(e, nil, e.value)
		}
	case named:
		return t.valued(e, nil, t.frame.values[e.value])
	case reading:
		return t.reading(e)
	case both, either:
		return t.connective(e)
	case choice:
		return t.choice(e)
	case alias:
		return t.inPlace(e, e.args[0])
	case open:
		return t.open(e)
	}
	value = e.value
	var args []string
	for i, arg := range e.args {
		next, text := t.eval(arg)
		switch {
		case len(e.args) == 1:
			value = t.compute(e.kind, next, 0)
		case i == 0:
			value = next
		default:
			value = t.compute(e.kind, value, next)
		}
		if t.show {
			args = append(args, text)
		}
	}
	if t.show {
		shown = e.write(args, "")
	}
	return value, shown
}

func (t *throw) compute(k kind, a, b int) int {
	n, err := compute(k, a, b)
	if err != nil {
		t.fail(err)
	}
	return n
}

func (t *throw) diceTerm(e *Expr) (int, string) {
	n, times := e.args[0].value, ""
	if !e.args[0].Plain() || t.show {
		n, times = t.number(e.args[0])
	}
	if err := checkCount(e, n, MaxDice-t.dice); err != nil {
		t.fail(err)
		return 0, ""
	}
	var few [8]held
	h := hand{dice: few[:0], kept: n, counted: counting(e.mods)}
	if (h.counted != nil || e == t.pool) && splitsChains(e.mods) {
		h.chains = make([][]int, n)
	}
	if t.show {
		h.shown = make([][]byte, n)
	}
	each, rest := perDie(e.mods)
	for i := range n {
		h.dice = append(h.dice, held{value: t.draw(&e.die, t.why)})
		if t.show {
			h.note(i, "", h.dice[i].value)
		}
		if len(each) > 0 {
			t.alter(&h, i, &e.die, each)
		}
	}
	t.modify(&h, &e.die, rest)
	total := 0
	for i, d := range h.dice {
		if !d.dropped {
			total += h.score(i)
		}
	}
	if e == t.pool {
		t.pile = h.pile()
	}
	if t.show {
		return total, e.write([]string{times}, h.list())
	}
	return total, ""
}

func checkCount(e *Expr, n, limit int) error {
	switch {
	case n < 0:
		return negativeCount.With(e.args[0].inner().String(), n)
	case n > limit:
		return tooManyDice.With(MaxDice)
	}
	return nil
}

func (t *throw) group(e *Expr) (int, string) {
	h := hand{kept: len(e.args), counted: counting(e.mods)}
	for _, arg := range e.args {
		value, text := t.eval(arg)
		h.dice = append(h.dice, held{value: value})
		h.shown = append(h.shown, []byte(text))
	}
	t.modify(&h, nil, e.mods)
	total := 0
	for i, d := range h.dice {
		if !d.dropped {
			total = t.compute(add, total, h.score(i))
		}
	}
	if e == t.pool {
		t.pile = h.pile()
	}
	if t.show {
		return total, e.write(h.marked(len(h.dice)), "")
	}
	return total, ""
}

// modify applies mods in order, each to the dice still kept. A die goes
// through a run of per-die modifiers before the next die does.
func (t *throw) modify(h *hand, d *die, mods []modifier) {
	for len(mods) > 0 && !t.void {
		if m := &mods[0]; m.selects() {
			n, lowest, ok := m.drops(h.kept)
			if !ok {
				t.fail(dropsAll.With(m.text))
				return
			}
			h.drop(n, lowest)
			mods = mods[1:]
			continue
		}
		var each []modifier
		each, mods = perDie(mods)
		for i := range h.dice {
			if !h.dice[i].dropped {
				t.alter(h, i, d, each)
			}
		}
	}
}

func (t *throw) alter(h *hand, i int, d *die, mods []modifier) {
	for j := range mods {
		m := &mods[j]
		if !m.trigger.holds(h.dice[i].value) {
			continue
		}
		switch m.verb {
		case explode, explodeOnce:
			for again := true; again && !t.void; {
				face := t.draw(d, t.detailed(&explosion))
				h.explode(i, face)
				again = m.verb == explode && m.trigger.holds(face)
			}
		case rerollOnce, rerollAll:
			for again := true; again && !t.void; again = m.refused.hold(h.dice[i].value) {
				h.replace(i, "→", t.draw(d, t.detailed(&reroll)))
			}
		case atLeast:
			h.replace(i, "↑", m.n)
		case atMost:
			h.replace(i, "↓", m.n)
		}
	}
}

// detailed returns the purpose of a die that has a part of its own to play. Only
// a roll that is shown ever names its dice.
func (t *throw) detailed(how *i18n.Text) *dice.Purpose {
	if t.show {
		return t.why.Detailed(how)
	}
	return t.why
}

func (t *throw) draw(d *die, why *dice.Purpose) int {
	if d.digits > 0 {
		return t.drawDigits(d.digits)
	}
	t.dice++
	if t.dice > MaxDice {
		t.fail(tooManyDice.With(MaxDice))
		return 0
	}
	if d.read {
		return d.faces[max(t.roller.Die(d.sides, why), 1)-1] // a roller that has failed gives 0
	}
	if d.faces != nil {
		return t.roller.Custom(d.faces, why)
	}
	return t.roller.Die(d.sides, why)
}

func (t *throw) drawDigits(digits int) (value int) {
	for place := len(places) - digits; place < len(places); place++ {
		value = 10*value + t.draw(&die{sides: 6}, t.detailed(&places[place]))
	}
	return value
}
