package party

import (
	"math"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/riskdie/care"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/trait"
)

var (
	byPO   = i18n.Text{EN: "%d PO", FR: "%d PO"}
	forTie = dice.Purpose{ID: "tie"}
)

// Order ranks characters by their full PO (LSS, "Définir la séquence").
func (r *Rules) Order(all []*sheet.Character) (turns []action.Turn, err error) {
	ranks := map[string][]int{}
	for _, c := range all {
		a, err := character.Read(r.pack, c)
		if err != nil {
			return nil, err
		}
		full := a.Gauge(gauge.Opportunity).Max()
		turns = append(turns, action.Turn{Character: c, Rank: full, Why: byPO.With(full), Skips: a.Unable()})
		rank := []int{full, report.BoolOf(!a.NPC).Int, a.Attributes[trait.PHY], a.Attributes[trait.AST], a.Attributes[trait.INT]}
		ranks[c.ID] = append(rank, r.tieDice(c)...)
	}
	slices.SortStableFunc(turns, func(a, b action.Turn) int { return slices.Compare(ranks[b.ID], ranks[a.ID]) })
	return turns, nil
}

// tieDice come from the game's seed, so that the order holds.
func (r *Rules) tieDice(c *sheet.Character) (faces []int) {
	const rolls = 8
	var roll dice.Seeded
	roll.Reset(dice.NewSeed(c.Party.Seed + "/" + c.ID))
	for range rolls {
		faces = append(faces, roll.Die(r.Sequence.TieDie, &forTie))
	}
	return faces
}

// Pass returns what the end of a period does to a character.
func (r *Rules) Pass(c *sheet.Character, period action.Period) (action.Changes, error) {
	read, err := character.Read(r.pack, c)
	if err != nil {
		return action.Changes{}, err
	}
	var ledger character.Ledger
	a := ledger.Open(&read)
	switch period {
	case action.RoundDead, action.Unplayed:
		return action.Changes{}, nil
	case action.Waiting:
		ledger.StartTurn(a)
		return ledger.Changes()
	case action.OwnTurn:
		ledger.EndTurn(a, c.Party.Game().Int(sheet.Round))
	case action.WholeRound:
		endRound(&a.Body)
	default:
		if err := r.endScene(&ledger, a, period); err != nil {
			return action.Changes{}, err
		}
	}
	a.Uses = a.Kit.Renew(a.Uses, period)
	return ledger.Changes()
}

// endRound ends a surprise that has cost its turn (LSS, "La surprise").
func endRound(b *character.Body) {
	if b.Passed {
		b.Surprise, b.Passed = character.Alert, false
	}
}

// shortSpell is the level of duration that does not outlast a scene.
const shortSpell = 1

// endScene gives back each row that is only begun, and makes a day one of rest (LSS,
// "Récupération").
func (r *Rules) endScene(ledger *character.Ledger, a *character.Actor, period action.Period) error {
	rest, err := action.Load[care.Rules](r.pack)
	if err != nil {
		return err
	}
	ledger.EndScene(a)
	if a.Sustaining == shortSpell || period > action.WholeScene {
		a.Sustaining = 0
	}
	hours := 0
	switch period {
	case action.Day:
		hours = care.HoursInDay
	case action.Adventure:
		ledger.Elapse(a, math.MaxInt)
	}
	if !a.Dead {
		rest.Pause(a, hours)
	}
	ledger.Elapse(a, hours*character.MinutesInHour)
	return nil
}
