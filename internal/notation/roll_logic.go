package notation

import (
	"strconv"
	"strings"
)

// unrolled stands in the text for a part that did not count.
const unrolled = "…"

// valued shows a name or a reading with its value.
func (t *throw) valued(e *Expr, args []string, value int) (int, string) {
	if !t.show {
		return value, ""
	}
	// A figure of the rules is shown alone, as its key would tell the reader nothing.
	if e.kind == variable && strings.Contains(e.name, ".") && !strings.HasPrefix(e.name, "target.") {
		return value, e.labelled(strconv.Itoa(value))
	}
	return value, e.write(args, "["+strconv.Itoa(value)+"]")
}

// number works out a number of a dice term. Within a scope, one that has no dice is shown as its value.
func (t *throw) number(e *Expr) (int, string) {
	n, shown := t.eval(e)
	if t.show && t.frame != nil && !e.Random() {
		shown = strconv.Itoa(n)
	}
	return n, shown
}

func (t *throw) reading(e *Expr) (int, string) {
	n, shown := t.eval(e.args[0])
	read := e.read
	if read == nil {
		read = t.frame.reading(e.reader)
	}
	answer, err := read(n)
	if err != nil {
		t.fail(err)
	}
	return t.valued(e, []string{shown}, answer)
}

// connective rolls the right side of an and or an or only if the left does not decide.
func (t *throw) connective(e *Expr) (int, string) {
	value, left := t.eval(e.args[0])
	right := unrolled
	if !decides(e.kind, value) {
		value, right = t.eval(e.args[1])
	}
	if !t.show {
		return truth(value != 0), ""
	}
	return truth(value != 0), e.write([]string{left, right}, "")
}

// choice rolls only the branch taken. It shows the test too if that has dice.
func (t *throw) choice(e *Expr) (int, string) {
	test, shown := t.eval(e.args[0])
	if !t.show || !e.args[0].Random() {
		return t.inPlace(e, e.branch(test))
	}
	args := []string{shown, unrolled, unrolled}
	value, taken := t.eval(e.branch(test))
	args[2-truth(test != 0)] = taken
	return value, e.write(args, "")
}

// inPlace rolls part, and shows it where e stands.
func (t *throw) inPlace(e, part *Expr) (int, string) {
	whole := e == t.top
	if whole {
		t.top = part
	}
	value, shown := t.eval(part)
	if !t.show {
		return value, ""
	}
	if !whole && (part.kind.infix() || part.kind == not) {
		shown = "(" + shown + ")"
	}
	return value, e.labelled(shown)
}

// open rolls the holes of a term, then its dice.
func (t *throw) open(e *Expr) (int, string) {
	values, rolled := make([]int, len(e.template.holes)), []string(nil)
	for i := range values {
		var shown string
		values[i], shown = t.eval(e.args[i].inner())
		if t.show && e.args[i].Random() {
			rolled = append(rolled, shown)
		}
	}
	closed, err := e.close(values)
	if err != nil {
		t.fail(err)
		return 0, ""
	}
	if e == t.pool {
		t.pool = closed
	}
	value, shown := t.eval(closed)
	if rolled != nil {
		shown = "(" + strings.Join(rolled, ", ") + " → " + shown + ")"
	}
	if !t.show {
		return value, ""
	}
	return value, e.labelled(shown)
}
