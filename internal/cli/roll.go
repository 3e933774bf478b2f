package cli

import (
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

func (c *call) roll(words []string) error {
	target, err := c.engine.Route(words, c.options.Sets)
	if err != nil && len(words) > 0 && isGameCommand(words[0]) {
		return wrongOperands.With(i18n.Join[i18n.Phrase](" ", commandTitle("game"), i18n.Raw(strings.Join(words, " "))))
	}
	if err != nil {
		return err
	}
	c.own = target.Flags
	if target.Ruleset != nil {
		c.warnHidden(target.Ruleset.Info)
	}
	if target.Action == nil && c.onlySettings() {
		c.packPage(words[0], target.Ruleset, false)
		return nil
	}
	c.engine.Playing = c.folder != nil
	request, err := c.engine.NewRequest(target, c.options, c.flags)
	if err != nil {
		return err
	}
	if err := c.settleFormat(target.Action.About().Title(), engine.RollFormats); err != nil {
		return err
	}
	bar, around := new(progress), c.table()
	if request.Summary || request.Odds {
		bar = c.newProgress(request.Work())
	} else if !around.Asks() {
		bar = c.newProgress(unknownTotal)
	}
	defer bar.clear()
	run := (*engine.Request).Run
	if c.folder != nil {
		run = c.rollInGame
	}
	warn := c.sheetWarner()
	around.Progress, around.Untold = bar.show, c.printer.Untold()
	return run(request, around, func(answer engine.Answer) error {
		bar.clear()
		warn(answer)
		err := c.printer.Print(answer)
		if err != nil || !request.Ask {
			return err
		}
		return c.printer.Flush() // before the next roll's prompts
	})
}

// sheetWarner writes a character's warnings to stderr, once, where -q or CSV has no room for them.
func (c *call) sheetWarner() func(engine.Answer) {
	var last engine.Who
	return func(answer engine.Answer) {
		who := answer.Head().Who
		if who != last && (c.printer.Quiet || c.printer.Format == engine.AsCSV) {
			for _, warning := range who.Warnings() {
				c.warn(warning)
			}
		}
		last = who
	}
}

// rollNotices returns the notices that follow a roll. Those about the folder of sheets
// matter only when the roll takes in a whole group.
func rollNotices(party *sheet.Party, options engine.Options) []i18n.Phrase {
	isGroup := func(name string) bool { return slices.Contains(engine.Groups, i18n.Fold(name)) }
	if slices.ContainsFunc(slices.Concat(options.As, options.Targets), isGroup) {
		return party.Notices()
	}
	return party.OrphanNotices()
}

// rollInGame is Request.Run in the game.
func (c *call) rollInGame(r *engine.Request, around engine.Surroundings, emit func(engine.Answer) error) error {
	g, err := c.openGame()
	if err != nil {
		return err
	}
	if err := g.Run(r, around, emit); err != nil {
		return err
	}
	c.notify(rollNotices(g.Party(), r.Options))
	return nil
}
