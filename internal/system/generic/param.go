package generic

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

var (
	paramHelp = i18n.Text{EN: "the value of @%s", FR: "la valeur de @%s"}
	notAParam = i18n.Text{
		EN: "%q is not a whole number, true, false or dice; write one of those",
		FR: "« %s » n'est ni un entier, ni true, ni false, ni des dés ; écrivez l'un d'eux",
	}
	onlyNumbers = i18n.Text{
		EN: "min, max, values and from are for a number; remove them",
		FR: "min, max, values et from ne valent que pour un nombre ; retirez-les",
	}
	twoDefaults = i18n.Text{
		EN: "dice is the default of a parameter that takes dice; remove default",
		FR: "dice est la valeur par défaut d'un paramètre qui prend des dés ; retirez default",
	}
	twoScales = i18n.Text{
		EN: "values lets a number be typed, and choices only a name; keep one",
		FR: "values permet de taper un nombre, et choices seulement un nom ; n'en gardez qu'un",
	}
	noSuchRule = i18n.Text{
		EN: "%s is no rule of the pack; see pack show",
		FR: "%s n'est pas une règle du pack ; voir pack show",
	}
	notOnSheet = i18n.Text{
		EN: "%q is neither a whole number nor a figure of %s; %s",
		FR: "« %s » n'est ni un entier ni une valeur de %s ; %s",
	}
	noFigure = i18n.Text{
		EN: "from: %q is no figure of a sheet; %s",
		FR: "from : « %s » n'est pas une valeur de la fiche ; %s",
	}
	diceNeedSheet = i18n.Text{
		EN: "these dice can read @%s only from a sheet, when they are typed with --as; write a number in its place",
		FR: "ces dés ne peuvent lire @%s que sur une fiche, s'ils sont saisis avec --as ; écrivez un nombre à sa place",
	}
	beyond = i18n.Text{
		EN: "%s has %d for %s, and --%s goes from %d to %d; correct the sheet, or give the flag",
		FR: "%s a %d en %s, or --%s va de %d à %d ; corrigez la fiche, ou donnez l'option",
	}
)

type paramKind int

const (
	aNumber paramKind = iota
	aSwitch
	someDice
)

// param is a parameter of a table or a roll.
type param struct {
	name, from string // folded
	kind       paramKind
	usual      *notation.Expr // nil if it must be given
	// hedged says that its default may stand in silence for a figure that the sheet lacks.
	hedged bool
	// sourced says that from is written, so that a figure which a sheet leaves out is 0.
	sourced bool
	// byName says that it takes only the names of its values.
	byName bool
	lo, hi int
	values args.Scale
	help   i18n.Text
	also   []string
}

// ruled returns text, or what the rule holds that it names as in @luck.bonus.
func (l *loader) ruled(text string) (string, error) {
	key, isRule := strings.CutPrefix(text, "@")
	if !isRule {
		return text, nil
	}
	if rule := l.Rule(key); rule != nil && rule.Kind == yamldoc.Scalar {
		return rule.Text, nil
	}
	return "", noSuchRule.With(text)
}

func (l *loader) param(e yamldoc.Entry) (p param, err error) {
	var w Param
	if yamldoc.Decode(yamldoc.Decoder{}, e.Value, &w) != nil {
		return param{name: i18n.Fold(e.Key), usual: notation.Number(0)}, nil //nolint:nilerr // it is reported with the whole
	}
	p = param{name: i18n.Fold(e.Key), lo: -args.Largest, hi: args.Largest, help: w.Help.Text()}
	p.hedged = e.Value.Kind == yamldoc.Map
	p.from, p.sourced = cmp.Or(i18n.Fold(w.From), p.name), w.From != ""
	p.byName = e.Value.Get("choices") != nil
	if p.byName {
		if e.Value.Get("values") != nil {
			return p, twoScales.With()
		}
		w.Values = w.Choices
	}
	if p.help.EN == "" {
		p.help = paramHelp.With(written(p.name)).Text()
	}
	for _, alias := range w.Also {
		p.also = append(p.also, i18n.Fold(alias))
	}
	if w.Dice != "" && w.Default != "" {
		return p, twoDefaults.With()
	}
	if err := l.readBounds(&p, &w); err != nil {
		return p, err
	}
	if err := l.source(&p, w.From); err != nil {
		return p, err
	}
	usual, err := l.ruled(cmp.Or(w.Dice, w.Default))
	if err != nil || usual == "" {
		return p, err
	}
	if err := p.readDefault(usual, w.Dice != ""); err != nil {
		return p, err
	}
	numeric := w.Min != "" || w.Max != "" || p.values != nil || w.From != ""
	return p, args.If(p.kind != aNumber && numeric, onlyNumbers.With())
}

// source compares a parameter with the figures of a pack that lists its stats, as no
// sheet of it can have another.
func (l *loader) source(p *param, from string) error {
	own, err := ReadCharacters(l.Pack)
	if err != nil || own.form.Stats == nil {
		return nil //nolint:nilerr // any fault of the sheet is reported once
	}
	figures := own.figures()
	if slices.Contains(figures, p.from) {
		return nil
	}
	p.hedged = true
	return args.If(from != "", noFigure.With(from, i18n.Hint(from, figures)))
}

// readBounds gives a number its ends and its named values.
func (l *loader) readBounds(p *param, w *Param) error {
	for _, end := range []struct {
		text string
		n    *int
	}{{w.Min, &p.lo}, {w.Max, &p.hi}} {
		text, err := l.ruled(end.text)
		if err == nil && text != "" {
			*end.n, err = args.ParseNumber(text, p.lo, p.hi)
		}
		if err != nil {
			return err
		}
	}
	named := w.Values.Named
	if key := strings.TrimPrefix(w.Values.Rule, "@"); key != "" {
		rule := l.Rule(key)
		if rule == nil || yamldoc.Decode(yamldoc.Decoder{}, rule, &named) != nil {
			return noSuchRule.With(w.Values.Rule)
		}
	}
	p.values = args.NewScale(named, l.Pack)
	for _, name := range slices.Sorted(maps.Keys(w.Values.Named)) {
		if _, err := args.ParseNumber(strconv.Itoa(named[name]), p.lo, p.hi); err != nil {
			return report.Owned.With(name, err)
		}
	}
	return nil
}

func (p *param) readDefault(text string, dice bool) (err error) {
	var on bool
	_, notNumber := strconv.Atoi(text)
	switch {
	case !dice && (notNumber == nil || p.values != nil):
		n, err := p.number(text)
		p.usual = notation.Number(n)
		return err
	case !dice && yamldoc.Decode(yamldoc.Decoder{}, &yamldoc.Node{Kind: yamldoc.Scalar, Text: text}, &on) == nil:
		p.kind, p.usual = aSwitch, notation.Number(report.BoolOf(on).Int)
		return nil
	case !dice && (!notation.Resembles(text) || !strings.ContainsAny(text, "dD")):
		return notAParam.With(text)
	}
	p.kind = someDice
	p.usual, err = p.parse(text, nil, "")
	return err
}

// number reads one within the bounds, or by its name.
func (p *param) number(text string) (n int, err error) {
	if p.values != nil {
		flag := p.values.Flag(p.name, &n, p.help)
		if p.byName {
			flag = args.OneOf(p.name, "NAME", &n, p.values, p.help)
		}
		if err := flag.Set(text); err != nil {
			return 0, err
		}
		text = strconv.Itoa(n)
	}
	return args.ParseNumber(text, p.lo, p.hi)
}

// parse reads what is typed for the flag. A number may be one of the actor's figures, by name.
func (p *param) parse(text string, actor *sheet.Card, owner string) (*notation.Expr, error) {
	switch p.kind {
	case aSwitch:
		on, err := strconv.ParseBool(text)
		return notation.Number(report.BoolOf(on).Int), err
	case someDice:
		return parseDice(text, actor, owner)
	}
	n, err := p.number(text)
	name := i18n.Fold(strings.TrimPrefix(text, "@"))
	if err == nil || actor == nil || p.byName || !isWord(name) {
		return notation.Number(n), err
	}
	if _, known := actor.Vars[name]; known {
		return p.read(name, actor.Vars[name], owner)
	}
	if p.values != nil {
		return nil, err
	}
	return nil, notOnSheet.With(text, owner, i18n.Hint(text, actor.VarNames()))
}

// parseDice reads dice that may have the actor's figures, as in 1d6+@might.
func parseDice(text string, actor *sheet.Card, owner string) (*notation.Expr, error) {
	if actor == nil {
		actor = &sheet.Card{}
	}
	for _, name := range notation.Mentioned(text) {
		switch _, known := actor.Vars[name]; {
		case owner == "":
			return nil, diceNeedSheet.With(written(name))
		case !known:
			return nil, notOnSheet.With("@"+written(name), owner, i18n.Hint(name, actor.VarNames()))
		}
	}
	figures := notation.Scope{Typed: true, Offered: actor.VarNames, Known: numbers(actor.Vars)}
	return figures.Total(text)
}

// isReadBy reports whether a name of an expression takes the parameter's value.
func (p *param) isReadBy(name string) bool {
	return name == p.name || strings.HasSuffix(name, pickedBy+p.name)
}

func isWord(name string) bool {
	return name != "" && name[0] != '-' && name[0] != '+' && (name[0] < '0' || name[0] > '9')
}

// read takes the value from a figure that the actor has.
func (p *param) read(figure string, n int, owner string) (*notation.Expr, error) {
	return notation.Number(n), args.If(n < p.lo || n > p.hi, beyond.With(owner, n, figure, p.name, p.lo, p.hi))
}

// flag declares the parameter. What is typed is read once the characters are known.
func (p *param) flag(keep func(text string)) args.Flag {
	f := args.Func(p.name, "N", p.help, func(text string) error {
		keep(text)
		return nil
	})
	switch p.kind {
	case aSwitch:
		f = args.Toggle(p.name, p.help, func(on bool) { keep(strconv.FormatBool(on)) })
	case someDice:
		f.Value = "DICE"
	default:
		f.Numeric = !p.byName
		if p.byName {
			f.Value = "NAME"
		}
		if p.values != nil {
			f.Choices = args.ChoiceNames(p.values)
		}
	}
	if p.usual != nil && p.usual.String() != "0" {
		f.Default = p.sayDefault()
	}
	return f.Also(p.also...)
}

func (p *param) sayDefault() i18n.Text {
	n, _ := p.usual.Constant()
	if i := slices.IndexFunc(p.values, func(c args.Choice[int]) bool { return c.Value == n }); i >= 0 {
		return args.ChoiceNames(p.values)[i]
	}
	if p.kind == aSwitch {
		return report.Literal("true").Name
	}
	return report.Literal(p.usual.String()).Name
}

// written returns a folded name as it follows @.
func written(name string) string { return strings.ReplaceAll(name, "-", "_") }
