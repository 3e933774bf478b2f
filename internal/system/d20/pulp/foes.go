package pulp

import (
	"cmp"
	"fmt"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	takenOut = report.Word{Name: i18n.Text{EN: "Out of the fight", FR: "Hors de combat"}, Tone: report.Great}
	asGMSays = i18n.Text{EN: "dead, knocked out or fleeing, as the GM chooses", FR: "mort, assommé ou en fuite, au choix du MJ"}
	notMinor = i18n.Text{
		EN: "this rule is for minor NPCs; add --minor, or give the target's sheet the path pnj-mineur",
		FR: "cette règle vaut pour les PNJ mineurs ; ajoutez --minor, ou donnez la voie pnj-mineur à la fiche de la cible",
	}
)

// extra is how a minor NPC is hurt: at 0 HP, it is simply out of the fight (COC p. 87).
type extra struct{ genre.PlainNature }

func (extra) Mark() ability.Mark { return minor }

func (extra) Bleeds() bool { return true }

func (extra) Frail() {}

func (extra) Falls(_ *harm.Victim, _ int, w harm.Wound, _ dice.Roller) harm.Wound {
	w.State = character.Dying
	return w
}

func (extra) Say(v *harm.Victim, w *harm.Wound) i18n.Phrase {
	if w.State != character.Dying {
		return nil
	}
	return i18n.Join(", ", harm.HitPoints.With(v.HP, w.HP), asGMSays.With())
}

// minorFlag is on unless a sheet says otherwise.
func minorFlag(minor *bool) args.Flag {
	*minor = true
	return args.Switch("minor", minor, minorHelp)
}

func zeroHP[Out any]() report.Key[Out] {
	return genre.HPKey(func(*Out) int { return 0 })
}

// takeOutAction is what a critical hit does to a minor NPC, whatever the damage (COC p. 87).
func (r *Rules) takeOutAction() action.Action {
	sheets := people.Sheets[bool, bool]{
		Takes:      action.Takes{Target: true},
		FromTarget: func(minor *bool, a *character.Actor) { *minor = isMinor(a) },
		Record:     func(_, _ *bool, after *people.After) { after.Target.SetHP(0) },
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[bool, bool]{
		Info: action.Info{
			Name: "take-out", Aliases: []string{"hors-combat"}, Examples: []string{"--minor"},
			Summary: i18n.Text{EN: "Remove a minor NPC after a critical hit", FR: "Élimine un PNJ mineur après un critique"},
		},
		Flags:   func(minor *bool) []args.Flag { return []args.Flag{minorFlag(minor)} },
		Prepare: func(minor *bool, _ []string) error { return args.If(!*minor, notMinor.With()) },
		Resolve: func(*bool, dice.Roller) bool { return true },
		Keys:    func(*bool) []report.Key[bool] { return []report.Key[bool]{zeroHP[bool]()} },
		Tell:    func(_, _ *bool) []report.Block { return []report.Block{report.Verdict(takenOut, asGMSays)} },
	})
}

// Stunt is what a brawler does in place of damage.
type Stunt int

// The stunts.
const (
	Floor Stunt = iota
	Disarm
	Push
	Slow
)

var (
	stunts = []report.Word{
		Floor:  {ID: "prone", Name: i18n.Text{EN: "Prone", FR: "Renversé"}},
		Disarm: {ID: "disarmed", Name: i18n.Text{EN: "Disarmed", FR: "Désarmé"}},
		Push:   {ID: "pushed", Name: i18n.Text{EN: "Pushed", FR: "Repoussé"}},
		Slow:   {ID: "slowed", Name: i18n.Text{EN: "Slowed", FR: "Ralenti"}},
	}
	forPush  = dice.Purpose{ID: "push", Name: i18n.Text{EN: "metres", FR: "mètres"}}
	pushedBy = i18n.Text{EN: "%s = %d m", FR: "%s = %d m"}
	noDamage = i18n.Text{EN: "in place of the damage", FR: "à la place des DM"}
	tillEnd  = i18n.Text{EN: "for the rest of the fight", FR: "pour le reste du combat"}
	noBrawl  = i18n.Text{
		EN: "while the heroes are being captured, no NPC counts as minor in a brawl; deal the damage",
		FR: "pendant la capture des héros, aucun PNJ n'est mineur dans une bagarre ; infligez les DM",
	}
	plainBlow = i18n.Text{
		EN: "--natural %d: a brawl needs %d or more on the die; deal the damage",
		FR: "--natural %d : une bagarre demande %d ou plus au dé ; infligez les DM",
	}
)

// restOfScene is in minutes. A scene's end lifts any condition that lasts less than an hour.
const restOfScene = 59

type brawling struct {
	natural         int
	stunt           Stunt
	hasStunt, minor bool
	cornered        bool
	leaves          string
}

func (r *Rules) prepareBrawl(in *brawling, _ []string) error {
	rules := &r.Pulp.Brawl
	in.leaves = map[Stunt]string{Floor: rules.Prone, Slow: fmt.Sprintf("%s:%dmin", rules.Slowed, restOfScene)}[in.stunt]
	return cmp.Or(
		r.checkCondition("brawl.prone", rules.Prone), r.checkCondition("brawl.slowed", rules.Slowed),
		args.If(in.natural == 0, args.Required("--natural")), args.If(!in.hasStunt, args.Required("--effect")),
		args.If(in.natural < rules.Natural, plainBlow.With(in.natural, rules.Natural)), args.If(!in.minor, notMinor.With()),
		args.If(in.cornered, noBrawl.With()),
	)
}

// brawlAction trades the damage of a good bare-handed hit on a minor NPC (COC p. 88).
func (r *Rules) brawlAction() action.Action {
	sheets := people.Sheets[brawling, dice.Sum]{
		Takes: action.Takes{Target: true}, Needs: people.ToAct,
		FromActor:  func(in *brawling, a *character.Actor) { in.cornered = a.Has(cornered) },
		FromTarget: func(in *brawling, a *character.Actor) { in.minor = isMinor(a) },
		Record: func(in *brawling, _ *dice.Sum, after *people.After) {
			switch foe := after.Target; in.stunt {
			case Floor:
				after.Inflict(foe, r.Pulp.Brawl.Prone, character.Endless)
			case Slow:
				after.Inflict(foe, r.Pulp.Brawl.Slowed, foe.For(restOfScene, clock.Minutes))
			}
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[brawling, dice.Sum]{
		Info: action.Info{
			Name: "brawl", Aliases: []string{"bagarre"}, Examples: []string{"--natural 17 --effect pushed", "--natural 15 --effect prone"},
			Summary: i18n.Text{
				EN: "Trade a bare-handed hit on a minor NPC for an effect",
				FR: "Échange un coup à mains nues sur un PNJ mineur contre un effet",
			},
		},
		Flags: func(in *brawling) []args.Flag {
			effect := args.WordFlag("effect", "EFFECT", &in.stunt, stunts, i18n.Text{EN: "what the hit does", FR: "l'effet du coup"})
			effect.Default = i18n.Text{}
			return []args.Flag{
				args.Between("natural", &in.natural, 1, r.tests.Test.Die.Highest(), i18n.Text{
					EN: "the die of the attack that hit",
					FR: "le dé de l'attaque réussie",
				}),
				effect.Noting(&in.hasStunt), minorFlag(&in.minor),
			}
		},
		Prepare: r.prepareBrawl,
		Resolve: func(in *brawling, roll dice.Roller) dice.Sum {
			if in.stunt != Push {
				return dice.Sum{}
			}
			return roll.Total(r.Pulp.Brawl.Push.Expr, &forPush)
		},
		Keys: func(in *brawling) []report.Key[dice.Sum] {
			return []report.Key[dice.Sum]{
				report.OutcomeKey(stunts, func(*dice.Sum) Stunt { return in.stunt }),
				report.IntKey("metres", func(s *dice.Sum) int { return s.Value }).InFrench("mètres"),
				genre.ConditionKey(func(*dice.Sum) string { return in.leaves }),
			}
		},
		Tell: func(in *brawling, s *dice.Sum) []report.Block {
			return []report.Block{report.Verdict(stunts[in.stunt], report.Semicolons(
				i18n.If(in.stunt == Push, pushedBy.With(s.Shown, s.Value)), i18n.If(in.stunt == Slow, tillEnd), []i18n.Phrase{noDamage},
			))}
		},
	})
}

var (
	knockouts = []report.Word{
		{ID: "knocked-out", Name: i18n.Text{EN: "Knocked out", FR: "Assommé"}, Tone: report.Bad},
		{ID: "standing", Name: i18n.Text{EN: "Still standing", FR: "Toujours debout"}, Tone: report.Good},
	}
	outFor       = i18n.Text{EN: "out for %s", FR: "évanoui %s"}
	luckIsBarred = i18n.Text{
		EN: "--luck: no luck is spent while the heroes are being captured; remove it",
		FR: "--luck : pas de point de chance pendant la capture des héros ; retirez l'option",
	}
)

type reeling struct {
	passed bool
	time   clock.Span
}

func (out *reeling) index() int { return report.BoolOf(out.passed).Int }

// knockoutAction follows a captor's critical hit under "Inutile de résister" (COC pp. 88-89).
func (r *Rules) knockoutAction() action.Action {
	rules := &r.Pulp.Capture
	return checks.Variant[struct{}, reeling]{
		Info: action.Info{
			Name: "knockout", Aliases: []string{"inutile-de-resister"}, Examples: []string{"--score 14"},
			Summary: i18n.Text{EN: "Test CON after a captor's critical hit", FR: "Test de CON après le critique d'un ravisseur"},
		},
		Skill: character.CON.Skill(),
		Sheets: people.Sheets[struct{}, reeling]{Record: func(_ *struct{}, out *reeling, after *people.After) {
			after.Inflict(after.Actor, r.Pulp.Senseless, after.Actor.During(out.time))
		}},
		Difficulty: rules.Difficulty,
		Prepare: func(_ *struct{}, t *checks.Input) error {
			asked := t.Luck > checks.Never
			t.Luck = checks.Never
			return cmp.Or(args.If(asked, luckIsBarred.With()), r.checkSenseless())
		},
		Resolve: func(_ *struct{}, result *checks.Result, roll dice.Roller) reeling {
			if result.Passed() {
				return reeling{true, clock.Span{Unit: rules.OutFor.Unit}}
			}
			return reeling{false, rules.OutFor.Roll(roll)}
		},
		Keys: func(*struct{}) []report.Key[reeling] {
			return append([]report.Key[reeling]{
				report.OutcomeKey(knockouts, (*reeling).index),
				genre.ConditionKey(func(out *reeling) string { return r.outFor(out.time) }),
			}, report.Within(func(out *reeling) *clock.Span { return &out.time }, clock.TimeKeys()...)...)
		},
		Tell: func(_ *struct{}, _ *checks.Result, out *reeling) (*report.Word, []report.Block) {
			return &knockouts[out.index()], report.NoteIf(!out.passed, outFor.With(out.time))
		},
	}.On(r.tests)
}
