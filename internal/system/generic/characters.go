package generic

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"alea/internal/action"
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/notation"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// Sheet is a character in a pack that has only tables and rolls.
type Sheet struct {
	Format int            `yaml:"format,omitempty" min:"1" max:"1"`
	Name   string         `yaml:"name,omitempty" also:"nom"`
	NPC    bool           `yaml:"npc,omitempty" also:"pnj"`
	Stats  map[string]int `yaml:"stats,omitempty" also:"caracteristiques"`
	// Counters has where each starts.
	Counters map[string]int `yaml:"counters,omitempty" also:"compteurs"`
	Notes    string         `yaml:"notes,omitempty"`

	sheet.Belongings `yaml:",inline"`
}

// These come before a name, in what a game records.
const (
	inCounter sheet.Key = "counter."
	inState   sheet.Key = "state."
)

var (
	unknownStat = i18n.Text{
		EN: "%q is not among the pack's %s; %s",
		FR: "« %s » ne fait pas partie des %s du pack ; %s",
	}
	sameName = i18n.Text{
		EN: "%q names two things on a sheet; keep one",
		FR: "« %s » désigne deux choses sur la fiche ; n'en gardez qu'une",
	}
	lacksStat = i18n.Text{
		EN: "the counter %s needs the stat %s; add it under stats",
		FR: "le compteur %s demande la caractéristique %s ; ajoutez-la sous stats",
	}
	outOfBounds = i18n.Text{
		EN: "%s starts at %d, outside %d to %d; bring it within",
		FR: "%s part de %d, hors de %d à %d ; ramenez-le entre ces bornes",
	}
)

// Characters plays with named numbers, counters and states.
type Characters struct {
	action.Bare
	form     Form
	counters []string // as written, folded
	names    map[string]pack.Name
}

// SheetType returns the type of a sheet.
func (*Characters) SheetType() reflect.Type { return reflect.TypeFor[Sheet]() }

func (c *Characters) title(name string) i18n.Text { return c.names[name].Text(name) }

// Card lists the sheet's numbers, then its counters and states.
func (c *Characters) Card(who *sheet.Character) (*sheet.Card, error) {
	return sheet.Thoroughly(who, c.card)
}

func (c *Characters) card(who *sheet.Character) (*sheet.Card, error) {
	s, err := sheet.Decode[Sheet](who.Doc)
	card := &sheet.Card{NPC: s.NPC || who.Added, Vars: map[string]int{}}
	if err != nil {
		return card, err
	}
	if err := c.checkNames(who.Doc, s); err != nil {
		return card, err
	}
	if err := s.Check(); err != nil {
		return card, err
	}
	maps.Copy(card.Vars, s.Stats)
	for _, name := range ordered(c.form.Stats, s.Stats) {
		if n, has := s.Stats[name]; has {
			card.Facts = append(card.Facts, sheet.Fixed(name, c.title(name), n, nil).Listed())
		}
	}
	var faults []error
	for _, name := range ordered(c.counters, s.Counters) {
		fact, err := c.counter(name, s, who.Record)
		if err != nil {
			faults = append(faults, sheet.FaultIn[Sheet](who.Doc, "counters", name, err))
			continue
		}
		card.Facts = append(card.Facts, fact)
		card.Vars[name] = fact.Value.Int
	}
	if faults != nil && !sheet.Doubts[Sheet](who, "stats") {
		return card, errors.Join(faults...)
	}
	for _, name := range c.form.States {
		fact := sheet.Marked(who.Record, inState+sheet.Key(name), c.title(name))
		fact.Key = name
		card.Facts = append(card.Facts, fact)
		card.Vars[name] = fact.Value.Int
	}
	return card.Carrying(s.Belongings, who.Record), nil
}

// ordered returns the pack's names, or else the sheet's own.
func ordered(declared []string, own map[string]int) []string {
	if len(declared) > 0 {
		return declared
	}
	return slices.Sorted(maps.Keys(own))
}

// checkNames refuses a name that a pack which lists its own does not have.
func (c *Characters) checkNames(doc *yamldoc.Node, s *Sheet) error {
	for _, part := range []struct {
		key      string
		declared []string
		own      map[string]int
	}{{"stats", c.form.Stats, s.Stats}, {"counters", c.counters, s.Counters}} {
		for _, name := range slices.Sorted(maps.Keys(part.own)) {
			_, isStat := s.Stats[name]
			switch {
			case len(part.declared) > 0 && !slices.Contains(part.declared, name):
				return sheet.FaultIn[Sheet](doc, part.key, name, unknownStat.With(name, part.key, i18n.Hint(name, part.declared)))
			case isStat && (part.key == "counters" || slices.Contains(c.counters, name) || slices.Contains(c.form.States, name)):
				return sheet.FaultIn[Sheet](doc, part.key, name, sameName.With(name))
			}
		}
	}
	return nil
}

// figureOf works a counter's formula out from a sheet's stats.
func figureOf(counter, text string, vars map[string]int, otherwise int) (int, error) {
	if text == "" {
		return otherwise, nil
	}
	for _, name := range notation.Mentioned(text) {
		if _, has := vars[name]; !has {
			return 0, lacksStat.With(counter, name)
		}
	}
	line, err := notation.Parse("("+text+")", vars)
	if err != nil {
		return 0, err
	}
	n, _, err := line.Total.Fixed()
	return max(-args.Largest, min(n, args.Largest)), err
}

// limits returns a counter's bounds on a sheet, and where it starts.
func (c *Characters) limits(name string, s *Sheet) (least, most, start int, err error) {
	written, vars := c.form.Counters[name], map[string]int{}
	maps.Copy(vars, s.Stats)
	if least, err = figureOf(name, written.Min, vars, 0); err != nil {
		return 0, 0, 0, err
	}
	if most, err = figureOf(name, written.Max, vars, args.Largest); err != nil {
		return 0, 0, 0, err
	}
	vars["max"] = most
	if start, err = figureOf(name, written.Start, vars, max(least, min(0, most))); err != nil {
		return 0, 0, 0, err
	}
	if own, given := s.Counters[name]; given {
		start = own
	}
	return least, most, start, args.If(start < least || start > most, outOfBounds.With(name, start, least, most))
}

func (c *Characters) counter(name string, s *Sheet, record sheet.Record) (sheet.Fact, error) {
	least, most, start, err := c.limits(name, s)
	if err != nil {
		return sheet.Fact{}, err
	}
	// What play has set is kept as it is, so that editing the sheet does not move it.
	key, n := inCounter+sheet.Key(name), start
	if record.Is(key) {
		n = record.Int(key)
	}
	set := func(to int) {
		if to != n {
			record.SetText(key, strconv.Itoa(to))
		}
	}
	fact := sheet.Counter(name, c.title(name), n, min(least, n), max(most, n), set).Listed()
	fact.Plain = true
	if c.form.Counters[name].Max != "" {
		fact.Brief = sheet.Gauge(name, fact.Title, n, most, most, set).Brief
	}
	return fact, nil
}
