package character

import (
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	fromSheet  = i18n.Text{EN: "the sheet", FR: "la fiche"}
	rowsOf     = i18n.Text{EN: "%s rows", FR: "paliers de %s"}
	fullOf     = i18n.Text{EN: "full %s", FR: "%s max"}
	penaltyOf  = i18n.Text{EN: "%s penalty", FR: "malus de %s"}
	remarked   = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	ranked     = i18n.Text{EN: "%s %d", FR: "%s %d"}
	onlyEquals = i18n.Text{EN: "write it with =", FR: "écrivez-le avec ="}
)

// Facts returns the lines of a card that play changes. c is the actor's own record.
func (a *Actor) Facts(c *sheet.Character) (facts []sheet.Fact) {
	for kind := range gauge.KindCount {
		if kind != gauge.Health || a.Foe != Minion {
			facts = append(facts, a.gaugeFacts(c, kind)...)
		}
	}
	if a.Ranks[talent.Ultimate] > 0 {
		power := a.Power()
		set := func(n int) { c.SetInt(powerKey, power.Max()-n) }
		facts = append(facts, sheet.Gauge("power", i18n.Text{EN: "power", FR: "puissance"}, power.Left(), power.Max(), power.Max(), set))
	}
	return slices.Concat(facts, a.stateFacts(c.Record), a.forceFacts(c.Record), a.Kit.Facts(a.Uses, a.Figure, c.SetInt))
}

// origin says where a gauge's rows come from.
func (a *Actor) origin(kind gauge.Kind) i18n.Phrase {
	if a.Sheet.rows(kind) != nil {
		return fromSheet
	}
	parts := []i18n.Phrase{remarked.With(a.base(kind))}
	terms := report.Terms{}.Plus(a.Paths[kind], i18n.Raw(trait.Path(kind).String()))
	for _, attribute := range []trait.Attribute{trait.Active(kind), trait.Resistant(kind)} {
		terms = terms.Plus(a.Attributes[attribute], i18n.Raw(attribute.String()))
	}
	for _, term := range append(terms, a.sources[talent.Boxes(kind)]...) {
		parts = append(parts, i18n.If(term.Value != 0, ranked.With(term.Source, term.Value))...)
	}
	return i18n.Join(", ", parts...)
}

func (a *Actor) gaugeFacts(c *sheet.Character, kind gauge.Kind) []sheet.Fact {
	id, most := gauge.Kinds[kind].ID, a.Gauge(kind).Max()
	left := sheet.Gauge(id, report.Literal(kind.String()).Name, a.Left(talent.Store(kind)), most, most, func(n int) {
		after := *a
		after.Restore(kind, most-n)
		c.Party.Apply(after.Since(a.Body))
	})
	penalty := sheet.Fixed(id+"_penalty", penaltyOf.With(kind).Text(), a.Penalty(kind), nil)
	penalty.Quiet = a.Penalty(kind) == 0
	if !penalty.Quiet {
		left.Brief = remarked.With(left.Brief, penalty.Shown)
	}
	rows := sheet.Fact{
		Key: id + "_rows", Title: rowsOf.With(kind).Text(),
		Value: report.ListOf(a.Rows[kind], report.IntOf), Shown: a.Rows[kind], Why: a.origin(kind),
	}
	return []sheet.Fact{left, sheet.Fixed(id+"_max", fullOf.With(kind).Text(), most, nil), rows, penalty}
}

func (a *Actor) stateFacts(r sheet.Record) []sheet.Fact {
	out := sheet.Derived(string(felledKey), gauge.Ends[gauge.Health], a.Gauge(gauge.Health).Out())
	if a.Foe == Minion {
		out = sheet.Marked(r, felledKey, gauge.Ends[gauge.Health])
	}
	counter := func(key sheet.Key, title i18n.Text, lo, hi int) sheet.Fact {
		return sheet.Counter(string(key), title, r.Int(key), lo, hi, func(n int) { r.SetInt(key, n) })
	}
	next := counter(carriedKey, i18n.Text{EN: "next action", FR: "prochaine action"}, -args.Largest, args.Largest)
	if a.Carried > 0 {
		next.Shown = i18n.Raw(report.Signed(a.Carried))
		next = next.Listed()
	}
	return []sheet.Fact{
		counter(advantageKey, i18n.Text{EN: "advantage", FR: "avantage"}, 0, a.rules.dice.Advantage.Max),
		sheet.Marked(r, luckyKey, i18n.Text{EN: "lucky streak", FR: "période de chance"}),
		next,
		sheet.Tally(r, strainKey, fromStrain),
		sheet.Tally(r, interventionsKey, i18n.Text{EN: "interventions", FR: "interventions"}),
		sheet.Marked(r, tacticsKey, i18n.Text{EN: "free interventions", FR: "interventions gratuites"}),
		surpriseFact(r, a.Surprise),
		sheet.Marked(r, untendedKey, i18n.Text{EN: "untended", FR: "sans soins"}),
		out,
		sheet.Derived("unconscious", gauge.Ends[gauge.Energy], a.Gauge(gauge.Energy).Out()),
		sheet.Marked(r, deadKey, isDead),
	}
}

func surpriseFact(r sheet.Record, degree Surprise) sheet.Fact {
	f := sheet.Worded("surprise", i18n.Text{EN: "surprise", FR: "surprise"}, surprises[degree].ID, surprises[degree].Name)
	if degree != Alert {
		f = f.Listed()
	}
	f.Set = func(e sheet.Edit) error {
		if e.Sign != 0 {
			return onlyEquals.With()
		}
		if err := report.ParseWord(surprises, e.Text, &degree); err != nil {
			return err
		}
		r.SetInt(surpriseKey, int(degree))
		return nil
	}
	return f
}
