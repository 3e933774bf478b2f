package check

import (
	"fmt"

	"alea/internal/action"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/render"
)

// Report writes the verdicts, and returns how many failed. Text shows only the
// failures; JSON has a line for each case. Both end with the tally.
func Report(p *render.Printer, verdicts []Verdict) (failed int) {
	for _, v := range verdicts {
		if !v.Passed() {
			failed++
		}
		if p.Format == engine.AsJSON {
			p.JSON(record(v))
		} else if !v.Passed() {
			describe(p, v)
		}
	}
	if passed := len(verdicts) - failed; p.Format == engine.AsJSON {
		p.JSON(action.Value{}.With("passed", action.IntOf(passed)).With("failed", action.IntOf(failed)))
	} else {
		p.Line(fmt.Sprintf("%d passed, %d failed", passed, failed))
	}
	return failed
}

func describe(p *render.Printer, v Verdict) {
	heading := v.String() + ": " + v.Name
	if v.Source != "" {
		heading += " (" + v.Source + ")"
	}
	p.Line(p.Stress("FAIL", action.Bad) + " " + i18n.Printable(heading))
	if v.Command != "" {
		p.Line("    $ " + i18n.Printable(v.Command))
	}
	for _, fault := range v.Faults {
		p.Line("    " + i18n.Printable(fault))
	}
}

func record(v Verdict) action.Value {
	return action.Value{}.With("file", action.TextOf(v.File)).With("line", action.IntOf(v.Line)).
		With("name", action.TextOf(v.Name)).With("command", action.TextOf(v.Command)).
		With("ok", action.BoolOf(v.Passed())).With("faults", action.ListOf(v.Faults, action.TextOf))
}
