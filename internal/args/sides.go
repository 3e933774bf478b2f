package args

import (
	"strings"

	"alea/internal/i18n"
	"alea/internal/report"
)

// ForSide puts a side's name before each flag's own, in both languages. A flag
// with no name takes the side's.
func ForSide(side report.Word, flags ...Flag) []Flag {
	for i := range flags {
		f := &flags[i]
		french := append(f.Others(), f.Name) // help shows the first
		f.Name, f.Help, f.Aliases = SideName(side, f.Name), i18n.Text{
			EN: side.Name.EN + ": " + f.Help.EN, FR: side.Name.FR + " : " + f.Help.FR,
		}, nil
		for _, name := range french {
			f.Aliases = append(f.Aliases, strings.TrimSuffix(i18n.Fold(side.Name.FR)+"-"+name, "-"))
		}
	}
	return flags
}

// SideName is the name that ForSide gives a flag.
func SideName(side report.Word, flag string) string { return strings.TrimSuffix(side.ID+"-"+flag, "-") }

// Paired sets each of one side's flags beside the other side's.
func Paired(first, second []Flag) (flags []Flag) {
	for i := range first {
		flags = append(flags, first[i], second[i])
	}
	return flags
}
