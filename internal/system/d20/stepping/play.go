package stepping

import (
	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
	"alea/internal/steps"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

// play is copies of a roll's characters, which its steps change.
type play struct {
	*request
	tests   *checks.Rules
	people  [steps.People]*character.Actor
	lacking error // of a reserve that a step changed
	lots    []*carried
}

func (p procedure) begin(in *request) *play {
	out := &play{request: in, tests: p.tests}
	out.people = [steps.People]*character.Actor{new(in.pair.Actor.Actor), new(in.pair.Target.Actor)}
	if actor := out.people[steps.Actor]; actor.Named() && actor.ID == in.pair.Target.ID {
		out.people[steps.Target] = actor
	}
	return out
}

// alone reports whether the actor is its own target.
func (p *play) alone() bool { return p.people[steps.Actor] == p.people[steps.Target] }

func (p *play) Name(who steps.Who) string { return p.people[who].Name }

func (p *play) Count(who steps.Who, counter string) (steps.Count, bool) {
	if isGear(counter) {
		return p.countGear(who, counter)
	}
	a := p.people[who]
	switch counter {
	case hitPoints:
		return steps.Count{Value: a.HP, Most: a.Full()}, true
	case luck:
		most := *a
		most.SetLuck(args.Largest)
		return steps.Count{Value: a.Luck, Most: most.Luck}, true
	}
	most := a.Most(character.Reserve(counter))
	return steps.Count{Value: a.Left(character.Reserve(counter)), Most: most}, most > 0
}

func (p *play) SetCount(who steps.Who, counter string, n int) {
	switch a := p.people[who]; {
	case isGear(counter):
		if a.Named() {
			p.lot(who, counter).Count = n
		}
	case counter == luck:
		a.Luck = n
	case counter != hitPoints:
		if !a.Keep(character.Reserve(counter), n) {
			p.lacking = people.Lacks(a, character.Reserve(counter))
		}
	case n != a.HP:
		a.SetHP(n)
	}
}

func (p *play) afflict(who steps.Who, state string, lasting character.Lasting) {
	item, _ := p.tests.Basics.Condition(state) // it was found as the pack loaded
	p.people[who].Inflict(item, lasting)
}

func (p *play) Mark(who steps.Who, state string, on bool) {
	if on {
		p.afflict(who, state, character.Endless)
	} else {
		p.people[who].Lift(state)
	}
}

func (p *play) Inflict(who steps.Who, state string, time dice.Sum, unit int) i18n.Phrase {
	span := clock.Span{Sum: time, Unit: clock.Unit(unit)}
	if time.Value > 0 {
		p.afflict(who, state, p.people[who].During(span))
	}
	return span
}

func (p *play) Heal(who steps.Who, points int) int {
	a := p.people[who]
	if !a.Named() {
		return points
	}
	before := a.HP
	if !a.Dead {
		a.Regain(points)
	}
	return a.HP - before
}

func (p *play) Damage(who steps.Who, amount *notation.Expr, half bool, roll dice.Roller) steps.Outcome {
	victim := p.victims[who]
	victim.Actor = new(*p.people[who])
	suffering := p.harm.Endure(&victim, p.harm.Dice(amount), harm.Halved(half), roll)
	p.people[who].Body = suffering.Body()
	return steps.Outcome{Value: suffering.Damage, Tell: func() []report.Block { return p.harm.Tell(&suffering, &victim) }}
}

func (p *play) Save(who steps.Who, name string, difficulty int, roll dice.Roller) steps.Outcome {
	var stat character.Stat
	_ = stat.UnmarshalText([]byte(name)) // it was checked as the pack loaded
	tester := checks.Tester{Actor: p.people[who]}
	side := tester.Side(stat, character.Query{Tags: []ability.Tag{ability.Tag(p.pair.Action())}})
	check := p.tests.Try(tester, stat, checks.Test{Side: side, Difficulty: difficulty}, roll)
	return steps.Outcome{Value: report.BoolOf(check.Passed).Int, Tell: check.Tell}
}
