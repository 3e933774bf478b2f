package gauge

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func bookRules() *Rules {
	var r Rules
	r.Gauges.SmallestRow, r.Gauges.WorstPenalty = 1, 5
	r.Power.PerTalent = 5
	return &r
}

// The first three are the elfin of the worked example in LSS, "Jauges".
func TestBuild(t *testing.T) {
	for name, c := range map[string]struct {
		base   Rows
		path   int
		scores []int
		want   Rows
	}{
		"no row falls below one box":        {Rows{2, 2, 2, 2, 1, 1}, 0, []int{-1, -1}, Rows{2, 2, 2, 2, 1, 1}},
		"a talent counts as an attribute":   {Rows{3, 3, 3, 2, 2, 2}, 3, []int{4, 1, 2}, Rows{9, 8, 7, 6, 5, 5}},
		"a path adds to every row":          {Rows{2, 2, 2, 2, 2, 2}, 1, []int{2, 0}, Rows{4, 4, 3, 3, 3, 3}},
		"a seventh point starts at the top": {Rows{2, 2, 2, 2, 2, 2}, 0, []int{7}, Rows{4, 3, 3, 3, 3, 3}},
		"a weakness starts at the bottom":   {Rows{3, 3, 3, 3, 3, 3}, 0, []int{-2, -1}, Rows{3, 3, 3, 3, 2, 1}},
	} {
		assert.Equal(t, c.want, bookRules().Build(c.base, c.path, c.scores), name)
	}
}

// The rows end at 3, 6, 9, 11, 13 and 15 boxes.
func dudin(lost int) Gauge { return Gauge{Rows{3, 3, 3, 2, 2, 2}, lost} }

func TestARowIsLostOrMendedWhole(t *testing.T) {
	assert.Equal(t, 6, dudin(5).Strike(1).Lost, "however little is left of it")
	assert.Equal(t, 11, dudin(6).Strike(2).Lost)
	assert.Equal(t, 15, dudin(6).Strike(9).Lost)
	assert.Equal(t, 6, dudin(8).Mend(0).Lost, "a row that is only begun")
	assert.Equal(t, 3, dudin(8).Mend(1).Lost)
	assert.Zero(t, dudin(8).Mend(9).Lost)
}

func TestTheCurrentRow(t *testing.T) {
	for lost, want := range map[int][2]int{0: {3, 0}, 4: {2, 1}, 6: {3, 3}, 15: {0, 2}} {
		assert.Equal(t, want, [2]int{dudin(lost).RowLeft(), dudin(lost).RowLost()}, "left and lost, at %d", lost)
	}
}

func TestPenalty(t *testing.T) {
	r := bookRules()
	for lost, want := range map[int]int{2: 0, 3: -1, 10: -3, 15: -5} {
		assert.Equal(t, want, r.Penalty(dudin(lost), 0), "at %d", lost)
	}
	assert.Equal(t, -1, r.Penalty(dudin(10), 2))
	assert.Zero(t, r.Penalty(dudin(3), 2), "a talent never makes a bonus of it")
}

// The figures are those of LSS, "La Jauge de PUIssance".
func TestPowerGauge(t *testing.T) {
	r := bookRules()
	assert.Zero(t, r.PowerGauge(0, 5).Max())
	assert.Equal(t, 10, r.PowerGauge(1, 5).Max())
	assert.Equal(t, 20, r.PowerGauge(3, 5).Max())
}

func TestReadingRows(t *testing.T) {
	var rows Rows
	require.NoError(t, rows.UnmarshalText([]byte("9/8/7/6/5/5")))
	assert.Equal(t, 40, Gauge{Rows: rows}.Max())
	for _, bad := range []string{"", "3//2", "3/0", "3,3"} {
		assert.ErrorContains(t, rows.UnmarshalText([]byte(bad)), "not a gauge's rows", bad)
	}
}
