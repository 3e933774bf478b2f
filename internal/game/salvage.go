package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"hash/crc32"
	"iter"
	"slices"
	"time"

	"alea/internal/dice"
	"alea/internal/game/boltfile"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var wasLost = i18n.Text{
	EN: "This entry was lost when the store was damaged.",
	FR: "Cette entrée a été perdue quand le fichier de la partie a été abîmé.",
}

// How the JSON of an entry and of a head begins.
const entryOpening, headOpening = `{"n":`, `{"seed":`

// salvaged is a game, as far as the bytes of a damaged store give it.
type salvaged struct {
	head
	log []*Entry // with no gap: the nth is at n-1

	lost      []int
	openEnded bool // nothing tells how long the log was
	inexact   bool // the state lacks what a lost entry did
	newSeed   bool
}

// found is a sound record. bbolt never writes in place, so a file may hold several copies of one.
type found[T any] struct {
	value *T
	spare bool
}

// scan finds records by how they begin and by their checksums, so that it needs no page to be sound.
func scan[T head | Entry](data []byte, opening string, remains boltfile.Remains) iter.Seq[found[T]] {
	return func(yield func(found[T]) bool) {
		for at := crc32.Size; at < len(data); at++ {
			skip := bytes.Index(data[at:], []byte(opening))
			if skip < 0 {
				return
			}
			at += skip
			var text json.RawMessage
			if json.NewDecoder(bytes.NewReader(data[at:])).Decode(&text) != nil {
				continue
			}
			value := unseal[T](data[at-crc32.Size : at+len(text)])
			if value != nil && !yield(found[T]{value, remains.IsSpare(at)}) {
				return
			}
		}
	}
}

// bestEntries returns one copy of each entry: the one in use, or else the latest, since
// a command that was killed may have left another under the same number.
func bestEntries(data []byte, remains boltfile.Remains) map[int]found[Entry] {
	best := map[int]found[Entry]{}
	for e := range scan[Entry](data, entryOpening, remains) {
		other, known := best[e.value.N]
		switch {
		case !known, other.spare && !e.spare:
			best[e.value.N] = e
		case other.spare == e.spare && e.value.Time.After(other.value.Time):
			best[e.value.N] = e
		}
	}
	return best
}

func salvage(data []byte) *salvaged {
	remains := boltfile.Examine(data)
	entries := bestEntries(data, remains)
	heads := slices.Collect(scan[head](data, headOpening, remains))
	s := &salvaged{head: head{State: sheet.State{}}}
	s.openEnded = !remains.Latest && (remains.Cut || remains.Commit == 0)
	if len(heads) > 0 {
		s.Ahead, s.Seed = heads[0].value.Ahead, heads[0].value.Seed
	} else {
		s.openEnded = true
		s.Seed, s.newSeed = dice.RandomSeed(), true
	}
	length := max(s.entriesAt(remains.Commit), 0)
	// A command that was killed before its commit was never shown, and must not come back.
	isUnfinished := func(n int, spare bool) bool { return remains.Latest && spare && n == s.entriesAt(remains.Commit)+1 }
	for n, e := range entries {
		if !isUnfinished(n, e.spare) {
			length = max(length, n)
		}
	}
	heads = slices.DeleteFunc(heads, func(h found[head]) bool { return isUnfinished(h.value.Entries, h.spare) })
	if len(heads) > 0 {
		s.head = *slices.MaxFunc(heads, byAge).value
	}
	s.fill(entries, max(length, s.Entries))
	s.rebuild()
	return s
}

// byAge puts the newest head last, and of two as new, the one in use.
func byAge(a, b found[head]) int {
	switch {
	case a.value.Entries != b.value.Entries || a.spare == b.spare:
		return cmp.Compare(a.value.Entries, b.value.Entries)
	case a.spare:
		return -1
	}
	return 1
}

// fill lists the entries. One that is missing takes the time of the next.
func (s *salvaged) fill(entries map[int]found[Entry], length int) {
	s.log = make([]*Entry, length)
	when := time.Now().Truncate(time.Second)
	for n := length; n > 0; n-- {
		e := entries[n].value
		if e == nil {
			e = &Entry{N: n, Time: when, Kind: Lost, Effects: json.RawMessage(noEffects), English: wasLost.EN, French: wasLost.FR}
			s.lost = append(s.lost, n)
		}
		s.log[n-1], when = e, e.Time
	}
	slices.Reverse(s.lost)
}

// rebuild plays the entries that are newer than the head. It plays older ones on a scrap
// of a head, because the copy of an entry may date from before it was undone or redone.
// Where a gap may hide a later undo or redo, the copies are left as they are.
func (s *salvaged) rebuild() {
	from := s.Entries
	for from > 0 && s.log[from-1].Kind != Lost {
		from--
	}
	scrap := head{State: sheet.State{}}
	for _, e := range s.log[from:s.Entries] {
		scrap.replay(e, s.log)
	}
	for _, e := range s.log[s.Entries:] {
		if !s.replay(e, s.log) {
			s.inexact = true
		}
	}
	s.Entries = len(s.log)
}

// replay does again what an entry did, and reports whether all that this takes is known.
func (h *head) replay(e *Entry, log []*Entry) (known bool) {
	var of, replaced *Entry
	if e.Of > 0 {
		of = log[e.Of-1]
	}
	if of != nil && of.Kind == Amended && e.Kind != Amended {
		replaced = log[of.Of-1]
	}
	switch {
	case e.Kind == Lost:
		h.Top, h.Redo = e.N, nil
	case e.Kind == Undid && of.Kind == Lost:
		h.Top, h.Redo = of.N, nil
	case e.Kind == Undid:
		h.takeBack(of, replaced)
	case e.Kind == Redid:
		h.Top = cmp.Or(e.Under, of.Under) // the first release did not note it, and never changed it
		h.bringBack(of, replaced)
	default:
		if of != nil {
			h.State.Revert(of.Changes)
		}
		h.State.Apply(e.Changes)
		_ = h.push(e, of, func(n int) (*Entry, error) { return log[n-1], nil }) // only reading can fail
	}
	return !slices.ContainsFunc([]*Entry{e, of, replaced}, func(e *Entry) bool { return e != nil && e.Kind == Lost })
}
