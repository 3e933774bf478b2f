package contest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/contest"
)

func TestAStateComesBackWholeOrIsRefused(t *testing.T) {
	fields := []contest.Field{{Name: "kind", Text: "l'été & co=1 %"}, {Name: "g", Text: "-3"}}
	state := contest.Encode("defi", "ma maison", fields)
	assert.Regexp(t, `^defi1\.[\w-]+$`, state)

	pack, got, err := contest.Decode("defi", " "+state+"\r\n")
	require.NoError(t, err)
	assert.Equal(t, "ma maison", pack)
	assert.Equal(t, fields, got)

	for i := range state {
		for _, damaged := range []string{state[:i], state[:i] + state[i+1:], state[:i] + string(state[i]^1) + state[i+1:]} {
			_, _, err := contest.Decode("defi", damaged)
			require.Error(t, err, damaged)
		}
	}
}
