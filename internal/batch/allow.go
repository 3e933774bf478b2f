package batch

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/engine"
	"alea/internal/i18n"
)

var (
	onlyRolls = i18n.Text{
		EN: "%q is a command, and a batch takes only rolls, odds and advice; run it on its own",
		FR: "« %s » est une commande, or un lot ne prend que des jets, des chances et des conseils ; lancez-la à part",
	}
	fence = i18n.Text{
		EN: "``` is a Markdown fence; remove this line",
		FR: "``` est une balise Markdown ; retirez cette ligne",
	}
	slashes = i18n.Text{
		EN: "a comment starts with #, not //; change it",
		FR: "un commentaire commence par #, et non par // ; corrigez-le",
	}
	ownName = i18n.Text{
		EN: "a line is a command without \"alea\"; remove that word",
		FR: "une ligne est une commande sans « alea » ; retirez ce mot",
	}
	nobodyToAsk = i18n.Text{
		EN: "--ask has nobody to ask in a batch; use --dice and --choices",
		FR: "--ask n'a personne à interroger dans un lot ; utilisez --dice et --choices",
	}
	noHelp = i18n.Text{
		EN: "a batch shows no help; run the command on its own, with --help",
		FR: "un lot n'affiche pas d'aide ; lancez la commande à part, avec --help",
	}
	notForALine = i18n.Text{
		EN: "--%s is for alea batch, not for a line; name the line's pack first, as in coc test",
		FR: "--%s vaut pour alea batch, et non pour une ligne ; nommez d'abord le pack de la ligne, comme dans coc test",
	}
	forAllLines = i18n.Text{
		EN: "--%s shapes the whole output; give it to alea batch, not to a line",
		FR: "--%s vaut pour toute la sortie ; donnez-la à alea batch, et non à une ligne",
	}
)

func (b *Batch) checkCommand(first string) error {
	switch {
	case first == "alea":
		return engine.UnknownAction.Wrap(ownName.With())
	case strings.HasPrefix(first, "```"):
		return engine.UnknownAction.Wrap(fence.With())
	case first == "//":
		return engine.UnknownAction.Wrap(slashes.With())
	case slices.Contains(b.Engine.Commands, first):
		return engine.NotAllowed.Wrap(onlyRolls.With(first))
	}
	return nil
}

// unparsed takes a second look at words that made no request, for the language
// of the refusal, and for flags that only the command line has.
func (w *worker) unparsed(words []string, err error) error {
	var o engine.Options
	flags := append(o.Flags(), args.Switch("help", new(bool), i18n.Text{}).Short('h'),
		engine.Text("pack", "PACK", i18n.Text{}, new(string)), engine.Text("pack-path", "FOLDERS", i18n.Text{}, new(string)))
	settings, _, _ := args.Extract(words, flags) // err already tells of any fault
	for _, setting := range settings {
		switch setting.Flag {
		case "lang":
			if args.Apply([]args.Setting{setting}, flags) == nil {
				w.printer.Lang, _ = i18n.Parse(o.Lang)
			}
		case "help":
			err = engine.NotAllowed.Wrap(noHelp.With())
		case "pack", "pack-path":
			err = engine.NotAllowed.Wrap(notForALine.With(setting.Flag))
		}
	}
	return err
}

// checkOptions refuses whatever would not give one reply in the batch's form.
func (b *Batch) checkOptions(o *engine.Options) error {
	switch {
	case o.Ask:
		return nobodyToAsk.With()
	case o.Times > 0 && !o.Summary:
		return args.Needs("times", "--summary")
	case o.Quiet && !b.Style.Quiet:
		return forAllLines.With("quiet")
	case o.Format != "" && o.Format != b.Style.Format:
		return forAllLines.With("format")
	case o.CSV.Flag() != "":
		return forAllLines.With(o.CSV.Flag())
	}
	return nil
}
