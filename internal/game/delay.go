package game

import (
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var (
	waitsFor = i18n.Text{
		EN: "%s waits, and will act after %s",
		FR: "%s attend, et agira après %s",
	}
	noFight = i18n.Text{
		EN: "no fight is under way; start one with: game start",
		FR: "aucun combat n'est en cours ; lancez-en un avec : partie commencer",
	}
	nobodyAfter = i18n.Text{
		EN: "nobody acts after %s in this round; act now, or end the turn with: game next",
		FR: "personne n'agit après %s à ce tour ; agissez, ou passez la main avec : partie suivant",
	}
	notToCome = i18n.Text{
		EN: "%s has no turn to come in this round; %s",
		FR: "%s n'a plus à agir à ce tour ; %s",
	}
	notWaiting = i18n.Text{
		EN: "%s has not delayed a turn; only someone who has, with game delay, can cut in",
		FR: "%s n'a pas retardé son tour ; seul celui qui l'a fait, avec partie retarder, peut prendre la main",
	}
)

// delay puts one character's turn just after another's, for this round.
type delay struct{ who, after string }

func delaysOf(game sheet.Record) (all []delay) {
	for n := range game.Int(sheet.Delays) {
		number := strconv.Itoa(n)
		all = append(all, delay{game.Text(sheet.Delayer.For(number)), game.Text(sheet.Awaited.For(number))})
	}
	return all
}

func (d delay) record(game sheet.Record) {
	number := strconv.Itoa(game.Int(sheet.Delays))
	game.SetText(sheet.Delayer.For(number), d.who)
	game.SetText(sheet.Awaited.For(number), d.after)
	game.Add(sheet.Delays, 1)
}

func clearDelays(game sheet.Record) {
	for n := range game.Int(sheet.Delays) {
		game.Clear(sheet.Delayer.For(strconv.Itoa(n)), sheet.Awaited.For(strconv.Itoa(n)))
	}
	game.Clear(sheet.Delays)
}

// dropFromDelays gives a character back its place by rank. Whoever waited for it then acts next.
func dropFromDelays(game sheet.Record, id string) {
	for n := range game.Int(sheet.Delays) {
		for _, key := range []sheet.Key{sheet.Delayer.For(strconv.Itoa(n)), sheet.Awaited.For(strconv.Itoa(n))} {
			if game.Text(key) == id {
				game.Clear(key)
			}
		}
	}
}

// Waits reports whether a character has put off a turn that is still to end.
func Waits(c *sheet.Character) bool {
	return !c.Is(sheet.Acted) && slices.ContainsFunc(delaysOf(c.Party.Game()), func(d delay) bool { return d.who == c.ID })
}

// delay makes each move in turn. Whoever waited for someone who is gone is back in place, and so acts next.
func (s *Sequence) delay(all []delay) {
	for _, d := range all {
		from := s.index(d.who)
		if from < 0 || s.index(d.after) < 0 {
			continue
		}
		turn := s.Turns[from]
		s.Turns = slices.Delete(s.Turns, from, from+1)
		s.Turns = slices.Insert(s.Turns, s.index(d.after)+1, turn)
	}
}

// Delay puts the present turn off until after another's, or with no name until the end of the round.
func (g *Game) Delay(names []string, seed string, faces *dice.Script, around engine.Surroundings) (*Result, error) {
	return g.record(step{kind: Delayed, words: names, do: func(m *move) error {
		if !m.Fighting() {
			return noFight.With()
		}
		m.Seed, m.Given = seed, faces
		s, err := wholeOrder(m.Session)
		if err != nil {
			return err
		}
		now := s.index(m.Party.Game().Text(sheet.Turn))
		if now < 0 {
			return engine.NobodysTurn.With()
		}
		actor := s.Turns[now]
		awaited, err := m.awaited(s, actor, names)
		if err != nil {
			return err
		}
		delay{actor.ID, awaited.ID}.record(m.Party.Game())
		m.see(actor.ID)
		m.say(waitsFor.With(actor.Name, awaited.Name))
		return m.finishTurn(faces)
	}}, around)
}

// awaited returns the last of those named, among those who have yet to act.
func (m *move) awaited(s *Sequence, actor action.Turn, names []string) (*sheet.Character, error) {
	var toCome []*sheet.Character
	for _, turn := range s.Turns {
		if turn.ID != actor.ID && !turn.Is(sheet.Acted) && turn.Skips == nil {
			toCome = append(toCome, turn.Character)
		}
	}
	if toCome == nil {
		return nil, nobodyAfter.With(actor.Name)
	}
	named, err := m.Group(names)
	if err != nil {
		return nil, err
	}
	for _, c := range slices.Backward(toCome) {
		if named == nil || slices.Contains(engine.IDs(named), c.ID) {
			return c, nil
		}
	}
	return nil, notToCome.With(names[0], i18n.Hint("", engine.IDs(toCome)))
}

// cutIn has someone who was waiting act right after the turn that ends.
func (m *move) cutIn(name string) error {
	named, err := m.Group([]string{name})
	if err != nil {
		return err
	}
	game := m.Party.Game()
	if len(named) != 1 || !Waits(named[0]) || named[0].ID == game.Text(sheet.Turn) {
		return notWaiting.With(name)
	}
	delay{named[0].ID, game.Text(sheet.Turn)}.record(game)
	return nil
}
