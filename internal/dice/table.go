package dice

import (
	"slices"
	"strconv"
	"strings"

	"alea/internal/i18n"
)

var (
	tooFew = i18n.Text{
		EN: "too few dice: no face is given for die %d, the %s; add one, or end the list with ... to roll the rest",
		FR: "il manque des dés : aucune face pour le dé %d, le %s ; ajoutez-en une, ou terminez la liste par ... pour lancer le reste",
	}
	tooMany = i18n.Text{
		EN: "too many dice: %d given, but the roll ended after die %d, the %s; remove the rest",
		FR: "trop de dés : %d donnés, mais le jet s'arrête au dé %d, le %s ; retirez les suivants",
	}
	noneNeeded = i18n.Text{
		EN: "too many dice: this request rolls none; remove them",
		FR: "trop de dés : cette demande n'en lance aucun ; retirez-les",
	}
	offDie = i18n.Text{
		EN: "die %d, the %s, cannot show %d; its faces are %s",
		FR: "le dé %d, le %s, ne peut pas donner %d ; ses faces sont %s",
	}
	noChoice = i18n.Text{
		EN: "--choices has no answer to question %d (%s); add one of %v",
		FR: "--choices ne répond pas à la question %d (%s) ; ajoutez une réponse parmi %v",
	}
	badChoice = i18n.Text{
		EN: "--choices: %q does not answer question %d (%s); use one of %v",
		FR: "--choices : « %s » ne répond pas à la question %d (%s) ; réponses possibles : %v",
	}
	spareChoice = i18n.Text{
		EN: "--choices has too many answers: %d given, %d asked for; remove the rest",
		FR: "--choices a trop de réponses : %d pour %d question(s) ; retirez les suivantes",
	}
	dieFor = i18n.Text{EN: "d%s (%s)", FR: "d%s (%s)"}
	oneTo  = i18n.Text{EN: "1 to %d", FR: "numérotées de 1 à %d"}
)

// CountError is a list of faces or answers that is too short or too long. It
// says nothing of whether the rules allow the request.
type CountError struct{ i18n.Message }

// FaceError is a face or an answer that does not fit its die or its question.
type FaceError struct{ i18n.Message }

// Wanted is a die that a rule asks for.
type Wanted struct {
	Sides int
	Faces []int // nil for a die numbered from 1
	Why   *Purpose
}

// Name says which die it is, such as "d20 (test)".
func (w Wanted) Name() i18n.Phrase {
	about := append(i18n.If(w.Why.Owner != "", i18n.Raw(w.Why.Owner)), w.Why.Name)
	sides := strconv.Itoa(w.Sides)
	if slices.Equal(w.Faces, []int{-1, 0, 1}) {
		sides = "F"
	} else if w.Faces != nil {
		sides = "{" + w.listFaces(",") + "}"
	}
	return dieFor.With(sides, i18n.Join(", ", append(about, w.Why.Details...)...))
}

func (w Wanted) listFaces(sep string) string {
	faces := make([]string, len(w.Faces))
	for i, face := range w.Faces {
		faces[i] = strconv.Itoa(face)
	}
	return strings.Join(faces, sep)
}

// Has reports whether the die can show face.
func (w Wanted) Has(face int) bool {
	if w.Faces != nil {
		return slices.Contains(w.Faces, face)
	}
	return face >= 1 && face <= w.Sides
}

// Range describes the faces that the die has.
func (w Wanted) Range() i18n.Phrase {
	if w.Faces != nil {
		return i18n.Raw(w.listFaces(", "))
	}
	return oneTo.With(w.Sides)
}

// Table is the roller for one roll that is shown. It takes faces from Kept, then
// from Script, then from Asker, then from its seed, and records each. After a
// fault it draws only from the seed, so that the rule always runs to its end.
// draws only from the seed, so that the rule always runs to its end.
type Table struct {
	Script  *Script
	Answers []string // replayed choices; nil leaves them to Asker or the flags
	Asker   Asker
	Spare   Asker  // without an Asker, is asked only for the faces that Script lacks
	Whose   string // whom the dice are for, until a rule hands them to another
	Kept    *Kept  // nil outside a game
	Shared  bool   // what is left of Script and Answers serves another roll
	Untold  bool   // no text will be made of it

	Faces   []Face   // every die, in the order rolled
	Choices []Option // every answer that was asked for or replayed
	Drawn   int      // how many faces and draws came from the seed

	Seeded
	last         Wanted
	sides        map[i18n.Text]string
	round        bookmark
	cutShort     bool // someone has just broken off, so faces may be left over
	fresh, asked int  // how many faces and answers did not come from Kept
}

// Die rolls one die numbered from 1.
func (t *Table) Die(sides int, why *Purpose) int { return t.roll(Wanted{Sides: sides, Why: why}) }

// Band rolls an ordinary die.
func (t *Table) Band(sides int, _ []int, why *Purpose) int { return t.Die(sides, why) }

// Custom rolls one of faces.
func (t *Table) Custom(faces []int, why *Purpose) int {
	return t.roll(Wanted{Sides: len(faces), Faces: faces, Why: why})
}

// Total rolls e and shows its dice.
func (t *Table) Total(e Expression, why *Purpose) Sum { return e.Roll(t, why, !t.Untold) }

func (t *Table) roll(die Wanted) int {
	face, kept := t.Kept.take(die)
	if !kept {
		face = t.draw(die)
		t.Kept.add(die, face)
		t.fresh++
	}
	t.Faces = append(t.Faces, Face{Sides: die.Sides, Value: face, Why: die.Why})
	t.last = die
	return face
}

func (t *Table) draw(die Wanted) int {
	if face, given := t.given(die); given {
		return face
	}
	t.Drawn++
	if die.Faces != nil {
		return t.Seeded.Custom(die.Faces, die.Why)
	}
	return t.Seeded.Die(die.Sides, die.Why)
}

// given returns the face that the script or the asker has for a die, or false to have it rolled.
func (t *Table) given(die Wanted) (int, bool) {
	index := t.fresh
	switch {
	case t.err != nil:
	case t.Script != nil && index < len(t.Script.steps):
		next := t.Script.steps[index]
		if !next.rolled && !die.Has(next.face) {
			t.Fail(FaceError{offDie.With(index+1, die.Name(), next.face, die.Range())})
			break
		}
		return next.face, !next.rolled
	case t.Script != nil && t.Script.open:
	case t.Asker != nil:
		return t.ask(t.Asker, die)
	case t.Script != nil && t.Spare != nil:
		return t.ask(t.Spare, die)
	case t.Script != nil:
		t.Fail(CountError{tooFew.With(index+1, die.Name())})
	}
	return 0, false
}

// Draw picks from the seed.
func (t *Table) Draw(shares []float64) int {
	if len(shares) > 1 {
		t.Drawn++
	}
	return t.Seeded.Draw(shares)
}

// Announce tells the Asker, if there is one.
func (t *Table) Announce(news func() []i18n.Phrase) {
	if t.Asker != nil && t.err == nil {
		for _, line := range news() {
			t.Asker.Hear(line)
		}
	}
}

// Choose replays the next answer, asks for one, or returns fallback.
func (t *Table) Choose(q Question, fallback Option) Option {
	if option, kept := t.Kept.answer(len(t.Choices), q, fallback); kept {
		return t.chose(option, fallback)
	}
	if t.err != nil || t.Answers == nil && t.Asker == nil {
		return fallback
	}
	option, err := t.answer(q, fallback)
	if t.goesOnAlone(err) {
		return t.chose(fallback, fallback)
	}
	if err != nil {
		t.Fail(err)
		return fallback
	}
	t.asked++
	return t.chose(option, fallback)
}

func (t *Table) chose(option, fallback Option) Option {
	t.Kept.note(len(t.Choices), KeptAnswer{option, fallback})
	t.Choices = append(t.Choices, option)
	return option
}

func (t *Table) answer(q Question, fallback Option) (Option, error) {
	index := t.asked
	switch {
	case index < len(t.Answers):
		if option, ok := q.Match(t.Answers[index]); ok {
			return option, nil
		}
		return "", FaceError{badChoice.With(t.Answers[index], index+1, q.Say(), q.Options)}
	case t.Asker != nil:
		return t.Asker.Choice(t.Whose, q, fallback)
	}
	return "", CountError{noChoice.With(index+1, q.Say(), q.Options)}
}

// Finish returns what voided the roll, counting faces and answers left over.
func (t *Table) Finish() error {
	switch used := t.fresh; {
	case t.err != nil || t.Shared || t.cutShort:
		return t.err
	case len(t.Answers) > t.asked:
		return CountError{spareChoice.With(len(t.Answers), t.asked)}
	case t.Script == nil || len(t.Script.steps) <= used:
		return nil
	case used == 0:
		return CountError{noneNeeded.With()}
	default:
		return CountError{tooMany.With(len(t.Script.steps), used, t.last.Name())}
	}
}

// Left returns the faces and the answers that were given and not used.
func (t *Table) Left() (script *Script, answers []string) {
	if t.Script != nil {
		script = &Script{t.Script.steps[min(t.fresh, len(t.Script.steps)):], t.Script.open}
	}
	return script, t.Answers[min(t.asked, len(t.Answers)):]
}

// Restart forgets the last roll, and starts one from seed.
func (t *Table) Restart(seed Seed) {
	t.Faces, t.Choices, t.Drawn, t.fresh, t.asked = t.Faces[:0], nil, 0, 0, 0
	t.sides, t.round, t.cutShort = nil, bookmark{}, false
	t.Reset(seed)
}

// Show writes one die and its face, such as "d20[13]".
func Show(sides, face int) string {
	return "d" + strconv.Itoa(sides) + "[" + strconv.Itoa(face) + "]"
}

// Unused refuses the faces and answers that were left for rolls which are no longer made.
func (t *Table) Unused() error {
	t.Shared = false
	return t.Finish()
}
