package i18n_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/i18n"
)

func TestShortens(t *testing.T) {
	for name, shorts := range map[string][]string{
		"loup-2":           {"l", "LOU", "l2", "l-2", "loup2"},
		"chien-de-garde-2": {"c2", "c-d-g", "chien de"},
		"Barnabé":          {"barnabe", "b"},
	} {
		for _, short := range shorts {
			assert.True(t, i18n.Shortens(short, name), "%s for %s", short, name)
		}
	}
	for _, short := range []string{"", "-", "21", "l2", "loup-2", "l1", "oup", "loups", "l-21-x"} {
		assert.False(t, i18n.Shortens(short, "loup-21"), short)
	}
}

func TestAWholeNameWinsOverALongerOne(t *testing.T) {
	all := []i18n.Called{{ID: "loup-1"}, {ID: "louise"}, {ID: "pj-1", Names: []string{"Lou"}}}
	id, err := i18n.Lengthen("lou", all)
	require.NoError(t, err)
	assert.Equal(t, "pj-1", id)
	_, err = i18n.Lengthen("lo", all)
	assert.ErrorContains(t, err, "loup-1, louise, pj-1")
}
