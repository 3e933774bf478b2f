package fight

import (
	"sync/atomic"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/report"
	"alea/internal/sheet"
)

// plan gives a body the steps that it makes alone. Most roll nothing, and are worked out when first met.
func (a *arena) plan(b *body) {
	b.closings = make([]chore, a.cycle)
	b.start.call, b.end.call = a.passing(action.Waiting), a.passing(action.OwnTurn)
	b.ranking.call = func(c *sheet.Character) (action.Changes, error) {
		turns, err := a.table.Order([]*sheet.Character{c})
		if err != nil {
			return action.Changes{}, err
		}
		return action.Changes{FollowUps: turns[0].Due}, nil
	}
	for i := range b.closings {
		b.closings[i].round = i
		b.closings[i].call = func(c *sheet.Character) (action.Changes, error) {
			c.Clear(sheet.Encore)
			if err := a.system.Blur(c, NextRound); err != nil {
				return action.Changes{}, err
			}
			return a.table.Pass(c, action.WholeRound)
		}
	}
}

func (a *arena) passing(period action.Period) func(*sheet.Character) (action.Changes, error) {
	return func(c *sheet.Character) (action.Changes, error) { return a.table.Pass(c, period) }
}

// chore is what the start or the end of a period does to one body.
type chore struct {
	call  func(*sheet.Character) (action.Changes, error)
	round int // from 0

	// One of these is set once it has been met: its end, or else the rolls that it calls for.
	sure  atomic.Pointer[body]
	rolls atomic.Pointer[step]
}

// meet works out all of a chore that comes before its dice.
func (a *arena) meet(c *chore, b *body) error {
	a.lock.Lock()
	defer a.lock.Unlock()
	if c.sure.Load() != nil || c.rolls.Load() != nil {
		return nil
	}
	id := b.kind.id
	staged, err := a.stageAlone(c.round+1, b.kind, b.record)
	if err != nil {
		return err
	}
	changes, err := c.call(staged)
	if err != nil {
		return err
	}
	state := staged.Party.State
	state.Apply(changes.Recorded)
	passed, err := a.changed(b, state.Since(sheet.State{id: b.record}))
	if err != nil {
		return err
	}
	if changes.FollowUps == nil || passed.Out != nil {
		c.sure.Store(passed)
		return nil
	}
	c.rolls.Store(&step{rule: func(roll dice.Roller, told *[]report.Block) (outcome, error) {
		after, err := a.follow(passed, changes.FollowUps, roll, told)
		return outcome{by: after}, err
	}})
	return nil
}

// follow makes the rolls that the rules call on one character for.
func (a *arena) follow(b *body, all []action.FollowUp, roll dice.Roller, told *[]report.Block) (*body, error) {
	for _, followUp := range all {
		if followUp.As != b.kind.id {
			continue
		}
		staged, err := a.stageAlone(1, b.kind, b.record)
		if err != nil {
			return nil, err
		}
		rule, err := a.table.Bind(followUp, &action.Participants{Party: staged.Party, Actors: []*sheet.Character{staged}})
		if err != nil {
			return nil, err
		}
		changes, err := resolve(rule, roll, told)
		if err != nil {
			return nil, err
		}
		if b, err = a.changed(b, changes.Recorded); err != nil {
			return nil, err
		}
		if b, err = a.follow(b, changes.FollowUps, roll, told); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func resolve(rule *action.Rule, roll dice.Roller, told *[]report.Block) (action.Changes, error) {
	result := rule.Roll(roll)
	if told != nil {
		*told = append(*told, result.Tell()...)
	}
	if result.Changes == nil {
		return action.Changes{}, nil
	}
	return result.Changes()
}
