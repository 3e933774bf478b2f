package pulp

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// Toll is what an ordeal takes, from worst to best.
type Toll int

// The tolls.
const (
	Slowed Toll = iota
	Weakened
	Endured
)

var (
	tolls = []report.Word{
		Slowed:   {ID: "slowed", Name: i18n.Text{EN: "Slowed", FR: "Allure réduite"}, Tone: report.Dire},
		Weakened: {ID: "weakened", Name: i18n.Text{EN: "Weakened", FR: "S'affaiblit"}, Tone: report.Bad},
		Endured:  {ID: "endured", Name: i18n.Text{EN: "Endured", FR: "Tient le coup"}, Tone: report.Good},
	}
	cannotPay = i18n.Text{EN: "no recovery point to spend", FR: "aucun point de récupération à dépenser"}
)

type enduring struct {
	people.Pair
	pr       int
	skill    character.Skill
	weakened bool
	leaves   [Endured + 1]string // the condition of each toll
}

// ordeal takes a recovery point, or else tells on the body (COC p. 85).
func (r *Rules) ordeal(in *enduring, _ dice.Roller) Toll {
	switch {
	case in.pr >= r.Pulp.Ordeal.Cost:
		return Endured
	case in.weakened:
		return Slowed
	}
	return Weakened
}

func (r *Rules) ordealAction() action.Action {
	rules := &r.Pulp.Ordeal
	sheets := people.Sheets[enduring, Toll]{
		FromActor: func(in *enduring, a *character.Actor) { in.pr = a.Left(recovery) },
		Record: func(in *enduring, t *Toll, after *people.After) {
			if *t == Endured {
				after.Gain(recovery, -rules.Cost)
			}
			after.Inflict(after.Actor, in.leaves[*t], character.Endless)
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[enduring, Toll]{
		Info: action.Info{
			Name: "ordeal", Aliases: []string{"epreuve-epuisante"}, Examples: []string{"--recovery 2", "--recovery 0 --weakened"},
			Summary: i18n.Text{EN: "Pay for an exhausting effort or a sleepless night", FR: "Paie un effort épuisant ou une nuit blanche"},
		},
		Flags: func(in *enduring) []args.Flag {
			in.pr = rules.Cost
			return []args.Flag{
				genre.RecoveryFlag(&in.pr),
				in.Actor.WeakenedFlag("weakened", i18n.Text{EN: "already weakened", FR: "déjà affaibli"}),
				in.Actor.WoundedFlag("wounded", i18n.Text{EN: "seriously wounded", FR: "gravement blessé"}),
				in.Actor.ConditionFlag("condition", i18n.Text{EN: "a condition; may be repeated", FR: "un état ; répétable"}),
			}
		},
		SheetFlags: func(in *enduring) []args.Flag { return []args.Flag{checks.StatFlag(&in.skill)} },
		Prepare: func(in *enduring, _ []string) error {
			skill := cmp.Or(in.skill, character.CON.Skill())
			m := in.Ask(&in.Actor, nil, character.Query{Skill: skill, Tags: in.Tags(), Reads: ability.TheDie})
			in.weakened, in.leaves[Weakened], in.leaves[Slowed] = m.Hindered(), rules.First, rules.Then
			return cmp.Or(r.checkCondition("ordeal.first", rules.First), r.checkCondition("ordeal.then", rules.Then))
		},
		Resolve: r.ordeal,
		Keys: func(in *enduring) []report.Key[Toll] {
			return []report.Key[Toll]{
				report.OutcomeKey(tolls, func(t *Toll) Toll { return *t }),
				genre.SpentKey(func(t *Toll) int { return rules.Cost * report.BoolOf(*t == Endured).Int }),
				genre.ConditionKey(func(t *Toll) string { return in.leaves[*t] }),
			}
		},
		Tell: func(in *enduring, t *Toll) []report.Block {
			if *t == Endured {
				return []report.Block{report.Verdict(tolls[*t], genre.Moves.With(genre.RecoveryPoints, in.pr, in.pr-rules.Cost))}
			}
			return []report.Block{report.Verdict(tolls[*t], cannotPay)}
		},
	}, func(in *enduring) *people.Pair { return &in.Pair })
}
