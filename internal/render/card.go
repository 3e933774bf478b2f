package render

import (
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	movesTo  = i18n.Text{EN: "%s %s → %s", FR: "%s %s → %s"}
	noLonger = i18n.Text{EN: "no longer: %s", FR: "%s : c'est fini"}
	warning  = i18n.Text{EN: "warning", FR: "attention"}
	yes      = i18n.Text{EN: "yes", FR: "oui"}
)

// Changes returns effects as JSON has them.
func Changes(effects []engine.Effect) report.Value {
	return report.ListOf(effects, func(e engine.Effect) report.Value {
		return report.Value{}.With("who", report.TextOf(e.Who)).With("key", report.TextOf(e.After.Key)).
			With("before", e.Before.Value).With("after", e.After.Value)
	})
}

// Effects writes a line for each character that changed.
func (p *Printer) Effects(indent string, effects []engine.Effect) {
	from := 0
	for i, e := range effects {
		if i+1 == len(effects) || effects[i+1].Who != e.Who {
			if changes := Changed(effects[from : i+1]); changes != nil {
				p.Line(indent + p.Say(report.Owned.With("✎ "+e.Name, report.Semicolons(changes))))
			}
			from = i + 1
		}
	}
}

// readsAlike reports whether two phrases have the same words in both languages.
func readsAlike(a, b i18n.Phrase) bool {
	return a != nil && a.In(i18n.EN) == b.In(i18n.EN) && a.In(i18n.FR) == b.In(i18n.FR)
}

// Changed words each effect, but for one that is too small to show, such as a round taken off 24 hours.
func Changed(effects []engine.Effect) (changes []i18n.Phrase) {
	for _, e := range effects {
		switch fact := e.After; {
		case fact.Moved != nil:
			changes = append(changes, fact.Moved(e.Before.Value, fact.Value))
		case fact.Shown != nil && readsAlike(e.Before.Shown, fact.Shown):
		case fact.Shown != nil:
			changes = append(changes, movesTo.With(fact.Title, e.Before.Shown, fact.Shown))
		case fact.Value.Int != 0:
			changes = append(changes, fact.Title)
		default:
			changes = append(changes, noLonger.With(fact.Title))
		}
	}
	return changes
}

// CardRecord returns a character as JSON has it.
func CardRecord(c *sheet.Character, card *sheet.Card, lang i18n.Lang) report.Value {
	record := report.Value{}.With("id", report.TextOf(c.ID)).With("name", report.TextOf(c.Name)).With("npc", report.BoolOf(card.NPC))
	for _, fact := range card.All() {
		if fact.Key != "" {
			record = record.With(fact.Key, fact.Value)
		}
	}
	return record.With("warnings", report.ListOf(warnings(card), func(w i18n.Phrase) report.Value { return report.TextOf(w.In(lang)) }))
}

func warnings(card *sheet.Card) []i18n.Phrase {
	if card.Warnings == nil {
		return nil
	}
	return card.Warnings()
}

// Glance returns a character's row in the party's list.
func (p *Printer) Glance(c *sheet.Character, card *sheet.Card) [2]string {
	var parts []string
	for _, fact := range card.All() {
		if fact.Brief != nil {
			parts = append(parts, p.Say(fact.Brief))
		}
	}
	return [2]string{i18n.Printable(c.ID), strings.Join(parts, " · ")}
}

// Card writes a character in full, with where each figure comes from. What play
// has not touched is left out.
func (p *Printer) Card(c *sheet.Character, card *sheet.Card) {
	if p.Format == engine.AsMarkdown {
		p.markdownCard(c, card)
		return
	}
	p.Line(p.Stress(i18n.Printable(c.Name), report.Plain))
	var rows [][2]string
	for _, fact := range shownFacts(card) {
		rows = append(rows, [2]string{p.Say(fact.Title), p.worded(fact)})
	}
	for _, broken := range warnings(card) {
		rows = append(rows, [2]string{p.Say(warning), p.Say(broken)})
	}
	p.Columns("  ", rows)
}

func shownFacts(card *sheet.Card) []sheet.Fact {
	return slices.DeleteFunc(card.All(), func(fact sheet.Fact) bool {
		fixed := fact.Set == nil && fact.Shown != nil
		shown := fixed || fact.Brief != nil || fact.Plain
		return !shown || fact.Quiet
	})
}

func (p *Printer) worded(fact sheet.Fact) string {
	shown := p.Say(yes)
	if fact.Shown != nil {
		shown = p.Say(fact.Shown)
	}
	if fact.Why != nil {
		shown += " = " + p.Say(fact.Why)
	}
	return shown
}
