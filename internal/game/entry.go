package game

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"
	"unicode"

	"alea/internal/dice"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

// Kind is the command that made an entry.
type Kind string

// The kinds of entry.
const (
	Rolled  Kind = "roll"
	Amended Kind = "amend"
	Added   Kind = "add"
	Removed Kind = "remove"
	Edited  Kind = "set"
	Started Kind = "start"
	Delayed Kind = "delay"
	Turned  Kind = "next"
	Ended   Kind = "end"
	Undid   Kind = "undo"
	Redid   Kind = "redo"
	Renamed Kind = "rename"
	Noted   Kind = "note"
	Lost    Kind = "lost" // it keeps the place of one that a repair could not recover
)

// noEffects is the JSON of an entry that changed no card.
const noEffects = "[]"

// Entry is one command in the log. Its JSON form is part of the released format.
type Entry struct {
	N     int       `json:"n"`
	Time  time.Time `json:"time"`
	Kind  Kind      `json:"kind"`
	Words []string  `json:"words"`
	Seed  string    `json:"seed,omitempty"`
	Label string    `json:"label,omitempty"`

	// What it showed, so that the log needs neither the pack nor the sheets.
	Results []json.RawMessage `json:"results,omitempty"`
	Effects json.RawMessage   `json:"effects"`
	English string            `json:"en"`
	French  string            `json:"fr"`
	Rolls   *i18n.Text        `json:"rolls,omitempty"` // the part of a turn's text that a recap tells

	FrenchWords []string `json:"fr_words,omitempty"` // of a roll, whose names are the pack's

	Changes []sheet.Change `json:"changes,omitempty"`
	Kept    []*dice.Kept   `json:"kept,omitempty"`
	Under   int            `json:"under,omitempty"` // the entry that undo reaches after this one, or after the one that it redoes
	Of      int            `json:"of,omitempty"`    // the entry that it amends, undoes or redoes
	Undone  bool           `json:"undone,omitempty"`
}

// Text returns what the entry showed.
func (e *Entry) Text(lang i18n.Lang) string {
	if lang == i18n.FR {
		return e.French
	}
	return e.English
}

// IsRoll reports whether the entry is a roll, amended or not.
func (e *Entry) IsRoll() bool { return e.Kind == Rolled || e.Kind == Amended }

// Command returns the entry's words, as a prompt would take them.
func (e *Entry) Command() string {
	var words []string
	if !e.IsRoll() && e.Kind != Lost {
		words = []string{"game", string(e.Kind)}
	}
	for _, word := range e.Words {
		words = append(words, quoted(word))
	}
	return strings.Join(words, " ")
}

// quoted returns a word as engine.Split takes it whole.
func quoted(word string) string {
	switch {
	case word != "" && strings.IndexAny(word, `"'`+engine.CurlyQuotes) != 0 && !strings.ContainsFunc(word, unicode.IsSpace):
		return word
	case strings.Contains(word, `" `):
		return "'" + word + "'"
	}
	return `"` + word + `"`
}

func (e *Entry) title() i18n.Phrase {
	return i18n.Join[i18n.Phrase](" ", i18n.Raw("#"+strconv.Itoa(e.N)), e.Said())
}

// Record returns the entry as the log's JSON has it.
func (e *Entry) Record(lang i18n.Lang) report.Value {
	raw := func(text json.RawMessage) report.Value { return report.Value{Kind: report.Encoded, Text: string(text)} }
	return report.Value{}.With("n", report.IntOf(e.N)).With("time", report.TextOf(e.Time.Format(time.RFC3339))).
		With("kind", report.TextOf(string(e.Kind))).With("command", report.TextOf(e.Command())).
		With("seed", report.TextOf(e.Seed)).With("label", report.TextOf(e.Label)).
		With("undone", report.BoolOf(e.Undone)).With("of", report.IntOf(e.Of)).
		With("results", report.ListOf(e.Results, raw)).With("changes", raw(e.Effects)).With("text", report.TextOf(e.Text(lang)))
}
