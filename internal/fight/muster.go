package fight

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// MostFighters is how many one fight takes.
const MostFighters = 100

var (
	tooMany = i18n.Text{
		EN: "a fight takes %d fighters at most; name fewer",
		FR: "un combat compte %d combattants au plus ; nommez-en moins",
	}
	twice = i18n.Text{
		EN: "%s is named twice; keep one (with no vs, the party fights those who are named)",
		FR: "%s figure deux fois ; n'en gardez qu'un (sans vs, le groupe affronte ceux qui sont nommés)",
	}
	noValue = i18n.Text{
		EN: "%s has no value; give it with --var %[2]s=3, or --sweep %[2]s=2..8",
		FR: "%s n'a pas de valeur ; donnez-la avec --var %[2]s=3, ou --sweep %[2]s=2..8",
	}
	noCount = i18n.Text{
		EN: "%s names several characters, and takes no count; remove it",
		FR: "%s désigne plusieurs personnages, et ne prend pas de nombre ; retirez-le",
	}
)

// Extras are the fighters whose names say all that there is to know of them.
type Extras struct {
	Sheet func(name string) *yamldoc.Node // nil for any other name
	Hint  i18n.Text                       // how to name one
}

// Muster finds fighters by name, in a copy of the game to which it adds those who are new.
type Muster struct {
	Party *sheet.Party
	// Vars are the values that a count may name, and Mentioned those that one has named.
	Vars      map[string]int
	Mentioned []string

	Extras *Extras // may be nil

	table action.Table
	game  *sheet.Party
	taken []string
}

// NewMuster returns a muster on a copy of the game, which itself stays as it is.
func NewMuster(with *action.Participants) *Muster {
	party := *with.Party
	party.State, party.Sources = party.Clone(), slices.Clone(party.Sources)
	return &Muster{Party: &party, table: with.Table, game: with.Party}
}

// Call returns the ids of those whom a word stands for: characters of the game, an entry of the
// bestiary or the path of a sheet, with a count after a colon.
func (m *Muster) Call(word string) (ids []string, err error) {
	name, count, err := m.counted(word)
	if err != nil {
		return nil, err
	}
	if ids, err = m.find(name, count); err != nil {
		return nil, err
	}
	for _, id := range ids {
		if slices.Contains(m.taken, id) {
			return nil, twice.With(id)
		}
		m.taken = append(m.taken, id)
	}
	return ids, args.If(len(m.taken) > MostFighters, tooMany.With(MostFighters))
}

// counted splits a word into a name and a count, which is 0 where none is written.
func (m *Muster) counted(word string) (name string, count int, err error) {
	cut := strings.LastIndexByte(word, ':')
	if cut < 0 || yamldoc.IsFileName(word) {
		return word, 0, nil
	}
	name, text := word[:cut], word[cut+1:]
	if variable, isVariable := strings.CutPrefix(text, "@"); isVariable {
		value, given := m.Vars[i18n.Fold(variable)]
		if !given {
			return "", 0, noValue.With(text, variable)
		}
		m.Mentioned = append(m.Mentioned, i18n.Fold(variable))
		text = strconv.Itoa(value)
	}
	if count, err = args.ParseNumber(text, 1, args.Largest); err != nil {
		return "", 0, report.Owned.With(name, err)
	}
	return name, count, args.If(count > MostFighters, tooMany.With(MostFighters))
}

func (m *Muster) find(name string, count int) ([]string, error) {
	if yamldoc.IsFileName(name) {
		return m.fromFile(name, count)
	}
	if id := i18n.Fold(name); m.Extras != nil && !m.game.Has(id) && m.Extras.Sheet(id) != nil {
		if !m.Party.HasSheet(id) {
			m.Party.Admit(sheet.Source{ID: id, Path: id, Read: func() (*yamldoc.Node, error) { return m.Extras.Sheet(id), nil }})
		}
		return m.add(id, sheet.Copy, max(count, 1)), nil
	}
	group, err := m.table.Group(m.game, name)
	model, unstocked := m.table.Stock(name)
	if unstocked != nil && m.Extras != nil {
		unstocked = orElse.With(unstocked, m.Extras.Hint)
	}
	switch {
	case err == nil && count == 0:
		var ids []string
		for _, c := range group {
			ids = append(ids, c.ID)
		}
		return ids, nil
	case err == nil && m.Party.HasSheet(group[0].ID) && len(group) == 1:
		return m.add(group[0].ID, sheet.Copy, count), nil
	case m.Party.HasSheet(i18n.Fold(name)) && count > 0: // it serves only as a model
		return m.add(i18n.Fold(name), sheet.Copy, count), nil
	case unstocked == nil:
		return m.add(model, sheet.Like, max(count, 1)), nil
	case err == nil:
		return nil, noCount.With(name)
	case m.game.IDs() == nil && errors.As(err, new(i18n.UnknownError)):
		return nil, unstocked
	case errors.As(err, new(i18n.UnknownError)):
		return nil, besides.With(err, unstocked)
	}
	return nil, err
}

var (
	besides = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	orElse  = i18n.Text{EN: "%s, or %s", FR: "%s, ou %s"}
)

func (m *Muster) add(model string, key sheet.Key, count int) []string {
	return m.Party.Enrol(model, key, model, count)
}

// fromFile numbers a sheet whose name is taken, so that the same file may fight itself.
func (m *Muster) fromFile(path string, count int) ([]string, error) {
	source, err := m.table.Sheet(path)
	if err != nil {
		return nil, err
	}
	if m.Party.HasSheet(source.ID) || m.Party.Has(source.ID) {
		source.ID = m.Party.Fresh(source.ID, sheet.Copy, source.ID, 1)[0]
	}
	m.Party.Admit(source)
	if count == 0 {
		return []string{source.ID}, nil
	}
	return m.add(source.ID, sheet.Copy, count), nil
}
