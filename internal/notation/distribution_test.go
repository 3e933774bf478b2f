package notation

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/dice"
	"alea/internal/odds"
)

// odometer is a roller that goes through every sequence of faces. It shares no
// code with package odds.
type odometer struct {
	dice.Roller
	faces, sides []int
	at           int
	ways         int64 // the sequence so far has one chance in this many
	failed       bool
}

// tooRare ends a sequence that is not worth following.
type tooRare struct{}

const rarest = 1 << 34

func (o *odometer) Die(sides int, _ *dice.Purpose) int {
	if o.ways > rarest {
		panic(tooRare{})
	}
	if o.at == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.at, o.ways = o.at+1, o.ways*int64(sides)
	return o.faces[o.at-1]
}

func (o *odometer) Custom(faces []int, _ *dice.Purpose) int { return faces[o.Die(len(faces), nil)-1] }
func (o *odometer) Fail(error)                              { o.failed = true }

func (o *odometer) roll(e *Expr) (value int, ended bool) {
	defer func() {
		if r := recover(); r != nil && r != (tooRare{}) {
			panic(r)
		}
	}()
	o.at, o.ways = 0, 1
	return e.Roll(o, nil, false).Value, true
}

func (o *odometer) advance() bool {
	for last := len(o.faces) - 1; last >= 0; last-- {
		if o.faces[last] < o.sides[last] {
			o.faces[last]++
			o.faces, o.sides = o.faces[:last+1], o.sides[:last+1]
			return true
		}
	}
	return false
}

type bruteForce struct {
	chances    map[int]*big.Rat
	unfollowed float64
	failed     bool
}

// enumerate reports false if e has too many sequences.
func enumerate(e *Expr, most int) (bruteForce, bool) {
	var o odometer
	out, counts := bruteForce{chances: map[int]*big.Rat{}}, map[[2]int64]int64{}
	for runs, more := 0, true; more; runs, more = runs+1, o.advance() {
		if runs == most {
			return out, false
		}
		if value, ended := o.roll(e); ended {
			counts[[2]int64{int64(value), o.ways}]++
		} else {
			out.unfollowed += 1 / float64(o.ways)
		}
	}
	for key, count := range counts {
		if out.chances[int(key[0])] == nil {
			out.chances[int(key[0])] = new(big.Rat)
		}
		out.chances[int(key[0])].Add(out.chances[int(key[0])], big.NewRat(count, key[1]))
	}
	out.failed = o.failed
	return out, true
}

func assertMatches(t *testing.T, e *Expr, want bruteForce, mode odds.Mode) {
	t.Helper()
	got, err := e.Distribution(mode, odds.NewBudget(1))
	if want.failed {
		require.Error(t, err, "%s", e)
		return
	}
	require.NoError(t, err, "%s", e)
	require.Less(t, got.Lost(), 1e-12, "%s", e)
	if want.unfollowed == 0 && got.Lost() == 0 {
		require.Len(t, got.Values(), len(want.chances), "%s", e)
	}
	sum := 0.0
	for i, value := range got.Values() {
		exact := new(big.Rat)
		if chance, ok := want.chances[value]; ok {
			exact = chance
		}
		if mode == odds.Fractions && want.unfollowed == 0 {
			require.Equal(t, exact.String(), new(odds.FractionWriter).Write(got.Chance(i)), "%s = %d", e, value)
		}
		p, _ := exact.Float64()
		if math.Abs(p-got.Chance(i).Float()) > want.unfollowed+1e-13 {
			t.Fatalf("%s = %d: brute force gives %g, not %g", e, value, p, got.Chance(i).Float())
		}
		sum += got.Chance(i).Float()
	}
	require.InDelta(t, 1, sum, 1e-12, "%s", e)
}

func TestDistributionsMatchBruteForce(t *testing.T) {
	g := newGenerator(1, false)
	for compared := 0; compared < 1500; {
		line, err := Parse(g.expression(g.IntN(3)), someVars)
		if err != nil {
			continue
		}
		if want, small := enumerate(line.Total, 5000); small {
			assertMatches(t, line.Total, want, odds.Floats)
			assertMatches(t, line.Total, want, odds.Fractions)
			compared++
		}
	}
}

func TestEndlessDistributionsMatchBruteForce(t *testing.T) {
	g := newGenerator(2, true)
	for compared := 0; compared < 150; {
		line, err := Parse(g.expression(g.IntN(2)), someVars)
		if err != nil {
			continue
		}
		want, small := enumerate(line.Total, 20_000)
		if !small || want.unfollowed == 0 || want.unfollowed > 1e-6 {
			continue
		}
		assertMatches(t, line.Total, want, odds.Floats)
		if explodes := strings.Contains(strings.ReplaceAll(line.String(), "!o", ""), "!"); !explodes {
			assertMatches(t, line.Total, want, odds.Fractions)
		}
		compared++
	}
}

func TestCountedChainsMatchBruteForce(t *testing.T) {
	for _, c := range []struct {
		endless bool
		wanted  int
	}{{false, 1000}, {true, 100}} {
		g := newGenerator(5, c.endless)
		for compared := 0; compared < c.wanted; {
			line, err := Parse(g.pool(), nil)
			if err != nil {
				continue
			}
			want, small := enumerate(line.Total, 20_000)
			if !small || want.unfollowed > 1e-6 {
				continue
			}
			assertMatches(t, line.Total, want, odds.Floats)
			if !c.endless {
				assertMatches(t, line.Total, want, odds.Fractions)
			}
			compared++
		}
	}
}

// A chain of d10 has 10/9 dice on average, and 3 in 10 of them count.
func TestALargeExplodingPoolHasItsMean(t *testing.T) {
	assert.InDelta(t, 900*10.0/9*0.3, mean(distribution(t, "900d10ecount>=8", odds.Floats)), 1e-9)
}

func mean(d odds.Dist) (sum float64) {
	for i, value := range d.Values() {
		sum += float64(value) * d.Chance(i).Float()
	}
	return sum
}

func distribution(t *testing.T, text string, mode odds.Mode) odds.Dist {
	t.Helper()
	line, err := Parse(text, nil)
	require.NoError(t, err)
	d, err := line.Total.Distribution(mode, odds.NewBudget(1))
	require.NoError(t, err, text)
	return d
}

// Large pools are past brute force, but the two modes use different methods.
func TestFloatsMatchFractionsOnLargePools(t *testing.T) {
	for _, text := range []string{"500d6", "100d20kh50", "300d6kl7", "40d10dh5dl5", "60d8ro1kh20", "80d{1,4,9}", "50d10kh20count>=8"} {
		floats, exact := distribution(t, text, odds.Floats), distribution(t, text, odds.Fractions)
		require.Equal(t, exact.Values(), floats.Values(), text)
		for i := range exact.Values() {
			want := exact.Chance(i).Float()
			assert.InDelta(t, want, floats.Chance(i).Float(), want*1e-12+1e-290, text)
		}
	}
}

func TestManyExplosionsLeaveATinyRemainder(t *testing.T) {
	d := distribution(t, "5000d6!", odds.Floats)
	assert.InDelta(t, 5000*4.2, mean(d), 1e-6)
	assert.Positive(t, d.Lost())
	assert.Less(t, d.Lost(), 1e-12)
}

func TestCostlyOddsAreRefused(t *testing.T) {
	for _, text := range []string{"100000d1000000", "1d1000000*1d1000000", "5000d100kh2500", "(1d10000)d100", "60d20kh30ro1kh9"} {
		line, err := Parse(text, nil)
		require.NoError(t, err)
		_, err = line.Total.Distribution(odds.Floats, odds.NewBudget(1))
		assert.ErrorAs(t, err, new(odds.CostError), text)
	}
}
