package game

import (
	"strconv"
	"strings"
	"time"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
)

var (
	undone   = i18n.Text{EN: "%s (undone)", FR: "%s (annulé)"}
	amending = i18n.Text{EN: "%s (amends #%d)", FR: "%s (corrige #%d)"}

	logColumns = []string{"n", "time", "kind", "command", "seed", "label", "undone", "of", "text"}
)

// Log gives each entry in turn, or only the last few if tail is not 0. Of a damaged
// store it gives all that a repair would recover, and then returns the fault.
func (f *Folder) Log(tail int, each func(*Entry) error) error {
	given := 0
	fault := f.readLog(tail, func(e *Entry) error {
		given = e.N
		return each(e)
	})
	if !isDamage(fault) {
		return fault
	}
	l := f.store()
	data, _, err := l.readWreck()
	l.close()
	if err != nil {
		return err
	}
	log := salvage(data).log
	if given == 0 && tail > 0 {
		given = max(0, len(log)-tail)
	}
	for _, e := range log[min(given, len(log)):] {
		if err := each(e); err != nil {
			return err
		}
	}
	return fault
}

// readLog stops at any damage. It reads a page at a time, so that a slow reader holds up no roll.
func (f *Folder) readLog(tail int, each func(*Entry) error) error {
	const page = 1000
	for first, last := 1, -1; last < 0 || first <= last; first += page {
		l, err := f.open(false)
		if err != nil {
			return err
		}
		if last < 0 {
			last = l.current().Entries
			if tail > 0 {
				first = max(1, last-tail+1)
			}
		}
		entries, err := l.entries(first, min(first+page-1, last))
		l.close()
		for _, e := range entries {
			if err := each(e); err != nil {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// WriteLog prints the log in the printer's format.
func (f *Folder) WriteLog(p *render.Printer, tail int) error {
	write, err := logWriter(p)
	if err != nil {
		return err
	}
	return f.Log(tail, write)
}

// logWriter begins a log, and returns how to print each of its entries.
func logWriter(p *render.Printer) (func(*Entry) error, error) {
	if p.Format == engine.AsCSV {
		if err := p.Begin(new(Entry).Record(p.Lang).Fields, logColumns); err != nil {
			return nil, err
		}
	}
	var day string
	return func(e *Entry) error {
		switch p.Format {
		case engine.AsJSON:
			p.JSON(e.Record(p.Lang))
		case engine.AsCSV:
			p.Row(e.Record(p.Lang).Fields)
		default:
			if date := e.Time.Format(time.DateOnly); date != day {
				day = date
				p.Title(i18n.Raw(day))
			}
			e.write(p)
		}
		return p.Err()
	}, nil
}

func (e *Entry) write(p *render.Printer) {
	var title i18n.Phrase = i18n.Raw("#" + strconv.Itoa(e.N) + " " + e.Time.Format("15:04") + " " + e.Said().In(p.Lang))
	if e.Kind == Lost {
		title = i18n.Raw("#" + strconv.Itoa(e.N))
	}
	if e.Kind == Amended {
		title = amending.With(title, e.Of)
	}
	if e.Undone {
		title = undone.With(title)
	}
	p.Outline(p.Say(title) + strings.ReplaceAll("\n"+e.Text(p.Lang), "\n", "\n    "))
}
