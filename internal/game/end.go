package game

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	endOf   = i18n.Text{EN: "End of the %s", FR: "Fin de %s"}
	periods = []report.Word{
		action.WholeScene: {ID: "scene", Name: i18n.Text{EN: "scene", FR: "scène"}},
		action.Day:        {ID: "day", Name: i18n.Text{EN: "day", FR: "journée"}},
		action.Adventure:  {ID: "adventure", Name: i18n.Text{EN: "adventure", FR: "aventure"}},
	}
	frenchPeriods = []string{action.WholeScene: "la scène", action.Day: "la journée", action.Adventure: "l'aventure"}
)

// Periods are the words that End takes.
func Periods() []string { return report.IDs(periods[action.WholeScene:]) }

// End closes a scene, a day or an adventure, with any round or contest in it.
// faces, if not nil, are those of the rolls that follow.
func (g *Game) End(word, seed string, faces *dice.Script, around engine.Surroundings) (*Result, error) {
	var period action.Period
	if i18n.Same(word, "jour") {
		word = "day"
	}
	if err := args.WordFlag("", "", &period, periods, i18n.Text{}).Set(word); err != nil {
		return nil, err
	}
	return g.record(step{kind: Ended, words: []string{periods[period].ID}, do: func(m *move) error {
		m.Seed, m.Given = seed, faces
		if err := m.end(period); err != nil {
			return err
		}
		return m.checkSpent(faces)
	}}, around)
}

func (m *move) end(period action.Period) error {
	rolls, err := m.passAll(action.Unplayed)
	if err != nil {
		return err
	}
	if err := m.follow(rolls, "/unplayed"); err != nil {
		return err
	}
	shown := m.Party.Clone()
	if rolls, err = m.passAll(period); err != nil {
		return err
	}
	m.clearActed()
	delete(m.Party.State, "")
	m.say(endOf.With(i18n.Text{EN: periods[period].ID, FR: frenchPeriods[period]}))
	m.effects = m.Effects(shown)
	return m.follow(rolls, "")
}

// passAll ends a period for everyone, and returns the rolls that this calls for.
func (m *move) passAll(period action.Period) (rolls []action.FollowUp, err error) {
	all, err := m.Party.All()
	if err != nil {
		return nil, err
	}
	for _, c := range all {
		more, err := m.pass(c, period)
		if err != nil {
			return nil, err
		}
		rolls = append(rolls, more...)
	}
	return rolls, nil
}
