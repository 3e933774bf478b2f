package game

import (
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	overtaken = i18n.Text{
		EN: "the game changed while the dice were asked for, and nothing was recorded; run the command again",
		FR: "la partie a changé pendant la saisie des dés, et rien n'est enregistré ; relancez la commande",
	}
	outOfReach = i18n.Text{
		EN: "this needs entry #%d, which the repair could not recover; change the characters with game set instead",
		FR: "il faudrait l'entrée #%d, que la réparation n'a pas pu récupérer ; modifiez plutôt les personnages avec game set",
	}
)

// Result is what one command did. It is shown only once it is on disk.
type Result struct {
	Entry
	Answers []engine.Answer

	lines   []i18n.Phrase
	effects []engine.Effect // of the command itself, before any answer
	after   []i18n.Phrase
	all     []engine.Effect // those of its answers too

	briefing []briefing // on whoever has been handed the turn of a fight
	closing  []i18n.Phrase
}

// Write prints the result as text.
func (d *Result) Write(p *render.Printer) {
	for _, line := range d.lines {
		p.Line(p.Say(line))
	}
	p.Effects("    ", d.effects)
	for _, answer := range d.Answers {
		p.Text(answer)
	}
	for _, line := range d.after {
		p.Line(p.Say(line))
	}
	d.writeBriefing(p)
}

// move is a command under way.
type move struct {
	Result
	*engine.Session
	skipped  []string // those who have lost a turn, which is said once
	anyWasUp bool     // as the turn ended
	head     *head
	around   engine.Surroundings
	before   sheet.State // what the entry's changes start from
	// The entry that the command works on and the one that this amends, as it leaves them.
	last, replaced *Entry
}

func (m *move) say(line i18n.Phrase) { m.lines = append(m.lines, line) }

func (m *move) collect(answer engine.Answer) error {
	m.Answers = append(m.Answers, answer)
	return nil
}

func rollOf(answer engine.Answer) *engine.Roll {
	roll, _ := answer.(*engine.Roll) // a result has no other answer
	return roll
}

// unshown returns the effects that no answer has told of.
func (m *move) unshown(effects []engine.Effect) []engine.Effect {
	return slices.DeleteFunc(effects, func(e engine.Effect) bool {
		return slices.ContainsFunc(m.Answers, func(answer engine.Answer) bool {
			return slices.ContainsFunc(rollOf(answer).Effects, e.SameFact)
		})
	})
}

// step is a command. needs, if set, names the entry that it works on.
type step struct {
	kind  Kind
	words []string
	needs func(*head) int
	do    func(*move) error
}

// record makes a step as one transaction. While someone is asked for dice, the
// game is left free for others.
func (g *Game) record(s step, around engine.Surroundings) (*Result, error) {
	l, err := g.open(true)
	if err != nil {
		return nil, err
	}
	defer func() { l.close() }()
	m, err := g.begin(l, s)
	if err != nil {
		return nil, err
	}
	was, found := *l.current(), l.current().State.Clone()
	m.around = around
	if around.Asks() {
		l.close()
	}
	if err := s.do(m); err != nil {
		return nil, err
	}
	if around.Asks() {
		again, err := g.open(true)
		if err != nil {
			return nil, err
		}
		l = again
		now := l.current()
		// Rolls that changed nothing may come in between, except before an amendment.
		amendsAnother := s.needs != nil && now.Entries != was.Entries
		if amendsAnother || !reflect.DeepEqual(now.State, found) {
			return nil, engine.BadGame.Wrap(overtaken.With())
		}
		now.State = m.Party.State
	}
	if err := m.seal(l, found); err != nil {
		return nil, err
	}
	return &m.Result, l.save(m.written()...)
}

// begin reads the entry that a step needs, and the one that this amends.
func (g *Game) begin(l ledger, s step) (m *move, err error) {
	m = &move{head: l.current(), before: l.current().State.Clone()}
	m.Kind, m.Words = s.kind, s.words
	if s.needs != nil {
		if m.last, err = entryOf(l, s.needs(m.head)); err != nil {
			return nil, err
		}
	}
	// A new amendment has no use for the roll under an earlier one.
	if m.last != nil && m.last.Kind == Amended && s.kind != Amended {
		if m.replaced, err = entryOf(l, m.last.Of); err != nil {
			return nil, err
		}
	}
	m.Session, err = g.session(m.head)
	return m, err
}

// entryOf returns the nth entry, or nil for 0.
func entryOf(l ledger, n int) (*Entry, error) {
	if n == 0 {
		return nil, nil
	}
	e, err := readerOf(l)(n)
	if err == nil && e.Kind == Lost {
		return nil, engine.BadGame.Wrap(outOfReach.With(n))
	}
	return e, err
}

func readerOf(l ledger) reader {
	return func(n int) (*Entry, error) {
		read, err := l.entries(n, n)
		if err != nil {
			return nil, err
		}
		return read[0], nil
	}
}

// written returns the entries that the command has changed or made.
func (m *move) written() []*Entry {
	return slices.DeleteFunc([]*Entry{m.last, m.replaced, &m.Entry}, func(e *Entry) bool { return e == nil })
}

// seal completes the entry, and puts it on top of the others.
func (m *move) seal(l ledger, found sheet.State) error {
	h := l.current()
	h.Entries++
	m.N = h.Entries
	m.Time = time.Now().Truncate(time.Second)
	m.Entry.Kept = m.Kept
	for _, answer := range m.Answers {
		m.Results = append(m.Results, json.RawMessage(render.Plain(render.Records(answer)[0])))
	}
	m.all = m.Effects(found)
	m.Entry.Effects = json.RawMessage(render.Plain(m.Changed()))
	m.English, m.French = render.Written(i18n.EN, m.Write), render.Written(i18n.FR, m.Write)
	m.Rolls = m.rollsAlone()
	if m.Kind == Undid || m.Kind == Redid {
		return nil
	}
	m.Changes, m.Under = m.Party.Since(m.before), h.Top
	return h.push(&m.Entry, m.last, readerOf(l))
}

// Changed returns what the command changed, as the log's JSON has it.
func (d *Result) Changed() report.Value { return render.Changes(d.all) }
