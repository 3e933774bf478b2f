package render

import (
	"strconv"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	adviceOn = i18n.Text{EN: "advice on --%s", FR: "conseil pour --%s"}
	bestIs   = i18n.Text{EN: "best: %s", FR: "meilleur choix : %s"}
	bestBids = i18n.Text{EN: "best bids", FR: "meilleures mises"}
	bidsOn   = i18n.Text{EN: "bid %s", FR: "mise %s"}
	winsWith = i18n.Text{
		EN: "%s wins %s of the time if both bid best throughout",
		FR: "%s : %s de chances si chacun mise au mieux jusqu'au bout",
	}
	hopeless = i18n.Text{EN: "no choice can succeed; %s is the safest", FR: "aucun choix ne peut réussir ; %s est le plus sûr"}
)

func (p *Printer) advice(a *engine.Advice) {
	p.title(a.Header, adviceOn.With(a.Flag))
	t, bars := &table{rows: [][]string{{""}}}, make([]bar, len(a.Rows))
	for _, column := range a.Columns {
		t.rows[0] = append(t.rows[0], p.Say(column.Title))
	}
	verdict := hopeless
	for i, row := range a.Rows {
		cells := []string{row.Choice}
		for _, chance := range row.Chances {
			exact := chance.Rat()
			cells = append(cells, p.percent(share{p: chance.Float(), never: exact.Sign() == 0, always: exact.IsInt()}))
		}
		t.add(cells...)
		bars[i].p = row.Chances[0].Float()
		if row.Choice == a.Best && bars[i].p > 0 {
			bars[i].tone, verdict = report.Good, bestIs
		}
	}
	p.bars(t, bars)
	p.Line(p.Stress(p.Say(verdict.With(a.Best)), report.Plain))
}

func (p *Printer) bids(b *engine.Bids) {
	p.title(b.Header, bestBids)
	for i, side := range b.Sides {
		var bids []i18n.Raw
		for _, s := range b.Mixes[i] {
			bid := strconv.Itoa(s.Bid)
			if len(b.Mixes[i]) > 1 {
				bid += " (" + p.percent(share{p: s.P}) + ")"
			}
			bids = append(bids, i18n.Raw(bid))
		}
		p.Line(p.Say(report.Owned.With(side.Name, bidsOn.With(i18n.Join(" / ", bids...)))))
	}
	p.Line(p.Stress(p.Say(winsWith.With(b.Sides[0].Name, p.percent(share{p: b.Value}))), report.Plain))
}
