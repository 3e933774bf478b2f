package engine

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/sheet"
)

// Request is an action with its settings, ready to run.
type Request struct {
	Options
	Target

	form     action.Form
	haste    int // as a roller's
	among    int // how many requests its command has, if it names several characters
	settings []args.Setting
	operands []string
	loose    []string // words of an action that has no operand, which may name its targets

	// What a session has completed it with.
	completed, hostile bool
	weapon             string // its id, if the text names it
	recalled           bool   // that weapon was not typed

	plain     bool // it has no common flag
	untrusted bool
	dir       string               // that its paths start from
	followUp  bool                 // the rules made it
	final     bool                 // its result ends the command
	with      *action.Participants // nil outside a game
	card      *sheet.Card          // the actor's, for an action that reads only its figures

	memory *memory
	known  *action.Rule // stands for the form, the settings and the operands
	// Kept here, so that a run of rolls allocates none of them.
	bound  prepared
	rolled Roll
	table  dice.Table
	key    ruleKey
}

// Parse reads a whole request, common flags included.
func (e *Engine) Parse(words []string) (*Request, error) {
	common := e.commonForm()
	settings, rest, err := e.extract(words, common.flags)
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
	badValue := BadFlag.Wrap(args.Apply(settings, common.flags))
	request, err := e.NewRequest(target, common.options, common.flags)
	if request != nil {
		request.plain = settings == nil
	}
	return request, cmp.Or(err, badValue)
}

func sets(settings []args.Setting) []string {
	var all []string
	for _, setting := range settings {
		if setting.Flag == "set" {
			all = append(all, setting.Text)
		}
	}
	return all
}

func (e *Engine) blankRequest(target Target, options Options) *Request {
	r := e.memory.blankRequest()
	r.Options, r.Target, r.haste, r.memory = options, target, e.haste(), e.memory
	r.untrusted, r.dir = e.Untrusted, e.Dir
	return r
}

// NewRequest sorts the target's words into flags and operands. The common
// flags, already taken out, serve only to suggest names.
func (e *Engine) NewRequest(target Target, options Options, common []args.Flag) (*Request, error) {
	if target.Action == nil {
		hint := actionHint("", target.Ruleset.Actions())
		return nil, UnknownAction.Wrap(i18n.UnknownError{Message: noAction.With(target.Ruleset.Name, hint)})
	}
	r := e.blankRequest(target, options)
	playing := e.Playing || r.As != nil || r.Targets != nil || r.Folder != ""
	if !r.Odds && !r.Advise && r.Sweeps == nil && !playing {
		if r.known, r.key = e.memory.recallRule(target); r.known != nil {
			return r, nil
		}
	}
	about, form := target.Action.About(), e.memory.form(target.Action)
	flags := form.Flags
	if playing {
		flags = slices.Concat(flags, form.SheetFlags)
	}
	settings, rest, err := args.Extract(target.Rest, flags)
	if err != nil {
		return nil, BadFlag.Wrap(err)
	}
	var isDice func(string) bool
	if about.Operand.EN != "" {
		isDice = notation.Resembles
	}
	operands, err := args.Operands(rest, isDice, flags, common)
	switch {
	case err != nil:
		return nil, BadFlag.Wrap(cmp.Or(targetAsFlag(about, rest), sheetFlagAlone(target, rest), err))
	case isDice == nil && len(operands) > 0:
		r.settings, r.loose, operands = settings, operands, nil
		if !playing || !r.mayAim() {
			return nil, r.strayFault()
		}
	}
	r.form, r.settings, r.operands = form, settings, operands
	return r, e.allows(settings)
}
