package notation

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/dice"
	"alea/internal/i18n"
	"alea/internal/odds"
)

// program is some names, and an expression that reads them.
type program struct {
	*Scope
	last *Expr
}

// compile reads lines such as "a: 2d6", of which the last has no name.
func compile(lines ...string) (program, error) {
	known := map[string]*Expr{"v": Number(2), "zero": Number(0), "harm": {kind: diceTerm, args: []*Expr{Number(1)}, die: die{sides: 3}}}
	p := program{Scope: &Scope{Known: func(name string) *Expr { return known[name] }, Offered: func() []string { return []string{"v"} }}}
	for _, line := range lines {
		name, text, named := strings.Cut(line, ": ")
		if !named {
			text = line
		}
		var err error
		if p.last, err = p.Formula(text); err == nil && named {
			_, err = p.Let(name, p.last, dice.Purpose{ID: name})
		}
		if err != nil {
			return p, err
		}
	}
	return p, nil
}

func (p program) roll(roll dice.Roller) dice.Sum {
	frame := p.Frame(roll)
	frame.Roll(p.last)
	return frame.Total(p.last, new(dice.Purpose))
}

func TestAScopeWithGivenDice(t *testing.T) {
	for _, c := range []struct {
		lines, faces string
		want         int
		shown        string
	}{
		{"a: 4d6; highest(@a) * 10 + lowest(@a)", "3,6,2,5", 62, "highest(@a)[6] * 10 + lowest(@a)[2]"},
		{"a: 4d6; highest(@a, 2) * 100 + lowest(@a, 3)", "3,6,2,5", 1110, ""},
		{"a: 2d6; highest(@a, 5)", "3,4", 7, ""},
		{"a: 0d6; highest(@a) + lowest(@a) + matches(@a) + count(@a > 0)", "", 0, ""},
		{"a: 5d6; matches(@a)", "2,5,2,5,2", 3, ""},
		{"a: 4d6kh2; lowest(@a) * 100 + @a", "1,6,4,2", 410, ""},
		{"a: 2d10e; count(@a >= 8) * 100 + highest(@a)", "10,9,3", 219, ""},
		{"a: 2d10!!; count(@a >= 8)", "10,9,3", 1, ""},
		{"a: {1d8, 1d4 + 1}; lowest(@a)", "7,4", 5, ""},
		{"a: 1d6; @a + @a", "4", 8, "@a[4] + @a[4]"},
		{"@harm + @harm", "1,3", 4, "1d3[1] + 1d3[3]"},
		{"n: 1d4; (@n)d(@n * 2)kh@v", "3,1,6,5", 11, "3d6kh2[~1~, 6, 5]"},
		{"3d10count>=(@v + 6)", "8,7,10", 2, "3d10count>=8[8*, 7, 10*]"},
		{"1d6e@zero + 1d{@v,5}", "6,2", 8, ""},
		{"if(@zero > 0, 1d@zero, 1d4)", "3", 3, "1d4[3]"},
		{"if(1d2 = 1, 1d4, 1d6) * 2", "2,5", 10, "if(1d2[2] = 1, …, 1d6[5]) * 2"},
		{"2 * if(@v, 1 + 2, 0)", "", 6, "2 * (1 + 2)"},
		{"1d2 = 1 or 1d2 = 1", "1", 1, "1d2[1] = 1 or …"},
		{"@zero and 1 / @zero", "", 0, ""},
		{"not 1 = 2 and 0 or 3", "", 1, ""},
		{"not 0 and 0", "", 0, ""},
		{"mod(-7, 3) * 10 + mod(7, -3)", "", 18, ""},
		{"(2 > 1) + (2 >= 2) + (2 < 2) + (2 <= 1) + (2 = 2)", "", 3, ""},
	} {
		p, err := compile(strings.Split(c.lines, "; ")...)
		require.NoError(t, err, c.lines)
		table := new(dice.Table)
		if c.faces != "" {
			table.Script, err = dice.ParseScript(c.faces)
			require.NoError(t, err)
		}
		sum := p.roll(table)
		require.NoError(t, table.Finish(), c.lines)
		assert.Equal(t, c.want, sum.Value, c.lines)
		if c.shown != "" {
			assert.Equal(t, c.shown, sum.Shown, c.lines)
		}
	}
}

func TestAScopeNamesEachSlip(t *testing.T) {
	for lines, want := range map[string]string{
		"a: 2d6 + 1; highest(@a)":        "highest reads a pool",
		"a: 3d6count>3; matches(@a)":     "matches reads a pool",
		"count(@harm > 1)":               "count reads a pool",
		"a: 3d6; count(@a)":              "count(@pool >= 5)",
		"a: 3d6e; matches(@a)":           "writing !!",
		"a: @b; b: 1":                    "@b is not a parameter",
		"a: 1; a: 2":                     "@a already stands",
		"5d10 >= 7":                      `"5d10count>=7" to count dice`,
		"2d6 >= @v":                      `"2d6count>=@v" to count dice`,
		"1 < @v < 3":                     "join two of them with and",
		"@v != 2":                        "write not a = b",
		"1d20 vs 10":                     "here, write >= or <=",
		"if(@v, 1)":                      "if(test, a, b)",
		"mod(3, 0)":                      "division by zero",
		"@vd6":                           "write (@v)d6",
		"1d@vkh1":                        "write (@v)kh1",
		"1d(0)":                          "a die has from 1",
		"4d6kh(-1)":                      "needs 0 or more",
		"a: 1d6e(1)rr(7) + 1d1e(1)":      "could never stop",
		"a: 2d6; highest(@a, 1, 2)":      "highest(@pool, 2)",
		strings.Repeat("not ", 99) + "1": "nests too deep",
	} {
		_, err := compile(strings.Split(lines, "; ")...)
		require.Error(t, err, lines)
		assert.Contains(t, i18n.Cause(err).In(i18n.EN), want, lines)
	}
}

// program writes names, of which the first is a pool, and expressions that use every way to read them.
func (g generator) program() (lines []string) {
	var pools, numbers []string
	var number func(depth int) string
	reading := func(depth int) string {
		pool := "@" + g.pick(pools...)
		switch g.IntN(6) {
		case 0:
			return g.pick("highest", "lowest", "matches") + "(" + pool + ")"
		case 1:
			return g.pick("highest", "lowest") + "(" + pool + ", " + g.pick("2", "0", "abs("+number(depth)+")") + ")"
		case 2:
			return pool
		}
		return "count(" + pool + g.pick(" >= ", " = ", " < ") + g.pick("1", "2", "3", number(depth)) + ")"
	}
	number = func(depth int) string {
		if depth == 0 {
			return g.pick(append([]string{"1", "2", "@v", "1d2"}, numbers...)...)
		}
		a, b := reading(g.IntN(depth)), g.pick(reading(g.IntN(depth)), number(g.IntN(depth)))
		return g.pick(
			a, "("+a+" + 3 * "+b+")", "("+a+" > "+b+")", "if("+a+" > 1, "+b+", @harm)", "mod("+a+", 3)",
			"("+a+" and not "+b+")", "("+a+" or "+b+")", "1d(1 + mod("+a+", 3))", "{"+a+", "+b+", 2}kh(1 + mod("+b+", 2))",
		)
	}
	for i := range 1 + g.IntN(3) {
		name := fmt.Sprint("n", i)
		if i > 0 && g.IntN(2) == 0 {
			lines, numbers = append(lines, name+": "+number(1+g.IntN(2))), append(numbers, "@"+name)
			continue
		}
		count := g.pick("1", "2", "3", "3", "(1d2)")
		if pools != nil {
			count = g.pick("1", "2", "(mod("+number(1)+", 3))")
		}
		term := count + g.pick("d2", "d3", "d4", "dF", "d{1,1,3}", "d(1d2+1)")
		for range g.IntN(3) {
			term += g.modifier()
		}
		lines, pools = append(lines, name+": "+g.pick(term, term, term, "{1d3, 1d2 + 1, 2}"+g.pick("", "kh2"))), append(pools, name)
	}
	return append(lines, number(2))
}

// everyFace lets the odometer roll whole expressions.
type everyFace struct{ *odometer }

func (o everyFace) Total(e dice.Expression, why *dice.Purpose) dice.Sum { return e.Roll(o, why, false) }

func (p program) enumerate(most int) (out bruteForce, done bool) {
	var o odometer
	out.chances = map[int]*big.Rat{}
	roll := func() (value int, ended bool) {
		defer func() {
			if r := recover(); r != nil && r != (tooRare{}) {
				panic(r)
			}
		}()
		o.at, o.ways = 0, 1
		return p.roll(everyFace{&o}).Value, true
	}
	for runs, more := 0, true; more; runs, more = runs+1, o.advance() {
		if runs == most || o.failed {
			return out, false
		}
		if value, ended := roll(); !ended {
			out.unfollowed += 1 / float64(o.ways)
		} else if out.chances[value] == nil {
			out.chances[value] = big.NewRat(1, o.ways)
		} else {
			out.chances[value].Add(out.chances[value], big.NewRat(1, o.ways))
		}
	}
	return out, !o.failed
}

// compare reports false if the odds decline to follow the dice of a chain.
func (p program) compare(t *testing.T, lines []string, want bruteForce, mode odds.Mode) bool {
	t.Helper()
	got, err := odds.Walk(mode, odds.NewBudget(1), func(roll dice.Roller) int { return p.roll(roll).Value })
	if err != nil && i18n.Cause(err).In(i18n.EN) == countedChains.EN {
		return false
	}
	require.NoError(t, err, "%q", lines)
	sum := got.Lost
	for _, way := range got.Values {
		exact := new(big.Rat)
		if want.chances[way.Value] != nil {
			exact = want.chances[way.Value]
		}
		sum += way.Chance.Float()
		if mode == odds.Fractions {
			require.Equal(t, exact.String(), way.Chance.Rat().String(), "%q at %d", lines, way.Value)
		} else {
			float, _ := exact.Float64()
			require.InDelta(t, float, way.Chance.Float(), want.unfollowed+1e-12, "%q at %d", lines, way.Value)
		}
	}
	require.InDelta(t, 1, sum, 1e-11, "%q", lines)
	return true
}

func TestTheOddsOfAScopeMatchBruteForce(t *testing.T) {
	g, compared := newGenerator(7, false), 0
	for range 1500 {
		lines := g.program()
		p, err := compile(lines...)
		if err != nil {
			continue
		}
		if want, done := p.enumerate(4000); done && p.compare(t, lines, want, odds.Fractions) {
			p.compare(t, lines, want, odds.Floats)
			compared++
		}
	}
	assert.Greater(t, compared, 400)
}

func TestTheOddsOfAnExplodingPoolMatchBruteForce(t *testing.T) {
	for _, text := range []string{
		"a: 2d6e; count(@a >= 5) * 10 - count(@a = 1)",
		"a: 2d6e; count(@a = 6) * 100 + lowest(@a)",
		"a: 1d10e>=9; count(@a >= 8) * 100 + count(@a = 9) * 10 + mod(@a, 3)",
		"a: 2d6ro1ekh1; count(@a >= 4)",
		"a: 2d6!!; count(@a >= 8) * 10 + matches(@a)",
		"a: {1d8e, 1d6e}; highest(@a) * (lowest(@a) > 1)",
	} {
		lines := strings.Split(text, "; ")
		p, err := compile(lines...)
		require.NoError(t, err, text)
		want, done := p.enumerate(100_000)
		require.True(t, done, text)
		require.Less(t, want.unfollowed, 1e-6, text)
		assert.True(t, p.compare(t, lines, want, odds.Floats), text)
	}
}

// Every face of these pools would take some 10²⁰ runs.
func TestALargePoolIsWithinAHundredthOfTheBudget(t *testing.T) {
	for _, text := range []string{
		"a: 20d10; matches(@a)",
		"a: 20d10; highest(@a, 10)",
		"a: 20d10; count(@a >= 6) + count(@a = 10) / 2 * 2 - count(@a = 1)",
		"a: 20d6; t: 1d6; count(@a >= @t)",
		"a: 20d6; b: (20 - count(@a = 6) - count(@a = 1))d6; count(@a = 6) + count(@b = 6)",
	} {
		p, err := compile(strings.Split(text, "; ")...)
		require.NoError(t, err, text)
		_, err = odds.Walk(odds.Floats, odds.NewBudget(100), func(roll dice.Roller) int { return p.roll(roll).Value })
		assert.NoError(t, err, text)
	}
}

func FuzzScope(f *testing.F) {
	g := newGenerator(3, true)
	for range 30 {
		f.Add(strings.Join(g.program(), "; "))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := compile(strings.Split(text, "; ")...)
		if err != nil {
			return
		}
		_, err = p.Formula(p.last.String())
		if len(p.last.String()) < maxBytes/2 {
			require.NoError(t, err, "what is echoed can be read")
		}
		table := new(dice.Table)
		table.Restart(dice.NewSeed(text))
		rolled := p.roll(table).Value
		walked, err := odds.Walk(odds.Floats, odds.NewBudget(200), func(roll dice.Roller) int { return p.roll(roll).Value })
		if err != nil || table.Finish() != nil {
			return
		}
		for _, way := range walked.Values {
			if way.Value == rolled {
				return
			}
		}
		t.Errorf("%d was rolled, and has no chance", rolled)
	})
}
