package cli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

var (
	builtIn    = i18n.Text{EN: "built in", FR: "intégré"}
	extending  = i18n.Text{EN: "%s, extends %s", FR: "%s, étend %s"}
	packOrigin = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	whichPack  = i18n.Text{
		EN: "name the pack to show, as in: alea pack show coc",
		FR: "nommez le pack à afficher, comme dans : alea pack show coc",
	}
	hiddenPack = i18n.Text{
		EN: "warning: %q is the built-in pack, not %s; give yours another name, or call it by its path",
		FR: "attention : « %s » est le pack intégré, et non %s ; renommez le vôtre, ou appelez-le par son chemin",
	}
	unknownSection = i18n.Text{EN: "%s has no section %q; %s", FR: "%s n'a pas de section « %s » ; %s"}
)

// warnHidden names the user's packs that a built-in one is used in place of.
func (c *call) warnHidden(info pack.Info) {
	if !info.Source.Builtin {
		return
	}
	for _, name := range append([]string{info.Name}, info.Aliases...) {
		for _, source := range c.engine.Packs.Hidden(name, c.engine.Dir) {
			c.warn(hiddenPack.With(name, source.Path))
		}
	}
}

func (c *call) packList([]string) error {
	packs, faults := c.engine.Packs.List()
	for _, fault := range faults {
		c.warn(fault)
	}
	var rows [][2]string
	for _, info := range packs {
		c.warnHidden(info)
		if c.printer.Format == engine.AsJSON {
			c.printer.JSON(c.packRecord(info))
			continue
		}
		var origin i18n.Phrase = i18n.Raw(info.Source.Path)
		if info.Source.Builtin {
			origin = builtIn
		}
		if info.Extends != nil {
			origin = extending.With(origin, strings.Join(info.Extends, ", "))
		}
		rows = append(rows, [2]string{i18n.Printable(info.Name), c.printer.Say(packOrigin.With(info.Title, origin))})
	}
	c.printer.Columns("", rows)
	return nil
}

func (c *call) packRecord(info pack.Info) report.Value {
	path := info.Source.Path
	if info.Source.Builtin {
		path = ""
	}
	title := report.Value{}.With("fr", report.TextOf(info.Title.FR)).With("en", report.TextOf(info.Title.EN))
	return report.Value{}.With("pack", report.TextOf(info.Name)).With("title", title).
		With("aliases", report.ListOf(info.Aliases, report.TextOf)).With("extends", report.ListOf(info.Extends, report.TextOf)).
		With("builtin", report.BoolOf(info.Source.Builtin)).With("path", report.TextOf(path))
}

func (c *call) packShow(operands []string) error {
	if len(operands) > 0 && c.pack != "" && !c.namesPack(operands[0]) && c.isOwnCatalogue(operands[0]) {
		operands = append([]string{c.pack}, operands...)
	}
	ref, section := cmp.Or(operandAt(operands, 0), c.pack), operandAt(operands, 1)
	if ref == "" {
		return whichPack.With()
	}
	ruleset, doc, err := c.openWhole(ref)
	if err != nil {
		return err
	}
	c.warnHidden(ruleset.Info)
	if doc.Get("catalogues").Get(i18n.CatalogueNamed(section)) != nil {
		section = i18n.CatalogueNamed(section)
	}
	if len(operands) > 2 {
		return c.showEntries(ruleset, doc, section, operands[2:])
	}
	path := strings.Split(section, ".")
	if section != "" {
		doc = cmp.Or(
			doc.Get("catalogues").Get(path...),
			doc.Get("rules").Get(path...),
			doc.Get(path...),
			doc.Get("tables").Get(path...),
			doc.Get("rolls").Get(path...),
		)
		if doc == nil {
			return unknownSection.With(ruleset.Name, section, i18n.HintAmong(section, sectionTitles(ruleset)))
		}
	}
	if c.printer.Format == engine.AsJSON {
		c.printer.JSON(valueOf(doc))
		return nil
	}
	for _, listing := range ruleset.Catalogues {
		if i18n.Same(listing.Name(), section) {
			table, err := listing.Table(ruleset.Pack)
			c.printer.Catalogue(table)
			return err
		}
	}
	return c.writeYAML(doc)
}

func (c *call) writeYAML(doc *yamldoc.Node) error {
	text, err := doc.Document()
	c.printer.Verbatim(strings.TrimSuffix(text, "\n"))
	return err
}

// openWhole loads a pack and all its catalogues.
func (c *call) openWhole(ref string) (*engine.Ruleset, *yamldoc.Node, error) {
	ruleset, err := c.engine.Open(ref, c.options.Sets)
	if err != nil {
		return nil, nil, err
	}
	doc, err := ruleset.ReadAll()
	return ruleset, doc, err
}

// sections returns the names of a pack's catalogues and sections of rules.
func sections(ruleset *engine.Ruleset) []string {
	var names []string
	for _, listing := range ruleset.Catalogues {
		names = append(names, listing.Name())
	}
	return slices.Concat(names, ruleset.Merged().Get("rules").Keys(), ruleset.Tables.Keys(), ruleset.Rolls().Keys())
}

// sectionTitles returns the sections, with the catalogues under their French names too.
func sectionTitles(ruleset *engine.Ruleset) []i18n.Text {
	titles := report.Literals(sections(ruleset))
	for i, listing := range ruleset.Catalogues {
		titles[i] = i18n.CatalogueTitle(listing.Name())
	}
	return titles
}

func valueOf(n *yamldoc.Node) report.Value {
	switch n.Kind {
	case yamldoc.List:
		return report.ListOf(n.Items, valueOf)
	case yamldoc.Map:
		record := report.Value{Kind: report.Record}
		for _, entry := range n.Entries {
			record = record.With(entry.Key, valueOf(entry.Value))
		}
		return record
	}
	if number, err := strconv.Atoi(n.Text); err == nil {
		return report.IntOf(number)
	}
	if word := strings.ToLower(n.Text); word == "true" || word == "false" {
		return report.BoolOf(word == "true")
	}
	return report.TextOf(n.Text)
}
