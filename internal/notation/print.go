package notation

import (
	"strconv"
	"strings"
)

// String returns the line as it was understood, without its comment. Parsing
// it gives the same tree.
func (l *Line) String() string {
	if l.Target == nil {
		return l.Total.String()
	}
	return l.Total.String() + " " + string(l.Comparison) + l.Target.String()
}

func (e *Expr) String() string {
	args := make([]string, len(e.args))
	for i, arg := range e.args {
		args[i] = arg.String()
	}
	return e.write(args, "")
}

// write lays e out around the text of its arguments. The faces that a dice
// term rolled, or a variable's value, come as shown.
func (e *Expr) write(args []string, shown string) string {
	var text string
	switch e.kind {
	case number:
		text = strconv.Itoa(e.value)
	case variable:
		text = "@" + e.name
	case diceTerm:
		text = args[0] + e.die.String() + writeModifiers(e.mods)
	case group:
		text = "{" + strings.Join(args, ", ") + "}" + writeModifiers(e.mods)
	case negate:
		text = "-" + args[0]
	case add:
		text = args[0] + " + " + args[1]
	case subtract:
		text = args[0] + " - " + args[1]
	case multiply:
		text = args[0] + " * " + args[1]
	case divide, divideUp, divideNearest:
		text = args[0] + " / " + args[1]
	case brackets, rounded, least, greatest, absolute:
		text = e.name + "(" + strings.Join(args, ", ") + ")"
	}
	if e.label != "" {
		return text + shown + "[" + e.label + "]"
	}
	return text + shown
}

func (d die) String() string {
	switch {
	case d.name != "":
		return "d" + d.name
	case d.faces == nil:
		return "d" + strconv.Itoa(d.sides)
	}
	faces := make([]string, len(d.faces))
	for i, face := range d.faces {
		faces[i] = strconv.Itoa(face)
	}
	return "d{" + strings.Join(faces, ",") + "}"
}

func writeModifiers(mods []modifier) string {
	var text strings.Builder
	for _, m := range mods {
		text.WriteString(m.text)
	}
	return text.String()
}
