package turns

import (
	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/condition"
	"alea/internal/system/d20/power"
)

var (
	hitPoints = i18n.Text{EN: "HP", FR: "PV"}
	defence   = i18n.Text{EN: "DEF %d", FR: "DEF %d"}
	oneDegree = i18n.Text{
		EN: "surprise has one degree in this game; remove --total",
		FR: "la surprise n'a qu'un degré dans ce jeu ; retirez --totale",
	}
)

// Stance gives the DEF that holds against any attack, with what conditions take from it.
func (r Rules) Stance(c *sheet.Character) (action.Stance, error) {
	a, err := r.Read(c)
	if err != nil {
		return action.Stance{}, err
	}
	s := action.Stance{
		NPC: a.NPC, Minor: a.NPC && (c.Added || a.Is(character.Minor)),
		Unit: hitPoints, Life: a.HP, Full: a.Full(), Defence: defence.With(a.DEF + a.Guarding().Sum()),
		Told: []string{"hp", "def", "init", string(character.InitRoll)}, Weapons: a.Wielded(),
		Wield: func(name string) (string, error) {
			arm, err := a.Arm(name)
			if err != nil {
				return "", err
			}
			return arm.ID, a.CanWield(&arm)
		},
	}
	if a.Down() {
		s.Down = a.State().Word()
	}
	if len(s.Weapons) == 0 {
		s.Weapons = []string{r.Characters.Unarmed}
	}
	for i := range a.Kit.All {
		held := &a.Kit.All[i]
		s.Others = append(s.Others, held.Called(), i18n.Called{ID: held.Path})
	}
	s.Powers, err = r.powersOf(&a)
	return s, err
}

func (r Rules) powersOf(a *character.Actor) (all []action.Power, err error) {
	held := a.Kit.Powers()
	if held == nil || !r.pack.Has(power.Section) {
		return nil, nil
	}
	powers, err := action.Load[power.Rules](r.pack)
	if err != nil {
		return nil, err
	}
	for _, h := range held {
		hostile := h.Power != nil && h.Power.Aims.Hostile() && h.Power.Aims != ability.AtArea
		spent := powers.Obstacle(a, h) != nil
		all = append(all, action.Power{Called: h.Called(), Action: string(power.Tag), Hostile: hostile, Spent: spent})
	}
	return all, nil
}

// Open gives back what a round limits, sets any surprise (COC p. 39), and calls for a rolled initiative.
func (r Rules) Open(c *sheet.Character, how action.Opening) (changes action.Changes, err error) {
	if how.Totally {
		return changes, oneDegree.With()
	}
	a, err := r.Read(c)
	if err != nil {
		return changes, err
	}
	before := a.Body
	a.Counts, a.LuckyRound = a.Kit.Renew(a.Counts, action.WholeRound), 0
	if how.Surprised {
		if changes.Notes, err = r.surprise(&a); err != nil {
			return changes, err
		}
	}
	if how.Ambusher != nil && !a.Down() {
		changes.FollowUps = []action.FollowUp{{As: a.ID, Target: how.Ambusher.ID, Words: []string{combat.Surprise}}}
	}
	if a.Counts.Get(character.InitRoll) == 0 {
		changes.FollowUps = append(changes.FollowUps, r.initiativeRolls(&a)...)
	}
	changes.Recorded = a.Since(before)
	return changes, nil
}

func (r Rules) surprise(a *character.Actor) ([]report.Block, error) {
	state, err := condition.List.Find(r.pack, a.Surprised())
	if err != nil {
		return nil, err
	}
	a.Inflict(state, a.For(1, clock.Rounds))
	why := a.Immunity(state.ID)
	return report.RowIf(why != nil, character.Immune.With(a.Name, state.Name, why)), nil
}
