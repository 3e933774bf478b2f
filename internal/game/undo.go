package game

import (
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var (
	nothingToUndo = i18n.Text{
		EN: "there is nothing to undo",
		FR: "il n'y a rien à annuler",
	}
	nothingToRedo = i18n.Text{
		EN: "there is nothing to redo; redo follows undo, until something else changes the game",
		FR: "il n'y a rien à rétablir ; game redo suit game undo, tant que rien d'autre ne change la partie",
	}
	wasUndone   = i18n.Text{EN: "Undone: %s", FR: "Annulé : %s"}
	wasRedone   = i18n.Text{EN: "Redone: %s", FR: "Rétabli : %s"}
	standsAgain = i18n.Text{EN: "In force again: %s", FR: "De nouveau en vigueur : %s"}
)

func top(h *head) int { return h.Top }

func nextRedo(h *head) int {
	if len(h.Redo) == 0 {
		return 0
	}
	return h.Redo[len(h.Redo)-1]
}

// reader returns the nth entry of a log.
type reader func(n int) (*Entry, error)

// push puts a new entry on top, over the roll that it replaces if it is an amendment.
func (h *head) push(e, replaced *Entry, read reader) (err error) {
	changes := e.Changes
	if replaced != nil {
		replaced.Undone = true
		changes = slices.Concat(changes, replaced.Changes)
	}
	h.Top = e.N
	// What was undone after the replaced roll was made may stand on it.
	losesGround := replaced != nil && slices.ContainsFunc(h.Redo, func(n int) bool { return n > replaced.N })
	switch {
	case losesGround:
		h.Redo = nil
	case len(changes) == 0:
	case e.IsRoll() && string(e.Effects) == noEffects:
		h.Redo, err = redoDespite(changes, h.Redo, read)
	default:
		h.Redo = nil
	}
	return err
}

// redoDespite returns what can still be redone after a roll that changed no card, and
// only noted something such as who has acted.
func redoDespite(notes []sheet.Change, redo []int, read reader) ([]int, error) {
	for i, n := range slices.Backward(redo) {
		undone, err := read(n)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(notes, undone.clashesWith) {
			return redo[i+1:], nil
		}
	}
	return redo, nil
}

// clashesWith reports whether the entry might have come out otherwise after a change.
func (e *Entry) clashesWith(change sheet.Change) bool {
	// Keys with one stem, as in last.highest and last.failure, make one value.
	stem := func(key sheet.Key) string { return strings.Split(string(key), ".")[0] }
	overlaps := slices.ContainsFunc(e.Changes, func(own sheet.Change) bool {
		return own.Who == change.Who && stem(own.Key) == stem(change.Key)
	})
	switch e.Kind {
	case Edited:
		return overlaps
	case Rolled:
		return overlaps || len(e.Changes) > 0 && change.Who == ""
	}
	return true
}

// takeBack undoes an entry. Under an amendment, the roll that it replaced stands again.
func (h *head) takeBack(e, replaced *Entry) {
	e.Undone = true
	h.State.Revert(e.Changes)
	if replaced != nil {
		replaced.Undone = false
		h.State.Apply(replaced.Changes)
	}
	h.Top = e.Under
	h.Redo = append(h.Redo, e.N)
}

// bringBack redoes an entry, over any rolls that were made since it was undone.
func (h *head) bringBack(e, replaced *Entry) {
	if replaced != nil {
		replaced.Undone = true
		h.State.Revert(replaced.Changes)
	}
	e.Undone, e.Under = false, h.Top
	h.State.Apply(e.Changes)
	h.Top = e.N
	h.Redo = slices.DeleteFunc(h.Redo, func(n int) bool { return n == e.N })
}

// Undo takes back the last entry that stands.
func (g *Game) Undo() (*Result, error) {
	return g.record(step{kind: Undid, needs: top, do: func(m *move) error {
		if m.last == nil {
			return nothingToUndo.With()
		}
		m.head.takeBack(m.last, m.replaced)
		m.say(wasUndone.With(m.last.title()))
		if m.replaced != nil {
			m.say(standsAgain.With(m.replaced.title()))
		}
		m.Of = m.last.N
		m.effects = m.Effects(m.before)
		return nil
	}}, engine.Surroundings{})
}

// Redo brings back the last entry that was undone.
func (g *Game) Redo() (*Result, error) {
	return g.record(step{kind: Redid, needs: nextRedo, do: func(m *move) error {
		if m.last == nil {
			return nothingToRedo.With()
		}
		m.head.bringBack(m.last, m.replaced)
		m.say(wasRedone.With(m.last.title()))
		m.Of, m.Under = m.last.N, m.last.Under
		m.effects = m.Effects(m.before)
		return nil
	}}, engine.Surroundings{})
}
