package checks

import (
	"slices"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
	"alea/internal/report"
)

// boundless is more than any margin, for dice that explode.
const boundless = 1 << 50

var (
	forLuck = dice.Purpose{ID: "luck", Name: i18n.Text{EN: "point spent", FR: "PC dépensé"}}

	negativeLuck = i18n.Text{
		EN: "these dice can fall below 0; a point only adds",
		FR: "ces dés peuvent donner moins de 0 ; un PC ne fait qu'ajouter",
	}
)

// completeLuck finds the most that a point can add. Dice that are a plain number
// are a flat bonus, which lets a later pack go back to one.
func (r *Rules) completeLuck() error {
	r.mostLuck = r.Luck.Bonus
	if !r.RollsLuck() {
		return nil
	}
	all, err := r.Luck.Dice.Distribution(odds.Floats, odds.NewBudget(1))
	if err != nil {
		return r.Pack.Fault("luck.dice", i18n.Cause(err))
	}
	if slices.Min(all.Values()) < 0 {
		return r.Pack.Fault("luck.dice", negativeLuck)
	}
	r.mostLuck = slices.Max(all.Values())
	if all.Lost() > 0 {
		r.mostLuck = boundless
	}
	if n, flat := r.Luck.Dice.Constant(); flat {
		r.Luck.Bonus, r.Luck.Dice.Expr = n, nil
	}
	return nil
}

// RollsLuck reports whether a luck point adds dice, and not the flat bonus.
func (r *Rules) RollsLuck() bool { return r.Luck.Dice.Expr != nil }

// luckDice are the pack's, with the faces that an ability adds (COC p. 278).
func (r *Rules) luckDice(faces int) *notation.Expr {
	if faces <= 0 {
		return r.Luck.Dice.Expr
	}
	return r.Luck.Dice.WithMoreSides(faces)
}

// bestLuck is the most that a point can add for a side.
func (r *Rules) bestLuck(side *Side) int {
	if side.LuckFaces <= 0 || !r.RollsLuck() {
		return r.mostLuck
	}
	count, _ := r.Luck.Dice.FirstDice()
	return r.mostLuck + count*side.LuckFaces
}

// RollLuck returns what a luck point adds, on a die with so many more faces (COC pp. 37, 232).
func (r *Rules) RollLuck(faces int, roll dice.Roller) dice.Sum {
	if r.RollsLuck() {
		return roll.Total(r.luckDice(faces), &forLuck)
	}
	return dice.Sum{Value: r.Luck.Bonus}
}

// Luck is when a luck point is spent.
type Luck int

// The ways to use luck. Unstated is Never, except that --ask offers it.
const (
	Unstated Luck = iota
	Never
	Needed
	Always
)

// luckEffect is what a luck point would do to a roll.
type luckEffect struct {
	saves, changes bool
	offer          func() i18n.Phrase
}

// spendsLuck decides on a luck point, after the roll and never on a natural 1
// (COC p. 37).
func (r *Rules) spendsLuck(luck Luck, face reading, effect luckEffect, roll dice.Roller) bool {
	if !r.Luck.Enabled || luck == Never || face == sureFailure || !effect.changes && luck != Always {
		return false
	}
	return dice.Confirm(roll, effect.offer, luck == Always || luck == Needed && effect.saves)
}

// LuckKey is the name of LuckSpentKey.
const LuckKey = "luck_spent"

// LuckSpentKey says whether whoever rolls has spent a point.
func LuckSpentKey[Out any](spent func(*Out) bool) report.Key[Out] {
	return report.BoolKey(LuckKey, spent).InFrench("chance dépensée")
}
