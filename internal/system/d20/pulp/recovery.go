package pulp

import (
	"cmp"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/test"
)

var (
	recoveryPoints = i18n.Text{EN: "recovery points", FR: "points de récupération"}
	pointsMove     = i18n.Text{EN: "%s %d → %d", FR: "%s %d → %d"}
	hpHelp         = i18n.Text{EN: "the character's hit points", FR: "les PV du personnage"}
	hpGain         = i18n.Text{EN: "%+d HP", FR: "%+d PV"}
	needsAid       = i18n.Text{EN: "someone at 0 HP needs first-aid before any rest", FR: "à 0 PV, il faut des premiers soins (first-aid) avant tout repos"}
	nothingLost    = i18n.Text{EN: "no hit point is lost; keep the recovery point", FR: "aucun PV n'est perdu ; gardez le point de récupération"}
)

func prFlag(left *int) action.Flag {
	return action.Count("pr", left, i18n.Text{EN: "the recovery points left", FR: "les points de récupération restants"})
}

type breathing struct {
	pr, hp, most int
	hasHP        bool
}

// breatherAction buys every hit point back (COC p. 85).
func (r *Rules) breatherAction() action.Action {
	rules := &r.Pulp.Recovery
	return &action.Spec[breathing, int]{
		Info: action.Info{
			Name: "breather", Aliases: []string{"souffler"}, Examples: []string{"--pr 4 --hp 5 --hp-max 18"},
			Summary: i18n.Text{EN: "Spend a recovery point to regain all HP", FR: "Dépense un PR pour récupérer tous ses PV"},
		},
		Flags: func(in *breathing) []action.Flag {
			in.pr = rules.Cost
			return []action.Flag{
				prFlag(&in.pr), action.Count("hp", &in.hp, hpHelp).Noting(&in.hasHP).Also("pv"),
				action.Between("hp-max", &in.most, 1, action.Largest, i18n.Text{EN: "the character's full hit points", FR: "les PV maximum du personnage"}),
			}
		},
		Prepare: func(in *breathing, _ []string) error {
			return cmp.Or(
				action.If(!in.hasHP, action.Required("--hp")), action.If(in.most == 0, action.Required("--hp-max")), harm.CheckHP(in.hp, in.most),
				action.If(in.hp == 0, needsAid.With()), action.If(in.hp == in.most, nothingLost.With()), afford(rules.Cost, in.pr, recoveryPoints, "pr"),
			)
		},
		Resolve: func(in *breathing, _ dice.Roller) int { return in.most - in.hp },
		Keys: func(in *breathing) []action.Key[int] {
			return []action.Key[int]{
				action.IntKey("regained", func(gain *int) int { return *gain }).InFrench("PV récupérés").AsMain(),
				action.IntKey("hp", func(*int) int { return in.most }).InFrench("PV"), spentKey[int](rules.Cost),
			}
		},
		Tell: func(in *breathing, gain *int) []action.Block {
			return []action.Block{
				action.Verdict(action.Word{Name: hpGain.With(*gain).Text()}, harm.HitPoints.With(in.hp, in.most)),
				action.Note(test.Takes.With(rules.Rest)), action.Note(pointsMove.With(recoveryPoints, in.pr, in.pr-rules.Cost)),
			}
		},
	}
}

// Toll is what an ordeal takes, from worst to best.
type Toll int

// The tolls.
const (
	Slowed Toll = iota
	Weakened
	Endured
)

var (
	tolls = []action.Word{
		Slowed:   {ID: "slowed", Name: i18n.Text{EN: "Slowed", FR: "Ralenti"}, Tone: action.Dire},
		Weakened: {ID: "weakened", Name: i18n.Text{EN: "Weakened", FR: "Affaibli"}, Tone: action.Bad},
		Endured:  {ID: "endured", Name: i18n.Text{EN: "Endured", FR: "Tient le coup"}, Tone: action.Good},
	}
	cannotPay = i18n.Text{EN: "no recovery point to spend", FR: "aucun point de récupération à dépenser"}
)

type enduring struct {
	pr         int
	weakened   bool
	conditions test.Conditions
	leaves     [Endured + 1]string // the condition of each toll
}

// ordeal takes a recovery point, or else tells on the body (COC p. 85).
func (r *Rules) ordeal(in *enduring, _ dice.Roller) Toll {
	switch {
	case in.pr >= r.Pulp.Ordeal.Cost:
		return Endured
	case in.weakened || in.conditions.Weakened():
		return Slowed
	}
	return Weakened
}

func (r *Rules) ordealAction() action.Action {
	rules := &r.Pulp.Ordeal
	return &action.Spec[enduring, Toll]{
		Info: action.Info{
			Name: "ordeal", Aliases: []string{"epreuve-epuisante"}, Examples: []string{"--pr 2", "--pr 0 --weakened"},
			Summary: i18n.Text{EN: "Pay for an exhausting effort or a sleepless night", FR: "Paie un effort épuisant ou une nuit blanche"},
		},
		Flags: func(in *enduring) []action.Flag {
			in.pr = rules.Cost
			return []action.Flag{
				prFlag(&in.pr),
				action.Switch("weakened", &in.weakened, i18n.Text{EN: "already weakened, or seriously wounded", FR: "déjà affaibli, ou gravement blessé"}).Also("affaibli"),
				r.tests.ConditionFlag("condition", &in.conditions, i18n.Text{EN: "a condition; may be repeated", FR: "un état ; répétable"}).Also("etat"),
			}
		},
		Prepare: func(in *enduring, _ []string) error {
			in.leaves[Weakened], in.leaves[Slowed] = rules.First, rules.Then
			return cmp.Or(r.checkCondition("ordeal.first", rules.First), r.checkCondition("ordeal.then", rules.Then))
		},
		Resolve: r.ordeal,
		Keys: func(in *enduring) []action.Key[Toll] {
			return []action.Key[Toll]{
				action.OutcomeKey(tolls, func(t *Toll) Toll { return *t }),
				action.IntKey("spent", func(t *Toll) int { return rules.Cost * action.BoolOf(*t == Endured).Int }).InFrench("points dépensés"),
				action.TextKey("condition", func(t *Toll) string { return in.leaves[*t] }).InFrench("état"),
			}
		},
		Tell: func(in *enduring, t *Toll) []action.Block {
			if *t == Endured {
				return []action.Block{action.Verdict(tolls[*t], pointsMove.With(recoveryPoints, in.pr, in.pr-rules.Cost))}
			}
			return []action.Block{action.Verdict(tolls[*t], cannotPay)}
		},
	}
}
