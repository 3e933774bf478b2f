package batch

import (
	"slices"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/i18n"
)

var (
	onlyRolls = i18n.Text{
		EN: "%q is a command, and a batch takes only rolls, odds and advice; run it on its own",
		FR: "« %s » est une commande, or un lot ne prend que des jets, des chances et des conseils ; lancez-la à part",
	}
	ownName     = i18n.Text{EN: "a line is a command without \"alea\"; remove that word", FR: "une ligne est une commande sans « alea » ; retirez ce mot"}
	nobodyToAsk = i18n.Text{EN: "--ask has nobody to ask in a batch; use --dice and --choices", FR: "--ask n'a personne à interroger dans un lot ; utilisez --dice et --choices"}
	forAllLines = i18n.Text{
		EN: "--%s shapes the whole output; give it to alea batch, not to a line",
		FR: "--%s vaut pour toute la sortie ; donnez-la à alea batch, et non à une ligne",
	}
)

func (b *Batch) checkCommand(first string) error {
	switch {
	case first == "alea":
		return engine.UnknownAction.Wrap(ownName.With())
	case slices.Contains(b.Engine.Commands, first):
		return engine.NotAllowed.Wrap(onlyRolls.With(first))
	}
	return nil
}

// checkOptions refuses whatever would not give one reply in the batch's form.
func (b *Batch) checkOptions(o *engine.Options) error {
	switch {
	case o.Ask:
		return nobodyToAsk.With()
	case o.Times > 0 && !o.Summary:
		return action.Needs("times", "--summary")
	case o.Quiet && !b.Style.Quiet:
		return forAllLines.With("quiet")
	case o.Format != "" && o.Format != b.Style.Format:
		return forAllLines.With("format")
	case o.CSV.Flag() != "":
		return forAllLines.With(o.CSV.Flag())
	}
	return nil
}
