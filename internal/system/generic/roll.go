// Package generic holds the actions that belong to no game.
package generic

import (
	"math"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/notation"
	"alea/internal/report"
)

var (
	rollSummary = i18n.Text{EN: "Roll a dice expression", FR: "Lance une expression de dés"}
	rollOperand = i18n.Text{EN: "EXPRESSION", FR: "EXPRESSION"}
	varHelp     = i18n.Text{
		EN: "give @NAME a value; may be repeated",
		FR: "donne une valeur à @NAME ; répétable",
	}
	badVar = i18n.Text{
		EN: "%q is not NAME=N, with a name of letters, digits and _, as in stat=2",
		FR: "« %s » n'est pas de la forme NOM=N, avec un nom fait de lettres, de chiffres et de _, comme stat=2",
	}
	twoValues = i18n.Text{
		EN: "@%s is given both %d and %d; keep one",
		FR: "@%s reçoit à la fois %d et %d ; ne gardez qu'une valeur",
	}
	noExpression = i18n.Text{
		EN: "there is nothing to roll; give dice, as in: alea roll 2d6+3",
		FR: "il n'y a rien à lancer ; donnez des dés, comme dans : alea roll 2d6+3",
	}
	// A comparator after a missed total would read as a false statement.
	bounds = lazy.Value[map[notation.Comparison]i18n.Text]{Make: func() map[notation.Comparison]i18n.Text {
		return map[notation.Comparison]i18n.Text{
			notation.VersusUnder: {EN: "at most %s", FR: "%s au plus"},
			notation.AtMost:      {EN: "at most %s", FR: "%s au plus"},
			notation.Above:       {EN: "more than %s", FR: "plus de %s"},
			notation.Below:       {EN: "less than %s", FR: "moins de %s"},
			notation.Equal:       {EN: "exactly %s", FR: "%s exactement"},
		}
	}}

	forRoll   = dice.Purpose{ID: "roll", Name: i18n.Text{EN: "roll", FR: "jet"}}
	forTarget = dice.Purpose{ID: "target", Name: i18n.Text{EN: "target", FR: "seuil"}}

	outcomes = []report.Word{
		{ID: "failure", Name: i18n.Text{EN: "Failure", FR: "Échec"}, Tone: report.Bad},
		{ID: "success", Name: i18n.Text{EN: "Success", FR: "Réussite"}, Tone: report.Good},
	}
)

type input struct {
	vars  map[string]int
	lets  []string
	line  *notation.Line
	shown string // the line, as it was understood

	scope *notation.Scope // nil without --let
	names []name
}

// rolled is a line, with the names that it reads.
type rolled struct {
	notation.Result
	frame   *notation.Frame // nil without --let
	waiting bool            // the walker has not yet been told which key it is for
}

// Roll declares the roll action.
func Roll() action.Action {
	return &action.Spec[input, rolled]{
		Info: action.Info{
			Name: "roll", Aliases: []string{"lancer", "jet"}, Summary: rollSummary, Operand: rollOperand,
			Examples: []string{
				"2d6+3", "4d6kh3 -n 6", "1d20 + @dex vs 15 --var dex=2", "3d6e --odds",
				"--let a=1d10 --let b=1d10 1d6+2 vs @a+@b --odds",
			},
		},
		Flags: func(in *input) []args.Flag {
			return []args.Flag{
				args.Func("var", "NAME=N", varHelp, in.setVar).Repeated(),
				args.Func("let", "NAME=DICE", letHelp, in.addLet).Repeated().Also("soit"),
			}
		},
		Prepare: func(in *input, words []string) (err error) {
			text := strings.Join(words, " ")
			if strings.TrimSpace(text) == "" {
				return noExpression.With()
			}
			if in.lets != nil {
				err = in.parseWithin(text)
			} else {
				in.line, err = notation.Parse(text, in.vars)
			}
			if err == nil {
				in.shown = in.line.String()
			}
			return err
		},
		Resolve: (*input).resolve,
		Keys:    (*input).keys,
		Tell:    (*input).tell,
		Mentions: func(in *input) action.Mentions {
			mentions := action.Mentions{Subject: in.shown, Label: in.line.Comment, Variables: in.line.Variables}
			if in.scope != nil {
				mentions.Variables = in.scope.Used
			}
			return mentions
		},
	}
}

func (in *input) setVar(text string) error {
	name, value, ok := strings.Cut(strings.TrimPrefix(text, "@"), "=")
	if !ok || !notation.IsName(name) {
		return badVar.With(text)
	}
	if in.vars == nil {
		in.vars = map[string]int{}
	}
	n, err := args.ParseNumber(value, math.MinInt, math.MaxInt)
	if err != nil {
		return err
	}
	if before, given := in.vars[i18n.Fold(name)]; given && before != n {
		return twoValues.With(name, before, n)
	}
	in.vars[i18n.Fold(name)] = n
	return nil
}

func (in *input) outcome(out *notation.Result) int {
	return report.BoolOf(in.line.Succeeds(out.Margin)).Int
}

func (in *input) lineKeys() []report.Key[notation.Result] {
	all := []report.Key[notation.Result]{
		report.WordKey("expr", []report.Word{report.Literal(in.shown)}, func(*notation.Result) int { return 0 }),
		report.IntKey("total", func(out *notation.Result) int { return out.Total.Value }),
	}
	if in.line.Target == nil {
		return all
	}
	return append(all,
		report.OutcomeKey(outcomes, in.outcome),
		report.IntKey("margin", func(out *notation.Result) int { return out.Margin }).InFrench("marge"),
	)
}

func (in *input) verdict(out *notation.Result) []report.Block {
	if in.line.Target == nil {
		return []report.Block{report.Verdict(report.Literal(strconv.Itoa(out.Total.Value)), i18n.Raw(out.Total.Shown))}
	}
	total, target := worked(in.line.Total, out.Total), worked(in.line.Target, out.Target)
	sum := report.Versus.With(total, target)
	if bound, ok := bounds.Get()[in.line.Comparison]; ok {
		sum = report.Versus.With(total, bound.With(target))
	}
	return []report.Block{report.Verdict(outcomes[in.outcome(out)], sum)}
}

func worked(e *notation.Expr, sum dice.Sum) string {
	if e.Plain() || sum.Shown == strconv.Itoa(sum.Value) {
		return sum.Shown
	}
	return sum.Shown + " = " + strconv.Itoa(sum.Value)
}
