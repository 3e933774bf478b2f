package party

import (
	"alea/internal/action"
	"alea/internal/i18n"
)

// Carry is where the small gain of a top face goes, or the small loss of a blunder.
type Carry int

// The choices (LSS, "Dés et échec retentissant", "Rendez-vous avec le destin").
const (
	toNextAction Carry = iota
	toOpportunity
)

var carries = []action.Word{{ID: "next", Name: i18n.Text{EN: "next", FR: "prochaine"}}, action.Literal("po")}

func carryFlag(name string, to *Carry, help i18n.Text) action.Flag {
	f := action.WordFlag(name, "WHERE", to, carries, help)
	f.Default = i18n.Text{}
	return f
}

// carryOn uses up what was carried to this roll, and carries what the roll brings.
func (h *hero) carryOn(choice string, boons action.Value, blunder bool) {
	var to Carry
	_ = action.ParseWord(carries, choice, &to) // the cue has been checked, or left out
	steps := -action.BoolOf(blunder).Int
	for _, boon := range boons.Items() {
		steps += action.BoolOf(boon.Text == "opportunity").Int
	}
	if h.Clear(carried); to == toOpportunity {
		h.spendPO(-steps * h.tests.Opportunity.Points)
	} else {
		h.SetInt(carried, steps*h.tests.Opportunity.NextAction)
	}
}
