package explain

import (
	"strings"

	"alea/internal/ability"
	"alea/internal/i18n"
)

// Role is the place that a tag takes in the name of a roll.
type Role int

// The roles, in the order in which they are said.
const (
	Noun    Role = iota // attacks
	Skill               // of DEX, which alone makes a test
	Arm                 // in melee, which alone makes an attack
	Harm                // of type fire
	Setting             // in a chase
)

// Tag is how a tag is said. Several that have the same frame share it.
type Tag struct {
	Role  Role
	Text  i18n.Phrase
	Frame i18n.Text // around the text; it may be empty
}

// Class is a set of names that a pack's data may use.
type Class int

// The classes.
const (
	Mark     Class = iota // the values of "is"
	Rule                  // the keys of "sets", each as a format of its amount
	Cause                 // the values of "ignores"
	Flag                  // the keys of "flags", each as a format of its value if it takes one
	Addition              // the keys of "adds", each as a format of its signed amount
	Variable              // what a formula reads
	Store                 // what is spent, gained or lost in points
	Counted               // the same, where its name is its own unit
	Tested                // a characteristic or an attack
	Score                 // the figure that a roll must reach
	Summoned              // a figure of a summoned creature
	State
	Type
	Creature
	Path
	PathKind
	Ability
	Victim // the values of "only" that are not states
	Unit   // of time, in the plural
	OneUnit
	Until
)

// Lexicon is a system's words.
type Lexicon struct {
	// Tag and Word take folded names.
	Tag  func(name string) (Tag, bool)
	Word func(class Class, name string) (i18n.Text, bool)
	// State words a state, for an ability that inflicts it. It is nil in a system that has none.
	State func(name string, w *Writer) (Article, bool)
	// Defends, if set, reports whether an effect is for its bearer's roll as a target.
	Defends func(*ability.Effect) bool
	// Damage and Tests are what the system calls them.
	Damage, Tests i18n.Text
	// Vocabulary, if set, returns all the words that abilities may use.
	Vocabulary func() *ability.Terms
}

// Writer words the parts of one article.
type Writer struct {
	*Lexicon
	// Whose are the figures that formulas read, or nil.
	Whose *Whose
	// Rank is the least that @rank can be, and TopRank the most. Both are 0 where it is unknown.
	Rank, TopRank int

	id       string // the ability's
	priced   bool
	unworded *[]string
	states   *[]inflicted
}

// inflicted is a state that a deed leaves, with the writer of its figures.
type inflicted struct {
	name   string
	writer *Writer
}

// Writer starts an article. whose may be nil.
func (l *Lexicon) Writer(whose *Whose) *Writer {
	return &Writer{Lexicon: l, Whose: whose, unworded: new([]string), states: new([]inflicted)}
}

// Name words a name of the pack's data. One that the system cannot word stays as it is written.
func (w *Writer) Name(class Class, name string) i18n.Text {
	text, known := w.Word(class, i18n.Fold(name))
	if !known {
		*w.unworded = append(*w.unworded, name)
		return Say(name, name)
	}
	return text
}

// Names words several names of one class.
func (w *Writer) Names(class Class, names []string) []i18n.Phrase {
	return Each(names, func(name string) i18n.Phrase { return w.Name(class, name) })
}

func (w *Writer) stateName(name string) i18n.Phrase { return quoted.With(w.Name(State, name)) }

func (w *Writer) stateNames(names []string) []i18n.Phrase { return Each(names, w.stateName) }

var unwordedFigure = Say("%s %s", "%s %s")

// filled words a name whose text is a format of one figure.
func (w *Writer) filled(class Class, name string, figure i18n.Phrase) i18n.Phrase {
	if text, known := w.Word(class, i18n.Fold(name)); known {
		return text.With(figure)
	}
	return unwordedFigure.With(w.Name(class, name), figure)
}

// Finish notes in an article what could not be worded.
func (w *Writer) Finish(a Article) Article {
	a.Unworded = append(a.Unworded, *w.unworded...)
	return a
}

// general is the writer of something that the character has not yet reached.
func (w *Writer) general(from int) *Writer {
	other := *w
	other.Whose = nil
	if w.TopRank > 0 {
		other.Rank, other.TopRank = max(from, w.Rank), max(from, w.TopRank)
	}
	return &other
}

// figure returns what a formula reads, if that is known.
func (w *Writer) figure(name string) (int, bool) {
	if w.Whose != nil {
		if n, known := w.Whose.Figure(name); known {
			return n, true
		}
	}
	return w.Rank, name == "rank" && w.Rank > 0 && w.Rank == w.TopRank
}

// Bearer returns the figures of someone who holds an ability. Those that play changes stay unknown.
func Bearer(h *ability.Held, figures ability.Vars, settled func(name string) bool) *Whose {
	vars := h.Vars(figures)
	return &Whose{Figure: func(figure string) (int, bool) {
		_, ofRoll := rollFigures.Get()[figure]
		ofRoll = ofRoll || figure == ability.Critical || strings.HasPrefix(figure, ability.OfTarget)
		if figure != "rank" && (ofRoll || !settled(figure)) {
			return 0, false
		}
		return vars(figure), true
	}}
}
