package engine

import (
	"alea/internal/pack"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

// Lint returns every fault of the pack that ref names and of those that it
// extends, by file and line.
func (e *Engine) Lint(ref string) ([]yamldoc.Error, error) {
	source, ok := e.Packs.Find(ref, e.Dir)
	if !ok {
		return nil, e.Packs.Unknown(ref)
	}
	var lint pack.Lint
	err := lint.Run(e.Packs, func(mended pack.Finder) error {
		p, err := mended.Load(source, nil)
		if err != nil {
			return err
		}
		game, err := e.withSystem(p)
		if err == nil {
			_, err = game.ReadAll()
		} else {
			game = new(Game)
		}
		// Tables report all their faults at once, and need no mending.
		_, faults := generic.Actions(p, game.Actions)
		lint.Note(faults)
		return err
	})
	return lint.Faults, err
}
