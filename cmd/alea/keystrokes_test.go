package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/cli"
)

// The first round is the dearest: it starts the fight, and names every target and two weapons.
// Each line's end is a keystroke too.
func TestARoundOfFourAgainstSixTakesFewKeystrokes(t *testing.T) {
	t.Parallel()
	const mostKeystrokes = 200
	const round = "START\na l1 -w pi\nNEXT\na l2 -w e\nNEXT\na l3\nNEXT\na l4\nNEXT\n" +
		"a h\nNEXT\na h\nNEXT\na f\nNEXT\na f\nNEXT\na lou\nNEXT\na b\nNEXT\n"
	for lang, commands := range map[string]*strings.Replacer{
		"fr": strings.NewReplacer("START", "comm", "NEXT", "s"),
		"en": strings.NewReplacer("START", "sta", "NEXT", "n"),
	} {
		typed := commands.Replace(round)
		var out, faults bytes.Buffer
		streams := cli.Streams{In: strings.NewReader(typed), Out: &out, Err: &faults, Width: 80}
		code := app().Run([]string{"shell", "--game", fourAgainstSix(t), "--lang", lang}, streams)
		require.Equal(t, cli.ExitResolved, code, faults.String())
		for _, attack := range []string{
			"Harry (pistolet-lourd) → loup-1", "Fred (epee) → loup-2", "Barnabé → loup-3", "Lou → loup-4",
			"loup-1 → Harry", "loup-2 → Harry", "loup-3 → Fred", "loup-4 → Fred", "loup-5 → Lou", "loup-6 → Barnabé",
		} {
			assert.Contains(t, out.String(), "\n"+attack, lang)
		}
		assert.Regexp(t, `(Round|Tour) 2\PL+Harry|Tour 2\PL+à Harry`, out.String())
		assert.LessOrEqual(t, utf8.RuneCountInString(typed), mostKeystrokes)
		t.Log(lang, utf8.RuneCountInString(typed), "keystrokes")
	}
}

// fourAgainstSix gives everyone so many hit points and so high a CON that no dice can cost anyone a turn.
func fourAgainstSix(t *testing.T) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "bois")
	_, stderr, code := run(t, "game", "new", dir, "--pack", "coc")
	require.Equal(t, cli.ExitResolved, code, stderr)
	for id, text := range map[string]string{
		"harry":   "name: Harry\nfamily: action\ninit: 18\nweapons: [poignard, pistolet-lourd]",
		"fred":    "name: Fred\nfamily: action\ninit: 17\nweapons: [epee, pistolet-lourd]",
		"barnabe": "name: Barnabé\nfamily: reflexion\ninit: 16",
		"lou":     "name: Lou\nfamily: aventure\ninit: 15\nweapons: [fusil-a-pompe]",
		"loup":    "like: loup",
	} {
		text += "\nhp_max: 1000\nstats: {CON: 200}\n"
		require.NoError(t, os.WriteFile(filepath.Join(dir, "sheets", id+".yaml"), []byte(text), 0o600))
	}
	_, stderr, code = run(t, "game", "add", "loup", "--count", "6", "--game", dir)
	require.Equal(t, cli.ExitResolved, code, stderr)
	return dir
}
