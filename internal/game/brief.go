package game

import (
	"encoding/json"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	sinceTitle  = i18n.Text{EN: "meanwhile", FR: "entre-temps"}
	nowTitle    = i18n.Text{EN: "now", FR: "état"}
	attackTitle = i18n.Text{EN: "attack", FR: "attaque"}
	powersTitle = i18n.Text{EN: "powers", FR: "pouvoirs"}

	lifeLeft = i18n.Text{EN: "%s %d/%d", FR: "%s %d/%d"}
	aimedAt  = i18n.Text{EN: "%s → %s", FR: "%s → %s"}
	orElse   = i18n.Text{EN: "or %s", FR: "ou %s"}

	foesDown = i18n.Text{
		EN: "No NPC is left standing; to end the fight: game end scene",
		FR: "Plus aucun PNJ n'est debout ; pour finir le combat : partie fin scène",
	}
	playersDown = i18n.Text{
		EN: "No player is left standing; to end the fight: game end scene",
		FR: "Plus aucun PJ n'est debout ; pour finir le combat : partie fin scène",
	}
)

// briefing is one line on whoever is about to act.
type briefing struct {
	title i18n.Text
	text  i18n.Phrase
}

// see notes a fighter as it now is, so that its next turn can tell what has changed.
func (m *move) see(id string) {
	if m.Fighting() {
		record, _ := json.Marshal(m.Party.State[id]) // a map of strings always encodes
		m.Party.Game().SetText(sheet.Seen.For(id), string(record))
	}
}

// news returns what has befallen a fighter since it was last seen.
func (m *move) news(c *sheet.Character) []engine.Effect {
	var seen map[sheet.Key]string
	if json.Unmarshal([]byte(m.Party.Game().Text(sheet.Seen.For(c.ID))), &seen) != nil {
		return nil // it has just joined
	}
	earlier := m.Party.Clone()
	earlier[c.ID] = seen
	return slices.DeleteFunc(m.Effects(earlier), func(e engine.Effect) bool { return e.After.Secret })
}

// brief tells what has happened to a fighter since its last turn, and what it can do with this one.
func (m *move) brief(c *sheet.Character) error {
	if !m.Fighting() {
		return nil
	}
	row, err := RowOf(m.Session, c)
	if err != nil {
		return err
	}
	add := func(title i18n.Text, parts ...i18n.Phrase) {
		if parts != nil {
			m.briefing = append(m.briefing, briefing{title, report.Semicolons(parts)})
		}
	}
	stance := &row.Stance
	news := slices.DeleteFunc(m.news(c), func(e engine.Effect) bool { return e.After.Key == initiative.RollFact })
	add(sinceTitle, render.Changed(news)...)
	figures := slices.Concat(i18n.If(stance.Full > 0, lifeLeft.With(stance.Unit, stance.Life, stance.Full)), row.Figures())
	add(nowTitle, i18n.If(figures != nil, i18n.Join(" · ", figures...))...)
	add(attackTitle, m.attacks(c, stance)...)
	var powers []i18n.Raw
	for _, power := range stance.Powers {
		if !power.Spent {
			powers = append(powers, i18n.Raw(power.ID))
		}
	}
	add(powersTitle, i18n.If(powers != nil, i18n.Join(", ", powers...))...)
	return m.noteVictory()
}

// attacks says what a bare attack would do, then names the other weapons.
func (m *move) attacks(c *sheet.Character, stance *action.Stance) []i18n.Phrase {
	game, weapons := m.Party.Game(), stance.Weapons
	var others []string
	if last := stance.Recall(c); last != "" {
		others = slices.DeleteFunc(slices.Clone(weapons), func(id string) bool { return id == last })
		weapons = []string{last}
	}
	if len(weapons) == 0 {
		return nil
	}
	var usual i18n.Phrase = i18n.Raw(strings.Join(weapons, ", "))
	if id := game.Text(sheet.LastTarget.For(c.ID)); id != "" && m.Party.Has(id) {
		if target, theirs, err := m.Stance(id); err == nil && theirs.Down == nil {
			usual = aimedAt.With(usual, target.Name)
		}
	}
	return append([]i18n.Phrase{usual}, i18n.If(len(others) > 0, orElse.With(strings.Join(others, ", ")))...)
}

// noteVictory says so once all of one side are down.
func (m *move) noteVictory() error {
	type side struct{ present, standing bool }
	var players, foes side
	for _, id := range m.Party.IDs() {
		_, stance, err := m.Stance(id)
		if err != nil {
			return err
		}
		own := &players
		if stance.NPC {
			own = &foes
		}
		own.present = true
		own.standing = own.standing || stance.Down == nil
	}
	switch {
	case foes.present && !foes.standing:
		m.closing = []i18n.Phrase{foesDown}
	case players.present && !players.standing:
		m.closing = []i18n.Phrase{playersDown}
	}
	return nil
}

// Row is a character on a fight's screen.
type Row struct {
	action.Stance
	// States are all else that the party's list says of it.
	States []i18n.Phrase
}

// RowOf returns a character's row.
func RowOf(session *engine.Session, c *sheet.Character) (row Row, err error) {
	if row.Stance, err = session.Characters.Stance(c); err != nil {
		return row, err
	}
	card, err := session.Characters.Card(c)
	if err != nil {
		return row, err
	}
	row.States = row.Remarks
	for _, fact := range card.Facts {
		told := slices.Contains(row.Told, fact.Key) || fact.Key == initiative.RollFact
		idle := row.Down != nil && fact.Most > 0 // points are of no use to someone who is down
		if fact.Brief != nil && !told && !idle {
			row.States = append(row.States, fact.Brief)
		}
	}
	return row, nil
}

// Figures returns the defence, then the states.
func (r *Row) Figures() []i18n.Phrase {
	return append(i18n.If(r.Defence != nil, r.Defence), r.States...)
}

func (d *Result) writeBriefing(p *render.Printer) {
	rows := make([][2]string, len(d.briefing))
	for i, line := range d.briefing {
		rows[i] = [2]string{p.Say(line.title), p.Say(line.text)}
	}
	p.Columns("    ", rows)
	for _, line := range d.closing {
		p.Line(p.Say(line))
	}
}
