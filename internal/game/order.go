package game

import (
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	placedAt = i18n.Text{
		EN: "%s has initiative %d until the scene ends",
		FR: "%s a %d en initiative jusqu'à la fin de la scène",
	}
	unplaced = i18n.Text{
		EN: "%s has the usual initiative again",
		FR: "%s retrouve son initiative habituelle",
	}
)

// Sequence is a round as it stands.
type Sequence struct {
	Round   int
	Turns   []action.Turn
	Current int // -1 if nobody is left to act
	// Out are the minor foes who have dropped out of a fight.
	Out []action.Turn
}

// Record returns the ith turn as JSON has it.
func (s *Sequence) Record(i int) report.Value {
	turn := s.Turns[i]
	return report.Value{}.With("id", report.TextOf(turn.ID)).With("name", report.TextOf(turn.Name)).
		With("rank", report.IntOf(turn.Rank)).With("round", report.IntOf(s.Round)).With("current", report.BoolOf(i == s.Current)).
		With("acted", report.BoolOf(turn.Is(sheet.Acted))).With("skips", report.BoolOf(turn.Skips != nil))
}

// Order returns the round as it is shown: without the dead, and with those who have dropped out set apart.
func Order(session *engine.Session) (*Sequence, error) {
	whole, err := wholeOrder(session)
	if err != nil {
		return nil, err
	}
	s := &Sequence{Round: whole.Round, Current: -1}
	for i, turn := range whole.Turns {
		if i == whole.Current {
			s.Current = len(s.Turns)
		}
		if i != whole.Current && hasDroppedOut(session, turn) {
			s.Out = append(s.Out, turn)
		} else {
			s.Turns = append(s.Turns, turn)
		}
	}
	return s, nil
}

// hasDroppedOut is true of a minor foe who is down in a fight. Its turns still pass, in
// silence, so that it is back if it recovers.
func hasDroppedOut(session *engine.Session, turn action.Turn) bool {
	if turn.Skips == nil || !session.Fighting() {
		return false
	}
	stance, err := session.Characters.Stance(turn.Character)
	return err == nil && stance.Minor && stance.Down != nil
}

// wholeOrder ranks all the living. It is worked out afresh each time, so anyone may
// join, leave or slow down in mid-round.
func wholeOrder(session *engine.Session) (*Sequence, error) {
	living, err := session.Living()
	if err != nil {
		return nil, err
	}
	game := session.Party.Game()
	s := &Sequence{Round: max(1, game.Int(sheet.Round))}
	if s.Turns, err = session.Characters.Order(living); err != nil {
		return nil, err
	}
	if err := s.placeByHand(session); err != nil {
		return nil, err
	}
	s.delay(delaysOf(game))
	s.Current = s.index(game.Text(sheet.Turn))
	if s.Current < 0 {
		mayAct := func(t action.Turn) bool { return !t.Is(sheet.Acted) && (t.Skips == nil || t.Begun) }
		s.Current = slices.IndexFunc(s.Turns, mayAct)
	}
	return s, nil
}

func (s *Sequence) index(id string) int {
	return slices.IndexFunc(s.Turns, func(t action.Turn) bool { return t.ID == id })
}

// placeByHand moves those whose initiative the GM has set. In a tie, players come before NPCs, and otherwise last.
func (s *Sequence) placeByHand(session *engine.Session) error {
	game := session.Party.Game()
	isPlaced := func(t action.Turn) bool { return game.Is(sheet.Placed.For(t.ID)) }
	if !slices.ContainsFunc(s.Turns, isPlaced) {
		return nil
	}
	rules, err := action.Load[initiative.Rules](session.Pack)
	if err != nil {
		return err
	}
	isNPC := func(t action.Turn) bool {
		card, err := session.Characters.Card(t.Character)
		return err == nil && card.NPC
	}
	all := s.Turns
	s.Turns = slices.DeleteFunc(slices.Clone(all), isPlaced)
	for _, turn := range all {
		if !isPlaced(turn) {
			continue
		}
		turn.Rank, turn.Due = game.Int(sheet.Placed.For(turn.ID)), nil
		turn.Why, turn.Again = report.Say(turn.Rank), nil
		at := slices.IndexFunc(s.Turns, func(other action.Turn) bool {
			order := rules.Compare(turn.Rank, other.Rank)
			return other.Due != nil || order < 0 || order == 0 && !isNPC(turn) && isNPC(other)
		})
		if at < 0 {
			at = len(s.Turns)
		}
		s.Turns = slices.Insert(s.Turns, at, turn)
	}
	return nil
}

// isInitiative reports whether game set means a place in the order by a key, and no counter of the card.
func isInitiative(key string, fact *sheet.Fact) bool {
	return (i18n.Same(key, "init") || i18n.Same(key, "initiative")) && (fact == nil || fact.Set == nil)
}

// place sets a character's initiative by hand, or with "auto" gives it back to the rules.
func (m *move) place(c *sheet.Character, edit sheet.Edit) error {
	game, key := m.Party.Game(), sheet.Placed.For(c.ID)
	if edit.Sign == 0 && i18n.Same(edit.Text, "auto") {
		game.Clear(key)
		m.after = append(m.after, unplaced.With(c.Name))
		return nil
	}
	turns, err := m.Characters.Order([]*sheet.Character{c})
	if err != nil {
		return err
	}
	rank := turns[0].Rank
	if game.Is(key) {
		rank = game.Int(key)
	}
	set := func(n int) {
		game.SetText(key, strconv.Itoa(n)) // even if it is 0
		m.after = append(m.after, placedAt.With(c.Name, n))
	}
	return sheet.Counter("", i18n.Text{}, rank, -args.Largest, args.Largest, set).Set(edit)
}
