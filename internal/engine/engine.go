// Package engine turns the words of a request into an answer: it finds the
// pack and the action, binds the input, and picks the roller.
package engine

import (
	"errors"
	"reflect"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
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
	// Playing says that requests will run on a Stage.
	Playing bool

	memory *memory // nil unless the engine is a fork
}

// Game is a pack whose rules are valid, with the actions that they give.
type Game struct {
	*pack.Pack
	Actions    []action.Action
	Catalogues []action.Listing

	named  map[string]action.Action // by each of their names, with the plain roll
	troupe func(*pack.Pack) (action.Troupe, error)
}

// Open loads the pack that ref names, with sets laid over it.
func (e *Engine) Open(ref string, sets []string) (*Game, error) {
	source, ok := e.Packs.Find(ref, e.Dir)
	if !ok {
		return nil, e.Packs.Unknown(ref)
	}
	return e.load(source, sets)
}

func (e *Engine) load(source pack.Source, sets []string) (*Game, error) {
	p, err := e.Packs.Load(source, sets)
	if err != nil {
		return nil, err
	}
	game, err := e.withSystem(p)
	if err != nil {
		return nil, err
	}
	own, err := generic.Actions(p, game.Actions)
	if err != nil {
		return nil, err
	}
	game.Actions = append(game.Actions, own...)
	game.index()
	return game, nil
}

// withSystem returns a pack with the actions of its system.
func (e *Engine) withSystem(p *pack.Pack) (*Game, error) {
	system, err := e.system(p.System)
	if err != nil {
		return nil, err
	}
	if err := check(p, system); err != nil {
		return nil, err
	}
	game := &Game{Pack: p}
	for i, module := range system.Modules {
		// The first module is the system's core, which no pack can go without.
		if i > 0 && !p.Has(module.Section) {
			continue
		}
		actions, err := module.Actions(p)
		if err != nil {
			return nil, p.Blame(err, func(other *pack.Pack) error {
				_, err := module.Actions(other)
				return err
			})
		}
		game.Actions, game.Catalogues = append(game.Actions, actions...), append(game.Catalogues, module.Catalogues...)
		if module.Troupe != nil {
			game.troupe = module.Troupe
		}
	}
	return game, nil
}

func (g *Game) index() {
	g.named = make(map[string]action.Action, 3*len(g.Actions))
	for _, a := range slices.Backward(append(g.Actions, PlainRoll())) {
		about := a.About()
		g.named[about.Name] = a
		for _, alias := range about.Aliases {
			g.named[alias] = a
		}
	}
}

// check tests each layer of a pack against all that its system can read.
func check(p *pack.Pack, system *action.System) error {
	var sections []reflect.Type
	var names []string
	entries := map[string]reflect.Type{}
	for _, module := range system.Modules {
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

// ReadAll returns the whole pack as one document, and so finds any fault in
// the catalogues that a roll would not have read.
func (g *Game) ReadAll() (*yamldoc.Node, error) {
	doc, all := g.Merged(), &yamldoc.Node{Kind: yamldoc.Map}
	for _, listing := range g.Catalogues {
		if _, err := listing.Table(g.Pack); err != nil {
			return nil, err
		}
		merged, err := g.Catalogue(listing.Name(), listing.Type())
		if err != nil {
			return nil, err
		}
		all.Entries = append(all.Entries, yamldoc.NewEntry(listing.Name(), merged))
	}
	if all.Entries != nil {
		doc.Entries = append(doc.Entries, yamldoc.NewEntry("catalogues", all))
	}
	troupe, err := g.Troupe()
	if err != nil {
		return nil, err
	}
	return doc, errors.Join(troupe.Vet()...)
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
