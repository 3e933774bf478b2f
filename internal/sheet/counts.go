package sheet

import (
	"iter"
	"strconv"
	"strings"
	"unique"

	"alea/internal/report"
)

// Counts are numbers by key, held in a value that can be compared, so that they
// can be part of a contest's state. A missing key counts 0.
type Counts struct{ first unique.Handle[count] }

// count is a link of a list that is sorted by key, and never changes.
type count struct {
	key  Key
	n    int
	rest Counts
}

// All gives each key that is not 0, in order.
func (c Counts) All(yield func(Key, int) bool) {
	for c != (Counts{}) {
		link := c.first.Value()
		c = link.rest
		if !yield(link.key, link.n) {
			return
		}
	}
}

// Get returns the number under key.
func (c Counts) Get(key Key) int {
	for held, n := range c.All {
		if held == key {
			return n
		}
	}
	return 0
}

// With returns the counts with n under key.
func (c Counts) With(key Key, n int) Counts {
	if c != (Counts{}) {
		switch link := c.first.Value(); {
		case link.key < key:
			link.rest = link.rest.With(key, n)
			return Counts{unique.Make(link)}
		case link.key == key:
			c = link.rest
		}
	}
	if n == 0 {
		return c
	}
	return Counts{unique.Make(count{key, n, c})}
}

// Plus returns the counts with n more under key.
func (c Counts) Plus(key Key, n int) Counts { return c.With(key, c.Get(key)+n) }

// Differing gives each key under which the other has another number.
func (c Counts) Differing(other Counts) iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for key, n := range other.All {
			if c.Get(key) != n && !yield(key) {
				return
			}
		}
		for key := range c.All {
			if other.Get(key) == 0 && !yield(key) {
				return
			}
		}
	}
}

// Counts returns the numbers recorded under the keys that fit.
func (r Record) Counts(fits func(Key) bool) (c Counts) {
	for key := range r.state[r.who] {
		if fits(key) {
			c = c.With(key, r.Int(key))
		}
	}
	return c
}

// Diff gathers the changes to one record, from its figures before and after.
type Diff struct {
	Who     string
	Changes []Change
}

// Text notes a value, if it has changed.
func (d *Diff) Text(key Key, before, after string) {
	if before != after {
		d.Changes = append(d.Changes, Change{d.Who, key, before, after})
	}
}

// Int notes a number, if it has changed.
func (d *Diff) Int(key Key, before, after int) { d.Text(key, written(before), written(after)) }

// Mark notes a yes or no, if it has changed.
func (d *Diff) Mark(key Key, before, after bool) {
	d.Int(key, report.BoolOf(before).Int, report.BoolOf(after).Int)
}

// Counts notes each number that has changed.
func (d *Diff) Counts(before, after Counts) {
	for key := range before.Differing(after) {
		d.Int(key, before.Get(key), after.Get(key))
	}
}

// written is a number as a record holds it, where 0 is no value.
func written(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Replacing returns the changes that leave only the given values at a key, and at those
// that follow it after a dot. Each is given by what follows the key.
func (r Record) Replacing(key Key, values map[Key]string) []Change {
	d, wanted := Diff{Who: r.who}, map[Key]string{}
	for rest, value := range values {
		wanted[key+rest] = value
	}
	for _, other := range union(r.state[r.who], wanted) {
		if other == key || strings.HasPrefix(string(other), string(key)+".") {
			d.Text(other, r.Text(other), wanted[other])
		}
	}
	return d.Changes
}
