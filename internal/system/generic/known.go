package generic

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/steps"
	"alea/internal/yamldoc"
)

// The parts of a name with dots.
const (
	ofTarget = "target." // then a figure of the target
	ofTyped  = "typed."  // then a parameter
	pickedBy = ".@"      // between a rule and the parameter that picks its entry
)

var noEntry = i18n.Text{
	EN: "%s has no entry for --%s %d; give another, or add one to the pack",
	FR: "%s n'a pas d'entrée pour --%s %d ; donnez une autre valeur, ou ajoutez l'entrée au pack",
}

// outside gives a table's expressions what they do not work out themselves.
type outside struct {
	*table
	// param returns a parameter's value.
	param func(*param) *notation.Expr
	// typed returns 1 if its flag is given.
	typed func(*param) *notation.Expr
	// figure returns a character's, which the system is known to have.
	figure func(who steps.Who, name string) *notation.Expr
	// refuse is told why the request cannot be played.
	refuse func(error)
}

// bind reads the table's expressions with these values.
func (o outside) bind() (*bound, []error) { return o.table.bind(o.known, o.offered) }

func (o outside) known(name string) *notation.Expr {
	if p := o.table.param(name); p != nil {
		return o.param(p)
	}
	if flag, asked := strings.CutPrefix(name, ofTyped); asked && o.table.param(flag) != nil {
		return o.typed(o.table.param(flag))
	}
	if rule, flag, picks := strings.Cut(name, pickedBy); picks {
		return o.entry(rule, o.table.param(flag))
	}
	who := steps.Actor
	if figure, theirs := strings.CutPrefix(name, ofTarget); theirs {
		who, name = steps.Target, figure
	} else if strings.Contains(name, ".") {
		return ruleValue(o.shelf.rule(name))
	}
	// @total is the roll's own, whatever a sheet has.
	if name == "total" || !o.shelf.isFigure(name) {
		return nil
	}
	return o.figure(who, name)
}

func (s *shelf) isFigure(name string) bool {
	words, err := s.words()
	return err == nil && words.Figure(name)
}

// entry returns what a number picks in a rule that is a list, counting from 1.
func (o outside) entry(key string, p *param) *notation.Expr {
	rule := o.shelf.rule(key)
	if p == nil || p.kind != aNumber || rule == nil || rule.Kind != yamldoc.List {
		return nil
	}
	if slices.ContainsFunc(rule.Items, func(item *yamldoc.Node) bool { return ruleValue(item) == nil }) {
		return nil
	}
	n, known := o.param(p).Constant()
	if known && n >= 1 && n <= len(rule.Items) {
		return ruleValue(rule.Items[n-1])
	}
	o.refuse(noEntry.With(written(key), p.name, n))
	return notation.Unknown()
}

// ruleValue returns a rule that is a number, a switch or dice.
func ruleValue(rule *yamldoc.Node) *notation.Expr {
	var on bool
	var dice notation.Written
	switch {
	case rule == nil || rule.Kind != yamldoc.Scalar:
		return nil
	case yamldoc.Decode(yamldoc.Decoder{}, rule, &on) == nil:
		return notation.Number(report.BoolOf(on).Int)
	case dice.UnmarshalText([]byte(rule.Text)) != nil:
		return nil
	}
	if n, fixed, err := dice.Fixed(); fixed && err == nil {
		return notation.Number(n)
	}
	return dice.Expr
}

func (o outside) offered() (names []string) {
	for _, p := range o.params {
		names = append(names, p.name)
	}
	if words, err := o.shelf.words(); err == nil {
		for _, figure := range words.Figures() {
			names = append(names, figure, ofTarget+figure)
		}
	}
	return append(names, ruleKeys(o.shelf.rule(""), "")...)
}

func ruleKeys(rules *yamldoc.Node, prefix string) (keys []string) {
	for _, e := range rules.All() {
		key := prefix + i18n.Fold(e.Key)
		if e.Value.Kind == yamldoc.Scalar {
			keys = append(keys, key)
		} else {
			keys = slices.Concat(keys, ruleKeys(e.Value, key+"."))
		}
	}
	return keys
}

// usual is how a table reads with no request: its defaults, and no character.
func (t *table) usual() outside {
	return outside{
		table: t,
		param: func(p *param) *notation.Expr {
			if p.sourced && t.shelf.isFigure(p.from) {
				t.reads[steps.Actor] = true
			}
			if p.usual == nil {
				return notation.Unknown()
			}
			return p.usual
		},
		typed:  func(*param) *notation.Expr { return notation.Unknown() },
		refuse: func(error) {}, // a request may give other values
		figure: func(who steps.Who, _ string) *notation.Expr {
			t.reads[who] = true
			return notation.Unknown()
		},
	}
}
