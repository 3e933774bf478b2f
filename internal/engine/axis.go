package engine

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
)

var (
	badSweep = i18n.Text{
		EN: "%q is neither NAME=A..B[/STEP], with A at most B and a step above 0, nor a list; write dc=5..30/5 or weapon=epee,arc",
		FR: "« %s » n'est ni NOM=A..B[/PAS], avec A au plus égal à B et un pas positif, ni une liste ; écrivez difficulte=5..30/5 ou arme=epee,arc",
	}
	thirdSweep = i18n.Text{
		EN: "a table has two sweeps at most; remove one",
		FR: "un tableau a deux balayages au plus ; retirez-en un",
	}
	notNumeric = i18n.Text{
		EN: "--sweep: %q is not a numeric flag of %s; list its values between commas, as in %[1]s=%[3]s",
		FR: "--sweep : « %s » n'est pas une option numérique de %s ; listez ses valeurs entre virgules, comme %[1]s=%[3]s",
	}
	notSweepable = i18n.Text{
		EN: "--sweep: %q is neither a flag of %s nor a rule; %s",
		FR: "--sweep : « %s » n'est ni une option de %s ni une règle ; %s",
	}
	noRules = i18n.Text{
		EN: "--sweep: %s is a rule, which may not be changed here; sweep a flag",
		FR: "--sweep : %s est une règle, qui ne peut pas être modifiée ici ; balayez une option",
	}
	nothingSweeps = i18n.Text{EN: "it has none", FR: "il n'y en a aucune"}
)

// axisKind is what an axis gives its values to.
type axisKind int

const (
	ofFlag axisKind = iota
	ofVariable
	ofRule
)

// Axis is a flag, a variable or a rule, and the values that it takes in turn.
type Axis struct {
	Name   string
	Values []Point

	kind   axisKind
	listed bool // its values were written between commas
}

// Point is one value of an axis, as it would be typed.
type Point string

// Value returns the point as JSON has it.
func (p Point) Value() report.Value {
	if n, err := strconv.Atoi(string(p)); err == nil {
		return report.IntOf(n)
	}
	if p == "true" || p == "false" {
		return report.BoolOf(p == "true")
	}
	return report.TextOf(string(p))
}

func (o *Options) addSweep(text string) error {
	name, values, _ := strings.Cut(text, "=")
	items := splitOutsideBrackets(values)
	axis := Axis{Name: strings.TrimLeft(name, "-@"), listed: len(items) > 1}
	for _, item := range items {
		if !axis.add(strings.TrimSpace(item)) || axis.Name == "" {
			return badSweep.With(text)
		}
	}
	if len(o.Sweeps) == 2 {
		return thirdSweep.With()
	}
	o.Sweeps = append(o.Sweeps, axis)
	return nil
}

// splitOutsideBrackets keeps max(1d6,2) and [0,-5] whole.
func splitOutsideBrackets(list string) (items []string) {
	start, depth := 0, 0
	for i, sign := range list {
		switch {
		case strings.ContainsRune("([{", sign):
			depth++
		case strings.ContainsRune(")]}", sign):
			depth--
		case sign == ',' && depth == 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}

// add takes a range, or one value of a list. It stops just past what a sweep may hold.
func (a *Axis) add(item string) (sound bool) {
	fromText, rest, ranged := strings.Cut(item, "..")
	if !ranged {
		a.Values = append(a.Values, Point(item))
		return a.listed && item != ""
	}
	toText, stepText, stepped := strings.Cut(rest, "/")
	if !stepped {
		stepText = "1"
	}
	from, errFrom := args.ParseNumber(fromText, -args.Largest, args.Largest)
	to, errTo := args.ParseNumber(toText, from, args.Largest)
	step, errStep := args.ParseNumber(stepText, 1, args.Largest)
	if errFrom != nil || errTo != nil || errStep != nil {
		return false
	}
	for n := from; n <= to && len(a.Values) <= MaxCells; n += step {
		a.Values = append(a.Values, Point(strconv.Itoa(n)))
	}
	return true
}

// settle finds what an axis names, and gives it that thing's own name.
func (r *Request) settle(axis Axis) (Axis, error) {
	flags := r.flags()
	flag := args.Find(flags, axis.Name)
	if short, rest, _ := args.Match("-"+axis.Name, flags); flag == nil && rest == "" {
		flag = short
	}
	rule := strings.TrimPrefix(axis.Name, "rules.")
	takesVariables := args.Find(flags, varFlag) != nil
	isRule := r.Ruleset != nil && r.Ruleset.Has(rule) && (!takesVariables || strings.Contains(rule, "."))
	switch {
	case flag != nil && flag.Numeric:
		axis.Name = flag.Name
	case isRule && flag == nil:
		axis.Name, axis.kind = rule, ofRule
		return axis, args.If(r.untrusted, NotAllowed.Wrap(noRules.With(rule)))
	case takesVariables && notation.IsName(axis.Name):
		axis.kind = ofVariable
		return axis, nil
	case flag == nil:
		return axis, BadFlag.Wrap(r.unknownAxis(axis.Name))
	case !axis.listed:
		return axis, BadFlag.Wrap(i18n.UnknownError{Message: notNumeric.With(axis.Name, r.Action.About().Title(), sampleList(flag))})
	default:
		axis.Name = flag.Name
	}
	refused := r.untrusted && slices.Contains(privileged, axis.Name)
	return axis, args.If(refused, NotAllowed.Wrap(notHere.With(axis.Name)))
}

func sampleList(flag *args.Flag) i18n.Phrase {
	switch {
	case flag.Value == "":
		return i18n.Raw("false,true")
	case len(flag.Choices) >= 2:
		return i18n.Join(",", flag.Choices[:2]...)
	}
	return i18n.Raw("A,B")
}

func (r *Request) unknownAxis(name string) error {
	var names, numeric []i18n.Text
	var rules []string
	for _, flag := range r.flags() {
		names = append(names, flag.Title())
		if flag.Numeric {
			numeric = append(numeric, flag.Title())
		}
	}
	if r.Ruleset != nil {
		rules = r.Ruleset.RuleKeys()
	}
	var hint i18n.Phrase = nothingSweeps
	if i := slices.IndexFunc(rules, func(key string) bool { return strings.HasSuffix(key, "."+name) }); i >= 0 {
		hint = i18n.DidYouMean(rules[i])
	} else if nearest, ok := i18n.NearestIn(i18n.EN, name, slices.Concat(names, report.Literals(rules))); ok {
		hint = i18n.DidYouMean(nearest)
	} else if numeric != nil {
		hint = i18n.HintAmong(name, numeric)
	} else if names != nil {
		hint = i18n.HintAmong(name, names)
	}
	return i18n.UnknownError{Message: notSweepable.With(name, r.Action.About().Title(), hint)}
}

// flags returns all that the request's action takes, with the characters that it has.
func (r *Request) flags() []args.Flag {
	if r.with == nil {
		return r.form.Flags
	}
	return slices.Concat(r.form.Flags, r.form.SheetFlags)
}

func variableSetting(name, value string) args.Setting {
	return args.Setting{Flag: varFlag, Text: strings.ReplaceAll(name, "-", "_") + "=" + value}
}
