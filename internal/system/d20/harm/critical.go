package harm

import (
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
)

// mostTimes keeps a critical's damage within 64 bits.
const mostTimes = 100

var notACritical = i18n.Text{
	EN: "%q is neither a multiplier from 1 to %d nor the word maximum",
	FR: "« %s » n'est ni un multiplicateur de 1 à %d, ni le mot maximum",
}

// Critical is what a critical hit does to damage: it multiplies it, or adds its dice's maximum.
type Critical struct {
	times   int
	maximum bool
}

// UnmarshalText reads a multiplier, or the word maximum.
func (c *Critical) UnmarshalText(text []byte) error {
	if i18n.Same(string(text), "maximum") {
		*c = Critical{times: 1, maximum: true}
		return nil
	}
	times, err := args.ParseNumber(string(text), 1, mostTimes)
	*c = Critical{times: times}
	return args.If(err != nil, notACritical.With(string(text), mostTimes))
}

// Critical returns a blow as a critical hit deals it (COC p. 35).
func (r *Rules) Critical(b Blow) Blow {
	b.Times, b.Topped = max(b.Times, 1)*r.Damage.Critical.times, r.Damage.Critical.maximum
	return b
}

// HadItBeenCritical returns what the dice of an ordinary blow, really rolled, would then have dealt.
func (r *Rules) HadItBeenCritical(s *Suffering, v *Victim) int {
	best, strike := Rolled{dealt: true}, s.Strike
	for steps := s.Rolled.steps; steps != nil; steps = steps.lesser {
		critical := *steps
		critical.Blow = r.Critical(critical.Blow)
		r.addUp(&critical, new(dice.Seeded))
		best.Total = max(best.Total, critical.full)
	}
	strike.Critical = true
	return r.Take(best, &strike, v).Damage
}

// top is what the blow gains from the maximum of the dice that a critical would double.
func (b *Blow) top(roll dice.Roller) (points int) {
	if !b.Topped {
		return 0
	}
	for _, e := range [...]*notation.Expr{b.Dice, b.More} {
		if e == nil {
			continue
		}
		most, err := e.DiceMaximum()
		roll.Fail(err)
		roll.Fail(args.If(most > largest, tooMuch.With(largest)))
		points += max(most, 0)
	}
	return points
}
