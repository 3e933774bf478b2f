package game

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/sheet"
)

// memory is a game that is never written anywhere.
type memory struct {
	head    head
	log     []Entry
	sources []sheet.Source
}

// InMemory starts a game that lasts as long as the value returned.
func InMemory(e *engine.Engine, rules *engine.Ruleset, sheets []sheet.Source) *Game {
	return &Game{place: &memory{head: head{State: sheet.State{}}, sources: sheets}, Pack: rules, engine: e}
}

func (m *memory) sheets() ([]sheet.Source, []string, error) { return m.sources, nil, nil }

func (m *memory) open(bool) (ledger, error) {
	d := &draft{head: m.head, saved: m}
	d.State, d.Redo = d.State.Clone(), slices.Clone(d.Redo)
	return d, nil
}

// draft is a copy, so that a refused command changes nothing.
type draft struct {
	head
	saved *memory
}

func (d *draft) entries(first, last int) (entries []*Entry, err error) {
	for n := first; n <= last; n++ {
		entries = append(entries, reread(d.saved.log[n-1]))
	}
	return entries, nil
}

// reread returns an entry as a store would, with none of its dice used up by an earlier roll.
func reread(e Entry) *Entry {
	e.Kept = slices.Clone(e.Kept)
	for i, k := range e.Kept {
		e.Kept[i] = &dice.Kept{Seed: k.Seed, Faces: slices.Clone(k.Faces), Answers: slices.Clone(k.Answers), StoppedIn: k.StoppedIn}
	}
	return &e
}

func (d *draft) save(entries ...*Entry) error {
	d.saved.head = d.head
	d.saved.log = append(d.saved.log, Entry{}) // each command adds one
	for _, e := range entries {
		d.saved.log[e.N-1] = *e
	}
	return nil
}

func (d *draft) close() {}
