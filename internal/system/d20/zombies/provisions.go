package zombies

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

// Supplies are the rules of food, and of what can be carried (COC pp. 110-111).
type Supplies struct {
	Daily int `yaml:"daily" min:"1"`
	Snack struct {
		Cost  int              `yaml:"cost" min:"0"`
		Heals notation.Written `yaml:"heals"`
		Most  int              `yaml:"most" min:"0"` // in a day
		Takes clock.Duration   `yaml:"takes"`
	} `yaml:"snack"`
	Famine struct {
		Loss      int    `yaml:"loss" min:"0"`
		Regain    int    `yaml:"regain" min:"0"`
		WeakUnder int    `yaml:"weak_under" min:"0" max:"100"` // percent of CON
		Condition string `yaml:"condition"`
	} `yaml:"famine"`
	Recovery struct {
		Cost int      `yaml:"cost" min:"0"` // for each recovery point
		But  []string `yaml:"but"`          // the actions in which one is lost, and serves for nothing
	} `yaml:"recovery"`
	Load struct {
		Weights map[Resource]int `yaml:"weights" min:"0" max:"100"`
		Most    int              `yaml:"most" min:"1" max:"100"` // times FOR
	} `yaml:"load"`
}

// Diet is how a day's hunger leaves someone, from worst to best.
type Diet int

// The diets.
const (
	Starved Diet = iota
	Unfed
	Fed
)

var (
	forSnack = dice.Purpose{ID: "snack", Name: i18n.Text{EN: "HP regained", FR: "PV récupérés"}}

	diets = []report.Word{
		Starved: {ID: "starved", Name: i18n.Text{EN: "Starved to death", FR: "Mort de faim"}, Tone: report.Dire},
		Unfed:   {ID: "unfed", Name: i18n.Text{EN: "Unfed", FR: "À jeun"}, Tone: report.Bad},
		Fed:     {ID: "fed", Name: i18n.Text{EN: "Fed", FR: "Repas assuré"}, Tone: report.Good},
	}
	hungryHelp = i18n.Text{EN: "went without the last daily ration", FR: "n'a pas eu sa dernière ration"}
	noHealing  = i18n.Text{EN: "no HP back tonight", FR: "aucun PV récupéré cette nuit"}
	conNow     = i18n.Text{EN: "the day ends with CON at %d (%+d)", FR: "la journée s'achève avec une CON de %d (%+d)"}
	weakNow    = i18n.Text{EN: "weakened by hunger", FR: "affaibli par la faim"}
	snacked    = i18n.Text{
		EN: "there has been a snack today already; wait for the day's end",
		FR: "la pause du jour est déjà prise ; attendez la fin de la journée",
	}
	eatFirst = i18n.Text{
		EN: "a snack comes on top of the day's ration; use the action ration first",
		FR: "une pause s'ajoute à la ration du jour ; utilisez d'abord l'action ration",
	}
	pastLife = i18n.Text{
		EN: "--famine %d leaves nothing of CON %d; correct one",
		FR: "--famine %d ne laisse rien d'une CON de %d ; corrigez l'une des deux",
	}
)

type eater struct {
	stock
	con, famine  int
	hungry, fast bool
}

type meal struct {
	diet          Diet
	spent, famine int
}

// eat spends the day's provisions. The first day without is free of harm, and
// each later one costs CON (COC p. 110).
func (s *Supplies) eat(in *eater) meal {
	switch {
	case !in.fast && !in.Lacks(s.Daily):
		return meal{Fed, s.Daily, max(in.famine-s.Famine.Regain, 0)}
	case !in.hungry:
		return meal{diet: Unfed, famine: in.famine}
	case in.famine+s.Famine.Loss >= in.con:
		return meal{diet: Starved, famine: in.con}
	}
	return meal{diet: Unfed, famine: in.famine + s.Famine.Loss}
}

func (s *Supplies) weak(con, famine int) bool { return (con-famine)*100 < con*s.Famine.WeakUnder }

func (r *Rules) rationAction() action.Action {
	s := &r.Supplies
	sheets := people.Sheets[eater, meal]{
		FromActor: func(in *eater, a *character.Actor) { in.read(a, &r.tests.Scores) },
		Record: func(in *eater, out *meal, after *people.After) {
			after.Gain(provisions.reserve(), -out.spent)
			after.Keep(famine, out.famine)
			r.digest(in, out, after.Actor)
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[eater, meal]{
		Info: action.Info{
			Name: "ration", Aliases: []string{"manger"},
			Examples: []string{"--con-score 12 --provisions 3", "--con-score 12 --provisions 0 --hungry --famine 6"},
			Summary:  i18n.Text{EN: "Eat the day's provisions, or go hungry", FR: "Consomme les provisions du jour, ou subit la faim"},
		},
		Flags: func(in *eater) []args.Flag {
			return []args.Flag{
				in.flag(provisions),
				args.Between("con-score", &in.con, 1, args.Largest, i18n.Text{EN: "the full CON score", FR: "la valeur de CON normale"}),
				args.Count("famine", &in.famine, i18n.Text{EN: "the CON lost to hunger so far", FR: "la CON déjà perdue par la faim"}),
				args.Switch("hungry", &in.hungry, hungryHelp),
				args.Switch("fast", &in.fast, i18n.Text{
					EN: "go without, to save provisions",
					FR: "se prive, pour garder ses provisions",
				}).Also("jeuner"),
			}
		},
		Prepare: func(in *eater, _ []string) error {
			_, err := condition.List.Find(r.pack, s.Famine.Condition)
			return cmp.Or(
				err,
				args.If(in.con == 0, args.Required("--con-score")),
				args.If(in.famine >= in.con, pastLife.With(in.famine, in.con)),
			)
		},
		Resolve: func(in *eater, _ dice.Roller) meal { return s.eat(in) },
		Keys:    s.rationKeys,
		Tell: func(in *eater, out *meal) []report.Block {
			var why i18n.Phrase = noHealing
			if out.diet == Fed {
				why = paid.With(resources[provisions].Name, out.spent)
			}
			con := in.con - out.famine
			if out.diet == Starved {
				return []report.Block{report.Verdict(diets[Starved], i18n.Raw("CON 0"))}
			}
			return slices.Concat(
				[]report.Block{report.Verdict(diets[out.diet], why)},
				report.RowIf(out.famine+in.famine > 0, conNow.With(con, r.tests.Scores.Modifier(con))),
				report.RowIf(s.weak(in.con, out.famine), weakNow),
			)
		},
	})
}

// rationed says that the day's meal is settled, eaten or not.
const rationed sheet.Key = "rationed"

// read takes the CON score as it would be without hunger.
func (in *eater) read(a *character.Actor, scale *character.Scores) {
	in.Hold(a.Left(provisions.reserve()))
	in.con, in.famine, in.hungry = a.Score(character.CON), a.Left(famine), a.Hungry
	lost := max(in.famine-a.Left(fasting), 0)
	switch {
	case a.Scores[character.CON] > 0:
		in.con += lost
	case lost > 0 && a.Modifiers[character.CON] == scale.Modifier(scale.Average-lost):
		in.con = scale.Average // the sheet gives no CON at all
	}
}

// digest does to a character what a meal, or the lack of one, does.
func (r *Rules) digest(in *eater, out *meal, a *character.Actor) {
	s := &r.Supplies
	a.Keep(fasting, out.famine-in.famine)
	a.Hungry, a.Dead = out.diet != Fed, a.Dead || out.diet == Starved
	a.Counts = a.Counts.With(rationed, 1)
	state, err := r.tests.Basics.Condition(s.Famine.Condition)
	switch {
	case err != nil: // ration reports it
	case s.weak(in.con, out.famine):
		a.Inflict(state, character.Endless)
	case s.weak(in.con, in.famine):
		a.Lift(state.ID)
	}
}

// endDay has a survivor eat, or go without, unless ration has settled the day (COC p. 110).
func (r *Rules) endDay(a *character.Actor) {
	survivor := !a.NPC && !a.Dead && !a.Is(isZombie) && a.Most(provisions.reserve()) > 0
	if survivor && a.Counts.Get(rationed) == 0 {
		var in eater
		in.read(a, &r.tests.Scores)
		out := r.Supplies.eat(&in)
		a.Keep(provisions.reserve(), in.Left-out.spent)
		a.Keep(famine, out.famine)
		r.digest(&in, &out, a)
	}
	a.Keep(fasting, 0)
	a.Counts = a.Counts.With(rationed, 0)
}

func (s *Supplies) rationKeys(in *eater) []report.Key[meal] {
	was := s.weak(in.con, in.famine)
	return []report.Key[meal]{
		report.OutcomeKey(diets, func(out *meal) Diet { return out.diet }),
		genre.SpentKey(func(out *meal) int { return out.spent }),
		report.IntKey("famine", func(out *meal) int { return out.famine }),
		report.IntKey("con", func(out *meal) int { return in.con - out.famine }).InFrench("CON"),
		report.BoolKey("weakened", func(out *meal) bool { return s.weak(in.con, out.famine) }).InFrench("affaibli"),

		report.BoolKey("fed", func(out *meal) bool { return out.diet == Fed }).InFrench("nourri"),
		report.BoolKey("hungry", func(out *meal) bool { return out.diet != Fed }).InFrench("affamé"),
		report.BoolKey("dead", func(out *meal) bool { return out.diet == Starved }).InFrench("mort"),
		genre.ConditionKey(func(out *meal) string { return genre.NameIf(s.weak(in.con, out.famine), s.Famine.Condition) }),
		genre.LiftedKey(func(out *meal) string { return genre.NameIf(was && !s.weak(in.con, out.famine), s.Famine.Condition) }),
	}
}

type snacker struct {
	stock
	genre.Health
	snacks int
	hungry bool
}

// snackAction spends a second point of provisions on hit points (COC p. 110).
func (r *Rules) snackAction() action.Action {
	s := &r.Supplies.Snack
	sheets := people.Sheets[snacker, dice.Sum]{
		Needs: people.ToAct,
		FromActor: func(in *snacker, a *character.Actor) {
			in.Read(a)
			in.Hold(a.Left(provisions.reserve()))
			in.snacks, in.hungry = a.Left(snacks), a.Hungry
		},
		Record: func(in *snacker, out *dice.Sum, after *people.After) {
			after.Gain(provisions.reserve(), -s.Cost)
			after.Keep(snacks, in.snacks+1)
			after.Actor.Regain(in.Gain(out.Value))
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[snacker, dice.Sum]{
		Info: action.Info{
			Name: "snack", Aliases: []string{"pause-provisions"}, Examples: []string{"--provisions 2 --hp 5 --hp-max 12"},
			Summary: i18n.Text{
				EN: "Spend more provisions to regain HP, once a day",
				FR: "Pause provisions : récupère des PV, une fois par jour",
			},
		},
		Flags: func(in *snacker) []args.Flag {
			return []args.Flag{
				in.flag(provisions),
				in.HPFlag(), in.MostFlag(),
				args.Count("snacks", &in.snacks, i18n.Text{EN: "the snacks already had today", FR: "les pauses déjà prises ce jour"}),
				args.Switch("hungry", &in.hungry, hungryHelp),
			}
		},
		Prepare: func(in *snacker, _ []string) error {
			if err := cmp.Or(in.Check(), args.If(in.snacks >= s.Most, snacked.With()), args.If(in.hungry, eatFirst.With())); err != nil {
				return err
			}
			return in.Afford(s.Cost)
		},
		Resolve: func(_ *snacker, roll dice.Roller) dice.Sum { return roll.Total(s.Heals.Expr, &forSnack) },
		Keys: func(in *snacker) []report.Key[dice.Sum] {
			return []report.Key[dice.Sum]{
				genre.RegainedKey(func(out *dice.Sum) int { return in.Gain(out.Value) }).AsMain(),
				genre.CostKey[dice.Sum](s.Cost),
				report.IntKey("snacks", func(*dice.Sum) int { return in.snacks + 1 }).InFrench("pauses"),
			}
		},
		Tell: func(in *snacker, out *dice.Sum) []report.Block {
			return []report.Block{
				genre.Regains(in.Gain(out.Value), i18n.Raw(out.Shown)),
				report.Note(clock.Takes.With(s.Takes)), report.Note(paid.With(resources[provisions].Name, s.Cost)),
			}
		},
	})
}

var noFood = i18n.Text{
	EN: "a recovery point also takes provisions: %d, and %s has %d; if that is wrong, see game set",
	FR: "un point de récupération demande aussi des provisions : %d, et %s en a %d ; si c'est une erreur, voir game set",
}

// feedRecovery takes provisions for each recovery point that has served (COC p. 110).
func (r *Rules) feedRecovery(after *people.After) {
	pair, rule, food := after.Pair(), &r.Supplies.Recovery, provisions.reserve()
	if slices.Contains(rule.But, pair.Action()) {
		return
	}
	for _, who := range pair.People() {
		now, before := after.Of(who), who.Actor
		before.Body = who.Start()
		cost := rule.Cost * (before.Left(recovery) - now.Left(recovery))
		if cost > 0 && now.Most(food) > 0 && !now.Pay(string(food), cost) {
			after.Fail(noFood.With(cost, now.Name, now.Left(food)))
		}
	}
}
