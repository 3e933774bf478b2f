package stepping

import (
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/report"
	"alea/internal/steps"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
	"alea/internal/system/generic"
)

// request is a pack's roll with its people.
type request struct {
	generic.Input
	pair    *people.Pair
	harm    *harm.Rules // nil unless it hurts someone
	victims [steps.People]harm.Victim
}

// played is a result with what its steps did.
type played struct {
	*generic.Result
	play *play
}

// procedure is a pack's roll under COC's rules.
type procedure struct {
	*generic.Procedure
	tests *checks.Rules
}

func (s system) Declare(p *generic.Procedure) (action.Action, error) {
	rules, err := action.Load[checks.Rules](s.pack)
	if err != nil {
		return nil, err
	}
	if p.Test != nil {
		return procedure{p, rules}.withTest(), nil
	}
	return procedure{p, rules}.alone(), nil
}

func (in *request) person(who steps.Who) *people.Person {
	if who == steps.Target {
		return &in.pair.Target
	}
	return &in.pair.Actor
}

func (p procedure) prepare(in *request, pair *people.Pair, words []string) error {
	in.pair = pair
	figure := func(who steps.Who, name string) int { return in.person(who).Figure(name) }
	if err := p.Prepare(&in.Input, pair.Game, figure, words); err != nil {
		return err
	}
	for who := range steps.Who(steps.People) {
		if !in.Hurts[who] {
			continue
		}
		var err error
		if in.harm, err = action.Load[harm.Rules](p.tests.Pack); err != nil {
			return err
		}
		if err := in.harm.Aim(&in.victims[who], in.person(who), pair); err != nil {
			return err
		}
	}
	return in.Afford(p.begin(in))
}

func keys(in *request) []report.Key[played] {
	return report.Within(func(out *played) *generic.Result { return out.Result }, in.Keys()...)
}

func record(_ *request, out *played, after *people.After) {
	after.Fail(out.play.lacking)
	after.Recorded = append(after.Recorded, out.play.gearChanges()...)
	after.Actor.Body = out.play.people[steps.Actor].Body
	if !out.play.alone() {
		after.Target.Body = out.play.people[steps.Target].Body
	}
}

// alone is the action of a roll that has no test.
func (p procedure) alone() action.Action {
	type input struct {
		people.Pair
		request
	}
	sheets := people.Sheets[input, played]{
		Takes: p.Takes, Needs: p.needs(),
		Record: func(in *input, out *played, after *people.After) { record(&in.request, out, after) },
	}
	return people.Declare(p.tests.Basics, sheets, &action.Spec[input, played]{
		Info:    p.Info,
		Flags:   func(in *input) []args.Flag { return p.Flags(&in.Input) },
		Prepare: func(in *input, words []string) error { return p.prepare(&in.request, &in.Pair, words) },
		Resolve: func(in *input, roll dice.Roller) played {
			play := p.begin(&in.request)
			return played{in.Resolve(steps.Tested{}, play, roll), play}
		},
		Finish:   func(out *played) { out.Finish() },
		Keys:     func(in *input) []report.Key[played] { return keys(&in.request) },
		Tell:     func(_ *input, out *played) []report.Block { return out.Tell() },
		Mentions: func(in *input) action.Mentions { return in.Mentions() },
	}, func(in *input) *people.Pair { return &in.Pair })
}

// withTest is the action of a roll that begins with one.
func (p procedure) withTest() action.Action {
	skill := character.Unnamed
	if p.Test.Stat != "" {
		skill, _ = character.ParseSkill(p.Test.Stat) // it was checked as the pack loaded
	}
	return checks.Variant[request, played]{
		Info: p.Info, Skill: skill, Needs: p.needs(), Difficulty: p.difficulty(),
		Sheets: people.Sheets[request, played]{Takes: p.Takes, Record: record},
		Flags:  func(in *request, _ *checks.Input) []args.Flag { return p.Flags(&in.Input) },
		Prepare: func(in *request, test *checks.Input) error {
			for _, situation := range p.Test.Is {
				test.Query.Use.Add(situation)
			}
			err := p.prepare(in, &test.Pair, nil)
			if in.Difficulty != nil {
				test.Settle(*in.Difficulty)
			}
			return err
		},
		Resolve: func(in *request, result *checks.Result, roll dice.Roller) played {
			play := p.begin(in)
			if result.LuckSpent {
				play.people[steps.Actor].UseLuck()
			}
			return played{in.Resolve(tested(result), play, roll), play}
		},
		Keys: keys,
		Tell: func(_ *request, _ *checks.Result, out *played) (*report.Word, []report.Block) {
			return out.Word(), out.Tell()[1:]
		},
		Mentions: func(in *request) action.Mentions {
			mentions := in.Mentions()
			mentions.Subject = "" // as for any other test
			return mentions
		},
	}.On(p.tests)
}

func (p procedure) needs() people.Need {
	if p.Forced {
		return people.Nothing
	}
	return people.ToAct
}

func (p procedure) difficulty() int {
	if p.Test.DC == "" {
		return p.tests.Test.DefaultDifficulty
	}
	return p.Difficulty
}

func tested(result *checks.Result) steps.Tested {
	return steps.Tested{
		Natural: result.Natural, Total: result.Total, Margin: result.Margin, Passed: result.Passed(),
		Critical: result.Outcome == checks.CriticalSuccess, Fumble: result.Outcome == checks.CriticalFailure,
	}
}
