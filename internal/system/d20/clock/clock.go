// Package clock holds COC's units of time, and durations in them.
package clock

import (
	"strconv"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/report"
)

// Takes says how long something takes.
var Takes = i18n.Text{EN: "takes %s", FR: "demande %s"}

var (
	forTime   = dice.Purpose{ID: "time", Name: i18n.Text{EN: "time taken", FR: "durée"}}
	timeFixed = i18n.Text{EN: "%s %s", FR: "%s %s"}
)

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
var Units = []report.Word{
	Rounds:  {ID: "rounds", Name: i18n.Text{EN: "rounds", FR: "tours"}},
	Minutes: {ID: "minutes", Name: i18n.Text{EN: "minutes", FR: "minutes"}},
	Hours:   {ID: "hours", Name: i18n.Text{EN: "hours", FR: "heures"}},
	Days:    {ID: "days", Name: i18n.Text{EN: "days", FR: "jours"}},
}

var oneUnit = []i18n.Text{
	Rounds: {
		EN: "round",
		FR: "tour",
	},
	Minutes: {EN: "minute", FR: "minute"},
	Hours:   {EN: "hour", FR: "heure"},
	Days:    {EN: "day", FR: "jour"},
}

// UnmarshalText reads a unit from a pack.
func (u *Unit) UnmarshalText(text []byte) error { return report.ParseWord(Units, string(text), u) }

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

// Divided returns a share of the span, rounded up. Hours that do not divide become minutes.
func (s Span) Divided(by int) Span {
	if by <= 1 {
		return s
	}
	if s.Unit == Hours && s.Value%by != 0 {
		s.Value, s.Unit, s.Shown = s.Value*60, Minutes, s.Shown+" h"
	}
	s.Value, s.Shown = (s.Value+by-1)/by, "("+s.Shown+") / "+strconv.Itoa(by)
	return s
}

// In words the span, with its dice if it had any.
func (s Span) In(lang i18n.Lang) string {
	if s.Dice == 0 {
		return s.Unit.Of(s.Value).In(lang)
	}
	return s.Shown + " = " + s.Unit.Of(s.Value).In(lang)
}

// TimeKeys are the keys of a time that was rolled.
func TimeKeys() []report.Key[Span] {
	return []report.Key[Span]{
		report.IntKey("time", func(s *Span) int { return s.Value }).InFrench("durée"),
		report.WordKey("time_unit", Units, func(s *Span) Unit { return s.Unit }).InFrench("unité de durée"),
	}
}

// Until is what ends a state that has no time.
type Until int

// The ends of such a state.
const (
	PutRight Until = iota // by the GM's word
	Healed                // with the serious wound
	Treated               // as soon as a hit point is regained
	NextTurn              // as its bearer's next turn starts
	RoundEnd
)

// Untils are the words of each Until.
var Untils = []report.Word{
	PutRight: {ID: "put-right", Name: i18n.Text{EN: "until put right", FR: "jusqu'à nouvel ordre"}},
	Healed:   {ID: "healed", Name: i18n.Text{EN: "until the wound heals", FR: "jusqu'à guérison"}},
	Treated:  {ID: "treated", Name: i18n.Text{EN: "until treated", FR: "jusqu'aux soins"}},
	NextTurn: {ID: "next-turn", Name: i18n.Text{EN: "until its next turn", FR: "jusqu'à son prochain tour"}},
	RoundEnd: {ID: "round-end", Name: i18n.Text{EN: "until the round ends", FR: "jusqu'à la fin du tour"}},
}

// UnmarshalText reads an end from a pack.
func (u *Until) UnmarshalText(text []byte) error { return report.ParseWord(Untils, string(text), u) }
