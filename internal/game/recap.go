package game

import (
	"encoding/json"
	"strings"
	"time"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
)

// pause is the silence that parts two evenings. Midnight does not.
const pause = 6 * time.Hour

var (
	wasNoted  = i18n.Text{EN: "Note: %s", FR: "Note : %s"}
	emptyNote = i18n.Text{
		EN: "the note is empty; write it as: game note The key is under the mat",
		FR: "la note est vide ; écrivez par exemple : partie noter La clé est sous le tapis",
	}
	eveningOf     = i18n.Text{EN: "Evening of %s", FR: "Soirée du %s"}
	nothingToTell = i18n.Text{EN: "Nothing has happened yet.", FR: "Il ne s'est encore rien passé."}
	dateLayout    = i18n.Text{EN: "2006-01-02", FR: "02/01/2006"}
)

// Note puts the GM's own words in the log.
func (g *Game) Note(words []string) (*Result, error) {
	text := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
	if text == "" {
		return nil, emptyNote.With()
	}
	return g.record(step{kind: Noted, words: []string{text}, do: func(m *move) error {
		m.say(wasNoted.With(text))
		return nil
	}}, engine.Surroundings{})
}

// isTurn reports whether the entry only says whose turn it is, but for any rolls that this brings.
func (e *Entry) isTurn() bool {
	return e.Kind == Started || e.Kind == Delayed || e.Kind == Turned
}

// rollsAlone words the rolls of a change of turn, such as a poison's, without the turn itself.
func (m *move) rollsAlone() *i18n.Text {
	if !m.isTurn() || m.Answers == nil {
		return nil
	}
	rolls := Result{Answers: m.Answers}
	return &i18n.Text{EN: render.Written(i18n.EN, rolls.Write), FR: render.Written(i18n.FR, rolls.Write)}
}

// isStory reports whether a recap tells of the entry.
func (e *Entry) isStory() bool {
	switch {
	case e.Undone, e.Kind == Undid, e.Kind == Redid:
		return false
	case e.isTurn():
		return e.Results != nil
	case e.Kind == Edited:
		return string(e.Effects) != noEffects
	}
	var made struct {
		Sheet string `json:"sheet"`
	}
	printsSheet := e.Results != nil && json.Unmarshal(e.Results[0], &made) == nil && made.Sheet != ""
	return !printsSheet
}

// evening gathers the story of the last evening on which dice were rolled, and of all that
// came after it, such as the next morning's notes.
type evening struct {
	story  []*Entry
	latest int // where the story goes on after the last pause
	last   time.Time
}

func (v *evening) add(e *Entry) error {
	if e.Time.Sub(v.last) >= pause {
		v.latest = len(v.story)
	}
	v.last = e.Time
	if !e.isStory() {
		return nil
	}
	if e.IsRoll() {
		v.story, v.latest = v.story[v.latest:], 0
	}
	v.story = append(v.story, e)
	return nil
}

// WriteRecap tells the last evening, as it stands after every undo and amendment. Of a damaged
// store it tells what can be read, and then returns the fault.
func (f *Folder) WriteRecap(p *render.Printer) error {
	var v evening
	fault := f.Log(0, v.add)
	switch {
	case p.Format == engine.AsJSON, p.Format == engine.AsCSV:
		if err := v.list(p); err != nil {
			return err
		}
	case v.story != nil:
		v.tell(p)
	case fault == nil:
		p.Line(p.Say(nothingToTell))
	}
	return fault
}

// list prints the story as the log would.
func (v *evening) list(p *render.Printer) error {
	write, err := logWriter(p)
	if err != nil {
		return err
	}
	for _, e := range v.story {
		if err := write(e); err != nil {
			return err
		}
	}
	return nil
}

func (v *evening) tell(p *render.Printer) {
	p.Title(eveningOf.With(v.story[0].Time.Format(dateLayout.In(p.Lang))))
	for _, e := range v.story {
		text := e.Text(p.Lang)
		if e.Rolls != nil {
			text = e.Rolls.In(p.Lang)
		}
		if e.Kind == Noted && p.Format == engine.AsMarkdown {
			p.Paragraph(strings.Join(e.Words, " "))
		} else {
			p.Outline(text)
		}
	}
}
