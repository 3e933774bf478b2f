package cli

import (
	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
)

var (
	logSummary  = i18n.Text{EN: "Print all that happened", FR: "Affiche le journal"}
	noteSummary = i18n.Text{EN: "Write a note in the log", FR: "Écrit une note dans le journal"}
	lastHelp    = i18n.Text{EN: "only the last N entries", FR: "les N dernières entrées seulement"}
	recapHelp   = i18n.Text{
		EN: "tell the last evening, without turns or what was undone",
		FR: "raconte la dernière soirée, sans les tours ni ce qui fut annulé",
	}

	cardFormats = []engine.Format{engine.AsText, engine.AsJSON, engine.AsMarkdown}
	logFormats  = []engine.Format{engine.AsText, engine.AsJSON, engine.AsCSV, engine.AsMarkdown}
)

func (c *call) noteCommand() command {
	return command{
		name: "game note", operands: "TEXT", least: 1, most: many, summary: noteSummary, run: c.change((*game.Game).Note),
		examples: []string{"game note Igor 22:30"},
	}
}

func (c *call) logCommand() command {
	var last int
	var recap bool
	return command{
		name: "game log", summary: logSummary, formats: logFormats, flags: []string{"columns", "csv-sep", "bom"},
		own: []args.Flag{
			args.Between("last", &last, 1, many, lastHelp).Also("derniers"),
			args.Switch("recap", &recap, recapHelp).Also("recit"),
		},
		examples: []string{"game log --last 5", "game log --format csv", "game log --recap --format markdown"},
		run: func([]string) error {
			if err := c.options.CheckCSV(); err != nil {
				return err
			}
			switch {
			case recap && last > 0:
				return args.Clash("recap", "last")
			case c.folder == nil:
				return noGame.With()
			case recap:
				return c.folder.WriteRecap(c.printer)
			}
			return c.folder.WriteLog(c.printer, last)
		},
	}
}
