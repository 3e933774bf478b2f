package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/system/generic"
	"alea/internal/yamldoc"
)

var (
	gameSummary = i18n.Text{
		EN: "Keep a game: sheets, wounds, turns, undo and a log",
		FR: "Tient une partie : fiches, blessures, tours, annulation et journal",
	}
	newGameSummary = i18n.Text{EN: "Start a game in a folder", FR: "Crée une partie dans un dossier"}
	addSummary     = i18n.Text{EN: "Bring in creatures, or copies of a sheet", FR: "Fait entrer des créatures, ou des copies d'une fiche"}
	removeSummary  = i18n.Text{EN: "Take characters out; no sheet is deleted", FR: "Retire des personnages, sans effacer de fiche"}
	partySummary   = i18n.Text{EN: "Print the party, or a character in full", FR: "Affiche le groupe, ou un personnage en détail"}
	setSummary     = i18n.Text{EN: "Change wounds, points or conditions by hand", FR: "Modifie à la main blessures, points ou états"}
	endSummary     = i18n.Text{EN: "End a scene, a day or an adventure", FR: "Termine une scène, une journée ou une aventure"}
	amendSummary   = i18n.Text{
		EN: "Redo the last roll with other flags and the same dice",
		FR: "Refait le dernier jet, avec d'autres options et les mêmes dés",
	}
	undoSummary = i18n.Text{EN: "Take back the last roll or change", FR: "Annule le dernier jet ou changement"}
	redoSummary = i18n.Text{EN: "Bring back what undo took", FR: "Rétablit ce qui a été annulé"}

	renameSummary = i18n.Text{
		EN: "Move a record to a renamed sheet, or name a creature",
		FR: "Suit une fiche renommée, ou nomme une créature",
	}
	repairSummary = i18n.Text{
		EN: "Recover a game whose store is damaged",
		FR: "Récupère une partie dont le fichier est abîmé",
	}

	noGame = i18n.Text{
		EN: "there is no game here; go to a game's folder, give --game, or start one with: alea game new FOLDER --pack coc",
		FR: "il n'y a pas de partie ici ; allez dans son dossier, donnez --game, ou créez-en une avec : alea game new DOSSIER --pack coc",
	}
	whichRules = i18n.Text{EN: "name the game's rules with --pack; %s", FR: "nommez les règles de la partie avec --pack ; %s"}
	firstSheet = i18n.Text{
		EN: "Write a sheet for each player in %s, then run alea from %s.",
		FR: "Écrivez une fiche par joueur dans %s, puis lancez alea depuis %s.",
	}
)

func (c *call) gameCommands() []command {
	var arrival game.Arrival
	rollFlags := []string{"dice", "ask", "choices", "set", "as", "target", "label", "quiet", "of", "with-text", "columns", "csv-sep", "bom"}
	return slices.Concat([]command{
		{
			name: "game", operands: "COMMAND", most: many, summary: gameSummary, run: c.group("game", game.CommandNames()),
			examples: []string{"game new enquete --pack coc", "game show --game enquete"},
		},
		{
			name: "game new", operands: "FOLDER --pack PACK", least: 1, most: 1, summary: newGameSummary, run: c.gameNew,
			formats: []engine.Format{engine.AsText}, examples: []string{"game new manoir --pack dark"},
		},
		{
			name: "game add", operands: "NAME...", least: 1, most: many, summary: addSummary, suggest: c.suggestStock,
			own: arrival.Flags(), examples: []string{"game add loup --count 3", "game add chien --name Rex"},
			run: c.change(func(g *game.Game, names []string) (*game.Result, error) { return g.Add(names, arrival) }),
		},
		{
			name: "game remove", operands: "NAME...", least: 1, most: many, summary: removeSummary, suggest: c.suggestCharacters,
			run: c.change((*game.Game).Remove), examples: []string{"game remove loup-3"},
		},
		{
			name: "game rename", operands: "OLD NEW", least: 2, most: 2, summary: renameSummary, suggest: c.suggestRenames,
			examples: []string{"game add lion", "game rename lion-1 sultan"},
			run:      c.change(func(g *game.Game, names []string) (*game.Result, error) { return g.Rename(names[0], names[1]) }),
		},
		{
			name: "game show", operands: "[NAME...]", most: many, summary: partySummary, suggest: c.suggestCharacters,
			run: c.gameShow, formats: cardFormats, examples: []string{"game show", "game show loup-1 --format json"},
		},
		{
			name: "game set", operands: "NAME KEY=VALUE...", least: 2, most: many, summary: setSummary, suggest: c.suggestEdits,
			run: c.change((*game.Game).Set), examples: []string{"game set loup-1 hp-=3", "game set npcs conditions+=stunned:2"},
		},
	}, c.fightCommands(), []command{
		{
			name:     "game end",
			operands: strings.Join(game.Periods(), "|"),
			least:    1,
			most:     1,
			summary:  endSummary,
			flags:    []string{"seed", "dice", "ask"},
			suggest:  suggestOne(game.Periods()),
			examples: []string{"game end scene", "game end day --seed nuit"},
			run: c.change(func(g *game.Game, words []string) (*game.Result, error) {
				return g.End(words[0], c.options.Seed, c.options.Script, c.table())
			}),
		},
		{
			name:     "game amend",
			operands: "FLAGS",
			most:     many,
			open:     true,
			summary:  amendSummary,
			flags:    rollFlags,
			formats:  engine.RollFormats,
			run:      c.gameAmend,
			examples: []string{"test --as loup-1 --stat per", "game amend --bonus 2"},
		},
		{
			name: "game undo", summary: undoSummary, examples: []string{"game undo"},
			run: c.change(func(g *game.Game, _ []string) (*game.Result, error) { return g.Undo() }),
		},
		{
			name: "game redo", summary: redoSummary, examples: []string{"game redo"},
			run: c.change(func(g *game.Game, _ []string) (*game.Result, error) { return g.Redo() }),
		},
		c.noteCommand(),
		c.logCommand(),
		{name: "game repair", summary: repairSummary, run: c.gameRepair, examples: []string{"game repair"}},
	})
}

// gameRepair needs neither the pack nor the sheets.
func (c *call) gameRepair([]string) error {
	if c.folder == nil {
		return noGame.With()
	}
	recovery, err := c.folder.Repair()
	switch {
	case err != nil:
		return err
	case c.printer.Format == engine.AsJSON:
		c.printer.JSON(recovery.Record())
	default:
		recovery.Write(c.printer)
	}
	return nil
}

// notify writes notices to stderr, after the results. perform reports any fault in writing the results.
func (c *call) notify(notices []i18n.Phrase) {
	for _, notice := range notices {
		_ = c.printer.Flush()
		c.warn(i18n.Text{EN: "%s", FR: "%s"}.With(notice))
	}
}

func (c *call) openGame() (*game.Game, error) {
	if c.folder == nil {
		return nil, noGame.With()
	}
	return c.folder.Open(c.engine)
}

// change makes a command of something that a game records.
func (c *call) change(do func(*game.Game, []string) (*game.Result, error)) func([]string) error {
	return func(operands []string) error {
		g, err := c.openGame()
		if err != nil {
			return err
		}
		result, err := do(g, operands)
		switch {
		case err != nil:
			return err
		case c.printer.Format == engine.AsJSON:
			c.printer.JSON(result.Record(c.lang))
		default:
			result.Write(c.printer)
		}
		c.notify(g.Party().Notices())
		return nil
	}
}

func (c *call) gameAmend(words []string) error {
	g, err := c.openGame()
	if err != nil {
		return err
	}
	if len(words) == 0 && c.onlySettings() {
		return wrongOperands.With(i18n.Usage("game amend --bonus 2"))
	}
	c.own = c.lastFlags
	result, err := g.Amend(words, c.options, c.table())
	if err != nil {
		return err
	}
	for _, answer := range result.Answers {
		if err := c.printer.Print(answer); err != nil {
			return err
		}
	}
	c.notify(rollNotices(g.Party(), c.options))
	return nil
}

func (c *call) gameNew(operands []string) error {
	dir := operands[0]
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if c.pack == "" {
		return whichRules.With(i18n.Hint("", c.engine.Packs.Names()))
	}
	rules, err := c.engine.Open(c.pack, nil)
	if err != nil {
		return err
	}
	store := filepath.Join(dir, game.Store)
	if _, err := os.Lstat(store); err == nil {
		return existing.With(store)
	}
	example := "sheet.yaml"
	isOwn := func(s action.System) bool { return rules.System != nil && i18n.Same(s.Name, rules.System.Text) }
	if i := slices.IndexFunc(c.Systems, isOwn); i >= 0 {
		example = c.Systems[i].Name + ".yaml"
	}
	own, err := generic.ReadCharacters(rules.Pack)
	if err != nil {
		return err
	}
	fill := strings.NewReplacer("<pack>", yamldoc.Quote(rules.RefFrom(whole)), "<figures>", own.Example())
	files := []starterFile{{"game.yaml", game.File}, {example, filepath.Join(game.Sheets, "_example.yaml")}}
	if err := c.writeStarter(dir, files, fill); err != nil {
		return err
	}
	c.say(firstSheet.With(filepath.Join(dir, game.Sheets), dir))
	return (&game.Folder{Dir: dir}).Create()
}
