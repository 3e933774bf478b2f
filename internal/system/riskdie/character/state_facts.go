package character

import (
	"strings"
	"unicode"

	"alea/internal/args"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	statesTitle     = i18n.Text{EN: "states", FR: "états"}
	heldTitle       = i18n.Text{EN: "keeps up", FR: "maintient"}
	sustainingTitle = i18n.Text{EN: "sustaining a spell", FR: "sort en cours"}
	noStates        = i18n.Text{EN: "none", FR: "aucun"}

	notAState = i18n.Text{
		EN: "write NAME, NAME:BONUS or NAME:BONUS:TIME, as in maudit:-2:3",
		FR: "écrivez NOM, NOM:BONUS ou NOM:BONUS:DURÉE, comme maudit:-2:3",
	}
	notInForce = i18n.Text{EN: "%q is not in force; %s", FR: "« %s » n'est pas en cours ; %s"}
	nothingIs  = i18n.Text{EN: "nothing is", FR: "rien ne l'est"}
)

// Missing is the refusal of a name that none of the states has.
func (all States) Missing(name string) error {
	var hint i18n.Phrase = nothingIs
	if all != nil {
		hint = i18n.Hint(name, all.IDs())
	}
	return notInForce.With(name, hint)
}

func (s State) record() report.Value {
	return report.Value{}.With("name", report.TextOf(s.id())).With("effect", report.TextOf(s.Effect.String())).
		With("amount", report.IntOf(s.Amount)).With("in_rows", report.BoolOf(s.Rows)).With("on", report.TextOf(string(s.On))).
		With("by", report.TextOf(s.Caster)).With("rounds", report.IntOf(s.Rounds)).With("minutes", report.IntOf(s.Minutes)).
		With("until", report.TextOf(string(s.Until)))
}

// forceFacts are what is in force on the character, and what it keeps up.
func (a *Actor) forceFacts(r sheet.Record) []sheet.Fact {
	borne := a.States.Borne()
	states := sheet.Fact{Key: "states", Title: statesTitle, Value: report.ListOf(borne, State.record), Shown: noStates}
	if borne != nil {
		states.Shown = i18n.Join(", ", borne...)
		states.Brief = states.Shown
	}
	states.Set = func(e sheet.Edit) error {
		return a.edit(func(l *Ledger, a *Actor) error { return l.editStates(a, e) })
	}

	sustaining := sheet.Derived(string(sustainingKey), sustainingTitle, a.Sustains())
	sustaining.Set = func(e sheet.Edit) error {
		if err := sheet.Marked(r, sustainingKey, sustainingTitle).Set(e); err != nil {
			return err
		}
		if r.Is(sustainingKey) {
			return nil
		}
		return a.edit(func(l *Ledger, a *Actor) error {
			for _, s := range a.States.Where(State.sustained) {
				l.Dispel(a, s)
			}
			return nil
		})
	}

	held := a.States.Held()
	keeps := sheet.Fact{Key: "held", Title: heldTitle, Value: report.ListOf(held, State.record), Shown: i18n.Join(", ", held...)}
	keeps.Quiet = held == nil
	return []sheet.Fact{states, sustaining, keeps}
}

// edit records a change by hand, which may reach other characters.
func (a *Actor) edit(change func(*Ledger, *Actor) error) error {
	var ledger Ledger
	if err := change(&ledger, ledger.Open(a)); err != nil {
		return err
	}
	changes, err := ledger.Changes()
	a.party.Apply(changes.Recorded)
	return err
}

func isNone(text string) bool { return i18n.Same(text, noStates.EN) || i18n.Same(text, noStates.FR) }

func (l *Ledger) editStates(a *Actor, e sheet.Edit) error {
	if e.Sign == 0 {
		l.lift(a, func(State) bool { return true })
		if isNone(e.Text) {
			return nil
		}
	}
	items := dice.SplitList(e.Text)
	if len(items) == 0 {
		return notAState.With()
	}
	change := l.impose
	if e.Sign < 0 {
		change = l.release
	}
	for _, item := range items {
		if err := change(a, item); err != nil {
			return err
		}
	}
	return nil
}

// release ends what a character bears under a name, or else a working that it keeps up.
func (l *Ledger) release(a *Actor, name string) error {
	named := a.States.Where(func(s State) bool { return s.Called(name) })
	switch {
	case named == nil:
		return a.States.Missing(name)
	case named.Borne() != nil:
		l.lift(a, func(s State) bool { return s.Called(name) })
		return nil
	}
	for _, s := range named {
		l.Dispel(a, s)
	}
	return nil
}

// impose reads a state of the GM's own, such as maudit:-2:3.
func (l *Ledger) impose(a *Actor, text string) (err error) {
	name, rest, _ := strings.Cut(text, ":")
	bonus, time, timed := strings.Cut(rest, ":")
	s := State{Name: i18n.Fold(name)}
	isWord := strings.ContainsFunc(s.Name, unicode.IsLetter) && !strings.ContainsFunc(s.Name, unicode.IsControl)
	if !isWord || isNone(s.Name) {
		return notAState.With()
	}
	if bonus != "" {
		if s.Amount, err = args.ParseNumber(bonus, -args.Largest, args.Largest); err != nil {
			return report.Owned.With(err, notAState)
		}
	}
	if timed {
		if s.Span, err = parseSpan(time); err != nil {
			return err
		}
	}
	s.Told = bonus == ""
	l.Put(a, s)
	return nil
}
