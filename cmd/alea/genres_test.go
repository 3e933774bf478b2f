package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryBuiltInPackPassesLint(t *testing.T) {
	output, code := runLine(t, "pack lint "+strings.Join(newEngine().Packs.Names(), " "))
	assert.Zero(t, code)
	assert.Equal(t, "0 faults\n", output)
}

func TestAnyTwoGenresMix(t *testing.T) {
	sequential(t)
	genres := slices.DeleteFunc(newEngine().Packs.Names(), func(name string) bool { return !strings.HasPrefix(name, "coc-") })
	require.NotEmpty(t, genres)
	t.Chdir(t.TempDir())
	replaceLuck := map[string]string{"coc-horror": "choc", "coc-superhuman": "celebrite", "coc-cyberpunk": "cash"}
	for _, first := range genres {
		for _, second := range genres {
			if first == second {
				continue
			}
			require.NoError(
				t,
				os.WriteFile("mix.yaml", fmt.Appendf(nil, "{format: 1, pack: mix, extends: [%s, %s]}", first, second), 0o600),
			)
			output, code := runLine(t, "pack lint mix.yaml")
			assert.Zero(t, code, "%s, %s: %s", first, second, output)
			if replaceLuck[first] != "" && replaceLuck[second] != "" {
				assert.Regexp(t, `warning: .*luck_points\.name`, output)
				name, _ := runLine(t, "pack show mix.yaml luck_points.name")
				assert.Equal(t, replaceLuck[second]+"\n", name)
			}
			mixed, err := newEngine().Open("mix.yaml", nil)
			require.NoError(t, err)
			var actions []string
			for _, a := range mixed.Actions() {
				assert.NotContains(t, actions, a.About().Name)
				actions = append(actions, a.About().Name)
			}
			for _, name := range []string{first, second} {
				alone, err := newEngine().Open(name, nil)
				require.NoError(t, err)
				for _, a := range alone.Actions() {
					assert.Contains(t, actions, a.About().Name, "%s, %s", first, second)
				}
			}
		}
	}
}
