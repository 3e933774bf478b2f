package cli

import (
	"alea/internal/game"
	"alea/internal/i18n"
)

var (
	startSummary = i18n.Text{
		EN: "Start a fight: surprise, initiative and the first turn",
		FR: "Commence un combat : surprise, initiative et premier tour",
	}
	orderSummary = i18n.Text{
		EN: "Print the turn order, with hit points and states",
		FR: "Affiche l'ordre du tour, avec les PV et les états",
	}
	nextSummary = i18n.Text{
		EN: "End this turn, and start the next or a delayed one",
		FR: "Passe la main au suivant, ou à celui qui attendait",
	}
	delaySummary = i18n.Text{
		EN: "Put this turn off until after another's, or the last",
		FR: "Retarde ce tour après celui d'un autre, ou du dernier",
	}
)

// fightCommands are those that count turns.
func (c *call) fightCommands() []command {
	var onset game.Onset
	rolling := []string{"seed", "dice", "ask"}
	return []command{
		{
			name:     "game start",
			summary:  startSummary,
			flags:    rolling,
			own:      onset.Flags(),
			examples: []string{"game start --surprised loup-2"},
			run: c.change(func(g *game.Game, _ []string) (*game.Result, error) {
				return g.Start(onset, c.options.Seed, c.options.Script, c.table())
			}),
		},
		{name: "game order", summary: orderSummary, run: c.gameOrder, examples: []string{"game order"}},
		{
			name: "game delay", operands: "[NAME]", most: 1, summary: delaySummary, flags: rolling, suggest: c.suggestCharacters,
			examples: []string{"game delay"},
			run: c.change(func(g *game.Game, names []string) (*game.Result, error) {
				return g.Delay(names, c.options.Seed, c.options.Script, c.table())
			}),
		},
		{
			name: "game next", operands: "[NAME]", most: 1, summary: nextSummary, flags: rolling, suggest: c.suggestCharacters,
			examples: []string{"game next"},
			run: c.change(func(g *game.Game, names []string) (*game.Result, error) {
				return g.Next(names, c.options.Seed, c.options.Script, c.table())
			}),
		},
	}
}
