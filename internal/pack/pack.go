// Package pack finds rule packs, follows what they extend, and merges them. It
// knows no system: the caller says which types the rules must fit.
package pack

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// Format is the newest pack format that this release reads.
const Format = 1

// Turns is the one section of rules that needs no system.
const Turns = "turns"

// Name is what an entry of a pack is called.
type Name struct {
	FR   string        `yaml:"fr,omitempty"`
	EN   string        `yaml:"en,omitempty"`
	Also yamldoc.Words `yaml:"also,omitempty"` // other names that are understood
}

// Text returns the name in both languages, falling back on id.
func (n Name) Text(id string) i18n.Text {
	text := i18n.Text{EN: n.EN, FR: n.FR}
	if text.EN == "" {
		text.EN = id
	}
	if text.FR == "" {
		text.FR = id
	}
	return text
}

// Pack is a pack merged with all that it extends.
type Pack struct {
	Info
	System        *yamldoc.Node   // nil if it has only tables and rolls
	Tables, Sheet *yamldoc.Node   // nil if it has none
	Names         map[string]Name // by folded id

	layers       []overlay // the rules of each file, then of each --set
	rules, names *yamldoc.Node
	files        []*layer
	borrowed     []string // the built-in packs whose rolls it has
	finder       Finder
	lone         *sync.Map // of *Entry, by loneKey
	revisions    []Revision
	memo         map[reflect.Type]any
}

// Sections joins structs that have one field for each section of rules.
func Sections(sections []reflect.Type) reflect.Type {
	var fields []reflect.StructField
	for _, t := range sections {
		for _, field := range yamldoc.Fields(t) {
			at := slices.IndexFunc(fields, func(f reflect.StructField) bool { return f.Name == field.Name })
			if at < 0 {
				fields = append(fields, reflect.StructField{Name: field.Name, Type: field.Type, Tag: field.Tag})
			} else if shared(field) {
				fields[at].Type = Sections([]reflect.Type{fields[at].Type, field.Type})
			}
		}
	}
	return reflect.StructOf(fields)
}

// shared reports whether several modules each read their own keys of a section.
func shared(section yamldoc.Field) bool { return section.Tag.Get("shared") != "" }

// ownKeys leaves out what other modules read of a shared section. Check has
// refused any key that none reads.
func ownKeys(section *yamldoc.Node, field yamldoc.Field) *yamldoc.Node {
	if !shared(field) {
		return section
	}
	entries := slices.DeleteFunc(slices.Clone(section.Entries), func(e yamldoc.Entry) bool {
		return !slices.ContainsFunc(yamldoc.Fields(field.Type), func(f yamldoc.Field) bool { return i18n.Same(f.Key, e.Key) })
	})
	return &yamldoc.Node{Place: section.Place, Kind: section.Kind, Entries: entries}
}

// Check tests the keys and values of every layer against those sections.
func (p *Pack) Check(sections []reflect.Type) error {
	if p.trusts(allBuiltin(p.layers)) {
		return nil
	}
	all := Sections(sections)
	for _, layer := range p.layers {
		if err := (yamldoc.Decoder{Noun: yamldoc.Rule, Partial: true}).Fill(layer.Node, reflect.New(all).Elem()); err != nil {
			return err
		}
	}
	if allBuiltin(p.layers) {
		return nil
	}
	return p.checkRosters(all)
}

// trusts spares a roll the checks that built-in files pass when they are linted.
func (p *Pack) trusts(builtin bool) bool { return builtin && p.finder.lint == nil }

// Trusted reports whether the pack is built in, with nothing laid over it.
func (p *Pack) Trusted() bool { return p.trusts(p.Source.Builtin && allBuiltin(p.layers)) }

// Reserves reports whether a request could not give a name to a roll or a parameter.
func (p *Pack) Reserves(name string) bool { return p.finder.CheckName(name) != nil }

// Lineage describes the pack's ancestors, parents first, and then the pack.
func (p *Pack) Lineage() []Info {
	all := make([]Info, len(p.files))
	for i, l := range p.files {
		all[i] = l.Info
	}
	return all
}

// Has reports whether the merged rules have a section, or a dotted key within one.
func (p *Pack) Has(section string) bool { return p.rules.Get(strings.Split(section, ".")...) != nil }

// Rule returns the one with a dotted key, or nil. With no key, it returns them all.
func (p *Pack) Rule(key string) *yamldoc.Node {
	if key == "" {
		return p.rules
	}
	return p.rules.Get(strings.Split(key, ".")...)
}

// Decode fills a struct from the sections of the merged rules that it names.
func Decode[T any](p *Pack, rules *T) error {
	own := &yamldoc.Node{Place: p.rules.Place, Kind: yamldoc.Map}
	for _, field := range yamldoc.Fields(reflect.TypeFor[T]()) {
		if section := p.rules.Get(field.Key); section != nil {
			own.Entries = append(own.Entries, yamldoc.NewEntry(field.Key, ownKeys(section, field)))
		}
	}
	return yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Rule}, own, rules)
}

// Fault returns an error placed at the rule with the given dotted key.
func (p *Pack) Fault(key string, why i18n.Phrase) error {
	node := p.rules.Get(strings.Split(key, ".")...)
	if node == nil {
		node = p.rules
	}
	return node.FaultOf(key, why)
}

// Merged returns the pack as one document that extends nothing, without its
// catalogues.
func (p *Pack) Merged() *yamldoc.Node {
	text := func(s string) *yamldoc.Node { return &yamldoc.Node{Kind: yamldoc.Scalar, Text: s} }
	title := &yamldoc.Node{Kind: yamldoc.Map, Entries: []yamldoc.Entry{
		yamldoc.NewEntry("fr", text(p.Title.FR)), yamldoc.NewEntry("en", text(p.Title.EN)),
	}}
	doc := &yamldoc.Node{Kind: yamldoc.Map, Entries: []yamldoc.Entry{
		yamldoc.NewEntry("format", text(strconv.Itoa(Format))),
		yamldoc.NewEntry("pack", text(p.Name)),
		yamldoc.NewEntry("title", title),
	}}
	if p.System != nil {
		doc.Entries = append(doc.Entries, yamldoc.NewEntry("system", p.System))
	}
	if p.System != nil || p.Has(Turns) {
		doc.Entries = append(doc.Entries, yamldoc.NewEntry("rules", p.rules))
	}
	for i, part := range []*yamldoc.Node{p.Sheet, p.Tables, p.Rolls(), p.names} {
		if part != nil {
			doc.Entries = append(doc.Entries, yamldoc.NewEntry([]string{"sheet", "tables", "rolls", "names"}[i], part))
		}
	}
	return doc
}
