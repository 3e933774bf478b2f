package care

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
	"alea/internal/system/riskdie/trait"
)

var (
	baseHelp = i18n.Text{
		EN: "the race's rows, or the finished gauge's",
		FR: "les paliers de la race, ou de la jauge finie",
	}
	raceHelp = i18n.Text{
		EN: "take the rows from the catalogue races",
		FR: "prend les paliers au catalogue races",
	}
	kindHelp       = i18n.Text{EN: "which gauge", FR: "la jauge concernée"}
	attributesHelp = i18n.Text{
		EN: "the gauge's attributes, such as 4,-1",
		FR: "les attributs de la jauge, comme 4,-1",
	}
	pathHelp = i18n.Text{
		EN: "the rank in the gauge's path",
		FR: "le rang dans la voie de la jauge",
	}
	talentHelp = i18n.Text{
		EN: "the rank in Endurance, Afflux or Arriviste",
		FR: "le rang dans Endurance, Afflux ou Arriviste",
	}
	lostHelp     = i18n.Text{EN: "the points lost", FR: "les points perdus"}
	lostRowsHelp = i18n.Text{
		EN: "whole rows lost after those points",
		FR: "les paliers entiers perdus après ces points",
	}
	reliefHelp = i18n.Text{
		EN: "the rank in the talent that eases the penalty",
		FR: "le rang du talent qui réduit le malus",
	}

	attributeCount = i18n.Text{
		EN: "a gauge has two attributes; give them as in 4,-1",
		FR: "une jauge a deux attributs ; écrivez-les comme 4,-1",
	}
)

// input is a gauge as it is typed.
type input struct {
	gauge.Gauge      // which prepare completes
	kind             gauge.Kind
	race             catalogue.Item[trait.Race]
	attributes       []int
	path, talent     int
	lostRows, relief int

	hasBase, hasKind, hasPath, hasTalent bool
	hasLost, hasLostRows, hasRelief      bool
}

func (in *input) setAttributes(text string) error {
	for _, word := range dice.SplitList(text) {
		score, err := args.ParseNumber(word, -args.Largest, args.Largest)
		if err != nil {
			return err
		}
		in.attributes = append(in.attributes, score)
	}
	return args.If(len(in.attributes) > 2, attributeCount.With())
}

// flags declares a gauge. They set the input and not the character, because --kind may come last.
func (r *Rules) flags(in *input, who *character.Participant) []args.Flag {
	in.Rows = r.gauges.Gauges.Base
	base := r.gauges.RowsFlag("base", &in.Rows, baseHelp).Noting(&in.hasBase).Also("rows", "paliers")
	base.Default = report.Literal(in.Rows.In(i18n.EN)).Name
	return []args.Flag{
		base,
		trait.Races.Into(r.pack, "race", &in.race, raceHelp),
		gauge.KindFlag("kind", &in.kind, kindHelp).Noting(&in.hasKind).Also("jauge"),
		args.Func("attributes", "N,N", attributesHelp, in.setAttributes),
		args.Count("path", &in.path, pathHelp).Noting(&in.hasPath),
		args.Count("talent", &in.talent, talentHelp).Noting(&in.hasTalent),
		args.Count("lost", &in.Lost, lostHelp).Noting(&in.hasLost).KeptIf(&who.Named),
		args.Count("lost-rows", &in.lostRows, lostRowsHelp).Noting(&in.hasLostRows),
		args.Count("relief", &in.relief, reliefHelp).Noting(&in.hasRelief),
	}
}

// prepare applies what is typed to the character's gauge, and copies that gauge into the input.
func (r *Rules) prepare(in *input, who *character.Participant) error {
	if err := r.build(in, who); err != nil {
		return err
	}
	if in.hasLost {
		who.Lost[in.kind] = in.Lost
	}
	relief := &who.Ranks[talent.Relief(in.kind)]
	if in.hasRelief {
		*relief = in.relief
	}
	in.relief = *relief
	in.Gauge = who.Actor().Gauge(in.kind).Strike(in.lostRows)
	in.hasKind = in.hasKind || who.Named || in.race.Entry != nil
	return nil
}

// build gives rows to someone who has no sheet.
func (r *Rules) build(in *input, who *character.Participant) error {
	hasRace := in.race.Entry != nil
	if who.Named {
		return cmp.Or(
			args.If(in.hasBase, args.Clash("base", "as")),
			args.If(hasRace, args.Clash("race", "as")),
			args.If(in.attributes != nil, args.Clash("attributes", "as")),
			args.If(in.hasPath, args.Clash("path", "as")),
			args.If(in.hasTalent, args.Clash("talent", "as")))
	}
	if hasRace && in.hasBase {
		return args.Clash("base", "race")
	}
	if hasRace {
		in.Rows = in.race.Value.Rows(in.kind)
	}
	who.Gauges = r.gauges
	who.Rows[in.kind] = r.gauges.Build(in.Rows, in.path, append(in.attributes, in.talent))
	return r.gauges.CheckRows(in.Rows)
}

func pointKeys() []report.Key[gauge.Gauge] {
	return []report.Key[gauge.Gauge]{
		report.IntKey("max", (*gauge.Gauge).Max),
		report.IntKey("lost", func(g *gauge.Gauge) int { return g.Lost }).InFrench("perdus"),
		report.IntKey("left", (*gauge.Gauge).Left).InFrench("restants").AsMain(),
	}
}

func (r *Rules) keys(in *input) []report.Key[gauge.Gauge] {
	rows := report.ListKey("rows", func(g *gauge.Gauge) report.Value { return report.ListOf(g.Rows, report.IntOf) })
	return append(slices.Insert(pointKeys(), 0, rows),
		report.IntKey("penalty", func(g *gauge.Gauge) int { return r.gauges.Penalty(*g, in.relief) }).InFrench("malus"),
		report.BoolKey("out", (*gauge.Gauge).Out).InFrench("épuisée"),
	)
}

// tell words a gauge, with body beside what is left of it.
func (r *Rules) tell(in *input, g gauge.Gauge, body i18n.Phrase) []report.Block {
	kind := gauge.Unnamed
	if in.hasKind {
		kind = in.kind
	}
	verdict := report.Block{Role: report.AsVerdict, Head: gauge.SayLeft(g, kind), Body: body}
	return slices.Concat([]report.Block{verdict}, r.gauges.Draw(g), r.gauges.TellEffects(g, kind, in.relief))
}

func (r *Rules) gaugeAction() action.Action {
	type showing struct {
		input
		who character.Participant
	}
	return &action.Spec[showing, gauge.Gauge]{
		Info: action.Info{
			Name: "gauge", Aliases: []string{"jauge"}, Takes: action.Takes{Subject: true},
			Summary: i18n.Text{
				EN: "Build a gauge, apply its losses and draw it",
				FR: "Construit une jauge, y coche les pertes et la dessine",
			},
			Examples: []string{"--base 3/3/3/2/2/2 --attributes 4,1 --path 3 --talent 2", "--race elfin --kind po --path 1 --lost 8"},
		},
		Flags:   func(in *showing) []args.Flag { return r.flags(&in.input, &in.who) },
		Join:    func(in *showing, with *action.Participants) error { return in.who.Join(r.pack, with.Subject(), with) },
		Prepare: func(in *showing, _ []string) error { return r.prepare(&in.input, &in.who) },
		Resolve: func(in *showing, _ dice.Roller) gauge.Gauge { return in.Gauge },
		Keys:    func(in *showing) []report.Key[gauge.Gauge] { return r.keys(&in.input) },
		Tell:    func(in *showing, g *gauge.Gauge) []report.Block { return r.tell(&in.input, *g, g.Rows) },
		Changes: func(in *showing, g *gauge.Gauge) (action.Changes, error) {
			var ledger character.Ledger
			ledger.Change(&in.who, func(a *character.Actor) { a.SetLost(in.kind, g.Lost) })
			return ledger.Changes()
		},
	}
}
