package superhuman

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// superheroes are the numbers for their wounds (COC p. 222).
type superheroes struct {
	Difficulty int              `yaml:"difficulty"`
	FaintsUpTo int              `yaml:"faints_up_to" min:"0"` // the naturals that knock out at 0 HP
	Rounds     notation.Written `yaml:"rounds"`
	Minutes    notation.Written `yaml:"minutes"`
	WakesAt    int              `yaml:"wakes_at" min:"1"`
	// One blow of so many times the full hit points knocks out, or kills.
	Massive int `yaml:"massive" min:"1" max:"100"`
	Lethal  int `yaml:"lethal" min:"1" max:"100"`
}

var (
	superheroHelp = i18n.Text{
		EN: "the victim is wounded as a superhero is; needs --hp-max",
		FR: "la victime est blessée en superhéros ; demande --hp-max",
	}
	classHelp = i18n.Text{
		EN: "the bonus of the attacker's power class; the victim's goes in --dr",
		FR: "le bonus de classe de puissance de l'attaquant ; celui de la victime va dans --dr",
	}

	forRounds = dice.Purpose{ID: "unconscious", Name: i18n.Text{EN: "rounds unconscious", FR: "tours d'inconscience"}}
	fromClass = i18n.Text{EN: "power class", FR: "classe de puissance"}
	wakesAt   = i18n.Text{EN: "wakes at %d HP", FR: "se réveille à %d PV"}
	stillUp   = i18n.Text{
		EN: "still up, counted as %d HP; out for %s rounds on any natural of %d or less",
		FR: "toujours debout, compté à %d PV ; évanoui %s tours sur tout dé naturel de %d ou moins",
	}
)

// heroic is how a superhero is hurt. The pack keeps its numbers among those of wounds.
type heroic struct {
	Wounds struct {
		Superheroes superheroes `yaml:"superheroes"`
	} `yaml:"wounds" shared:"true"`

	tests *checks.Rules
}

const superhero ability.Mark = "superhero"

// Complete finds the rules of tests.
func (h *heroic) Complete(p *pack.Pack) (err error) {
	h.tests, err = action.Load[checks.Rules](p)
	return err
}

// woundModule has no action of its own: it alters every wound.
func woundModule() action.Module {
	return action.NewModule("wounds.superheroes", func(*heroic) []action.Action { return nil }).Extending(
		checks.Naturals(checks.Bottom, "superheroes.faints_up_to"),
		genre.Adds(func(*pack.Pack) character.Genre {
			return character.Genre{
				Marks:   []ability.Mark{superhero},
				Keys:    []sheet.Key{outCold.Key, finishing},
				Expire:  comeRound,
				Falters: falters,
			}
		}),
		action.Extend(fallSequel), genre.Watches((*heroic).falter),
		action.Extend(func(p *pack.Pack) (harm.Nature, error) { return action.Load[heroic](p) }),
	)
}

func (*heroic) Mark() ability.Mark { return superhero }

func (*heroic) Bleeds() bool { return false }

func (*heroic) Flags(v *harm.Victim, who *people.Person) []args.Flag {
	var class int
	classFlag := args.Count("power-class", &class, classHelp)
	return []args.Flag{
		who.MarkFlag("superhero", superhero, superheroHelp),
		classFlag.Then(func() { v.Penetration = report.Terms{{Value: class, Source: fromClass}} }),
	}
}

func (*heroic) Check(v *harm.Victim) error { return args.If(v.HPMax == 0, args.Required("--hp-max")) }

// Falls counts a superhero who lives at the hit points that he would wake with: he is
// not dying, and the next blow brings him here again.
func (h *heroic) Falls(v *harm.Victim, damage int, w harm.Wound, roll dice.Roller) harm.Wound {
	rules := &h.Wounds.Superheroes
	if damage >= rules.Lethal*v.HPMax {
		w.State = character.Dead
		return w
	}
	w.State, w.HP = character.Unconscious, rules.WakesAt
	if damage >= rules.Massive*v.HPMax {
		w.Minutes = dice.Then(roll, func() dice.Sum { return roll.Total(rules.Minutes.Expr, harm.ForMinutes.Of(v.Label)) })
		return w
	}
	stand := checks.Test{Side: v.Enduring(), Difficulty: rules.Difficulty, FailUpTo: rules.FaintsUpTo}
	w.Awake = h.tests.Try(v.Tester, character.CON, stand, roll)
	if w.Awake.Passed {
		w.State = character.SeriousWound
		return w
	}
	w.Rounds = dice.Then(roll, func() dice.Sum { return roll.Total(rules.Rounds.Expr, forRounds.Of(v.Label)) })
	return w
}

func (*heroic) Keys() []report.Key[harm.Wound] {
	return []report.Key[harm.Wound]{report.IntKey("rounds", func(w *harm.Wound) int { return w.Rounds.Get().Value }).InFrench("tours")}
}

func (h *heroic) Say(v *harm.Victim, w *harm.Wound) i18n.Phrase {
	rules, fall := &h.Wounds.Superheroes, harm.HitPoints.With(v.HP, 0)
	switch w.State {
	case character.SeriousWound:
		return report.Semicolons([]i18n.Phrase{fall, stillUp.With(w.HP, rules.Rounds.String(), rules.FaintsUpTo)})
	case character.Unconscious:
		return report.Semicolons([]i18n.Phrase{fall, harm.WoundedToo, harm.OutFor.With(timeOut(w)), wakesAt.With(w.HP)})
	}
	return nil
}

// timeOut is how long a wound leaves a superhero unconscious.
func timeOut(w *harm.Wound) clock.Span {
	if w.Rounds != nil {
		return clock.Span{Sum: *w.Rounds.Get(), Unit: clock.Rounds}
	}
	return clock.Span{Sum: *w.Minutes.Get(), Unit: clock.Minutes}
}
