package checks

import (
	"strconv"
	"strings"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
)

// The limits on a test of several dice, which keep its odds quick.
const (
	mostDice  = 20
	mostSides = 100
)

var (
	notTestDice = i18n.Text{
		EN: "%q is neither a die's sides, such as 20, nor like dice, such as 2d10 (from 2d2 to %dd%d)",
		FR: "« %s » n'est ni un nombre de faces, comme 20, ni des dés identiques, comme 2d10 (de 2d2 à %dd%d)",
	}
	noWeaker = i18n.Text{
		EN: "%s can roll as high as test.die, %s; give test.weakened_die dice that stay under %d",
		FR: "%s peut monter aussi haut que test.die, %s ; donnez à test.weakened_die des dés qui restent sous %d",
	}
)

// Dice are what a test rolls: one die, or several alike, whose sum is the natural.
type Dice struct {
	count, sides int
	several      *notation.Expr // nil for one die
}

// UnmarshalText reads 20, d20 or 2d10.
func (d *Dice) UnmarshalText(text []byte) error {
	refusal := notTestDice.With(string(text), mostDice, mostSides)
	count, sides, counted := strings.Cut(strings.ToLower(string(text)), "d")
	if !counted {
		count, sides = "", count
	}
	var err error
	*d = Dice{count: 1}
	if count == "" || count == "1" {
		d.sides, err = args.ParseNumber(sides, 1, dice.MaxSides)
		return args.If(err != nil, refusal)
	}
	if d.count, err = args.ParseNumber(count, 2, mostDice); err != nil {
		return refusal
	}
	if d.sides, err = args.ParseNumber(sides, 2, mostSides); err != nil {
		return refusal
	}
	var written notation.Written
	err = written.UnmarshalText([]byte(d.String()))
	d.several = written.Expr
	return err
}

func (d *Dice) String() string {
	if d.count == 1 {
		return "d" + strconv.Itoa(d.sides)
	}
	return strconv.Itoa(d.count) + "d" + strconv.Itoa(d.sides)
}

// Lowest is the least natural that the dice give.
func (d *Dice) Lowest() int { return d.count }

// Highest is the greatest.
func (d *Dice) Highest() int { return d.count * d.sides }

// roll shows the faces of several dice only. One die's face is its value.
func (d *Dice) roll(why *dice.Purpose, roll dice.Roller) (natural int, shown string) {
	if d.several == nil {
		return roll.Die(d.sides, why), ""
	}
	sum := roll.Total(d.several, why)
	return sum.Value, sum.Shown
}

// completeDice refuses a weakened die that a change of dice has left no weaker.
func (r *Rules) completeDice() error {
	full, weak := &r.Test.Die, &r.Test.WeakenedDie
	if r.Test.NaturalSuccess == 0 {
		r.Test.NaturalSuccess = max(full.Highest(), weak.Highest()) + 1
	}
	if full.several != nil && weak.Highest() >= full.Highest() && weak.String() != full.String() {
		return r.Pack.Fault("test.weakened_die", noWeaker.With(weak.String(), full.String(), full.Highest()))
	}
	return nil
}
