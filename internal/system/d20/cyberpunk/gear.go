package cyberpunk

import (
	"cmp"
	"fmt"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	forHealing = dice.Purpose{ID: "healing", Name: i18n.Text{EN: "healing", FR: "soins"}}
	forDazzle  = dice.Purpose{ID: "time", Name: i18n.Text{EN: "rounds dazzled", FR: "tours d'éblouissement"}}

	wakesIn   = i18n.Text{EN: "out for %s in place of %d", FR: "évanoui %s au lieu de %d"}
	fromLevel = i18n.Text{EN: "level", FR: "niveau"}
	fromDEX   = i18n.Text{EN: "DEX", FR: "DEX"}
	tooLate   = i18n.Text{
		EN: "a medkit does nothing for the dead; if that is wrong, see game set",
		FR: "un medkit ne peut rien pour un mort ; si c'est une erreur, voir game set",
	}
)

// several returns so many dice, with any modifiers of the notation.
func several(count, sides int, modifiers string) (*notation.Expr, error) {
	var e notation.Written
	err := e.UnmarshalText(fmt.Appendf(nil, "%dd%d%s", count, sides, modifiers))
	return e.Expr, err
}

// patchedUp is the condition of someone who has had a medkit, and no damage since.
const patchedUp = "sous-medkit"

// medkitDue holds the hit points that the variant gives back an hour later.
const medkitDue sheet.Key = "medkit_due"

var oneMedkit = i18n.Text{
	EN: "a patient has one medkit after each fight, and has had it; if that is wrong, see game set",
	FR: "un patient n'a droit qu'à un medkit après chaque combat, et il l'a eu ; si c'est une erreur, voir game set",
}

// healAgain gives the variant's second healing once the scene is over, unless a new wound came first (COC p. 252).
func healAgain(a *character.Actor, period action.Period) {
	if a.Has(patchedUp) && !a.Dead {
		a.Regain(a.Counts.Get(medkitDue))
	}
	a.Counts = a.Counts.With(medkitDue, 0)
	if period >= action.Day {
		a.Lift(patchedUp)
	}
}

type patient struct {
	people.Pair
	genre.Health
	grade               string
	level, minutes      int
	cash, dead, treated bool
	purse

	dice  *notation.Expr
	bonus report.Terms
}

func (in *patient) healed(rolled *dice.Sum) int { return in.Gain(rolled.Value + in.bonus.Sum()) }

// wakes divides the time out by the kit's dice, rounding up (COC p. 252).
func (r *Rules) wakes(in *patient) int {
	return genre.DivideUp(in.minutes, r.Medkits.Grades[in.grade].Dice)
}

func (r *Rules) medkitFlags(in *patient) []args.Flag {
	grades := args.Names(r.Medkits.Grades, r.pack)
	slices.SortStableFunc(grades, func(a, b args.Choice[string]) int {
		return r.Medkits.Grades[a.Value].Dice - r.Medkits.Grades[b.Value].Dice
	})
	return []args.Flag{
		args.OneOf("grade", "NAME", &in.grade, grades, i18n.Text{EN: "the kit's grade", FR: "la qualité du medkit"}).Also("qualite"),
		args.Switch("cash", &in.cash, i18n.Text{
			EN: "spend a cash point, to heal more",
			FR: "dépense un point de cash, pour soigner davantage",
		}),
		args.Count("minutes", &in.minutes, i18n.Text{
			EN: "how long the patient would stay unconscious",
			FR: "la durée prévue de l'inconscience",
		}),
		in.HPFlag(), in.MostFlag(),
		args.Count("level", &in.level, i18n.Text{
			EN: "the patient's level, where the pack adds it",
			FR: "le niveau du patient, si le pack l'ajoute",
		}),
		args.Switch("dead", &in.dead, i18n.Text{EN: "the patient is dead, and so refused", FR: "le patient est mort, donc refusé"}),
		in.flag(),
	}
}

// kitDice returns the kit's dice, with what abilities make of them (COC pp. 274-275).
func (r *Rules) kitDice(in *patient) (*notation.Expr, error) {
	said := in.Ask(&in.Actor, nil, character.Query{Tags: in.Tags(), Reads: ability.Declared})
	multiplier := ""
	if times := said.Setting(character.DiceTimes, 1); times != 1 {
		multiplier = fmt.Sprintf("*%d", times)
	}
	kit, err := several(r.Medkits.Grades[in.grade].Dice, r.Medkits.Die, multiplier)
	terms, boosts := in.Naming(&in.Actor, medkitTag)
	in.bonus = append(in.bonus, terms...)
	for _, boost := range boosts {
		kit = character.Plus(kit, boost.Dice)
	}
	return kit, err
}

func (r *Rules) preparePatient(in *patient, _ []string) (err error) {
	if in.grade == "" {
		return args.Required("--grade")
	}
	in.spent = report.BoolOf(in.cash).Int
	in.bonus = report.Terms{}.If(in.cash, r.Medkits.Cash, fromCash).If(r.Medkits.AddsLevel, in.level, fromLevel)
	in.dice, err = r.kitDice(in)
	if err := cmp.Or(err, args.If(in.dead, tooLate.With())); err != nil {
		return err
	}
	return cmp.Or(r.afford(&in.purse), args.If(in.treated, oneMedkit.With()), in.Check())
}

func (r *Rules) medkitAction() action.Action {
	sheets := people.Sheets[patient, dice.Sum]{
		FromActor: func(in *patient, a *character.Actor) {
			in.Read(a)
			in.read(a)
			in.level, in.dead, in.treated = a.Level, a.Dead, a.Has(patchedUp)
		},
		Record: func(in *patient, out *dice.Sum, after *people.After) {
			after.Actor.Regain(in.healed(out))
			after.SpendLuck(in.spent)
			after.Inflict(after.Actor, patchedUp, character.Endless)
			if r.Medkits.Again {
				after.Actor.Counts = after.Actor.Counts.With(medkitDue, out.Value+in.bonus.Sum())
			}
		},
	}
	return people.Declare(r.tests.Basics, sheets, &action.Spec[patient, dice.Sum]{
		Info: action.Info{
			Name: string(medkitTag), Examples: []string{"--grade superieur", "--grade luxe --cash --hp 3 --hp-max 20 --minutes 6"},
			Summary: i18n.Text{
				EN: "Heal with a medkit; in a game, --as is the patient",
				FR: "Soigne avec un medkit ; en partie, --as est le patient",
			},
		},
		Flags:   r.medkitFlags,
		Prepare: r.preparePatient,
		Resolve: func(in *patient, roll dice.Roller) dice.Sum { return roll.Total(in.dice, &forHealing) },
		Keys: func(in *patient) []report.Key[dice.Sum] {
			keys := []report.Key[dice.Sum]{genre.RegainedKey(in.healed).AsMain(), cashKey(func(*dice.Sum) int { return in.spent })}
			if in.HasHP {
				keys = append(keys, genre.HPKey(func(out *dice.Sum) int { return in.HP + in.healed(out) }))
			}
			if in.minutes > 0 {
				keys = append(keys, report.IntKey("minutes", func(*dice.Sum) int { return r.wakes(in) }))
			}
			return keys
		},
		Tell: func(in *patient, out *dice.Sum) []report.Block {
			return slices.Concat(
				[]report.Block{genre.Regains(in.healed(out), report.Sum(i18n.Raw(out.Shown), in.bonus, out.Value+in.bonus.Sum()))},
				report.NoteIf(in.HasHP, harm.HitPoints.With(in.HP, in.HP+in.healed(out))),
				report.RowIf(in.minutes > 0, wakesIn.With(clock.Minutes.Of(r.wakes(in)), in.minutes)))
		},
	}, func(in *patient) *people.Pair { return &in.Pair })
}

// flashAction is one victim's PER test against a flash grenade (COC p. 250).
func (r *Rules) flashAction() action.Action {
	type victim struct {
		condition catalogue.Item[condition.Condition]
		immune    i18n.Phrase // why there is no test, or nil
		name      string
	}
	return checks.Variant[victim, dice.Sum]{
		Info: action.Info{
			Name: "flash-grenade", Aliases: []string{"grenade-incapacitante"}, Examples: []string{"--mod 1"},
			Summary: i18n.Text{EN: "Test PER against a flash grenade", FR: "Test de PER contre une grenade incapacitante"},
		},
		Skill: character.PER.Skill(),
		Sheets: people.Sheets[victim, dice.Sum]{Record: func(in *victim, rounds *dice.Sum, after *people.After) {
			after.Inflict(after.Actor, in.condition.ID, after.Actor.For(rounds.Value, clock.Rounds))
		}},
		Difficulty: r.Flash.Difficulty,
		Prepare: func(in *victim, t *checks.Input) (err error) {
			if in.condition, err = condition.List.Find(r.pack, r.Flash.Condition); err != nil {
				return err
			}
			in.name, in.immune = t.Actor.Name, t.Actor.Immunity(in.condition.ID)
			t.Waived, t.Given = in.immune != nil, checks.Success
			return nil
		},
		Resolve: func(_ *victim, result *checks.Result, roll dice.Roller) dice.Sum {
			if result.Passed() {
				return dice.Sum{}
			}
			return roll.Total(r.Flash.Rounds.Expr, &forDazzle)
		},
		Keys: func(in *victim) []report.Key[dice.Sum] {
			return []report.Key[dice.Sum]{
				report.IntKey("rounds", func(rounds *dice.Sum) int { return rounds.Value }).InFrench("tours"),
				genre.ConditionKey(func(rounds *dice.Sum) string {
					return genre.NameIf(rounds.Value > 0, fmt.Sprintf("%s:%d", in.condition.ID, rounds.Value))
				}),
			}
		},
		Tell: func(in *victim, _ *checks.Result, rounds *dice.Sum) (*report.Word, []report.Block) {
			if in.immune != nil {
				return nil, []report.Block{report.Row(character.Immune.With(in.name, in.condition.Name, in.immune))}
			}
			return nil, report.RowIf(rounds.Value > 0, taskLasts.With(in.condition.Name, clock.Span{Sum: *rounds, Unit: clock.Rounds}))
		},
	}.On(r.tests)
}
