package harm

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
	"alea/internal/system/d20/people"
)

var (
	damageSummary = i18n.Text{EN: "Roll damage, and see the wound", FR: "Lance les DM, et en déduit la blessure"}
	damageHelp    = i18n.Text{EN: "the damage, such as 1d8+2; its dice explode", FR: "les DM, comme 1d8+2 ; leurs dés sont sans limite"}
	extraHelp     = i18n.Text{EN: "extra dice, which a critical does not double", FR: "des dés en plus, qu'un critique ne double pas"}
	criticalHelp  = i18n.Text{EN: "the hit was critical", FR: "l'attaque est une réussite critique"}
	areaHelp      = i18n.Text{EN: "the damage strikes a whole area", FR: "les DM frappent toute une zone"}
	firearmHelp   = i18n.Text{EN: "the weapon is a firearm", FR: "l'arme est une arme à feu"}
	temporaryHelp = i18n.Text{EN: "temporary damage, to knock out", FR: "DM temporaires, pour assommer"}
)

// DamageFlag declares --damage.
func DamageFlag(e *notation.Written) args.Flag {
	return exprFlag("damage", e, damageHelp).Also("dm", "degats")
}

func exprFlag(name string, e *notation.Written, help i18n.Text) args.Flag {
	return args.Func(name, "DICE", help, func(text string) error { return e.UnmarshalText([]byte(text)) })
}

// ExtraFlag declares the dice that a critical spares.
func ExtraFlag(extra *notation.Written) args.Flag { return exprFlag("extra", extra, extraHelp) }

// FirearmFlag declares that a firearm deals the blow.
func FirearmFlag(on *bool) args.Flag { return args.Switch("firearm", on, firearmHelp) }

// TemporaryFlag declares that the blow is meant to knock out.
func TemporaryFlag(on *bool) args.Flag {
	return args.Switch("temporary", on, temporaryHelp).Also("temporaire")
}

// Hurting says how characters take part in an action that only hurts the one who rolls.
func Hurting[In, Out any](suffering func(*Out) *Suffering) people.Sheets[In, Out] {
	return people.Sheets[In, Out]{
		Takes:  action.Takes{Subject: true},
		Record: func(_ *In, out *Out, after *people.After) { after.Actor.Body = suffering(out).Body() },
	}
}

// DamageTag is the action's name, which any plain damage bears.
const DamageTag ability.Tag = "damage"

type damageInput struct {
	people.Pair
	damage, extra notation.Written
	blow          Blow
	strike        Strike
	victim        Victim
	area          bool
	types         []ability.Tag
}

func (in *damageInput) tags() []ability.Tag {
	tags := slices.Clip(in.types)
	if in.area {
		tags = append(tags, gear.Area)
	}
	if in.strike.Firearm {
		tags = append(tags, gear.Firearm.Tag())
	}
	return tags
}

func (r *Rules) prepareDamage(in *damageInput, _ []string) error {
	if in.damage.Expr == nil {
		return args.Required("--damage")
	}
	in.blow = Blow{Dice: r.Dice(in.damage.Expr), Extra: r.Dice(in.extra.Expr)}
	if in.strike.Critical {
		in.blow = r.Critical(in.blow)
	}
	// The dead are not refused, since a crash may go on hurting them.
	if in.Actor.Dead {
		in.Notes = append(in.Notes, in.Actor.NoteIfDown()...)
	}
	if err := r.Expose(&in.victim, &in.Pair, !in.strike.Temporary, in.tags()...); err != nil {
		return err
	}
	in.victim.BraceForWound(&in.Pair)
	return r.OfferLuck(&in.victim, &in.Pair)
}

func (r *Rules) damageAction() action.PointerSpec[*damageInput, *Suffering] {
	sheets := Hurting[damageInput]((*Suffering).Suffered)
	sheets.Record = func(in *damageInput, out *Suffering, after *people.After) {
		after.Actor.Body = out.Body()
		after.Refund(&in.Actor, out.Idle)
	}
	sheets.Query = func(in *damageInput) character.Query { return character.Query{Tags: in.Tags(in.tags()...)} }
	spec := action.Spec[damageInput, Suffering]{
		Info: action.Info{
			Name:    string(DamageTag),
			Aliases: []string{"dm", "dommages", "degats"},
			Summary: damageSummary,
			Examples: []string{
				"--damage 2d8 --hp 20 --con-score 12", "--damage 1d6+3 --temporary --str-mod 1 --hp 3", "--damage 1d10 --critical --odds",
			},
		},
		Flags: func(in *damageInput) []args.Flag {
			victim := r.VictimFlags(&in.victim, &in.Actor)
			return slices.Concat([]args.Flag{
				DamageFlag(&in.damage), args.Switch("critical", &in.strike.Critical, criticalHelp).Also("critique"), in.strike.HalfFlag(),
			}, in.victim.StateFlags(), []args.Flag{
				ExtraFlag(&in.extra), gear.TypeFlag(r.Tests.Pack, &in.types), args.Switch("area", &in.area, areaHelp).Also("zone"),
				FirearmFlag(&in.strike.Firearm), TemporaryFlag(&in.strike.Temporary),
			}, victim)
		},
		Prepare: r.prepareDamage,
		Resolve: func(in *damageInput, roll dice.Roller) Suffering {
			return r.Hurt(&in.victim, r.Roll(in.blow, roll), in.strike, roll)
		},
		Keys: func(in *damageInput) []report.Key[Suffering] {
			keys := r.Keys(&in.victim, in.strike, "outcome", "résultat")
			if !in.victim.HasHP {
				keys[0] = keys[0].AsMain() // with no hit points, the outcome says little
			}
			return keys
		},
		Tell: func(in *damageInput, out *Suffering) []report.Block {
			blocks := r.Tell(out, &in.victim)
			blocks[0].Role = report.AsVerdict
			return blocks
		},
	}
	return sheets.Complete(r.Tests.Basics, spec.Pointers(), func(in *damageInput) *people.Pair { return &in.Pair })
}

// Wounding calls for the wound of damage that another roll has dealt to a character.
func (r *Rules) Wounding(id string, points int) action.FollowUp {
	return action.FollowUp{As: id, Action: r.damageAction().Given(func(in *damageInput) { in.damage.Expr = notation.Number(points) })}
}

// Striking is Hurting for an action that hurts its target.
func Striking[In, Out any](suffering func(*Out) *Suffering) people.Sheets[In, Out] {
	return people.Sheets[In, Out]{
		Takes:  action.Takes{Target: true},
		Record: func(_ *In, out *Out, after *people.After) { after.Target.Body = suffering(out).Body() },
	}
}
