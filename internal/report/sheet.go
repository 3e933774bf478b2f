package report

import (
	"strconv"
	"strings"

	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// SheetText writes a record as a sheet, with one line for each of its keys.
func SheetText(record Value) string {
	var text strings.Builder
	for _, field := range record.Fields {
		text.WriteString(field.Name + ": " + inline(field.Value) + "\n")
	}
	return text.String()
}

func inline(v Value) string {
	var parts []string
	for _, item := range v.Items() {
		parts = append(parts, inline(item))
	}
	for _, field := range v.Fields {
		parts = append(parts, inline(TextOf(field.Name))+": "+inline(field.Value))
	}
	switch v.Kind {
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Record:
		return "{" + strings.Join(parts, ", ") + "}"
	case Boolean:
		return strconv.FormatBool(v.Int != 0)
	case Integer:
		return strconv.Itoa(v.Int)
	}
	if strings.ContainsAny(v.Text, ",[]{}?:") || v.Text != i18n.Printable(v.Text) {
		return strconv.Quote(v.Text)
	}
	return yamldoc.Quote(v.Text)
}

// TellSheet makes a result's whole text a sheet, under some comments.
func TellSheet(record Value, comments ...i18n.Phrase) (blocks []Block) {
	for _, comment := range comments {
		blocks = append(blocks, Block{Role: AsSource, Body: i18n.Join("", i18n.Phrase(i18n.Raw("# ")), comment)})
	}
	for line := range strings.Lines(SheetText(record)) {
		blocks = append(blocks, Block{Role: AsSource, Body: i18n.Raw(strings.TrimSuffix(line, "\n"))})
	}
	return blocks
}
