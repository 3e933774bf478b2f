package cli

import (
	"slices"

	"alea/internal/args"
	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

var (
	diffSummary = i18n.Text{
		EN: "List the rules that differ, and the odds that moved",
		FR: "Liste les règles qui diffèrent, et les chances qui ont bougé",
	}
	casesHelp = i18n.Text{
		EN: "compare the odds of the requests in these cases; may be repeated",
		FR: "compare les chances des demandes de ces cas ; répétable",
	}
	allHelp = i18n.Text{EN: "compare those of the built-in cases too", FR: "compare aussi celles des cas intégrés"}

	ruleChanged = i18n.Text{EN: "%s: %s → %s", FR: "%s : %s → %s"}
	absent      = i18n.Text{EN: "(none)", FR: "(rien)"}
	refusedIn   = i18n.Text{EN: "refused in %s: %s", FR: "refusé dans %s : %s"}
	rulesDiffer = i18n.Plural{
		One:   i18n.Text{EN: "%d rule differs", FR: "%d règle diffère"},
		Other: i18n.Text{EN: "%d rules differ", FR: "%d règles diffèrent"},
	}
	oddsMoved = i18n.Text{
		EN: "%s; odds: %d moved, %d unchanged, %d not compared",
		FR: "%s ; chances : %d modifiées, %d inchangées, %d non comparées",
	}
)

func (c *call) diffCommand() command {
	runner := &check.Runner{Cases: c.Cases}
	var paths []string
	return command{
		name: "pack diff", operands: "PACK PACK", least: 2, most: 2, summary: diffSummary, suggest: c.suggestPackOperand,
		examples: []string{"pack diff coc coc-horror", "pack diff coc coc-horror --cases testdata/coc-odds.yaml"},
		own: []args.Flag{
			args.Func("cases", "PATH", casesHelp, func(path string) error {
				paths = append(paths, path)
				return nil
			}).Repeated(),
			args.Switch("builtin", &runner.Builtin, allHelp),
		},
		run: func(refs []string) error {
			runner.Engine = c.engine
			return c.packDiff(refs, runner, paths)
		},
	}
}

func (c *call) packDiff(refs []string, runner *check.Runner, paths []string) (err error) {
	var games [2]*engine.Ruleset
	var docs [2]*yamldoc.Node
	for i, ref := range refs {
		if games[i], docs[i], err = c.openWhole(ref); err != nil {
			return err
		}
	}
	bar := c.newProgress(unknownTotal)
	compared, err := runner.Compare(paths, games[0], games[1])
	bar.clear()
	if err != nil {
		return err
	}
	changes := ruleChanges(docs[0], docs[1])
	for _, change := range changes {
		c.showChange(change)
	}
	for _, move := range compared.Moves {
		c.showMove(move, games)
	}
	switch counted := rulesDiffer.Of(len(changes)); {
	case c.printer.Format == engine.AsJSON:
		c.printer.JSON(report.Value{}.With("rules", report.IntOf(len(changes))).With("moved", report.IntOf(len(compared.Moves))).
			With("unchanged", report.IntOf(compared.Same)).With("skipped", report.IntOf(compared.Skipped)))
	case paths == nil && !runner.Builtin && len(compared.Moves)+compared.Same+compared.Skipped == 0:
		c.say(counted)
	default:
		c.printer.Line("")
		c.say(oddsMoved.With(counted, len(compared.Moves), compared.Same, compared.Skipped))
	}
	return nil
}

// ruleChanges names rules as --set does, and entries after their catalogue.
func ruleChanges(from, to *yamldoc.Node) []yamldoc.Change {
	section := func(key, path string) []yamldoc.Change {
		return yamldoc.Diff(
			yamldoc.Merge(&yamldoc.Node{Kind: yamldoc.Map}, from.Get(key)),
			yamldoc.Merge(&yamldoc.Node{Kind: yamldoc.Map}, to.Get(key)),
			path,
		)
	}
	return slices.Concat(
		yamldoc.Diff(from.Get("system"), to.Get("system"), "system"),
		section("rules", ""),
		section("catalogues", ""),
		section("sheet", "sheet"),
		section("tables", "tables"),
		section("rolls", "rolls"),
		section("names", "names"),
	)
}

func (c *call) showChange(change yamldoc.Change) {
	record := report.Value{}.With("rule", report.TextOf(change.Path))
	var from, to i18n.Phrase = absent, absent
	if change.From != nil {
		record, from = record.With("from", valueOf(change.From)), i18n.Raw(change.From.Inline())
	}
	if change.To != nil {
		record, to = record.With("to", valueOf(change.To)), i18n.Raw(change.To.Inline())
	}
	if c.printer.Format == engine.AsJSON {
		c.printer.JSON(record)
	} else {
		c.printer.Line(render.ForLog(ruleChanged.With(change.Path, from, to).In(c.lang)))
	}
}

func (c *call) showMove(move check.Move, games [2]*engine.Ruleset) {
	record := report.Value{}.With("name", report.TextOf(move.Name)).With("run", report.TextOf(move.Run))
	refuser := slices.IndexFunc(move.Refusals[:], func(err error) bool { return err != nil })
	switch asJSON := c.printer.Format == engine.AsJSON; {
	case asJSON && refuser >= 0:
		why := i18n.Explain(move.Refusals[refuser], c.lang)
		c.printer.JSON(record.With("refused_in", report.TextOf(games[refuser].Name)).With("error", report.TextOf(why)))
	case asJSON:
		c.printer.JSON(render.ShiftRecord(record, move.Odds[0], move.Odds[1]))
	case refuser >= 0:
		c.printer.Line("\n" + c.printer.Stress(render.ForLog(move.Run), report.Plain))
		c.printer.Line(render.ForLog(refusedIn.With(games[refuser].Name, move.Refusals[refuser]).In(c.lang)))
	default:
		c.printer.Line("")
		c.printer.Shifts(move.Run, move.Odds[0], move.Odds[1])
	}
}
