package harm

import (
	"cmp"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/gear"
)

// largest keeps damage far enough from the limit of 64 bits to be multiplied.
const largest = 1 << 48

var (
	forDamage = dice.Purpose{ID: "damage", Name: i18n.Text{EN: "damage", FR: "DM"}}
	forExtra  = dice.Purpose{ID: "extra", Name: i18n.Text{EN: "extra damage", FR: "DM supplémentaires"}}

	tooMuch = i18n.Text{EN: "the damage passes %d; use smaller numbers", FR: "les DM dépassent %d ; prenez des nombres plus petits"}
)

// Blow is damage about to be rolled.
type Blow struct {
	Dice  *notation.Expr // nil for none
	Bonus report.Terms
	More  *notation.Expr // abilities' dice, or nil
	Times int            // what multiplies all three; 0 or 1 for nothing
	// Again is how often the weapon's dice count once more, after any multiplier, and BonusAgain all that adds to them.
	Again, BonusAgain int
	Topped            bool              // the most that Dice and More can show is added first
	Twice             bool              // it is all rolled twice, and the better kept
	Enough            int               // if not 0, the odds may take any higher total for this one
	Extra             *notation.Expr    // dice that are never multiplied, or nil
	Redo              *ability.DieRedo  // what may roll one of Dice again, or nil
	Watch             *ability.DieRedo  // set where it matters whether a die shows its top face
	Shares            []character.Share // a critical doubles their dice
	Most              int               // if not 0, the most that it all comes to
}

// Rolled is damage before the victim has any say.
type Rolled struct {
	Total int

	Maxed  bool     // a die of a watched blow showed its top face
	redone bool     // an ability rolled one of its dice again
	steps  *rolling // for telling; nil under the walker
	dealt  bool     // there was a blow, even one of 0
}

type rolling struct {
	Blow
	base, more, extra                ability.Redoable
	raw, floored                     int
	added, topped, multiplied, again int
	extended, uncapped, full         int
	shares                           []dice.Sum
	stopped                          report.Terms // of the shares
	lesser                           *rolling     // the other of two rolls
}

// Dice returns an expression as damage, in which every die explodes
// (COC p. 43).
func (r *Rules) Dice(e *notation.Expr) *notation.Expr {
	if e == nil || !r.Damage.Explode {
		return e
	}
	return e.Exploding()
}

// With returns the blow with what its dealer's abilities add.
func (b Blow) With(m *character.Mods) Blow {
	b.Bonus, b.More, b.Extra = append(slices.Clip(b.Bonus), m.Damage...), m.Dice, character.Plus(b.Extra, m.Extra)
	b.Dice, b.More, b.Extra = m.DamageDice(b.Dice), m.DamageDice(b.More), m.DamageDice(b.Extra)
	b.Twice, b.Redo, b.Most = b.Twice || m.Twice, m.RedoDie, m.Setting(character.MostDamage, 0)
	b.Shares = m.Shares
	if slices.ContainsFunc(m.Late, func(e *ability.Bound) bool { return e.After == ability.Maxes }) {
		b.Watch = new(ability.DieRedo)
	}
	return b
}

// Repeated returns the blow with its dice and its bonus counted as often as abilities say.
func (b Blow) Repeated(m *character.Mods) Blow {
	b.Again, b.BonusAgain = max(m.Setting(character.DiceTimes, 1)-1, 0), max(m.Setting(character.BonusTimes, 1)-1, 0)
	return b
}

// Explode is Dice for each part of a blow.
func (r *Rules) Explode(b Blow) Blow {
	b.Dice, b.More, b.Extra = r.Dice(b.Dice), r.Dice(b.More), r.Dice(b.Extra)
	return b.ShareDice(r.Dice)
}

// ShareDice returns the blow with the dice of its shares changed.
func (b Blow) ShareDice(change func(*notation.Expr) *notation.Expr) Blow {
	b.Shares = slices.Clone(b.Shares)
	for i := range b.Shares {
		b.Shares[i].Dice = change(b.Shares[i].Dice)
	}
	return b
}

// Roll takes damage through its first three steps: the dice, the bonus, and a
// critical's doubling, which spares the extra dice (COC pp. 35, 43).
func (r *Rules) Roll(blow Blow, roll dice.Roller) Rolled {
	if blow.Dice == nil {
		return Rolled{}
	}
	rolled, steps := odds.Merge(roll, func(roll dice.Roller) (Rolled, *rolling) {
		s := r.rollOnce(&blow, blow.Redo, roll)
		out := Rolled{redone: s.base.Redone, dealt: true}
		if blow.Twice {
			other := r.rollOnce(&blow, nil, roll)
			if other.full > s.full {
				s, other = other, s
			}
			s.lesser = other
		}
		out.Total, out.Maxed = s.full, blow.Watch != nil && (s.base.Maxed || s.more.Maxed || s.extra.Maxed)
		if _, walking := roll.(dice.Patient); walking && blow.Enough > 0 {
			out.Total = min(s.full, blow.Enough)
		}
		return out, s
	})
	rolled.steps = steps
	return rolled
}

// Unused reports whether an effect offered to roll a die of the damage again, and none was.
func (rolled *Rolled) Unused(e *ability.Bound) bool {
	return e.Marks(character.RerollsDie) && !rolled.redone
}

func (r *Rules) rollOnce(blow *Blow, redo *ability.DieRedo, roll dice.Roller) *rolling {
	s := &rolling{Blow: *blow, base: cmp.Or(redo, blow.Watch).Roll(blow.Dice, &forDamage, roll)}
	if blow.More != nil {
		s.more = blow.Watch.Roll(blow.More, &forExtra, roll)
	}
	for _, share := range blow.Shares {
		var sum dice.Sum
		if share.Dice != nil {
			sum = roll.Total(share.Dice, &forExtra)
			roll.Fail(args.If(max(sum.Value, -sum.Value) > largest, tooMuch.With(largest)))
		}
		s.shares = append(s.shares, sum)
	}
	if blow.Extra != nil {
		s.extra = blow.Watch.Roll(blow.Extra, &forExtra, roll)
	}
	if max(s.base.Value, s.more.Value, s.extra.Value) > largest || min(s.base.Value, s.more.Value, s.extra.Value) < -largest {
		roll.Fail(tooMuch.With(largest))
	}
	r.addUp(s, roll)
	return s
}

// addUp works out each step from the dice.
func (r *Rules) addUp(s *rolling, roll dice.Roller) {
	blow := &s.Blow
	s.raw = s.base.Value + blow.Bonus.Sum()
	s.floored = max(s.raw, r.Damage.Minimum)
	s.added, s.stopped = s.floored+s.more.Value, nil
	for i, sum := range s.shares {
		share := &blow.Shares[i]
		s.added += sum.Value
		s.stopped = s.stopped.Plus(-share.Stopped((sum.Value+share.Points)*(max(blow.Times, 1)+blow.BonusAgain)), share.By)
	}
	s.topped = s.added + blow.top(roll)
	s.multiplied = s.topped * max(blow.Times, 1)
	s.again = s.multiplied + blow.Again*s.base.Value + blow.BonusAgain*(blow.Bonus.Sum()+s.added-s.floored)
	s.extended = max(s.again+s.extra.Value, 0)
	s.uncapped = max(s.extended+s.stopped.Sum(), 0)
	s.full = s.uncapped
	if blow.Most > 0 {
		s.full = min(s.full, blow.Most)
	}
}

// Taken is damage once the victim has had its say.
type Taken struct {
	Rolled
	halvings  int
	Reduction report.Terms
	Damage    int
	Wear      int // of the victim's vest, afterwards

	stop
}

// Take halves damage, rounding down, then subtracts what protects the victim
// (COC pp. 32, 42). It rolls nothing, and changes nobody.
func (r *Rules) Take(rolled Rolled, s *Strike, v *Victim) Taken {
	t := Taken{Rolled: rolled, Damage: rolled.Total, Wear: v.Wear, halvings: s.Halvings}
	if !s.whole {
		t.halvings += v.Guard.Halvings
	}
	t.Damage >>= t.halvings
	if !rolled.dealt && t.Damage == 0 {
		return t
	}
	t.Reduction = slices.Concat(v.Penetration, v.reductions(s))
	if s.Doubled != nil && rolled.Total > 0 {
		doubled := (2 * rolled.Total) >> t.halvings // halved afterwards, so that it rounds once
		t.Reduction = slices.Insert(t.Reduction, 0, report.Term{Value: doubled - t.Damage, Source: s.Doubled})
	}
	if v.Armour.Entry != nil && r.armourCounts(s) && v.Wear < v.Armour.Value.DR && v.Guard.Negated == nil {
		worn := max(v.Armour.Value.DR-v.Wear-v.Guard.Setting(Overlap, 0), 0)
		t.Reduction = t.Reduction.Plus(-worn, &v.Armour.Name)
		t.Wear = min(v.Wear+r.Damage.ArmourWear, v.Armour.Value.DR)
	}
	if v.Guard.Negated != nil {
		t.Reduction = report.Terms{{Value: -t.Damage, Source: v.Guard.Negated}}
	}
	t.Damage = max(t.Damage+t.Reduction.Sum(), 0)
	strength := v.Modifiers[character.FOR]
	if s.Temporary && t.Damage > 0 {
		t.Reduction = t.Reduction.Plus(-strength, &fromSTR)
		t.Damage = max(t.Damage-strength, 0)
	}
	t.limit(s, v)
	return t
}

// reductions are the victim's own, as terms to add to the damage.
func (v *Victim) reductions(s *Strike) (terms report.Terms) {
	if v.Bears(Exposed) || s.Piercing {
		return nil
	}
	terms = terms.If(v.DR > 0, -v.DR, &fromDR)
	protection := v.DR
	guards := v.Guard.DR
	if !s.Critical && v.Guard.Plating != nil {
		guards = slices.Concat(guards, v.Guard.Plating)
	}
	for _, term := range guards {
		// A weakness takes reduction away, and adds no damage.
		term.Value = max(term.Value, -protection)
		protection += term.Value
		terms = terms.Plus(-term.Value, term.Source)
	}
	return terms
}

// armourCounts reports whether what is worn is any help against a strike (COC p. 32).
func (r *Rules) armourCounts(s *Strike) bool {
	if s.Piercing {
		return false
	}
	shot := s.Firearm || s.Resist.Armoured
	switch r.Damage.ArmourStops {
	case gear.AllFirearms:
		return shot
	case gear.AllDamage:
		return !s.Inward
	case gear.AllButCriticals:
		return !s.Inward && !s.Critical
	}
	return shot && !s.Critical
}

// Plus returns the damage with some more, which nothing reduces.
func (t Taken) Plus(points int, why i18n.Phrase) Taken {
	t.Damage, t.Reduction = t.Damage+points, t.Reduction.Plus(points, why)
	return t
}
