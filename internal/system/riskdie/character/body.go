package character

import (
	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
)

// Body is all that play changes.
type Body struct {
	Lost      [gauge.KindCount]int // PO may be lost past the gauge's end
	Mending   [gauge.KindCount]int // the hours of rest that count towards the next row
	PowerLost int
	Uses      sheet.Counts // of the abilities that have a limit
	States    States

	Advantage  int
	Carried    int // what the next roll or defence gains or loses
	Sustaining int // the duration level of a lasting spell that the GM or an earlier release noted without a state
	Lucky      bool

	Strain        int // the PO spent since its own last action
	Interventions int // since then too
	ActedIn       int // one more than the round of that action, until its turn ends
	Surprise      Surprise
	Passed        bool // surprise has cost it a turn
	HasCast       bool
	Tactics       bool // its interventions are free until the scene ends

	Untended bool
	Felled   bool // a minion, who has no PV
	Dead     bool
}

// Surprise is how far someone is caught out (LSS, "La surprise").
type Surprise int

// The degrees of surprise.
const (
	Alert Surprise = iota
	Partial
	Total
)

var (
	surprises = []report.Word{
		Alert:   {ID: "none", Name: i18n.Text{EN: "none", FR: "aucune"}},
		Partial: {ID: "partial", Name: i18n.Text{EN: "partial", FR: "partielle"}},
		Total:   {ID: "total", Name: i18n.Text{EN: "total", FR: "totale"}},
	}
	surprisedBy = i18n.Text{EN: "%s surprise", FR: "surprise %s"}
)

func (s Surprise) phrase() i18n.Phrase { return surprisedBy.With(surprises[s].Name) }

// The stored keys, which are part of a game's format.
const (
	powerKey         sheet.Key = "power_lost"
	advantageKey     sheet.Key = "advantage"
	carriedKey       sheet.Key = "carried"
	sustainingKey    sheet.Key = "sustaining"
	luckyKey         sheet.Key = "lucky"
	strainKey        sheet.Key = "strain"
	interventionsKey sheet.Key = "interventions"
	actedKey         sheet.Key = "acted_in"
	surpriseKey      sheet.Key = "surprised"
	passedKey        sheet.Key = "passed"
	castKey          sheet.Key = "cast"
	tacticsKey       sheet.Key = "tactics"
	untendedKey      sheet.Key = "untended"
	felledKey        sheet.Key = "out"
	deadKey          sheet.Key = "dead"

	// XPKey holds the experience, once play has changed the sheet's.
	XPKey sheet.Key = "xp"
)

// stored is a field of a body, under its key.
type stored[T int | bool] struct {
	key   sheet.Key
	value *T
}

func (b *Body) numbers() []stored[int] {
	return []stored[int]{
		{"pv_mending", &b.Mending[gauge.Health]}, {"pe_mending", &b.Mending[gauge.Energy]},
		{"po_lost", &b.Lost[gauge.Opportunity]}, {"po_mending", &b.Mending[gauge.Opportunity]},
		{powerKey, &b.PowerLost}, {advantageKey, &b.Advantage}, {carriedKey, &b.Carried}, {sustainingKey, &b.Sustaining},
		{strainKey, &b.Strain}, {interventionsKey, &b.Interventions}, {actedKey, &b.ActedIn}, {surpriseKey, (*int)(&b.Surprise)},
	}
}

func (b *Body) marks() []stored[bool] {
	return []stored[bool]{
		{luckyKey, &b.Lucky}, {passedKey, &b.Passed}, {castKey, &b.HasCast}, {tacticsKey, &b.Tactics},
		{untendedKey, &b.Untended}, {felledKey, &b.Felled}, {deadKey, &b.Dead},
	}
}

// vital has the keys of the gauges whose end puts someone down.
var vital = [...]sheet.Key{gauge.Health: "pv_lost", gauge.Energy: "pe_lost"}

func (p *Profile) size(kind gauge.Kind) int { return gauge.Gauge{Rows: p.Rows[kind]}.Max() }

func (p *Profile) body(r sheet.Record) Body {
	b := Body{Uses: r.Counts(ability.IsUses), States: statesOf(r)}
	for kind, key := range vital {
		b.Lost[kind] = r.Loss(key).Under(p.size(gauge.Kind(kind)))
	}
	for _, field := range b.numbers() {
		*field.value = r.Int(field.key)
	}
	for _, field := range b.marks() {
		*field.value = r.Is(field.key)
	}
	return b
}

// Since returns the changes to the character's record that lead from before.
func (a *Actor) Since(before Body) []sheet.Change {
	d := sheet.Diff{Who: a.ID}
	numbers, marks := before.numbers(), before.marks()
	for kind, key := range vital {
		switch lost := a.Lost[kind]; lost {
		case before.Lost[kind]:
		case 0:
			d.Loss(key, sheet.Loss{})
		default:
			d.Loss(key, sheet.Loss{Points: lost, Of: a.size(gauge.Kind(kind))})
		}
	}
	for i, field := range a.numbers() {
		d.Int(field.key, *numbers[i].value, *field.value)
	}
	for i, field := range a.marks() {
		d.Mark(field.key, *marks[i].value, *field.value)
	}
	d.Counts(before.Uses, a.Uses)
	a.States.since(before.States, &d)
	return d.Changes
}
