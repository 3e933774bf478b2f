package turns

import (
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/care"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/power"
)

var (
	mayHeal = i18n.Text{
		EN: "%s may try to heal the serious wound: heal --as %s",
		FR: "%s peut tenter de guérir sa blessure grave : guerir --as %s",
	}
	mustWake = i18n.Text{
		EN: "%s is still unconscious: wake --as %s",
		FR: "%s est toujours inconscient : reveil --as %s",
	}
	vanishes = i18n.Text{EN: "%s vanishes", FR: "%s disparaît"}
	willDie  = i18n.Text{
		EN: "%s dies without first aid within the hour: first-aid --target %s",
		FR: "%s meurt sans soins dans l'heure : soigner --target %s",
	}
)

// Pass returns what the end of a period does to a character.
func (r Rules) Pass(c *sheet.Character, period action.Period) (changes action.Changes, err error) {
	a, err := r.Read(c)
	if err != nil {
		return changes, err
	}
	recovery, err := r.recovery()
	if err != nil {
		return changes, err
	}
	before := a.Body
	if period >= action.Day && recovery != nil {
		changes.Notes = recovery.Neglect(&a, a.For(1, clock.Days))
	}
	switch period {
	case action.RoundDead:
		a.Linger()
	case action.Unplayed:
		if changes.FollowUps, err = r.callIf(a.Lingering() != nil, (*power.Rules).CourseOf, a.ID); err != nil {
			return changes, err
		}
	case action.Waiting:
		a.StartTurn()
		if changes.FollowUps, err = r.callIf(!a.Dead && power.Waits(&a), (*power.Rules).TurnOf, a.ID); err != nil {
			return changes, err
		}
	case action.OwnTurn:
		a.EndTurn()
	case action.WholeRound:
		changes.FollowUps = r.endRound(&a, recovery)
	case action.WholeScene:
		a.EndScene()
	case action.Day:
		changes.FollowUps = r.endDay(&a, recovery)
	case action.Adventure:
		a.EndScene()
		a.EndAdventure()
	}
	if a.Vanished() {
		return action.Changes{Recorded: c.Erasing(), Notes: []report.Block{report.Row(vanishes.With(a.Name))}}, nil
	}
	if period >= action.WholeRound {
		a.Renew(period)
	}
	if period == action.Day {
		changes.FollowUps = append(changes.FollowUps, a.Owed()...)
	}
	if a.Dead {
		changes.FollowUps = nil // a genre's day may have killed
	}
	if period >= action.WholeScene && !a.NPC {
		changes.Notes = append(changes.Notes, reminders(&a, period)...)
	}
	changes.Recorded = a.Since(before)
	return changes, nil
}

// callIf calls for one of the rolls of a character's states and abilities, if it is due.
func (r Rules) callIf(due bool, roll func(*power.Rules, string) action.FollowUp, id string) ([]action.FollowUp, error) {
	if !due {
		return nil, nil
	}
	powers, err := action.Load[power.Rules](r.pack)
	if err != nil {
		return nil, err
	}
	return []action.FollowUp{roll(powers, id)}, nil
}

// recovery returns nil for a pack that has no such rules.
func (r Rules) recovery() (*care.Rules, error) {
	if !r.pack.Has("recovery") {
		return nil, nil
	}
	return action.Load[care.Rules](r.pack)
}

// endRound wears temporary damage off as each minute ends (COC p. 43), and calls for
// the next round's initiative where that is rolled.
func (r Rules) endRound(a *character.Actor, recovery *care.Rules) []action.FollowUp {
	a.EndRound()
	if recovery != nil {
		minutes := func(rounds int) int { return int(a.For(rounds, clock.Rounds) / a.For(1, clock.Minutes)) }
		a.Temporary = max(0, a.Temporary-(minutes(a.Round)-minutes(a.Round-1))*recovery.Recovery.Fading)
	}
	return r.initiativeRolls(a)
}

// endDay passes a whole day, with its night's rest (COC p. 43).
func (r Rules) endDay(a *character.Actor, recovery *care.Rules) []action.FollowUp {
	if a.Dead {
		a.EndScene()
		return nil
	}
	a.Rest(a.For(1, clock.Days))
	if r.Characters.NightHeals && a.HP > 0 {
		a.Cure()
		a.Unconscious = false
	}
	if r.Characters.NightRest && recovery != nil && a.HP > 0 && a.HP < a.Full() && a.HitDie > 0 {
		return []action.FollowUp{recovery.Night(a.ID)}
	}
	a.Exhausted = false
	return nil
}

func reminders(a *character.Actor, period action.Period) []report.Block {
	return slices.Concat(
		report.RowIf(a.State() == character.Dying, willDie.With(a.Name, a.ID)),
		report.RowIf(a.State() == character.Unconscious, mustWake.With(a.Name, a.ID)),
		report.RowIf(period == action.Day && a.Wounded && a.HP > 0 && !a.Dead, mayHeal.With(a.Name, a.ID)),
	)
}
