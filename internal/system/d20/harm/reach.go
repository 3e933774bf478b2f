package harm

import (
	"slices"

	"alea/internal/dice"
)

// Among returns the victims that the deed is for.
func (d *Doing) Among(victims []*Victim, roll dice.Roller) (reached []*Victim) {
	for _, v := range victims {
		if d.Only != nil && !d.Reaches(v.Standing()) {
			continue
		}
		about := v.Actor
		if d.OnBearer {
			about = d.Target
		}
		if d.If == "" || roll.Total(d.If.Expr(d.Vars(about)), &forChance).Value != 0 {
			reached = append(reached, v)
		}
	}
	if d.Budget != "" {
		return within(reached, d.Budget.Of(d.Vars(d.Target)))
	}
	return reached
}

// within returns the weakest victims whose hit points add up to no more than a budget (COC p. 258).
func within(victims []*Victim, budget int) (reached []*Victim) {
	for _, v := range slices.SortedStableFunc(slices.Values(victims), func(a, b *Victim) int { return a.HP - b.HP }) {
		if budget -= v.HP; budget < 0 {
			break
		}
		reached = append(reached, v)
	}
	return reached
}
