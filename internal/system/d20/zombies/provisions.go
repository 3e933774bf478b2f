package zombies

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/test"
)

// Supplies are the rules of food, and of what can be carried (COC pp. 110-111).
type Supplies struct {
	Daily int `yaml:"daily" min:"1"`
	Snack struct {
		Cost  int              `yaml:"cost" min:"0"`
		Heals notation.Written `yaml:"heals"`
		Most  int              `yaml:"most" min:"0"` // in a day
		Takes test.Duration    `yaml:"takes"`
	} `yaml:"snack"`
	Famine struct {
		Loss      int    `yaml:"loss" min:"0"`
		Regain    int    `yaml:"regain" min:"0"`
		WeakUnder int    `yaml:"weak_under" min:"0" max:"100"` // percent of CON
		Condition string `yaml:"condition"`
	} `yaml:"famine"`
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

	diets = []action.Word{
		Starved: {ID: "starved", Name: i18n.Text{EN: "Starved to death", FR: "Mort de faim"}, Tone: action.Dire},
		Unfed:   {ID: "unfed", Name: i18n.Text{EN: "Unfed", FR: "À jeun"}, Tone: action.Bad},
		Fed:     {ID: "fed", Name: i18n.Text{EN: "Fed", FR: "Nourri"}, Tone: action.Good},
	}
	hungryHelp = i18n.Text{EN: "went without the last daily ration", FR: "n'a pas eu sa dernière ration"}
	noHealing  = i18n.Text{EN: "no HP back tonight", FR: "aucun PV récupéré cette nuit"}
	conNow     = i18n.Text{
		EN: "CON counts as %d (%+d), which the GM applies to tests and full HP",
		FR: "la CON vaut %d (%+d), que le MJ applique aux tests et aux PV max",
	}
	weakNow  = i18n.Text{EN: "weakened by hunger", FR: "affaibli par la faim"}
	snacked  = i18n.Text{EN: "there has been a snack today already; wait for the day's end", FR: "la pause du jour est déjà prise ; attendez la fin de la journée"}
	eatFirst = i18n.Text{EN: "a snack comes on top of the day's ration; use the action ration first", FR: "une pause s'ajoute à la ration du jour ; utilisez d'abord l'action ration"}
	pastLife = i18n.Text{EN: "--famine %d leaves nothing of CON %d; correct one", FR: "--famine %d ne laisse rien d'une CON de %d ; corrigez l'une des deux"}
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
	return &action.Spec[eater, meal]{
		Info: action.Info{
			Name: "ration", Aliases: []string{"manger"}, Examples: []string{"--con-score 12 --provisions 3", "--con-score 12 --provisions 0 --hungry --famine 6"},
			Summary: i18n.Text{EN: "Eat the day's provisions, or go hungry", FR: "Consomme les provisions du jour, ou subit la faim"},
		},
		Flags: func(in *eater) []action.Flag {
			return []action.Flag{
				in.flag(provisions),
				action.Between("con-score", &in.con, 1, action.Largest, i18n.Text{EN: "the full CON score", FR: "la valeur de CON normale"}),
				action.Count("famine", &in.famine, i18n.Text{EN: "the CON lost to hunger so far", FR: "la CON déjà perdue par la faim"}),
				action.Switch("hungry", &in.hungry, hungryHelp).Also("affame"),
				action.Switch("fast", &in.fast, i18n.Text{EN: "go without, to save provisions", FR: "se prive, pour garder ses provisions"}).Also("jeuner"),
			}
		},
		Prepare: func(in *eater, _ []string) error {
			_, err := test.ConditionList.Find(r.pack, s.Famine.Condition)
			return cmp.Or(err, action.If(in.con == 0, action.Required("--con-score")), action.If(in.famine >= in.con, pastLife.With(in.famine, in.con)))
		},
		Resolve: func(in *eater, _ dice.Roller) meal { return s.eat(in) },
		Keys:    s.rationKeys,
		Tell: func(in *eater, out *meal) []action.Block {
			var why i18n.Phrase = noHealing
			if out.diet == Fed {
				why = paid.With(resources[provisions].Name, out.spent)
			}
			con := in.con - out.famine
			if out.diet == Starved {
				return []action.Block{action.Verdict(diets[Starved], i18n.Raw("CON 0"))}
			}
			return slices.Concat([]action.Block{action.Verdict(diets[out.diet], why)},
				test.RowIf(out.famine+in.famine > 0, conNow.With(con, r.tests.Modifier(con))), test.RowIf(s.weak(in.con, out.famine), weakNow))
		},
	}
}

func (s *Supplies) rationKeys(in *eater) []action.Key[meal] {
	was := s.weak(in.con, in.famine)
	return []action.Key[meal]{
		action.OutcomeKey(diets, func(out *meal) Diet { return out.diet }),
		genre.SpentKey(func(out *meal) int { return out.spent }),
		action.IntKey("famine", func(out *meal) int { return out.famine }),
		action.IntKey("con", func(out *meal) int { return in.con - out.famine }).InFrench("CON"),
		action.BoolKey("weakened", func(out *meal) bool { return s.weak(in.con, out.famine) }).InFrench("affaibli"),
		// The rest is what a sheet records.
		action.BoolKey("fed", func(out *meal) bool { return out.diet == Fed }).InFrench("nourri"),
		action.BoolKey("hungry", func(out *meal) bool { return out.diet != Fed }).InFrench("affamé"),
		action.BoolKey("dead", func(out *meal) bool { return out.diet == Starved }).InFrench("mort"),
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
	return &action.Spec[snacker, dice.Sum]{
		Info: action.Info{
			Name: "snack", Aliases: []string{"pause-provisions"}, Examples: []string{"--provisions 2 --hp 5 --hp-max 12"},
			Summary: i18n.Text{EN: "Spend more provisions to regain HP, once a day", FR: "Pause provisions : récupère des PV, une fois par jour"},
		},
		Flags: func(in *snacker) []action.Flag {
			return []action.Flag{
				in.flag(provisions),
				in.HPFlag(), in.MostFlag(),
				action.Count("snacks", &in.snacks, i18n.Text{EN: "the snacks already had today", FR: "les pauses déjà prises ce jour"}).Also("pauses"),
				action.Switch("hungry", &in.hungry, hungryHelp).Also("affame"),
			}
		},
		Prepare: func(in *snacker, _ []string) error {
			return cmp.Or(
				in.Check(), action.If(in.snacks >= s.Most, snacked.With()), action.If(in.hungry, eatFirst.With()), in.Afford(s.Cost),
			)
		},
		Resolve: func(_ *snacker, roll dice.Roller) dice.Sum { return roll.Total(s.Heals.Expr, &forSnack) },
		Keys: func(in *snacker) []action.Key[dice.Sum] {
			return []action.Key[dice.Sum]{
				genre.RegainedKey(func(out *dice.Sum) int { return in.Gain(out.Value) }).AsMain(),
				genre.CostKey[dice.Sum](s.Cost),
				action.IntKey("snacks", func(*dice.Sum) int { return in.snacks + 1 }).InFrench("pauses"),
			}
		},
		Tell: func(in *snacker, out *dice.Sum) []action.Block {
			return []action.Block{
				genre.Regains(in.Gain(out.Value), i18n.Raw(out.Shown)),
				action.Note(test.Takes.With(s.Takes)), action.Note(paid.With(resources[provisions].Name, s.Cost)),
			}
		},
	}
}
