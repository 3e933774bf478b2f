package sheet

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// mostPasses bounds the readings of one broken sheet.
const mostPasses = 20

// FaultsError is all that is wrong with some sheets. It reads as the first.
type FaultsError struct{ all []error }

func (e FaultsError) Error() string { return e.all[0].Error() }

func (e FaultsError) Unwrap() []error { return e.all }

// Together returns some faults as one error, with each once, or nil if there is none.
func Together(errs ...error) error {
	var all []error
	told := map[string]bool{}
	for _, err := range errs {
		some := []error{err}
		var several FaultsError
		if errors.As(err, &several) {
			some = several.all
		}
		for _, fault := range some {
			if fault != nil && !told[fault.Error()] {
				all = append(all, fault)
				told[fault.Error()] = true
			}
		}
	}
	if all == nil {
		return nil
	}
	return FaultsError{all}
}

// Further returns the faults of sheets that err holds besides the first, which is its message.
func Further(err error) []error {
	var several FaultsError
	if errors.As(err, &several) {
		return several.all[1:]
	}
	return nil
}

// byLine returns the faults of one sheet together, in the order of its lines.
func byLine(faults []yamldoc.Error) error {
	slices.SortStableFunc(faults, func(a, b yamldoc.Error) int { return cmp.Compare(a.Place.Line, b.Place.Line) })
	all := make([]error, len(faults))
	for i, fault := range faults {
		all[i] = fault
	}
	return Together(all...)
}

// Thoroughly returns what read makes of a sheet, or else all its faults. It takes each faulty
// value out of a copy and reads again, so that no check needs a second, tolerant form.
func Thoroughly[T any](c *Character, read func(*Character) (T, error)) (T, error) {
	made, err := read(c)
	found := yamldoc.Faults(err)
	if found == nil {
		return made, err
	}
	mended := *c
	mended.Doc, mended.whole = c.Doc.Clone(), c.Doc
	cut := map[yamldoc.Place]bool{} // what lost a value, and may be faulty for that alone
	fresh := found
	for pass := 0; pass < mostPasses && len(found) < yamldoc.MostFaults; pass++ {
		at := map[yamldoc.Place]bool{}
		for _, fault := range fresh {
			at[fault.Place] = true
		}
		holders := mended.Doc.Remove(at)
		if holders == nil {
			break
		}
		for _, holder := range holders {
			cut[holder] = true
		}
		_, err = read(&mended)
		fresh = yamldoc.Faults(err)
		isOurs := func(fault yamldoc.Error) bool { return cut[fault.Place] }
		found = append(found, slices.DeleteFunc(slices.Clone(fresh), isOurs)...)
	}
	return made, byLine(found)
}

// Doubts reports whether one of some keys was faulty or misspelt. A check that rests on it
// would then blame a sound value.
func Doubts[T any](c *Character, keys ...string) bool {
	var names []string
	for _, key := range keys {
		names = append(names, yamldoc.Spellings(reflect.TypeFor[T](), key)...)
	}
	return slices.ContainsFunc(c.whole.Keys(), func(written string) bool {
		_, near := i18n.Nearest(written, names)
		left := c.Doc.Get(written)
		return near && (left == nil || len(left.Entries) < len(c.whole.Get(written).Entries))
	})
}

// FaultIn is Fault for one of the names under a key, which may have a line of its own.
func FaultIn[T any](doc *yamldoc.Node, key, name string, err error) error {
	if err == nil {
		return nil
	}
	spelling, written := Written[T](doc, key)
	if value := written.Get(name); value != nil {
		return value.FaultOf(spelling, i18n.Cause(err))
	}
	for i := 0; written != nil && i < len(written.Items); i++ {
		if item := written.Items[i]; item.Text == name {
			return item.FaultOf(spelling, i18n.Cause(err))
		}
	}
	return Fault[T](doc, key, err)
}

// unparsed returns the faults of a sheet's YAML, with any in the part of it that could be read.
func (p *Party) unparsed(id string, doc *yamldoc.Node, err error) error {
	faults := yamldoc.Faults(err)
	if faults == nil {
		return err
	}
	if doc != nil && doc.Kind == yamldoc.Map && p.Vet != nil {
		rest := &Character{Record: p.Of(id), ID: id, Name: id, Doc: doc, Party: p}
		further := yamldoc.Faults(p.Vet(rest))
		// A key that the whole sheet lacks may be one that could not be read.
		faults = append(faults, slices.DeleteFunc(further, func(fault yamldoc.Error) bool { return fault.Place == doc.Place })...)
	}
	return byLine(faults)
}
