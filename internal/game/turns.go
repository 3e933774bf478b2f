package game

import (
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	nobodyActs = i18n.Text{
		EN: "nobody can act; add someone, or see game show",
		FR: "personne ne peut agir ; ajoutez quelqu'un, ou voir game show",
	}
	spareFaces = i18n.Text{
		EN: "--dice gives %d faces, and this turn rolls %d; remove the others",
		FR: "--dice donne %d faces, et ce tour en lance %d ; retirez les autres",
	}
	turnOf = i18n.Text{
		EN: "Round %d: %s to act",
		FR: "Tour %d : %s agit",
	}
	passedOver = i18n.Text{
		EN: "%s loses the turn (%s)",
		FR: "%s passe son tour (%s)",
	}
)

// Next ends the present turn. The next is that of anyone named, who must have delayed it.
// faces, if not nil, are those of the rolls that follow.
func (g *Game) Next(names []string, seed string, faces *dice.Script, around engine.Surroundings) (*Result, error) {
	return g.record(step{kind: Turned, words: names, do: func(m *move) error {
		m.Seed, m.Given, m.anyWasUp = seed, faces, m.anyUp()
		for _, name := range names {
			if err := m.cutIn(name); err != nil {
				return err
			}
		}
		s, err := wholeOrder(m.Session)
		if err != nil {
			return err
		}
		if err := m.closeTurn(s); err != nil {
			return err
		}
		m.Party.Game().SetInt(sheet.Round, s.Round)
		return m.finishTurn(faces)
	}}, around)
}

// finishTurn hands the turn on, and refuses any of faces that its rolls left over.
func (m *move) finishTurn(faces *dice.Script) error {
	if err := m.handOn(); err != nil {
		return err
	}
	if err := m.checkSpent(faces); err != nil {
		return err
	}
	m.effects = m.unshown(m.Effects(m.before))
	if m.lastFell() {
		m.after = append(m.after, nobodyActs)
		return nil
	}
	return args.If(!m.Party.Game().Is(sheet.Turn), nobodyActs.With())
}

// checkSpent refuses any of the given faces, which may be nil, that the move's rolls left over.
func (m *move) checkSpent(faces *dice.Script) error {
	if faces != nil && m.Given.Left() > 0 {
		return engine.BadFlag.Wrap(spareFaces.With(faces.Left(), faces.Left()-m.Given.Left()))
	}
	return nil
}

// anyUp reports whether someone is still in action. A faulty sheet counts, as the order will report it.
func (m *move) anyUp() bool {
	all, err := m.Party.All()
	return err != nil || slices.ContainsFunc(all, func(c *sheet.Character) bool {
		stance, err := m.Characters.Stance(c)
		return err != nil || stance.Down == nil
	})
}

// lastFell reports whether this move has put the last character out of action, which must be recorded.
func (m *move) lastFell() bool { return m.anyWasUp && !m.Party.Game().Is(sheet.Turn) && !m.anyUp() }

// pass records what the end of a period does to a character.
func (m *move) pass(c *sheet.Character, period action.Period) ([]action.FollowUp, error) {
	changes, err := m.Characters.Pass(c, period)
	m.take(changes)
	return changes.FollowUps, err
}

func (m *move) take(changes action.Changes) {
	m.Party.Apply(changes.Recorded)
	for _, note := range changes.Notes {
		m.after = append(m.after, note.Body)
	}
}

// startTurn also makes the rolls of the character's states, and returns the turn as they leave it.
func (m *move) startTurn(turn action.Turn) (action.Turn, error) {
	if Waits(turn.Character) || turn.Is(sheet.Encore) {
		return turn, nil // it started earlier in the round
	}
	followUps, err := m.pass(turn.Character, action.Waiting)
	if err != nil || followUps == nil {
		return turn, err
	}
	round := max(1, m.Party.Game().Int(sheet.Round))
	if err := m.follow(followUps, "/turn-"+strconv.Itoa(round)); err != nil {
		return turn, err
	}
	turns, err := m.Characters.Order([]*sheet.Character{turn.Character})
	if err != nil {
		return turn, err
	}
	return turns[0], nil
}

// endTurn leaves a fighter in the round if it has a further action. Time passes with its first one only.
func (m *move) endTurn(turn action.Turn) error {
	first := !turn.Is(sheet.Encore)
	if len(turn.Again) > 0 && turn.Skips == nil && m.Fighting() {
		turn.Add(sheet.Encore, 1)
		dropFromDelays(m.Party.Game(), turn.ID)
	} else {
		turn.Mark(sheet.Acted, true)
	}
	if !first {
		return nil
	}
	_, err := m.pass(turn.Character, action.OwnTurn)
	return err
}

// passOver ends the turn of someone who cannot act.
func (m *move) passOver(turn action.Turn) error {
	switch line := passedOver.With(turn.Name, turn.Skips); {
	case slices.Contains(m.skipped, turn.ID), hasDroppedOut(m.Session, turn):
	case m.Fighting():
		m.after = append(m.after, line) // below any roll that caused it
	default:
		m.say(line)
	}
	m.skipped = append(m.skipped, turn.ID)
	return m.endTurn(turn)
}

// closeTurn ends the present turn. Before the first, those ahead of it lose theirs.
func (m *move) closeTurn(s *Sequence) error {
	game := m.Party.Game()
	// The dead leave the order, and their turn ends with nobody else's.
	if s.Current < 0 || game.Is(sheet.Turn) && game.Text(sheet.Turn) != s.Turns[s.Current].ID {
		return nil
	}
	// No turn has begun while the first round waits for its rolls.
	if !game.Is(sheet.Round) && s.due() != nil {
		return nil
	}
	for i := 0; i < s.Current && !game.Is(sheet.Round); i++ {
		if _, err := m.startTurn(s.Turns[i]); err != nil {
			return err
		}
		if err := m.passOver(s.Turns[i]); err != nil {
			return err
		}
	}
	err := m.endTurn(s.Turns[s.Current])
	m.see(s.Turns[s.Current].ID)
	return err
}

// mostIdle is how many rounds may go by with nobody able to act, as a stun wears off.
const mostIdle = 100

// handOn gives the turn to the next who can act.
func (m *move) handOn() error {
	game := m.Party.Game()
	game.Clear(sheet.Turn)
	for range mostIdle {
		s, err := m.settledOrder()
		if err != nil {
			return err
		}
		for _, turn := range s.Turns {
			if turn.Is(sheet.Acted) {
				continue
			}
			if turn, err = m.startTurn(turn); err != nil {
				return err
			}
			if turn.Skips == nil {
				game.SetText(sheet.Turn, turn.ID)
				line := slices.Concat([]i18n.Phrase{turnOf.With(s.Round, turn.Name)}, i18n.If(turn.Is(sheet.Encore), action.FurtherAction))
				m.after = append(m.after, report.Semicolons(line))
				return m.brief(turn.Character)
			}
			if err := m.passOver(turn); err != nil {
				return err
			}
		}
		if m.lastFell() {
			return nil
		}
		if err := m.endRound(s); err != nil {
			return err
		}
	}
	return nil
}

// endRound also makes any rolls that open the next one.
func (m *move) endRound(s *Sequence) error {
	var followUps []action.FollowUp
	for _, turn := range s.Turns {
		turn.Clear(sheet.Acted, sheet.Encore)
		more, err := m.pass(turn.Character, action.WholeRound)
		if err != nil {
			return err
		}
		followUps = append(followUps, more...)
	}
	if err := m.passDead(s); err != nil {
		return err
	}
	clearDelays(m.Party.Game())
	m.Party.Game().Add(sheet.Round, 1)
	return m.follow(followUps, "/round-"+strconv.Itoa(s.Round+1))
}

// passDead ends the round for those who have left its order.
func (m *move) passDead(s *Sequence) error {
	all, err := m.Party.All()
	if err != nil {
		return err
	}
	for _, c := range all {
		if s.index(c.ID) >= 0 {
			continue
		}
		c.Clear(sheet.Encore)
		if _, err := m.pass(c, action.RoundDead); err != nil {
			return err
		}
	}
	return nil
}

// clearActed gives everyone a turn again.
func (m *move) clearActed() {
	for id := range m.Party.State {
		m.Party.Of(id).Clear(sheet.Acted, sheet.Encore)
	}
}
