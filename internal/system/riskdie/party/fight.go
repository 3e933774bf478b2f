package party

import (
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/fight"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/yamldoc"
)

// fighters are the characters, in a whole fight.
type fighters struct{ *Rules }

func (r *Rules) fightAction() action.Action {
	extras := &fight.Extras{Sheet: simpleNPC, Hint: i18n.Text{
		EN: "name an NPC by its difficulty, as in npc4",
		FR: "nommez un PNJ par sa difficulté, comme pnj4",
	}}
	return fight.Action(fight.Game{System: fighters{r}, Extras: extras, Examples: []string{"npc4 vs npc2:3", "npc3 vs npc3 --odds"}})
}

// simpleNPC reads a name such as npc4 as an NPC of that difficulty (LSS, "PNJ et système").
func simpleNPC(name string) *yamldoc.Node {
	difficulty := strings.TrimPrefix(strings.TrimPrefix(name, "npc"), "pnj")
	if _, err := strconv.ParseUint(difficulty, 10, 8); err != nil || difficulty == name {
		return nil
	}
	doc := &yamldoc.Node{Place: yamldoc.Place{File: name}, Kind: yamldoc.Map}
	doc.Supply("difficulty", difficulty)
	return doc
}

// Standing counts a minion, who has no PV, as having one.
func (f fighters) Standing(c *sheet.Character) (s fight.Standing, err error) {
	a, err := character.Read(f.pack, c)
	if err != nil {
		return s, err
	}
	s.Out = a.Down()
	if a.Foe == character.Minion {
		s.HP = report.BoolOf(s.Out == nil).Int
	} else {
		s.HP = a.Gauge(gauge.Health).Left()
	}
	return s, nil
}

func (f fighters) Moves(c *sheet.Character) (moves []fight.Move, err error) {
	a, err := character.Read(f.pack, c)
	if err != nil {
		return nil, err
	}
	for _, weapon := range a.Weapons {
		moves = append(moves, fight.Move{Name: weapon.Name, Words: []string{string(talent.Attack), "--weapon", weapon.ID}, Times: 1})
	}
	if moves != nil {
		return moves, nil
	}
	bare, err := a.Unarmed()
	return []fight.Move{{Name: bare.Name, Words: []string{string(talent.Attack)}, Times: 1}}, err
}

// Blur clears the advantage points, since nobody spends any in a whole fight.
func (f fighters) Blur(c *sheet.Character, role fight.Role) error {
	a, err := character.Read(f.pack, c)
	if err != nil {
		return err
	}
	before := a.Body
	a.Advantage = 0
	if role != fight.Anywhere && role != fight.NextRound {
		c.Clear(initiative.Rolled)
	}
	c.Party.Apply(a.Since(before))
	return nil
}

func (fighters) Cycle() int { return 1 }
