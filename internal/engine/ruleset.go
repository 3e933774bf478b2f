package engine

import (
	"errors"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/pack"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

// Ruleset is a pack whose rules are valid, with the actions that they give.
type Ruleset struct {
	*pack.Pack
	Catalogues []catalogue.Listing

	unread     []func(*pack.Pack) ([]action.Action, error) // what gives the actions still to come
	actions    []action.Action
	named      map[string]action.Action // by each of their names
	characters func(*pack.Pack) (action.Characters, error)

	sets   []string // laid over its files
	loader *Engine
}

// with returns the pack under more values of --set.
func (r *Ruleset) with(sets []string) (*Ruleset, error) {
	return r.loader.load(r.Source, overSets(r.sets, sets))
}

// overSets lays new values of --set over old ones, and drops any old one for the same rule.
func overSets(old, added []string) []string {
	rule := func(set string) string { return assigned(strings.TrimPrefix(set, "rules.")) }
	kept := slices.DeleteFunc(slices.Clone(old), func(before string) bool {
		return slices.ContainsFunc(added, func(set string) bool { return rule(set) == rule(before) })
	})
	return append(kept, added...)
}

func (r *Ruleset) add(module action.Module) {
	r.unread, r.Catalogues = append(r.unread, module.Actions), append(r.Catalogues, module.Catalogues...)
	for _, extend := range module.Extensions {
		extend(r.Pack)
	}
	if module.Rolls != "" {
		r.Borrow(module.Rolls)
	}
	if module.Characters != nil {
		r.characters = module.Characters
	}
}

// host is the ruleset as a pack's own rolls see it.
func (r *Ruleset) host(p *pack.Pack) generic.Host {
	return generic.Host{Pack: p, Taken: r.actions, Characters: r.ownCharacters}
}

// readNext adds the actions of one more module.
func (r *Ruleset) readNext() error {
	read := r.unread[0]
	r.unread = r.unread[1:]
	actions, err := read(r.Pack)
	if err != nil {
		return r.Blame(err, func(other *pack.Pack) error {
			_, err := read(other)
			return err
		})
	}
	r.actions = append(r.actions, actions...)
	for _, a := range actions {
		for _, name := range append([]string{a.About().Name}, a.About().Aliases...) {
			switch first := r.named[name]; {
			case first == nil:
				r.named[name] = a
			case first.About().Yields:
				r.named[name] = a
				r.actions = slices.DeleteFunc(r.actions, func(b action.Action) bool { return b == first && name == first.About().Name })
			}
		}
	}
	return nil
}

// verify reads every module, to find the faults in its rules. A built-in pack has
// none, so its modules wait until a request needs them.
func (r *Ruleset) verify() error {
	for len(r.unread) > 0 && !r.Trusted() {
		if err := r.readNext(); err != nil {
			return err
		}
	}
	return nil
}

// find returns the action that a word names, or nil.
func (r *Ruleset) find(word string) action.Action {
	word = i18n.Fold(word)
	for r.named[word] == nil && len(r.unread) > 0 {
		_ = r.readNext() // verify leaves only sound modules
	}
	return r.named[word]
}

// Actions returns all that the pack can do.
func (r *Ruleset) Actions() []action.Action {
	for len(r.unread) > 0 {
		_ = r.readNext() // verify leaves only sound modules
	}
	return r.actions
}

// Characters returns how the pack plays with characters.
func (r *Ruleset) Characters() (action.Characters, error) {
	own, err := r.ownCharacters()
	if err != nil {
		return own, err
	}
	return initiative.Over(own, r.Pack)
}

// ownCharacters is the same without the pack's order of turns.
func (r *Ruleset) ownCharacters() (action.Characters, error) {
	if r.characters == nil {
		return generic.ReadCharacters(r.Pack)
	}
	return r.characters(r.Pack)
}

// ReadAll returns the whole pack as one document, and so finds any fault in
// the catalogues that a roll would not have read.
func (r *Ruleset) ReadAll() (*yamldoc.Node, error) {
	doc, all := r.Merged(), &yamldoc.Node{Kind: yamldoc.Map}
	for _, listing := range r.Catalogues {
		if _, err := listing.Table(r.Pack); err != nil {
			return nil, err
		}
		merged, err := r.Catalogue(listing.Name(), listing.Type())
		if err != nil {
			return nil, err
		}
		all.Entries = append(all.Entries, yamldoc.NewEntry(listing.Name(), merged))
	}
	if all.Entries != nil {
		doc.Entries = append(doc.Entries, yamldoc.NewEntry("catalogues", all))
	}
	characters, err := r.Characters()
	if err != nil {
		return nil, err
	}
	return doc, errors.Join(characters.Vet()...)
}
