package turns

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/fight"
	"alea/internal/i18n"
	"alea/internal/initiative"
	"alea/internal/sheet"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/combat"
	"alea/internal/system/d20/power"
)

// fighters are the characters, in a whole fight.
type fighters struct{ Rules }

func (r Rules) fightAction() action.Action {
	return fight.Action(fight.Game{
		System:   fighters{r},
		Examples: []string{"soldat:2 vs loup:5", "soldat vs ours-noir --odds", "soldat:2 vs loup:@n --var n=3 --focus random"},
		Flags:    func() []args.Flag { return []args.Flag{checks.LuckFlag("luck", new(checks.Luck)).Also("chance")} },
	})
}

func (f fighters) Standing(c *sheet.Character) (s fight.Standing, err error) {
	a, err := f.Read(c)
	if err != nil {
		return s, err
	}
	s.HP, s.Reacts = a.HP, a.Retaliates()
	if a.Down() {
		s.Out = a.State().Word()
	}
	return s, nil
}

// Moves are each weapon, plain and with each ability that is an attack of its own, then the powers that
// hurt, then reloading.
func (f fighters) Moves(c *sheet.Character) (moves []fight.Move, err error) {
	a, err := f.Read(c)
	if err != nil {
		return nil, err
	}
	ids := a.ArmIDs()
	mayLoseThem := f.KeepsArm() != "" && !a.NPC || len(a.Wielded()) < len(ids)
	if ids == nil || mayLoseThem && !slices.Contains(ids, f.Characters.Unarmed) {
		ids = append(slices.Clip(ids), f.Characters.Unarmed)
	}
	for _, id := range ids {
		arm, err := a.Arm(id)
		if err != nil {
			return nil, err
		}
		plain := fight.Move{Name: arm.Title, Words: []string{string(combat.AttackTag), "--weapon", id}, Times: 1}
		if arm.Own != nil {
			plain.Times = min(max(arm.Own.Count, 1), mostAttacks)
		}
		moves = append(moves, plain)
		for _, h := range a.Kit.All {
			if (isAttack(&h) || f.keepsArm(&h)) && affordable(&h) {
				words := append(slices.Clip(plain.Words), "--use", h.ID)
				moves = append(moves, fight.Move{Name: i18n.Join(", ", arm.Title, h.Name), Words: words, Times: 1})
			}
		}
	}
	for _, h := range a.Kit.Powers() {
		if h.Power != nil && power.Hurts(h.Power) && affordable(h) {
			moves = append(moves, fight.Move{Name: h.Name, Words: []string{string(power.Tag), h.ID}, Times: 1})
		}
	}
	if reload := f.Reloads(); reload.ID != "" && !a.NPC {
		moves = append(moves, fight.Move{Name: reload.Name, Words: []string{reload.ID}, Times: 1, Readies: true})
	}
	return moves, nil
}

// mostAttacks bounds the count of a stat block's attack.
const mostAttacks = 100

func isAttack(h *ability.Held) bool {
	return slices.ContainsFunc(h.Effects, func(e ability.Effect) bool {
		return e.Chosen() && !e.Allies && !e.Opposes() && (h.Limited || e.Extra != "")
	})
}

func (f fighters) keepsArm(h *ability.Held) bool {
	return slices.ContainsFunc(h.Effects, func(e ability.Effect) bool { return slices.Contains(e.Is, string(f.KeepsArm())) })
}

// affordable leaves luck to --luck, and has nobody pay with its own hit points.
func affordable(h *ability.Held) bool { return h.Costs["luck"] == "" && h.Costs["hp"] == "" }

func (f fighters) Blur(c *sheet.Character, role fight.Role) error {
	a, err := f.Read(c)
	if err != nil {
		return err
	}
	before := a.Body
	switch role {
	case fight.NextRound:
		a.LuckyRound = 0
	case fight.Struck, fight.Striking, fight.Weighed:
		a.Counts = a.Counts.With(character.InitRoll, 0)
		c.Clear(initiative.Rolled)
	}
	if !a.Down() && (role == fight.Weighed || role == fight.Striking && !a.StakesHP()) {
		a.RoundHP()
	}
	c.Party.Apply(a.Since(before))
	return nil
}

// Lift ends a grab whose holders are all down.
func (f fighters) Lift(c *sheet.Character, state string) error {
	a, err := f.Read(c)
	if err != nil || a.Outlasts(state) {
		return err
	}
	before := a.Body
	a.Lift(state)
	c.Party.Apply(a.Since(before))
	return nil
}

// Cycle follows temporary damage, which fades by the minute.
func (f fighters) Cycle() (rounds int) {
	const minute = 60
	for rounds = 1; rounds*f.Characters.RoundSeconds%minute != 0; {
		rounds++
	}
	return rounds
}
