package engine

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
)

var (
	columnsHelp = i18n.Text{
		EN: "with --format csv: the keys to write, as in total,outcome",
		FR: "avec --format csv : les clés à écrire, comme total,outcome",
	}
	sepHelp = i18n.Text{
		EN: "with --format csv: what parts cells; ';' also writes decimal commas",
		FR: "avec --format csv : le séparateur ; ';' écrit aussi des virgules décimales",
	}
	bomHelp = i18n.Text{
		EN: "with --format csv: start with the mark that Excel needs to read accents",
		FR: "avec --format csv : commence par la marque dont Excel a besoin pour les accents",
	}

	badColumns = i18n.Text{
		EN: "%q has an empty name; write keys between commas, as in total,outcome",
		FR: "« %s » contient un nom vide ; écrivez des clés entre virgules, comme total,outcome",
	}
	badSep = i18n.Text{
		EN: "%q is no separator; use ',', ';', '|' or tab",
		FR: "« %s » n'est pas un séparateur ; utilisez ',', ';', '|' ou tab",
	}
)

// CSV is how a table is written.
type CSV struct {
	Columns []string
	Sep     rune // 0 for a comma
	BOM     bool
}

func (c *CSV) flags() []args.Flag {
	return []args.Flag{
		args.Func("columns", "KEYS", columnsHelp, func(text string) error {
			c.Columns = strings.Split(text, ",")
			for i, name := range c.Columns {
				c.Columns[i] = strings.TrimSpace(name)
			}
			return args.If(slices.Contains(c.Columns, ""), badColumns.With(text))
		}),
		args.Func("csv-sep", "SIGN", sepHelp, func(text string) error {
			c.Sep = map[string]rune{",": ',', ";": ';', "|": '|', "\t": '\t', `\t`: '\t', "tab": '\t'}[strings.ToLower(text)]
			return args.If(c.Sep == 0, badSep.With(text))
		}),
		args.Switch("bom", &c.BOM, bomHelp),
	}
}

// Flag returns one of the flags that were given, or nothing.
func (c *CSV) Flag() string {
	switch {
	case c.Columns != nil:
		return "columns"
	case c.Sep != 0:
		return "csv-sep"
	case c.BOM:
		return "bom"
	}
	return ""
}

// CheckCSV refuses a table's flags where no table is written.
func (o *Options) CheckCSV() error {
	if flag := o.CSV.Flag(); flag != "" && o.Quiet {
		return args.Clash(flag, "quiet")
	} else if flag != "" && o.Format != AsCSV {
		return args.Needs(flag, "--format csv")
	}
	return nil
}
