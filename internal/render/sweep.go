package render

import (
	"slices"
	"strconv"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

var (
	oddsBy      = i18n.Text{EN: "odds of %s by %s", FR: "%s en fonction de %s"}
	tallyBy     = i18n.Text{EN: "%s by %s", FR: "%s en fonction de %s"}
	gridOf      = i18n.Text{EN: "%s by %s and %s", FR: "%s en fonction de %s et %s"}
	overEach    = i18n.Text{EN: "%s, over %s each", FR: "%s, sur %s par case"}
	successGrid = i18n.Text{EN: "chance of any success", FR: "chances de réussite"}
	meanGrid    = i18n.Text{EN: "mean %s", FR: "%s en moyenne"}
	leadGrid    = i18n.Text{EN: "chance of %s = %s", FR: "chances d'obtenir %s = %s"}
)

// figure words what a sweep's table shows for a cell.
type figure func(*engine.Odds) string

// chance gives the chance of the words that match. Cells may list different words, or list them in another order.
func (p *Printer) chance(matches func(report.Word) bool) figure {
	return func(o *engine.Odds) string {
		match := func(value int) bool { return matches(wordsOf(o.Key)[value]) }
		if o.Mode == odds.Fractions {
			return new(odds.FractionWriter).Write(o.ChanceOf(match))
		}
		return p.percent(shareOf(o, match))
	}
}

func sameAs(word report.Word) func(report.Word) bool {
	return func(other report.Word) bool { return other.ID == word.ID }
}

func (p *Printer) mean(o *engine.Odds) string { return p.decimal(o.Stats().Mean) }

func hasSuccess(cell engine.Cell) bool { return cell.Key.HasSuccess() }

func (p *Printer) point(at engine.Point) string { return p.Say(i18n.Raw(at)) }

func (p *Printer) sweepTitle(s *engine.Sweep, what i18n.Message) {
	if times := s.Cells[0].Times; times > 0 {
		what = overEach.With(what, rollCount.Of(times))
	}
	p.title(s.Header, what)
}

func (p *Printer) sweep(s *engine.Sweep) {
	if i := slices.IndexFunc(s.Cells, func(c engine.Cell) bool { return c.Sampled > 0 }); i >= 0 {
		defer p.estimated(s.Cells[i].Odds)
	}
	if len(s.Axes) == 2 {
		p.grid(s)
		return
	}
	key, heading := s.Cells[0].Key, oddsBy
	if s.Cells[0].Times > 0 {
		heading = tallyBy
	}
	p.sweepTitle(s, heading.With(key.Title(), s.Axes[0].Name))
	t := &table{leftFirst: named(s.Axes[0])}
	t.add(s.Axes[0].Name)
	for _, cell := range s.Cells {
		t.add(p.point(cell.At[0]))
	}
	column := func(title i18n.Phrase, text figure) {
		t.rows[0] = append(t.rows[0], p.Say(title))
		for i, cell := range s.Cells {
			t.rows[i+1] = append(t.rows[i+1], text(cell.Odds))
		}
	}
	if key.Kind == report.Integer {
		column(meanTitle, p.mean)
		column(spreadTitle, func(o *engine.Odds) string { return p.decimal(o.Stats().Spread) })
		column(medianTitle, func(o *engine.Odds) string { return strconv.Itoa(o.Stats().Median) })
	} else if slices.ContainsFunc(s.Cells, hasSuccess) && s.Cells[0].Briefing == nil {
		column(anySuccess, p.chance(report.Word.Success))
	}
	for _, word := range wordsGiven(s.Cells) {
		column(word.Name.Lower(), p.chance(sameAs(word)))
	}
	if b := s.Cells[0].Briefing; b != nil {
		column(i18n.Join(" ", b.AnyName, b.Heading), func(o *engine.Odds) string { return p.percent(share{p: o.Briefing.Any}) })
	}
	p.table(t)
}

func named(axis engine.Axis) bool { return axis.Values[0].Value().Kind != report.Integer }

// wordsGiven returns the words that any cell can give, from worst to best.
func wordsGiven(cells []engine.Cell) (words []report.Word) {
	if cells[0].Key.Kind == report.Integer {
		return nil
	}
	rank := map[string]int{}
	for _, cell := range cells {
		for _, entry := range cell.Entries {
			word := wordsOf(cell.Key)[entry.Value]
			if _, seen := rank[word.ID]; !seen {
				words, rank[word.ID] = append(words, word), entry.Value
			}
		}
	}
	slices.SortStableFunc(words, func(a, b report.Word) int { return rank[a.ID] - rank[b.ID] })
	return words
}

// gridFigure returns what a grid shows, and its name. It is the figure that -q prints.
func (p *Printer) gridFigure(cells []engine.Cell) (i18n.Phrase, figure) {
	key := cells[0].Key
	switch {
	case key.Kind == report.Integer:
		return meanGrid.With(key.Title()), p.mean
	case slices.ContainsFunc(cells, hasSuccess):
		return successGrid, p.chance(report.Word.Success)
	}
	lead := wordsOf(key)[key.Lead]
	return leadGrid.With(key.Title(), lead.Name), p.chance(sameAs(lead))
}

func (p *Printer) grid(s *engine.Sweep) {
	down, across := s.Axes[0], s.Axes[1]
	what, text := p.gridFigure(s.Cells)
	p.sweepTitle(s, gridOf.With(what, down.Name, across.Name))
	t := &table{rows: [][]string{{down.Name + ` \ ` + across.Name}}, leftFirst: named(down)}
	for _, value := range across.Values {
		t.rows[0] = append(t.rows[0], p.point(value))
	}
	for cells := range slices.Chunk(s.Cells, len(across.Values)) {
		row := []string{p.point(cells[0].At[0])}
		for _, cell := range cells {
			row = append(row, text(cell.Odds))
		}
		t.add(row...)
	}
	p.table(t)
}
