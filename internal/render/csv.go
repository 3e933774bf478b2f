package render

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/report"
)

// rest is the column that gathers, as JSON, the keys that have none.
const rest = "rest"

var unknownColumn = i18n.Text{EN: "--columns: this result has no key %q; %s", FR: "--columns : ce résultat n'a pas de clé « %s » ; %s"}

// rows gives an answer as the rows of a table: one for a roll, and else one for
// each value, choice or bid. The first own fields of a row are its usual columns.
func rows(answer engine.Answer, yield func(row []report.Field, own int)) {
	for _, record := range Records(answer) {
		if _, rolled := answer.(*engine.Roll); rolled {
			yield(record.Fields, len(record.Fields))
			continue
		}
		isApart := func(f report.Field) bool { return f.Value.Kind >= report.List || namesSomeone(f) }
		shared := slices.DeleteFunc(slices.Clone(record.Fields), isApart)
		for _, list := range record.Fields {
			if list.Value.Kind != report.List {
				continue
			}
			if isBriefed(answer) && list.Name != "odds" {
				continue // its rows would have no column
			}
			lead := leading(answer, record, list.Name)
			for i := range list.Value.Int {
				own := list.Value.Item(i).Fields
				yield(slices.Concat(lead, own, shared), len(lead)+len(own))
			}
		}
	}
}

func namesSomeone(f report.Field) bool { return f.Name == "as" || f.Name == "target" }

// leading returns the fields that tell one list's rows from another's.
func leading(answer engine.Answer, record report.Value, list string) []report.Field {
	who := slices.DeleteFunc(slices.Clone(record.Fields), func(f report.Field) bool { return !namesSomeone(f) })
	if _, bidding := answer.(*engine.Bids); bidding {
		return append(who, report.Field{Name: "side", Value: report.TextOf(list)})
	}
	with, _ := record.Field("with")
	_, tallied := record.Field("times")
	lead := slices.Clone(with.Fields)
	for i, axis := range lead {
		name := strings.ToLower(axis.Name)
		_, inRecord := record.Field(name)
		inRow := name == "fraction" || name == "text" || name == "count" && tallied
		if inRecord || inRow || slices.Contains(ReplyColumns, name) {
			lead[i].Name = "with." + axis.Name
		}
	}
	return append(who, lead...)
}

// csv writes an answer's rows, under a heading if they are the first.
func (p *Printer) csv(answer engine.Answer) (err error) {
	text := p.textField(answer)
	rows(answer, func(row []report.Field, own int) {
		row = append(row, text...)
		if p.cells == nil && err == nil {
			err = p.Begin(row, fieldNames(slices.Concat(row[:own], text)))
		}
		if err == nil {
			p.Row(row)
		}
		text = nil // it covers the whole answer, so only the first row has it
	})
	return err
}

// Begin writes the heading for rows like this one, or refuses a column that it lacks.
func (p *Printer) Begin(row []report.Field, usual []string) error {
	if p.CSV.Columns == nil {
		p.CSV.Columns = usual
	}
	for _, name := range p.CSV.Columns {
		if column(row, name) < 0 && name != rest {
			return unknownColumn.With(name, i18n.Hint(name, fieldNames(row)))
		}
	}
	p.Heading()
	return nil
}

func fieldNames(fields []report.Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

func column(row []report.Field, name string) int {
	if i := slices.IndexFunc(row, func(f report.Field) bool { return f.Name == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(row, func(f report.Field) bool { return strings.EqualFold(f.Name, name) })
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// Heading starts a table with the names of its columns.
func (p *Printer) Heading() {
	if p.CSV.BOM {
		p.write("\ufeff")
	}
	names := make([]string, len(p.CSV.Columns))
	for i, name := range p.CSV.Columns {
		names[i] = p.inert(name)
	}
	p.writeCells(names)
}

// Row writes the fields that have a column.
func (p *Printer) Row(row []report.Field) {
	cells := make([]string, len(p.CSV.Columns))
	for i, name := range p.CSV.Columns {
		if at := column(row, name); at >= 0 {
			cells[i] = p.cell(row[at])
		} else if name == rest {
			others := slices.DeleteFunc(slices.Clone(row), func(f report.Field) bool { return hasName(p.CSV.Columns, f.Name) })
			if len(others) > 0 {
				cells[i] = Plain(report.Value{Kind: report.Record, Fields: others})
			}
		}
	}
	p.writeCells(cells)
}

func (p *Printer) writeCells(cells []string) {
	if p.cells == nil {
		p.cells = csv.NewWriter(p.out) // it shares the buffer
		p.cells.Comma = cmp.Or(p.CSV.Sep, ',')
	}
	for i, cell := range cells {
		cells[i] = unsplit(cell, p.cells.Comma)
	}
	if len(cells) == 1 && cells[0] == "" {
		p.write(`""`) // readers skip a blank line, and lose count of the rows
	}
	p.err = p.cells.Write(cells)
}

func (p *Printer) cell(field report.Field) string {
	switch v := field.Value; {
	case v.Kind == report.Text && field.Name == "text":
		lines := strings.Split(v.Text, "\n")
		for i, line := range lines {
			lines[i] = ForLog(line)
			if startsWithSign(line) { // cut at another separator, each line starts a row
				lines[i] = "'" + lines[i]
			}
		}
		return unformula(strings.Join(lines, "\n"))
	case v.Kind == report.Text:
		return p.inert(v.Text)
	case v.Kind == report.Real && p.CSV.Sep == ';':
		return strings.Replace(Plain(v), ".", ",", 1)
	case v.Kind == report.List && field.Name == "dice":
		faces := make([]string, v.Int)
		for i := range faces {
			face, _ := v.Item(i).Field("face")
			faces[i] = Plain(face)
		}
		if len(faces) == 1 {
			return faces[0]
		}
		return p.inert(strings.Join(faces, " "))
	}
	return Plain(field.Value)
}

// inert keeps text from driving a terminal, a CI runner or a spreadsheet.
func (p *Printer) inert(text string) string {
	text = unformula(ForLog(text))
	if forSpreadsheet := p.CSV.BOM || p.CSV.Sep == ';'; forSpreadsheet {
		return undated(text)
	}
	return text
}
