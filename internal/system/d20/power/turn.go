package power

import (
	"slices"

	"alea/internal/ability"
	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/clock"
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var (
	turnStarts    = i18n.Text{EN: "The turn starts", FR: "Début du tour"}
	runsItsCourse = i18n.Text{EN: "The rounds that were left", FR: "Les tours qui restaient"}
)

// Turn is what a character's states and abilities did as its turn started.
type Turn struct {
	*harm.Victim
	struggles []report.Block
	fired     []harm.Fired
}

// Waits reports whether the start of the character's turn calls for any roll.
func Waits(a *character.Actor) bool { return a.Waiting() != nil || a.Escapes() != nil }

// StartTurn has a copy of the character test to end its states, then sets those effects off.
func (r *Rules) StartTurn(a *character.Actor, roll dice.Roller) Turn {
	out := Turn{Victim: new(harm.Of(new(*a)))}
	r.playTurn(&out, (*character.Actor).Waiting, roll)
	return out
}

func (r *Rules) playTurn(out *Turn, effects func(*character.Actor) []*ability.Bound, roll dice.Roller) {
	for _, escape := range out.Escapes() {
		out.struggles = append(out.struggles, r.harm.Struggle(out.Victim, escape, roll).TellFor(escape.State.Name)...)
	}
	now := harm.Moment{Events: []ability.Event{ability.Turn}}
	out.fired = append(out.fired, r.harm.Fire(effects(out.Actor), now, out.Victim, nil, roll)...)
	out.CountTurn() // against what they have just given too
}

// runCourse plays a copy of the character's turns until no passing state acts in them.
func (r *Rules) runCourse(a *character.Actor, roll dice.Roller) Turn {
	out := Turn{Victim: new(harm.Of(new(*a)))}
	// A state that renews itself would never end.
	for range a.For(1, clock.Hours) / a.For(1, clock.Rounds) {
		if out.Lingering() == nil {
			break
		}
		r.playTurn(&out, (*character.Actor).Lingering, roll)
		out.EndTurn()
	}
	return out
}

// tellTurn words the turn's start.
func (r *Rules) tellTurn(out *Turn) []report.Block {
	return append(slices.Clip(out.struggles), r.harm.TellFired(out.fired)...)
}

// TurnOf calls for the rolls that start a character's turn.
func (r *Rules) TurnOf(id string) action.FollowUp { return r.turns(id, turnStarts, r.StartTurn) }

// CourseOf calls for those of all the turns that its passing states have left.
func (r *Rules) CourseOf(id string) action.FollowUp { return r.turns(id, runsItsCourse, r.runCourse) }

func (r *Rules) turns(id string, title i18n.Text, play func(*character.Actor, dice.Roller) Turn) action.FollowUp {
	sheets := people.Sheets[people.Pair, Turn]{Record: func(_ *people.Pair, out *Turn, after *people.After) { after.Actor.Body = out.Body }}
	return action.FollowUp{As: id, Action: people.Declare(r.harm.Tests.Basics, sheets, &action.Spec[people.Pair, Turn]{
		Info:    action.Info{Name: "turn", Summary: title},
		Flags:   func(*people.Pair) []args.Flag { return nil },
		Resolve: func(in *people.Pair, roll dice.Roller) Turn { return play(&in.Actor.Actor, roll) },
		Keys: func(*people.Pair) []report.Key[Turn] {
			return []report.Key[Turn]{report.IntKey("hp", func(out *Turn) int { return out.HP }).InFrench("PV")}
		},
		Tell: func(_ *people.Pair, out *Turn) []report.Block {
			return append([]report.Block{{Role: report.AsVerdict, Head: title}}, r.tellTurn(out)...)
		},
	}, func(in *people.Pair) *people.Pair { return in })}
}
