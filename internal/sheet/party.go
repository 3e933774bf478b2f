package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// The keys that every system shares.
const (
	Like    Key = "like"     // the catalogue entry that a character was brought in from
	Figures Key = "figures"  // keys of a sheet, in YAML, that replace those of that entry
	Copy    Key = "copy"     // the sheet that it is a copy of
	Named   Key = "named"    // the name that it was given as it was added
	Removed Key = "removed"  // it has a sheet, and is out of the game
	Acted   Key = "acted"    // its turn is over in this round
	Encore  Key = "encore"   // which of its further actions in this round it has come to
	Round   Key = "round"    // of the game; 0 until a first turn ends
	Turn    Key = "turn"     // of the game: who acts
	Contest Key = "contest." // of the game, before an action's name: its state, and more after a dot
)

var (
	unknown = i18n.Text{
		EN: "there is no character %q; %s",
		FR: "il n'y a pas de personnage « %s » ; %s",
	}
	nobody = i18n.Text{
		EN: "there are none yet: write a sheet, or use game add",
		FR: "il n'y en a encore aucun : écrivez une fiche, ou utilisez game add",
	}
	unread = i18n.Text{
		EN: "%s (a sheet cannot be read: %s)",
		FR: "%s (une fiche est illisible : %s)",
	}
	gone = i18n.Text{
		EN: "%s was removed from the game; bring them back with: game add %[1]s",
		FR: "%s a été retiré de la partie ; ramenez-le avec : game add %[1]s",
	}
	twoOfThem = i18n.Text{
		EN: "%q could be %s or %s; use the name of a sheet's file, or rename one",
		FR: "« %s » peut désigner %s ou %s ; utilisez le nom d'un fichier de fiche, ou renommez-en un",
	}
	noModel = i18n.Text{
		EN: "%s is a copy of the sheet %q, which is gone; put it back, or use game rename or game remove",
		FR: "%s est une copie de la fiche « %s », qui a disparu ; remettez-la, ou utilisez game rename ou game remove",
	}
	besides = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	blank   = i18n.Text{
		EN: "the sheet is empty; write at least a name",
		FR: "la fiche est vide ; écrivez-y au moins un nom",
	}
)

// Party is everyone in a game.
type Party struct {
	State
	Sources []Source // as Folder or Inline lists them: by id
	Strays  []string // what Folder passed over
	Seed    string   // the game's own, for what is rolled once and for all
	// Vet, if set, returns the faults that the game's system finds in a sheet.
	Vet func(*Character) error
}

// Game returns what is recorded of the game itself.
func (p *Party) Game() Record { return p.Of("") }

// Character is someone's sheet, and what is recorded of them.
type Character struct {
	Record
	ID, Name string
	Doc      *yamldoc.Node
	Party    *Party
	Added    bool // it has no sheet of its own

	whole *yamldoc.Node // the sheet as written, if Doc has lost its faulty values
}

// IDs returns everyone's id, with loup-2 before loup-10.
func (p *Party) IDs() (ids []string) {
	for _, source := range p.Sources {
		ids = append(ids, source.ID)
	}
	for id := range p.State {
		if p.IsAdded(id) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int {
		stemA, numberA := Numbered(a)
		stemB, numberB := Numbered(b)
		return cmp.Or(strings.Compare(stemA, stemB), cmp.Compare(numberA, numberB), strings.Compare(a, b))
	})
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return p.Of(id).Is(Removed) })
}

// Numbered splits an id such as loup-2. One with no number has 0.
func Numbered(id string) (stem string, number int) {
	if cut := strings.LastIndexByte(id, '-'); cut > 0 {
		if n, err := strconv.Atoi(id[cut+1:]); err == nil {
			return id[:cut], n
		}
	}
	return id, 0
}

// Fresh returns ids for so many more of a model, which is recorded under key.
func (p *Party) Fresh(stem string, key Key, model string, count int) (ids []string) {
	last := 0
	for _, id := range p.IDs() {
		if other, n := Numbered(id); other == stem || p.Of(id).Text(key) == model {
			last = max(last, n)
		}
	}
	for len(ids) < count {
		last++
		if id := stem + "-" + strconv.Itoa(last); !p.HasSheet(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Enrol adds count characters of a model, which is recorded under key, and returns their ids.
func (p *Party) Enrol(stem string, key Key, model string, count int) []string {
	ids := p.Fresh(stem, key, model, count)
	for _, id := range ids {
		p.Of(id).SetText(key, model)
	}
	return ids
}

// IsAdded reports whether id is that of a copy of a sheet, or of a catalogue's entry.
func (p *Party) IsAdded(id string) bool { return p.Of(id).Is(Like) || p.Of(id).Is(Copy) }

// Has reports whether id is one of IDs.
func (p *Party) Has(id string) bool {
	return (p.HasSheet(id) || p.IsAdded(id)) && !p.Of(id).Is(Removed)
}

// HasSheet reports whether id is that of a sheet, in the game or removed from it.
func (p *Party) HasSheet(id string) bool { return len(p.sheets(id)) > 0 }

// sheets returns those with an id, of which there should be one at most.
func (p *Party) sheets(id string) []Source {
	from, _ := slices.BinarySearchFunc(p.Sources, id, func(s Source, id string) int { return strings.Compare(s.ID, id) })
	to := from
	for to < len(p.Sources) && p.Sources[to].ID == id {
		to++
	}
	return p.Sources[from:to]
}

func (p *Party) read(id string) (*yamldoc.Node, error) {
	same := p.sheets(id)
	if len(same) > 1 {
		return nil, twoOfThem.With(id, same[0].Path, same[1].Path)
	}
	doc, err := same[0].Read()
	if err != nil {
		return nil, p.unparsed(id, doc, err)
	}
	if doc.Kind == yamldoc.Empty {
		return nil, doc.Fault(blank)
	}
	if err := doc.WantMap(""); err != nil {
		return doc, err
	}
	return doc, doc.CheckFormat(newestFormat)
}

// Get returns the character with one of IDs. A sheet comes before anyone added
// under its name.
func (p *Party) Get(id string) (c *Character, err error) {
	c = &Character{Record: p.Of(id), ID: id, Name: cmp.Or(p.Of(id).Text(Named), id), Party: p, Added: !p.HasSheet(id)}
	switch model := c.Text(Copy); {
	case !c.Added:
		if c.Doc, err = p.read(id); err == nil {
			c.Name = cmp.Or(c.Doc.Get("name"), c.Doc.Get("nom"), &yamldoc.Node{Text: id}).Text
		}
	case model == "":
		c.Doc = &yamldoc.Node{Place: yamldoc.Place{File: id}, Kind: yamldoc.Map}
		if c.Is(Figures) {
			c.Doc, err = yamldoc.Parse(c.Doc.Place, []byte(c.Text(Figures)))
		}
		if err == nil {
			c.Doc.Supply(string(Like), c.Text(Like))
		}
	case p.HasSheet(model):
		c.Doc, err = p.read(model)
	default:
		err = noModel.With(id, model)
	}
	return c, err
}

// Resolve returns the id of whoever name stands for: a sheet's file, or the name
// written in it.
func (p *Party) Resolve(name string) (string, error) {
	id := i18n.Fold(name)
	if p.Has(id) {
		return id, nil
	}
	if p.HasSheet(id) {
		return "", gone.With(id)
	}
	ids := p.IDs()
	var found []string
	var broken error
	for _, other := range ids {
		if c, err := p.Get(other); err != nil {
			broken = cmp.Or(broken, err)
		} else if i18n.Same(c.Name, name) {
			found = append(found, other)
		}
	}
	var hint i18n.Phrase = nobody
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return "", twoOfThem.With(name, found[0], found[1])
	case len(ids) > 0:
		hint = i18n.Hint(name, ids)
	}
	if broken != nil {
		hint = unread.With(hint, broken)
	}
	for _, notice := range p.strayNotices() {
		hint = besides.With(hint, notice)
	}
	if slices.Contains(p.Orphans(), id) {
		hint = besides.With(hint, orphaned.With(id))
	}
	return "", i18n.UnknownError{Message: unknown.With(name, hint)}
}

// Find returns the character that name stands for.
func (p *Party) Find(name string) (*Character, error) {
	id, err := p.Resolve(name)
	if err != nil {
		return nil, err
	}
	return p.Get(id)
}

// All returns everyone, or the fault of a sheet that cannot be read.
func (p *Party) All() (all []*Character, err error) {
	for _, id := range p.IDs() {
		c, err := p.Get(id)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

// Acts reports whether it is the character's turn, or no turn has yet ended.
func (c *Character) Acts() bool {
	game := c.Party.Game()
	return !game.Is(Round) || game.Text(Turn) == c.ID
}
