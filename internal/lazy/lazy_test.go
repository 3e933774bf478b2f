package lazy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"alea/internal/lazy"
)

func TestAValueIsMadeOnceAndOnlyWhenAsked(t *testing.T) {
	calls := 0
	v := lazy.Value[int]{Make: func() int {
		calls++
		return 7
	}}
	assert.Zero(t, calls)
	assert.Equal(t, 14, v.Get()+v.Get())
	assert.Equal(t, 1, calls)
}
