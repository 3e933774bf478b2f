package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"alea/internal/engine"
	"alea/internal/render"
	"alea/internal/report"
)

// none stands for an error, a key or dice that one side of a difference lacks.
const none = "(none)"

// difference is one way in which a request does not do as its case says.
type difference struct {
	key, was, now string
	fault         string // as a report words it
}

func faultsOf(differences []difference) (faults []string) {
	for _, d := range differences {
		faults = append(faults, d.fault)
	}
	return faults
}

func refusal(err error) difference {
	return difference{"error", none, explain(err), "the request was refused: " + explain(err)}
}

// unusableAs returns the difference of an expectation that cannot be checked. Its fault stands for what it gave.
func unusableAs(key, was, fault string) difference { return difference{key, was, fault, fault} }

// written returns a value as a file of accepted changes holds it.
func written(v report.Value) string {
	if v.Kind == report.Real {
		const digits = 12 // the last few of a float vary with the processor
		return strconv.FormatFloat(v.Real, 'g', digits, 64)
	}
	return cmp.Or(render.Plain(v), `""`)
}

// sameValue lets decimals differ by the usual tolerance.
func sameValue(a, b string) bool {
	x, okX := parseDecimal(a)
	y, okY := parseDecimal(b)
	const large = 100 // past this, the digits written are coarser than the tolerance
	scale := max(1, math.Abs(x)/large)
	return a == b || strings.Contains(a+b, ".") && okX && okY && math.Abs(x-y) <= usualTolerance*scale
}

// refit resolves a request whose dice may no longer fit the rules. It keeps as many
// as still do and rolls the rest from the fixed seed, since a refusal would prove
// nothing of the new rule.
func (c *step) refit() (got printed, differences []difference, err error) {
	given := c.Dice
	defer func() { c.Dice = given }()
	got, err = c.resolve()
	fits := err == nil && !got.byChance
	refusedAnyway := err != nil && engine.CodeOf(err) != engine.BadDice
	if fits || refusedAnyway {
		return got, nil, err
	}
	misfit := err
	for kept := len(given); err != nil && kept >= 0; kept-- {
		c.Dice = append(slices.Clone(given[:kept]), "...")
		got, err = c.resolve()
	}
	if err != nil {
		return got, nil, misfit
	}
	got.byChance = false
	return got, []difference{{key: "dice rolled", was: diceList(given), now: diceList(got.faces)}}, nil
}

func diceList(faces []string) string { return cmp.Or(strings.Join(faces, " "), none) }

// gist returns what a request came to, where its case expected only a refusal.
func (p *printed) gist() (differences []difference) {
	keys := []string{p.key, "total", "mean", "any_success", "changes"}
	for i, record := range p.records {
		for _, field := range record.Fields {
			if !slices.Contains(keys, field.Name) {
				continue
			}
			key := field.Name
			if len(p.records) > 1 {
				key = fmt.Sprintf("%d.%s", i, key)
			}
			differences = append(differences, difference{key: key, was: none, now: written(field.Value)})
		}
	}
	return differences
}
