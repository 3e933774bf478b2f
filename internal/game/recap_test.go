package game

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEveningEndsWithAPauseAndNotAtMidnight(t *testing.T) {
	type event struct {
		hour int // from the first midnight
		kind Kind
	}
	for name, c := range map[string]struct {
		log  []event
		told []int
	}{
		"past midnight":           {[]event{{22, Rolled}, {25, Rolled}}, []int{1, 2}},
		"a week later":            {[]event{{22, Rolled}, {188, Noted}, {189, Rolled}}, []int{2, 3}},
		"the next morning's note": {[]event{{22, Rolled}, {33, Noted}}, []int{1, 2}},
		"turns keep it going":     {[]event{{14, Rolled}, {18, Turned}, {22, Rolled}}, []int{1, 3}},
		"an undo days later":      {[]event{{22, Rolled}, {90, Undid}}, []int{1}},
	} {
		var v evening
		for i, e := range c.log {
			require.NoError(t, v.add(&Entry{N: i + 1, Kind: e.kind, Time: time.Date(2026, 3, 6, e.hour, 0, 0, 0, time.UTC)}))
		}
		var told []int
		for _, e := range v.story {
			told = append(told, e.N)
		}
		assert.Equal(t, c.told, told, name)
	}
}
