package notation

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/odds"
)

// Small groups are cheapest as sorted hands, so the method is called by itself.
func TestKeepingAnEndMatchesBruteForce(t *testing.T) {
	parts := []string{"1d2", "1d3", "1d4", "2d2", "2", "1d3-2", "-1d2", "1d{0,0,5}", "1d{-70,1,900}", "1d2*3", "1d3ro1"}
	random := rand.New(rand.NewPCG(1, 2))
	for compared := 0; compared < 400; {
		texts := make([]string, 2+random.IntN(5))
		for i := range texts {
			texts[i] = parts[random.IntN(len(parts))]
		}
		verb := []string{"kh", "kl", "dh", "dl"}[random.IntN(4)]
		text := fmt.Sprintf("{%s}%s%d", strings.Join(texts, ","), verb, 1+random.IntN(len(texts)-1))
		line, err := Parse(text, nil)
		require.NoError(t, err)
		want, small := enumerate(line.Total, 3000)
		if !small {
			continue
		}
		kept, _, err := selection(len(texts), line.Total.mods)
		require.NoError(t, err)
		for _, mode := range []odds.Mode{odds.Floats, odds.Fractions} {
			var members []odds.Dist
			for _, part := range texts {
				members = append(members, distribution(t, part, mode))
			}
			got := keepEnd(members, kept)
			require.Len(t, got.Values(), len(want.chances), text)
			for i, value := range got.Values() {
				require.Contains(t, want.chances, value, text)
				p, _ := want.chances[value].Float64()
				require.InEpsilon(t, p, got.Chance(i).Float(), 1e-13, text)
				if mode == odds.Fractions {
					require.Equal(t, want.chances[value].String(), got.Chance(i).Rat().String(), text)
				}
			}
		}
		compared++
	}
}

func TestLikeMembersMatchBruteForce(t *testing.T) {
	for _, mods := range []string{"kh1", "kh2", "kl3", "dl1", "dh1dl1", "kh2count>=5", "dh1dl1count>=4"} {
		for _, group := range []string{"{2d3,2d3,2d3,2d3}", "{1d9-3,1d9-3,1d9-3,1d9-3}", "{1d{1,4,4,900},1d{1,4,4,900},1d{1,4,4,900},1d{1,4,4,900}}"} {
			line, err := Parse(group+mods, nil)
			require.NoError(t, err)
			want, small := enumerate(line.Total, 10_000)
			require.True(t, small)
			assertMatches(t, line.Total, want, odds.Floats)
			assertMatches(t, line.Total, want, odds.Fractions)
		}
	}
}

// Twelve parts are past brute force, but 3d6 and 2d6+1d6 take different methods.
func TestLikeAndUnlikeMembersAgree(t *testing.T) {
	eleven := strings.Repeat("3d6,", 11)
	like := distribution(t, "{"+eleven+"3d6}kh6", odds.Fractions)
	unlike := distribution(t, "{"+eleven+"2d6+1d6}kh6", odds.Fractions)
	require.Equal(t, like.Values(), unlike.Values())
	for i := range like.Values() {
		assert.Equal(t, like.Chance(i).Rat().String(), unlike.Chance(i).Rat().String())
	}
}

// What is kept and what is dropped add up to the whole. A dNe has the mean N(N+1)/2(N-1).
func TestExplodingMembersHaveTheirMean(t *testing.T) {
	kept := distribution(t, "{1d8e,1d8e,1d8e,1d6e}dl1", odds.Floats)
	dropped := distribution(t, "min(1d8e,1d8e,1d8e,1d6e)", odds.Floats)
	assert.InDelta(t, 3*36.0/7+4.2, mean(kept)+mean(dropped), 1e-12)
	assert.Positive(t, kept.Lost())
	assert.Less(t, kept.Lost(), 1e-12)
}

func TestExplodingMembersAreCutOffWhereSortedHandsAre(t *testing.T) {
	for _, text := range []string{"{1d6e,1d6e}kh1", "{1d6e,1d6e}kl1", "{1d8e,1d6e,1d4}kl2", "{1d20e,1d12e,1d4}kh2"} {
		line, err := Parse(text, nil)
		require.NoError(t, err)
		c := calculator{mode: odds.Floats}
		want, got := c.hands(line.Total).Sum(func(v int) int { return v }), distribution(t, text, odds.Floats)
		assert.Equal(t, want.Values(), got.Values(), text)
		assert.InEpsilon(t, want.Lost(), got.Lost(), 1e-12, text)
	}
}

func TestMembersTooRareForAFloatAreStillListed(t *testing.T) {
	const text = "{1100d2,1100d2+1}kh1"
	floats, exact := distribution(t, text, odds.Floats), distribution(t, text, odds.Fractions)
	require.Equal(t, exact.Values(), floats.Values())
	for i := range exact.Values() {
		want := exact.Chance(i).Float()
		assert.InDelta(t, want, floats.Chance(i).Float(), want*1e-12+1e-290)
	}
}
