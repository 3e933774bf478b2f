package engine

import (
	"errors"

	"alea/internal/action"
	"alea/internal/pack"
	"alea/internal/system/generic"
)

// Lint returns every fault of the pack that ref names and of those that it
// extends, by file and line.
func (e *Engine) Lint(ref string) (*pack.Lint, error) {
	source, ok := e.Packs.Find(ref, e.Dir)
	if !ok {
		return nil, e.Packs.Unknown(ref)
	}
	lint := new(pack.Lint)
	err := lint.Run(e.Packs, func(mended pack.Finder) error {
		p, err := mended.Load(source, nil)
		if err != nil {
			return err
		}
		ruleset, err := e.withSystem(p)
		if err == nil {
			err = ruleset.verify()
		}
		host := generic.Host{Pack: p, Characters: func() (action.Characters, error) { return generic.ReadCharacters(p) }}
		if ruleset != nil {
			host.Characters = ruleset.ownCharacters
		}
		if err == nil {
			// A value that was taken out may have settled a clash.
			host.Taken = ruleset.actions
			if lint.Faults == nil {
				lint.Warn(p.Clashes())
			}
			_, err = ruleset.ReadAll()
			lint.Note(ruleset.idle())
		}
		// Tables report all their faults at once, and need no mending.
		warnings, faults := generic.Lint(host)
		lint.Warn(warnings)
		lint.Note(faults)
		return err
	})
	return lint, err
}

// idle returns what the pack gives to characters in vain. It needs no mending.
func (r *Ruleset) idle() error {
	characters, err := r.Characters()
	if err != nil {
		return nil //nolint:nilerr // ReadAll has told of it
	}
	return errors.Join(characters.Lint()...)
}
