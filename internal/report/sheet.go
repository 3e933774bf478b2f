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
		text.WriteString(field.Name + ": " + Inline(field.Value) + "\n")
	}
	return text.String()
}

// Inline writes a value in YAML, on one line.
func Inline(v Value) string {
	var parts []string
	for _, item := range v.Items() {
		parts = append(parts, Inline(item))
	}
	for _, field := range v.Fields {
		parts = append(parts, Inline(TextOf(field.Name))+": "+Inline(field.Value))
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

// InFrench returns a value with the French keys and words of the shape that reads it.
func InFrench(v Value, shape yamldoc.Shape) Value {
	switch v.Kind {
	case List:
		return ListOf(v.Items(), func(item Value) Value { return InFrench(item, shape.Item()) })
	case Record:
		french := Value{Kind: Record}
		for _, field := range v.Fields {
			name, inner := shape.Key(field.Name)
			french = french.With(name, InFrench(field.Value, inner))
		}
		return french
	case Boolean:
		return TextOf([]string{"non", "oui"}[v.Int])
	case Text:
		return TextOf(shape.Word(v.Text))
	}
	return v
}

// SheetOf writes a record as a sheet of type T, in both languages.
func SheetOf[T any](record Value) i18n.Text {
	return i18n.Text{EN: SheetText(record), FR: SheetText(InFrench(record, yamldoc.ShapeOf[T]()))}
}

// TellSheet makes a result's whole text a sheet, under some comments.
func TellSheet(text i18n.Text, comments ...i18n.Phrase) (blocks []Block) {
	for _, comment := range comments {
		blocks = append(blocks, Block{Role: AsFile, Body: i18n.Join[i18n.Phrase]("", i18n.Raw("# "), oneLine{comment})})
	}
	return append(blocks, Block{Role: AsFile, Body: text})
}

// oneLine keeps a name in a comment from starting a line of the file.
type oneLine struct{ i18n.Phrase }

func (o oneLine) In(lang i18n.Lang) string { return i18n.Printable(o.Phrase.In(lang)) }
