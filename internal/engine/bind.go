package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
)

var noSuccess = i18n.Text{
	EN: "-q gives the chance of a success, and no row of %s is marked as one; write success: true on those that are, or remove -q",
	FR: "-q donne les chances de réussite, or aucune ligne de %s n'en est une ; écrivez success: true sur celles qui le sont, ou retirez -q",
}

// prepared is a request bound to one input.
type prepared struct {
	*action.Rule
	Header
	key int
}

// replaces reports whether override takes the place of a typed setting. The
// values of a repeatable flag, such as --bonus, all count.
func replaces(override, typed args.Setting, flags []args.Flag) bool {
	if override.Flag != typed.Flag {
		return false
	}
	if typed.Flag == varFlag {
		return assigned(override.Text) == assigned(typed.Text)
	}
	if typed.Flag == "who" {
		return i18n.Same(strings.Split(override.Text, ":")[0], strings.Split(typed.Text, ":")[0])
	}
	return !args.Find(flags, typed.Flag).Repeats
}

// assigned returns the name in NAME=VALUE, folded.
func assigned(text string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(text, "@"), "=")
	return i18n.Fold(name)
}

// prepare binds the request's flags, then overrides. It voids what it last gave.
func (r *Request) prepare(overrides ...args.Setting) (*prepared, error) {
	p, err := r.bind(overrides)
	if err != nil && errors.As(err, new(action.SheetError)) {
		return nil, BadCharacter.Wrap(err)
	}
	return p, BadFlag.Wrap(err)
}

func (r *Request) rule(overrides []args.Setting) (*action.Rule, error) {
	if r.known != nil {
		return r.known, nil
	}
	form, settings := r.form, r.settings
	if overrides != nil {
		flags := r.flags()
		settings = slices.DeleteFunc(slices.Clone(settings), func(s args.Setting) bool {
			return slices.ContainsFunc(overrides, func(o args.Setting) bool { return replaces(o, s, flags) })
		})
	}
	settings = append(settings, overrides...)
	if r.card != nil {
		settings = r.withVars(settings)
	}
	with, err := r.participants()
	if err != nil {
		return nil, err
	}
	rule, err := form.Bind(with, settings, r.operands)
	if err != nil {
		return nil, err
	}
	for _, s := range r.settings {
		if s.Flag == varFlag && !slices.Contains(rule.Variables, assigned(s.Text)) {
			return nil, notMentioned.With(strings.ReplaceAll(assigned(s.Text), "-", "_"), varFlag)
		}
	}
	r.memory.keep(r.key, rule)
	return rule, nil
}

func (r *Request) bind(overrides []args.Setting) (*prepared, error) {
	rule, err := r.rule(overrides)
	if err != nil {
		return nil, err
	}
	p, about := &r.bound, r.Action.About()
	*p = prepared{Rule: rule, Header: Header{Action: about.Name, Title: about.Title(), Subject: rule.Subject, Who: whoIn(r.with, r.weapon)}}
	p.Who.Defaults = strings.Join(rule.Defaults, ",")
	if r.Ruleset != nil {
		p.Pack = r.Ruleset.Name
	}
	p.Label = cmp.Or(r.Label, rule.Label)
	if r.Label != "" && rule.Label != "" {
		p.Label += " # " + rule.Label
	}
	p.key = rule.Usual
	if r.Of != "" {
		isText := func(k report.KeyInfo) bool { return k.Kind == report.Text && i18n.Same(k.Name, r.Of) }
		if p.key = slices.IndexFunc(rule.Keys, isText); p.key < 0 || r.Odds || r.Summary {
			p.key, err = pickKey(rule.Keys, r.Of, p.Title)
		}
	}
	// A pack's word may have dice to fill in, or be the first of several.
	if r.Quiet && r.Of == "" && !r.Odds && !r.Summary && rule.Keys[p.key].Unranked {
		if at := slices.IndexFunc(rule.Keys, func(k report.KeyInfo) bool { return k.Name == "text" }); at >= 0 {
			p.key = at
		}
	}
	// A text, such as a name, has no tally.
	if err == nil && (r.Odds || r.Summary) && !rule.Keys[p.key].Scalar() {
		err = unknownKey.With(p.Title, rule.Keys[p.key].Title(), keyHint("", rule.Keys))
	}
	if err == nil && r.Quiet && (r.Odds || r.Summary) && rule.Keys[p.key].Unranked && !rule.Keys[p.key].HasSuccess() {
		err = noSuccess.With(p.Subject)
	}
	return p, err
}
