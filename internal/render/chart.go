package render

import (
	"slices"
	"strconv"

	"github.com/rivo/uniseg"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

var (
	oddsOf    = i18n.Text{EN: "odds of %s", FR: "chances par %s"}
	tallyOf   = i18n.Text{EN: "%s over %s", FR: "%s sur %s"}
	rollCount = i18n.Plural{One: i18n.Text{EN: "%d roll", FR: "%d jet"}, Other: i18n.Text{EN: "%d rolls", FR: "%d jets"}}

	chanceTitle  = i18n.Text{EN: "chance", FR: "chance"}
	shareTitle   = i18n.Text{EN: "share", FR: "part"}
	countTitle   = i18n.Text{EN: "rolls", FR: "jets"}
	atLeastTitle = i18n.Text{EN: "at least", FR: "au moins"}
	anySuccess   = i18n.Text{EN: "any success", FR: "taux de réussite"}
	meanTitle    = i18n.Text{EN: "mean", FR: "moyenne"}
	spreadTitle  = i18n.Text{EN: "spread", FR: "écart type"}
	medianTitle  = i18n.Text{EN: "median", FR: "médiane"}
	figures      = i18n.Text{EN: "%s %s · %s %s · %s %d", FR: "%s %s · %s %s · %s %d"}
	leftOut      = i18n.Text{EN: "not followed: a chance of %.0e", FR: "non suivi : une probabilité de %.0e"}

	booleans = []report.Word{
		{ID: "false", Name: i18n.Text{EN: "No", FR: "Non"}},
		{ID: "true", Name: i18n.Text{EN: "Yes", FR: "Oui"}},
	}
)

// negligible is the chance under which what was not followed is not worth a line.
const negligible = 1e-12

func wordsOf(key report.KeyInfo) []report.Word {
	if key.Kind == report.Boolean {
		return booleans
	}
	return key.Words
}

func lists(o *engine.Odds, match func(value int) bool) bool {
	return slices.ContainsFunc(o.Entries, func(e engine.Entry) bool { return match(e.Value) })
}

// isWhole reports whether a value that the odds do not list cannot come up.
func isWhole(o *engine.Odds) bool { return o.Remainder == 0 && o.Sampled == 0 }

// shareOf returns the chance of the values that match. What was not followed
// could have any value, so it rules out both never and always.
func shareOf(o *engine.Odds, match func(value int) bool) share {
	return share{
		p:      o.ChanceOf(match).Float(),
		never:  isWhole(o) && !lists(o, match),
		always: isWhole(o) && !lists(o, func(value int) bool { return !match(value) }),
	}
}

func (p *Printer) chart(o *engine.Odds) {
	heading := []string{"", p.Say(chanceTitle)}
	if o.Times > 0 {
		p.title(o.Header, tallyOf.With(o.Key.Title(), rollCount.Of(o.Times)))
		heading = []string{"", p.Say(countTitle), p.Say(shareTitle)}
	} else {
		p.title(o.Header, oddsOf.With(o.Key.Title()))
	}
	if o.Key.Kind == report.Integer {
		p.numberChart(o, append(heading, p.Say(atLeastTitle)))
	} else {
		p.wordChart(o, heading)
	}
	if o.Briefing != nil {
		p.briefing(o)
	}
	switch {
	case o.Sampled > 0:
		p.estimated(o)
	case o.Briefing != nil:
		p.Line(p.Say(exactOdds))
	case o.Remainder > negligible:
		p.Line(p.Say(leftOut.With(o.Remainder)))
	}
}

// row returns the cells and the bar of a run of entries.
func (p *Printer) row(o *engine.Odds, name string, entries []engine.Entry, fractions *odds.FractionWriter) ([]string, bar) {
	var sum odds.Chance
	count := 0
	for _, entry := range entries {
		sum, count = sum.Plus(entry.Chance), count+entry.Count
	}
	cells, b := []string{name}, bar{p: sum.Float()}
	if o.Times > 0 {
		cells = append(cells, strconv.Itoa(count))
	}
	if o.Mode == odds.Fractions {
		b.note = fractions.Write(sum)
	}
	return append(cells, p.percent(share{p: b.p, always: isWhole(o) && len(entries) == len(o.Entries)})), b
}

func (p *Printer) wordChart(o *engine.Odds, heading []string) {
	t, words := &table{rows: [][]string{heading}, leftFirst: true}, wordsOf(o.Key)
	var bars []bar
	var fractions odds.FractionWriter
	for i, entry := range o.Entries {
		cells, b := p.row(o, p.Say(words[entry.Value].Name), o.Entries[i:i+1], &fractions)
		b.tone = words[entry.Value].Tone
		t.add(cells...)
		bars = append(bars, b)
	}
	p.bars(t, bars)
	if !o.Key.HasSuccess() || o.Briefing != nil {
		return
	}
	title, percent := p.Say(anySuccess)+" ", p.percent(shareOf(o, o.Key.Headlines))
	line := title + p.Stress(percent, report.Plain)
	if o.Mode != odds.Fractions {
		p.Line(line)
	} else if exact := fractions.Write(o.Success()); uniseg.StringWidth(title+percent+" = "+exact) <= p.Width {
		p.Line(line + " = " + exact)
	} else {
		p.Line(line)
		p.fractionBelow(exact)
	}
}

func (p *Printer) numberChart(o *engine.Odds, heading []string) {
	t, groups := &table{rows: [][]string{heading}}, group(o.Entries)
	bars := make([]bar, len(groups))
	var fractions odds.FractionWriter
	for i, entries := range groups {
		name, last := strconv.Itoa(entries[0].Value), entries[len(entries)-1].Value
		switch {
		case len(entries) == 1:
		case i == len(groups)-1 && o.Remainder > 0:
			name += ".."
		default:
			name += ".." + strconv.Itoa(last)
		}
		var cells []string
		cells, bars[i] = p.row(o, name, entries, &fractions)
		t.add(cells...)
	}
	above := 0.0
	for i, b := range slices.Backward(bars) {
		above += b.p
		t.rows[i+1] = append(t.rows[i+1], p.percent(share{p: above, always: i == 0}))
	}
	p.bars(t, bars)
	s := o.Stats()
	p.Line(p.Say(figures.With(meanTitle, p.decimal(s.Mean), spreadTitle, p.decimal(s.Spread), medianTitle, s.Median)))
}
