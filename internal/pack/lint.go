package pack

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// A pack is loaded again only so often, and a large one less often.
const (
	mostPasses = 200
	mostBytes  = 4 * yamldoc.MaxBytes // in all the passes
)

// Lint finds every fault of a pack, with checks that each stop at their first.
// It takes each faulty value out of its file, in memory, and has them run again.
type Lint struct {
	Faults, Warnings []yamldoc.Error
	Stopped          bool // at a limit, so more faults may follow

	docs  map[string]*yamldoc.Node // by path
	cut   map[yamldoc.Place]bool   // what lost a value, and so may be faulty through no fault of the author
	bytes int64                    // of the files in docs
}

// Run calls check with a finder that reads the mended files, until it passes
// or its faults cannot be taken out. It returns any error that is in no file.
func (l *Lint) Run(f Finder, check func(Finder) error) error {
	f.lint, l.docs, l.cut = l, map[string]*yamldoc.Node{}, map[yamldoc.Place]bool{{}: true}
	for passes := int64(1); ; passes++ {
		err := check(f)
		if err != nil && !errors.As(err, new(yamldoc.Error)) {
			return err
		}
		l.Note(err)
		if l.Stopped || !l.mend(yamldoc.Faults(err)) {
			return nil
		}
		if l.Stopped = passes == mostPasses || passes*l.bytes > mostBytes; l.Stopped {
			return nil
		}
	}
}

// Note keeps the faults in err that are new.
func (l *Lint) Note(err error) {
	for _, fault := range yamldoc.Faults(err) {
		if !l.Stopped && !l.cut[fault.Place] && !holds(l.Faults, fault) {
			l.Faults = append(l.Faults, fault)
			l.Stopped = len(l.Faults) == yamldoc.MostFaults
		}
	}
	slices.SortStableFunc(l.Faults, byPlace)
}

func byPlace(a, b yamldoc.Error) int {
	return cmp.Or(cmp.Compare(a.Place.File, b.Place.File), a.Place.Line-b.Place.Line)
}

// Warn keeps the warnings that are new.
func (l *Lint) Warn(warnings []yamldoc.Error) {
	for _, warning := range warnings {
		if len(l.Warnings) < yamldoc.MostFaults && !holds(l.Warnings, warning) {
			l.Warnings = append(l.Warnings, warning)
		}
	}
	slices.SortStableFunc(l.Warnings, byPlace)
}

func holds(all []yamldoc.Error, fault yamldoc.Error) bool {
	return slices.ContainsFunc(all, func(f yamldoc.Error) bool { return f.Place == fault.Place && f.In(i18n.EN) == fault.In(i18n.EN) })
}

// mend takes out what is at fault, and reports whether anything changed.
func (l *Lint) mend(faults []yamldoc.Error) (mended bool) {
	faulty := map[yamldoc.Place]bool{}
	for _, fault := range faults {
		at := fault.Place
		switch doc := l.docs[at.File]; {
		case doc == nil || at.Line == 0:
			// A file that cannot be used at all is passed over.
			l.docs[at.File], mended = &yamldoc.Node{Kind: yamldoc.Map}, mended || !l.skips(doc)
		case doc.Get("extends") != nil && at == doc.Get("extends").Place:
			// Without its parents, all that a pack inherits would seem to be missing.
		case at == doc.Place:
			mended = Resembles(doc) && (doc.Supply("format", "1") || doc.Supply("pack", "unnamed")) || mended
		default:
			faulty[at] = true
		}
	}
	for _, doc := range l.docs {
		for _, holder := range doc.Remove(faulty) {
			l.cut[holder], mended = true, true
		}
	}
	return mended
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
	if info, err := os.Stat(path); err == nil {
		l.bytes += info.Size()
	}
	l.docs[path] = doc
	l.Note(err)
	return doc, nil
}
