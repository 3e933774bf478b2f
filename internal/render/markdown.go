package render

import (
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/lazy"
	"alea/internal/report"
	"alea/internal/sheet"
)

var (
	// Marks count anywhere in a line, in CommonMark or on GitHub, which also links bare addresses.
	inlineMark = lazy.Regexp("[\\\\`*_\\[\\]<>|~&#$@{^]|://|(?i:www\\.)")
	// These open a list, a rule or a heading at the start of a line.
	blockMark = lazy.Regexp(`^([0-9]*)([-+=.):])`)

	whoTitle   = i18n.Text{EN: "Character", FR: "Personnage"}
	stateTitle = i18n.Text{EN: "As of now", FR: "Situation"}
)

// literal returns text that Markdown shows as it is, on one line.
func literal(text string) string {
	text = strings.Join(strings.Fields(spelt(text)), " ")
	return inlineMark.Get().ReplaceAllStringFunc(text, func(mark string) string {
		last := len(mark) - 1
		return mark[:last] + `\` + mark[last:]
	})
}

// opening is literal, for the start of a paragraph or of a list's item.
func opening(text string) string { return blockMark.Get().ReplaceAllString(literal(text), `$1\$2`) }

// block is the kind of Markdown that was written last.
type block uint8

const (
	noBlock block = iota
	listBlock
	otherBlock
)

// open leaves an empty line before a block, unless it goes on with a list.
func (p *Printer) open(next block) {
	if p.block == otherBlock || p.block == listBlock && next != listBlock {
		p.Line("")
	}
	p.block = next
}

// Title writes a heading, in text or in Markdown.
func (p *Printer) Title(title i18n.Phrase) {
	if p.Format != engine.AsMarkdown {
		p.Line(p.Stress(p.Say(title), report.Plain))
		return
	}
	p.open(otherBlock)
	p.Line("## " + literal(title.In(p.Lang)))
}

// Paragraph writes text as a paragraph of Markdown.
func (p *Printer) Paragraph(text string) {
	p.open(otherBlock)
	p.Line(opening(text))
}

// Outline writes lines of text. In Markdown they are a list, nested as they are indented.
func (p *Printer) Outline(text string) {
	depth := -1
	for line := range strings.SplitSeq(text, "\n") {
		if p.Format != engine.AsMarkdown {
			p.Line(i18n.Printable(line))
			continue
		}
		indent := len(line) - len(strings.TrimLeft(line, " "))
		depth = min(depth+1, indent/len(gap))
		p.open(listBlock)
		p.Line(strings.Repeat("  ", depth) + "- " + opening(strings.ReplaceAll(strings.TrimSpace(line), gap, " · ")))
	}
}

// markdownTable writes a table whose first row is its head.
func (p *Printer) markdownTable(rows ...[]string) {
	p.open(otherBlock)
	for i, row := range rows {
		var line strings.Builder
		for _, cell := range row {
			line.WriteString("| " + literal(cell) + " ")
		}
		p.Line(line.String() + "|")
		if i == 0 {
			p.Line(strings.Repeat("|---", len(row)) + "|")
		}
	}
}

// Party writes a row for each character.
func (p *Printer) Party(rows [][2]string) {
	if p.Format != engine.AsMarkdown {
		p.Columns("", rows)
		return
	}
	cells := [][]string{{p.Say(whoTitle), p.Say(stateTitle)}}
	for _, row := range rows {
		cells = append(cells, row[:])
	}
	if rows != nil {
		p.markdownTable(cells...)
	}
}

// Remark writes a sentence of its own, in text or in Markdown.
func (p *Printer) Remark(remark i18n.Phrase) {
	if p.Format == engine.AsMarkdown {
		p.Paragraph(remark.In(p.Lang))
	} else {
		p.Line(p.Say(remark))
	}
}

// markdownCard writes the scores as tables, then the other facts. A player's sheet says
// where each figure comes from, and an NPC's stat block is shorter.
func (p *Printer) markdownCard(c *sheet.Character, card *sheet.Card) {
	p.Title(i18n.Raw(c.Name))
	facts := shownFacts(card)
	for _, fact := range facts {
		if fact.Cells == nil {
			continue
		}
		head := []string{""}
		for _, score := range fact.Value.Fields {
			head = append(head, score.Name)
		}
		p.markdownTable(head, append([]string{p.Say(fact.Title)}, fact.Cells...))
	}
	for _, fact := range facts {
		idle := card.NPC && fact.Brief == nil && fact.Value.Kind == report.Integer && fact.Value.Int == 0
		if card.NPC {
			fact.Why = nil
		}
		if fact.Cells == nil && !idle {
			p.item(fact.Title, p.worded(fact))
		}
	}
	for _, broken := range warnings(card) {
		p.item(warning, p.Say(broken))
	}
}

func (p *Printer) item(title i18n.Text, text string) {
	p.open(listBlock)
	if name := literal(title.In(p.Lang)); name != "" {
		p.Line("- " + p.Say(report.Owned.With("**"+name+"**", literal(text))))
	} else {
		p.Line("  - " + opening(text))
	}
}
