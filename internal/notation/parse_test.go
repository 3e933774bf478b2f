package notation

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/dice"
)

func TestPrintingThenParsingGivesTheSameTree(t *testing.T) {
	g := newGenerator(3, true)
	for parsed := 0; parsed < 3000; {
		text := g.expression(g.IntN(4)) + g.pick("", "", " vs 10", " vs ..1d6", " + 1 >= 3", " + 0 < 4", " + 0 == 2", " >= 100", " < -9")
		first, err := Parse(text, someVars)
		if err != nil {
			continue
		}
		second, err := Parse(first.String(), someVars)
		require.NoError(t, err, "%s was printed as %s", text, first)
		require.Equal(t, first, second, text)
		parsed++
	}
}

func TestFaultsPointAtTheirPlace(t *testing.T) {
	for _, c := range []struct{ text, from, hint string }{
		{"2d6 d8", "d8", "needs a sign"},
		{"d6+6 test1", "test1", "put # before it"},
		{"4d6 kh3", "kh3", "must touch its dice"},
		{"5d10>7", ">7", `"(5d10) > 7" for the total, or "5d10count>7" to count`},
		{"2d6=5", "=5", `"(2d6) = 5" for the total, or "2d6count=5" to count`},
		{"3d6! >= 5", ">= 5", `"3d6! vs 5" for the total, or "3d6!count>=5" to count`},
		{"1+2d6[fire]<=2+2", "<=2+2", `"1 + 2d6[fire] vs ..2 + 2" for the total, or "1 + 2d6count<=4[fire]" to count`},
		{"3d6!! >= 7", ">= 7", `"3d6!!count>=7" to count`},
		{"{1d6,1d8}>=7", ">=7", `"{1d6, 1d8}count>=7" to count`},
		{"2d6>=1d8", ">=1d8", `"2d6 vs 1d8" for the total, or put count`},
		{"2d6ecount>=7", "count>=7", `"2d6!!count>=7"`},
		{"2d6eo5count>=7", "count>=7", `"2d6!!o5count>=7"`},
		{"2d6ro1count>6", "count>6", `"2d6ro1!!count>6"`},
		{"2d6count0", "count0", "no d6 can meet"},
		{"2d6!!count6", "count6", "no d6!! can meet"},
		{"2d6emax5count6", "count6", "no d6!max5 can meet"},
		{"{1d6,1d8}count>8", "{1d6,1d8}count>8", "nothing in these braces"},
		{"2d6min1", "min1", "never change a d6"},
		{"2d6max10", "max10", "min(2d6, 10)"},
		{"2d6rr1min2", "min2", "never change a d6rr1"},
		{"2d6eomax12", "max12", "never change"},
		{"2d6max5e", "e", "no face of d6max5"},
		{"2d6min2ro1", "ro1", "no face of d6min2"},
		{"2d66", "2d66", "one d6 for each digit"},
		{"1+d666e", "d666e", "one d6 for each digit"},
		{"2d4r3", "r3", "ro to reroll once"},
		{"1d20+", "", "a number"},
		{"10d0", "0", "from 1 to"},
		{"d2rr1rr2", "rr2", "never stop"},
		{"d6!>=1", "!>=1", "never stop"},
		{"d6ro7", "ro7", "no face of d6"},
		{"2d6dl2", "dl2", "drop every die"},
		{"1d6x>5", "x>5", "write e"},
		{"1d6!p", "p", "not a modifier"},
		{"2[1d6]", "[1d6]", "reads as dice"},
		{"ceil(1d8)", "ceil(1d8)", "one division"},
		{"1d6*1.5", ".5", "numbers are whole"},
		{"(1d6", "", "closing )"},
		{"1d6)", ")", "closes nothing"},
		{"1d6+@x", "@x", "--var x=N"},
		{"1d6 vs 3..5", "5", "one bound"},
		{"{4d6}kh3", "{4d6}kh3", "two expressions"},
		{"4d6count>3kh1", "kh1", "count comes last"},
	} {
		_, err := Parse(c.text, nil)
		var fault SyntaxError
		require.ErrorAs(t, err, &fault, c.text)
		assert.Contains(t, fault.Error(), c.hint, c.text)
		assert.Equal(t, c.from, c.text[strings.Index(fault.Excerpt[1], "^"):], c.text)
	}
}

func TestALabelHoldsNoArithmetic(t *testing.T) {
	for _, label := range []string{"1d6 + Mod. de FOR", "2d6 feu", "feu 2d6", "+2", "−2 nuit", "x2", "2x", "+@for", "2", "2 feu", "FOR x 2", "niveau - 1"} {
		_, err := Parse("1d8 ["+label+"]", nil)
		require.ErrorContains(t, err, "a label never counts", label)
	}
	for _, label := range []string{"feu 2", "Mod. de FOR", "AK-47", "9mm", "1er tir", "d'estoc", "demi-dégâts", "rayon x"} {
		_, err := Parse("1d8 ["+label+"]", nil)
		assert.NoError(t, err, label)
	}
}

func TestLimitsAreExact(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }
	for within, past := range map[string]string{
		nested(maxDepth):                  nested(maxDepth + 1),
		strings.Repeat("1+", 2047) + "10": strings.Repeat("1+", 2048) + "1",
		"50000d6+50000d6":                 "50000d6+50001d6",
		"d1000000":                        "d1000001",
		"9223372036854775807":             "9223372036854775808",
	} {
		_, err := Parse(within, nil)
		require.NoError(t, err)
		_, err = Parse(past, nil)
		require.Error(t, err)
	}
}

func TestArithmeticMatchesBigNumbers(t *testing.T) {
	edges := []int{math.MinInt, math.MinInt + 1, -1 << 32, -7, -3, -2, -1, 0, 1, 2, 3, 4, 7, 1 << 31, 1 << 32, math.MaxInt - 1, math.MaxInt}
	floor := func(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }
	for _, a := range edges {
		for _, b := range edges {
			x, y := big.NewInt(int64(a)), big.NewInt(int64(b))
			wants := map[kind]*big.Int{add: new(big.Int).Add(x, y), subtract: new(big.Int).Sub(x, y), multiply: new(big.Int).Mul(x, y)}
			if b != 0 {
				q := new(big.Rat).SetFrac(x, y)
				wants[divide] = floor(q)
				wants[divideUp] = new(big.Int).Neg(floor(new(big.Rat).Neg(q)))
				wants[divideNearest] = floor(new(big.Rat).Add(q, big.NewRat(1, 2)))
			}
			for k, want := range wants {
				got, err := compute(k, a, b)
				require.Equal(t, want.IsInt64(), err == nil, "%d op%d %d", a, k, b)
				require.True(t, err != nil || want.Int64() == int64(got), "%d op%d %d", a, k, b)
			}
		}
	}
}

// FuzzParse holds that whatever parses also prints, parses again and rolls.
func FuzzParse(f *testing.F) {
	g := newGenerator(4, true)
	for range 20 {
		f.Add(g.expression(2) + " vs 3 # x")
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := Parse(text, someVars)
		if err != nil || len(line.String()) > maxBytes {
			return
		}
		again, err := Parse(line.String(), someVars)
		require.NoError(t, err)
		require.Equal(t, line.Total, again.Total)
		line.Roll(&dice.Table{}, &dice.Purpose{}, &dice.Purpose{})
	})
}
