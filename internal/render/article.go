package render

import (
	"slices"
	"strings"

	"alea/internal/ability"
	"alea/internal/explain"
	"alea/internal/i18n"
	"alea/internal/report"
)

var forTheGM = i18n.Text{EN: "For the GM: %s", FR: "Pour le MJ : %s"}

// Article writes what is said of a topic, and then each of its parts.
func (p *Printer) Article(a explain.Article, indent string) {
	name := p.Say(explain.Capital(a.Name))
	about := slices.Concat(a.About, i18n.If(a.Page != "", ability.Source(a.Page)))
	heading := p.Say(i18n.Join(" · ", append([]i18n.Phrase{explain.Capital(a.Name)}, about...)...))
	for i, line := range Wrap(heading, p.Width-len(indent)-1) {
		if rest, whole := strings.CutPrefix(line, name); whole && i == 0 {
			line = p.Stress(name, report.Plain) + rest
		}
		p.Line(indent + line)
	}
	var rows [][2]string
	for _, figure := range a.Figures {
		rows = append(rows, [2]string{p.Say(figure.Title), p.Say(figure.Shown)})
	}
	p.Columns(indent+"  ", rows)
	for _, rule := range a.Rules {
		p.bullet(indent, explain.Capital(rule))
	}
	for _, left := range a.ForGM {
		p.bullet(indent, forTheGM.With(left))
	}
	for _, part := range a.Parts {
		p.Article(part, indent+"  ")
	}
}

func (p *Printer) bullet(indent string, sentence i18n.Phrase) {
	margin := indent + "  • "
	for _, line := range Wrap(strings.TrimSuffix(p.Say(sentence), ".")+".", p.Width-len(indent)-len("    ")-1) {
		p.Line(margin + line)
		margin = indent + "    "
	}
}

// ArticleRecord adds an article to a record, as JSON has it.
func ArticleRecord(record report.Value, a explain.Article, lang i18n.Lang) report.Value {
	text := func(phrase i18n.Phrase) report.Value { return report.TextOf(phrase.In(lang)) }
	figure := func(f explain.Figure) report.Value {
		return report.Value{}.With("title", text(f.Title)).With("value", text(f.Shown))
	}
	part := func(part explain.Article) report.Value { return ArticleRecord(report.Value{}, part, lang) }
	return record.With("id", report.TextOf(a.ID)).With("name", text(a.Name)).With("page", report.TextOf(a.Page)).
		With("about", report.ListOf(a.About, text)).With("figures", report.ListOf(a.Figures, figure)).
		With("rules", report.ListOf(a.Rules, text)).With("gm", report.ListOf(a.ForGM, text)).With("parts", report.ListOf(a.Parts, part))
}
