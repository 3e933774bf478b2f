package superhuman

import (
	"cmp"
	"fmt"
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/genre"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// mostHours bounds the dice of a werewolf's healing.
const mostHours = 24

var (
	forHealing = dice.Purpose{ID: "healing", Name: i18n.Text{EN: "healing", FR: "guérison"}}
	burnsTitle = i18n.Text{EN: "burns", FR: "brûlures"}
	woundGone  = i18n.Text{EN: "any serious wound is healed", FR: "toute blessure grave est guérie"}
	oneKind    = i18n.Text{
		EN: "give one of --vampire, --demon and --werewolf, or a sheet with a rank in one of their first paths",
		FR: "donnez une seule option parmi --vampire, --demon et --werewolf, " +
			"ou une fiche qui a un rang dans l'une de leurs voies premières",
	}
	notByDay  = i18n.Text{EN: "a demon regenerates only by night; remove --day", FR: "un démon ne se régénère que la nuit ; retirez --day"}
	notAtZero = i18n.Text{
		EN: "a vampire at 0 HP does not regenerate; use --coffin, or draw-on",
		FR: "un vampire à 0 PV ne se régénère pas ; voir --coffin, ou puiser",
	}
	longDay = i18n.Text{EN: "--time: by day, %d hours at most", FR: "--time : de jour, %d heures au plus"}
)

// body is hit points. Burns lower their maximum (COC p. 190).
type body struct {
	hp, most, burns int
	hasHP           bool
}

func (b *body) flags() []args.Flag {
	return []args.Flag{
		args.Count("hp", &b.hp, i18n.Text{
			EN: "the hit points left; by default all",
			FR: "les PV restants ; tous par défaut",
		}).Noting(&b.hasHP),
		args.Between("hp-max", &b.most, 1, args.Largest, i18n.Text{
			EN: "the full hit points, before any burns",
			FR: "les PV maximum, avant toute brûlure",
		}),
		args.Count("burns", &b.burns, i18n.Text{
			EN: "what fire has taken off a vampire's full hit points",
			FR: "ce que le feu a ôté aux PV maximum d'un vampire",
		}),
	}
}

func (b *body) read(a *character.Actor) {
	*b = body{hp: a.HP, most: a.Full() + a.Left(burnt), burns: a.Left(burnt), hasHP: true}
}

func (b *body) record(out *mending, after *people.After) {
	after.Keep(burnt, out.burns)
	after.Actor.Regain(out.hp - b.hp)
	if out.cured {
		after.Actor.Cure()
	}
}

func (b *body) full() int { return max(b.most-b.burns, 0) }

func (b *body) prepare() error {
	if !b.hasHP {
		b.hp = b.full()
	}
	return cmp.Or(args.If(b.most == 0, args.Required("--hp-max")), harm.CheckHP(b.hp, b.most))
}

// mending is a body after some healing.
type mending struct {
	body
	cured bool // of a serious wound
	dice  dice.Sum
}

// mend heals some burns, then some hit points, within what the other burns leave.
func (b *body) mend(burns, hp int) mending {
	out := mending{body: *b}
	out.burns = max(b.burns-burns, 0)
	out.hp = max(b.hp, min(b.hp+hp, out.full()))
	return out
}

func (b *body) keys() []report.Key[mending] {
	return []report.Key[mending]{
		genre.RegainedKey(func(out *mending) int { return out.hp - b.hp }).AsMain(),
		genre.HPKey(func(out *mending) int { return out.hp }),
		report.IntKey("burns", func(out *mending) int { return out.burns }).InFrench("brûlures"),
		report.BoolKey("cured", func(out *mending) bool { return out.cured }).InFrench("blessure guérie"),
	}
}

func (b *body) tell(out *mending) []report.Block {
	return slices.Concat(
		report.NoteIf(out.hp != b.hp, harm.HitPoints.With(b.hp, out.hp)),
		genre.Moved(burnsTitle, b.burns, out.burns),
		report.NoteIf(out.cured, woundGone),
	)
}

type exposure struct {
	body
	covered bool
	fire    notation.Written
	shelter i18n.Phrase // what keeps the sun off, or nil
}

var sheltered = i18n.Text{
	EN: "the sun does not reach it (%s); if that is wrong, see game set",
	FR: "le soleil ne l'atteint pas (%s) ; si c'est une erreur, voir game set",
}

// left is the hit points after a burn, which lowers only those above the new maximum.
func (in *exposure) left(burn *harm.Rolled) int { return min(in.hp, max(in.full()-burn.Total, 0)) }

// sunlightAction is a round of sun or fire, which no damage reduction stops
// (COC pp. 190, 192).
func (r *Rules) sunlightAction() action.Action {
	sheets := people.Sheets[exposure, harm.Rolled]{
		FromActor: func(in *exposure, a *character.Actor) {
			in.read(a)
			m := a.Mods(character.Query{Tags: []ability.Tag{"sunlight"}, Reads: ability.Declared})
			if bar := m.Granting(character.Barred); bar != nil {
				in.shelter = bar.Source()
			}
		},
		Record: func(in *exposure, out *harm.Rolled, after *people.After) {
			after.Actor.Lose(in.hp - in.left(out))
			after.Gain(burnt, min(out.Total, in.full()))
		},
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[exposure, harm.Rolled]{
		Info: action.Info{
			Name: "sunlight", Aliases: []string{"soleil"}, Examples: []string{"--hp-max 30", "--hp-max 30 --hp 12 --damage 3d6"},
			Summary: i18n.Text{
				EN: "Burn a vampire's full hit points, by a round of sun or fire",
				FR: "Brûle les PV maximum d'un vampire, par un tour de soleil ou de feu",
			},
		},
		Flags: func(in *exposure) []args.Flag {
			return append(in.flags(), harm.DamageFlag(&in.fire),
				args.Switch("covered", &in.covered, i18n.Text{
					EN: "covered from head to foot",
					FR: "couvert de la tête aux pieds",
				}).Also("couvert"))
		},
		Prepare: func(in *exposure, _ []string) error {
			if in.shelter != nil && in.fire.Expr == nil {
				return sheltered.With(in.shelter)
			}
			both, sun := in.covered && in.fire.Expr != nil, r.Sunlight.Bare
			if in.covered {
				sun = r.Sunlight.Covered
			}
			in.fire.Expr = r.harm.Dice(cmp.Or(in.fire.Expr, sun.Expr))
			if both {
				return args.Clash("covered", "damage")
			}
			return in.prepare()
		},
		Resolve: func(in *exposure, roll dice.Roller) harm.Rolled {
			return r.harm.Roll(harm.Blow{Dice: in.fire.Expr}, roll)
		},
		Keys: func(in *exposure) []report.Key[harm.Rolled] {
			return []report.Key[harm.Rolled]{
				report.IntKey("damage", func(out *harm.Rolled) int { return out.Total }).InFrench("DM").AsMain(),
				report.IntKey("burnt", func(out *harm.Rolled) int { return min(out.Total, in.full()) }).InFrench("PV max perdus"),
				genre.HPKey(in.left),
				report.IntKey("hp_max", func(out *harm.Rolled) int { return max(in.full()-out.Total, 0) }).InFrench("PV max"),
			}
		},
		Tell: func(in *exposure, out *harm.Rolled) []report.Block {
			verdict := report.Headed(harm.Strike{}.Amount(out.Total), report.Bad, i18n.Join(", ", out.Steps()...))
			verdict.Role = report.AsVerdict
			return slices.Concat(
				[]report.Block{verdict}, report.NoteIf(in.left(out) < in.hp, harm.HitPoints.With(in.hp, in.left(out))),
				[]report.Block{report.Note(harm.FullHP.With(in.full(), max(in.full()-out.Total, 0)))},
				report.NoteIf(in.left(out) == 0, asMist),
			)
		},
	})
}

type regrowth struct {
	body
	vampire, demon, werewolf int // ranks
	time                     int
	day, coffin              bool
	dice                     *notation.Expr // a werewolf's, by day
}

func (r *Rules) prepareRegrowth(in *regrowth, _ []string) error {
	rolled := in.werewolf > 0 && in.day
	if rolled && in.time <= mostHours {
		in.dice = repeated(r.Regeneration.WerewolfDay.Expr, in.time)
	}
	if min(in.vampire, 1)+min(in.demon, 1)+min(in.werewolf, 1) != 1 {
		return oneKind.With()
	}
	return cmp.Or(
		in.prepare(),
		args.If(in.coffin && in.vampire == 0, args.Needs("coffin", "--vampire")),
		args.If(in.demon > 0 && in.day, notByDay.With()),
		args.If(in.vampire > 0 && in.hp == 0 && !in.coffin, notAtZero.With()),
		args.If(rolled && in.time > mostHours, longDay.With(mostHours)),
	)
}

// regenerate heals each kind at its own pace (COC pp. 164, 179-180, 190-192).
func (r *Rules) regenerate(in *regrowth, roll dice.Roller) (out mending) {
	pace := &r.Regeneration
	switch {
	case in.coffin:
		return in.mend(pace.Coffin*in.vampire*in.time, in.most)
	case in.vampire > 0:
		return in.mend(0, pace.Vampire*in.vampire*in.time)
	case in.demon > 0:
		out = in.mend(0, pace.Demon*in.time)
		out.cured = true
		return out
	case in.day:
		sum := roll.Total(in.dice, &forHealing)
		out = in.mend(0, sum.Value)
		out.dice = sum
	default:
		out = in.mend(0, pace.WerewolfNight*in.time)
	}
	out.cured = out.hp == in.most
	return out
}

func (r *Rules) regenerateAction() action.Action {
	sheets := people.Sheets[regrowth, mending]{
		FromActor: func(in *regrowth, a *character.Actor) {
			in.read(a)
			in.vampire, in.demon, in.werewolf = a.Rank(vampirePath), a.Rank(demonPath), a.Rank(werewolfPath)
			in.day = a.Has(daytime)
		},
		Record: func(in *regrowth, out *mending, after *people.After) { in.record(out, after) },
	}
	return people.Simple(r.tests.Basics, sheets, &action.Spec[regrowth, mending]{
		Info: action.Info{
			Name: "regenerate", Aliases: []string{"regenerer"},
			Examples: []string{"--vampire 2 --hp 18 --hp-max 30 --burns 5 --time 3", "--werewolf 1 --hp 4 --hp-max 14 --day --time 2"},
			Summary:  i18n.Text{EN: "Heal a vampire, a demon or a werewolf", FR: "Régénère un vampire, un démon ou un loup-garou"},
		},
		Flags: func(in *regrowth) []args.Flag {
			in.time = 1
			return append(in.flags(),
				args.Count("vampire", &in.vampire, vampireHelp),
				args.Count("demon", &in.demon, i18n.Text{EN: "the rank in the demon's path", FR: "le rang dans la Voie du démon"}),
				args.Count("werewolf", &in.werewolf, werewolfHelp),
				args.Between("time", &in.time, 1, args.Largest, i18n.Text{
					EN: "a vampire's rounds, a demon's minutes or a werewolf's hours",
					FR: "les tours d'un vampire, les minutes d'un démon ou les heures d'un loup-garou",
				}).Also("duree"),
				args.Switch("day", &in.day, dayHelp),
				args.Switch("coffin", &in.coffin, i18n.Text{
					EN: "--time is whole days in the coffin, which heal burns",
					FR: "--time compte des jours entiers au cercueil, qui guérissent les brûlures",
				}),
			)
		},
		Prepare: r.prepareRegrowth,
		Resolve: r.regenerate,
		Keys:    func(in *regrowth) []report.Key[mending] { return in.keys() },
		Tell: func(in *regrowth, out *mending) []report.Block {
			var how i18n.Phrase
			if in.dice != nil {
				how = i18n.Raw(out.dice.Shown)
			}
			return append([]report.Block{genre.Regains(out.hp-in.hp, how)}, in.tell(out)...)
		},
	})
}

// repeated returns the sum of an expression taken once or more.
func repeated(e *notation.Expr, times int) *notation.Expr {
	if count, sides := e.FirstDice(); e.String() == fmt.Sprintf("%dd%d", count, sides) {
		return e.WithCount(count * times)
	}
	sum := e
	for range times - 1 {
		sum = sum.Plus(e)
	}
	return sum
}
