package pulp

import (
	"cmp"
	"slices"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/people"
)

var (
	luckPoints = i18n.Text{EN: "luck points", FR: "points de chance"}
	noLuck     = i18n.Text{
		EN: "this spends luck, and the pack has none (luck.enabled is false)",
		FR: "ceci dépense de la chance, et le pack n'en a pas (luck.enabled vaut false)",
	}
	noUse = i18n.Text{
		EN: "the character lacks this ability, or has used it up; if that is wrong, correct --uses or see game set",
		FR: "le personnage n'a pas cette capacité, ou l'a épuisée ; si c'est une erreur, corrigez --uses ou voir game set",
	}
	notNow = i18n.Text{
		EN: "no luck is spent while the heroes are being captured; if that is over, see game set",
		FR: "pas de point de chance pendant la capture des héros ; si elle est finie, voir game set",
	}
	tooLate = i18n.Text{EN: "the character is dead; see cheat-death", FR: "le personnage est mort ; voir tromper-la-mort"}
)

// lucky is a hero who spends luck on something other than a die. Unless the flags
// say otherwise, the point and the use are there.
type lucky struct {
	genre.Health
	points, uses, mod          int
	wounded, unconscious, dead bool
	cornered                   bool
}

func (r *Rules) luckFlags(in *lucky, names ...string) []args.Flag {
	in.points, in.uses = r.Pulp.Luck.Cost, 1
	return slices.DeleteFunc([]args.Flag{
		args.Number("mod", &in.mod, i18n.Text{EN: "the CHA modifier", FR: "le Mod. de CHA"}).Short('m'),
		args.Count("points", &in.points, i18n.Text{EN: "the luck points left", FR: "les points de chance restants"}),
		args.Count("uses", &in.uses, i18n.Text{
			EN: "the uses of this ability that are left",
			FR: "les utilisations restantes de cette capacité",
		}),
		in.HPFlag(),
		args.Switch("wounded", &in.wounded, i18n.Text{EN: "the character is seriously wounded", FR: "le personnage est gravement blessé"}),
		args.Switch("unconscious", &in.unconscious, i18n.Text{EN: "the character is unconscious", FR: "le personnage est inconscient"}),
		args.Switch("dead", &in.dead, i18n.Text{EN: "the character has just died", FR: "le personnage vient de mourir"}),
	}, func(f args.Flag) bool { return f.Name != "points" && !slices.Contains(names, f.Name) })
}

func (in *lucky) read(a *character.Actor) {
	in.Read(a)
	in.points, in.mod = a.Luck, a.Modifiers[character.CHA]
	in.wounded, in.unconscious, in.dead = a.Wounded, a.Unconscious, a.Dead
	in.cornered = a.Has(cornered)
}

// using returns a reader that also takes the uses left of an ability.
func using(id character.AbilityID) func(*lucky, *character.Actor) {
	return func(in *lucky, a *character.Actor) {
		in.read(a)
		in.uses = a.UsesLeft(id)
	}
}

func (r *Rules) checkLuck(in *lucky) error {
	if err := cmp.Or(
		args.If(!r.tests.Luck.Enabled, noLuck.With()),
		args.If(in.cornered, notNow.With()),
		args.If(in.uses == 0, noUse.With()),
	); err != nil {
		return err
	}
	return genre.Afford(r.Pulp.Luck.Cost, in.points, luckPoints, "points")
}

func (in *lucky) atZero() bool { return in.HasHP && in.HP == 0 }

func usedKey[Out any]() report.Key[Out] {
	return report.IntKey("used", func(*Out) int { return 1 }).InFrench("utilisations")
}

var (
	scratched   = report.Word{Name: i18n.Text{EN: "Just a scratch", FR: "Juste une égratignure"}, Tone: report.Good}
	woundIsGone = i18n.Text{EN: "no serious wound; the damage stays", FR: "pas de blessure grave ; les DM restent"}
	staysOut    = i18n.Text{
		EN: "still unconscious, at %d HP, and needs no care",
		FR: "toujours inconscient, à %d PV, sans avoir besoin de soins",
	}
	noWound = i18n.Text{
		EN: "there is no serious wound to cancel; without a sheet, give --wounded or --hp 0",
		FR: "il n'y a pas de blessure grave à annuler ; sans fiche, donnez --wounded ou --hp 0",
	}
)

// scratchAction cancels a serious wound. Someone at 0 hit points stays out, and is
// no longer dying (COC p. 87).
func (r *Rules) scratchAction() action.Action {
	rules := &r.Pulp.Luck
	sheets := people.Sheets[lucky, bool]{
		FromActor: using(justAScratch),
		Record: func(_ *lucky, out *bool, after *people.After) {
			after.SpendLuck(rules.Cost)
			a := after.Actor
			a.UseOnce(justAScratch)
			a.Unconscious = *out
			if *out {
				a.Regain(rules.SparedHP)
			}
			a.Cure()
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[lucky, bool]{
		Info: action.Info{
			Name: "scratch", Aliases: []string{"egratignure"}, Examples: []string{"--wounded", "--hp 0"},
			Summary: i18n.Text{EN: "Spend luck to cancel a serious wound", FR: "Dépense de la chance pour annuler une blessure grave"},
		},
		Flags: func(in *lucky) []args.Flag { return r.luckFlags(in, "uses", "hp", "wounded", "dead") },
		Prepare: func(in *lucky, _ []string) error {
			return cmp.Or(args.If(in.dead, tooLate.With()), args.If(!in.wounded && !in.atZero(), noWound.With()), r.checkLuck(in))
		},
		Resolve: func(in *lucky, _ dice.Roller) bool { return in.atZero() },
		Keys: func(*lucky) []report.Key[bool] {
			return []report.Key[bool]{
				always[bool]("cured", "blessure guérie"),
				report.BoolKey("awake", func(out *bool) bool { return !*out }).InFrench("conscient").AsMain(),
				report.BoolKey("out", func(out *bool) bool { return *out }).InFrench("inconscient"),
				genre.RegainedKey(func(out *bool) int { return rules.SparedHP * report.BoolOf(*out).Int }),
				genre.CostKey[bool](rules.Cost), usedKey[bool](),
			}
		},
		Tell: func(_ *lucky, out *bool) []report.Block {
			return append([]report.Block{report.Verdict(scratched, woundIsGone)}, report.RowIf(*out, staysOut.With(rules.SparedHP))...)
		},
	})
}

var (
	spared     = report.Word{Name: i18n.Text{EN: "Alive", FR: "En vie"}, Tone: report.Good}
	comesRound = i18n.Text{EN: "comes round with %d HP after %s of rest", FR: "reprend connaissance avec %d PV après %s de repos"}
	notDying   = i18n.Text{
		EN: "the character is neither dead nor at 0 HP; keep the luck point",
		FR: "le personnage n'est ni mort ni à 0 PV ; gardez le point de chance",
	}
)

// cheatDeathAction leaves someone who should have died unconscious for days (COC p. 87).
func (r *Rules) cheatDeathAction() action.Action {
	rules := &r.Pulp.Luck
	sheets := people.Sheets[lucky, clock.Span]{
		FromActor: (*lucky).read,
		Record: func(_ *lucky, time *clock.Span, after *people.After) {
			after.SpendLuck(rules.Cost)
			a := after.Actor
			a.Dead = false
			a.Lift(inLastStand)
			a.SetHP(rules.SparedHP)
			after.Inflict(a, r.Pulp.Senseless, a.During(*time))
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[lucky, clock.Span]{
		Info: action.Info{
			Name: "cheat-death", Aliases: []string{"tromper-la-mort"}, Examples: []string{"--points 1"},
			Summary: i18n.Text{
				EN: "Spend luck to survive what should have killed",
				FR: "Dépense de la chance pour survivre à une mort certaine",
			},
		},
		Flags: func(in *lucky) []args.Flag { return r.luckFlags(in, "hp", "dead") },
		Prepare: func(in *lucky, _ []string) error {
			return cmp.Or(args.If(in.HP > 0 && !in.dead, notDying.With()), r.checkLuck(in), r.checkSenseless())
		},
		Resolve: func(_ *lucky, roll dice.Roller) clock.Span { return rules.SparedFor.Roll(roll) },
		Keys: func(*lucky) []report.Key[clock.Span] {
			return append(clock.TimeKeys(),
				always[clock.Span]("alive", "vivant"), genre.HPKey(func(*clock.Span) int { return rules.SparedHP }),
				genre.ConditionKey(func(s *clock.Span) string { return r.outFor(*s) }), genre.CostKey[clock.Span](rules.Cost),
			)
		},
		Tell: func(_ *lucky, s *clock.Span) []report.Block {
			return []report.Block{report.Verdict(spared, comesRound.With(rules.SparedHP, *s))}
		},
	})
}
