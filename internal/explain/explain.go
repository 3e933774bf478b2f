// Package explain puts a pack's entries into words, from their data alone. It knows no system:
// each offers a Handbook, which words what only it gives a meaning to.
package explain

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
)

// Kind is a sort of thing that can be looked up.
type Kind struct {
	ID   string // its catalogue's
	Name i18n.Text
	// Minor says that its entries only add to others of the same name, and so come last.
	Minor bool
}

// Topic is something that can be looked up.
type Topic struct {
	Kind   Kind
	ID     string
	Names  pack.Name
	Within *Topic // the path that it is a part of, or nil
	// Held, if set, reports whether a character has it.
	Held func(*sheet.Character) bool
	// Write words it, with the figures of a character unless that is nil.
	Write func(*sheet.Character) (Article, error)

	folded []string // its names, once they are needed
}

// Name is what a text calls the topic.
func (t *Topic) Name() i18n.Text { return t.Names.Text(t.ID) }

// Ref names the topic and no other of its pack.
func (t *Topic) Ref() string {
	if t.Within != nil {
		return t.Within.ID + "/" + t.ID
	}
	return t.Kind.ID + "/" + t.ID
}

// RefIn is Ref, with its kind in a language where that is one word.
func (t *Topic) RefIn(lang i18n.Lang) string {
	if kind := i18n.Fold(t.Kind.Name.FR); lang == i18n.FR && t.Within == nil && !strings.Contains(kind, "-") {
		return kind + "/" + t.Words(lang)[0]
	}
	return t.Ref()
}

// Words returns the topic's names as they are typed, with that of a language first.
func (t *Topic) Words(lang i18n.Lang) []string {
	if t.Kind.ID == Actions {
		return append([]string{fold(t.Name().In(lang))}, t.spellings()...)
	}
	return t.spellings()
}

// Article is what is said of a topic.
type Article struct {
	ID      string
	Name    i18n.Text
	About   []i18n.Phrase // what it is, beside its kind
	Page    string
	Figures []Figure
	Rules   []i18n.Phrase
	ForGM   []i18n.Phrase // what alea does not apply
	Parts   []Article     // its abilities, or the states that it leaves
	// Unworded are the words of its data that the handbook lacks, and that show as they are written.
	Unworded []string
}

// Figure is a line of a stat block.
type Figure struct{ Title, Shown i18n.Phrase }

// Show adds a figure.
func (a *Article) Show(title, shown i18n.Phrase) { a.Figures = append(a.Figures, Figure{title, shown}) }

// Rule adds a sentence, if it holds.
func (a *Article) Rule(holds bool, rule i18n.Phrase) {
	a.Rules = append(a.Rules, i18n.If(holds, rule)...)
}

// Handbook is the hook by which a system words its catalogues.
type Handbook struct {
	// Topics stand for the catalogues of their kinds. Any other is read from its table.
	Topics  []*Topic
	Lexicon *Lexicon
	// Headings replace those of a table, where they are too short to stand alone.
	Headings map[string][]i18n.Text
}

func (h *Handbook) covers(catalogue string) bool {
	return slices.ContainsFunc(h.Topics, func(t *Topic) bool { return t.Kind.ID == catalogue })
}

// Whose is a character, for an article that gives its figures.
type Whose struct {
	// Figure returns a figure by its folded name, unless play may change it.
	Figure func(name string) (n int, known bool)
}
