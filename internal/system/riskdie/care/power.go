package care

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

var (
	ultimatesHelp = i18n.Text{EN: "the ultimate talents held", FR: "le nombre de talents ultimes acquis"}
	overTopHelp   = i18n.Text{
		EN: "the rank in \"Over the top\"",
		FR: "le rang dans « Over the top »",
	}
	convertHelp = i18n.Text{
		EN: "trade a full gauge of advantage for power",
		FR: "échange une jauge d'avantage pleine contre de la puissance",
	}

	powerLeft = i18n.Text{EN: "Power %d of %d", FR: "Puissance %d sur %d"}
	eachDay   = i18n.Text{EN: "regains %s a day", FR: "récupère %s par jour"}
	traded    = i18n.Text{EN: "advantage %d → 0", FR: "avantage %d → 0"}
	noPower   = i18n.Text{
		EN: "%s has no ultimate talent, and so no power gauge",
		FR: "%s n'a aucun talent ultime, et donc pas de jauge de puissance",
	}
	notFullYet = i18n.Text{
		EN: "--convert takes %d advantage points, and %s has %d",
		FR: "--convert demande %d points d'avantage, et %s en a %d",
	}
)

type powering struct {
	who      character.Participant
	days     int
	converts bool
}

func (r *Rules) powerAction() action.Action {
	daily := func(in *powering) int { return r.gauges.PowerADay(in.who.Ranks[talent.OverTheTop]) }
	return &action.Spec[powering, gauge.Gauge]{
		Info: action.Info{
			Name: "power", Aliases: []string{"puissance"}, Takes: action.Takes{Subject: true},
			Summary: i18n.Text{
				EN: "Size and refill the power gauge",
				FR: "Calcule et remonte la jauge de puissance",
			},
			Examples: []string{"--over-the-top 2 --lost 6 --days 1"},
		},
		Flags: func(in *powering) []args.Flag {
			who := &in.who
			who.Gauges, who.Ranks[talent.Ultimate] = r.gauges, 1
			return []args.Flag{
				args.Between("ultimates", &who.Ranks[talent.Ultimate], 1, r.gauges.Power.Talents, ultimatesHelp),
				args.Count("over-the-top", &who.Ranks[talent.OverTheTop], overTopHelp),
				args.Count("lost", &who.PowerLost, lostHelp).KeptIf(&who.Named),
				args.Count("days", &in.days, daysHelp),
				args.Switch("convert", &in.converts, convertHelp),
			}
		},
		Join: func(in *powering, with *action.Participants) error {
			if err := in.who.Join(r.pack, with.Subject(), with); err != nil {
				return err
			}
			return args.If(in.who.Ranks[talent.Ultimate] <= 0, noPower.With(in.who.Name()))
		},
		Prepare: func(in *powering, _ []string) error {
			who, most := &in.who, r.tests.Advantage.Max
			return args.If(in.converts && who.Named && who.Advantage < most, notFullYet.With(most, who.Name(), who.Advantage))
		},
		Resolve: func(in *powering, _ dice.Roller) gauge.Gauge {
			g := in.who.Actor().Power().Lose(-in.days * daily(in))
			if in.converts {
				g = g.Lose(-r.gauges.Power.Conversion)
			}
			return g
		},
		Keys: func(*powering) []report.Key[gauge.Gauge] { return pointKeys() },
		Tell: func(in *powering, g *gauge.Gauge) []report.Block {
			regains := eachDay.With(gauge.Points.Of(daily(in)))
			verdict := report.Block{Role: report.AsVerdict, Head: powerLeft.With(g.Left(), g.Max()), Body: regains}
			return append([]report.Block{verdict}, report.NoteIf(in.converts, traded.With(r.tests.Advantage.Max))...)
		},
		Changes: func(in *powering, g *gauge.Gauge) (action.Changes, error) {
			var ledger character.Ledger
			ledger.Change(&in.who, func(a *character.Actor) {
				a.PowerLost = g.Lost
				if in.converts {
					a.Advantage = 0
				}
			})
			return ledger.Changes()
		},
	}
}
