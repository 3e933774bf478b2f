// Package gauge holds LSS's gauges: rows of boxes, each full row of which is a
// penalty.
package gauge

import (
	"slices"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/report"
)

// Rules are the pack's numbers for gauges.
type Rules struct {
	Gauges struct {
		Base         Rows `yaml:"base"`
		SmallestRow  int  `yaml:"smallest_row" min:"1"`
		WorstPenalty int  `yaml:"worst_penalty" min:"0"`
	} `yaml:"gauges"`
	Recovery struct {
		Waits       []int `yaml:"waits"` // for each row, from the top
		HealthHours int   `yaml:"health_hours" min:"0"`
		EnergyHours int   `yaml:"energy_hours" min:"0"`
		RallyCost   int   `yaml:"rally_cost" min:"0"`
	} `yaml:"recovery"`
	Power struct {
		PerTalent  int `yaml:"per_talent" min:"0"`
		Talents    int `yaml:"talents" min:"1"`
		Daily      int `yaml:"daily" min:"0"`
		Conversion int `yaml:"conversion" min:"0"`
	} `yaml:"power"`
}

var badWaits = i18n.Text{
	EN: "give a wait of 0 or more for each of the %d rows of gauges.base",
	FR: "donnez une attente de 0 ou plus pour chacun des %d paliers de gauges.base",
}

// Complete checks that the recovery times fit the rows.
func (r *Rules) Complete(p *pack.Pack) error {
	waits := r.Recovery.Waits
	if len(waits) != len(r.Gauges.Base) || slices.Min(waits) < 0 {
		return p.Fault("recovery.waits", badWaits.With(len(r.Gauges.Base)))
	}
	return nil
}

// Kind is one of a character's three gauges.
type Kind int

// The gauges.
const (
	Health Kind = iota
	Energy
	Opportunity
	KindCount
)

// Kinds names the gauges.
var Kinds = []report.Word{
	Health:      {ID: "pv", Name: i18n.Text{EN: "health", FR: "vie"}},
	Energy:      {ID: "pe", Name: i18n.Text{EN: "energy", FR: "énergie"}},
	Opportunity: {ID: "po", Name: i18n.Text{EN: "opportunity", FR: "opportunité"}},
}

func (k Kind) String() string { return strings.ToUpper(Kinds[k].ID) }

// UnmarshalText reads a gauge's name from a sheet.
func (k *Kind) UnmarshalText(text []byte) error {
	return KindFlag("", k, i18n.Text{}).Set(string(text))
}

// KindFlag declares a flag that names a gauge.
func KindFlag(name string, kind *Kind, help i18n.Text) args.Flag {
	var choices []args.Choice[Kind]
	for i, word := range Kinds {
		also := []string{word.Name.EN, word.Name.FR}
		choices = append(choices, args.Choice[Kind]{Value: Kind(i), Name: report.Literal(word.ID).Name, Also: also})
	}
	return args.OneOf(name, "GAUGE", kind, choices, help)
}

var rowCount = i18n.Text{
	EN: "%s is not %d rows; write the boxes of each, as in %s",
	FR: "%s ne fait pas %d paliers ; écrivez les cases de chacun, comme %s",
}

// CheckRows refuses too few rows, or too many.
func (r *Rules) CheckRows(rows Rows) error {
	return args.If(len(rows) != len(r.Gauges.Base), rowCount.With(rows, len(r.Gauges.Base), r.Gauges.Base))
}

// RowsFlag declares a flag that takes a gauge's rows.
func (r *Rules) RowsFlag(name string, rows *Rows, help i18n.Text) args.Flag {
	return args.Func(name, "ROWS", help, func(text string) error {
		if err := rows.UnmarshalText([]byte(text)); err != nil {
			return err
		}
		return r.CheckRows(*rows)
	})
}
