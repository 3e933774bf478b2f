package risk

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadingADie(t *testing.T) {
	var die Die
	require.NoError(t, die.UnmarshalText([]byte("D12")))
	assert.Equal(t, Die(12), die)
	for _, bad := range []string{"8", "d", "d0", "2d6", "d1000001"} {
		assert.ErrorContains(t, die.UnmarshalText([]byte(bad)), "not a die", bad)
	}
}

// LSS, "Limite dans le choix du dé", writes a range as D6-D8.
func TestDieRange(t *testing.T) {
	r := Rules{Sizes: []Die{4, 6, 8, 10, 12}}
	for text, want := range map[string][]Die{"D6-D8": {6, 8}, "d6..d10": {6, 8, 10}, "d10–d12": {10, 12}, "d4": {4}} {
		got, err := r.DieRange(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, bad := range []string{"d8..d6", "d6..d20", "d5", "d6..", ""} {
		_, err := r.DieRange(bad)
		assert.ErrorContains(t, err, "not a range", bad)
	}
}

// A test softens a mishap by adding 1 to it, so the outcomes must be in the order of LSS,
// "Dés et échec retentissant".
func TestEachMishapSoftensToTheNext(t *testing.T) {
	for name, want := range map[string]string{"disaster": "mistake", "mistake": "fumble", "fumble": "blunder", "blunder": "failure"} {
		var m Mishap
		require.NoError(t, m.UnmarshalText([]byte(name)))
		assert.Equal(t, name, Outcomes[Outcome(m)].ID)
		assert.Equal(t, want, Outcomes[Outcome(m+1)].ID)
	}
}
