package sheet

import (
	"errors"
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// Belongings are the keys of a sheet that say what a character owns, in any game.
type Belongings struct {
	Gear  *yamldoc.Node `yaml:"gear,omitempty" also:"equipement materiel equipment"`
	Money int           `yaml:"money,omitempty" also:"argent" min:"0" max:"1000000000"`
}

// What is recorded of them. A lot's folded name follows inGear, and a name that no sheet
// spells is kept after gearName.
const (
	moneyKey Key = "money"
	inGear   Key = "gear."
	gearName Key = "gear_name."
)

var (
	gearTitle  = i18n.Text{EN: "gear", FR: "équipement"}
	moneyTitle = i18n.Text{EN: "money", FR: "argent"}
	counted    = i18n.Text{EN: "%s ×%d", FR: "%s ×%d"}
	goesTo     = i18n.Text{EN: "%s %d → %d", FR: "%s %d → %d"}

	notALot = i18n.Text{
		EN: "write a name, or a name and a count, as in rope or grenade:2",
		FR: "écrivez un nom, ou un nom et un nombre, comme corde ou grenade:2",
	}
	listedTwice = i18n.Text{
		EN: "%q is listed twice; keep one, with its count",
		FR: "« %s » figure deux fois ; n'en gardez qu'un, avec son nombre",
	}
	notHeld = i18n.Text{
		EN: "there is no %q in the gear; %s",
		FR: "il n'y a pas de « %s » dans l'équipement ; %s",
	}
	noGear = i18n.Text{
		EN: "there is no gear to take from; add some with +=",
		FR: "il n'y a aucun équipement à retirer ; ajoutez-en avec +=",
	}

	// A count follows a name, as in grenade:2, grenade x2 or grenade (2), or else comes first.
	// Before a short word it is a measure, as in 10 m de corde.
	countLast  = lazy.Regexp(`^(.*?)\s*(?::|×|\sx|\([x×]?)\s*(-?\d+)\)?$`)
	countFirst = lazy.Regexp(`^(\d+)\s*[x×]?\s+(\pL{3}.*)$`)
)

// Lot is one kind of thing in a character's gear.
type Lot struct {
	Name  string
	Count int
	stock Stock
}

func newLot(name string, count int) Lot {
	return Lot{name, count, Stock{inGear + Key(i18n.Fold(name)), count}}
}

// Words returns those of a name, folded and in the singular, so that grenade finds Grenades.
func Words(name string) []string {
	words := strings.FieldsFunc(i18n.Fold(name), func(r rune) bool { return strings.ContainsRune("-()", r) })
	for i, word := range words {
		if len(word) > len("bus") {
			words[i] = strings.TrimRight(word, "sx")
		}
	}
	return words
}

func lotNamed(lots []Lot, name string) int {
	return slices.IndexFunc(lots, func(l Lot) bool { return slices.Equal(Words(l.Name), Words(name)) })
}

// Less returns what to record for the lot to lose one.
func (l Lot) Less(r Record) Change { return l.stock.Change(r, l.Count-1) }

// Lot returns the one that goes by any of some names, or else an empty one with the first.
func (b Belongings) Lot(r Record, names ...string) Lot {
	lots := b.Lots(r)
	for _, name := range names {
		if at := lotNamed(lots, name); at >= 0 {
			return lots[at]
		}
	}
	return newLot(names[0], 0)
}

// Holding returns what to record for the lot to hold so many.
func (l Lot) Holding(r Record, n int) []Change {
	changes := []Change{l.stock.Change(r, n)}
	if key := gearName + Key(i18n.Fold(l.Name)); l.stock.Written == 0 && !r.Is(key) {
		changes = append(changes, Change{Who: r.who, Key: key, After: l.Name})
	}
	return changes
}

func parseLot(text string) (Lot, error) {
	name, count := strings.TrimSpace(text), "1"
	if parts := countLast.Get().FindStringSubmatch(name); parts != nil {
		name, count = parts[1], parts[2]
	} else if parts := countFirst.Get().FindStringSubmatch(name); parts != nil {
		name, count = parts[2], parts[1]
	}
	n, err := args.ParseNumber(count, 0, args.Largest)
	if len(Words(name)) == 0 || strings.Contains(name, ":") {
		err = notALot.With()
	}
	return newLot(name, n), err
}

// written returns the sheet's gear: counts by name, a list of either, or names between commas.
func (b Belongings) written() (lots []Lot, err error) {
	var faults []error
	note := func(at *yamldoc.Node, lot Lot, err error) {
		if err == nil && lotNamed(lots, lot.Name) >= 0 {
			err = listedTwice.With(lot.Name)
		}
		if err != nil {
			faults = append(faults, at.Fault(report.Owned.With(gearTitle, err)))
		}
		lots = append(lots, lot)
	}
	var read func(n *yamldoc.Node)
	read = func(n *yamldoc.Node) {
		for _, item := range n.Items {
			read(item)
		}
		for _, e := range n.Entries {
			lot, err := countedLot(e)
			note(e.Value, lot, err)
		}
		if n.Kind == yamldoc.Scalar {
			lot, err := parseLot(n.Text)
			note(n, lot, err)
		}
	}
	switch {
	case b.Gear == nil:
	case b.Gear.Kind == yamldoc.Scalar:
		for text := range strings.SplitSeq(b.Gear.Text, ",") {
			lot, err := parseLot(text)
			note(b.Gear, lot, err)
		}
	default:
		read(b.Gear)
	}
	return lots, errors.Join(faults...)
}

// countedLot reads a name and its count. With no count, as in {rope, grenade: 2}, the name may hold one.
func countedLot(e yamldoc.Entry) (Lot, error) {
	if e.Value.Kind == yamldoc.Empty {
		return parseLot(e.Key)
	}
	var count struct {
		N int `yaml:"count" alone:"true" min:"0"`
	}
	if yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, e.Value, &count) != nil || len(Words(e.Key)) == 0 {
		return newLot(e.Key, 0), report.Owned.With(e.Key+": "+e.Value.Inline(), notALot)
	}
	return newLot(e.Key, count.N), nil
}

// Check returns the faults of the sheet's gear.
func (b Belongings) Check() error {
	_, err := b.written()
	return err
}

// Lots returns the gear as it now stands: the sheet's, then what play has brought. What has
// run out stays, with a count of 0.
func (b Belongings) Lots(r Record) []Lot {
	lots, _ := b.written() // it was checked as the sheet was read
	for _, id := range r.Under(gearName) {
		if name := r.Text(gearName + Key(id)); lotNamed(lots, name) < 0 {
			lots = append(lots, newLot(name, 0))
		}
	}
	for i := range lots {
		lots[i].Count, _ = lots[i].stock.Left(r)
	}
	return lots
}

// Carrying puts gear and money on a card, unless its pack has facts of its own by those names.
// They come after its Vars, in which argent may be a path's rank.
func (c *Card) Carrying(b Belongings, r Record) *Card {
	for _, fact := range []Fact{b.gearFact(r), Stock{moneyKey, b.Money}.Fact(r, moneyTitle)} {
		if c.Fact(fact.Key) == nil {
			c.Facts = append(c.Facts, fact)
		}
	}
	return c
}

func (b Belongings) gearFact(r Record) Fact {
	lots := b.Lots(r)
	var shown []i18n.Phrase
	for _, lot := range lots {
		if lot.Count == 1 {
			shown = append(shown, i18n.Raw(lot.Name))
		} else if lot.Count > 0 || lot.stock.Written > 0 {
			shown = append(shown, counted.With(lot.Name, lot.Count))
		}
	}
	return Fact{
		Key: "gear", Title: gearTitle, Shown: i18n.Join(", ", shown...), Plain: shown != nil, Moved: movedGear,
		Value: report.ListOf(lots, func(l Lot) report.Value {
			return report.Value{}.With("name", report.TextOf(l.Name)).With("count", report.IntOf(l.Count))
		}),
		Set: func(e Edit) error {
			for text := range strings.SplitSeq(e.Text, ",") {
				if err := b.editLot(r, e.Sign, text); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func (b Belongings) editLot(r Record, sign int, text string) error {
	asked, err := parseLot(text)
	if err != nil {
		return err
	}
	lots := b.Lots(r)
	if at := lotNamed(lots, asked.Name); at >= 0 {
		return lots[at].stock.edit(r, sign, asked.Count)
	}
	if sign >= 0 {
		r.SetText(gearName+Key(i18n.Fold(asked.Name)), asked.Name)
		return newLot(asked.Name, 0).stock.edit(r, sign, asked.Count)
	}
	if lots == nil {
		return noGear.With()
	}
	var names []string
	for _, lot := range lots {
		names = append(names, lot.Name)
	}
	return notHeld.With(asked.Name, i18n.Hint(asked.Name, names))
}

// movedGear names only the lots that changed.
func movedGear(before, after report.Value) i18n.Phrase {
	var moves []i18n.Phrase
	told := map[string]bool{}
	for _, lot := range slices.Concat(after.Items(), before.Items()) {
		name := lot.Get("name").Text
		was, now := before.Named(name).Get("count").Int, after.Named(name).Get("count").Int
		moves = append(moves, i18n.If(was != now && !told[name], goesTo.With(name, was, now))...)
		told[name] = true
	}
	if moves == nil {
		return gearTitle
	}
	return report.Semicolons(moves)
}
