package bout

import (
	"alea/internal/ability"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// Shape is how far the rounds of one call have hurt a side's character.
type Shape struct {
	Lost          int
	Wounded, Down bool
	Tottering     bool // it stands at 0 hit points, where any die may knock it out
}

// Feels reports whether a side's damage must be taken at once, because this call goes on to
// the next round. Otherwise the wound is a request of its own.
func (b *Bout) Feels(side contest.Side) bool { return b.Play && b.Side(side).Sheet }

// Injury is damage that a side's character takes between two rounds.
type Injury struct {
	Side      contest.Side
	victim    harm.Victim
	suffering harm.Suffering
}

// Hurt takes damage to a side's character.
func (b *Bout) Hurt(rules *harm.Rules, side contest.Side, from Shape, points int, roll dice.Roller) (Shape, *Injury) {
	a := b.Side(side).Actor
	full := a.HP
	a.HP -= from.Lost
	a.Wounded = a.Wounded || from.Wounded
	injury := &Injury{Side: side, victim: harm.Of(&a)}
	injury.victim.Label = a.Name
	injury.victim.Guard = a.Against(character.Query{Tags: []ability.Tag{harm.DamageTag}, Reads: harm.Guarding}).Guard
	injury.suffering = rules.Endure(&injury.victim, notation.Number(points), harm.Strike{}, roll)
	w := injury.suffering.Wound()
	if w.State <= character.KnockedOut {
		return Shape{Down: true}, injury
	}
	shape := Shape{Lost: full - w.HP, Wounded: from.Wounded || w.State == character.SeriousWound}
	if a.MayFalter() {
		a.Body = injury.suffering.Body()
		shape.Tottering = a.FaltersUpTo() > 0
	}
	return shape, injury
}

type blow struct {
	side    contest.Side
	from    Shape
	dice    *notation.Expr
	divisor int
}

// Foresee is Hurt for the odds, which have not yet rolled the damage.
func (b *Bout) Foresee(rules *harm.Rules, side contest.Side, from Shape, damage *notation.Expr, divisor int, roll dice.Roller) Shape {
	return b.shapes.Merge(blow{side, from, damage, divisor}, roll, func(roll dice.Roller) Shape {
		points := rules.Roll(harm.Blow{Dice: rules.Dice(damage)}, roll).Total / divisor
		if points == 0 {
			return from
		}
		shape, _ := b.Hurt(rules, side, from, points, roll)
		return shape
	})
}

// TellInjuries words the injuries of a round.
func TellInjuries(rules *harm.Rules, injuries []*Injury) (blocks []report.Block) {
	for _, i := range injuries {
		blocks = append(blocks, rules.TellShare(&i.suffering, &i.victim)...)
	}
	return blocks
}

// Suffer records the injuries of a round. Each one already counts those before it.
func (b *Bout) Suffer(after *people.After, injuries []*Injury) {
	for _, i := range injuries {
		after.Of(b.Side(i.Side)).Body = i.suffering.Body()
	}
}

// Falter knocks out the character of each side whose die has said so.
func (b *Bout) Falter(after *people.After, faltered [Sides]bool) {
	for side, owner := range b.owners {
		after.Falter(owner, owner != nil && faltered[side])
	}
}

var mayFalter = i18n.Text{
	EN: "any die may knock %s out, so play one round at a time, without --play",
	FR: "tout dé peut faire perdre connaissance à %s : jouez un tour à la fois, sans --play",
}

// checkPlay keeps a call from going on after a round in which someone is knocked out by a die.
func (b *Bout) checkPlay() error {
	for _, owner := range b.owners {
		if b.Play && owner != nil && owner.FaltersUpTo() > 0 {
			return mayFalter.With(owner.Name)
		}
	}
	return nil
}

// Pauses reports whether --play stops before the end, because a side has come to the state that
// checkPlay refuses.
func (b *Bout) Pauses(elapsed int, shapes [Sides]Shape) bool {
	timeLeft := b.Left() == 0 || elapsed < b.Left()
	return timeLeft && (shapes[0].Tottering || shapes[1].Tottering)
}

// TellPause says why it has stopped.
func (b *Bout) TellPause(shapes [Sides]Shape) (blocks []report.Block) {
	for side := range Sides {
		blocks = append(blocks, report.RowIf(shapes[side].Tottering, mayFalter.With(b.Side(side).Name))...)
	}
	return blocks
}

// Jolt calls for the wounds of a side's passengers, who each take all the damage.
func (b *Bout) Jolt(after *people.After, rules *harm.Rules, side contest.Side, points int) {
	for _, passenger := range b.passengers[side] {
		if points > 0 && !passenger.Dead {
			after.FollowUps = append(after.FollowUps, rules.Wounding(passenger.ID, points))
		}
	}
}

// Wound calls for the wound of a side's character, for damage that was not taken at once.
func (b *Bout) Wound(after *people.After, rules *harm.Rules, side contest.Side, points int) {
	if owner := b.Owner(side); owner != nil && points > 0 {
		after.FollowUps = append(after.FollowUps, rules.Wounding(owner.ID, points))
	}
}
