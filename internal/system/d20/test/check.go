package test

import (
	"slices"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/odds"
)

// Stat is a characteristic.
type Stat int

// The characteristics, under their French names, which the books' sheets use.
const (
	FOR Stat = iota
	DEX
	CON
	INT
	PER
	CHA
	Stats // how many there are
)

var stats = []action.Word{
	action.Literal("FOR"), action.Literal("DEX"), action.Literal("CON"),
	action.Literal("INT"), action.Literal("PER"), action.Literal("CHA"),
}

func (s Stat) String() string { return stats[s].ID }

// StatNames returns the characteristics as sheets print them.
func StatNames() []string { return action.IDs(stats) }

// Names returns all that a characteristic is called, folded.
func (s Stat) Names() []string {
	return [Stats][]string{
		{"for", "force", "str", "strength"}, {"dex", "dexterite", "dexterity"}, {"con", "constitution"},
		{"int", "intelligence"}, {"per", "perception", "sag"}, {"cha", "charisme", "charisma"},
	}[s]
}

// UnmarshalText reads a characteristic, in either language.
func (s *Stat) UnmarshalText(text []byte) error {
	for *s = range Stats {
		if slices.Contains(s.Names(), i18n.Fold(string(text))) {
			return nil
		}
	}
	return action.ParseWord(stats, string(text), s)
}

// Check is a test that a rule calls for in passing, such as a save.
type Check struct {
	Passed bool
	Story  i18n.Phrase // nil if it was not made, and under the walker
}

var (
	checkPassed = i18n.Text{EN: "%s test passed, %s", FR: "test de %s réussi, %s"}
	checkFailed = i18n.Text{EN: "%s test failed, %s", FR: "test de %s raté, %s"}
	statTest    = i18n.Text{EN: "%s test", FR: "test de %s"}
	timeFixed   = i18n.Text{EN: "%s %s", FR: "%s %s"}
)

// Check tests a characteristic for someone, who may be unnamed. No luck is
// offered, and the odds branch only on passing.
func (r *Rules) Check(who string, stat Stat, side Side, difficulty int, roll dice.Roller) Check {
	passed, story := odds.Merge(roll, func(roll dice.Roller) (bool, i18n.Phrase) {
		in := Test{Side: side, Difficulty: difficulty, Luck: Never}
		if in.why == nil {
			in.why = &dice.Purpose{ID: i18n.Fold(stat.String()) + "-test", Name: statTest.With(stat).Text(), Owner: who}
		}
		out, verdict := r.Resolve(&in, roll), checkFailed
		if out.Passed() {
			verdict = checkPassed
		}
		return out.Passed(), verdict.With(stat, action.Versus.With(r.Sum(&in, &out), action.Say(difficulty)))
	})
	return Check{passed, story}
}

// Tell gives the check a line, if it was made.
func (c Check) Tell() []action.Block { return RowIf(c.Story != nil, c.Story) }

// TellFor is Tell with what is at stake, where several checks may look alike.
func (c Check) TellFor(stake i18n.Phrase) []action.Block {
	return RowIf(c.Story != nil, action.Owned.With(stake, c.Story))
}

// RowIf is action.NoteIf for a remark too long to share its line.
func RowIf(condition bool, body i18n.Phrase) []action.Block {
	if condition {
		return []action.Block{action.Row(body)}
	}
	return nil
}

// Bare returns a side with only a modifier.
func Bare(mod int) Side { return Side{Terms: action.Terms{{Value: mod}}} }

// Unit is a unit of game time.
type Unit int

// The units.
const (
	Rounds Unit = iota
	Minutes
	Hours
	Days
)

// Units are the words of each Unit.
var Units = []action.Word{
	Rounds:  {ID: "rounds", Name: i18n.Text{EN: "rounds", FR: "tours"}},
	Minutes: {ID: "minutes", Name: i18n.Text{EN: "minutes", FR: "minutes"}},
	Hours:   {ID: "hours", Name: i18n.Text{EN: "hours", FR: "heures"}},
	Days:    {ID: "days", Name: i18n.Text{EN: "days", FR: "jours"}},
}

var oneUnit = []i18n.Text{
	Rounds: {EN: "round", FR: "tour"}, Minutes: {EN: "minute", FR: "minute"}, Hours: {EN: "hour", FR: "heure"}, Days: {EN: "day", FR: "jour"},
}

// UnmarshalText reads a unit from a pack.
func (u *Unit) UnmarshalText(text []byte) error { return action.ParseWord(Units, string(text), u) }

// Of words n of the unit.
func (u Unit) Of(n int) i18n.Phrase {
	count := func(unit i18n.Text) i18n.Text { return i18n.Text{EN: "%d " + unit.EN, FR: "%d " + unit.FR} }
	return i18n.Plural{One: count(oneUnit[u]), Other: count(Units[u].Name)}.Of(n)
}

// Duration is a length of time in a pack.
type Duration struct {
	Time notation.Written `yaml:"time"`
	Unit Unit             `yaml:"unit"`
}

// In words the duration before it is rolled.
func (d Duration) In(lang i18n.Lang) string {
	if n, fixed := d.Time.Constant(); fixed {
		return d.Unit.Of(n).In(lang)
	}
	return timeFixed.With(d.Time.String(), Units[d.Unit].Name).In(lang)
}

// Span is a rolled duration.
type Span struct {
	dice.Sum
	Unit Unit
}

// Roll rolls the duration.
func (d Duration) Roll(roll dice.Roller) Span { return Span{roll.Total(d.Time.Expr, &forTime), d.Unit} }

// In words the span, with its dice if it had any.
func (s Span) In(lang i18n.Lang) string {
	if s.Dice == 0 {
		return s.Unit.Of(s.Value).In(lang)
	}
	return s.Shown + " = " + s.Unit.Of(s.Value).In(lang)
}
