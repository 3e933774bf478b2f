package game

import (
	"errors"
	"slices"

	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	facesKept = i18n.Text{
		EN: "%s (an amendment keeps the dice already rolled; to change one, use game undo and roll again)",
		FR: "%s (une correction garde les dés déjà lancés ; pour en changer un, faites game undo et refaites le jet)",
	}
	nothingRolled = i18n.Text{
		EN: "there is no roll to amend yet",
		FR: "il n'y a encore aucun jet à corriger",
	}
	notARoll = i18n.Text{
		EN: "the last entry, %s, is no roll; undo it first",
		FR: "la dernière entrée, %s, n'est pas un jet ; annulez-la d'abord",
	}
)

// Amend makes the last roll again with other flags, from the state before it.
func (g *Game) Amend(more []string, options engine.Options, around engine.Surroundings) (*Result, error) {
	return g.record(step{kind: Amended, needs: top, do: func(m *move) error {
		last := m.last
		if last == nil {
			return nothingRolled.With()
		}
		if !last.IsRoll() {
			return notARoll.With(last.title())
		}
		options.Seed = last.Seed
		r, err := m.Amended(last.Words, more, options)
		if err != nil {
			return report.Owned.With(last.title(), err)
		}
		m.Party.Revert(last.Changes)
		takenBack := m.Effects(m.before)
		m.before = m.Party.Clone()
		m.Of = last.N
		m.Kept, m.Salt = last.Kept, uint64(last.N)
		err = m.roll(r)
		if options.Script != nil && errors.As(err, new(dice.CountError)) {
			return facesKept.With(err)
		}
		if err != nil {
			return err
		}
		for _, effect := range takenBack {
			m.showTakenBack(effect)
		}
		return nil
	}}, around)
}

// showTakenBack has the answers tell of a fact from where the replaced roll had left it.
func (m *move) showTakenBack(back engine.Effect) {
	for _, answer := range m.Answers {
		roll := rollOf(answer)
		if i := slices.IndexFunc(roll.Effects, back.SameFact); i >= 0 {
			roll.Effects[i].Before = back.Before
			roll.Effects = slices.DeleteFunc(roll.Effects, engine.Effect.IsVoid)
			return
		}
	}
	// One character's effects stay together, to make one line.
	roll := m.rollAbout(back.Who)
	at := len(roll.Effects)
	for i, effect := range roll.Effects {
		if effect.Who == back.Who {
			at = i + 1
		}
	}
	roll.Effects = slices.Insert(roll.Effects, at, back)
}

// rollAbout returns the first roll that a character is in, or else the first of all.
func (m *move) rollAbout(id string) *engine.Roll {
	i := slices.IndexFunc(m.Answers, func(answer engine.Answer) bool {
		roll := rollOf(answer)
		return slices.Contains(engine.SplitNames([]string{roll.As, roll.Target}), id)
	})
	return rollOf(m.Answers[max(i, 0)])
}
