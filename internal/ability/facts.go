package ability

import (
	"slices"
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	abilitiesTitle = i18n.Text{EN: "abilities", FR: "capacités"}
	modeTitles     = []i18n.Text{
		Always: {EN: "applied", FR: "appliqué"},
		OnUse:  {EN: "with --use", FR: "avec --use"},
		ByHand: {EN: "for the GM", FR: "pour le MJ"},
	}
	asPower = i18n.Text{EN: "with power", FR: "avec pouvoir"}
	modeIDs = []string{Always: "always", OnUse: "use", ByHand: "gm"}

	remarked = i18n.Text{EN: "%s (%s)", FR: "%s (%s)"}
	inPart   = i18n.Text{EN: "%s, in part", FR: "%s, en partie"}
	usesLeft = i18n.Text{EN: "%d of %d each %s", FR: "%d sur %d par %s"}
)

// Source says where the book has an ability.
func Source(page string) i18n.Phrase {
	if page != "" && page[0] >= '0' && page[0] <= '9' {
		return i18n.Raw("p. " + page)
	}
	return i18n.Raw(page)
}

// Remark says how far alea applies an ability, for a catalogue's listing.
func (a *Ability) Remark() i18n.Phrase {
	return i18n.Join(", ", slices.Concat(
		i18n.If(a.Mode() == Always, modeTitles[Always]), i18n.If(a.usable(), modeTitles[OnUse]), i18n.If(a.Power != nil, asPower),
		i18n.If(a.Mode() == ByHand, modeTitles[ByHand]), i18n.If(a.InPart() && a.Mode() != ByHand, inPart.With(modeTitles[ByHand])))...)
}

func cited(name i18n.Phrase, page string) i18n.Phrase {
	if page == "" {
		return name
	}
	return remarked.With(name, Source(page))
}

// Facts lists the abilities by how far each is applied, then the uses left. set
// records a count that is changed by hand.
func (k *Kit) Facts(counts sheet.Counts, vars Vars, set func(key sheet.Key, n int)) (facts []sheet.Fact) {
	if k.All == nil {
		return nil
	}
	var shown [3][]i18n.Phrase
	var counters []sheet.Fact
	var powers []i18n.Phrase
	for i := range k.All {
		h := &k.All[i]
		var use, rest i18n.Phrase = h.Name, inPart.With(h.Name)
		if situations := h.Situations(); situations != nil {
			use = remarked.With(use, i18n.Accented(strings.Join(situations, ", ")))
		}
		if h.Mode() == ByHand {
			rest = h.Name
		}
		shown[Always] = append(shown[Always], i18n.If(h.Mode() == Always, h.Name)...)
		shown[OnUse] = append(shown[OnUse], i18n.If(h.usable(), use)...)
		shown[ByHand] = append(shown[ByHand], i18n.If(h.Mode() == ByHand || h.InPart(), cited(rest, h.Page))...)
		powers = append(powers, i18n.If(h.Power != nil, i18n.Raw(h.ID))...)
		if h.Uses != nil && h.Uses.Shared == "" {
			left, most := h.UsesLeft(counts, vars)
			f := sheet.Counter(h.ID, h.Name, left, 0, most, func(n int) { set(h.Key(), most-n) })
			f.Brief, f.Plain, f.Why = nil, true, usesLeft.With(left, most, spans[h.Uses.Per].Name)
			counters = append(counters, f)
		}
	}
	facts = append(
		facts,
		sheet.Fact{
			Key:   "abilities",
			Title: abilitiesTitle,
			Quiet: true,
			Shown: i18n.Raw(""),
			Value: report.ListOf(k.All, func(h Held) report.Value {
				return report.Value{}.With("name", report.TextOf(h.ID)).With("mode", report.TextOf(modeIDs[h.Mode()])).
					With("gm", report.BoolOf(h.InPart() || h.Mode() == ByHand)).With("page", report.TextOf(h.Page))
			}),
		},
	)
	for mode, names := range shown {
		if names != nil {
			facts = append(facts, sheet.Fact{Title: modeTitles[mode], Shown: report.Semicolons(names)})
		}
	}
	if powers != nil {
		facts = append(facts, sheet.Fact{Title: asPower, Shown: report.Semicolons(powers)})
	}
	return append(facts, counters...)
}
