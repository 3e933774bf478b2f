package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"alea/internal/catalogue"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

var (
	notACatalogue = i18n.Text{
		EN: "only a catalogue takes an entry or a filter, and %q is none; %s",
		FR: "seul un catalogue prend une entrée ou un filtre, et « %s » n'en est pas un ; %s",
	}
	noSuchEntry = i18n.Text{
		EN: "%s has no entry %q; %s",
		FR: "%s n'a pas d'entrée « %s » ; %s",
	}
	seeAllEntries = i18n.Text{
		EN: "leave it out to see them all",
		FR: "omettez-la pour les voir toutes",
	}
	noneFits = i18n.Text{
		EN: "No entry fits %s.",
		FR: "Aucune entrée ne répond à %s.",
	}
)

// listingOf returns the catalogue that a word names, in either language, or nil.
func listingOf(ruleset *engine.Ruleset, word string) catalogue.Listing {
	for _, listing := range ruleset.Catalogues {
		if listing.Name() == i18n.CatalogueNamed(word) {
			return listing
		}
	}
	return nil
}

// isOwnCatalogue reports whether a word names a catalogue of the default pack.
func (c *call) isOwnCatalogue(word string) bool {
	ruleset, err := c.engine.Open(c.pack, nil)
	return err == nil && listingOf(ruleset, word) != nil
}

// showEntries prints one entry as it is written, or the table of those that fit some filters.
func (c *call) showEntries(ruleset *engine.Ruleset, doc *yamldoc.Node, section string, words []string) error {
	listing := listingOf(ruleset, section)
	if listing == nil {
		return notACatalogue.With(section, i18n.Hint(section, doc.Get("catalogues").Keys()))
	}
	table, err := listing.Table(ruleset.Pack)
	if err != nil {
		return err
	}
	entries := doc.Get("catalogues", listing.Name())
	if !strings.ContainsAny(strings.Join(words, ""), "=<>") {
		return c.showEntry(entries, table, section, strings.Join(words, " "))
	}
	for _, word := range words {
		filter, err := catalogue.ParseFilter(listing.Type(), word)
		if err != nil {
			return err
		}
		table.Rows = slices.DeleteFunc(table.Rows, func(row catalogue.Listed) bool { return !filter.Keeps(entries.Get(row.ID)) })
	}
	switch {
	case c.printer.Format == engine.AsJSON:
		kept := &yamldoc.Node{Kind: yamldoc.Map}
		for _, row := range table.Rows {
			kept.Entries = append(kept.Entries, yamldoc.NewEntry(row.ID, entries.Get(row.ID)))
		}
		c.printer.JSON(valueOf(kept))
	case len(table.Rows) == 0:
		c.say(noneFits.With(strings.Join(words, " ")))
	default:
		c.printer.Catalogue(table)
	}
	return nil
}

func (c *call) showEntry(entries *yamldoc.Node, table catalogue.Table, section, name string) error {
	var known []string
	for _, row := range table.Rows {
		names := append([]string{row.ID, row.Name.EN, row.Name.FR}, row.Also...)
		if !slices.ContainsFunc(names, func(own string) bool { return i18n.Same(own, name) }) {
			known = append(known, names...)
			continue
		}
		if c.printer.Format == engine.AsJSON {
			c.printer.JSON(valueOf(entries.Get(row.ID)))
			return nil
		}
		return c.writeYAML(&yamldoc.Node{Kind: yamldoc.Map, Entries: []yamldoc.Entry{yamldoc.NewEntry(row.ID, entries.Get(row.ID))}})
	}
	var hint i18n.Phrase = seeAllEntries
	if near, found := i18n.Nearest(name, known); found {
		hint = i18n.DidYouMean(near)
	}
	return i18n.UnknownError{Message: noSuchEntry.With(section, name, hint)}
}

// suggestEntries completes what follows a catalogue: an entry, or the key of a filter.
func (c *call) suggestEntries(ruleset *engine.Ruleset, section string, first bool) (all []cobra.Completion) {
	listing := listingOf(ruleset, section)
	if listing == nil {
		return nil
	}
	if table, err := listing.Table(ruleset.Pack); err == nil && first {
		for _, row := range table.Rows {
			all = append(all, c.described(row.ID, row.Name))
		}
	}
	for _, key := range catalogue.Keys(listing.Type()) {
		all = append(all, key+"=")
	}
	return all
}
