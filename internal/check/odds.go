package check

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"alea/internal/engine"
	"alea/internal/odds"
	"alea/internal/render"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

const (
	usualTolerance = 1e-9
	// rounding is what floats may add to the remainder, when a fraction is
	// expected of odds that have none.
	rounding = 1e-13
)

// figure is an expected number: a fraction, a decimal or a range.
type figure struct {
	lo, hi float64
	exact  *big.Rat // nil unless it was written as a fraction
}

func parseDecimal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

func parseTolerance(text string) (float64, error) {
	if text == "" {
		return usualTolerance, nil
	}
	x, ok := parseDecimal(text)
	if !ok || x < 0 {
		return 0, fmt.Errorf("tolerance: %q is not a number of 0 or more, such as 0.001", text)
	}
	return x, nil
}

func parseFigure(text string) (figure, error) {
	bad := fmt.Errorf("%q is not a fraction (7/20), a decimal (0.35) or a range (0.3..0.5)", text)
	if over, under, ok := strings.Cut(text, "/"); ok {
		// Rat.SetString would read 010 as eight.
		num, okNum := new(big.Int).SetString(strings.TrimSpace(over), 10)
		den, okDen := new(big.Int).SetString(strings.TrimSpace(under), 10)
		if !okNum || !okDen || den.Sign() <= 0 {
			return figure{}, bad
		}
		exact := new(big.Rat).SetFrac(num, den)
		x, _ := exact.Float64()
		return figure{x, x, exact}, nil
	}
	from, to, ranged := strings.Cut(text, "..")
	if !ranged {
		to = from
	}
	lo, okLo := parseDecimal(from)
	hi, okHi := parseDecimal(to)
	if !okLo || !okHi || lo > hi {
		return figure{}, bad
	}
	return figure{lo: lo, hi: hi}, nil
}

func (f figure) holds(x, tolerance float64) bool { return x >= f.lo-tolerance && x <= f.hi+tolerance }

func (c *step) checkOdds() (differences []difference) {
	isFraction := func(e yamldoc.Entry) bool { return strings.Contains(e.Value.Text, "/") }
	o, err := c.walk(slices.ContainsFunc(c.Odds.All(), isFraction))
	if err != nil {
		refused := refusal(err)
		refused.key = "error in odds"
		return []difference{refused}
	}
	chances := map[int]odds.Chance{}
	for _, entry := range o.Entries {
		chances[entry.Value] = entry.Chance
	}
	for _, entry := range c.Odds.All() {
		key := fmt.Sprintf("odds of %s %s", o.Key.Name, entry.Key)
		if now, err := c.checkChance(o, chances, entry); err != nil {
			differences = append(differences, difference{key, expected(entry.Value), now, key + ": " + err.Error()})
		}
	}
	if c.Mean == "" {
		return differences
	}
	key := "mean of " + o.Key.Name
	if now, err := c.checkMean(o); err != nil {
		differences = append(differences, difference{key, c.Mean, now, key + ": " + err.Error()})
	}
	return differences
}

// checkChance also returns the chance, as a file of accepted changes holds it.
func (c *step) checkChance(o *engine.Odds, chances map[int]odds.Chance, entry yamldoc.Entry) (now string, err error) {
	const longestFraction = 40 // in signs; a decimal reads better past that
	value, err := valueOf(o.Key, entry.Key)
	if err != nil {
		return none, err
	}
	want, err := parseFigure(entry.Value.Text)
	if err != nil {
		return none, err
	}
	if want.exact == nil && want.holds(0, c.tolerance) && want.holds(1, c.tolerance) {
		return none, fmt.Errorf("%s allows any chance, so the case cannot fail; narrow it or its tolerance", entry.Value.Text)
	}
	chance := chances[value]
	got := render.Plain(report.RealOf(chance.Float()))
	holds := want.holds(chance.Float(), c.tolerance)
	now = written(report.RealOf(chance.Float()))
	switch {
	case want.exact != nil && o.Mode == odds.Fractions:
		got = fmt.Sprintf("%s (%s)", chance.Rat(), got)
		holds = want.exact.Cmp(chance.Rat()) == 0
		if fraction := chance.Rat().RatString(); len(fraction) <= longestFraction {
			now = fraction
		}
	case want.exact != nil:
		holds = want.holds(chance.Float(), o.Remainder+o.Margin()+rounding)
	}
	if !holds {
		return now, fmt.Errorf("expected %s, got %s", entry.Value.Text, got)
	}
	return now, nil
}

func (c *step) checkMean(o *engine.Odds) (now string, err error) {
	if o.Key.Kind != report.Integer {
		return none, errors.New("it is not a number; name a numeric key under of")
	}
	want, err := parseFigure(c.Mean)
	if err != nil {
		return none, err
	}
	mean := report.RealOf(o.Stats().Mean)
	if !want.holds(mean.Real, c.tolerance) {
		return written(mean), fmt.Errorf("expected %s, got %s", c.Mean, render.Plain(mean))
	}
	return written(mean), nil
}
