package pulp

import (
	"cmp"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	forStand = dice.Purpose{ID: "rounds", Name: i18n.Text{EN: "rounds", FR: "tours"}}
	standing = i18n.Text{EN: "Up for %s", FR: "Debout pour %s"}
	howUp    = i18n.Text{
		EN: "one action a round, and no other penalty; each new wound calls for a test to hold on",
		FR: "une action par tour, sans autre malus ; chaque nouvelle blessure demande un test pour tenir",
	}
	notDown = i18n.Text{
		EN: "the character is neither unconscious nor at 0 HP; keep the luck point",
		FR: "le personnage n'est ni inconscient ni à 0 PV ; gardez le point de chance",
	}
)

// lastStandAction is the last rank of the hero's path (COC p. 87).
func (r *Rules) lastStandAction() action.Action {
	rules := &r.Pulp.Luck
	rounds := func(in *lucky, rolled *dice.Sum) int { return max(rolled.Value+in.mod, 0) }
	sheets := people.Sheets[lucky, dice.Sum]{
		FromActor: using(lastStand),
		Record: func(in *lucky, rolled *dice.Sum, after *people.After) {
			after.SpendLuck(rules.Cost)
			after.Inflict(after.Actor, inLastStand, after.Actor.For(rounds(in, rolled), clock.Rounds))
			after.Actor.UseOnce(lastStand)
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[lucky, dice.Sum]{
		Info: action.Info{
			Name: "last-stand", Aliases: []string{"baroud-d-honneur"}, Examples: []string{"--mod 2"},
			Summary: i18n.Text{
				EN: "Spend luck to act a few rounds more at 0 HP",
				FR: "Dépense de la chance pour agir quelques tours à 0 PV",
			},
		},
		Flags: func(in *lucky) []args.Flag { return r.luckFlags(in, "mod", "uses", "hp", "unconscious", "dead") },
		Prepare: func(in *lucky, _ []string) error {
			return cmp.Or(args.If(in.dead, tooLate.With()), args.If(in.HP > 0 && !in.unconscious, notDown.With()), r.checkLuck(in))
		},
		Resolve: func(_ *lucky, roll dice.Roller) dice.Sum { return roll.Total(rules.LastStand.Expr, &forStand) },
		Keys: func(in *lucky) []report.Key[dice.Sum] {
			return []report.Key[dice.Sum]{
				report.IntKey("rounds", func(s *dice.Sum) int { return rounds(in, s) }).InFrench("tours").AsMain(),
				genre.CostKey[dice.Sum](rules.Cost), usedKey[dice.Sum](),
			}
		},
		Tell: func(in *lucky, s *dice.Sum) []report.Block {
			verdict := report.Word{Name: standing.With(clock.Rounds.Of(rounds(in, s))).Text(), Tone: report.Good}
			charisma := report.Terms{}.Plus(in.mod, i18n.Raw(character.CHA.String()))
			return []report.Block{report.Verdict(verdict, report.Sum(i18n.Raw(s.Shown), charisma, s.Value+in.mod)), report.Row(howUp)}
		},
	})
}

var holdings = []report.Word{
	{ID: "collapses", Name: i18n.Text{EN: "Collapses", FR: "S'écroule"}, Tone: report.Bad},
	{ID: "holds", Name: i18n.Text{EN: "Holds on", FR: "Tient bon"}, Tone: report.Good},
}

// holdOnAction follows each wound of a last stand, in which nothing weakens the
// hero (COC p. 87).
func (r *Rules) holdOnAction() action.Action {
	return checks.Graded(holdings, checks.Passes, checks.Variant[int, int]{
		Info: action.Info{
			Name: "hold-on", Aliases: []string{"tenir-debout"}, Examples: []string{"--mod 2 --taken 5"},
			Summary: i18n.Text{
				EN: "Test CHA or CON after a wound in a last stand",
				FR: "Test de CHA ou de CON après une blessure, en baroud d'honneur",
			},
		},
		Hampers: func(*condition.Condition) int { return 0 },
		Sheets: people.Sheets[int, int]{Record: func(_, holds *int, after *people.After) {
			if *holds == 0 {
				after.Actor.Lift(inLastStand)
			}
		}},
		Flags: func(taken *int, _ *checks.Input) []args.Flag {
			return []args.Flag{args.Between("taken", taken, 1, args.Largest, i18n.Text{
				EN: "the damage just taken",
				FR: "les DM qui viennent d'être subis",
			})}
		},
		Prepare: func(taken *int, t *checks.Input) error {
			t.Unhindered = true
			if t.Actor.Sheet {
				t.Query.Skill = willpower(&t.Actor.Actor).Skill()
			}
			t.Settle(r.Pulp.Luck.HoldOn + *taken)
			return args.If(*taken == 0 && !t.HasDC, args.Required("--taken"))
		},
	}).On(r.tests)
}

// willpower is the better of CHA and CON.
func willpower(a *character.Actor) character.Stat {
	lead := a.Modifiers[character.CHA] - a.Modifiers[character.CON]
	if lead > 0 || lead == 0 && a.Superior[character.CHA] {
		return character.CHA
	}
	return character.CON
}

var (
	staysUp   = i18n.Text{EN: "the last stand goes on", FR: "le baroud d'honneur continue"}
	collapses = i18n.Text{EN: "the last stand is over", FR: "le baroud d'honneur prend fin"}
	toHoldOn  = i18n.Text{EN: "to hold on", FR: "pour tenir"}
)

// diehard is how a hero is hurt in a last stand. It loads the genre's rules on each
// call, since they cannot be loaded before those of wounds.
type diehard struct {
	genre.PlainNature
	pack *pack.Pack
}

func (*diehard) Mark() ability.Mark { return holdsOn }

func (*diehard) Bleeds() bool { return false }

func (d *diehard) Falls(v *harm.Victim, damage int, w harm.Wound, roll dice.Roller) harm.Wound {
	r, err := action.Load[Rules](d.pack)
	if err != nil {
		roll.Fail(err)
		return w
	}
	w.State, w.Awake = character.Dying, r.holdOn(v, damage, roll)
	return w
}

func (*diehard) Say(_ *harm.Victim, w *harm.Wound) i18n.Phrase {
	if w.Awake.Story == nil {
		return nil
	}
	return standAfter(w.Awake)
}

func standAfter(test checks.Check) i18n.Phrase {
	if test.Passed {
		return staysUp
	}
	return collapses
}

// holdOn has the hero test against the damage, or drop at once (COC p. 87).
func (r *Rules) holdOn(v *harm.Victim, damage int, roll dice.Roller) checks.Check {
	stat := willpower(v.Actor)
	test := checks.Test{Side: v.Save(stat), Difficulty: r.Pulp.Luck.HoldOn + damage}
	check := r.tests.Try(v.Tester, stat, test, roll)
	if !check.Passed {
		v.Lift(inLastStand)
	}
	return check
}

func standSequel(p *pack.Pack) (harm.Sequel, error) {
	return harm.Deferred(p, func(a *character.Actor) bool { return a.Has(inLastStand) }, (*Rules).reel), nil
}

// reel makes the test to hold on after a wound that leaves some hit points.
func (r *Rules) reel(v *harm.Victim, felt harm.Felt, roll dice.Roller) *harm.Followed {
	if v.HP == 0 || v.HP >= felt.HPBefore {
		return nil
	}
	check := r.holdOn(v, felt.HPBefore-v.HP, roll)
	v.Unconscious = v.Unconscious || !check.Passed
	return &harm.Followed{Rule: toHoldOn, Test: check, Words: []i18n.Phrase{standAfter(check)}}
}
