package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type lssCharacter struct {
	ID, Sheet, Race              string
	XP                           int
	Spent                        int `json:"xp_spent"`
	Attributes, Aptitudes, Paths map[string]int
	Specialties, Flaws, Warnings []string
}

func lssCharacters(t *testing.T, line string) (all []lssCharacter) {
	t.Helper()
	stdout, stderr, code := run(t, strings.Fields(line+" -f json")...)
	require.Zero(t, code, "%s: %s", line, stderr)
	for text := range strings.Lines(stdout) {
		var c lssCharacter
		require.NoError(t, json.Unmarshal([]byte(text), &c))
		all = append(all, c)
	}
	return all
}

func lssSum(scores map[string]int) (total int) {
	for _, score := range scores {
		total += score
	}
	return total
}

// The figures here are the book's, so that the generator and the warnings cannot
// share a slip.
func checkLSSCharacter(t *testing.T, c *lssCharacter) {
	t.Helper()
	const everything = 1000 // more than all that a character can buy
	aptitudes := 5
	if c.Race == "humain" {
		aptitudes = 6
	}
	assert.LessOrEqual(t, c.Spent, c.XP, c.Sheet)
	assert.Len(t, c.Specialties, 2+len(c.Flaws), c.Sheet)
	if regexp.MustCompile(`magie-naturelle|foi-indefectible|art-des-arcanes|apprenti-sorcier`).MatchString(c.Sheet) {
		assert.Contains(t, c.Sheet, "spell: true")
	}
	assert.NotRegexp(t, `(harm|ward|heal|boost|cancel|epic)-\d`, c.Sheet)
	bought := lssSum(c.Attributes) - 5
	assert.True(t, bought >= 0 && bought <= 5, c.Sheet)
	assert.LessOrEqual(t, 5*bought*(bought+1)/2+4*(lssSum(c.Aptitudes)-aptitudes)+3*(lssSum(c.Paths)-1), c.Spent, c.Sheet)
	switch totals := []int{bought, lssSum(c.Aptitudes), lssSum(c.Paths)}; {
	case c.XP == 0:
		assert.Equal(t, []int{0, aptitudes, 1}, totals, c.Sheet)
	case c.XP >= everything:
		assert.Equal(t, []int{5, 30, 15}, totals, c.Sheet)
	}
}

func TestNewLSSCharactersAreLegalAtAnyExperience(t *testing.T) {
	t.Chdir(t.TempDir())
	_, stderr, code := run(t, "game", "new", "party", "--pack", "lss")
	require.Zero(t, code, stderr)
	t.Chdir("party")
	orders := []string{
		"--xp 0 -n 40",
		"-n 40",
		"--xp 10000",
		"--xp 60 --path opp --talent harmonie -n 4",
		"--xp 30 --talent decharge=2 --talent nexologue -n 4",
	}
	for xp := 1; xp <= 1000; xp += 1 + xp/30*4 {
		orders = append(orders, fmt.Sprint("--xp ", xp))
	}
	made := map[string]lssCharacter{}
	for i, order := range orders {
		for j, c := range lssCharacters(t, fmt.Sprint("lss character ", order, " --seed legal-", i)) {
			id := fmt.Sprintf("c%dx%d", i, j)
			made[id] = c
			checkLSSCharacter(t, &c)
			require.NoError(t, os.WriteFile(filepath.Join("sheets", id+".yaml"), []byte(c.Sheet), 0o600))
		}
	}
	shown, races := lssCharacters(t, "game show"), map[string]bool{}
	require.Len(t, shown, len(made))
	for _, card := range shown {
		races[card.Race] = true
		assert.Empty(t, card.Warnings, made[card.ID].Sheet)
		assert.Equal(t, made[card.ID].Spent, card.Spent, made[card.ID].Sheet)
	}
	assert.Len(t, races, 8)
}
