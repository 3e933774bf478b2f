package steps

import (
	"strconv"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	unknownCounter = i18n.Text{
		EN: "%q is no counter of a sheet; %s",
		FR: "« %s » n'est pas un compteur de la fiche ; %s",
	}
	unknownState = i18n.Text{
		EN: "%q is no state of a sheet; %s",
		FR: "« %s » n'est pas un état de la fiche ; %s",
	}
	declareIt = i18n.Text{
		EN: "declare it in the pack, under sheet.%s",
		FR: "déclarez-le dans le pack, sous sheet.%s",
	}
)

// NoCounter is the error for a name that is none of those counters.
func NoCounter(name string, known []string) error {
	return unknownCounter.With(name, hint(name, known, "counters"))
}

func hint(name string, known []string, section string) i18n.Phrase {
	if known == nil {
		return declareIt.With(section)
	}
	return i18n.Hint(name, known)
}

// Model is the Vocabulary of a system whose steps change the same things as game set. It is
// the card of a character who has every counter and state that the pack allows.
type Model struct{ *sheet.Card }

// Figure reports whether the card has a figure by that name.
func (m Model) Figure(name string) bool {
	_, known := m.Vars[name]
	return known
}

// Figures lists the names of the card's figures.
func (m Model) Figures() []string { return m.VarNames() }

func (m Model) editable(name string, kind report.Kind) (found Thing, others []string) {
	for _, f := range m.Facts {
		if f.Set == nil || f.Value.Kind != kind {
			continue
		}
		if i18n.Same(f.Key, name) || i18n.Same(f.Title.FR, name) || i18n.Same(f.Title.EN, name) {
			return Thing{f.Key, f.Title}, nil
		}
		others = append(others, f.Key)
	}
	return Thing{}, others
}

// Counter finds a number that play changes.
func (m Model) Counter(name string) (Thing, error) {
	found, others := m.editable(name, report.Integer)
	if found.ID == "" {
		return found, NoCounter(name, others)
	}
	return found, nil
}

// State finds a yes or no that play changes.
func (m Model) State(name string) (Thing, error) {
	found, others := m.editable(name, report.Boolean)
	if found.ID == "" {
		return found, unknownState.With(name, hint(name, others, "states"))
	}
	return found, nil
}

// Cards are the characters of one request, or nil for each that has no sheet.
type Cards struct {
	People [People]*sheet.Character
	Cards  [People]*sheet.Card
}

// ReadCards reads the cards of a request. Outside a game, with is nil and there are none.
func ReadCards(with *action.Participants) (c Cards, err error) {
	if with == nil {
		return c, nil
	}
	c.People = [People]*sheet.Character{with.Actor(), with.Target()}
	for who, character := range c.People {
		if character == nil {
			continue
		}
		if c.Cards[who], err = with.Card(character); err != nil {
			return c, action.InSheet(err)
		}
	}
	return c, nil
}

// CardPlay is the Play of a Model.
type CardPlay struct {
	*Cards
	edits []edit
}

type edit struct {
	who   *sheet.Character
	key   string
	value int
}

// Name returns a character's name, or nothing for someone who has no sheet.
func (p *CardPlay) Name(who Who) string {
	if p.People[who] == nil {
		return ""
	}
	return p.People[who].Name
}

// Count returns a counter as the steps so far have left it.
func (p *CardPlay) Count(who Who, counter string) (Count, bool) {
	f := p.Cards.Cards[who].Fact(counter)
	if f == nil || f.Set == nil {
		return Count{}, false
	}
	c := Count{f.Value.Int, f.Least, f.Most}
	for _, e := range p.edits {
		if e.who.ID == p.People[who].ID && e.key == counter {
			c.Value = e.value
		}
	}
	return c, true
}

// SetCount notes a counter's new value.
func (p *CardPlay) SetCount(who Who, counter string, n int) {
	p.edits = append(p.edits, edit{who: p.People[who], key: counter, value: n})
}

// Mark notes a state.
func (p *CardPlay) Mark(who Who, state string, on bool) {
	if p.People[who] != nil {
		p.edits = append(p.edits, edit{who: p.People[who], key: state, value: report.BoolOf(on).Int})
	}
}

// Changes makes each edit as game set would, on a copy of the game.
func (p *CardPlay) Changes(with *action.Participants) (action.Changes, error) {
	party := *with.Party
	party.State = party.Clone()
	for _, e := range p.edits {
		character, err := party.Get(e.who.ID)
		if err != nil {
			return action.Changes{}, err
		}
		card, err := with.Card(character)
		if err != nil {
			return action.Changes{}, err
		}
		f := card.Fact(e.key)
		if f == nil || f.Set == nil {
			return action.Changes{}, lacks.With(e.who.Name, e.key)
		}
		if err := f.Set(sheet.Edit{Text: strconv.Itoa(e.value)}); err != nil {
			return action.Changes{}, report.Owned.With(e.key, err)
		}
	}
	return action.Changes{Recorded: party.Since(with.Party.State)}, nil
}
