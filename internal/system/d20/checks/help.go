package checks

import (
	"alea/internal/ability"
	"alea/internal/contest"
	"alea/internal/dice"
	"alea/internal/i18n"
)

var forHelp = dice.Purpose{ID: "help", Name: i18n.Text{EN: "help", FR: "coopération"}}

// Helper is one helper's test.
type Helper struct {
	Throw
	Total, Bonus int
}

type helping struct{ done, bonus int }

// Help is what the helpers bring.
type Help struct {
	Bonus   int
	Helpers []Helper
}

// helpReads is what a side with helpers asks of its abilities, which may multiply their bonus.
func (s *Side) helpReads() ability.Part {
	if s.Helpers == nil {
		return 0
	}
	return ability.Declared
}

// Helped has each helper test in turn (COC p. 35). As a contest, the odds carry
// only the bonus so far, and not every face that led to it.
func (r *Rules) Helped(mods []int, times int, roll dice.Roller) Help {
	return r.HelpedFor(&forHelp, mods, times, roll)
}

// HelpedFor is Helped with the dice named for a purpose.
func (r *Rules) HelpedFor(why *dice.Purpose, mods []int, times int, roll dice.Roller) Help {
	if len(mods) == 0 {
		return Help{}
	}
	run := contest.Contest[helping, Helper]{
		Over: func(s helping) bool { return s.done == len(mods) },
		Step: func(s helping, roll dice.Roller) (helping, Helper) {
			h := Helper{Throw: r.rollDice(new(Side), why, roll)}
			h.Total = h.Natural + mods[s.done]
			switch r.grade(r.read(&h.Throw), h.Total-r.Help.Difficulty) {
			case CriticalSuccess:
				h.Bonus = r.Help.CriticalBonus
			case Success:
				h.Bonus = r.Help.Bonus
			}
			h.Bonus *= max(times, 1)
			return helping{s.done + 1, s.bonus + h.Bonus}, h
		},
	}.Play(roll)
	return Help{Bonus: run.End.bonus, Helpers: run.Log}
}
