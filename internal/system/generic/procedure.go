package generic

import (
	"slices"
	"strings"

	"alea/internal/action"
	"alea/internal/catalogue"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/steps"
)

var (
	tableSummary = i18n.Text{
		EN: "Roll on one of the pack's tables",
		FR: "Tire sur l'une des tables du pack",
	}
	whichTable = i18n.Text{EN: "name the table; %s", FR: "nommez la table ; %s"}
)

// System is the hook by which a game's own rules serve a pack's rolls.
type System interface {
	steps.Fighting
	// Declare returns the action of a procedure that needs its characters.
	Declare(*Procedure) (action.Action, error)
}

// Procedure is one of a pack's rolls, or all its tables, ready to be made an action.
type Procedure struct {
	action.Info
	Test *steps.Test // nil if it has none
	// Forced says that it is no action, so that even someone who can take none makes it.
	Forced bool
	// Difficulty is that of the test, if no flag changes it.
	Difficulty int

	tables func() []*table
	pick   func(words []string) (*table, error)
}

func (t *table) summary() i18n.Text {
	if t.expr == "" {
		return t.title
	}
	return report.Owned.With(t.title, t.expr).Text()
}

func rollProcedure(t *table) *Procedure {
	p := &Procedure{
		Info: action.Info{Name: t.id, Aliases: t.aliases, Summary: t.summary(), Examples: t.examples},
		Test: t.test, Forced: t.forced, Difficulty: t.difficulty,
		tables: t.chain, pick: func([]string) (*table, error) { return t, nil },
	}
	if p.Examples == nil {
		p.Examples = t.example()
	}
	return p
}

// example gives every number that has no default, or else the first.
func (t *table) example() []string {
	var needed, usual []string
	for _, p := range t.params {
		switch {
		case p.usual == nil:
			needed = append(needed, "--"+p.name, report.Say(max(p.lo, min(1, p.hi))).In(i18n.EN))
		case usual == nil && p.kind == aNumber:
			usual = []string{"--" + p.name, p.usual.String()}
		}
	}
	if needed != nil {
		usual = needed
	}
	return []string{strings.Join(usual, " "), strings.Join(append(needed, "--odds"), " ")}
}

func tableProcedure(tables *shelf) *Procedure {
	first := tables.all[0].id
	info := action.Info{
		Name: "table", Summary: tableSummary, Operand: report.Literal("TABLE").Name,
		Examples: []string{first, first + " --odds"},
	}
	for _, t := range tables.all {
		info.Operands = append(info.Operands, catalogue.Listed{ID: t.id, Name: t.summary()})
	}
	return &Procedure{Info: info, Forced: true, tables: func() []*table { return tables.all }, pick: tables.pick}
}

// pick returns the table that a request's words name.
func (s *shelf) pick(words []string) (*table, error) {
	name := strings.Join(words, " ")
	if t := s.find(name); t != nil {
		return t, nil
	}
	if name == "" {
		return nil, whichTable.With(s.hint(name))
	}
	return nil, i18n.UnknownError{Message: unknownOne.With(name, s.hint(name))}
}

// involves reports whether any of its tables reads or changes a character.
func (p *Procedure) involves(who steps.Who) bool {
	return slices.ContainsFunc(p.tables(), func(t *table) bool { return t.reads[who] || t.acts[who] })
}

func (l *loader) action(p *Procedure) (action.Action, error) {
	p.Takes.Target = p.involves(steps.Target)
	if p.Test == nil && !p.Takes.Target && !p.involves(steps.Actor) {
		return p.onCards(), nil
	}
	words, err := l.tables.words()
	if system, own := words.(System); own {
		return system.Declare(p)
	}
	return p.onCards(), err
}

// played is a result with what its steps did.
type played struct {
	*Result
	play *steps.CardPlay
}

// onCards returns the action that changes characters as game set would.
func (p *Procedure) onCards() action.Action {
	return &action.Spec[Input, played]{
		Info:  p.Info,
		Flags: p.Flags,
		Join: func(in *Input, with *action.Participants) error {
			in.with = with
			return nil
		},
		Prepare: func(in *Input, words []string) error {
			if err := p.Prepare(in, in.with, nil, words); err != nil {
				return err
			}
			return in.Afford(&steps.CardPlay{Cards: &in.Cards})
		},
		Resolve: func(in *Input, roll dice.Roller) played {
			play := &steps.CardPlay{Cards: &in.Cards}
			return played{in.Resolve(steps.Tested{}, play, roll), play}
		},
		Finish: func(out *played) { out.Finish() },
		Keys: func(in *Input) []report.Key[played] {
			return report.Within(func(out *played) *Result { return out.Result }, in.Keys()...)
		},
		Tell:     func(_ *Input, out *played) []report.Block { return out.Tell() },
		Changes:  func(in *Input, out *played) (action.Changes, error) { return out.play.Changes(in.with) },
		Mentions: (*Input).Mentions,
	}
}
