package game

import (
	"cmp"

	"alea/internal/dice"
	"alea/internal/engine"
)

// Run resolves a request in the game. A real roll is recorded before emit has it.
func (g *Game) Run(r *engine.Request, around engine.Surroundings, emit func(engine.Answer) error) error {
	if !r.Records() {
		session, err := g.Look()
		if err != nil {
			return err
		}
		return session.Run(r, around, emit)
	}
	if !r.Ask {
		around.Asker = nil
	}
	r.Seed = cmp.Or(r.Seed, dice.RandomSeed())
	around.Untold = false // the log keeps the text, whatever is printed
	result, err := g.record(step{kind: Rolled, do: func(m *move) error { return m.roll(r) }}, around)
	if err != nil {
		return err
	}
	for _, answer := range result.Answers {
		if err := emit(answer); err != nil {
			return err
		}
	}
	return nil
}

func (m *move) roll(r *engine.Request) error {
	if err := m.Complete(r); err != nil {
		return err
	}
	m.Words, m.Seed, m.Label = r.Words(m.Ruleset), r.Seed, r.Label
	m.FrenchWords = r.FrenchWords(m.Ruleset)
	return m.Run(r, m.around, m.collect)
}
