package harm

import (
	"slices"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/gear"
)

// Strike is how rolled damage reaches a victim.
type Strike struct {
	Firearm, Critical, Temporary bool
	Halvings                     int
	Slight                       bool // it is never a serious wound
	Piercing                     bool // no damage reduction counts against it
	Inward                       bool // it comes from within, where no armour reaches
	gear.Effect
	Fate    gear.Fate   // what is already certain
	Doubled i18n.Phrase // by what, or nil
	Holder  string      // the id of a character whose fall ends the conditions that it gives, if any

	whole bool // --half=false waives the halving of the victim's abilities
}

// Halve gives the strike one more reason to be halved, if the condition holds.
func (s *Strike) Halve(when bool) { s.Halvings += report.BoolOf(when).Int }

// Halved returns a plain strike, which a passed save halves.
func Halved(when bool) Strike { return Strike{Halvings: report.BoolOf(when).Int} }

// HalfFlag declares the switch that halves a strike.
func (s *Strike) HalfFlag() args.Flag {
	help := i18n.Text{EN: "halve the damage, as after a save", FR: "divise les DM par 2, comme après un test réussi"}
	return args.Toggle("half", help, func(on bool) { s.Halvings, s.whole = report.BoolOf(on).Int, !on }).Also("moitie")
}

// Check refuses a strike that names a condition which the pack lacks.
func (r *Rules) Check(s Strike) error {
	for _, a := range slices.Concat(s.Inflicts, s.Fate.Inflicts, s.Resist.Failed.Inflicts, s.Resist.Passed.Inflicts) {
		if _, err := r.Tests.Basics.Condition(a.Condition); err != nil {
			return err
		}
	}
	return nil
}

// Afflicted is an affliction with its time rolled.
type Afflicted struct {
	gear.Affliction
	State condition.Item
	Span  clock.Span
}

// Suffering is all that a strike does to one victim.
type Suffering struct {
	Taken
	Strike Strike
	Dodged checks.Check

	victim *Victim // a copy, which the aftermath changes
	after  *dice.Later[aftermath]
}

type aftermath struct {
	resisted  checks.Check
	wound     Wound
	afflicted *dice.Later[[]Afflicted]
	reactions *dice.Later[reaction]
}

// Suffered returns the suffering itself, which a larger result may hold.
func (s *Suffering) Suffered() *Suffering { return s }

// Wound returns the state that the victim is left in.
func (s *Suffering) Wound() *Wound { return &s.after.Get().wound }

// Body returns the victim's once the strike is over.
func (s *Suffering) Body() character.Body {
	afflicted := *s.after.Get().afflicted.Get()
	s.after.Get().reactions.Get()
	if afflicted == nil {
		return s.victim.Body
	}
	body := *s.victim.Actor
	for _, a := range afflicted {
		lasting := character.Until(a.Until)
		if a.Lasts.Time.Expr != nil {
			lasting = s.victim.During(a.Span)
		}
		body.Inflict(a.State, lasting)
		body.Hold(a.State.ID, s.Strike.Holder, &s.victim.Body)
	}
	return body.Body
}

// LuckSpent reports whether the victim spent a point on any of its tests.
func (s *Suffering) LuckSpent() bool {
	after, w := s.after.Get(), s.Wound()
	return s.Dodged.LuckSpent || after.resisted.LuckSpent || w.Death.LuckSpent || w.Awake.LuckSpent
}

// Hurt is the one way that a blow reaches anyone: the dodge, the reductions, the CON
// test that its effect calls for, the wound, and the time of any condition.
func (r *Rules) Hurt(victim *Victim, rolled Rolled, s Strike, roll dice.Roller) Suffering {
	v := victim.Copy()
	var dodged checks.Check
	if s.Dodge > 0 && !v.Conditions().Helpless() {
		dodge := checks.Test{Side: v.Save(character.DEX, character.Dodge), Difficulty: s.Dodge}
		dodged = r.Tests.Try(v.Tester, character.DEX, dodge, roll)
		s.Halve(dodged.Passed)
	}
	out := r.land(v, r.Take(rolled, &s, v), s, roll)
	out.Dodged = dodged
	return out
}

// Land is the rest of Hurt, for a rule that has already taken the damage through the reductions.
func (r *Rules) Land(victim *Victim, taken Taken, s Strike, roll dice.Roller) Suffering {
	return r.land(victim.Copy(), taken, s, roll)
}

// Endure is the whole of taking a blow that nobody deals. damage may be nil.
// Pass it through Dice first, or it will not explode. Do so before the roll, since the
// walker works out the odds again for each new expression.
func (r *Rules) Endure(v *Victim, damage *notation.Expr, s Strike, roll dice.Roller) Suffering {
	return r.Hurt(v, r.Roll(Blow{Dice: damage}, roll), s, roll)
}

// Spare returns a victim's suffering when nothing reaches it.
func (r *Rules) Spare(v *Victim, roll dice.Roller) Suffering {
	return r.Hurt(v, Rolled{}, Strike{}, roll)
}

// Copy returns a copy of the victim and of its character, for a rule to change.
func (v *Victim) Copy() *Victim {
	both := &struct {
		Victim
		actor character.Actor
	}{*v, *v.Actor}
	both.Actor = &both.actor
	return &both.Victim
}

func (r *Rules) land(v *Victim, taken Taken, s Strike, roll dice.Roller) Suffering {
	damage, wear, dealt, stop := taken.Damage, taken.Wear, taken.dealt, taken.stop
	after := dice.Then(roll, func() (after aftermath) {
		defer dice.HandTo(roll, v.Name).Back()
		strike := s
		strike.Fate = s.Fate.And(gear.Fate{Inflicts: s.Inflicts})
		if s.Inward && v.Guard.Negated != nil {
			strike.Fate = gear.Fate{} // a poison that cannot hurt does nothing else
		}
		if s.Resist.Difficulty > 0 && !v.NonLiving() {
			after.resisted = r.resist(s.Resist, damage, v, roll)
			strike.Fate = strike.Fate.And(s.Resist.After(after.resisted.Passed))
		}
		felt := Felt{HPBefore: v.HP, Critical: dealt && s.Critical}
		after.wound = r.wound(damage, &strike, v, roll)
		after.wound.apply(v.Actor)
		v.Wear = wear
		if inflicts := strike.Fate.Inflicts; len(inflicts) > 0 {
			after.afflicted = dice.Then(roll, func() []Afflicted { return r.afflict(inflicts, roll) })
		}
		if sequels := r.sequelsOf(v); v.Guard.Late != nil || sequels != nil {
			stop.settle(v)
			felt.Serious, felt.Wound = damage > 0 && after.wound.serious(), new(after.wound)
			events := befallen(felt, damage > 0, v)
			after.reactions = dice.Then(roll, func() reaction {
				fired := r.Fire(v.Guard.Late, Moment{Events: events, Total: damage}, v, nil, roll)
				return reaction{fired, follow(sequels, v, felt, roll)}
			})
		}
		return after
	})
	return Suffering{Taken: taken, Strike: s, victim: v, after: after}
}

func (r *Rules) resist(resist gear.Resist, damage int, v *Victim, roll dice.Roller) checks.Check {
	if resist.PlusDamage {
		resist.Difficulty += damage
	}
	side := v.Save(character.CON, resist.Tags()...)
	if resist.Armoured && v.Armour.Entry != nil {
		side.Terms = slices.Clip(side.Terms).Plus(v.Armour.Value.DEF, v.Armour.Name)
	}
	return r.Tests.Try(v.Tester, character.CON, checks.Test{Side: side, Difficulty: resist.Difficulty}, roll)
}

func (r *Rules) afflict(afflictions []gear.Affliction, roll dice.Roller) []Afflicted {
	out := make([]Afflicted, len(afflictions))
	for i, a := range afflictions {
		out[i].Affliction = a
		out[i].State, _ = r.Tests.Basics.Condition(a.Condition) // Check has found it
		if a.Lasts.Time.Expr != nil {
			out[i].Span = a.Lasts.Roll(roll)
		}
	}
	return out
}
