// Package catalogue finds a pack's named entries, such as weapons, and lists them.
package catalogue

import (
	"reflect"
	"slices"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

var (
	notInCatalogue = i18n.Text{EN: "%q is not in the catalogue; %s", FR: "« %s » n'est pas au catalogue ; %s"}
	seeCatalogue   = i18n.Text{EN: "see alea pack show %s %s", FR: "voir alea pack show %s %s"}
)

// Listing is a catalogue of any type.
type Listing interface {
	Name() string
	Type() reflect.Type
	// Table returns the catalogue as a GM reads it.
	Table(*pack.Pack) (Table, error)
}

// Table is a catalogue's entries, one a row.
type Table struct {
	Headings []i18n.Text // of the figures
	Rows     []Listed
	Tall     bool // each remark takes a line
}

// Listed is one row of a Table.
type Listed struct {
	ID      string
	Name    i18n.Text
	Also    []string // its other names
	Figures []i18n.Phrase
	Remarks []i18n.Phrase
}

// Item is an entry of a catalogue.
type Item[T any] struct {
	*pack.Entry[T]
	Name i18n.Text
}

// Of declares a list of named entries, such as weapons.
type Of[T any] struct {
	ID       string
	Names    func(*T) pack.Name
	Headings []i18n.Text
	Row      func(*T) (figures, remarks []i18n.Phrase)
	Tall     bool // each remark takes a line
}

// Name returns what packs call the catalogue.
func (c *Of[T]) Name() string { return c.ID }

// Type returns the type of its entries.
func (c *Of[T]) Type() reflect.Type { return reflect.TypeFor[T]() }

func (c *Of[T]) item(entry *pack.Entry[T]) Item[T] {
	return Item[T]{entry, c.Names(entry.Value).Text(entry.ID)}
}

func (c *Of[T]) choices(p *pack.Pack) ([]args.Choice[Item[T]], error) {
	entries, err := pack.Outline[T](p, c.ID)
	choices := make([]args.Choice[Item[T]], len(entries))
	for i, entry := range entries {
		item := c.item(&entries[i])
		choices[i] = args.Choice[Item[T]]{
			Value: item,
			Name:  i18n.Text{EN: item.Name.EN, FR: entry.ID},
			Also:  append(c.Names(entry.Value).Also, item.Name.FR),
		}
	}
	return choices, err
}

// Items returns every entry, in the order written.
func (c *Of[T]) Items(p *pack.Pack) (all []Item[T], err error) {
	entries, err := pack.Entries[T](p, c.ID)
	for i := range entries {
		all = append(all, c.item(&entries[i]))
	}
	return all, err
}

// Table returns the catalogue as a GM reads it.
func (c *Of[T]) Table(p *pack.Pack) (Table, error) {
	entries, err := pack.Entries[T](p, c.ID)
	table := Table{Headings: c.Headings, Tall: c.Tall}
	for i, entry := range entries {
		figures, remarks := c.Row(entry.Value)
		table.Rows = append(table.Rows, Listed{entry.ID, c.item(&entries[i]).Name, c.Names(entry.Value).Also, figures, remarks})
	}
	return table, err
}

// Find returns the entry that text names, in either language.
func (c *Of[T]) Find(p *pack.Pack, text string) (Item[T], error) {
	if entry := pack.Lone[T](p, c.ID, i18n.Fold(text)); entry != nil {
		return c.item(entry), nil
	}
	item, err := c.Outline(p, text)
	if err != nil {
		return item, err
	}
	return item, pack.Complete(p, c.ID, item.Entry)
}

// ByID is Find for an id alone, which reads no other entry of a built-in pack.
func (c *Of[T]) ByID(p *pack.Pack, id string) (item Item[T], found bool) {
	if entry := pack.Lone[T](p, c.ID, id); entry != nil {
		return c.item(entry), true
	}
	if p.Trusted() && p.LoneNode(c.ID, id) == nil {
		return item, false
	}
	entries, _ := pack.Entries[T](p, c.ID) // whoever names one has met the fault
	if at := slices.IndexFunc(entries, func(e pack.Entry[T]) bool { return e.ID == id }); at >= 0 {
		return c.item(&entries[at]), true
	}
	return item, false
}

// Outline is Find for a caller that needs only what the catalogue's own file says of the entry.
func (c *Of[T]) Outline(p *pack.Pack, text string) (Item[T], error) {
	index, err := pack.Memo(p, func() (*map[string]Item[T], error) {
		choices, err := c.choices(p)
		index := map[string]Item[T]{}
		for _, choice := range slices.Backward(choices) {
			for _, name := range choice.Spellings() {
				index[name] = choice.Value
			}
		}
		return &index, err
	})
	if item, found := (*index)[i18n.Fold(text)]; found || err != nil {
		return item, err
	}
	return Item[T]{}, i18n.MistypedError{Message: notInCatalogue.With(text, miss[T]{c, p, text})}
}

// miss says what a name that is in no entry was meant as. It is worked out only
// when it is said, since callers try a name in one catalogue after another.
type miss[T any] struct {
	list *Of[T]
	pack *pack.Pack
	text string
}

func (m miss[T]) In(lang i18n.Lang) string {
	const mostListed = 12
	choices, _ := m.list.choices(m.pack) // Find has read them
	_, hint := args.Pick(choices, m.text)
	if _, near := args.Meant(lang, choices, m.text); !near && len(choices) > mostListed {
		hint = seeCatalogue.With(m.pack.Name, i18n.CatalogueTitle(m.list.ID))
	}
	return hint.In(lang)
}

// Vet returns what check says of each entry, at its place. Nil errors are passed over.
func (c *Of[T]) Vet(p *pack.Pack, check func(*T) []error) (faults []error) {
	entries, _ := pack.Entries[T](p, c.ID) // reading it has already told of its own faults
	for _, entry := range entries {
		faults = append(faults, Faults(entry.Place, i18n.Raw(entry.ID), check(entry.Value))...)
	}
	return faults
}

// Faults places what is wrong with an entry.
func Faults(at yamldoc.Place, entry i18n.Phrase, found []error) (faults []error) {
	for _, err := range found {
		if err != nil {
			faults = append(faults, at.Fault(report.Owned.With(entry, err)))
		}
	}
	return faults
}

// Flag declares a flag that names an entry.
func (c *Of[T]) Flag(p *pack.Pack, name string, help i18n.Text, set func(Item[T])) args.Flag {
	f := args.Func(name, "NAME", help, func(text string) error {
		item, err := c.Find(p, text)
		if err == nil {
			set(item)
		}
		return err
	})
	f.More = func() []i18n.Text {
		choices, _ := c.choices(p) // completion has nowhere to report a fault
		return args.ChoiceNames(choices)
	}
	return f
}

// Into is Flag for one entry, kept in item.
func (c *Of[T]) Into(p *pack.Pack, name string, item *Item[T], help i18n.Text) args.Flag {
	return c.Flag(p, name, help, func(found Item[T]) { *item = found })
}

// Figure is a number in a Table, or a blank for zero.
func Figure(n int) i18n.Phrase {
	if n == 0 {
		return i18n.Raw("")
	}
	return report.Say(n)
}
