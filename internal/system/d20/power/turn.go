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
	"alea/internal/system/d20/harm"
	"alea/internal/system/d20/people"
)

var turnStarts = i18n.Text{EN: "The turn starts", FR: "Début du tour"}

// Turn is what a character's states and abilities did as its turn started.
type Turn struct {
	*harm.Victim
	struggles []report.Block
	fired     []harm.Fired
}

// Waiting returns the effects that act as the character's turn starts.
func Waiting(a *character.Actor) (effects []*ability.Bound) {
	for _, e := range a.Mods(character.Query{Reads: ability.OwnTrigger}).Late {
		if e.After == ability.Turn {
			effects = append(effects, e)
		}
	}
	return effects
}

// Waits reports whether the start of the character's turn calls for any roll.
func Waits(a *character.Actor) bool { return Waiting(a) != nil || a.Escapes() != nil }

// StartTurn has a copy of the character test to end its states, then sets those effects off.
func (r *Rules) StartTurn(a *character.Actor, roll dice.Roller) Turn {
	out := Turn{Victim: new(harm.Of(new(*a)))}
	for _, escape := range a.Escapes() {
		out.struggles = append(out.struggles, r.harm.Struggle(out.Victim, escape, roll).TellFor(escape.State.Name)...)
	}
	out.fired = r.harm.Fire(Waiting(out.Actor), harm.Moment{Events: []ability.Event{ability.Turn}}, out.Victim, nil, roll)
	out.StartTurn() // so that this turn counts against what they have just given
	return out
}

// tellTurn words the turn's start.
func (r *Rules) tellTurn(out *Turn) []report.Block {
	return append(slices.Clip(out.struggles), r.harm.TellFired(out.fired)...)
}

// TurnOf calls for that roll.
func (r *Rules) TurnOf(id string) action.FollowUp {
	sheets := people.Sheets[people.Pair, Turn]{Record: func(_ *people.Pair, out *Turn, after *people.After) { after.Actor.Body = out.Body }}
	return action.FollowUp{As: id, Action: people.Declare(r.harm.Tests.Basics, sheets, &action.Spec[people.Pair, Turn]{
		Info:    action.Info{Name: "turn", Summary: turnStarts},
		Flags:   func(*people.Pair) []args.Flag { return nil },
		Resolve: func(in *people.Pair, roll dice.Roller) Turn { return r.StartTurn(&in.Actor.Actor, roll) },
		Keys: func(*people.Pair) []report.Key[Turn] {
			return []report.Key[Turn]{report.IntKey("hp", func(out *Turn) int { return out.HP }).InFrench("PV")}
		},
		Tell: func(_ *people.Pair, out *Turn) []report.Block {
			return append([]report.Block{{Role: report.AsVerdict, Head: turnStarts}}, r.tellTurn(out)...)
		},
	}, func(in *people.Pair) *people.Pair { return in })}
}
