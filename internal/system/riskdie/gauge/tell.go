package gauge

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
)

var (
	filled = i18n.Text{EN: "%[1]d of %[2]d %[3]s", FR: "%[1]d %[3]s sur %[2]d"}
	// Points counts boxes.
	Points = i18n.Plural{One: i18n.Text{EN: "%d point", FR: "%d point"}, Other: i18n.Text{EN: "%d points", FR: "%d points"}}
	// RowsOf counts rows.
	RowsOf = i18n.Plural{One: i18n.Text{EN: "%d row", FR: "%d palier"}, Other: i18n.Text{EN: "%d rows", FR: "%d paliers"}}
	outOf  = i18n.Text{EN: "%s of %d", FR: "%s sur %d"}
	eased  = i18n.Text{EN: "penalty %d (%s)", FR: "malus de %d (%s)"}
	spent  = i18n.Text{EN: "out", FR: "fin"}
	marked = i18n.Text{EN: "%3s %s", FR: "%3s %s"}

	scores = []i18n.Text{
		Health:      {EN: "PHY and ROB", FR: "PHY et ROB"},
		Energy:      {EN: "INT and INS", FR: "INT et INS"},
		Opportunity: {EN: "AST and DET", FR: "AST et DET"},
	}
	itsScores = i18n.Text{EN: "on the gauge's attributes", FR: "sur les attributs de la jauge"}
	// Ends says what each gauge does to someone once it is full.
	Ends = []i18n.Text{
		Health: {EN: "out of the fight", FR: "hors de combat"},
		Energy: {EN: "unconscious", FR: "inconscient"},
		Opportunity: {
			EN: "overwhelmed: may react, but not intervene",
			FR: "dépassé : peut réagir, mais pas intervenir",
		},
	}
	anyEnd = i18n.Text{EN: "every row is full", FR: "jauge épuisée"}
)

// Unnamed stands for the kind of a gauge that was given as bare rows.
const Unnamed Kind = -1

// SayLeft says what is left of a gauge.
func SayLeft(g Gauge, kind Kind) i18n.Phrase {
	if kind == Unnamed {
		return outOf.With(Points.Of(g.Left()), g.Max())
	}
	return filled.With(g.Left(), g.Max(), kind)
}

// TellEffects says what a gauge does to its owner.
func (r *Rules) TellEffects(g Gauge, kind Kind, relief int) []report.Block {
	penalty := r.Penalty(g, relief)
	hindered, end := itsScores, anyEnd
	if kind != Unnamed {
		hindered, end = scores[kind], Ends[kind]
	}
	return slices.Concat(report.NoteIf(g.Out(), end), report.NoteIf(penalty < 0, eased.With(penalty, hindered)))
}

// Draw shows each row's boxes beside the penalty that filling it brings. An untouched gauge has nothing to show.
func (r *Rules) Draw(g Gauge) []report.Block {
	const widest = 60
	if g.Lost == 0 {
		return nil
	}
	var lines []report.Block
	for i, boxes := range g.Rows {
		ticked := max(0, min(boxes, g.Lost-g.Rows.UpTo(i)))
		var row, mark i18n.Phrase = outOf.With(Points.Of(boxes-ticked), boxes), spent
		if boxes <= widest {
			row = i18n.Raw(strings.Repeat("■", ticked) + strings.Repeat("□", boxes-ticked))
		}
		if i < len(g.Rows)-1 {
			mark = report.Say(-min(i+1, r.Gauges.WorstPenalty))
		}
		lines = append(lines, report.Row(marked.With(mark, row)))
	}
	return lines
}
