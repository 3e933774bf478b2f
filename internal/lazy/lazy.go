// Package lazy declares package-level values that are made on first use.
//
// The compiler lays these out as data, whereas a map, or sync.OnceValue, gives its
// package code to run as the program starts. Every roll would pay to load that code.
package lazy

import (
	"regexp"
	"sync"
)

// Value is made once, by whoever first asks for it.
type Value[T any] struct {
	Make func() T

	once sync.Once
	made T
}

// Get returns the value.
func (v *Value[T]) Get() T {
	v.once.Do(func() { v.made = v.Make() })
	return v.made
}

// Pattern is a regular expression that is compiled on first use.
type Pattern struct {
	text string

	once     sync.Once
	compiled *regexp.Regexp
}

// Regexp declares a pattern, which must be well formed.
func Regexp(text string) *Pattern { return &Pattern{text: text} }

// Get returns the compiled pattern.
func (p *Pattern) Get() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.text) })
	return p.compiled
}
