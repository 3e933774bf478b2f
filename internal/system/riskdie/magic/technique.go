package magic

import (
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

var (
	paysHelp = i18n.Text{EN: "the gauge that pays for it", FR: "la jauge qui la paie"}
	epicHelp = i18n.Text{
		EN: "an epic technique: cast as a spell, paid in power",
		FR: "technique épique : jet de sort, payé en puissance",
	}
	spreadHelp = i18n.Text{
		EN: "the epic effect lasts, or covers an area",
		FR: "l'effet épique dure, ou couvre une zone",
	}

	idleTalent = i18n.Text{
		EN: "--talent counts only in a spell or an epic technique",
		FR: "--talent ne compte que pour un sort ou une technique épique",
	}
	stores = lazy.Value[[]report.Word]{Make: func() []report.Word {
		return append(slices.Clip(gauge.Kinds), report.Word{ID: "power", Name: i18n.Text{EN: "power", FR: "puissance"}})
	}}
)

type technique struct {
	casting
	pays             gauge.Kind
	epic, spread     bool
	hasPays, hasEpic bool
	idleTalent       bool // one was typed for an ordinary technique
}

// prepareTechnique sets an ordinary technique's terms (LSS, "Effets des
// techniques"), or an epic one's ("Utilisation d'une technique épique").
func (r *Rules) prepareTechnique(in *technique, _ []string) error {
	act, err := r.recall(&in.casting, talent.Technique)
	if err != nil {
		return err
	}
	if act.Learned != nil {
		in.followKind(act.Learned)
	}
	act.Epic, in.source = in.epic, character.ByTechnique
	if in.epic {
		in.source = character.ByEpic
	}
	if err := r.declare(&in.casting, act); err != nil {
		return err
	}
	switch {
	case in.epic && in.hasPays:
		return args.Clash("epic", "pays")
	case !in.epic && in.spread:
		return args.Needs("spread", "--epic")
	case !in.epic && in.hasDuration:
		return args.Needs("duration", "--epic")
	case !in.epic && len(in.targets) > 1:
		return args.Needs("who", "--epic")
	}
	in.cost = in.Rank
	if in.epic {
		spread := in.spread || in.Area > 0 || in.Duration > 0 || len(in.targets) > 1
		in.store, in.Unit = talent.Power, unitOf(in.Effect, !spread)
		in.hindrance = slices.Insert(in.hindrance, 0, report.Term{Value: in.Rank, Source: fromRank})
		if !in.hasBase {
			in.base = r.Spells.Difficulty
		}
	} else {
		in.store, in.Unit = talent.Store(in.pays), unitOf(in.Effect, in.Effect == talent.Heal)
		in.Physical = true
		in.idleTalent = in.Talent > 0
		in.Talent = 0
	}
	return r.prepare(&in.casting, nil)
}

// followKind takes what is not typed from a technique of the sheet.
func (in *technique) followKind(learned *character.Technique) {
	if !in.hasEpic {
		in.epic = learned.Epic
	}
	if !in.hasPays && learned.Pays != nil {
		in.pays, in.hasPays = *learned.Pays, true
	}
}

func (r *Rules) techniqueAction() action.Action {
	return &action.Spec[technique, cast]{
		Info: action.Info{
			Name: string(talent.Technique), Advice: r.tests.Advice(), Takes: takesTargets, InTurn: castInTurn.Get(),
			Summary: i18n.Text{
				EN: "Use a technique, ordinary or epic",
				FR: "Emploie une technique, ordinaire ou épique",
			},
			Examples: []string{"--rank 2 --pays pv --effect boost -m 3 --die d6", "--epic --rank 3 --effect harm -m 7 --vs 2"},
		},
		Flags: func(in *technique) []args.Flag {
			in.base, in.pays = r.tests.Test.DefaultDifficulty, gauge.Energy
			return r.flags(&in.casting,
				gauge.KindFlag("pays", &in.pays, paysHelp).Noting(&in.hasPays),
				args.Switch("epic", &in.epic, epicHelp).Noting(&in.hasEpic),
				args.Switch("spread", &in.spread, spreadHelp),
				r.durationFlag(&in.casting),
			)
		},
		SheetFlags: (*technique).sheetFlags,
		Join:       func(in *technique, with *action.Participants) error { return r.join(&in.casting, with) },
		Prepare:    r.prepareTechnique,
		Resolve:    func(in *technique, roll dice.Roller) cast { return r.resolve(&in.casting, roll) },
		Keys: func(in *technique) []report.Key[cast] {
			return in.keys(report.WordKey("gauge", stores.Get(), func(*cast) talent.Store { return in.store }).InFrench("jauge"))
		},
		Tell: func(in *technique, out *cast) []report.Block {
			return r.tell(&in.casting, out, report.NoteIf(in.idleTalent, idleTalent)...)
		},
		Changes: func(in *technique, out *cast) (action.Changes, error) {
			return r.record(new(character.Ledger), &in.casting, out)
		},
	}
}
