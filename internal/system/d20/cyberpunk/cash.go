package cyberpunk

import (
	"cmp"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// purse is the cash points that someone spends outside a test.
type purse struct {
	spent, left int
	counted     bool
}

var (
	tooFewPoints = i18n.Text{
		EN: "--cash spends %d, with %d left; spend fewer, or see buy-cash",
		FR: "--cash dépense %d PC, et il en reste %d ; dépensez-en moins, ou voyez acheter-cash",
	}
	noPoints = i18n.Text{
		EN: "--cash: this pack has no cash points (luck.enabled is false); remove the flag",
		FR: "--cash : ce pack n'a pas de points de cash (luck.enabled vaut false) ; retirez l'option",
	}
	fromCash = i18n.Text{EN: "cash", FR: "cash"}
)

func (p *purse) flag() args.Flag {
	return args.Count("cash-left", &p.left, i18n.Text{
		EN: "the cash points held, to check --cash",
		FR: "les points de cash détenus, pour vérifier --cash",
	}).Noting(&p.counted)
}

func (p *purse) read(a *character.Actor) { p.left, p.counted = a.Luck, true }

func (r *Rules) afford(p *purse) error {
	return cmp.Or(
		args.If(p.spent > 0 && !r.tests.Luck.Enabled, noPoints.With()),
		args.If(p.counted && p.spent > p.left, tooFewPoints.With(p.spent, p.left)),
	)
}

func cashKey[Out any](spent func(*Out) int) report.Key[Out] {
	return report.IntKey("cash_spent", spent).InFrench("cash dépensé")
}
