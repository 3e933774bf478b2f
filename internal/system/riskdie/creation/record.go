package creation

import (
	"maps"
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/riskdie/character"
	"alea/internal/system/riskdie/trait"
)

// written returns the scores as a sheet has them, with or without those at 0.
func written[T ~int](n trait.Names, scores map[T]int, zeros bool) report.Value {
	record := report.Value{Kind: report.Record}
	for i, name := range n.Short() {
		if score := scores[T(i)]; zeros || score != 0 {
			record = record.With(name, report.IntOf(score))
		}
	}
	return record
}

func levels(all map[string]int) report.Value {
	record := report.Value{Kind: report.Record}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		record = record.With(name, report.IntOf(all[name]))
	}
	return record
}

func techniqueRecord(t *character.Technique) report.Value {
	record := report.Value{}.With("rank", report.IntOf(t.Rank))
	if t.Path != nil {
		record = record.With("path", report.TextOf(t.Path.String()))
	}
	if t.Spell {
		record = record.With("spell", report.BoolOf(true))
	} else if t.Epic {
		record = record.With("epic", report.BoolOf(true))
	}
	return record.With("effect", report.TextOf(t.Effect.String())).With("stat", report.TextOf(t.Stat))
}

// lists returns every list of the new sheet, empty or not.
func (d *draft) lists() report.Value {
	techniques := report.Value{Kind: report.Record}
	for _, id := range d.TechniqueIDs() {
		techniques = techniques.With(id, techniqueRecord(d.Techniques[id]))
	}
	return report.Value{}.
		With("attributes", written(trait.Attributes, d.Attributes, true)).
		With("aptitudes", written(trait.Aptitudes, d.Aptitudes, false)).
		With("paths", written(trait.Paths, d.Paths, false)).
		With("talents", levels(d.Talents)).
		With("techniques", techniques).
		With("specialties", report.ListOf(d.Specialties, report.TextOf)).
		With("flaws", report.ListOf(d.Flaws, report.TextOf)).
		With("expertise", levels(d.Expertise))
}

func (d *draft) record() report.Value {
	record := report.Value{}.With("name", report.TextOf(d.Name)).With("race", report.TextOf(d.Race)).
		With("xp", report.IntOf(d.order.xp))
	isEmpty := func(f report.Field) bool {
		return f.Value.Kind != report.Integer && f.Value.Int == 0 && f.Value.Text == "" && f.Value.Fields == nil
	}
	record.Fields = slices.DeleteFunc(append(record.Fields, d.lists().Fields...), isEmpty)
	return record
}

// text is the whole sheet, in both languages.
func (d *draft) text() i18n.Text {
	if d.order.veteran != nil {
		return d.revised
	}
	return report.SheetOf[character.Sheet](d.record())
}

func characterKeys(*order) []report.Key[draft] {
	keys := []report.Key[draft]{
		report.TextKey("name", func(d *draft) string { return d.Name }).InFrench("nom").AsMain(),
		report.TextKey("race", func(d *draft) string { return d.Race }),
		report.TextKey("path", func(d *draft) string { return d.first.String() }).InFrench("voie"),
		report.IntKey("xp", func(d *draft) int { return d.order.xp }),
		report.IntKey("xp_spent", func(d *draft) int { return d.spent }).InFrench("XP dépensés"),
	}
	blank := draft{subject: &subject{Sheet: new(character.Sheet)}}
	for i, list := range blank.lists().Fields {
		keys = append(keys, report.ListKey(list.Name, func(d *draft) report.Value { return d.lists().Fields[i].Value }))
	}
	return append(keys, report.TextKey("sheet", func(d *draft) string { return d.text().EN }).InFrench("fiche"))
}
