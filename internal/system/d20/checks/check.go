package checks

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/odds"
	"alea/internal/report"
	"alea/internal/system/d20/character"
)

// Check is a test that a rule calls for in passing, such as a save.
type Check struct {
	verdict
	Story i18n.Phrase // nil if it was not made, and under the walker
}

// verdict is all of a check that the odds must tell apart.
type verdict struct {
	Passed, LuckSpent bool
	Faltered, redone  bool
}

// Foregone returns a check whose end is settled by something other than a test.
func Foregone(passed bool) Check { return Check{verdict: verdict{Passed: passed}} }

var (
	checkPassed = i18n.Text{EN: "%s test passed, %s", FR: "test de %s réussi, %s"}
	checkFailed = i18n.Text{EN: "%s test failed, %s", FR: "test de %s raté, %s"}
	withstood   = i18n.Text{EN: "opposed %s withstood, %s", FR: "opposition de %s soutenue, %s"}
	overcome    = i18n.Text{EN: "opposed %s overcome, %s", FR: "opposition de %s perdue, %s"}
	statTest    = i18n.Text{EN: "%s test", FR: "test de %s"}
)

// Tester is a character who makes tests in passing.
type Tester struct {
	*character.Actor
	Label  string // what tells its dice from others', where several roll
	Spends Luck
}

// Apart returns the tester on a copy of its character, which its tests may then change.
func (t Tester) Apart() Tester {
	t.Actor = new(*t.Actor)
	return t
}

// After is Apart once a test has been made, which may have taken the round's luck point.
func (t Tester) After(luckSpent bool) Tester {
	t = t.Apart()
	if luckSpent {
		t.UseLuck()
	}
	return t
}

// Side returns the tester as it tests a characteristic.
func (t Tester) Side(stat character.Stat, q character.Query) Side { return t.SideWith(stat.Skill(), q) }

// SideWith is Side for any skill.
func (t Tester) SideWith(skill character.Skill, q character.Query) Side {
	q.Skill, q.Reads = skill, ability.TheDie|ability.OwnTrigger
	return InPassing(new(t.Mods(q)))
}

// InPassing is SideOf for a test that sets off no trigger, but for those that use a state up.
func InPassing(m *character.Mods) Side {
	side := SideOf(m)
	side.wearing = slices.DeleteFunc(slices.Clone(m.Late), func(e *ability.Bound) bool { return !e.After.OfTest() || !e.OnlyWears() })
	return side
}

// Try has a tester who stands Apart test a characteristic. Luck comes into it only
// where a flag asks for it.
func (r *Rules) Try(t Tester, stat character.Stat, test Test, roll dice.Roller) Check {
	return r.TryWith(t, stat.Skill(), test, roll)
}

// TryWith is Try for any skill.
func (r *Rules) TryWith(t Tester, skill character.Skill, test Test, roll dice.Roller) Check {
	test.Luck = Never
	if t.Spends > Never && t.MayUseLuck() {
		test.Luck = t.Spends
	}
	test.Redo = t.affords(test.Second)
	check := r.check(t.Label, skill, test, roll)
	t.pay(check, test.Redo)
	t.UseUp(&test.Side, check.Passed)
	return check
}

// affords returns an ability that the tester can pay for, or else nil.
func (t Tester) affords(e *ability.Bound) *ability.Bound {
	if e == nil {
		return nil
	}
	trial := *t.Actor
	if e.By.Pay(t.Name, &trial, &trial.Counts) != nil {
		return nil
	}
	return e
}

// pay does to a tester who stands Apart what its check has cost.
func (t Tester) pay(check Check, redo *ability.Bound) {
	if check.redone {
		_ = redo.By.Pay(t.Name, t.Actor, &t.Counts) // affords has said that it can
	}
	if check.LuckSpent {
		t.UseLuck()
	}
	if check.Faltered {
		t.Faltered = true
	}
}

// UseUp wears down the states that last for so many tests, as a tonic does.
func (t Tester) UseUp(side *Side, passed bool) {
	for _, e := range side.wearing {
		if passed != (e.After == ability.Passed) {
			continue
		}
		for _, deed := range e.Does {
			for _, state := range deed.Wears {
				t.WearDown(state, 1)
			}
		}
	}
}

// Check is Try for someone with no luck to spend.
func (r *Rules) Check(stat character.Stat, side Side, difficulty int, roll dice.Roller) Check {
	return r.check("", stat.Skill(), Test{Side: side, Difficulty: difficulty, Luck: Never}, roll)
}

var forChecks = lazy.Value[map[character.Skill]*dice.Purpose]{Make: func() map[character.Skill]*dice.Purpose {
	all := map[character.Skill]*dice.Purpose{}
	for _, skill := range character.Skills(character.SkillNames()) {
		all[skill] = &dice.Purpose{ID: skill.String() + "-test", Name: statTest.With(skill.Title()).Text()}
	}
	return all
}}

// check has the odds branch only on passing, and on what that cost.
func (r *Rules) check(who string, skill character.Skill, given Test, roll dice.Roller) Check {
	if given.why == nil {
		given.why = forChecks.Get()[skill].Of(who)
	}
	check, story := odds.Merge(roll, func(roll dice.Roller) (verdict, i18n.Phrase) {
		s := &story{rules: r, skill: skill, test: given}
		s.result = r.Resolve(&s.test, roll)
		return verdict{s.result.Passed(), s.result.LuckSpent, s.result.Falters, s.result.replaced != nil}, s
	})
	return Check{check, story}
}

// story words a check only when it is read.
type story struct {
	rules  *Rules
	skill  character.Skill
	test   Test
	result Result
}

func (s *story) In(lang i18n.Lang) string {
	words := checkFailed
	if s.result.Passed() {
		words = checkPassed
	}
	sum := report.Versus.With(s.rules.Sum(&s.test, &s.result), report.Say(s.test.Difficulty))
	return s.rules.withRedo(words.With(s.skill.Title(), sum), s.test.Redo, s.result.replaced).In(lang)
}

// withRedo adds to a check's story the ability that redid it, if one did.
func (r *Rules) withRedo(story i18n.Phrase, by *ability.Bound, replaced *Throw) i18n.Phrase {
	return report.Semicolons([]i18n.Phrase{story}, r.sayRedo(by, replaced))
}

// Bare returns a side with only a modifier.
func Bare(mod int) Side { return Side{Terms: report.Terms{{Value: mod}}} }

// Tell gives the check a line, if it was made.
func (c Check) Tell() []report.Block { return report.RowIf(c.Story != nil, c.Story) }

// TellFor is Tell with what is at stake, where several checks may look alike.
func (c Check) TellFor(stake i18n.Phrase) []report.Block {
	return report.RowIf(c.Story != nil, report.Owned.With(stake, c.Story))
}

// Withstand has a tester who stands Apart roll against another's roll, which comes first.
// Only a loss fails. It also reports whether the other has faltered.
func (r *Rules) Withstand(t Tester, skill character.Skill, own, other Side, roll dice.Roller) (Check, bool) {
	in := &Opposed{Ours: other, Theirs: own.For(forChecks.Get()[skill].Of(t.Label)), Luck: Never, VsLuck: Never}
	if t.Spends > Never && t.MayUseLuck() {
		in.VsLuck = t.Spends
	}
	in.VsRedo = t.affords(own.Second)
	type ends struct {
		verdict
		otherFaltered bool
	}
	end, duel := odds.Merge(roll, func(roll dice.Roller) (ends, *Duel) {
		duel := r.Oppose(in, roll)
		return ends{verdict{duel.Outcome != Win, duel.VsLuckSpent, duel.Theirs.Falters, duel.vsReplaced != nil}, duel.Ours.Falters}, &duel
	})
	check := Check{verdict: end.verdict}
	t.pay(check, in.VsRedo)
	t.UseUp(&own, check.Passed)
	words := map[bool]i18n.Text{true: withstood, false: overcome}
	if duel != nil {
		check.Story = r.withRedo(words[check.Passed].With(skill.Title(), r.DuelSums(in, duel)), in.VsRedo, duel.vsReplaced)
	}
	return check, end.otherFaltered
}
