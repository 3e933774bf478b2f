package fight

import (
	"errors"
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/odds"
	"alea/internal/report"
)

// What the rules take, in nanoseconds.
const (
	ruleCost = 12_000
	bindCost = 150_000
)

const (
	// mostBound is how many strikes keep their rule, and mostStrikes how many are remembered at all.
	mostBound   = 4096
	mostStrikes = 200_000
	// A mean damage is exact if that takes one part in meanShare of a request's work. Otherwise it is that of meanRolls.
	meanShare = 1000
	meanRolls = 1000
)

type strikeKey struct {
	by, at *body
	move   int
}

// strike is one move, by one body on another.
type strike struct {
	step
	strikeKey
	words []string // nil if the rules refuse it
	bound *action.Rule
}

// bind returns a move's request as the table would make it, or nil if the rules refuse it.
func (a *arena) bind(key strikeKey, reading action.Reading) (rule *action.Rule, words []string, err error) {
	staged, err := a.stage(1, []string{key.by.kind.id, key.at.kind.id}, key.by.record, key.at.record)
	if err != nil {
		return nil, nil, err
	}
	move, targets := &key.by.kind.moves[key.move], staged[1:]
	if move.Readies {
		targets = nil
	}
	plain := move.Words
	for _, words := range slices.CompactFunc([][]string{slices.Concat(plain, a.wishes), plain}, slices.Equal) {
		with := &action.Participants{Party: staged[0].Party, Actors: staged[:1], Targets: targets, Reading: reading}
		words, err := a.table.Advised(words, with)
		if err == nil {
			rule, err = a.table.Bind(action.FollowUp{Words: words}, with)
		}
		if err == nil || errors.As(err, new(action.SheetError)) {
			return rule, words, err
		}
	}
	return nil, nil, nil
}

func (a *arena) strike(key strikeKey) (*strike, error) {
	if known := a.strikes[key]; known != nil {
		return known, nil
	}
	if len(a.strikes) == mostStrikes {
		clear(a.strikes)
	}
	s := &strike{strikeKey: key}
	s.rule = func(roll dice.Roller, told *[]report.Block) (outcome, error) {
		return a.deliver(s, roll, told)
	}
	a.strikes[key] = s
	return s, a.keepBound(s)
}

// keepBound binds a strike's rule, and lets the oldest go if too many are kept.
func (a *arena) keepBound(s *strike) (err error) {
	if len(a.bound) == mostBound {
		a.bound[0].bound, a.bound = nil, a.bound[1:]
	}
	var words []string
	s.bound, words, err = a.bind(s.strikeKey, action.OnlyChanges)
	if s.words == nil {
		s.words = words
	}
	a.bound = append(a.bound, s)
	return err
}

func (a *arena) deliver(s *strike, roll dice.Roller, told *[]report.Block) (out outcome, err error) {
	if s.bound == nil {
		if err := a.keepBound(s); err != nil {
			return out, err
		}
	}
	changes, err := resolve(s.bound, roll, told)
	if err != nil {
		return out, err
	}
	settle := func(b *body) (*body, error) {
		after, err := a.changed(b, changes.Recorded)
		if err != nil {
			return nil, err
		}
		return a.follow(after, changes.FollowUps, roll, told)
	}
	if out.by, err = settle(s.by); err != nil {
		return out, err
	}
	out.at, err = settle(s.at)
	return out, err
}

// choice is the move with the highest mean damage, and that mean.
type choice struct {
	move int // -1 if the rules refuse them all
	mean float64
}

// choose takes the first of moves that are as good as one another.
func (a *arena) choose(by, at *body) (choice, error) {
	const slack = 1e-9
	pair := [2]*body{by.weighed, at.weighed}
	best, known := a.choices[pair]
	if known {
		return best, nil
	}
	best.move = -1
	for i := range by.kind.moves {
		mean, allowed, err := a.weigh(strikeKey{pair[0], pair[1], i})
		if err != nil {
			return best, err
		}
		if allowed && (best.move < 0 || mean > best.mean+slack) {
			best = choice{i, mean}
		}
	}
	a.choices[pair] = best
	a.weighings += len(by.kind.moves)
	return best, nil
}

// weigh returns the mean damage that a move deals in a turn, and whether the rules allow it.
func (a *arena) weigh(key strikeKey) (mean float64, allowed bool, err error) {
	if key.by.kind.moves[key.move].Readies {
		return a.weighReadying(key)
	}
	rule, _, err := a.bind(key, action.OnlyDamage)
	if rule == nil || err != nil {
		return 0, false, err
	}
	return meanDamage(rule) * float64(key.by.times(key.move)), true, nil
}

// weighReadying counts on two of the best strike that a move makes possible, in three turns.
func (a *arena) weighReadying(key strikeKey) (mean float64, allowed bool, err error) {
	rule, _, err := a.bind(key, action.OnlyChanges)
	if rule == nil || err != nil || key.by.further {
		return 0, false, err
	}
	changes, err := resolve(rule, new(dice.Seeded), nil)
	if err != nil {
		return 0, false, err
	}
	ready, err := a.changed(key.by, changes.Recorded)
	if err != nil {
		return 0, false, err
	}
	for i, move := range ready.kind.moves {
		if move.Readies {
			continue
		}
		then, _, err := a.weigh(strikeKey{ready.weighed, key.at, i})
		if err != nil {
			return 0, false, err
		}
		mean = max(mean, then*2/3)
	}
	return mean, mean > 0, nil
}

func meanDamage(rule *action.Rule) (mean float64) {
	key := slices.IndexFunc(rule.Keys, func(k report.KeyInfo) bool { return k.Name == "damage" })
	if key < 0 {
		return 0
	}
	probe, budget := rule.Probe(key), odds.NewBudget(meanShare)
	budget.Surcharge = ruleCost / 8
	if walked, err := odds.Walk(odds.Floats, budget, probe); err == nil {
		for _, damage := range walked.Values {
			mean += float64(damage.Value) * damage.Chance.Float()
		}
		return mean
	}
	roll := new(dice.Seeded)
	roll.Reset(dice.NewSeed("mean"))
	for range meanRolls {
		mean += float64(probe(roll)) / meanRolls
	}
	return mean
}
