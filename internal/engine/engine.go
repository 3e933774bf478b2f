// Package engine turns the words of a request into an answer: it finds the
// pack and the action, binds the input, and picks the roller.
package engine

import (
	"reflect"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

var (
	unknownSystem = i18n.Text{EN: "unknown system %q; %s", FR: "système inconnu « %s » ; %s"}
	unknownAction = i18n.Text{EN: "%s has no action %q; %s", FR: "%s n'a pas d'action « %s » ; %s"}
	unknownWord   = i18n.Text{
		EN: "%q is not a command, a pack or dice; %s",
		FR: "« %s » n'est ni une commande, ni un pack, ni des dés ; %s",
	}
	packless = i18n.Text{
		EN: "%[1]q needs a pack; write it first, as in \"%[2]s %[1]s\", or set a default pack",
		FR: "« %[1]s » demande un pack ; écrivez-le d'abord, comme dans « %[2]s %[1]s », ou choisissez un pack par défaut",
	}
	noAction = i18n.Text{EN: "%s needs an action before its flags; %s", FR: "%s attend une action avant ses options ; %s"}
	noWords  = i18n.Text{
		EN: "there is nothing to roll; give dice such as 2d6+3, or a pack and an action such as coc test",
		FR: "il n'y a rien à lancer ; donnez des dés comme 2d6+3, ou un pack et une action comme coc test",
	}
	setWithoutPack = i18n.Text{
		EN: "--set changes a pack's rules, and a plain roll has none; remove it",
		FR: "--set modifie les règles d'un pack, or un simple jet n'en a pas ; retirez cette option",
	}
)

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
}

// Game is a pack whose rules are valid, with the actions that they give.
type Game struct {
	*pack.Pack
	Actions    []action.Action
	Catalogues []action.Listing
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
	}
	return game, nil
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
	return doc, nil
}

func (e *Engine) system(name *yamldoc.Node) (*action.System, error) {
	var names []string
	for i, system := range e.Systems {
		if i18n.Same(system.Name, name.Text) {
			return &e.Systems[i], nil
		}
		names = append(names, system.Name)
	}
	return nil, name.Fault(unknownSystem.With(name.Text, i18n.Hint(name.Text, names)))
}

// PlainRoll returns the action that rolls a dice expression.
func PlainRoll() action.Action { return generic.Roll() }

func names(actions ...action.Action) (own, all []string) {
	for _, a := range actions {
		own = append(own, a.About().Name)
		all = append(append(all, a.About().Name), a.About().Aliases...)
	}
	return own, all
}

func find(word string, actions ...action.Action) action.Action {
	word = i18n.Fold(word)
	for _, a := range actions {
		if a.About().Name == word || slices.Contains(a.About().Aliases, word) {
			return a
		}
	}
	return nil
}

// Target is where the first words of a request lead.
type Target struct {
	Game   *Game         // nil for a plain roll
	Action action.Action // nil if only a pack was named
	Rest   []string      // the action's flags and operands
}

// Route reads the pack and the action off the start of words.
func (e *Engine) Route(words, sets []string) (Target, error) {
	if len(words) == 0 {
		return Target{}, noWords.With()
	}
	first, roll := words[0], PlainRoll()
	plain := Target{Action: roll, Rest: words}
	switch {
	case find(first, roll) != nil:
		plain.Rest = words[1:]
	case strings.HasPrefix(first, "-"):
	case notation.Resembles(first) && !e.isPack(first):
	default:
		return e.routePack(words, sets)
	}
	if len(sets) > 0 {
		return Target{}, setWithoutPack.With()
	}
	return plain, nil
}

// isPack reports whether a word that begins like dice is a pack all the same,
// such as 1920s.yaml.
func (e *Engine) isPack(word string) bool {
	if _, err := notation.Parse(word, nil); err == nil {
		return false
	}
	_, found := e.Packs.Find(word, e.Dir)
	return found
}

func (e *Engine) routePack(words, sets []string) (Target, error) {
	first := words[0]
	source, isPack := e.Packs.Find(first, e.Dir)
	var usual *Game
	// A stray test.yaml beside the GM must not hide the default pack's test.
	if e.DefaultPack != "" && (!isPack || !source.Builtin && !yamldoc.IsFileName(first) && !strings.ContainsAny(first, `/\`)) {
		var err error
		if usual, err = e.Open(e.DefaultPack, sets); err != nil && !isPack {
			return Target{}, err
		}
		if err == nil && find(first, usual.Actions...) != nil {
			return Target{usual, find(first, usual.Actions...), words[1:]}, nil
		}
	}
	if !isPack {
		return Target{}, e.unknown(first, usual)
	}
	game, err := e.load(source, sets)
	if err != nil || len(words) == 1 {
		return Target{Game: game}, err
	}
	return game.route(words[1:])
}

func (g *Game) route(words []string) (Target, error) {
	roll := PlainRoll()
	own, all := names(g.Actions...)
	switch a := find(words[0], append([]action.Action{roll}, g.Actions...)...); {
	case a != nil:
		return Target{g, a, words[1:]}, nil
	case strings.HasPrefix(words[0], "-"):
		return Target{}, noAction.With(g.Name, i18n.Hint("", own))
	case notation.Resembles(words[0]):
		return Target{g, roll, words}, nil
	}
	if _, near := i18n.Nearest(words[0], all); !near {
		all = own
	}
	return Target{}, i18n.UnknownError{Message: unknownAction.With(g.Name, words[0], i18n.Hint(words[0], all))}
}

func (e *Engine) unknown(word string, usual *Game) error {
	packs := e.Packs.Names()
	if usual != nil {
		own, _ := names(usual.Actions...)
		if _, near := i18n.Nearest(word, slices.Concat(packs, e.Commands)); !near {
			return i18n.UnknownError{Message: unknownAction.With(usual.Name, word, i18n.Hint(word, own))}
		}
	}
	for _, name := range packs {
		if game, err := e.Open(name, nil); err == nil && usual == nil && find(word, game.Actions...) != nil {
			return i18n.UnknownError{Message: packless.With(word, name)}
		}
	}
	return i18n.UnknownError{Message: unknownWord.With(word, i18n.Hint(word, slices.Concat(packs, []string{"roll"}, e.Commands)))}
}
