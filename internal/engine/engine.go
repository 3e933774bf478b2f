// Package engine turns the words of a request into an answer: it finds the
// pack and the action, binds the input, and picks the roller.
package engine

import (
	"reflect"
	"slices"
	"sync"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/pack"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

var unknownSystem = i18n.Text{EN: "unknown system %q; %s", FR: "système inconnu « %s » ; %s"}

// Engine resolves requests.
type Engine struct {
	Systems []action.System
	Packs   pack.Finder
	// Dir is where paths to packs start from.
	Dir string
	// DefaultPack serves requests that begin with an action.
	DefaultPack string
	// Commands are the other words that a request might have been meant as.
	Commands []string
	// Untrusted holds requests to what a stranger may ask.
	Untrusted bool
	// Playing says that requests will run on a Session.
	Playing bool

	memory *memory // nil unless the engine is a fork
	last   loaded
}

// loaded is a pack as its files give it. A roll in a game asks for it twice: as
// the request's, and as the game's.
type loaded struct {
	source  pack.Source
	folders []string
	ruleset *Ruleset
}

// Open loads the pack that ref names, with sets laid over it.
func (e *Engine) Open(ref string, sets []string) (*Ruleset, error) {
	source, ok := e.Packs.Find(ref, e.Dir)
	if !ok {
		return nil, e.Packs.Unknown(ref)
	}
	return e.load(source, sets)
}

func (e *Engine) load(source pack.Source, sets []string) (*Ruleset, error) {
	if sets == nil && e.last.source == source && slices.Equal(e.last.folders, e.Packs.Folders) {
		return e.last.ruleset, nil
	}
	p, err := e.Packs.Load(source, sets)
	if err != nil {
		return nil, err
	}
	ruleset, err := e.withSystem(p)
	if err != nil {
		return nil, err
	}
	ruleset.sets, ruleset.loader = sets, &Engine{Systems: e.Systems, Packs: e.Packs}
	ruleset.unread = append(ruleset.unread, func(p *pack.Pack) ([]action.Action, error) { return generic.Actions(ruleset.host(p)) })
	if err := ruleset.verify(); err != nil {
		return nil, err
	}
	if sets == nil {
		e.last = loaded{source, e.Packs.Folders, ruleset}
	}
	return ruleset, nil
}

// withSystem returns a pack with the modules of its system, still unread.
func (e *Engine) withSystem(p *pack.Pack) (*Ruleset, error) {
	system, err := e.system(p.System)
	if err != nil {
		return nil, err
	}
	ruleset := &Ruleset{Pack: p, named: map[string]action.Action{}}
	for i, module := range system.Modules() {
		// The first module is the system's core, which no pack can go without.
		if i == 0 || p.Has(module.Section) {
			ruleset.add(module)
		}
	}
	ruleset.add(initiative.Module())
	action.Extend(func(*pack.Pack) (action.Characters, error) { return ruleset.Characters() })(p)
	known := e.knownTo(ruleset)
	action.Extend(func(*pack.Pack) (action.Known, error) { return known, nil })(p)
	action.Extend(func(p *pack.Pack) (action.Tables, error) { return generic.Tables(ruleset.host(p)) })(p)
	if p.Trusted() {
		return ruleset, nil
	}
	return ruleset, check(p, system)
}

// knownTo reads the other packs only if the first is not enough, and then once.
func (e *Engine) knownTo(own *Ruleset) action.Known {
	others := sync.OnceValue(func() (all []action.Action) {
		builtin := Engine{Systems: e.Systems, Packs: pack.Finder{Builtin: e.Packs.Builtin}}
		for _, name := range builtin.Packs.Names() {
			other, err := builtin.Open(name, nil)
			if err == nil && own.System != nil && i18n.Same(other.System.Text, own.System.Text) {
				all = append(all, other.Actions()...)
			}
		}
		return all
	})
	return func(yield func(action.Action) bool) {
		refused := func(a action.Action) bool { return !yield(a) }
		if !slices.ContainsFunc(own.Actions(), refused) {
			slices.Values(others())(yield)
		}
	}
}

// check tests each layer of a pack against all that its system can read.
func check(p *pack.Pack, system *action.System) error {
	sections := []reflect.Type{initiative.Module().Rules}
	var names []string
	entries := map[string]reflect.Type{}
	for _, module := range system.Modules() {
		sections = append(sections, module.Rules)
		for _, catalogue := range module.Catalogues {
			names, entries[catalogue.Name()] = append(names, catalogue.Name()), catalogue.Type()
		}
	}
	if err := p.Check(sections); err != nil {
		return err
	}
	return p.CheckCatalogues(entries, names)
}

func (e *Engine) system(name *yamldoc.Node) (*action.System, error) {
	if name == nil {
		return new(action.System), nil
	}
	var names []string
	for i, system := range e.Systems {
		if i18n.Same(system.Name, name.Text) {
			return &e.Systems[i], nil
		}
		names = append(names, system.Name)
	}
	return nil, name.Fault(unknownSystem.With(name.Text, i18n.Hint(name.Text, names)))
}
