package batch_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"alea/internal/action"
	"alea/internal/batch"
	"alea/internal/engine"
	"alea/internal/pack"
	"alea/internal/render"
	"alea/internal/system/pool"
	"alea/rules"
)

func TestAPanicCostsOnlyItsOwnLine(t *testing.T) {
	faulty := pool.System()
	faulty.Modules()[0].Actions = func(*pack.Pack) ([]action.Action, error) { panic("a slip in the code") }
	b := &batch.Batch{
		Engine:    engine.Engine{Systems: []action.System{faulty}, Packs: pack.Finder{Builtin: &pack.Library{FS: rules.Packs}}},
		Style:     render.Style{Format: engine.AsJSON},
		FirstLine: 1,
	}
	var out strings.Builder
	refused, err := b.Run(strings.NewReader("1d1+1\ndark act\n1d1+2\n"), &out)
	require.NoError(t, err)
	assert.Equal(t, 1, refused)
	assert.Equal(t, "[1,2,3]", gjson.Get(out.String(), "..#.line").Raw)
	assert.Equal(t, "[2,3]", gjson.Get(out.String(), "..#.total").Raw)
	assert.Contains(t, gjson.Get(out.String(), "..1.error").Str, "alea failed on this line (a slip in the code)")
}
