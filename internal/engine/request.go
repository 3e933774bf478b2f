package engine

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
)

var (
	unknownKey = i18n.Text{EN: "%s has no key %q with a single value; %s", FR: "%s n'a pas de clé « %s » à valeur unique ; %s"}
	noOdds     = i18n.Text{EN: "%s has no exact odds; for an estimate, use -n 10000 --summary", FR: "%s n'a pas de chances exactes ; pour une estimation, utilisez -n 10000 --summary"}
)

// Request is an action with its settings, ready to run.
type Request struct {
	Options
	Target

	form     action.Form
	haste    int // as a roller's
	settings []action.Setting
	operands []string
	who      Who
	errand   bool           // the rules made it
	vars     map[string]int // the actor's figures

	memory *memory
	known  *action.Rule // stands for the form, the settings and the operands
	// Kept here, so that a run of rolls allocates none of them.
	bound  prepared
	rolled Roll
	table  dice.Table
	key    ruleKey
}

// Header is what every answer says of its request.
type Header struct {
	Pack, Action string
	Subject      string // the expression, if it is one
	Label        string
	Who
}

// Answer is a *Roll, an *Odds, a *Sweep, an *Advice or a *Bids.
type Answer interface{ answer() }

func (Header) answer() {}

// Roll is one resolved roll.
type Roll struct {
	Header
	action.Result
	Seed    string
	Faces   []dice.Face
	Drawn   int           // how many of the faces came from the seed
	Choices []dice.Option // the answers asked for or replayed
	Asked   bool          // someone could have answered
	Keys    []action.KeyInfo
	Key     string // the one that -q prints

	// With sheets.
	Staged  bool
	Notes   []action.Block
	Effects []Effect
}

// Parse reads a whole request, common flags included.
func (e *Engine) Parse(words []string) (*Request, error) {
	common := e.commonForm()
	settings, rest, err := action.Extract(words, common.flags)
	if err != nil {
		return nil, BadFlag.Wrap(err)
	}
	if err := e.allows(settings); err != nil {
		return nil, err
	}
	target, err := e.Route(rest, sets(settings))
	if err != nil {
		return nil, UnknownAction.Wrap(err)
	}
	// A bad value must not hide an unknown flag or action.
	badValue := BadFlag.Wrap(action.Apply(settings, common.flags))
	request, err := e.NewRequest(target, common.options, common.flags)
	return request, cmp.Or(err, badValue)
}

func sets(settings []action.Setting) []string {
	var all []string
	for _, setting := range settings {
		if setting.Flag == "set" {
			all = append(all, setting.Text)
		}
	}
	return all
}

// NewRequest sorts the target's words into flags and operands. The common
// flags, already taken out, serve only to suggest names.
func (e *Engine) NewRequest(target Target, options Options, common []action.Flag) (*Request, error) {
	if target.Action == nil {
		own, _ := names(target.Game.Actions...)
		return nil, UnknownAction.Wrap(i18n.UnknownError{Message: noAction.With(target.Game.Name, i18n.Hint("", own))})
	}
	r := e.memory.blankRequest()
	r.Options, r.Target, r.haste, r.memory = options, target, e.haste(), e.memory
	playing := e.Playing || r.As != nil || r.Targets != nil || r.Folder != ""
	if !r.Odds && !r.Advise && !playing {
		if r.known, r.key = e.memory.recallRule(target); r.known != nil {
			return r, nil
		}
	}
	about, form := target.Action.About(), e.memory.form(target.Action)
	flags := form.Flags
	if playing {
		flags = slices.Concat(flags, target.Cues())
	}
	settings, rest, err := action.Extract(target.Rest, flags)
	if err != nil {
		return nil, BadFlag.Wrap(err)
	}
	var isDice func(string) bool
	if about.Operand.EN != "" {
		isDice = notation.Resembles
	}
	operands, err := action.Operands(rest, isDice, flags, common)
	switch {
	case err != nil:
		return nil, BadFlag.Wrap(cmp.Or(targetAsFlag(about, rest), cueAlone(target, rest), err))
	case isDice == nil && len(operands) > 0:
		return nil, BadFlag.Wrap(i18n.UnknownError{Message: stray(target.Action, settings, operands)})
	}
	r.form, r.settings, r.operands = form, settings, operands
	return r, e.allows(settings)
}

// prepared is a request bound to one input.
type prepared struct {
	*action.Rule
	Header
	key int
}

// replaces reports whether override takes the place of a typed setting. The
// values of a repeatable flag, such as --bonus, all count.
func replaces(override, typed action.Setting, flags []action.Flag) bool {
	if override.Flag != typed.Flag {
		return false
	}
	if typed.Flag == varFlag {
		return varName(override) == varName(typed)
	}
	if typed.Flag == "who" {
		return i18n.Same(strings.Split(override.Text, ":")[0], strings.Split(typed.Text, ":")[0])
	}
	return !action.Find(flags, typed.Flag).Repeats
}

func varName(s action.Setting) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(s.Text, "@"), "=")
	return i18n.Fold(name)
}

// prepare binds the request's flags, then overrides. It voids what it last gave.
func (r *Request) prepare(overrides ...action.Setting) (*prepared, error) {
	p, err := r.bind(overrides)
	return p, BadFlag.Wrap(err)
}

func (r *Request) rule(overrides []action.Setting) (*action.Rule, error) {
	if r.known != nil {
		return r.known, nil
	}
	form, settings := r.form, r.settings
	if form.Clear(); overrides != nil {
		settings = slices.DeleteFunc(slices.Clone(settings), func(s action.Setting) bool {
			return slices.ContainsFunc(overrides, func(o action.Setting) bool { return replaces(o, s, form.Flags) })
		})
	}
	if settings = append(settings, overrides...); r.vars != nil {
		settings = r.withVars(settings)
	}
	if err := action.Apply(settings, form.Flags); err != nil {
		return nil, err
	}
	rule, err := form.Prepare(r.operands)
	if err != nil {
		return nil, err
	}
	for _, s := range r.settings {
		if s.Flag == varFlag && !slices.Contains(rule.Variables, varName(s)) {
			return nil, notMentioned.With(strings.ReplaceAll(varName(s), "-", "_"), varFlag)
		}
	}
	r.memory.keep(r.key, rule)
	return rule, nil
}

func (r *Request) bind(overrides []action.Setting) (*prepared, error) {
	rule, err := r.rule(overrides)
	if err != nil {
		return nil, err
	}
	p := &r.bound
	*p = prepared{Rule: rule, Header: Header{Action: r.Action.About().Name, Subject: rule.Subject, Who: r.who}}
	if r.Game != nil {
		p.Pack = r.Game.Name
	}
	if p.Label = cmp.Or(r.Label, rule.Label); r.Label != "" && rule.Label != "" {
		p.Label += " # " + rule.Label
	}
	if r.Of != "" && !r.Odds && !r.Summary {
		isText := func(k action.KeyInfo) bool { return k.Kind == action.Text && i18n.Same(k.Name, r.Of) }
		if p.key = slices.IndexFunc(rule.Keys, isText); p.key >= 0 {
			return p, nil
		}
	}
	// A text, such as a name, has no tally.
	if p.key, err = pickKey(rule.Keys, r.Of, p.Action); err == nil && (r.Odds || r.Summary) && !rule.Keys[p.key].Scalar() {
		err = unknownKey.With(p.Action, rule.Keys[p.key].Name, i18n.Hint("", scalarNames(rule.Keys)))
	}
	return p, err
}

// pickKey returns the scalar key called name, or with no name the action's
// default: its main key, or else its outcome, or else its total, or else its first.
func pickKey(keys []action.KeyInfo, name, of string) (int, error) {
	if name == "" {
		best, highest := 0, 0
		for i := range keys {
			if rank := claim(&keys[i]); rank > highest {
				best, highest = i, rank
			}
		}
		return best, nil
	}
	if i := slices.IndexFunc(keys, func(k action.KeyInfo) bool {
		return k.Scalar() && (i18n.Same(k.Name, name) || i18n.Same(k.French, name))
	}); i >= 0 {
		return i, nil
	}
	return 0, i18n.UnknownError{Message: unknownKey.With(of, name, i18n.Hint(name, scalarNames(keys)))}
}

// claim ranks a key as the default.
func claim(k *action.KeyInfo) int {
	switch {
	case k.Main:
		return 4
	case k.Name == "outcome":
		return 3
	case k.Name == "total":
		return 2
	case k.Scalar():
		return 1
	}
	return 0
}

func scalarNames(keys []action.KeyInfo) []string {
	var names []string
	for _, key := range keys {
		if key.Scalar() {
			names = append(names, key.Name)
		}
	}
	return names
}

// ScalarKeys returns the keys that --of can name, or none if the target's
// words are not yet a valid request.
func (t Target) ScalarKeys() []string {
	request, err := new(Engine).NewRequest(t, Options{}, nil)
	if err != nil {
		return nil
	}
	p, err := request.prepare()
	if err != nil {
		return nil
	}
	return scalarNames(p.Keys)
}

// Surroundings are what a request may call on while it runs.
type Surroundings struct {
	Asker    dice.Asker     // for --ask
	Progress func(done int) // called now and then during a summary; may be nil
	Untold   bool           // no roll will be put into words
}

// Run resolves the request, and gives emit each answer as it comes. An answer
// is valid until the next.
func (r *Request) Run(around Surroundings, emit func(Answer) error) error {
	if err := r.check(); err != nil {
		return BadFlag.Wrap(err)
	}
	if (r.As != nil || r.Targets != nil) && r.who == (Who{}) {
		return BadFlag.Wrap(noParty.With())
	}
	var answer Answer
	var err error
	switch {
	case r.Odds && r.Action.About().Oddless:
		err = BadFlag.Wrap(noOdds.With(r.Action.About().Name))
	case r.Advise && r.Action.About().Bidding:
		answer, err = r.bids()
	case r.Advise:
		answer, err = r.advise()
	case r.Sweeps != nil:
		answer, err = r.sweep()
	case r.Odds:
		answer, err = r.odds()
	case r.Summary:
		answer, err = r.summarise(around.Progress)
	default:
		err = r.roll(around, emit)
	}
	if r.haste > 1 && errors.As(err, new(odds.CostError)) {
		return errTooSlow
	} else if err != nil || answer == nil {
		return err
	}
	return emit(answer)
}

func (r *Request) seed() string {
	if r.Seed == "" {
		return dice.RandomSeed()
	}
	return r.Seed
}

func (r *Request) roll(around Surroundings, emit func(Answer) error) error {
	p, err := r.prepare()
	if err != nil {
		return err
	}
	if !r.Ask {
		around.Asker = nil
	}
	text := r.seed()
	base, roll, table := dice.NewSeed(text), &r.rolled, &r.table
	table.Script, table.Answers, table.Asker = r.Script, r.Choices, around.Asker
	table.Hurry, table.Untold = r.haste, around.Untold && r.Script == nil && !r.Ask
	for n := 1; n <= max(1, r.Times); n++ {
		*roll = Roll{Header: p.Header, Seed: text, Keys: p.Keys, Key: p.Keys[p.key].Name, Asked: r.Ask || r.Choices != nil}
		if table.Restart(base); r.Times > 0 {
			table.Reset(base.Nth(uint64(n)))
			roll.Seed += "/" + strconv.Itoa(n)
		}
		roll.Result = p.Roll(table)
		if err := table.Finish(); err != nil {
			return err
		}
		roll.Faces, roll.Drawn, roll.Choices = table.Faces, table.Drawn, table.Choices
		roll.Asked = roll.Asked || roll.Choices != nil
		if err := emit(roll); err != nil {
			return err
		}
	}
	return nil
}
