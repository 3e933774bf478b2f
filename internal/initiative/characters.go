package initiative

import (
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/sheet"
)

// Rolled holds a character's initiative. It is written even if it is 0.
const Rolled sheet.Key = "turn_roll"

// RollFact is the key of that roll on a card.
const RollFact = "init_roll"

var (
	rolledTitle = i18n.Text{EN: "rolled init", FR: "init tirée"}
	notYet      = i18n.Text{EN: "not rolled yet", FR: "pas encore tirée"}
)

// characters are a system's, in the order of their rolls.
type characters struct {
	action.Characters
	rules *Rules
}

// Over returns a system's characters as the pack orders them.
func Over(own action.Characters, p *pack.Pack) (action.Characters, error) {
	rules, err := action.Load[Rules](p)
	if err != nil || !rules.Rolled() {
		return own, err
	}
	return characters{own, rules}, nil
}

// Card adds the roll, which the GM may set by hand.
func (cs characters) Card(c *sheet.Character) (*sheet.Card, error) {
	own, err := cs.Characters.Card(c)
	if err != nil {
		return own, err
	}
	set := func(n int) { c.SetText(Rolled, strconv.Itoa(n)) }
	fact := sheet.Counter(RollFact, rolledTitle, c.Int(Rolled), -args.Largest, args.Largest, set)
	card := *own
	card.Facts = append(slices.Clip(own.Facts), fact)
	return &card, nil
}

// Order leaves ties in the system's own order, and puts last those who have yet to roll.
func (cs characters) Order(all []*sheet.Character) ([]action.Turn, error) {
	turns, err := cs.Characters.Order(all)
	if err != nil {
		return nil, err
	}
	for i := range turns {
		turn := &turns[i]
		turn.Rank, turn.Why = turn.Int(Rolled), report.Say(turn.Int(Rolled))
		if !turn.Is(Rolled) {
			turn.Why, turn.Due = notYet, []action.FollowUp{{As: turn.ID, Action: cs.rules.rollAction()}}
		}
	}
	slices.SortStableFunc(turns, func(a, b action.Turn) int {
		if len(a.Due) != len(b.Due) {
			return len(a.Due) - len(b.Due)
		}
		return cs.rules.Compare(a.Rank, b.Rank)
	})
	return turns, nil
}

// Pass also forgets a roll that has served its time.
func (cs characters) Pass(c *sheet.Character, period action.Period) (action.Changes, error) {
	changes, err := cs.Characters.Pass(c, period)
	if err != nil {
		return changes, err
	}
	spent := period >= action.WholeScene || period == action.WholeRound && cs.rules.Turns.EachRound
	if spent && c.Is(Rolled) {
		changes.Recorded = append(changes.Recorded, sheet.Change{Who: c.ID, Key: Rolled, Before: c.Text(Rolled)})
	}
	return changes, nil
}
