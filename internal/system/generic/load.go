package generic

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"alea/internal/action"
	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/steps"
	"alea/internal/yamldoc"
)

var (
	reservedName = i18n.Text{
		EN: "%s cannot be named %q, which reads as a command, an action, a flag or dice; choose another name",
		FR: "%s ne peut pas s'appeler « %s », qui se lit comme une commande, une action, une option ou des dés ; choisissez un autre nom",
	}
	aRoll      = i18n.Text{EN: "a roll", FR: "un jet"}
	aTable     = i18n.Text{EN: "a table", FR: "une table"}
	aParameter = i18n.Text{EN: "a parameter", FR: "un paramètre"}
	sharedName = i18n.Text{
		EN: "%q is already a name of %q; choose another",
		FR: "« %s » désigne déjà « %s » ; choisissez un autre nom",
	}
	unknownOne = i18n.Text{EN: "unknown table %q; %s", FR: "table inconnue « %s » ; %s"}
	addTable   = i18n.Text{EN: "add it under tables", FR: "ajoutez-la sous tables"}
	missingKey = i18n.Text{
		EN: "the key %q is missing; add it",
		FR: "il manque la clé « %s » ; ajoutez-la",
	}
)

// Host is what a pack's own rolls need of the rest of it.
type Host struct {
	*pack.Pack
	// Taken are the actions that its system has.
	Taken []action.Action
	// Characters returns how its system plays with them.
	Characters func() (action.Characters, error)
}

// loader reads a pack's tables and rolls, and gathers every fault.
type loader struct {
	*pack.Pack
	tables, rolls *shelf
	listed        map[string]*listing // for each diceOf in the pack; nil until needed
	faults        []error

	// What only Lint looks at.
	idle  []error         // rows that cannot come up
	texts []*yamldoc.Node // titles, and the words of rows
}

func (l *loader) fault(at yamldoc.Place, why i18n.Phrase) { l.faults = append(l.faults, at.Fault(why)) }

// Actions returns the actions that a pack's own rolls and tables give.
func Actions(h Host) (actions []action.Action, err error) {
	l := load(h, h.Rolls(), false)
	if l.faults != nil {
		return nil, errors.Join(l.faults...)
	}
	var procedures []*Procedure
	for _, roll := range l.rolls.all {
		procedures = append(procedures, rollProcedure(roll))
	}
	if l.tables.all != nil {
		procedures = append(procedures, tableProcedure(l.tables))
	}
	for _, p := range procedures {
		a, err := l.action(p)
		if err != nil {
			return nil, err
		}
		actions = append(actions, a)
	}
	return actions, nil
}

// vocabulary returns what steps and figures may name: the system's own words, or else
// those of a character's card.
func (h Host) vocabulary() (steps.Vocabulary, error) {
	systems, err := action.Hooks[System](h.Pack)
	if err != nil {
		return nil, err
	}
	if systems != nil {
		return systems[0], nil
	}
	characters, err := h.Characters()
	if err != nil {
		return nil, err
	}
	if own, plain := characters.(*Characters); plain {
		return steps.Model{Card: own.model()}, nil
	}
	party := &sheet.Party{State: sheet.State{}}
	blank := &sheet.Character{Record: party.Of("model"), ID: "model", Party: party, Doc: &yamldoc.Node{Kind: yamldoc.Map}}
	card, err := characters.Card(blank)
	return steps.Model{Card: card}, err
}

func load(h Host, rolls *yamldoc.Node, linting bool) *loader {
	l := &loader{Pack: h.Pack, listed: map[string]*listing{}}
	if _, err := ReadCharacters(h.Pack); err != nil {
		l.faults = append(l.faults, err)
	}
	for _, e := range slices.Concat(h.Tables.All(), rolls.All()) {
		l.listed[diceOf(e.Value)] = nil
	}
	var names []string
	for _, a := range h.Taken {
		if !a.About().Yields {
			names = append(names, a.About().Name)
			names = append(names, a.About().Aliases...)
		}
	}
	// Rows may name a table that is written below them.
	l.tables = l.declare(h.Tables, aTable, func(name string) bool { return name[0] == '-' })
	l.tables.words, l.tables.names, l.tables.rule = sync.OnceValues(h.vocabulary), h.Names, h.Rule
	l.tables.linting, l.tables.builtIn = linting, h.Borrows
	l.rolls = l.declare(rolls, aRoll, func(name string) bool { return h.Reserves(name) || slices.Contains(names, name) })
	for i, e := range h.Tables.All() {
		var written Table
		e.Value = joinLists(withRows(e.Value), "rows")
		sound := decode(l, e, &written)
		l.fill(l.tables.all[i], l.spelledOut(e.Value), Move{Body: written.Full.Body}, "rows", sound)
	}
	for i, e := range rolls.All() {
		var written Move
		e.Value = joinLists(e.Value, "outcomes")
		sound := decode(l, e, &written)
		l.fill(l.rolls.all[i], e.Value, written, "outcomes", sound)
	}
	all := slices.Concat(l.tables.all, l.rolls.all)
	l.checkWords(all)
	l.checkChains()
	if l.faults == nil {
		l.checkKinds(all)
	}
	return l
}

func decode[T Table | Move](l *loader, e yamldoc.Entry, written *T) (sound bool) {
	err := e.Value.WantMap(e.Key)
	if err == nil {
		err = yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, e.Value, written)
	}
	if err != nil {
		l.faults = append(l.faults, err)
	}
	return err == nil
}

// declare returns an empty table for each entry, under its names.
func (l *loader) declare(entries *yamldoc.Node, what i18n.Text, reserved func(name string) bool) *shelf {
	s := &shelf{named: map[string]*table{}}
	for _, e := range entries.All() {
		id := i18n.Fold(e.Key)
		t, names := &table{Place: e.Place, id: id, title: l.Names[id].Text(e.Key)}, l.Names[id]
		t.why = dice.Purpose{ID: id, Name: t.title}
		var also yamldoc.Words
		if written := e.Value.Get("also"); written != nil {
			_ = yamldoc.Decode(yamldoc.Decoder{}, written, &also) // it is reported with the whole
		}
		for _, name := range slices.Concat([]string{id}, also, []string{names.FR, names.EN}, names.Also) {
			name = i18n.Fold(name)
			if name != id && (name == "" || s.named[name] == t) {
				continue
			}
			if name == "" || reserved(name) {
				l.fault(e.Place, reservedName.With(what, name))
			} else if other := s.named[name]; other != nil {
				l.fault(e.Place, sharedName.With(name, other.id))
			} else if name != id {
				t.aliases = append(t.aliases, name)
				s.named[name] = t
			}
		}
		s.all = append(s.all, t)
		s.named[id] = cmp.Or(s.named[id], t)
	}
	return s
}

// unknownTable stops guessing once there are many faults among many tables.
func (l *loader) unknownTable(name string) i18n.Phrase {
	const mostGuesses = 100_000
	if l.tables.all == nil || len(l.faults)*len(l.tables.all) > mostGuesses {
		return unknownOne.With(name, addTable)
	}
	return unknownOne.With(name, l.tables.hint(name))
}

func (l *loader) fill(t *table, doc *yamldoc.Node, written Move, rowsKey string, sound bool) {
	t.doc, t.shelf, t.sound = doc, l.tables, sound
	t.examples, t.test, t.forced = written.Examples, written.Test, written.Forced
	if expr := doc.Get("expr"); expr != nil {
		t.expr, t.Place = expr.Text, expr.Place
	}
	if require := doc.Get("require"); require != nil && len(require.Items) == len(written.Require) {
		t.require = written.Require
	}
	if title := written.Title; title.EN != "" || title.FR != "" {
		t.title = title.Text(cmp.Or(title.EN, title.FR))
	}
	t.mentionsTotal = mentions(doc, "@total")
	l.texts = append(l.texts, doc.Get("title"))
	for _, e := range doc.Get("params").All() {
		p, err := l.param(e)
		t.params = append(t.params, p)
		if err != nil {
			l.faults = append(l.faults, e.FaultOf("params."+e.Key, i18n.Cause(err)))
		}
	}
	slices.SortFunc(t.params, func(a, b param) int { return cmp.Compare(a.name, b.name) })
	l.readEntries(t, doc.Get(rowsKey))
	l.linkSteps(t, doc.Get("steps"))
	if sound {
		l.checkParts(t, rowsKey)
	}
	l.check(t, doc.Get(rowsKey))
}

// mentions reports whether any text within doc has a word that begins with @, in any case.
func mentions(doc *yamldoc.Node, word string) bool {
	within := func(part *yamldoc.Node) bool { return mentions(part, word) }
	isHere := strings.Contains(doc.Text, "@") && strings.Contains(strings.ToLower(doc.Text), word)
	return isHere || slices.ContainsFunc(doc.Items, within) ||
		slices.ContainsFunc(doc.Entries, func(e yamldoc.Entry) bool { return within(e.Value) })
}
