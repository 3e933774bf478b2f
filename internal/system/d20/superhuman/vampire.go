package superhuman

import (
	"cmp"
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// mostStrength bounds the rounds of one bite.
const mostStrength = 100

// pangs are the penalty of a failed test against thirst.
type pangs struct {
	Step int `yaml:"step" min:"0"`
	Most int `yaml:"most" min:"0"`
}

var (
	cravings = []report.Word{
		{ID: "thirsts", Name: i18n.Text{EN: "The thirst grows", FR: "La soif grandit"}, Tone: report.Bad},
		{ID: "endures", Name: i18n.Text{EN: "Endures", FR: "Tient bon"}, Tone: report.Good},
	}
	meals = []report.Word{
		{ID: "tainted", Name: i18n.Text{EN: "Alive, and tainted", FR: "Vivante, et contaminée"}},
		{ID: "drained", Name: i18n.Text{EN: "Drained dead", FR: "Vidée de son sang"}},
	}

	forDrain     = dice.Purpose{ID: "drain", Name: i18n.Text{EN: "FOR drained", FR: "FOR drainée"}}
	bloodTitle   = i18n.Text{EN: "blood", FR: "sang"}
	penaltyTitle = i18n.Text{EN: "thirst penalty", FR: "malus de soif"}
	bloodHelp    = i18n.Text{EN: "the blood points held", FR: "les points de sang en réserve"}
	vampireHelp  = i18n.Text{EN: "the rank in the vampire's path", FR: "le rang dans la Voie du vampire"}
	drainedTo    = i18n.Text{EN: "FOR %d → %d in %s", FR: "FOR %d → %d en %s"}
	bloodBurns   = i18n.Text{
		EN: "an angel's blood burns, and feeds nobody; have the angel use power sang-ardent on the vampire",
		FR: "le sang d'un ange brûle, et ne nourrit pas ; faites jouer à l'ange pouvoir sang-ardent sur le vampire",
	}
	bloodGained = i18n.Text{EN: "blood +%d, up to the rank", FR: "sang +%d, dans la limite du rang"}
)

type vampire struct{ rank, penalty int }

func (v *vampire) flags() []args.Flag {
	v.rank = 1
	return []args.Flag{
		args.Count("vampire", &v.rank, vampireHelp),
		args.Count("penalty", &v.penalty, i18n.Text{
			EN: "the thirst's penalty so far, without its sign",
			FR: "le malus de soif accumulé, sans son signe",
		}).Also("soif"),
	}
}

func (v *vampire) read(a *character.Actor) {
	v.rank, v.penalty = a.Rank(vampirePath), a.Left(thirstPenalty)
}

func (v *vampire) check() error { return args.If(v.rank == 0, notOne.With("vampire", vampirePath)) }

// thirstCondition names the condition that carries a penalty, if there is one.
func (r *Rules) thirstCondition(penalty int) string {
	if penalty == 0 {
		return ""
	}
	return r.Thirst.Condition + "-" + strconv.Itoa(penalty)
}

// sate spares a vampire the test at the end of this day.
func sate(a *character.Actor) { a.Counts = a.Counts.With(sated, 1) }

// setThirst records a penalty, with the condition that carries it.
func (r *Rules) setThirst(after *people.After, from, to, nights int) {
	after.Keep(thirstPenalty, to)
	after.Keep(dryNights, nights)
	if from != to {
		after.Lift(after.Actor, r.thirstCondition(from))
		after.Inflict(after.Actor, r.thirstCondition(to), character.Endless)
	}
}

// sparingThirst gives each condition's penalty to the test against thirst, except thirst's own.
func (r *Rules) sparingThirst(all condition.Set) func(*condition.Condition) int {
	return func(c *condition.Condition) int {
		if slices.ContainsFunc(all, func(item condition.Item) bool { return item.Value == c && item.ID == r.thirstCondition(-c.Tests) }) {
			return 0
		}
		return c.Tests
	}
}

type thirst struct {
	vampire
	nights, blood int
	animal        bool
}

type craving struct{ outcome, blood, penalty int }

// crave follows the test that ends a night without blood (COC pp. 189-190).
func (r *Rules) crave(in *thirst, result *checks.Result, _ dice.Roller) craving {
	out, pang := craving{checks.Passes(result), in.blood, in.penalty}, r.Thirst.Unfed
	if in.animal {
		pang = r.Thirst.Animal
	}
	if !result.Passed() {
		out.blood, out.penalty = max(in.blood-r.Thirst.Loss, 0), max(in.penalty, min(in.penalty+pang.Step, pang.Most))
	}
	return out
}

func (r *Rules) thirstAction() action.Action {
	return checks.Variant[thirst, craving]{
		Info: action.Info{
			Name: "blood-thirst", Aliases: []string{"soif-devorante"}, Examples: []string{"--mod 2 --nights 3 --blood 1"},
			Summary: i18n.Text{
				EN: "Test a vampire's CON after a night without blood",
				FR: "Test de CON d'un vampire après une nuit sans boire de sang",
			},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[thirst, craving]{
			FromActor: func(in *thirst, a *character.Actor) {
				in.read(a)
				in.blood, in.nights = a.Left(blood), a.Left(dryNights)
			},
			Record: func(in *thirst, out *craving, after *people.After) {
				after.Keep(blood, out.blood)
				after.Actor.Counts = after.Actor.Counts.With(sated, min(after.Actor.Counts.Get(sated)+1, 1))
				r.setThirst(after, in.penalty, out.penalty, in.nights+1)
			},
		},
		Difficulty: r.Thirst.Difficulty,
		Flags: func(in *thirst, _ *checks.Input) []args.Flag {
			return append(in.flags(),
				args.Count("nights", &in.nights, i18n.Text{
					EN: "the nights without blood before this one",
					FR: "les nuits sans boire avant celle-ci",
				}),
				args.Count("blood", &in.blood, bloodHelp),
				args.Switch("animal", &in.animal, i18n.Text{
					EN: "the vampire lives on animal blood",
					FR: "le vampire se nourrit de sang animal",
				}),
			)
		},
		Prepare: func(in *thirst, t *checks.Input) error {
			t.Query.Hampers = r.sparingThirst(t.Actor.Conditions())
			t.Settle(r.Thirst.Difficulty + r.Thirst.PerNight*in.nights)
			return in.check()
		},
		Resolve: r.crave,
		Keys: func(in *thirst) []report.Key[craving] {
			ifWorse := func(out *craving, penalty int) string {
				return r.thirstCondition(penalty * report.BoolOf(out.penalty != in.penalty).Int)
			}
			return []report.Key[craving]{
				report.OutcomeKey(cravings, func(out *craving) int { return out.outcome }),
				report.IntKey("blood", func(out *craving) int { return out.blood }).InFrench("sang"),
				report.IntKey("penalty", func(out *craving) int { return out.penalty }).InFrench("malus"),
				report.IntKey("nights", func(*craving) int { return in.nights + 1 }).InFrench("nuits"),
				genre.LiftedKey(func(out *craving) string { return ifWorse(out, in.penalty) }),
				genre.ConditionKey(func(out *craving) string { return ifWorse(out, out.penalty) }),
			}
		},
		Tell: func(in *thirst, _ *checks.Result, out *craving) (*report.Word, []report.Block) {
			worse := genre.Moved(penaltyTitle, in.penalty, out.penalty)
			return &cravings[out.outcome], append(worse, genre.Moved(bloodTitle, in.blood, out.blood)...)
		},
	}.On(r.tests)
}

type bite struct {
	vampire
	strength, rounds int
	burning, impure  bool // the victim's blood
}

type sip struct{ strength, rounds int }

type meal = contest.Run[sip, dice.Sum]

// drink takes damage off the victim's FOR each round, until it dies or the
// vampire stops (COC pp. 188-189).
func (r *Rules) drink(in *bite, roll dice.Roller) meal {
	drain := r.harm.Dice(r.Bite.Drain.Expr)
	return contest.Contest[sip, dice.Sum]{
		Start: sip{strength: in.strength},
		Over:  func(s sip) bool { return s.strength == 0 || s.rounds == in.rounds },
		Step: func(s sip, roll dice.Roller) (sip, dice.Sum) {
			taken := roll.Total(drain, &forDrain)
			return sip{max(s.strength-max(taken.Value, 0), 0), s.rounds + 1}, taken
		},
	}.Play(roll)
}

func (r *Rules) biteAction() action.Action {
	killed := func(out *meal) int { return report.BoolOf(out.End.strength == 0).Int }
	gained := func(in *bite, out *meal) int {
		if in.impure {
			return 0
		}
		return killed(out) * r.Bite.Blood
	}
	sheets := people.Sheets[bite, meal]{
		Takes: action.Takes{Target: true}, Needs: people.ToAct,
		FromActor: func(in *bite, a *character.Actor) { in.read(a) },
		FromTarget: func(in *bite, a *character.Actor) {
			in.strength = min(a.Score(character.FOR), mostStrength)
			in.burning, in.impure = a.Is(burningBlood), a.Is(impureBlood)
		},
		Record: func(in *bite, out *meal, after *people.After) {
			after.Gain(blood, gained(in, out))
			sate(after.Actor)
			r.setThirst(after, in.penalty, 0, 0)
			victim := after.Target
			if killed(out) > 0 {
				victim.Dead = true
			} else {
				victim.Keep(drained, victim.Left(drained)+in.strength-out.End.strength)
			}
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[bite, meal]{
		Info: action.Info{
			Name: "drink-blood", Aliases: []string{"aspirer-le-sang"},
			Examples: []string{"--strength 10", "--strength 12 --rounds 2 --odds"},
			Summary: i18n.Text{
				EN: "Drain a helpless victim's FOR, and quench the thirst",
				FR: "Draine la FOR d'une victime sans défense, et étanche la soif",
			},
		},
		Flags: func(in *bite) []args.Flag {
			in.rounds = mostStrength
			return append([]args.Flag{
				args.Between("strength", &in.strength, 1, mostStrength, i18n.Text{
					EN: "the FOR score that the victim has left",
					FR: "la valeur de FOR qui reste à la victime",
				}),
				args.Between("rounds", &in.rounds, 1, mostStrength, i18n.Text{
					EN: "stop after so many rounds",
					FR: "s'arrête après ce nombre de tours",
				}),
			}, in.flags()...)
		},
		Prepare: func(in *bite, _ []string) error {
			return cmp.Or(in.check(), args.If(in.burning, bloodBurns.With()), args.If(in.strength == 0, args.Required("--strength")))
		},
		Resolve: r.drink,
		Keys: func(in *bite) []report.Key[meal] {
			return []report.Key[meal]{
				report.OutcomeKey(meals, killed),
				report.IntKey("strength", func(out *meal) int { return out.End.strength }).InFrench("FOR"),
				report.IntKey("rounds", func(out *meal) int { return out.End.rounds }).InFrench("tours"),
				report.BoolKey("dead", func(out *meal) bool { return killed(out) > 0 }).InFrench("morte"),
				report.IntKey("gained", func(out *meal) int { return gained(in, out) }).InFrench("sang gagné"),
				report.IntKey("penalty", func(*meal) int { return 0 }).InFrench("malus"),
				report.IntKey("nights", func(*meal) int { return 0 }).InFrench("nuits"),
				genre.LiftedKey(func(*meal) string { return r.thirstCondition(in.penalty) }),
			}
		},
		Tell: func(in *bite, out *meal) []report.Block {
			var rolls []i18n.Phrase
			for _, sum := range out.Log {
				rolls = append(rolls, i18n.Raw(sum.Shown))
			}
			return slices.Concat([]report.Block{
				report.Verdict(meals[killed(out)], drainedTo.With(in.strength, out.End.strength, clock.Rounds.Of(out.End.rounds))),
				report.Row(i18n.Join(", ", rolls...)),
			}, report.NoteIf(gained(in, out) > 0, bloodGained.With(r.Bite.Blood)), genre.Moved(penaltyTitle, in.penalty, 0))
		},
	})
}
