package checks

import (
	"fmt"
	"strconv"
	"strings"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
	"alea/internal/report"
)

var (
	forTest  = dice.Purpose{ID: "test", Name: i18n.Text{EN: "test", FR: "test"}}
	forRival = dice.Purpose{ID: "opponent", Name: i18n.Text{EN: "opponent", FR: "adversaire"}}
)

// A throw has up to three naturals.
const (
	first = iota
	second
	reroll // the full die that a weakened top face earned
	attempts
)

// Throw is the dice of one test.
type Throw struct {
	Natural int  // the face, or the sum, that counts; 0 if nothing was rolled
	Added   int  // by the dice of a bonus
	Falters bool // the natural knocks its maker out

	// lift brings the weakened dice's lowest sum level with the full dice's.
	lift int32
	// The rest is for telling, and may be empty under the walker.
	weakened bool
	die      int32           // the side's own, or 0
	naturals [attempts]int32 // 0 where there was none
	told     *told           // nil for one die with no bonus dice
}

type told struct {
	faces  [attempts]string
	boosts report.Terms
}

// Low is the natural as the figures near the bottom of the die read it, so that the
// weakened dice's lowest sum fails as the full dice's does.
func (t *Throw) Low() int { return t.Natural + int(t.lift) }

// UpTo reports whether dice were rolled, and fell no higher than a figure near the bottom.
func (t *Throw) UpTo(figure int) bool { return t.Natural > 0 && t.Low() <= figure }

// Rolled is all that the dice add to the total.
func (t *Throw) Rolled() int { return t.Natural + t.Added }

// Boosts are the dice of the bonuses, as terms.
func (t *Throw) Boosts() report.Terms {
	if t.told == nil {
		return nil
	}
	return t.told.boosts
}

func (t *Throw) telling() *told {
	if t.told == nil {
		t.told = new(told)
	}
	return t.told
}

// Throw rolls a side's dice, then those of its bonuses. The odds of two branch only on
// the one that counts.
func (r *Rules) Throw(side *Side, why *dice.Purpose, roll dice.Roller) (t Throw) {
	defer dice.HandTo(roll, side.Who).Back()
	if side.why != nil {
		why = side.why
	}
	if side.Best == side.Worst {
		t = r.rollDice(side, why, roll)
	} else {
		t = r.rollTwice(side, why, roll)
	}
	t.boost(side, why, roll)
	return t
}

func (r *Rules) rollTwice(side *Side, why *dice.Purpose, roll dice.Roller) Throw {
	natural, t := odds.Merge(roll, func(roll dice.Roller) (int, Throw) {
		t := r.rollDice(side, why, roll)
		return t.Natural, t
	})
	r.settleOn(&t, side, natural)
	return t
}

func (t *Throw) boost(side *Side, why *dice.Purpose, roll dice.Roller) {
	if side.Boosts != nil {
		t.Added, t.telling().boosts = side.Boosts.Roll(why.Owner, roll)
	}
}

// dice returns those that someone tests with (COC p. 43).
func (r *Rules) dice(weakened bool, die int) Dice {
	switch {
	case die > 0 && (!weakened || die < r.Test.WeakenedDie.Highest()):
		return Dice{count: 1, sides: die}
	case weakened:
		return r.Test.WeakenedDie
	}
	return r.Test.Die
}

func (t *Throw) try(attempt int, d *Dice, why *dice.Purpose, roll dice.Roller) int {
	natural, shown := d.roll(why, roll)
	t.naturals[attempt] = int32(natural)
	if shown != "" {
		t.telling().faces[attempt] = shown
	}
	return natural
}

func (r *Rules) settleOn(t *Throw, side *Side, natural int) {
	t.Natural, t.lift = natural, 0
	if own := r.dice(side.Weakened, side.Die); natural <= own.Highest() {
		t.lift = int32(r.Test.Die.Lowest() - own.Lowest())
	}
	t.Falters = t.UpTo(side.FaltersUpTo)
}

// rollDice rolls once, or the best or worst of two (COC pp. 36, 43).
func (r *Rules) rollDice(side *Side, why *dice.Purpose, roll dice.Roller) Throw {
	t, own := Throw{weakened: side.Weakened, die: int32(side.Die)}, new(r.dice(side.Weakened, side.Die))
	natural := t.try(first, own, why, roll)
	if side.Best != side.Worst {
		other := t.try(second, own, why, roll)
		if side.Best == (other > natural) {
			natural = other
		}
	}
	r.settleOn(&t, side, natural)
	if side.Heroic && side.Best && !side.Worst && !r.NaturalFailure(&t) {
		natural = max(natural, r.Test.HeroicFloor)
	}
	if side.Weakened && r.Test.D12Reroll && natural == r.Test.WeakenedDie.Highest() {
		natural = max(natural, t.try(reroll, &r.Test.Die, &ability.ForReroll, roll))
	}
	r.settleOn(&t, side, natural)
	return t
}

// Show writes a throw, with the dice that do not count between tildes.
func (r *Rules) Show(t Throw) string {
	own := new(r.dice(t.weakened, int(t.die)))
	kept := t.kept(own)
	text := t.show(own, kept, first, second)
	switch {
	case t.naturals[reroll] > 0:
		return text + " " + t.show(&r.Test.Die, kept, reroll)
	case kept == attempts && t.naturals[first] > 0:
		return fmt.Sprintf("%s↑%d", text, t.Natural)
	}
	return text
}

// kept returns the attempt that counts, or attempts if a floor has replaced them all.
func (t *Throw) kept(own *Dice) (attempt int) {
	if int(t.naturals[reroll]) > own.Highest() {
		return reroll
	}
	for attempt < attempts && int(t.naturals[attempt]) != t.Natural {
		attempt++
	}
	return attempt
}

// show writes single dice in one pair of brackets, and each set of several in its own.
func (t *Throw) show(d *Dice, kept int, which ...int) string {
	var parts []string
	for _, attempt := range which {
		if t.naturals[attempt] == 0 {
			continue
		}
		part := fmt.Sprint(t.naturals[attempt])
		if d.several != nil && t.told != nil {
			part = t.told.faces[attempt]
		}
		if attempt != kept {
			part = "~" + part + "~"
		}
		parts = append(parts, part)
	}
	if d.several != nil {
		return strings.Join(parts, " ")
	}
	return d.String() + "[" + strings.Join(parts, ", ") + "]"
}

// showing returns the throw with another face in place of its dice.
func (t *Throw) showing(face int, side *Side) Throw {
	next := Throw{Natural: face, Added: t.Added, naturals: [attempts]int32{int32(face)}}
	next.telling().boosts, next.told.faces[0] = t.Boosts(), strconv.Itoa(face)
	next.Falters = next.UpTo(side.FaltersUpTo)
	return next
}
