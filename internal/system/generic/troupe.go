package generic

import (
	"maps"
	"reflect"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// Sheet is a character in a pack that has only tables and rolls.
type Sheet struct {
	Format int            `yaml:"format,omitempty" min:"1" max:"1"`
	Name   string         `yaml:"name,omitempty" also:"nom"`
	NPC    bool           `yaml:"npc,omitempty" also:"pnj"`
	Stats  map[string]int `yaml:"stats,omitempty" also:"caracteristiques"`
	Notes  string         `yaml:"notes,omitempty"`
}

// Troupe plays with named numbers alone. A system that has no turn order or no
// stock of characters builds on it.
type Troupe struct{}

var noStock = i18n.Text{EN: "there is no sheet %q to copy; write it in the folder sheets", FR: "il n'y a pas de fiche « %s » à copier ; écrivez-la dans le dossier sheets"}

// SheetType returns the type of a sheet.
func (Troupe) SheetType() reflect.Type { return reflect.TypeFor[Sheet]() }

// Card lists the sheet's numbers.
func (Troupe) Card(c *sheet.Character) (*action.Card, error) {
	s, err := sheet.Decode[Sheet](c.Doc)
	card := &action.Card{NPC: s.NPC || c.Added, Vars: s.Stats}
	for _, name := range slices.Sorted(maps.Keys(s.Stats)) {
		card.Facts = append(card.Facts, action.Fixed(name, action.Literal(name).Name, s.Stats[name], nil).Listed())
	}
	return card, err
}

// Stock has nobody to offer.
func (Troupe) Stock(name string) (string, error) { return "", noStock.With(name) }

// Part knows no action.
func (Troupe) Part(string) action.Part { return action.Part{} }

// Order goes round the table, by name.
func (Troupe) Order(all []*sheet.Character) (turns []action.Turn, err error) {
	for _, c := range all {
		turns = append(turns, action.Turn{Character: c})
	}
	return turns, nil
}

// Pass changes nothing.
func (Troupe) Pass(*sheet.Character, action.Period) (action.Sequel, error) {
	return action.Sequel{}, nil
}
