package checks

import (
	"alea/internal/i18n"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/gauge"
	"alea/internal/system/riskdie/talent"
)

var (
	cannotAct = i18n.Text{
		EN: "%s cannot act (%s); if that is wrong, see game set",
		FR: "%s ne peut pas agir (%s) ; si c'est une erreur, voir game set",
	}
	noPO = i18n.Text{
		EN: "%s has no PO left, and cannot intervene",
		FR: "%s n'a plus de PO, et ne peut pas intervenir",
	}
	intervened = i18n.Text{
		EN: "%s cannot intervene again before acting",
		FR: "%s ne peut plus intervenir avant d'avoir agi",
	}
	caughtOut = i18n.Text{
		EN: "%s is surprised, and cannot intervene in this round",
		FR: "%s est surpris, et ne peut pas intervenir à ce tour",
	}
	stillCaught = i18n.Text{
		EN: "note that %s is surprised, and has no action in this round",
		FR: "notez que %s est surpris, et n'a pas d'action à ce tour",
	}
	outOfTurn = i18n.Text{
		EN: "note that it is not %s's turn; if this is an intervention, add --intervene",
		FR: "notez que ce n'est pas le tour de %s ; pour une intervention, ajoutez --intervene",
	}
	onlyEndures = i18n.Text{
		EN: "note that %s cannot act (%s), and only endures",
		FR: "notez que %s ne peut pas agir (%s), et ne fait que subir",
	}
)

// MayAct refuses an action to a named character who can take none.
func MayAct(who *character.Participant) error {
	if !who.Named {
		return nil
	}
	if why := who.Actor().Unable(); why != nil {
		return cannotAct.With(who.Name(), why)
	}
	return nil
}

// admit refuses a roll that the actor cannot make. A test may be forced on someone who has
// no action, so the surprised may still make a plain one, and the unconscious may still
// test an attribute that resists.
func (in *Input) admit() error {
	if !in.Who.Named {
		return nil
	}
	a, act := in.Who.Actor(), &in.Who.Query.Act
	down := a.Down()
	endures := act.Action == talent.Test && act.Pair.Given() && act.Pair.Attribute.Resists()
	plain := act.Action == talent.Test || act.Action == talent.Opposed
	switch {
	case down != nil && endures && !a.Dead && !in.intervenes:
		in.Who.Note(onlyEndures.With(a.Name, down))
		return nil
	case down == nil && in.intervenes:
		return MayIntervene(&in.Who, in.free())
	case down == nil && a.Surprise != character.Alert && plain:
		in.Who.Note(stillCaught.With(a.Name))
		return nil
	}
	_, ownTurn := in.Who.Turn()
	if !ownTurn && !endures {
		in.Who.Note(outOfTurn.With(a.Name))
	}
	return MayAct(&in.Who)
}

// free reports whether an intervention costs no PO.
func (in *Input) free() bool { return in.tactics || in.Who.Mods().Free }

// MayIntervene refuses an intervention that a named character cannot make (LSS, "Intervention").
func MayIntervene(who *character.Participant, free bool) error {
	a := who.Actor()
	switch {
	case a.Surprise != character.Alert:
		return caughtOut.With(a.Name)
	case a.Left(talent.Store(gauge.Opportunity)) <= 0 && !free:
		return noPO.With(a.Name)
	case a.Interventions >= who.Mods().Interventions:
		return intervened.With(a.Name)
	}
	return nil
}

// takeTurn makes the test an intervention, or else the actor's own action if the
// turn is theirs.
func (in *Input) takeTurn(ledger *character.Ledger, a *character.Actor) {
	a.Tactics = in.free()
	round, ownTurn := in.Who.Turn()
	switch {
	case in.intervenes:
		a.Intervene()
	case ownTurn && in.Who.Actor().Down() == nil:
		ledger.EndAction(a)
		a.ActedIn = round + 1
	}
}
