package ability

import (
	"slices"
	"strings"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
)

// ForReroll is the purpose of a die that is rolled again.
var ForReroll = dice.Purpose{ID: "reroll", Name: i18n.Text{EN: "reroll", FR: "relance"}}

// DieRedo rolls a sum die by die for one request, and makes an effect's offer to roll one again.
type DieRedo struct {
	By *Bound // nil for no offer

	walked odds.Memory[walkedSum, Redoable]
}

type walkedSum struct {
	dice string
	mode odds.Mode
}

// Redoable is dice of which one may have been rolled again.
type Redoable struct {
	dice.Sum
	Redone bool
	Maxed  bool // a die showed its top face
}

// running is a sum so far, with its die that falls furthest below its mean.
type running struct {
	total       int
	sides, face int // 0 while no die could show more
	maxed       bool
}

// Roll rolls dice, and offers to roll the poorest again. Unasked, it does so for a die
// below its mean. A nil offer just rolls them.
func (r *DieRedo) Roll(e *notation.Expr, why *dice.Purpose, roll dice.Roller) Redoable {
	if r == nil {
		return Redoable{Sum: roll.Total(e, why)}
	}
	parts := e.Addends() // once, so that the walker knows each part again
	redo := func(roll dice.Roller) Redoable { return r.roll(parts, why, roll) }
	if walker, walking := roll.(*odds.Walker); walking {
		return r.walked.Merge(walkedSum{e.String(), walker.Mode}, roll, redo)
	}
	return redo(roll)
}

func (r *DieRedo) roll(parts []notation.Addend, why *dice.Purpose, roll dice.Roller) Redoable {
	so, sums := rollApart(parts, why, roll)
	out := Redoable{Sum: dice.Sum{Value: so.total}, Maxed: so.maxed}
	offer := func() i18n.Phrase { return redoDie.With(dice.Show(so.sides, so.face), r.By.Source()) }
	if r.By != nil && so.sides > 0 && dice.Confirm(roll, offer, 2*so.face <= so.sides) {
		poorest := slices.IndexFunc(parts, func(part notation.Addend) bool { return part.Sides == so.sides })
		again := roll.Total(parts[poorest].Expr, &ForReroll)
		out.Value, out.Redone = out.Value+again.Value-so.face, true
		out.Maxed = out.Maxed || again.Value >= so.sides
		for i := range sums {
			if parts[i].Sides == so.sides && sums[i].Value == so.face {
				sums[i].Shown = "~" + sums[i].Shown + "~ " + again.Shown
				break
			}
		}
	}
	if sums == nil {
		return out
	}
	shown := make([]string, len(sums))
	for i, sum := range sums {
		shown[i], out.Dice = sum.Shown, out.Dice+sum.Dice
	}
	out.Shown = strings.ReplaceAll(strings.Join(shown, " + "), "+ -", "- ")
	return out
}

var redoDie = i18n.Text{
	EN: "%s. Roll it again with %s?",
	FR: "%s. Le relancer avec %s ?",
}

// rollApart merges the odds after each part, so that they branch on sums and not on every face.
func rollApart(parts []notation.Addend, why *dice.Purpose, roll dice.Roller) (running, []dice.Sum) {
	if len(parts) == 0 {
		return running{}, nil
	}
	return odds.Merge(roll, func(roll dice.Roller) (running, []dice.Sum) {
		last := parts[len(parts)-1]
		so, sums := rollApart(parts[:len(parts)-1], why, roll)
		sum := roll.Total(last.Expr, why)
		so.total += sum.Value
		so.maxed = so.maxed || last.Sides > 0 && sum.Value >= last.Sides
		poorer := so.sides == 0 || last.Sides-2*sum.Value > so.sides-2*so.face
		if last.Sides > 0 && sum.Value < last.Sides && poorer {
			so.sides, so.face = last.Sides, sum.Value
		}
		return so, append(sums, sum)
	})
}
