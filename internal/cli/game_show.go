package cli

import (
	"strings"

	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/sheet"
)

var (
	emptyParty = i18n.Text{
		EN: "Nobody yet: write sheets in %s, or use game add.",
		FR: "Personne pour l'instant : écrivez des fiches dans %s, ou utilisez game add.",
	}
	inProgress = i18n.Text{EN: "In progress: %s", FR: "En cours : %s"}
	brokenCard = i18n.Text{EN: "its sheet has a fault", FR: "sa fiche contient une faute"}
)

func (c *call) look() (*engine.Session, error) {
	g, err := c.openGame()
	if err != nil {
		return nil, err
	}
	return g.Look()
}

func (c *call) gameShow(names []string) error {
	session, err := c.look()
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return c.showParty(session)
	}
	group, err := session.Group(engine.SplitNames(names))
	if err != nil {
		return err
	}
	for i, who := range group {
		card, err := session.Characters.Card(who)
		switch {
		case err != nil:
			return err
		case c.printer.Format == engine.AsJSON:
			c.printer.JSON(render.CardRecord(who, card, c.lang))
			continue
		case i > 0 && c.printer.Format == engine.AsText:
			c.printer.Line("")
		}
		c.printer.Card(who, card)
	}
	c.notify(session.Party.Notices())
	return nil
}

// showParty lists the players' characters, then the others. A broken sheet is
// reported once all the rest is shown.
func (c *call) showParty(session *engine.Session) (fault error) {
	var players, others [][2]string
	for _, id := range session.Party.IDs() {
		who, card, err := session.Card(id)
		fault = sheet.Together(fault, err)
		switch {
		case err != nil:
			others = append(others, [2]string{i18n.Printable(id), c.printer.Say(brokenCard)})
		case c.printer.Format == engine.AsJSON:
			c.printer.JSON(render.CardRecord(who, card, c.lang))
		case card.NPC:
			others = append(others, c.printer.Glance(who, card))
		default:
			players = append(players, c.printer.Glance(who, card))
		}
	}
	if c.printer.Format == engine.AsJSON {
		c.notify(session.Party.Notices())
		return fault
	}
	c.printer.Party(append(players, others...))
	if players == nil && others == nil {
		c.printer.Remark(emptyParty.With(game.Sheets))
	}
	for _, notice := range session.Party.Notices() {
		c.printer.Remark(notice)
	}
	for _, name := range session.Party.Game().Under(sheet.Contest) {
		if !strings.Contains(name, ".") {
			c.printer.Remark(inProgress.With(session.ActionTitle(name)))
		}
	}
	return fault
}
