package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"alea/internal/args"
	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

var (
	lintSummary = i18n.Text{
		EN: "Report every fault of packs, with its file and line",
		FR: "Signale chaque faute des packs, avec son fichier et sa ligne",
	}
	whichToLint = i18n.Text{
		EN: "there is no pack in the folder %q; name the pack to lint, as in: alea pack lint maison.yaml",
		FR: "il n'y a pas de pack dans le dossier « %s » ; nommez le pack à vérifier, comme dans : alea pack lint maison.yaml",
	}
	lintWarning = i18n.Text{EN: "warning: %s", FR: "attention : %s"}
	lintStopped = i18n.Text{
		EN: "stopped after %s; there may be more, so mend these and lint again",
		FR: "arrêt après %s ; il peut y en avoir d'autres : corrigez, puis relancez",
	}
	faultCount = i18n.Plural{One: i18n.Text{EN: "%d fault", FR: "%d faute"}, Other: i18n.Text{EN: "%d faults", FR: "%d fautes"}}
)

func (c *call) lintCommand() command {
	return command{
		name: "pack lint", operands: "[PACK...]", most: many, summary: lintSummary, run: c.packLint, suggest: c.suggestPackOperand,
		formats: []engine.Format{engine.AsText, engine.AsJSON, engine.AsGitHub}, examples: []string{"pack lint coc-horror"},
	}
}

func (c *call) suggestPackOperand(_ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return c.suggestPacks(typed), cobra.ShellCompDirectiveDefault
}

// packsToLint puts in place of each folder all the packs that it holds.
func (c *call) packsToLint(refs []string) (all []string, err error) {
	if len(refs) == 0 {
		refs = []string{cmp.Or(c.pack, ".")}
	}
	for _, ref := range refs {
		_, named := c.engine.Packs.Named(ref)
		if info, err := os.Stat(ref); named || err != nil || !info.IsDir() {
			all = append(all, ref)
			continue
		}
		inside := check.PacksIn(ref)
		if own, found := c.engine.Packs.Find(ref, c.engine.Dir); found && !slices.Contains(inside, own.Path) {
			inside = append(inside, own.Path)
		}
		if inside == nil {
			return nil, whichToLint.With(ref)
		}
		all = append(all, inside...)
	}
	return all, nil
}

func (c *call) packLint(refs []string) error {
	refs, err := c.packsToLint(refs)
	if err != nil {
		return err
	}
	var faults []yamldoc.Error
	var stopped bool
	told := firstToShow{}
	for _, ref := range refs {
		if source, found := c.engine.Packs.Find(ref, c.engine.Dir); found && !source.Builtin {
			if _, err := os.Stat(source.Path); err != nil {
				return yamldoc.Unreadable(ref, err)
			}
		}
		found, err := c.engine.Lint(ref)
		if err != nil {
			return err
		}
		for _, warning := range told.unsaid(ref, found.Warnings) {
			c.lintLine("warning", warning)
		}
		faults = append(faults, told.unsaid(ref, found.Faults)...)
		stopped = stopped || found.Stopped
	}
	for _, fault := range faults {
		c.lintLine("error", fault)
	}
	count, record := faultCount.Of(len(faults)), report.Value{}.With("faults", report.IntOf(len(faults)))
	if stopped {
		count, record = lintStopped.With(count), record.With("stopped", report.BoolOf(true))
	}
	if c.printer.Format == engine.AsJSON {
		c.printer.JSON(record)
	} else {
		c.say(count)
	}
	return args.If(faults != nil, errFaults)
}

// firstToShow holds the pack that first showed each fault. Packs may share a parent, by
// paths that are spelt differently.
type firstToShow map[string]string

// unsaid returns the faults of a pack that no other has shown.
func (told firstToShow) unsaid(ref string, found []yamldoc.Error) (faults []yamldoc.Error) {
	for _, fault := range found {
		whole, _ := filepath.Abs(fault.Place.File) // without it, a fault is merely repeated
		id := fmt.Sprint(whole, ":", fault.Place.Line, fault.Why.In(i18n.EN))
		if told[id] == "" || told[id] == ref {
			told[id] = ref
			faults = append(faults, fault)
		}
	}
	return faults
}

// lintLine writes an error or a warning, which level names for programs.
func (c *call) lintLine(level string, fault yamldoc.Error) {
	switch why := fault.Why.In(c.lang); {
	case c.printer.Format == engine.AsJSON:
		place := report.Value{}.With("file", report.TextOf(fault.Place.File)).With("line", report.IntOf(fault.Place.Line))
		c.printer.JSON(place.With(level, report.TextOf(why)))
	case c.printer.Format == engine.AsGitHub:
		c.printer.Annotate(level, fault.Place, "alea pack lint", why)
	case level == "warning":
		c.printer.Line(render.ForLog(report.Owned.With(fault.Place, lintWarning.With(why)).In(c.lang)))
	default:
		c.printer.Line(render.ForLog(fault.In(c.lang)))
	}
}
