package generic

import (
	"maps"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
)

var (
	letHelp = i18n.Text{
		EN: "roll once, and call it @NAME; may be repeated",
		FR: "lance une fois, et nomme le résultat @NAME ; répétable",
	}
	badLet = i18n.Text{
		EN: "%q is not NAME=DICE, with a name of letters, digits and _, as in hand=5d6",
		FR: "« %s » n'est pas de la forme NOM=DÉS, avec un nom fait de lettres, de chiffres et de _, comme main=5d6",
	}
)

func (in *input) addLet(text string) error {
	in.lets = append(in.lets, text)
	return nil
}

// LetName returns the name in the value of a --let, folded, and its expression.
func LetName(text string) (name, expr string) {
	name, expr, _ = strings.Cut(strings.TrimPrefix(text, "@"), "=")
	return i18n.Fold(strings.TrimSpace(name)), expr
}

// numbers returns a scope's Known for names that stand for plain numbers.
func numbers(vars map[string]int) func(name string) *notation.Expr {
	return func(name string) *notation.Expr {
		if n, known := vars[name]; known {
			return notation.Number(n)
		}
		return nil
	}
}

// parseWithin reads each --let, and then the line.
func (in *input) parseWithin(text string) (err error) {
	in.scope = &notation.Scope{
		Typed:   true,
		Offered: func() []string { return slices.Collect(maps.Keys(in.vars)) },
		Known:   numbers(in.vars),
	}
	for _, let := range in.lets {
		if err := in.let(let); err != nil {
			return args.Misread("let", err)
		}
	}
	in.line, err = in.scope.Line(text)
	return err
}

func (in *input) let(text string) (err error) {
	id, expr := LetName(text)
	n := name{key: written(id), title: report.Literal(written(id)).Name}
	if !notation.IsName(n.key) || strings.TrimSpace(expr) == "" || strings.Contains(text[:len(text)-len(expr)], "-") {
		return badLet.With(text)
	}
	if n.expr, err = in.scope.Formula(expr); err != nil {
		return err
	}
	if n.slot, err = in.scope.Let(n.key, n.expr, dice.Purpose{ID: id, Name: n.title}); err != nil {
		return err
	}
	if slices.Contains(commonKeys, id) || id == "total" || id == "margin" {
		return commonKey.With(n.key)
	}
	in.names = append(in.names, n)
	return nil
}

func (in *input) resolve(roll dice.Roller) rolled {
	if in.scope == nil {
		return rolled{Result: in.line.Roll(roll, &forRoll, &forTarget)}
	}
	out := rolled{frame: in.scope.Frame(roll), waiting: true}
	if _, waits := roll.(dice.Patient); !waits {
		in.finish(&out)
	}
	return out
}

func (in *input) finish(out *rolled) *notation.Result {
	if out.waiting {
		out.Result = out.frame.Line(in.line, &forRoll, &forTarget)
		out.waiting = false
	}
	return &out.Result
}

func (in *input) keys() []report.Key[rolled] {
	keys := report.Within(in.finish, in.lineKeys()...)
	for i, n := range in.names {
		keys = slices.Insert(keys, 1+i, report.IntKey(n.key, func(out *rolled) int {
			if out.waiting {
				out.frame.Roll(n.slot.Ref())
			}
			return out.frame.Get(n.slot)
		}))
	}
	return keys
}

func (in *input) tell(out *rolled) []report.Block {
	blocks := in.verdict(&out.Result)
	for i := range in.names {
		blocks = append(blocks, in.names[i].tell(in.scope, out.frame.Rolled[i])...)
	}
	return blocks
}
