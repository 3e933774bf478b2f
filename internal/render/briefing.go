package render

import (
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	exactOdds = i18n.Text{EN: "these odds are exact", FR: "ces chances sont exactes"}
	estimate  = i18n.Text{EN: "estimated from %d tries, to within %s", FR: "estimation sur %d essais, à %s près"}
)

func (p *Printer) briefing(o *engine.Odds) {
	b := o.Briefing
	t := &table{rows: [][]string{{"", p.Say(b.Heading)}}, leftFirst: true}
	var bars []bar
	add := func(name string, chance float64) {
		t.add(name, p.percent(share{p: chance, never: chance == 0 && isWhole(o), always: chance == 1 && isWhole(o)}))
		bars = append(bars, bar{p: chance, tone: report.Bad})
	}
	if len(b.Shares) > 1 {
		add(p.Say(b.AnyName), b.Any)
	}
	for _, s := range b.Shares {
		add(i18n.Printable(s.Name), s.P)
	}
	p.scaledBars(t, bars, 1)
	for _, remark := range b.Remarks {
		for _, line := range Wrap(p.Say(remark), p.Width) {
			p.Line(line)
		}
	}
}

func (p *Printer) estimated(o *engine.Odds) {
	p.Line(p.Say(estimate.With(o.Sampled, p.percent(share{p: o.Margin()}))))
}

func isBriefed(answer engine.Answer) bool {
	switch answer := answer.(type) {
	case *engine.Odds:
		return answer.Briefing != nil
	case *engine.Sweep:
		return answer.Cells[0].Briefing != nil
	}
	return false
}
