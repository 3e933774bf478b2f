package pack

import (
	"cmp"
	"errors"
	"slices"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// mostPasses bounds how often a pack is loaded again.
const mostPasses = 200

// Lint finds every fault of a pack, with checks that each stop at their first.
// It takes each faulty value out of its file, in memory, and has them run again.
type Lint struct {
	Faults []yamldoc.Error

	docs map[string]*yamldoc.Node // by path
	cut  map[yamldoc.Place]bool   // what lost a value, and so may be faulty through no fault of the author
}

// Run calls check with a finder that reads the mended files, until it passes
// or its faults cannot be taken out. It returns any error that is in no file.
func (l *Lint) Run(f Finder, check func(Finder) error) error {
	if f.lint = l; l.docs == nil {
		l.docs, l.cut = map[string]*yamldoc.Node{}, map[yamldoc.Place]bool{{}: true}
	}
	for range mostPasses {
		err, mended := check(f), false
		if err != nil && !errors.As(err, new(yamldoc.Error)) {
			return err
		}
		faults := yamldoc.Faults(err)
		if l.Note(err); l.full() {
			break
		}
		for _, fault := range faults[:min(len(faults), yamldoc.MostFaults)] {
			mended = l.mend(fault.Place) || mended
		}
		if !mended {
			break
		}
	}
	return nil
}

// full reports whether it has stopped, with as many faults as are worth listing.
func (l *Lint) full() bool { return len(l.Faults) >= yamldoc.MostFaults }

// Note keeps the faults in err that are new.
func (l *Lint) Note(err error) {
	for _, fault := range yamldoc.Faults(err) {
		known := func(f yamldoc.Error) bool { return f.Place == fault.Place && f.In(i18n.EN) == fault.In(i18n.EN) }
		if !l.full() && !l.cut[fault.Place] && !slices.ContainsFunc(l.Faults, known) {
			l.Faults = append(l.Faults, fault)
		}
	}
	slices.SortStableFunc(l.Faults, func(a, b yamldoc.Error) int {
		return cmp.Or(cmp.Compare(a.Place.File, b.Place.File), a.Place.Line-b.Place.Line)
	})
}

func (l *Lint) mend(at yamldoc.Place) bool {
	doc := l.docs[at.File]
	if doc == nil || at.Line == 0 {
		// A file that cannot be used at all is passed over.
		l.docs[at.File] = &yamldoc.Node{Kind: yamldoc.Map}
		return !l.skips(doc)
	}
	if parents := doc.Get("extends"); parents != nil && parents.Place == at {
		// Without its parents, all that a pack inherits would seem to be missing.
		return false
	}
	if at == doc.Place {
		return Resembles(doc) && (doc.Supply("format", "1") || doc.Supply("pack", "unnamed"))
	}
	holders := doc.Remove(at)
	for _, place := range holders {
		l.cut[place] = true
	}
	return holders != nil
}

// skips reports whether doc stands for a file that is passed over.
func (l *Lint) skips(doc *yamldoc.Node) bool { return doc != nil && doc.File == "" }

// read returns a file as mended so far.
func (l *Lint) read(path string) (*yamldoc.Node, error) {
	if doc := l.docs[path]; doc != nil {
		return doc, nil
	}
	doc, err := yamldoc.Read(path)
	if doc == nil {
		return nil, err
	}
	l.docs[path] = doc
	l.Note(err)
	return doc, nil
}
