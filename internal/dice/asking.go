package dice

import (
	"errors"

	"alea/internal/i18n"
)

// Asker is someone at the table with real dice.
type Asker interface {
	// Face returns a face that the die has, or given false to have it rolled.
	// whose is empty if the die is nobody's in particular.
	Face(whose string, die Wanted) (face int, given bool, err error)
	// Choice returns one of the question's options.
	Choice(whose string, q Question, fallback Option) (Option, error)
	// Hear shows a line of news.
	Hear(line i18n.Phrase)
}

// Stopped is what an Asker returns once whoever was asked has broken off.
type Stopped struct {
	i18n.Message
	// Late says that rounds were played before, which must not be lost. The
	// rolls that they call for are then made without asking.
	Late bool
}

// Hand is a roller as it was before HandTo.
type Hand struct {
	table *Table
	whose string
}

// HandTo says whom the next dice and questions are for, until Back. It matters
// only to someone who is asked for them.
func HandTo(roll Roller, whose string) Hand {
	table, shown := roll.(*Table)
	if !shown {
		return Hand{}
	}
	before := Hand{table, table.Whose}
	table.Whose = whose
	return before
}

// Back undoes HandTo.
func (h Hand) Back() {
	if h.table != nil {
		h.table.Whose = h.whose
	}
}

// Seat names who is on each side, by the name that the side's dice bear.
func (t *Table) Seat(sides map[i18n.Text]string) { t.Whose, t.sides = "", sides }

func (t *Table) whose(die Wanted) string {
	if name := t.sides[die.Why.Name]; name != "" {
		return name
	}
	if die.Why.Owner != "" {
		return "" // the die's own name says it
	}
	return t.Whose
}

func (t *Table) ask(asker Asker, die Wanted) (face int, given bool) {
	face, given, err := asker.Face(t.whose(die), die)
	if !t.goesOnAlone(err) {
		t.Fail(err)
	}
	return face, given && err == nil
}

// goesOnAlone reports whether someone broke off outside any round, after rounds that must
// be kept. The remaining dice are then rolled without asking.
func (t *Table) goesOnAlone(err error) bool {
	var stop Stopped
	return errors.As(err, &stop) && stop.Late && t.round.number == 0
}

// bookmark is how far a roll had gone when a round began.
type bookmark struct {
	number                              int
	faces, choices, drawn, fresh, asked int
	keptFaces, keptAnswers              int
}

// Round also notes where the round begins. An amended roll stops where it first did.
func (t *Table) Round(n int) {
	t.Seeded.Round(n)
	t.round = bookmark{number: n, faces: len(t.Faces), choices: len(t.Choices), drawn: t.Drawn, fresh: t.fresh, asked: t.asked}
	if t.Kept == nil {
		return
	}
	t.round.keptFaces, t.round.keptAnswers = len(t.Kept.Faces), len(t.Kept.Answers)
	if t.Kept.StoppedIn == n {
		t.Fail(Stopped{})
	}
}

// TakeBack forgets the round if it was broken off, and reports whether it was.
func (t *Table) TakeBack() bool {
	if t.err == nil || !errors.As(t.err, new(Stopped)) {
		return false
	}
	at := t.round
	t.cutShort = t.Kept == nil || t.Kept.StoppedIn != at.number
	t.Faces, t.Choices = t.Faces[:at.faces], t.Choices[:at.choices]
	t.Drawn, t.fresh, t.asked, t.err = at.drawn, at.fresh, at.asked, nil
	if k := t.Kept; k != nil {
		k.Faces, k.Answers, k.StoppedIn = k.Faces[:at.keptFaces], k.Answers[:at.keptAnswers], at.number
	}
	return true
}
